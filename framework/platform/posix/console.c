#include "platform/console.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool os_console_has_color(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR"), *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(refusal && *refusal) && !(kind && strcmp(kind, "dumb") == 0);
}

int os_console_columns(FILE *stream)
{
    struct winsize size;
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0) return 0;
    return size.ws_col > 0 ? size.ws_col : 80;
}
