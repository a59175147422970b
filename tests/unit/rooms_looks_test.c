// pulka/rooms.h: animation, stretching, masks of pixels and the mouse.

#include "engine/records/random.h"
#include "rooms_world.h"

enum { SIDE = 12, FRAMES = 6 };

static TObject Thing, Other;
static uint64_t seed;
static int ends;
static TInstance *clicked;

static double between(double low, double high)
{
    return low + frame_random(&seed) * (high - low);
}

// Three columns and two rows of frames, each with blots of its own.
static bool is_opaque(int x, int y)
{
    return (x / 3 * 7 + y / 2 * 5 + x * y / 31) % 4 == 0;
}

static uint32_t blots(int x, int y)
{
    return is_opaque(x, y) ? 0xFFFFFF : x % 2 ? 0xFFFFFFFF : 0xA0FFFFFF;
}

static uint32_t white(int x, int y)
{
    (void)x, (void)y;
    return 0xFFFFFF;
}

// Its left half, faintly.
static uint32_t ghost(int x, int y)
{
    (void)y;
    return x < 16 ? 0xE0FFFFFF : 0xFFFFFFFF;
}

static int begin_with_pictures(void **state)
{
    begin(state);
    DefineSprite("blots.png", .columns = 3, .rows = 2, .originX = 2, .originY = 9);
    seed = 1, ends = 0;
    return 0;
}

static TInstance *alone(TObject object)
{
    GoToRoom("wide.room");
    return Create(object, 100, 100);
}

static void step(Real dt)
{
    next_frame();
    StepRoom(dt);
}

// ---- Animation ----

static void count_end(TInstance *self)
{
    assert_int_equal(self->frame, 4);
    ends++;
}

UNIT_TEST(an_animation_keeps_its_rate_at_any_pace)
{
    Thing = NewObject("Thing", .sprite = "blots.png", .framesPerSecond = 8, .loopStart = 2,
                      .loopLength = 3, .animationEnd = count_end);
    Other = NewObject("Other", .parent = Thing);
    const int paces[] = {4, 8, 30, 60, 144};
    for (int i = 0; i <= High(paces); i++) {
        TInstance *it = alone(Other);
        ends = 0;
        for (int frame = 0; frame <= 3 * paces[i]; frame++) {
            assert_int_equal(it->frame, 2 + frame * 8 / paces[i] % 3);
            assert_int_equal(ends, frame * 8 / paces[i] / 3);
            step(1.0 / paces[i]);
        }
    }
}

static void stop(TInstance *self)
{
    self->framesPerSecond = 0;
}

UNIT_TEST(an_animation_can_end_stop_go_backwards_and_change_its_sprite)
{
    Thing = NewObject("Thing", .sprite = "blots.png", .framesPerSecond = 10, .animationEnd = stop);
    Other = NewObject("Other", .parent = Thing, .animationEnd = Destroy);
    TInstance *it = alone(Thing), *blast = Create(Other, 0, 0);
    step(0.59);
    assert_true(Exists(blast) && blast->frame == 5);
    step(0.25);
    assert_true(!Exists(blast) && it->frame == 5);
    it->sprite = "tile.png";
    DrawRoom();
    assert_int_equal(core_output()->draws.items[0].sprite.frame, 0);
    it->sprite = "blots.png", it->frame = 3, it->framesPerSecond = -10;
    step(0.09);
    assert_int_equal(it->frame, 3);
    step(0.11);
    assert_int_equal(it->frame, 1);
    it->loopStart = 4;
    DrawRoom();
    assert_int_equal(core_output()->draws.items[0].sprite.frame, 4);
}

UNIT_TEST(misuse_names_the_object)
{
    ASSERT_MISTAKE(NewObject("Odd", .maskFromPixels = true, .maskRadius = 3),
                   "Odd has .maskFromPixels");
    Other = NewObject("Other", .sprite = "tile.png", .framesPerSecond = 8);
    ASSERT_MISTAKE(Create(Other, 0, 0), "Other has .framesPerSecond, but \"tile.png\" is only one");
    Thing = NewObject("Thing", .sprite = "blots.png", .maskFromPixels = true);
    TInstance *it = alone(Thing);
    it->frame = 6;
    ASSERT_MISTAKE(Meets(it, 0, 0, Thing), "an instance of Thing has frame 6");
    it->framesPerSecond = 1, it->loopStart = 4, it->loopLength = 3;
    ASSERT_MISTAKE(step(0.1), "an instance of Thing has loopStart 4 and loopLength 3");
    it->loopLength = 2, it->framesPerSecond = NAN;
    ASSERT_MISTAKE(step(0.1), "an instance of Thing has a framesPerSecond that is not a number");
    it->framesPerSecond = 0, it->frame = 0, it->stretchY = INFINITY;
    ASSERT_MISTAKE(DrawSelf(it), "an instance of Thing has a stretchX or stretchY");
    ASSERT_MISTAKE(step(0.1), "an instance of Thing has a stretchX or stretchY");
}

// ---- Masks ----

UNIT_TEST(a_frame_is_stretched_and_a_given_mask_is_not)
{
    Thing = NewObject("Thing", .sprite = "tile.png");
    Other = NewObject("Other", .sprite = "tile.png", .maskRadius = 16);
    TInstance *it = alone(Thing), *other = Create(Other, 100, 100);
    for (int i = 0; i < 100; i++) Create(Thing, 40 * i, 2000);
    it->stretchX = other->stretchX = 20, it->stretchY = 0.5, it->scale = 3;
    assert_ptr_equal(InstanceAt(419, 107, Thing), it);
    assert_true(!InstanceAt(420, 100, Thing) && !InstanceAt(100, 108, Thing));
    assert_null(InstanceAt(117, 100, Other));
    PointCamera(1400, 0);
    DrawRoom();
    const FrameDraw *draw = &core_output()->draws.items[0];
    assert_int_equal(core_output()->draws.count, 1);
    assert_true(draw->sprite.scale_x == 60 && draw->sprite.scale_y == 1.5f);
    assert_true(Meets(other, other->x, other->y, Thing));
    it->stretchY = 0;
    assert_false(Meets(other, other->x, other->y, Thing));
}

UNIT_TEST(pixels_that_only_touch_do_not_collide_and_a_ghost_has_a_mask)
{
    Thing = NewObject("Thing", .sprite = "ghost.png", .maskFromPixels = true);
    Other = NewObject("Other", .maskRadius = 5);
    TInstance *it = alone(Thing), *twin = Create(Thing, 0, 0), *ball = Create(Other, 0, 0);
    assert_true(!Meets(twin, 116, 100, Thing) && Meets(twin, 115.99, 100, Thing));
    assert_true(!Meets(ball, 103, 120, Thing) && Meets(ball, 102.99, 120, Thing));
    twin->angle = Pi;
    assert_true(!Meets(twin, 100, 100, Thing) && Meets(twin, 99.99, 100, Thing));
    it->scale = 0;
    assert_false(Meets(twin, 99, 100, Thing));
    it->scale = 1, it->sprite = NULL;
    assert_false(Meets(twin, 99, 100, Thing));
}

static void pose(TInstance *it, double room_side)
{
    switch ((int)between(0, 6)) {
    case 0: it->x = between(0, room_side), it->y = between(0, room_side); break;
    case 1: it->angle = between(-7, 7), it->frame = (int)between(0, FRAMES); break;
    case 2: it->scale = between(0.5, 3); break;
    case 3: it->stretchX = between(0.5, 4); break;
    case 4: it->stretchY = between(-2, -0.5); break;
    default: it->flipX = between(0, 2) < 1, it->flipY = between(0, 2) < 1;
    }
}

// Undoes what DrawSprite does.
static bool is_drawn_at(const TInstance *it, double x, double y)
{
    x -= it->x, y -= it->y;
    double u = (x * cos(it->angle) + y * sin(it->angle)) / (it->scale * it->stretchX);
    double v = (y * cos(it->angle) - x * sin(it->angle)) / (it->scale * it->stretchY);
    int column = Floor((it->flipX ? -u : u) + 2), row = Floor((it->flipY ? -v : v) + 9);
    return column >= 0 && column < SIDE && row >= 0 && row < SIDE &&
           is_opaque(it->frame % 3 * SIDE + column, it->frame / 3 * SIDE + row);
}

UNIT_TEST(a_point_finds_the_pixels_however_kept_pointers_have_posed_them)
{
    Thing = NewObject("Thing", .sprite = "blots.png", .maskFromPixels = true);
    TInstance *all[150] = {alone(Thing)};
    for (int i = 1; i <= High(all); i++) all[i] = Create(Thing, between(0, 900), between(0, 900));
    int hits = 0;
    for (int i = 0; i < 10000; i++) {
        TInstance *posed = all[(int)between(0, High(all) + 1)], *expected = NULL;
        pose(posed, 900);
        double x = posed->x + between(-40, 40), y = posed->y + between(-40, 40);
        for (int k = High(all); k >= 0; k--)
            if (is_drawn_at(all[k], x, y)) expected = all[k];
        assert_ptr_equal(InstanceAt(x, y, Thing), expected);
        hits += expected != NULL;
    }
    assert_true(hits > 500);
}

// Tries points all over each opaque pixel of the first, `fine` to a side.
static bool share_a_point(const TInstance *a, const TInstance *b, int fine)
{
    for (int row = 0; row < SIDE * fine; row++) {
        for (int column = 0; column < SIDE * fine; column++) {
            if (!is_opaque(a->frame % 3 * SIDE + column / fine, a->frame / 3 * SIDE + row / fine))
                continue;
            double u = ((column + 0.5) / fine - 2) * a->scale * a->stretchX * (a->flipX ? -1 : 1);
            double v = ((row + 0.5) / fine - 9) * a->scale * a->stretchY * (a->flipY ? -1 : 1);
            if (is_drawn_at(b, a->x + u * cos(a->angle) - v * sin(a->angle),
                            a->y + u * sin(a->angle) + v * cos(a->angle)))
                return true;
        }
    }
    return false;
}

UNIT_TEST(two_masks_of_pixels_meet_where_both_are_drawn)
{
    Thing = NewObject("Thing", .sprite = "blots.png", .maskFromPixels = true);
    TInstance *a = alone(Thing), *b = Create(Thing, 0, 0);
    int meetings = 0, too_slight = 0;
    for (int i = 0; i < 600; i++) {
        pose(a, 50), pose(b, 50);
        bool met = Meets(a, a->x, a->y, Thing), shared = share_a_point(a, b, 4);
        assert_int_equal(Meets(b, b->x, b->y, Thing), met);
        assert_true(met || !shared);
        meetings += met;
        too_slight += met && !shared && !share_a_point(a, b, 80);
    }
    assert_in_range(meetings, 100, 500);
    assert_in_range(too_slight, 0, 1);
}

// ---- The mouse ----

static void note_click(TInstance *self)
{
    assert_null(clicked);
    clicked = self;
}

static TInstance *click(float x, float y, bool pressed)
{
    FrameInput input = frame_first_input();
    input.mouse_x = x, input.mouse_y = y;
    frame_put_key(&input.held, MouseLeft, true);
    frame_put_key(&input.pressed, MouseLeft, pressed);
    core_frame(&input);
    clicked = NULL;
    StepRoom(0.02);
    return clicked;
}

UNIT_TEST(a_click_goes_through_the_camera_to_the_top_mask)
{
    ASSERT_MISTAKE(RoomMouseX(), "RoomMouseX needs a room");
    Thing = NewObject("Thing", .sprite = "tile.png", .click = note_click);
    Other = NewObject("Other", .parent = Thing, .sprite = "ghost.png", .maskFromPixels = true);
    TInstance *under = alone(Thing), *over = Create(Other, 1500, 900);
    under->x = 1500, under->y = 900;
    PointCamera(1450, 1000);
    ZoomCamera(2);
    assert_ptr_equal(click(490, 100, true), over);
    assert_true(RoomMouseX() == 1495 && RoomMouseY() == 900);
    assert_null(click(490, 100, false));
    assert_ptr_equal(click(510, 100, true), under);
    assert_null(click(540, 100, true));
    under->layer = 1;
    assert_ptr_equal(click(490, 100, true), under);
}

int main(void)
{
    scratch_enter();
    scratch_text("wide.room", "cell: 1000\n[instances]\n...\n...\n");
    scratch_picture("blots.png", 3 * SIDE, 2 * SIDE, blots);
    scratch_picture("tile.png", 32, 32, white);
    scratch_picture("ghost.png", 32, 32, ghost);
#define TEST(name) cmocka_unit_test_setup(name, begin_with_pictures)
    const struct CMUnitTest tests[] = {
        TEST(an_animation_keeps_its_rate_at_any_pace),
        TEST(an_animation_can_end_stop_go_backwards_and_change_its_sprite),
        TEST(misuse_names_the_object),
        TEST(a_frame_is_stretched_and_a_given_mask_is_not),
        TEST(pixels_that_only_touch_do_not_collide_and_a_ghost_has_a_mask),
        TEST(a_point_finds_the_pixels_however_kept_pointers_have_posed_them),
        TEST(two_masks_of_pixels_meet_where_both_are_drawn),
        TEST(a_click_goes_through_the_camera_to_the_top_mask),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
