#include "tools/studio/text_screen.h"

#include "engine/assets/letters.h"
#include "tools/studio/text_look.h"

#include <string.h>

enum { ESCAPE = 27, DELETE = 127, TAB_WIDTH = 8, MOST_CODES = 16, LARGEST_CODE = 9999 };
enum { UNCHANGED = G_MAXINT };

typedef struct {
    int32_t letter;
    TextLook look;
} Cell;

// Where in a code the bytes are: after ESC, after ESC [, or in a title after ESC ].
typedef enum { IN_TEXT, IN_ESCAPE, IN_CODES, IN_TITLE } Reading;

struct TextScreen {
    GPtrArray *lines; // a GArray of cells for each; there is always the cursor's
    int row, column;
    int saved_row, saved_column; // from the top
    TextLook look;

    Reading reading;
    int codes[MOST_CODES], last_code;
    bool is_private; // as in ESC [ ? 25 l
    char letter[LETTER_MOST_BYTES + 1];
    int letter_bytes;

    int changed, dropped; // the first line that has changed, and how many have left the top
    bool is_cut;
};

static void free_line(void *line)
{
    g_array_unref(line);
}

static int line_count(const TextScreen *screen)
{
    return (int)screen->lines->len;
}

static int top_row(const TextScreen *screen)
{
    return MAX(line_count(screen) - TEXT_SCREEN_ROWS, 0);
}

static GArray *line_to_change(TextScreen *screen, int row)
{
    screen->changed = MIN(screen->changed, row);
    return screen->lines->pdata[row];
}

static bool ends_span(const GArray *line, guint column)
{
    const Cell *cell = &g_array_index(line, Cell, column);
    return column + 1 == line->len || memcmp(&cell->look, &cell[1].look, sizeof cell->look) != 0;
}

static void drop_old_lines(TextScreen *screen)
{
    int first = line_count(screen), oldest = MAX(first - TEXT_SCREEN_MOST_LINES, 0);
    guint letters = 0, spans = 0;
    while (first > oldest && letters <= TEXT_SCREEN_MOST_LETTERS &&
           spans <= TEXT_SCREEN_MOST_SPANS) {
        const GArray *line = screen->lines->pdata[--first];
        letters += line->len;
        for (guint i = 0; i < line->len; i++) spans += ends_span(line, i);
    }
    if (first == 0) return;
    g_ptr_array_remove_range(screen->lines, 0, (guint)first);
    screen->row = MAX(screen->row - first, 0);
    screen->dropped += first;
    screen->changed = MAX(screen->changed - first, 0);
    screen->is_cut = true;
}

static void move_to(TextScreen *screen, int row, int column)
{
    screen->row = MAX(row, top_row(screen));
    screen->column = CLAMP(column, 0, TEXT_SCREEN_COLUMNS - 1);
    while (line_count(screen) <= screen->row) {
        screen->changed = MIN(screen->changed, line_count(screen));
        g_ptr_array_add(screen->lines, g_array_new(false, true, sizeof(Cell)));
    }
    if (line_count(screen) > 2 * TEXT_SCREEN_MOST_LINES) drop_old_lines(screen);
}

// Unlike a new line, a code never scrolls.
static void jump_to(TextScreen *screen, int row, int column)
{
    move_to(screen, MIN(row, top_row(screen) + TEXT_SCREEN_ROWS - 1), column);
}

static void clear(TextScreen *screen)
{
    g_ptr_array_set_size(screen->lines, 0);
    screen->is_cut = false;
    move_to(screen, 0, 0);
}

TextScreen *text_screen_new(void)
{
    TextScreen *screen = g_new0(TextScreen, 1);
    screen->lines = g_ptr_array_new_with_free_func(free_line);
    clear(screen);
    return screen;
}

void text_screen_free(TextScreen *screen)
{
    g_ptr_array_unref(screen->lines);
    g_free(screen);
}

// ---- Codes ----

// 0 erases from the cursor on, 1 up to the cursor, and 2 all of the line.
static void erase_in_line(TextScreen *screen, int part)
{
    GArray *line = line_to_change(screen, screen->row);
    guint column = (guint)screen->column;
    if (part != 1) g_array_set_size(line, part == 0 ? MIN(column, line->len) : 0);
    for (guint i = 0; part == 1 && i <= column && i < line->len; i++)
        g_array_index(line, Cell, i) = (Cell){0};
}

// 3 is for what has scrolled away, and comes with a 2.
static void erase_in_screen(TextScreen *screen, int part)
{
    if (part == 2) clear(screen);
    if (part >= 2) return;
    erase_in_line(screen, part);
    if (part == 0) g_ptr_array_set_size(screen->lines, screen->row + 1);
    for (int row = top_row(screen); part == 1 && row < screen->row; row++)
        g_array_set_size(line_to_change(screen, row), 0);
}

static void follow_code(TextScreen *screen, char command)
{
    int row = screen->row, column = screen->column, top = top_row(screen);
    int first = screen->codes[0], steps = MAX(first, 1);
    switch (command) {
    case 'A': jump_to(screen, row - steps, column); break;
    case 'B': jump_to(screen, row + steps, column); break;
    case 'C': jump_to(screen, row, column + steps); break;
    case 'D': jump_to(screen, row, column - steps); break;
    case 'E': jump_to(screen, row + steps, 0); break;
    case 'F': jump_to(screen, row - steps, 0); break;
    case 'G': jump_to(screen, row, steps - 1); break;
    case 'H':
    case 'f': jump_to(screen, top + steps - 1, screen->codes[1] - 1); break;
    case 'J': erase_in_screen(screen, first); break;
    case 'K': erase_in_line(screen, first); break;
    case 'm': text_look_change(&screen->look, screen->codes, screen->last_code + 1); break;
    case 's': screen->saved_row = row - top, screen->saved_column = column; break;
    case 'u': jump_to(screen, top + screen->saved_row, screen->saved_column); break;
    default: break;
    }
}

static void read_codes(TextScreen *screen, char byte)
{
    int *code = &screen->codes[screen->last_code];
    if (g_ascii_isdigit(byte)) {
        *code = MIN(*code * 10 + byte - '0', LARGEST_CODE);
    } else if (byte == ';') {
        screen->last_code = MIN(screen->last_code + 1, MOST_CODES - 1);
    } else if (byte < '@') {
        screen->is_private = true;
    } else {
        screen->reading = IN_TEXT;
        if (!screen->is_private) follow_code(screen, byte);
    }
}

static void read_escape(TextScreen *screen, char byte)
{
    if (byte < '0') return; // one more byte follows, as in ESC ( B
    screen->reading = byte == '[' ? IN_CODES : byte == ']' ? IN_TITLE : IN_TEXT;
    memset(screen->codes, 0, sizeof screen->codes);
    screen->last_code = 0;
    screen->is_private = false;
    if (byte == '7' || byte == '8') follow_code(screen, byte == '7' ? 's' : 'u');
    if (byte != 'c') return;
    screen->look = (TextLook){0};
    clear(screen);
}

// ---- Letters ----

static void put(TextScreen *screen, int32_t letter, TextLook look)
{
    int row = screen->row, column = screen->column;
    if (letter == '\n') move_to(screen, row + 1, 0);
    if (letter == '\r') move_to(screen, row, 0);
    if (letter == '\b') move_to(screen, row, column - 1);
    if (letter == '\t' && column < TEXT_SCREEN_COLUMNS)
        screen->column += TAB_WIDTH - column % TAB_WIDTH;
    if (letter < ' ' || letter == DELETE) return;
    if (column >= TEXT_SCREEN_COLUMNS) move_to(screen, row + 1, 0);
    GArray *line = line_to_change(screen, screen->row);
    if (line->len <= (guint)screen->column) g_array_set_size(line, (guint)screen->column + 1);
    g_array_index(line, Cell, screen->column++) = (Cell){letter, look};
}

static void put_text(TextScreen *screen, const char *text, TextLook look)
{
    for (int32_t letter; (letter = letter_next(&text));)
        put(screen, letter == LETTER_BROKEN ? LETTER_UNKNOWN : letter, look);
}

static void finish_letter(TextScreen *screen)
{
    screen->letter[screen->letter_bytes] = '\0';
    screen->letter_bytes = 0;
    put_text(screen, screen->letter, screen->look);
}

static void read_text(TextScreen *screen, char byte)
{
    screen->letter[screen->letter_bytes++] = byte;
    uint8_t first = (uint8_t)screen->letter[0];
    if (screen->letter_bytes == 1 + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0))
        finish_letter(screen);
}

void text_screen_print(TextScreen *screen, const char *bytes, size_t size)
{
    for (const char *byte = bytes; byte < bytes + size; byte++) {
        if (letter_starts_at(byte)) finish_letter(screen);
        // A code that has been left unfinished does not swallow the lines after it.
        bool breaks_in =
            screen->reading == IN_TITLE ? *byte == '\a' || *byte == '\n' : !g_ascii_isprint(*byte);
        if (breaks_in) screen->reading = IN_TEXT;
        if (*byte == ESCAPE)
            screen->reading = IN_ESCAPE;
        else if (screen->reading == IN_TEXT)
            read_text(screen, *byte);
        else if (screen->reading == IN_ESCAPE)
            read_escape(screen, *byte);
        else if (screen->reading == IN_CODES)
            read_codes(screen, *byte);
    }
}

void text_screen_echo(TextScreen *screen, const char *text)
{
    put_text(screen, text, (TextLook){.flags = TEXT_LOOK_TYPED});
}

// ---- Showing ----

static cJSON *spans_of(const GArray *line)
{
    cJSON *spans = cJSON_CreateArray();
    char text[TEXT_SCREEN_COLUMNS * LETTER_MOST_BYTES + 1], *end = text;
    for (guint i = 0; i < line->len; i++) {
        const Cell *cell = &g_array_index(line, Cell, i);
        end += letter_encode(cell->letter ? cell->letter : ' ', end);
        if (!ends_span(line, i)) continue;
        *end = '\0';
        cJSON_AddItemToArray(spans, text_look_span(cell->look, end = text));
    }
    return spans;
}

cJSON *text_screen_change(TextScreen *screen)
{
    if (screen->changed == UNCHANGED) return NULL;
    drop_old_lines(screen);
    cJSON *change = cJSON_CreateObject(), *lines = cJSON_AddArrayToObject(change, "lines");
    cJSON_AddNumberToObject(change, "dropped", screen->dropped);
    cJSON_AddNumberToObject(change, "kept", screen->changed);
    cJSON_AddBoolToObject(change, "isCut", screen->is_cut);
    for (int row = screen->changed; row < line_count(screen); row++)
        cJSON_AddItemToArray(lines, spans_of(screen->lines->pdata[row]));
    screen->changed = UNCHANGED;
    screen->dropped = 0;
    return change;
}
