#include "units/puzzle/screen/pages.h"

#include "engine/api/core.h"
#include "units/puzzle/screen/unit.h"
#include "units/puzzle/screen/view.h"

#include <pulka.h>
#include <stdio.h>

enum { MIDDLE = ScreenWidth / 2, KEY_SIZE = 15, KEY_PADDING = 6, KEY_GAP = 16 };

static const KeyHint go_on[] = {{"X", "go on"}, {0}};

// From the game's background at 0 to its text colour at 1.
static TColor ink(double strength)
{
    const PuzzlePrelude *prelude = &puzzle_unit.game->prelude;
    return MixColors(prelude->background_color, prelude->text_color, strength);
}

static Lettering centered(double size, TColor color)
{
    return (Lettering){size, color, FRAME_CENTER, FRAME_SANS};
}

static double cap_width(const KeyHint *hint)
{
    return round(lettering_width(hint->key, centered(KEY_SIZE, 0))) + 2 * KEY_PADDING;
}

static double hint_width(const KeyHint *hint)
{
    if (hint->meaning == NULL) return 0;
    return cap_width(hint) + KEY_PADDING + lettering_width(hint->meaning, centered(KEY_SIZE, 0)) +
           KEY_GAP;
}

void pages_keys(const KeyHint *hints, double y, FrameColor color)
{
    double x = MIDDLE + KEY_GAP / 2.0;
    for (const KeyHint *hint = hints; hint->key; hint++) x -= hint_width(hint) / 2;
    for (const KeyHint *hint = hints; hint->key; x += hint_width(hint++)) {
        if (hint->meaning == NULL) continue;
        double cap = cap_width(hint);
        DrawRectangle(round(x), y, cap, KEY_SIZE + 6, Fade(color, 0.22));
        lettering_line(hint->key, round(x) + cap / 2, y + 3, centered(KEY_SIZE, color));
        lettering_line(hint->meaning, x + cap + KEY_PADDING, y + 3,
                       (Lettering){KEY_SIZE, color, FRAME_LEFT, FRAME_SANS});
    }
}

// Of the level at that index, or of the next one after a message.
static int level_number(int index)
{
    int number = 1;
    for (int i = 0; i < index; i++) number += puzzle_unit.game->levels[i].message == NULL;
    return Min(number, puzzle_level_count(puzzle_unit.game));
}

static Area choice_area(PagesChoice choice, bool can_continue, bool asking)
{
    double top = asking ? 320 : can_continue ? 434 : 410;
    return (Area){MIDDLE - 160, choice == PAGES_CONTINUE ? top : top + 42, 320, 38};
}

PagesChoice pages_choice_at(double x, double y, bool can_continue, bool asking)
{
    for (PagesChoice choice = can_continue ? PAGES_CONTINUE : PAGES_NEW_GAME;
         choice <= PAGES_NEW_GAME; choice++) {
        Area area = choice_area(choice, can_continue, asking);
        if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height)
            return choice;
    }
    return PAGES_NO_CHOICE;
}

static void draw_choice(const char *text, Area area, bool chosen)
{
    if (chosen) DrawRectangle(area.x, area.y, area.width, area.height, ink(1));
    lettering_line(text, MIDDLE, area.y + 7, centered(24, ink(chosen ? 0 : 0.75)));
}

static void draw_preview(Area area)
{
    const Facts *cells = puzzle_unit.play.board.cells;
    View view = {0};
    if (cells == NULL) return;
    view_aim(&view, cells, area);
    view_draw(&view, cells);
}

void pages_title(const char *title, int saved, bool continuing)
{
    const PuzzlePrelude *prelude = &puzzle_unit.game->prelude;
    char text[300];
    lettering_fit(title, (Area){40, 28, 720, 92}, centered(64, ink(1)));
    if (prelude->author) {
        snprintf(text, sizeof text, "by %s", prelude->author);
        lettering_fit(text, (Area){40, 118, 720, 30}, centered(22, ink(0.75)));
    }
    if (prelude->homepage)
        lettering_fit(prelude->homepage, (Area){40, 146, 720, 18}, centered(14, ink(0.55)));
    draw_preview((Area){120, 176, 560, 240});

    snprintf(text, sizeof text, "Continue: level %d", level_number(saved));
    if (saved >= 0) draw_choice(text, choice_area(PAGES_CONTINUE, true, false), continuing);
    draw_choice("New game", choice_area(PAGES_NEW_GAME, saved >= 0, false), !continuing);
    pages_keys((KeyHint[]){{"Arrows", "move"},
                           {"X", prelude->noaction ? "start" : "start, act"},
                           {"Z", prelude->noundo ? NULL : "undo"},
                           {"R", prelude->norestart ? NULL : "restart"},
                           {0}},
               534, ink(0.75));
    pages_keys((KeyHint[]){{"Tab", "step through a turn"}, {"Esc", "back to here"}, {0}}, 564,
               ink(0.55));
}

void pages_new_game(int saved, bool continuing)
{
    char text[100];
    lettering_line("Start a new game?", MIDDLE, 170, centered(48, ink(1)));
    snprintf(text, sizeof text, "You have got to level %d. A new game forgets that.",
             level_number(saved));
    lettering_line(text, MIDDLE, 246, centered(22, ink(0.75)));
    draw_choice("No, continue", choice_area(PAGES_CONTINUE, true, true), continuing);
    draw_choice("Yes, start again", choice_area(PAGES_NEW_GAME, true, true), !continuing);
    pages_keys((KeyHint[]){{"Arrows", "choose"}, {"X", "go on"}, {"Esc", "back"}, {0}}, 548,
               ink(0.7));
}

void pages_message(const char *text)
{
    lettering_fit(text, (Area){70, 50, 660, 470}, centered(32, ink(1)));
    pages_keys(go_on, 548, ink(0.7));
}

void pages_ending(const char *title)
{
    lettering_line("The end", MIDDLE, 60, centered(64, ink(1)));
    draw_preview((Area){120, 160, 560, 240});
    lettering_line("You have finished", MIDDLE, 424, centered(22, ink(0.75)));
    lettering_fit(title, (Area){40, 452, 720, 56}, centered(36, ink(1)));
    pages_keys(go_on, 548, ink(0.7));
}

void pages_foot(int index, bool has_map)
{
    const PuzzlePrelude *prelude = &puzzle_unit.game->prelude;
    double y = ScreenHeight - PAGES_FOOT_HEIGHT + 5;
    SetTextSize(KEY_SIZE);
    WriteAt(12, y + 3, ink(0.6), "Level ", level_number(index), " of ",
            puzzle_level_count(puzzle_unit.game));
    pages_keys((KeyHint[]){{"Z", prelude->noundo ? NULL : "undo"},
                           {"R", prelude->norestart ? NULL : "restart"},
                           {"Tab", "step"},
                           {"E", core_lesson()->has_tools ? "edit" : NULL},
                           {"M", has_map ? "map" : NULL},
                           {"Esc", "title"},
                           {0}},
               y, ink(0.6));
}

static void draw_card(Area area)
{
    DrawRectangle(area.x - 6, area.y - 6, area.width + 12, area.height + 12, ink(0));
    SetPenWidth(2);
    DrawRectangleOutline(area.x, area.y, area.width, area.height, ink(0.8));
}

void pages_remark(const char *text)
{
    DrawRectangle(0, 0, ScreenWidth, ScreenHeight, Fade(ink(0), 0.5));
    draw_card((Area){70, 180, 660, 220});
    lettering_fit(text, (Area){94, 192, 612, 166}, centered(28, ink(1)));
    pages_keys(go_on, 366, ink(0.7));
}

void pages_won(bool waits)
{
    draw_card((Area){MIDDLE - 130, 12, 260, waits ? 74 : 46});
    lettering_line("Level complete", MIDDLE, 22, centered(26, ink(1)));
    if (waits) pages_keys((KeyHint[]){{"Enter", "go on"}, {0}}, 55, ink(0.7));
}

void pages_endless(int line)
{
    char text[200];
    snprintf(text, sizeof text, "Line %d: " PUZZLE_ENDLESS, line);
    DrawRectangle(0, 0, ScreenWidth, 60, DarkRed);
    lettering_fit(text, (Area){20, 4, 760, 52}, centered(20, White));
}
