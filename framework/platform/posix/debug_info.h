// The variables of the game's innermost call, as its debug information describes them.

#ifndef PLATFORM_POSIX_DEBUG_INFO_H
#define PLATFORM_POSIX_DEBUG_INFO_H

#include <elfutils/libdw.h>
#include <stdbool.h>
#include <stdint.h>
#include <unwind.h>

// A call in progress. The first four are given, and debug_open fills in the rest.
typedef struct {
    struct _Unwind_Context *registers;
    uintptr_t module, code, frame; // where it is loaded; the offset in that; the caller's stack
    Dwarf_Die *scopes;             // the innermost first
    int scope_count;
    char file[4096];
    int line;
} DebugCall;

// Something in the game's memory. Its type is without typedefs and const.
typedef struct {
    const unsigned char *start;
    Dwarf_Die type;
    int skipped; // of an array's sizes, those that an index has been given for
} DebugValue;

// Nothing is freed, since the guest is about to end.
bool debug_open(DebugCall *call, const char *module_path);

// Each is false, and leaves the value as it was, if there is no such thing.
bool debug_variable(const DebugCall *call, const char *name, DebugValue *value);
bool debug_item(const DebugCall *call, DebugValue *value, int64_t index); // or behind a pointer
bool debug_field(DebugValue *value, Dwarf_Die *field);

// An array's; -1 if it is not known.
int64_t debug_count(const DebugCall *call, DebugValue *value);

// Of an attribute that is a number, or `otherwise`.
int64_t debug_number(Dwarf_Die *thing, unsigned attribute, int64_t otherwise);

// values.c: as os_guest_values.
void debug_values(const DebugCall *call, int unset, char *text, size_t room);

#endif
