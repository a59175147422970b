// pulka/rooms.h sees every move, through any pointer: random games against looking at everything.

#include "engine/records/random.h"
#include "rooms_world.h"

enum { MOST = 4000, RADIUS = 10 };

static TObject Ball, Coin;    // a Coin is a Ball with events
static TInstance *kept[MOST]; // oldest first; NULL once destroyed
static int count, meetings;
static double side;
static uint64_t seed, story;

static int below(double limit)
{
    return (int)(frame_random(&seed) * limit);
}

static void add(void)
{
    TObject object = below(2) ? Ball : Coin;
    double x = below(side), y = below(side);
    TInstance *made = Create(object, x, y);
    made->frame = count;
    kept[count++] = made;
}

static void fill_room(int size)
{
    count = 0, seed = (uint64_t)size, story = 0, side = 45 * sqrt(size);
    GoToRoom("empty.room");
    while (count < size) add();
}

static bool within(double x, double y, const TInstance *other, double reach)
{
    return other &&
           (x - other->x) * (x - other->x) + (y - other->y) * (y - other->y) < reach * reach;
}

// ---- Searches ----

static TInstance *oldest_within(double x, double y, double reach, const TInstance *except)
{
    for (int i = 0; i < count; i++)
        if (kept[i] != except && within(x, y, kept[i], reach)) return kept[i];
    return NULL;
}

static TInstance *nearest(double x, double y)
{
    TInstance *best = NULL;
    for (int i = 0; i < count; i++)
        if (kept[i] && (best == NULL ||
                        Distance(x, y, kept[i]->x, kept[i]->y) < Distance(x, y, best->x, best->y)))
            best = kept[i];
    return best;
}

// Asks where an instance has just been put, or else where it was. Only one question follows a
// move, so that none is helped by another.
static void meddle_and_ask(TInstance *self)
{
    int number = below(count);
    TInstance *moved = kept[number];
    if (moved == NULL) return;
    double x = moved->x, y = moved->y;
    if (below(3)) moved->x = below(side);
    if (below(3)) moved->y = below(side);
    if (below(4)) x = moved->x, y = moved->y;
    x += below(30) - 14.75, y += below(30) - 14.75;
    TInstance *met = oldest_within(x, y, 2 * RADIUS, self);
    meetings += met != NULL;
    switch (below(4)) {
    case 0: assert_int_equal(Meets(self, x, y, Ball), met != NULL); break;
    case 1: assert_ptr_equal(Meeting(self, x, y, Ball), met); break;
    case 2: assert_ptr_equal(InstanceAt(x, y, Ball), oldest_within(x, y, RADIUS, NULL)); break;
    default: assert_ptr_equal(NearestInstance(x, y, Ball), nearest(x, y));
    }
    self->alarm = 0.01;
    if (below(60) == 0 && number > 0) kept[number] = NULL, Destroy(moved);
}

static void meddle_in_step(TInstance *self, Real dt)
{
    (void)dt;
    meddle_and_ask(self);
}

static void meddle_in_collision(TInstance *self, TInstance *other)
{
    meddle_and_ask(self), meddle_and_ask(other);
}

UNIT_TEST(a_search_sees_a_move_through_a_kept_pointer_from_anywhere)
{
    Ball = NewObject("Ball", .maskRadius = RADIUS);
    Coin = NewObject("Coin", .parent = Ball, .alarm = meddle_and_ask, .step = meddle_in_step,
                     .outsideRoom = meddle_and_ask, .destroy = meddle_and_ask,
                     .draw = meddle_and_ask, .drawGui = meddle_and_ask);
    OnCollision(Coin, Ball, meddle_in_collision);
    const int sizes[] = {5, 16, 17, 40, 300};
    for (int i = 0; i <= High(sizes); i++) {
        fill_room(sizes[i]);
        for (int frame = 0; frame < 8; frame++) {
            next_frame();
            add();
            for (int k = 0; k < 20; k++) meddle_and_ask(kept[0]);
            StepRoom(0.02);
            DrawRoom();
        }
    }
    assert_true(meetings > 3000);
}

// ---- Collision events ----

static void hit_and_meddle(TInstance *self, TInstance *other)
{
    story = story * 1000003 + (uint64_t)(self->frame * MOST + other->frame);
    meetings++;
    TInstance *moved = below(2) ? kept[below(count)] : below(2) ? self : other;
    moved->x = below(side), moved->y = below(side);
}

static void collide_by_looking_at_every_pair(void)
{
    static TInstance *others[MOST];
    for (int i = 0; i < count; i++) {
        TInstance *self = kept[i];
        int found = 0;
        for (int k = 0, end = Is(self, Coin) ? count : 0; k < end; k++)
            if (k != i && within(self->x, self->y, kept[k], 2 * RADIUS)) others[found++] = kept[k];
        for (int k = 0; k < found; k++)
            if (within(self->x, self->y, others[k], 2 * RADIUS)) hit_and_meddle(self, others[k]);
    }
}

UNIT_TEST(a_collision_sees_what_earlier_collisions_have_moved)
{
    Ball = NewObject("Ball", .maskRadius = RADIUS);
    Coin = NewObject("Coin", .parent = Ball);
    OnCollision(Coin, Ball, hit_and_meddle);
    const int sizes[] = {2000, 16, 17, 40, 300};
    meetings = 0;
    for (int i = 0; i <= High(sizes); i++) {
        fill_room(sizes[i]);
        for (int frame = 0; frame < 3; frame++) collide_by_looking_at_every_pair();
        uint64_t expected = story;
        fill_room(sizes[i]);
        for (int frame = 0; frame < 3; frame++) next_frame(), StepRoom(0.02);
        assert_int_equal(story, expected);
    }
    assert_true(meetings > 2000);
}

int main(void)
{
    scratch_enter();
    scratch_text("empty.room", "[instances]\n.\n");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_search_sees_a_move_through_a_kept_pointer_from_anywhere, begin),
        cmocka_unit_test_setup(a_collision_sees_what_earlier_collisions_have_moved, begin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
