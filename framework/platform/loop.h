// The seam for who keeps the loop: the program on a desktop, and the browser in a page.

#ifndef PLATFORM_LOOP_H
#define PLATFORM_LOOP_H

#define OS_LOOP_END (-1.0)

// Does one frame, and gives the moment (clock.h) at which the next is due, or OS_LOOP_END.
typedef double OsFrame(void *data);

// Calls for frames until the end. On a desktop it returns then; in a page it returns at once, so
// `data` must not be on the stack.
void os_loop(OsFrame *frame, void *data);

#endif
