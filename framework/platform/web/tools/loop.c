// loop.h in a browser, which calls for a frame whenever it is about to paint.

#include "platform/loop.h"

#include "platform/web/page.h"

#include <stddef.h>

static OsFrame *the_frame;
static void *its_data;

void os_loop(OsFrame *frame, void *data)
{
    the_frame = frame;
    its_data = data;
}

void web_frame(void)
{
    if (the_frame && the_frame(its_data) == OS_LOOP_END) the_frame = NULL;
}
