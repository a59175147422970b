// The camera of pulka.h.

#include "engine/api/state.h"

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
    if (output->views.count > 0 && output->views.items[output->views.count - 1].first == view.first)
        output->views.count--; // nothing was drawn through it
    *FRAME_APPEND(output->views, 1) = view;
}

void SetCamera(Real x, Real y, Real zoom)
{
    core_set_view((FrameView){
        .x = CORE_NUMBER(x), .y = CORE_NUMBER(y), .zoom = (float)core_zoom(zoom, __func__)});
}

void ResetCamera(void)
{
    if (core.output.views.count > 0) core_set_view(FRAME_SCREEN);
}
