// What passes between the host and game.ts.

#ifndef PLATFORM_WEB_GUEST_PAGE_H
#define PLATFORM_WEB_GUEST_PAGE_H

#include "platform/guest.h"

// ---- game.ts calls these ----

// Once the module has been bound, with the memory that was set aside for it.
void pulka_start(const void *variables, size_t size);

// A message is put into the room, and then taken.
void *pulka_room(size_t size);
void pulka_take(size_t size);

// The browser has stopped the code, whose stack had then reached that address.
typedef enum { CAUSE_OTHER, CAUSE_NULL, CAUSE_DEPTH } TrapCause;
void pulka_trap(TrapCause cause, uintptr_t stack);

// So many instructions have been run, by the host (meter.ts) or by the module (module_start.c).
void pulka_work(unsigned units);
void pulka_work_done(unsigned units);
double pulka_seconds(void);

// ---- The host calls these ----

void page_send(const OsPiece *pieces, int count);
_Noreturn void page_end(void);

// NULL if the module has no such name.
typedef void Procedure(void);
Procedure *page_find(const char *name);

int page_call_main(Procedure *main, int count, char **arguments);

// The calls in progress in the module, innermost first. After a trap, those that were.
uint32_t page_stack(uint64_t offsets[], uint32_t most);

uint64_t page_stamp(const char *path);

// These copy what there is room for, with no terminator, and give the whole size; -1 for nothing.
int page_load_error(char *text, size_t room);
int page_file(const char *path, void *data, size_t room);
int page_folder_entry(const char *folder, int index, char *name, size_t room);

#endif
