// Asks the window whose number is given to close, as a window manager does for its close button.

#include <X11/Xlib.h>
#include <stdlib.h>

int main(int count, char **words)
{
    Display *display = count == 2 ? XOpenDisplay(NULL) : NULL;
    if (display == NULL) return 2;
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = strtoul(words[1], NULL, 10),
                                .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                                .format = 32,
                                .data.l = {(long)XInternAtom(display, "WM_DELETE_WINDOW", False)}}};
    XSendEvent(display, event.xclient.window, False, NoEventMask, &event);
    XCloseDisplay(display);
    return 0;
}
