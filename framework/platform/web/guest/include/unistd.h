// What WASI leaves out. A game that calls these is told why it cannot, as on the desktop.

#include_next <unistd.h>

pid_t fork(void);
int pause(void);
