// check_console.h.

#include "tools/check/console.h"

#include "engine/api/core.h"
#include "engine/api/disk.h"
#include "platform/file.h"
#include "tools/check/trial.h"
#include "tools/explain/texts.h"
#include "tools/host/window.h"
#include "tools/run/dialogue.h"

#include <pulka/check_console.h>
#include <string.h>

enum { RUN_SECONDS = 10, SHOWN_LINES = 12, SHOWN_LETTERS = 100, MOST_LINES_TYPED = 100000 };

static struct {
    char **arguments;
    Dialogue *dialogue;
    GString *printed;
    GString *screen;   // with what was typed
    size_t reply;      // where that starts in `printed`
    GHashTable *files; // a GString for each path that was written
    int lines;
    bool has_window;
} talk;

static void free_string(void *string)
{
    g_string_free(string, true);
}

void check_console_stop(void)
{
    dialogue_stop(talk.dialogue);
    g_strfreev(talk.arguments);
    g_clear_pointer(&talk.printed, free_string);
    g_clear_pointer(&talk.screen, free_string);
    g_clear_pointer(&talk.files, g_hash_table_unref);
    memset(&talk, 0, sizeof talk);
}

void check_console_add_screen(GString *message)
{
    if (talk.screen == NULL || (talk.screen->len == 0 && Now() >= 0)) return;
    if (talk.arguments) {
        g_autofree char *arguments = g_strjoinv(" ", talk.arguments);
        g_string_append_printf(message, "\nThe arguments were: %s", arguments);
    }
    g_autofree char *valid = g_utf8_make_valid(talk.screen->str, (gssize)talk.screen->len);
    g_autoptr(GRegex) control =
        g_regex_new("\\e\\[[\\d;?]*[A-Za-z]|[\\x00-\\x08\\x0b-\\x1f]", 0, 0, NULL);
    g_autofree char *plain = g_regex_replace_literal(control, valid, -1, 0, "", 0, NULL);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(plain), "\n", 0);
    guint count = g_strv_length(lines), first = count - MIN(count, SHOWN_LINES);
    g_string_append(message, count == 0  ? "\nNothing was printed."
                             : first > 0 ? "\nThe last lines in the terminal were:"
                                         : "\nThe terminal showed:");
    for (guint i = first; i < count; i++) {
        g_autofree char *line = letters_part(lines[i], 0, SHOWN_LETTERS);
        g_string_append_printf(message, "\n      | %s", line);
    }
}

// ---- Talking ----

static void take_write(const FrameOutput *output, const FrameWrite *write)
{
    char *path = g_canonicalize_filename(frame_string(output, write->path), NULL);
    GString *file = write->kind == FRAME_ADD ? g_hash_table_lookup(talk.files, path) : NULL;
    if (file == NULL) {
        // What is added to was found on the disk.
        OsError ignored;
        g_autofree char *before =
            write->kind == FRAME_ADD ? os_read_file(path, DISK_MOST_BYTES, NULL, &ignored) : NULL;
        g_hash_table_insert(talk.files, g_strdup(path), file = g_string_new(before));
    }
    g_string_append_len(file, frame_string(output, write->data), write->size);
    if (write->kind == FRAME_REMOVE) g_hash_table_remove(talk.files, path);
    g_free(path);
}

static void start(void)
{
    const Program *program = trial_program();
    if (!program->plain)
        trial_stop_for(
            problem_at(program->source, 0, 0,
                       "this lesson asks for plain C: a program that has int main(void), "
                       "and does not include pulka.h."));
    dialogue_add_arguments(trial_start(), program,
                           talk.arguments ? (const char *const *)talk.arguments
                                          : (const char *[]){NULL});
    talk.dialogue = dialogue_start(program, trial_start(), RUN_SECONDS);
    talk.printed = g_string_new("");
    talk.screen = g_string_new("");
    talk.files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_string);
}

// Until it waits or ends.
static DialogueState run(void)
{
    if (talk.dialogue == NULL) start();
    for (FramePacket *packet; (packet = dialogue_listen(talk.dialogue, INFINITY)); g_free(packet)) {
        const FrameOutput *output = &packet->output;
        for (uint32_t i = 0; i < output->printed.count; i++) {
            char byte = output->printed.items[i] ? output->printed.items[i] : '?';
            g_string_append_c(talk.printed, byte);
            g_string_append_c(talk.screen, byte);
        }
        for (uint32_t i = 0; i < output->writes.count; i++)
            take_write(output, &output->writes.items[i]);
        if (frame_find_note(output, WINDOW_SHOWS)) trial_add_frame(g_steal_pointer(&packet));
    }
    Problem *problem = talk.dialogue->problem;
    if (problem && problem->printed) g_string_append(talk.screen, problem->printed);
    if (problem) trial_stop_for(problem);
    return talk.dialogue->state;
}

static void before_start(const char *procedure)
{
    if (talk.dialogue)
        trial_misuse("%s comes before the program starts, or after a Restart.", procedure);
}

void PulkaUseArguments(const String *arguments)
{
    before_start("UseArguments");
    g_strfreev(talk.arguments);
    talk.arguments = g_strdupv((char **)arguments);
}

void UseNoFile(String name)
{
    before_start("UseNoFile");
    frame_add_text(trial_start(), FRAME_ABSENT, name, "");
}

void UseLockedFile(String name)
{
    before_start("UseLockedFile");
    frame_add_text(trial_start(), FRAME_ABSENT, name, FRAME_LOCKED);
}

void PulkaTypeLine(const PulkaItem *items)
{
    char *line = trial_keep(g_strconcat(core_join(items), "\n", NULL));
    if (run() == DIALOGUE_ENDED)
        Fail("The program has ended, though it should read another line: \"", g_strchomp(line),
             "\".");
    if (++talk.lines > MOST_LINES_TYPED)
        trial_misuse("a run types at most %d lines.", MOST_LINES_TYPED);
    g_string_append(talk.screen, line);
    talk.reply = talk.printed->len;
    dialogue_type(talk.dialogue, line);
    run();
}

void UseOwnWindow(void)
{
    run();
    talk.has_window = true;
}

bool check_console_has_window(void)
{
    return talk.has_window;
}

void check_console_play(const FrameInput *inputs, size_t count)
{
    if (run() == DIALOGUE_ENDED) return;
    GString *lines = g_string_new("");
    for (const unsigned char *byte = (const unsigned char *)inputs; count > 0; count--) {
        for (size_t i = 0; i < sizeof *inputs; i++, byte++) {
            g_string_append_c(lines, "0123456789abcdef"[*byte >> 4]);
            g_string_append_c(lines, "0123456789abcdef"[*byte & 15]);
        }
        g_string_append_c(lines, '\n');
    }
    dialogue_type(talk.dialogue, trial_keep(g_string_free(lines, false)));
    run();
}

void EndInput(void)
{
    if (run() == DIALOGUE_ENDED) return;
    g_string_append(talk.screen, "(here the input ended)\n");
    talk.reply = talk.printed->len;
    dialogue_end_input(talk.dialogue);
    run();
}

String AllPrinted(void)
{
    run();
    return trial_keep(g_strdup(talk.printed->str));
}

String Reply(void)
{
    run();
    return trial_keep(g_strdup(talk.printed->str + talk.reply));
}

// ---- Its end ----

Boolean HasEnded(void)
{
    return run() == DIALOGUE_ENDED;
}

Integer ExitStatus(void)
{
    run();
    dialogue_refuse_input(talk.dialogue);
    run();
    return talk.dialogue->status;
}

void RequireEnd(Integer status)
{
    Require(ExitStatus() == status, "The program ends with the status ", ExitStatus(),
            ". It should end with ", status, ".");
}

void RequireNoLeaks(void)
{
    ExitStatus();
    if (talk.dialogue->leak) trial_fail_for(talk.dialogue->leak);
}

String WrittenFile(String name)
{
    run();
    g_autofree char *folder = g_canonicalize_filename(trial_program()->folders[0], NULL);
    g_autofree char *path = g_canonicalize_filename(name, folder);
    const GString *file = g_hash_table_lookup(talk.files, path);
    return file ? trial_keep(g_strdup(file->str)) : NULL;
}
