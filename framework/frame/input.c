#include "frame/input.h"

#include "frame/output.h"

FrameInput frame_first_input(void)
{
    return (FrameInput){
        .dt = FRAME_USUAL_DT, .mouse_x = FRAME_WIDTH / 2.0f, .mouse_y = FRAME_HEIGHT / 2.0f};
}

void frame_set_key(FrameInput *input, int key, bool down)
{
    uint64_t bit = frame_key_bit(key);
    if (down == ((input->held & bit) != 0)) return;
    input->held ^= bit;
    *(down ? &input->pressed : &input->released) |= bit;
}

void frame_next_input(FrameInput *input)
{
    input->pressed = 0;
    input->released = 0;
    input->wheel = 0;
}
