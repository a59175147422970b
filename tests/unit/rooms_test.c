// pulka/rooms.h: the order of events, searches, room files and the camera.

#include "engine/records/random.h"
#include "rooms_world.h"

#include <glib.h>

static char story[512];
static TObject Solid, Wall, Hero, Ghost;

static uint32_t white(int x, int y)
{
    (void)x, (void)y;
    return 0xFFFFFF;
}

static void next_story(void)
{
    next_frame();
    story[0] = '\0';
}

static int begin_story(void **state)
{
    story[0] = '\0';
    scratch_picture("tile.png", 32, 32, white);
    return begin(state);
}

static void enter(const char *text)
{
    assert_true(g_file_set_contents("a.room", text, -1, NULL));
    GoToRoom("a.room");
}

static void tell(const char *event, const TInstance *self)
{
    size_t used = strlen(story);
    snprintf(story + used, sizeof story - used, "%s%c ", event, self->letter ? self->letter : '+');
}

#define TELLING(event)                                                                             \
    static void on_##event(TInstance *self)                                                        \
    {                                                                                              \
        tell(#event, self);                                                                        \
    }
TELLING(create)
TELLING(alarm)
TELLING(out)
TELLING(destroy)
TELLING(draw)
TELLING(gui)

static void on_step(TInstance *self, Real dt)
{
    (void)dt;
    tell("step", self);
}

static void on_hit(TInstance *self, TInstance *other)
{
    tell("hit", self), tell("", other);
}

static void make_teller(void (*step)(TInstance *self, Real dt))
{
    Hero = NewObject("Hero", .maskWidth = 40, .maskHeight = 40, .create = on_create,
                     .alarm = on_alarm, .step = step, .outsideRoom = on_out, .destroy = on_destroy,
                     .draw = on_draw, .drawGui = on_gui);
    OnCollision(Hero, Hero, on_hit);
    enter("[legend]\na = Hero\nb = Hero\nc = Hero\n[instances]\nab.c\n");
}

UNIT_TEST(each_kind_of_event_goes_to_all_before_the_next)
{
    make_teller(on_step);
    assert_string_equal(story, "createa createb createc ");
    next_story();
    InstanceOf(Hero, 1)->alarm = 0.01;
    InstanceOf(Hero, 0)->layer = 1;
    InstanceOf(Hero, 2)->y = -50;
    StepRoom(0.02);
    DrawRoom();
    assert_string_equal(
        story, "alarmb stepa stepb stepc hita b hitb a outc drawb drawc drawa guia guib guic ");
}

static void step_and_meddle(TInstance *self, Real dt)
{
    on_step(self, dt);
    if (self->letter != 'a') return;
    Destroy(InstanceOf(Hero, 1));
    Create(Hero, self->x, self->y);
    RestartRoom();
}

UNIT_TEST(creating_destroying_and_leaving_in_the_middle_of_a_step_are_safe)
{
    make_teller(step_and_meddle);
    TInstance *first = InstanceOf(Hero, 0);
    next_story();
    StepRoom(0.02);
    assert_string_equal(story,
                        "stepa destroyb create+ stepc hita + hit+ a createa createb createc ");
    assert_int_equal(CountOf(Hero), 3);
    assert_false(Exists(first));
    next_story();
    ASSERT_MISTAKE(Destroy(first), "instance of Hero that has been destroyed");
    ASSERT_MISTAKE(Meets(NULL, 0, 0, Hero), "is given NULL");
    ASSERT_MISTAKE(CountOf(NULL), "has not been made yet");
    ASSERT_MISTAKE(InstanceOf(Hero, 3), "they go from 0 to 2");
}

static int rings;

static void ring(TInstance *self)
{
    rings++;
    self->alarm = 0.25;
}

UNIT_TEST(a_repeating_alarm_keeps_its_beat_at_any_pace)
{
    Hero = NewObject("Hero", .alarm = ring);
    enter("[instances]\n.\n");
    Create(Hero, 0, 0)->alarm = 0.25;
    for (int i = 0; i < 144; i++) StepRoom(0.07);
    assert_int_equal(rings, 40);
}

static void on_other_hit(TInstance *self, TInstance *other)
{
    tell("other", self), tell("", other);
}

UNIT_TEST(children_inherit_and_count_as_their_parent)
{
    Solid = NewObject("Solid", .sprite = "tile.png", .step = on_step);
    Wall = NewObject("Wall", .parent = Solid);
    Ghost = NewObject("Ghost", .parent = Wall);
    Hero = NewObject("Hero", .maskRadius = 17);
    OnCollision(Ghost, Hero, on_other_hit);
    OnCollision(Solid, Hero, on_hit);
    enter("[legend]\nw = Wall\ng = Ghost\nh = Hero\n[instances]\nwhg\n");
    StepRoom(0.01);
    assert_string_equal(story, "stepw stepg hitw h otherg h ");
    assert_int_equal(CountOf(Solid), 2);
    assert_true(Is(InstanceAt(64, 0, Solid), Ghost));
    assert_false(Is(InstanceOf(Solid, 0), Ghost));
    assert_null(InstanceAt(32, 0, Solid));
}

UNIT_TEST(masks_that_only_touch_do_not_collide)
{
    Wall = NewObject("Wall", .sprite = "tile.png");
    Hero = NewObject("Hero", .maskWidth = 10, .maskHeight = 20, .maskY = -10);
    Ghost = NewObject("Ghost", .maskRadius = 5);
    Create(Wall, 16, 16);
    TInstance *hero = Create(Hero, 0, 0), *ghost = Create(Ghost, 100, 100);
    assert_false(Meets(hero, 16, 0, Wall));
    assert_true(Meets(hero, 16, 0.001, Wall));
    assert_false(Meets(ghost, 35, 36, Wall)); // by the corner, where their boxes do overlap
    assert_true(Meets(ghost, 35, 35.9, Wall));
    assert_false(Meets(ghost, 100, 100, Ghost));
}

static uint64_t seed = 7;

static double chance(double most)
{
    return (frame_random(&seed) - 0.3) * most;
}

static void wander(TInstance *self, Real dt)
{
    (void)dt;
    self->x += chance(90), self->y += chance(90);
    if (chance(1) < -0.28) Destroy(self);
    if (chance(1) < -0.28) Create(Ghost, chance(900), chance(900));
}

UNIT_TEST(searches_agree_with_looking_at_every_instance)
{
    Solid = NewObject("Solid", .maskWidth = 50, .maskHeight = 8, .maskX = 70, .step = wander);
    Ghost = NewObject("Ghost", .parent = Solid, .maskRadius = 21);
    Hero = NewObject("Hero", .maskWidth = 30, .maskHeight = 70);
    enter("[instances]\n.\n");
    for (int i = 0; i < 300; i++) Create(i % 2 ? Solid : Ghost, chance(900), chance(900));
    TInstance *hero = Create(Hero, 0, 0);
    Slot *hero_slot = world_slot(hero, "");
    int meetings = 0;
    for (int trial = 0; trial < 600; trial++) {
        if (trial % 50 == 0) next_story(), StepRoom(0.01);
        hero->x = chance(1500), hero->y = chance(1500);
        InstanceOf(Solid, trial % CountOf(Solid))->x += chance(300);
        TInstance *met = Meeting(hero, hero->x, hero->y, Solid),
                  *near = NearestInstance(hero->x, hero->y, Solid);
        TInstance *oldest = NULL;
        for (int i = CountOf(Solid) - 1; i >= 0; i--) {
            TInstance *other = InstanceOf(Solid, i);
            Body body = masks_body(hero_slot, hero_slot->instance.x, hero_slot->instance.y);
            if (masks_overlap(&body, world_slot(other, ""))) oldest = other;
            assert_true(Distance(hero->x, hero->y, other->x, other->y) >=
                        Distance(hero->x, hero->y, near->x, near->y));
        }
        assert_ptr_equal(met, oldest);
        meetings += met != NULL;
    }
    assert_in_range(meetings, 100, 500);
}

UNIT_TEST(a_mistake_in_a_room_names_its_line_and_cause)
{
    Hero = NewObject("Hero");
    static const char *const cases[][2] = {
        {"[legend]\nh = Heor\n",
         "a.room:2: there is no object called \"Heor\". Did you mean Hero?"},
        {"[legend]\nh = Hero\n[instances]\nh.\n.x\n",
         "a.room:5: column 2 has 'x', which is not in the legend"},
        {"[legend]\nh = Hero\n[tiles]\nh\n", "a.room:4: column 1 has 'h', which is an object"},
        {"[legend]\nt = tile.png\n[tiles]\nt\n", "a.room:4: the room has no [instances] layer"},
        {"[tiles]\n\n[instances]\n.\n", "a.room:1: this layer has no rows"},
        {"[tiles]\n.\n.\n[instances]\n.\n",
         "a.room:4: this layer has 1 rows, and the one above has 2"},
        {"[legend]\nt = tiel.png\n", "a.room:2: there is no file \"tiel.png\""},
        {"[legend]\nt = tile.png 3\n", "a.room:2: tile.png has no frame 3"},
        {"[legend]\nh = Hero\n####\n", "a.room:3: a line of the legend"},
        {"[instances]\n.\t.\n", "a.room:2: column 2 has a tab"},
        {"[instances]\nс\n", "U+0441"},
        {"zoom: 1,5\n", "a.room:1: a number"},
        {"next: b.room\n", "a.room:1: there is no file \"b.room\""},
        {"[instance]\n", "a.room:1: there is no heading"},
        {"", "a.room:1: the room has no [instances]"},
    };
    for (int i = 0; i <= High(cases); i++) ASSERT_MISTAKE(enter(cases[i][0]), cases[i][1]);
}

UNIT_TEST(a_room_reads_alike_however_it_is_saved)
{
    Hero = NewObject("Hero");
    enter("\xEF\xBB\xBF// Пещера\r\nCell :\t10  \r\n\r\n[Legend] \r\n "
          "h=Hero\r\n[instances]\r\n\r\n  h \t\r\n\r\n....");
    assert_true(RoomWidth() == 40 && RoomHeight() == 30);
    assert_true(InstanceOf(Hero, 0)->x == 25 && InstanceOf(Hero, 0)->y == 5);
}

UNIT_TEST(the_camera_follows_within_the_room_and_only_what_it_sees_is_drawn)
{
    Wall = NewObject("Wall", .sprite = "tile.png");
    Hero = NewObject("Hero");
    g_autoptr(GString) text =
        g_string_new("floor: tile.png\nfollow: Hero\n[legend]\n# = Wall\nh = Hero\n[instances]\nh");
    g_autofree char *row = g_strnfill(100, '#');
    for (int i = 0; i < 99; i++) g_string_append_printf(text, "\n%s", row);
    enter(text->str);
    assert_true(CameraX() == 400 && CameraY() == 300);
    InstanceOf(Hero, 0)->x = 1000.3, InstanceOf(Hero, 0)->y = 9999;
    assert_true(CameraX() == 1000 && CameraY() == 2900);
    ZoomCamera(2);
    DrawRoom();
    assert_int_equal(core_output()->views.count, 2);
    assert_true(core_output()->views.items[0].y == 3050 && core_output()->views.items[0].zoom == 2);
    assert_in_range(core_output()->draws.count, 2 * 13 * 10, 2 * 15 * 12);
    ZoomCamera(0.1);
    assert_true(CameraX() == 1600);
    ASSERT_MISTAKE(ZoomCamera(0), "zoom given to ZoomCamera is 0");
    InstanceOf(Hero, 0)->sprite = "tile.png", InstanceOf(Hero, 0)->frame = 3;
    ASSERT_MISTAKE(DrawSelf(InstanceOf(Hero, 0)), "an instance of Hero has frame 3");
}

int main(void)
{
    scratch_enter();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_kind_of_event_goes_to_all_before_the_next, begin_story),
        cmocka_unit_test_setup(creating_destroying_and_leaving_in_the_middle_of_a_step_are_safe,
                               begin_story),
        cmocka_unit_test_setup(a_repeating_alarm_keeps_its_beat_at_any_pace, begin_story),
        cmocka_unit_test_setup(children_inherit_and_count_as_their_parent, begin_story),
        cmocka_unit_test_setup(masks_that_only_touch_do_not_collide, begin_story),
        cmocka_unit_test_setup(searches_agree_with_looking_at_every_instance, begin_story),
        cmocka_unit_test_setup(a_mistake_in_a_room_names_its_line_and_cause, begin_story),
        cmocka_unit_test_setup(a_room_reads_alike_however_it_is_saved, begin_story),
        cmocka_unit_test_setup(the_camera_follows_within_the_room_and_only_what_it_sees_is_drawn,
                               begin_story),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
