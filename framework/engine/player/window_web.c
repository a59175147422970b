// engine/player/window.h in a browser: a canvas in a page, which paces the frames itself.

#include "engine/player/window.h"

#include "engine/assets/letters.h"
#include "engine/player/renderer.h"
#include "platform/web/page.h"

#include <math.h>

struct PlayerWindow {
    Renderer *renderer;
    FrameInput input;
    WindowEvents events;
};

static PlayerWindow the_window;

void web_key(int key, bool down)
{
    frame_set_key(&the_window.input, key, down);
}

void web_type(int letter)
{
    letter_type(&the_window.input, letter);
}

void web_function_key(int number, bool down)
{
    WindowEvents *events = &the_window.events;
    uint16_t bit = (uint16_t)(1 << number);
    if (down) events->function_pressed |= bit & ~events->function_held;
    events->function_held = down ? events->function_held | bit : events->function_held & ~bit;
}

void web_mouse(double x, double y)
{
    Box canvas = renderer_canvas(page_width(), page_height());
    FrameInput *input = &the_window.input;
    input->mouse_x = (float)((x - canvas.left) / (canvas.right - canvas.left) * FRAME_WIDTH);
    input->mouse_y = (float)((y - canvas.top) / (canvas.bottom - canvas.top) * FRAME_HEIGHT);
}

void web_wheel(double notches)
{
    the_window.input.wheel += (float)notches;
}

void web_look(double x, double y)
{
    the_window.input.look_x += (float)x;
    the_window.input.look_y += (float)y;
}

// The page has its usual title already.
PlayerWindow *window_open(const char *title, const struct ScenePainter *painter,
                          WindowFailure *failure, OsError *error)
{
    (void)title;
    *failure = WINDOW_BROKEN;
    the_window.input = frame_first_input();
    if (page_open_canvas()) the_window.renderer = renderer_open(NULL, painter, error);
    if (the_window.renderer) return &the_window;
    os_fail(error, "This game needs WebGL 2, which this browser does not offer. Turn on hardware "
                   "acceleration in its settings, or try a recent Firefox, Chrome or Safari.");
    return NULL;
}

void window_close(PlayerWindow *window)
{
    renderer_close(window->renderer);
    window->renderer = NULL;
}

WindowEvents window_poll(PlayerWindow *window, FrameInput *input)
{
    double dt = round(page_elapsed() * 1e6) / 1e6;
    frame_add_events(input, &window->input);
    input->captured = page_is_captured();
    input->dt = dt > 0 ? lesser(dt, FRAME_LONGEST_DT) : FRAME_USUAL_DT;
    frame_next_input(&window->input);
    WindowEvents events = window->events;
    window->events.function_pressed = 0;
    return events;
}

// The browser calls when it is time.
double window_next_frame(const PlayerWindow *window)
{
    (void)window;
    return 0;
}

void window_allow_capture(PlayerWindow *window, bool allowed)
{
    (void)window;
    page_allow_capture(allowed);
}

void window_show(PlayerWindow *window, const FrameOutput *frame, const FrameOutput *overlay)
{
    page_set_title(frame->title ? frame_string(frame, frame->title) : NULL);
    renderer_draw(window->renderer, page_width(), page_height(), false, frame, overlay);
}
