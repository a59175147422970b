// The mouse in a room.

#include "units/rooms/room.h"

static Mask under_mouse(void)
{
    return (Mask){.x = CameraX() + (MouseX() - core_output()->width / 2.0) / room.zoom,
                  .y = CameraY() + (MouseY() - core_output()->height / 2.0) / room.zoom};
}

// These two are weak, so that a game may have procedures of its own by the same names.
__attribute__((weak)) Real RoomMouseX(void)
{
    room_must_be_open(__func__);
    return under_mouse().x;
}

__attribute__((weak)) Real RoomMouseY(void)
{
    room_must_be_open(__func__);
    return under_mouse().y;
}

bool room_click(void)
{
    static Slots found;
    Slot *top = NULL;
    for (uint32_t i = 0; i < world.objects.count; i++) {
        TObject object = world.objects.items[i];
        if (object->options.click == NULL || !KeyPressed(MouseLeft)) continue;
        Mask mouse = under_mouse();
        places_at(object, mouse.x, mouse.y, &found);
        for (uint32_t k = 0; k < found.count; k++)
            if (top == NULL || room_is_under(top, found.items[k])) top = found.items[k];
    }
    if (top) world_run_event(top->object->options.click, top);
    return top != NULL;
}
