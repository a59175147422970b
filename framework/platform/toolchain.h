// The seam for the compiler, the linker and the reader of line tables: a source goes in, and a
// module and the compiler's messages come out. The compiler is gcc, or the gcc or clang that
// PULKA_CC names.

#ifndef PLATFORM_TOOLCHAIN_H
#define PLATFORM_TOOLCHAIN_H

#include "platform/error.h"

#include <glib.h>
#include <stdint.h>

// The range checks that a game has wherever it runs, beside those of indexes, which gcc and clang
// call differently. engine/program/range_checks.c is where they land.
#define RANGE_CHECKS                                                                               \
    "null,integer-divide-by-zero,signed-integer-overflow,float-divide-by-zero,float-cast-overflow"

enum { TOOLCHAIN_SECONDS = 20 }; // for each tool

typedef enum { COMPILER_GCC, COMPILER_CLANG } Compiler;

typedef enum {
    MODULE_CHECKS,         // for loading into Pulka itself
    MODULE_GAME,           // for the host, with range checks
    MODULE_SANITIZED_GAME, // with AddressSanitizer too
} ModuleKind;

typedef struct {
    ModuleKind kind;
    const char *source;
    const char *folder; // is searched for #include "...", after that of the file which has the line
    const char *define; // the name of a macro to be defined, or NULL
} ToolchainJob;

typedef struct {
    GBytes *module;    // NULL after a failure
    bool over_limit;   // a tool was stopped, for its time or its output
    Compiler compiler; // whose words the messages are in
    char *messages;    // all that the tools printed
    // The full paths of all that the source includes, at any depth, but for Pulka's headers and the
    // system's. After a failure, also where those that are missing were expected.
    char **headers;
} ToolchainOutcome;

// The name or path of the program that compiles.
const char *toolchain_compiler(void);

// False only if a tool cannot be started; otherwise the outcome is to be cleared.
bool toolchain_build(const ToolchainJob *job, ToolchainOutcome *outcome, OsError *error);

static inline void toolchain_outcome_clear(ToolchainOutcome *outcome)
{
    g_clear_pointer(&outcome->module, g_bytes_unref);
    g_clear_pointer(&outcome->messages, g_free);
    g_clear_pointer(&outcome->headers, g_strfreev);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ToolchainOutcome, toolchain_outcome_clear)

typedef struct {
    char *procedure, *file; // to be freed
    int line;
} SourceLine;

// Fills `lines`, in order, for those of the offsets in a module that have one. Gives how many do.
int toolchain_find_lines(GBytes *module, const uint64_t offsets[], int count, SourceLine lines[]);

#endif
