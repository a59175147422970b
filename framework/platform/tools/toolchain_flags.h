// What the compiler is told, on every platform.

#ifndef PLATFORM_TOOLS_TOOLCHAIN_FLAGS_H
#define PLATFORM_TOOLS_TOOLCHAIN_FLAGS_H

#include "platform/toolchain.h"

// The source, and all that decides which files it includes. `include` has Pulka's headers.
void toolchain_add_source(GStrvBuilder *command, const ToolchainJob *job, const char *include);

// All else but where the output goes. `clang` is its version, or 0 for gcc.
void toolchain_add_flags(GStrvBuilder *command, ModuleKind kind, int clang);

#endif
