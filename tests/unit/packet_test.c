// A packed record comes back as it was, and damaged bytes are refused or keep every promise.

#include "engine/records/random.h"
#include "tools/host/packet.h"
#include "unit.h"

#include <glib.h>
#include <math.h>

static uint32_t below(uint64_t *random, size_t count)
{
    return (uint32_t)(frame_random(random) * (double)count);
}

static FrameOutput random_record(uint64_t *random)
{
    FrameOutput output = {0};
    frame_clear(&output);
    output.background = below(random, 1 << 24);
    output.title = frame_add_string(&output, &"Пуля"[below(random, 9)]);
    *FRAME_APPEND(output.files, 1) = (FrameFile){.path = output.title, .columns = 2, .rows = 2};
    for (uint32_t i = below(random, 3); i > 0; i--)
        *FRAME_APPEND(output.sounds, 1) = (FrameSound){.volume = 1, .pitch = 1};
    for (uint32_t i = below(random, 6); i > 0; i--) {
        FrameDraw draw = {below(random, FRAME_KIND_COUNT), 0xFF, -5, 6, .triangle = {1, 2, 3, 0}};
        if (draw.kind == FRAME_TEXT) {
            draw.text.string = frame_add_string(&output, "text");
            draw.text.align = draw.text.font = 0;
        }
        if (draw.kind == FRAME_POLYGON) {
            draw.polygon.first = output.corners.count, draw.polygon.count = 1;
            *FRAME_APPEND(output.corners, 1) = (FrameCorner){draw.x, draw.y};
        }
        frame_add_draw(&output, draw);
    }
    for (uint32_t i = below(random, 3); i > 0; i--)
        *FRAME_APPEND(output.watches, 1) = (FrameWatch){frame_add_string(&output, "x"), 0, i};
    for (uint32_t i = below(random, 3); i > 0; i--) frame_add_note(&output, "name", "text");
    for (uint32_t i = below(random, 4); i > 0; i--) *FRAME_APPEND(output.printed, 1) = 'p';
    return output;
}

static GByteArray *packed(const FrameOutput *output)
{
    FramePiece pieces[FRAME_PIECES];
    size_t size = frame_pack(output, pieces);
    GByteArray *bytes = g_byte_array_new();
    for (int i = 0; i < FRAME_PIECES; i++)
        if (pieces[i].size > 0) g_byte_array_append(bytes, pieces[i].data, (guint)pieces[i].size);
    assert_int_equal(bytes->len, size);
    return bytes;
}

static void assert_string_inside(const FrameOutput *output, FrameString string)
{
    assert_true(string + strlen(frame_string(output, string)) < output->strings.count);
}

static void assert_sound(const FrameOutput *output)
{
    assert_string_equal(frame_string(output, 0), "");
    assert_string_inside(output, output->title);
    for (uint32_t i = 0; i < output->watches.count; i++) {
        assert_string_inside(output, output->watches.items[i].name);
        assert_string_inside(output, output->watches.items[i].text);
    }
    for (uint32_t i = 0; i < output->notes.count; i++) {
        assert_string_inside(output, output->notes.items[i].name);
        assert_string_inside(output, output->notes.items[i].text);
    }
    for (uint32_t i = 0; i < output->files.count; i++)
        assert_string_inside(output, output->files.items[i].path);
    for (uint32_t i = 0; i < output->sounds.count; i++)
        assert_true(output->sounds.items[i].file < output->files.count);
    for (uint32_t i = 0; i < output->draws.count; i++) {
        const FrameDraw *draw = &output->draws.items[i];
        assert_true(draw->kind < FRAME_KIND_COUNT);
        assert_true(fabsf(draw->x) <= FRAME_FARTHEST && fabsf(draw->y) <= FRAME_FARTHEST);
        if (draw->kind == FRAME_CIRCLE) assert_true(draw->circle.radius >= 0);
        if (draw->kind == FRAME_LINE) assert_true(isfinite(draw->line.y2));
        if (draw->kind == FRAME_SPRITE) assert_true(draw->sprite.file < output->files.count);
        if (draw->kind != FRAME_TEXT) continue;
        assert_string_inside(output, draw->text.string);
        assert_true(draw->text.align <= FRAME_RIGHT && draw->text.font <= FRAME_MONO);
    }
}

UNIT_TEST(a_record_comes_back_the_same_and_only_at_its_own_size)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        FrameOutput output = random_record(&(uint64_t){seed});
        g_autoptr(GByteArray) bytes = packed(&output);
        g_autofree FramePacket *packet = frame_unpack(bytes->data, bytes->len);
        assert_non_null(packet);
        assert_int_equal(packet->output.background, output.background);
        assert_int_equal(packet->output.title, output.title);
        frame_free(&output);

        g_autoptr(GByteArray) again = packed(&packet->output);
        assert_int_equal(again->len, bytes->len);
        assert_memory_equal(again->data + sizeof output, bytes->data + sizeof output,
                            bytes->len - sizeof output);
        for (size_t size = 0; size < bytes->len; size++)
            assert_null(frame_unpack(bytes->data, size));
    }
}

UNIT_TEST(damaged_bytes_are_refused_or_sound)
{
    enum { TRIES = 20000 };
    int refused = 0;
    uint64_t random = 1;
    for (int i = 0; i < TRIES; i++) {
        FrameOutput output = random_record(&random);
        g_autoptr(GByteArray) bytes = packed(&output);
        frame_free(&output);
        for (uint32_t hits = 1 + below(&random, 3); hits > 0; hits--) {
            guint8 byte = (guint8)below(&random, 256);
            bytes->data[below(&random, bytes->len)] = byte;
        }
        g_autofree FramePacket *packet = frame_unpack(bytes->data, bytes->len);
        if (packet) assert_sound(&packet->output);
        refused += packet == NULL;
    }
    assert_in_range(refused, TRIES / 10, TRIES * 9 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_comes_back_the_same_and_only_at_its_own_size),
        cmocka_unit_test(damaged_bytes_are_refused_or_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
