// A bookmark is a line with the level's index among the levels and messages, and then perhaps a
// board to stand in for it (units/puzzle/rules/board_text.h).
//
// The game's own bookmark has a checksum of the level's text after the index, and "steps" in that
// mode; then the board if it has been played on, and after an empty line the checkpoint if there is
// one.

#include "units/puzzle/screen/place.h"

#include "engine/api/core.h"
#include "units/puzzle/rules/board_text.h"
#include "units/puzzle/screen/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_BOOKMARK = 8 << 20, MOST_DIFFERENCES = 1600, DIFFERENCE_BITS = 26, NAME_SIZE = 40 };

uint32_t place_sum(uint32_t sum, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) sum = (sum ^ ((const uint8_t *)bytes)[i]) * 16777619u + 1;
    return sum;
}

// Of what is written, whatever the line endings and the blanks round it. 0 for a message.
static uint32_t level_sum(int index)
{
    const PuzzleLevel *level = &puzzle_unit.game->levels[index];
    if (level->message) return 0;
    uint32_t sum = place_sum(1, &level->width, sizeof level->width);
    for (size_t i = level->start; i < level->end; i++)
        if (!strchr(" \t\r\n", puzzle_unit.source[i]))
            sum = place_sum(sum, puzzle_unit.source + i, 1);
    return sum;
}

static size_t snapshot_bytes(void)
{
    return board_snapshot_words(&puzzle_unit.play.board) * sizeof(uint64_t);
}

// ---- The bookmark ----

// False unless the text is a board of the size that is in play.
static bool read_snapshot(const char *text, uint64_t *snapshot)
{
    PuzzleLevel level;
    if (!board_level_from_text(puzzle_unit.game, text, &level)) return false;
    Board board = {0};
    board_open(&board, puzzle_unit.game, &level);
    bool fits = board.width == puzzle_unit.play.board.width &&
                board.height == puzzle_unit.play.board.height;
    if (fits) memcpy(snapshot, board.planes, snapshot_bytes());
    board_close(&board);
    board_level_free(&level);
    return fits;
}

// What the level's opening turn did is over by then.
static void take_up(const uint64_t *snapshot)
{
    board_restore(&puzzle_unit.play.board, snapshot);
    puzzle_unit.play.outcome = (PuzzleOutcome){0};
}

static void restore_boards(Place *place, const char *text)
{
    const char *gap = strstr(text, "\n\n");
    size_t length = gap ? (size_t)(gap + 1 - text) : strlen(text);
    char *board = memcpy(puzzle_allocate(length + 1, 1), text, length);
    uint64_t *snapshot = puzzle_allocate(1, snapshot_bytes());
    place->moved = read_snapshot(board, snapshot);
    if (place->moved) take_up(snapshot);
    place->checkpoint = gap && read_snapshot(gap + 2, puzzle_unit.play.restart_point);
    free(snapshot);
    free(board);
}

// Levels may have been put in or taken out before it. -1 if it has been edited.
static int nearest_with_sum(int index, uint32_t sum)
{
    int best = -1;
    for (int i = 0; i < puzzle_unit.game->level_count; i++)
        if (level_sum(i) == sum && (best < 0 || abs(i - index) < abs(best - index))) best = i;
    return best;
}

bool place_open_bookmark(Place *place)
{
    const PuzzleGame *game = puzzle_unit.game;
    const char *bookmark = core_start_text(FRAME_BOOKMARK, FRAME_PLACE_NAME);
    if (bookmark == NULL || *bookmark == '\0') return false;
    char *rest;
    long index = strtol(bookmark, &rest, 10);
    *place = (Place){(int)Clamp((double)index, 0, game->level_count - 1), .watched = *rest != ' '};
    uint32_t sum = place->watched ? 0 : (uint32_t)strtoul(rest, &rest, 10);
    place->stepping = strncmp(rest, " steps", 6) == 0;
    int same = sum ? nearest_with_sum(place->index, sum) : -1;
    if (same >= 0) place->index = same;
    if (game->levels[place->index].message) return true;

    const char *boards = strchr(bookmark, '\n') ? strchr(bookmark, '\n') + 1 : "";
    PuzzleLevel given;
    bool stands_in = place->watched && board_level_from_text(game, boards, &given);
    play_start(&puzzle_unit.play, stands_in ? &given : &game->levels[place->index]);
    if (stands_in) board_level_free(&given);
    if (same >= 0) restore_boards(place, boards);
    return true;
}

static char *checkpoint_text(int index)
{
    Board board = {0};
    board_open(&board, puzzle_unit.game, &puzzle_unit.game->levels[index]);
    board_restore(&board, puzzle_unit.play.restart_point);
    char *text = puzzle_board_text(&board);
    board_close(&board);
    return text;
}

void place_leave_bookmark(const Place *place)
{
    if (place == NULL) {
        frame_add_note(core_output(), FRAME_PLACE_NAME, "");
        return;
    }
    bool played = place->moved && !place->watched;
    char *board = played ? puzzle_board_text(&puzzle_unit.play.board) : NULL;
    char *checkpoint = played && place->checkpoint ? checkpoint_text(place->index) : NULL;
    size_t size = NAME_SIZE + (board ? strlen(board) : 0) + (checkpoint ? strlen(checkpoint) : 0);
    char *bookmark = puzzle_allocate(size, 1);
    int used = snprintf(bookmark, size, "%d %u%s\n", place->index, level_sum(place->index),
                        place->stepping ? " steps" : "");
    if (board && size <= LONGEST_BOOKMARK)
        snprintf(bookmark + used, size - (size_t)used, "%s%s%s", board, checkpoint ? "\n" : "",
                 checkpoint ? checkpoint : "");
    frame_add_note(core_output(), FRAME_PLACE_NAME, bookmark);
    free(bookmark);
    free(checkpoint);
    free(board);
}

// ---- Saved progress ----

static const char *level_name(const char *file, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "level of %08x", place_sum(1, file, strlen(file)));
    return name;
}

int place_saved_index(const char *file)
{
    char name[NAME_SIZE];
    return (int)Clamp(LoadValue(level_name(file, name), 0), 0, puzzle_unit.game->level_count - 1);
}

// A checkpoint goes with its level: where another window has got further, neither is stored.
static void save_with_level(const char *file, const char *name, double value)
{
    char leader[NAME_SIZE];
    core_save_with(name, value, level_name(file, leader));
}

void place_save_index(const char *file, int index)
{
    char name[NAME_SIZE];
    LoadValue(level_name(file, name), 0); // so that the record tells a step on from a step back
    core_save_with(name, index, NULL);
    save_with_level(file, "checkpoint of", 0);
}

// A checkpoint is kept as the bits in which it differs from its level, two to a value. So it holds
// only while the level and the order of the objects stay as they are.
static uint32_t checkpoint_owner(const char *file, int index, const Board *level)
{
    uint32_t sum = place_sum(level_sum(index), file, strlen(file));
    for (int i = 0; i < level->game->object_count; i++)
        sum = place_sum(sum, level->game->objects[i].name, strlen(level->game->objects[i].name));
    return place_sum(sum, level->planes, snapshot_bytes()) | 1;
}

static const char *pair_name(int pair, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "checkpoint %d", pair);
    return name;
}

void place_save_checkpoint(const char *file, int index)
{
    uint64_t pairs[MOST_DIFFERENCES / 2 + 1] = {0};
    int count = 0;
    Board level = {0};
    board_open(&level, puzzle_unit.game, &puzzle_unit.game->levels[index]);
    for (size_t word = 0; word < board_snapshot_words(&level); word++) {
        EACH_BIT (bit, level.planes[word] ^ puzzle_unit.play.restart_point[word]) {
            if (count > MOST_DIFFERENCES) break;
            pairs[count / 2] |= (word * 64 + bit) << (count % 2 * DIFFERENCE_BITS);
            count++;
        }
    }
    if (count <= MOST_DIFFERENCES) {
        char name[NAME_SIZE];
        place_save_index(file, index);
        save_with_level(file, "checkpoint of", checkpoint_owner(file, index, &level));
        save_with_level(file, "checkpoint size", count);
        for (int i = 0; 2 * i < count; i++)
            save_with_level(file, pair_name(i, name), (double)pairs[i]);
    }
    board_close(&level);
}

bool place_load_checkpoint(const char *file, int index)
{
    Board level = {0};
    board_open(&level, puzzle_unit.game, &puzzle_unit.game->levels[index]);
    bool found = LoadValue("checkpoint of", 0) == checkpoint_owner(file, index, &level);
    int count = found ? (int)Clamp(LoadValue("checkpoint size", 0), 0, MOST_DIFFERENCES) : 0;
    for (int i = 0; i < count; i++) {
        char name[NAME_SIZE];
        uint64_t pair = (uint64_t)Clamp(LoadValue(pair_name(i / 2, name), 0), 0, 0x1p52);
        int bit = (int)(pair >> (i % 2 * DIFFERENCE_BITS) & ((1 << DIFFERENCE_BITS) - 1));
        int plane = 64 * level.plane_words;
        if (bit / plane < level.game->object_count && bit % plane < level.cell_count)
            level.planes[bit / 64] ^= UINT64_C(1) << (bit % 64);
    }
    if (found) take_up(memcpy(puzzle_unit.play.restart_point, level.planes, snapshot_bytes()));
    board_close(&level);
    return found;
}
