#include "platform/loop.h"

#include "platform/clock.h"

void os_loop(OsFrame *frame, void *data)
{
    for (double next; (next = frame(data)) != OS_LOOP_END;) os_sleep_until(next);
}
