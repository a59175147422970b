// What a game that is a program of its own asks of the system.

#ifndef PLATFORM_STANDALONE_H
#define PLATFORM_STANDALONE_H

// The pictures and sounds of the installation or checkout that Pulka's library was loaded from; to
// be freed. NULL if it is in neither.
char *os_shipped_assets(void);

// Under a debugger, stops there as a breakpoint does. Otherwise does nothing.
void os_stop_in_debugger(void);

#endif
