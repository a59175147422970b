// The first values of global and static variables. gcc works out more of them than clang does:
// `1 / sqrt(2)`, or a part of another constant.

#ifndef EXPORT_CONSTANTS_H
#define EXPORT_CONSTANTS_H

#include "tools/export/tokens.h"

// Puts what they come to in the place of such parts.
bool constants_work_out(Tokens *code, OsError *error);

#endif
