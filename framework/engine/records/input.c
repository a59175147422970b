#include "engine/records/input.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

void frame_add_text(FrameStart *start, const char *kind, const char *name, const char *text)
{
    const char *parts[] = {kind, name, text};
    for (int i = 0; i < 3; i++) {
        uint32_t size = (uint32_t)strlen(parts[i]) + 1;
        memcpy(FRAME_APPEND(start->texts, size), parts[i], size);
    }
}

void frame_add_date(FrameStart *start)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%lld", (long long)time(NULL));
    frame_add_text(start, FRAME_DATE, FRAME_DATE_NAME, digits);
}

bool frame_next_text(const FrameStart *start, FrameText *text)
{
    const char *next = text->text ? strchr(text->text, '\0') + 1 : start->texts.items;
    if (start->texts.count == 0 || next == start->texts.items + start->texts.count) return false;
    text->kind = next;
    text->name = strchr(text->kind, '\0') + 1;
    text->text = strchr(text->name, '\0') + 1;
    return true;
}

const char *frame_find_text(const FrameStart *start, const char *kind, const char *name)
{
    const char *found = NULL;
    for (FrameText text = {0}; frame_next_text(start, &text);)
        if (strcmp(text.kind, kind) == 0 && strcmp(text.name, name) == 0) found = text.text;
    return found;
}

static int8_t tilt(double share)
{
    return (int8_t)round(fmax(-1, fmin(share, 1)) * FRAME_FULL_TILT);
}

FrameStick frame_stick(double x, double y)
{
    return (FrameStick){tilt(x), tilt(y)};
}

FrameInput frame_first_input(void)
{
    return (FrameInput){
        .dt = FRAME_USUAL_DT, .mouse_x = FRAME_WIDTH / 2.0f, .mouse_y = FRAME_HEIGHT / 2.0f};
}

void frame_set_key(FrameInput *input, int key, bool down)
{
    if (down == frame_has_key(input->held, key)) return;
    frame_put_key(&input->held, key, down);
    frame_put_key(down ? &input->pressed : &input->released, key, true);
}

bool frame_type(FrameInput *input, const char *letters)
{
    size_t used = strlen(input->typed), size = strnlen(letters, FRAME_TYPED_ROOM - 1 - used);
    while (size > 0 && (letters[size] & 0xC0) == 0x80) size--;
    memcpy(input->typed + used, letters, size);
    input->typed[used + size] = '\0';
    return letters[size] == '\0';
}

void frame_add_events(FrameInput *input, const FrameInput *later)
{
    FrameInput both = *later;
    both.pressed = frame_join_keys(both.pressed, input->pressed);
    both.released = frame_join_keys(both.released, input->released);
    both.wheel += input->wheel;
    both.look_x += input->look_x;
    both.look_y += input->look_y;
    memcpy(both.typed, input->typed, sizeof both.typed);
    frame_type(&both, later->typed);
    *input = both;
}

void frame_next_input(FrameInput *input)
{
    input->pressed = input->released = (FrameKeys){0};
    input->wheel = input->look_x = input->look_y = 0;
    memset(input->typed, 0, sizeof input->typed);
}
