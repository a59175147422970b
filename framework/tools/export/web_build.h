// Compiles a game for the browser with Emscripten. The framework is compiled once, and kept in the
// user's cache folder under a checksum of all that went into it.

#ifndef EXPORT_WEB_BUILD_H
#define EXPORT_WEB_BUILD_H

#include "tools/export/bundle.h"

// Leaves game.js and game.wasm in `folder`, which is the caller's to empty.
bool web_build(const Bundle *bundle, const char *folder, OsError *error);

#endif
