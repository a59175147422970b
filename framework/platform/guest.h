// The game's side of instance.h: what the program round a game's module is given, and may do.

#ifndef PLATFORM_GUEST_H
#define PLATFORM_GUEST_H

#include "platform/error.h"

#include <stddef.h>
#include <stdint.h>

enum { OS_TICKS_A_SECOND = 20, OS_GUEST_MEMORY_MB = 512 };

typedef enum {
    TRAP_TICK, // some work has been done; the only one from which the handler may return
    TRAP_NULL,
    TRAP_STACK,
    TRAP_DEPTH, // a browser's own limit on calls inside one another
    TRAP_CRASH,
    TRAP_ABORT,
    TRAP_INTERRUPT, // Ctrl-C, in a program that is attached to a terminal
} OsTrap;

// A use of memory that only a sanitized module notices.
typedef struct {
    enum {
        ACCESS_BEFORE, // the start of a variable or a block
        ACCESS_PAST,   // its end
        ACCESS_GONE,   // it has been freed, or its } has been passed
        ACCESS_FREED_TWICE,
        ACCESS_NO_BLOCK, // it is given to free or realloc, and is not from malloc
        ACCESS_POISONED,
        ACCESS_NULL,
        ACCESS_FOREIGN, // it is not the game's
    } kind;
    bool writes;
    const char *name; // of the variable, or ""
    size_t size;      // of the variable or the block
} OsBadAccess;

typedef struct {
    void (*take)(const void *message, size_t size); // aligned as by malloc
    void (*print)(const char *text, size_t size);   // what the game prints
    size_t (*read)(char *text, size_t room);        // and reads; 0 is the end of its input

    // These break into the game's code at any place, and use only the calls below.
    void (*trap)(OsTrap trap);
    void (*bad_access)(OsBadAccess access); // must not return
} OsGuest;

// The whole of main. `guest` lasts as long as the program.
int os_guest_serve(const OsGuest *guest);

bool os_guest_is_sanitized(void);

// False if the sanitizer would object to any of these bytes.
bool os_guest_may_use(const void *start, size_t size);

typedef struct {
    void (*setup)(void); // each is NULL if the module has none
    void (*draw)(double dt);
    bool has_main;
} OsGame;

// Once, in the first message. False if the module uses a name that nothing defines, or is too
// large.
bool os_guest_load(OsGame *game, OsError *error);

int os_guest_call_main(int count, char **arguments);

// Has the next message taken, in the middle of this one. Where that cannot be, it ends the guest.
bool os_guest_can_wait(void);
void os_guest_wait(void);

typedef struct {
    const void *data;
    size_t size;
} OsPiece;

// Ends the guest if Pulka has gone.
void os_guest_send(const OsPiece *pieces, int count);

// The module's calls in progress, innermost first, as offsets in it. Gives their number.
uint32_t os_guest_stack(uint64_t offsets[], uint32_t most);

// Adds "\nNAME = VALUE" to the text for each variable on the innermost of their lines; a value made
// of the byte `unset` is called so. It may crash. A browser adds nothing.
void os_guest_values(int unset, char *text, size_t room);

_Noreturn void os_guest_end(void);

#endif
