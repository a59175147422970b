// Where the tests land that tools/run/watched.c adds to a plain program. A variable or a block from
// malloc starts full of one byte, and a value that is made of that byte has never been set.

#ifndef HOST_WATCH_H
#define HOST_WATCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// No UTF-8 text has it. As a pointer it leads nowhere, and as a fraction it is huge.
enum { WATCH_UNSET = 0xFA };

// A place is (line * WATCH_SPAN + column) * WATCH_SPAN + length, in bytes. In the text of a fault
// that has one, this sign stands for the code there.
enum { WATCH_SPAN = 1000 };
#define WATCH_CODE "\1"

// Gives NULL. Only the start of a very large one is filled.
void *PulkaFill(void *start, size_t size);

// The program has made such a value itself, so one of that size no longer proves anything.
void PulkaTaken(size_t size);

// What has been read at the place looks unset. A letter of an array is known by its neighbours.
void PulkaUnset(size_t size, long long place);
void PulkaUnsetLetter(const void *letter, long long place);

// These are about to be given to the C library.
void PulkaNeedText(const void *text, long long place);
void PulkaNeedFile(const void *file, long long place);

void *PulkaMemset(void *start, int byte, size_t size);
size_t PulkaFread(void *items, size_t size, size_t count, FILE *file);

// In console.c. A module cannot reach the real one, which is in no shared library.
int PulkaAtExit(void (*handler)(void));

// ---- leaks.c: in place of the C library's ----

void *PulkaMalloc(size_t size);
void *PulkaCalloc(size_t count, size_t size);
void *PulkaRealloc(void *memory, size_t size);
void *PulkaReallocarray(void *memory, size_t count, size_t size);
ptrdiff_t PulkaGetdelim(char **line, size_t *room, int end, FILE *file);
ptrdiff_t PulkaGetline(char **line, size_t *room, FILE *file);
void PulkaFree(void *memory);

// The calling line has asked for that block. `call` is the line's own variable, at first 0.
void PulkaAsked(void *memory, uint64_t *call);

// What one line has asked for, and nothing has freed.
typedef struct {
    uint64_t call; // an offset in the module, or 0
    size_t blocks, bytes;
    bool lost; // no global or static variable leads to it
} Leak;

// Of the line that asked first, and one that is lost if there is any. No blocks if all were freed.
Leak leaks_find(void);

#endif
