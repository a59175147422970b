#include "tools/run/recording.h"

#include "platform/file.h"

#include <errno.h>
#include <glib.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIGNATURE "pulka-recording"
enum { VERSION = 1 };

static const char *const stick_names[FRAME_STICKS] = {"stick", "rightstick"};

void recording_free(Recording *recording)
{
    free(recording->start.texts.items);
    free(recording->inputs.items);
    *recording = (Recording){0};
}

// ---- Writing ----

// Short if that reads back as the very same number, which it does for most.
static void write_dt(FILE *text, double dt)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.6g", dt);
    fprintf(text, "%.*g", strtod(digits, NULL) == dt ? 6 : 17, dt);
}

static bool mouse_moved(const FrameInput *before, const FrameInput *input)
{
    return input->mouse_x != before->mouse_x || input->mouse_y != before->mouse_y;
}

static bool repeats(const FrameInput *before, const FrameInput *input)
{
    return input->dt == before->dt &&
           !frame_any_key(frame_join_keys(input->pressed, input->released)) &&
           memcmp(input->sticks, before->sticks, sizeof input->sticks) == 0 && input->wheel == 0 &&
           input->look_x == 0 && input->look_y == 0 && input->captured == before->captured &&
           !mouse_moved(before, input) && !*input->typed;
}

// As one word, in which %XX stands for a blank, a control code or a %.
static void write_typed(FILE *text, const char *typed)
{
    if (*typed) fputs(" type ", text);
    for (; *typed; typed++)
        fprintf(text, (uint8_t)*typed <= ' ' || *typed == '%' ? "%%%02X" : "%c", (uint8_t)*typed);
}

static void write_sticks(FILE *text, const FrameInput *before, const FrameInput *input)
{
    for (int player = 0; player < FRAME_PLAYERS; player++) {
        for (int side = 0; side < FRAME_STICKS; side++) {
            FrameStick was = before->sticks[player][side], is = input->sticks[player][side];
            if (is.x != was.x || is.y != was.y)
                fprintf(text, " %s %d %g %g", stick_names[side], player,
                        (double)is.x / FRAME_FULL_TILT, (double)is.y / FRAME_FULL_TILT);
        }
    }
}

static void write_events(FILE *text, const FrameInput *before, const FrameInput *input)
{
    for (int key = 1; key < FRAME_KEY_COUNT; key++) {
        bool down = frame_has_key(before->held, key);
        int changes = frame_has_key(input->pressed, key) + frame_has_key(input->released, key);
        if (changes == 2 && down != frame_has_key(input->held, key)) changes = 3;
        for (; changes > 0; changes--, down = !down)
            fprintf(text, " %c%s", down ? '-' : '+', frame_key_name(key));
    }
    write_sticks(text, before, input);
    if (mouse_moved(before, input))
        fprintf(text, " mouse %.9g %.9g", input->mouse_x, input->mouse_y);
    if (input->captured != before->captured) fputs(input->captured ? " capture" : " release", text);
    if (input->look_x != 0 || input->look_y != 0)
        fprintf(text, " look %.9g %.9g", input->look_x, input->look_y);
    if (input->wheel != 0) fprintf(text, " wheel %.9g", input->wheel);
    write_typed(text, input->typed);
}

static void write_texts(FILE *file, const FrameStart *start)
{
    for (FrameText text = {0}; frame_next_text(start, &text);) {
        fprintf(file, "%s %s\n", text.kind, text.name);
        for (const char *line = text.text;; line++) {
            int length = (int)strcspn(line, "\n");
            fprintf(file, "|%.*s|\n", length, line);
            line += length;
            if (*line == '\0') break;
        }
    }
}

char *recording_format(const Recording *recording, uint32_t frames)
{
    char *result = NULL;
    size_t size;
    FILE *text = open_memstream(&result, &size);
    fprintf(text, SIGNATURE " %d\nseed %llu\n", VERSION, (unsigned long long)recording->start.seed);
    write_texts(text, &recording->start);
    FrameInput before = frame_first_input();
    for (uint32_t i = 0, same; i < frames; i += same) {
        const FrameInput *input = &recording->inputs.items[i];
        for (same = 1; i + same < frames && repeats(input, input + same);) same++;
        write_dt(text, input->dt);
        if (same > 1) fprintf(text, " x%u", same);
        write_events(text, &before, input);
        fputc('\n', text);
        before = *input;
    }
    fputs("end\n", text);
    fclose(text);
    return result;
}

// ---- Reading ----

typedef struct {
    char *rest;  // of the text, after this line
    char *words; // the rest of this line
    int line;
    RecordingError *error;
} Reader;

__attribute__((format(printf, 2, 3))) static bool refuse(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reader->error->cause, sizeof reader->error->cause, format, arguments);
    va_end(arguments);
    reader->error->line = reader->line;
    return false;
}

// "" at the end of the line.
static const char *next_word(Reader *reader)
{
    const char *word = strtok_r(reader->words, " \t", &reader->words);
    return word ? word : "";
}

// Goes to the next line that says something and gives its first word; "" at the end of the text.
static const char *next_line(Reader *reader)
{
    while (reader->rest && *reader->rest) {
        bool two_bytes = strncmp(reader->rest + strcspn(reader->rest, "\r\n"), "\r\n", 2) == 0;
        reader->words = strsep(&reader->rest, "\r\n");
        if (two_bytes) reader->rest++;
        reader->line++;
        const char *word = next_word(reader);
        if (*word && *word != '#') return word;
    }
    return "";
}

static bool read_whole(const char *word, unsigned long long *number)
{
    char *end;
    errno = 0;
    *number = strtoull(word, &end, 10);
    return *word >= '0' && *word <= '9' && !*end && !errno;
}

static bool read_float(Reader *reader, const char *what, float *number)
{
    const char *word = next_word(reader);
    char *end;
    *number = strtof(word, &end);
    if (*word && !*end && fabsf(*number) <= FRAME_FARTHEST) return true;
    return refuse(reader, "%s needs a number, such as 12.5, where it has \"%.40s\".", what, word);
}

// NULL if a % is not followed by a byte's two digits. A browser's GLib has nothing for addresses.
static char *unescaped(const char *word)
{
    g_autoptr(GString) text = g_string_new("");
    for (const char *c = word; *c; c += *c == '%' ? 3 : 1) {
        int byte = (unsigned char)*c;
        if (*c == '%') {
            if (!g_ascii_isxdigit(c[1]) || !g_ascii_isxdigit(c[2])) return NULL;
            byte = 16 * g_ascii_xdigit_value(c[1]) + g_ascii_xdigit_value(c[2]);
        }
        if (byte == 0) return NULL;
        g_string_append_c(text, (char)byte);
    }
    return g_string_free(g_steal_pointer(&text), false);
}

static bool read_typed(Reader *reader, FrameInput *input)
{
    const char *word = next_word(reader);
    g_autofree char *typed = unescaped(word);
    if (typed == NULL || *typed == '\0' || !g_utf8_validate(typed, -1, NULL))
        return refuse(reader, "type needs one word in UTF-8, with %%20 for a space, %%25 for %%, "
                              "%%08 for Backspace and %%0A for Enter.");
    return frame_type(input, typed) ||
           refuse(reader, "a frame holds at most %d bytes of typing. Spread this over several.",
                  FRAME_TYPED_ROOM - 1);
}

static bool read_stick(Reader *reader, int side, FrameInput *input)
{
    const char *name = stick_names[side];
    unsigned long long player;
    float x, y;
    if (!read_whole(next_word(reader), &player) || player >= FRAME_PLAYERS)
        return refuse(reader, "%s needs a player, 0 or 1, as in %s 0 0.5 -1.", name, name);
    if (!read_float(reader, name, &x) || !read_float(reader, name, &y)) return false;
    if (fabsf(x) > 1 || fabsf(y) > 1) return refuse(reader, "a stick goes from -1 to 1 each way.");
    input->sticks[player][side] = frame_stick(x, y);
    return true;
}

static bool read_event(Reader *reader, const char *word, FrameInput *input)
{
    for (int side = 0; side < FRAME_STICKS; side++)
        if (strcmp(word, stick_names[side]) == 0) return read_stick(reader, side, input);
    if (strcmp(word, "mouse") == 0)
        return read_float(reader, word, &input->mouse_x) &&
               read_float(reader, word, &input->mouse_y);
    if (strcmp(word, "look") == 0)
        return read_float(reader, word, &input->look_x) && read_float(reader, word, &input->look_y);
    if (strcmp(word, "capture") == 0 || strcmp(word, "release") == 0) {
        input->captured = *word == 'c';
        return true;
    }
    if (strcmp(word, "type") == 0) return read_typed(reader, input);
    if (strcmp(word, "wheel") == 0) return read_float(reader, word, &input->wheel);
    for (int key = 1; key < FRAME_KEY_COUNT && (*word == '+' || *word == '-'); key++) {
        if (strcmp(word + 1, frame_key_name(key)) == 0) {
            frame_set_key(input, key, *word == '+');
            return true;
        }
    }
    return refuse(reader, "\"%.40s\" is not an event such as +Left, -Space or mouse 10 20.", word);
}

static bool read_frames(Reader *reader, const char *word, FrameInput *input, Recording *recording)
{
    char *end;
    input->dt = strtod(word, &end);
    if (*end || !(input->dt > 0 && input->dt <= FRAME_LONGEST_DT))
        return refuse(reader, "a frame starts with its dt, above 0 and at most 0.1, not \"%.40s\".",
                      word);
    unsigned long long count = 1;
    word = next_word(reader);
    if (*word == 'x') {
        if (!read_whole(word + 1, &count) || count == 0)
            return refuse(reader, "\"%.40s\" is not a count of frames such as x60.", word);
        word = next_word(reader);
    }
    if (count > RECORDING_MOST_FRAMES - recording->inputs.count)
        return refuse(reader, "a recording holds at most %d frames.", RECORDING_MOST_FRAMES);
    for (; *word; word = next_word(reader))
        if (!read_event(reader, word, input)) return false;
    for (; count > 0; count--) {
        *FRAME_APPEND(recording->inputs, 1) = *input;
        frame_next_input(input);
    }
    return true;
}

// The name is the rest of this line, and the text is the lines between bars that follow.
static bool read_text(Reader *reader, const char *kind, FrameStart *start)
{
    char *name = reader->words + strspn(reader->words, " \t"), *end = strchr(name, '\0');
    while (end > name && strchr(" \t\r", end[-1])) *--end = '\0';
    frame_add_text(start, kind, name, "");
    for (int lines = 0; reader->rest && reader->rest[strspn(reader->rest, " \t")] == '|'; lines++) {
        const char *first = strchr(strsep(&reader->rest, "\n"), '|'), *last = strrchr(first, '|');
        reader->line++;
        if (last == first) return refuse(reader, "this line of text has no | at its end.");
        start->texts.count--;
        if (lines > 0) *FRAME_APPEND(start->texts, 1) = '\n';
        for (const char *c = first + 1; c < last; c++) *FRAME_APPEND(start->texts, 1) = *c;
        *FRAME_APPEND(start->texts, 1) = '\0';
    }
    return true;
}

static bool is_kind_of_text(const char *word)
{
    static const char *const kinds[] = {FRAME_SUPPLIED_FILE, FRAME_SAVED_VALUE, FRAME_BOOKMARK,
                                        FRAME_CODE_SUM,      FRAME_ASSET_SUM,   FRAME_DATA,
                                        FRAME_ABSENT,        FRAME_DATE,        FRAME_SAVED_TEXT};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strcmp(word, kinds[i]) == 0) return true;
    return false;
}

static bool read_all(Reader *reader, Recording *recording)
{
    unsigned long long number;
    if (strcmp(next_line(reader), SIGNATURE) != 0 || !read_whole(next_word(reader), &number))
        return refuse(reader, "this is not a Pulka recording, which is UTF-8 text that starts with "
                              "\"" SIGNATURE " 1\".");
    if (number != VERSION)
        return refuse(reader, "this recording has version %llu, and this Pulka reads version %d.",
                      number, VERSION);
    if (strcmp(next_line(reader), "seed") != 0 || !read_whole(next_word(reader), &number) ||
        *next_word(reader))
        return refuse(reader, "a line such as \"seed 1\" should come here.");
    recording->start.seed = number;

    FrameInput input = frame_first_input();
    for (const char *word = next_line(reader); strcmp(word, "end") != 0; word = next_line(reader)) {
        bool last = !reader->rest;
        if (!*word || last) return refuse(reader, "the recording is cut short: it has no \"end\".");
        bool read = is_kind_of_text(word) ? read_text(reader, word, &recording->start)
                                          : read_frames(reader, word, &input, recording);
        if (!read) return false;
    }
    if (!*next_word(reader) && !*next_line(reader)) return true;
    return refuse(reader, "the recording goes on after its \"end\".");
}

bool recording_parse(char *text, Recording *recording, RecordingError *error)
{
    text += os_mark_size(text);
    Reader reader = {.rest = text, .line = *text ? 0 : 1, .error = error};
    *recording = (Recording){0};
    if (read_all(&reader, recording)) return true;
    recording_free(recording);
    return false;
}
