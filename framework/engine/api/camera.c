// The camera of pulka.h, and the other things that a run of draws has in common.

#include "engine/api/state.h"

#include <string.h>

Real core_zoom(Real zoom, const char *procedure)
{
    if (zoom >= FRAME_LEAST_ZOOM && zoom <= 1 / FRAME_LEAST_ZOOM) return zoom;
    core_fail("the zoom given to %s is %g. It goes from 0.001 to 1000, and 1 is life size.",
              procedure, zoom);
}

void core_set_view(FrameView view)
{
    FrameOutput *output = &core.output;
    view.first = output->draws.count;
    view.manner = core.style.manner;
    if (output->views.count > 0 && output->views.items[output->views.count - 1].first == view.first)
        output->views.count--; // nothing was drawn through it
    *FRAME_APPEND(output->views, 1) = view;
}

FrameView core_view(void)
{
    return frame_view(&core.output, core.output.views.count);
}

// Setup may choose its background before it begins to keep the picture, as well as after.
void core_set_manner(uint32_t manner)
{
    if (manner == core.style.manner) return;
    if (core.in_setup && manner & FRAME_KEPT) core.paper = core.output.background;
    core.style.manner = manner;
    core_set_view(core_view());
}

void core_set_screen(uint32_t width, uint32_t height)
{
    core.output.width = core.width = width;
    core.output.height = core.height = height;
    ResetCamera();
}

uint32_t core_erase(bool kept)
{
    const FrameOutput before = core.output;
    FrameOutput *output = &core.output;
    FrameView last = core_view(), view = frame_screen(output);
    output->draws.count = output->views.count = output->scene.after = 0;
    for (uint32_t run = 0; run <= before.views.count; run++) {
        FrameView next = run < before.views.count ? before.views.items[run] : last;
        uint32_t count = frame_view_end(&before, run) - view.first, first = output->draws.count;
        if (count > 0 && !(view.manner & FRAME_KEPT) == kept) {
            memmove(output->draws.items + first, output->draws.items + view.first,
                    count * sizeof(FrameDraw));
            output->draws.count += count;
            if (before.scene.after > view.first)
                output->scene.after =
                    first + (uint32_t)Min((int)(before.scene.after - view.first), (int)count);
            view.first = first;
            if (run > 0) output->views.items[output->views.count++] = view;
        }
        view = next;
    }
    if (before.views.count > 0) core_set_view(last);
    if (output->draws.count == 0) output->corners.count = 0;
    return before.draws.count - output->draws.count;
}

void SetCamera(Real x, Real y, Real zoom)
{
    core_set_view((FrameView){
        .x = CORE_NUMBER(x), .y = CORE_NUMBER(y), .zoom = (float)core_zoom(zoom, __func__)});
}

void ResetCamera(void)
{
    if (core.output.views.count > 0) core_set_view(frame_screen(&core.output));
}
