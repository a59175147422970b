// The commands that play a lesson: run, shot and trace.

#include "platform/toolkit.h"
#include "tools/capture/capture.h"
#include "tools/capture/offscreen.h"
#include "tools/cli/cli.h"
#include "tools/cli/trace.h"
#include "tools/run/replay.h"
#include "tools/studio/studio.h"
#include "tools/studio/terminal.h"
#include "units/paint/kept.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PICTURE_FRAMES = 60, ANIMATION_FRAMES = 240 };

// A run with no player: all its input is known beforehand.
typedef struct {
    Recording recording;
    uint32_t from; // the first frame of interest
} Script;

static double dt_option(const char *text)
{
    if (text == NULL) return FRAME_USUAL_DT;
    char *end;
    double dt = strtod(text, &end);
    if (*end || !(dt > 0 && dt <= FRAME_LONGEST_DT))
        cli_refuse("--dt is a number of seconds above 0 and at most 0.1, such as 0.02, not \"%s\".",
                   text);
    return dt;
}

// Past the end of a recording, the keys stay as they were.
static Script script_from(const Arguments *arguments, int usual_frames)
{
    Recording recording = cli_recording(arguments, 1);
    uint32_t recorded = recording.inputs.count;
    int frames = cli_number(arguments->options[OPTION_FRAMES], "--frames",
                            recorded ? (int)recorded : usual_frames, 1, RECORDING_MOST_FRAMES);
    FrameInput input = recorded ? recording.inputs.items[recorded - 1] : frame_first_input();
    frame_next_input(&input);
    input.dt = dt_option(arguments->options[OPTION_DT]);
    while (recording.inputs.count < (uint32_t)frames) *FRAME_APPEND(recording.inputs, 1) = input;
    recording.inputs.count = (uint32_t)frames;
    int from = cli_number(arguments->options[OPTION_FROM], "--from", 0, 0, frames - 1);
    return (Script){recording, (uint32_t)from};
}

// Gives the exit status.
static int play(const Lesson *lesson, Script *script, ReplayViewer *view, void *data)
{
    g_autofree char *changes = replay_changes(lesson, &script->recording);
    if (changes) terminal_print(stderr, TERMINAL_TO_DO, "%s\n", changes);
    g_autoptr(Problem) slip = NULL;
    g_autoptr(Problem) problem = replay_play(lesson, &script->recording, view, data, &slip);
    if (slip) terminal_slip(slip);
    return problem ? cli_problem(problem) : CLI_WELL;
}

static void print_frame(uint32_t frame, const FrameOutput *output, void *data)
{
    const Script *script = data;
    if (frame < script->from) return;
    g_autofree char *line = trace_line(frame, &script->recording.inputs.items[frame], output);
    puts(line);
}

int cli_trace(const Arguments *arguments)
{
    Script script = script_from(arguments, PICTURE_FRAMES);
    g_autoptr(Lesson) lesson = cli_lesson(arguments);
    int status = play(lesson, &script, print_frame, &script);
    recording_free(&script.recording);
    return status;
}

typedef struct {
    const Script *script;
    Offscreen *screen;
    CaptureGif *gif; // NULL for a PNG
    int width, height;
    OsError *said; // why there is no screen
    Kept kept;
    const uint8_t *pixels;
    double unshown; // hundredths of a second
} Camera;

// It opens at the usual size before the game runs, so that a lack of OpenGL is told at once.
static void open_camera(Camera *camera, int width, int height, bool films)
{
    offscreen_close(camera->screen);
    if (camera->gif) capture_gif_finish(camera->gif, NULL, camera->said);
    camera->width = width, camera->height = height;
    camera->screen = offscreen_open(width, height, camera->said);
    camera->gif = films && camera->screen ? capture_gif_start(width, height) : NULL;
}

static void film_frame(uint32_t frame, const FrameOutput *output, void *data)
{
    Camera *camera = data;
    const Script *script = camera->script;
    int width = (int)output->width, height = (int)output->height;
    if (frame == 0 && (width != camera->width || height != camera->height))
        open_camera(camera, width, height, camera->gif != NULL);
    kept_add(&camera->kept, output);
    if (camera->screen == NULL || (frame < script->from && !output->ended)) return;
    terminal_printed(output);
    camera->unshown += script->recording.inputs.items[frame].dt * 100;
    bool last = output->ended || frame + 1 == script->recording.inputs.count;
    if (!last && (camera->gif == NULL || camera->unshown < 3)) return; // about 30 pictures a second

    FrameOutput shown = *output;
    shown.picture = camera->kept.picture;
    camera->pixels = offscreen_draw(camera->screen, &shown);
    terminal_font_trouble();
    int hundredths = MAX((int)lround(camera->unshown), 2);
    camera->unshown -= hundredths;
    if (camera->gif) capture_gif_add(camera->gif, camera->pixels, hundredths);
}

static bool has_ending(const char *path, const char *ending)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ending);
}

// Gives the exit status, and a sentence unless the lesson has failed.
static int save_picture(const Lesson *lesson, Script *script, const char *path, OsError *said)
{
    Camera camera = {.script = script, .said = said};
    open_camera(&camera, FRAME_WIDTH, FRAME_HEIGHT, has_ending(path, ".gif"));
    if (camera.screen == NULL) return CLI_WRONG_USE;
    int status = play(lesson, script, film_frame, &camera);
    kept_free(&camera.kept);
    if (camera.screen == NULL) return CLI_WRONG_USE;
    bool well = status == CLI_WELL;
    bool written =
        camera.gif ? capture_gif_finish(camera.gif, well ? path : NULL, said)
                   : well && capture_png(path, camera.pixels, camera.width, camera.height, said);
    offscreen_close(camera.screen);
    g_autofree char *short_path = toolkit_short_path(path);
    if (written && well) snprintf(said->text, sizeof said->text, "Saved %s", short_path);
    if (!well) *said->text = '\0';
    return well && !written ? CLI_WRONG_USE : status;
}

static GVariant *run_picture(GVariant *arguments)
{
    char *input, *path;
    Script script;
    OsError said;
    g_variant_get(arguments, STUDIO_PICTURE_ARGUMENTS, NULL, &input, &script.from, &path);
    if (replay_load(input, &script.recording, &said))
        save_picture(lesson_unpack(arguments, 0), &script, path, &said);
    return g_variant_new_bytestring(*said.text ? said.text
                                               : "No picture was saved: the game has an error.");
}

const OsJob cli_picture_job = {STUDIO_PICTURE_JOB, run_picture};

static int shoot(const Lesson *lesson, const Arguments *arguments, const char *path)
{
    bool animated = has_ending(path, ".gif");
    if (!animated && !has_ending(path, ".png"))
        cli_refuse("--out is a file whose name ends in .png or .gif, not \"%s\".", path);
    Script script = script_from(arguments, animated ? ANIMATION_FRAMES : PICTURE_FRAMES);
    OsError said;
    int status = save_picture(lesson, &script, path, &said);
    recording_free(&script.recording);
    if (status != CLI_WELL && *said.text) cli_refuse("%s", said.text);
    if (status == CLI_WELL) terminal_print(stdout, TERMINAL_PLAIN, "%s\n", said.text);
    return status;
}

int cli_shot(const Arguments *arguments)
{
    g_autoptr(Lesson) lesson = cli_lesson(arguments);
    const char *out = arguments->options[OPTION_OUT];
    g_autofree char *path = out ? g_strdup(out) : lesson_work_file(lesson, "picture.png");
    return shoot(lesson, arguments, path);
}

int cli_run(const Arguments *arguments)
{
    Recording recording = cli_recording(arguments, g_random_int());
    if (!arguments->options[OPTION_SEED] && !arguments->options[OPTION_INPUT])
        frame_add_date(&recording.start);
    g_autoptr(Lesson) lesson = cli_lesson(arguments);
    if (!g_file_test(lesson->source, G_FILE_TEST_IS_REGULAR))
        cli_refuse("There is no file %s.", lesson->source);
    if (lesson_is_plain(lesson)) return cli_run_in_terminal(lesson, arguments->rest);
    if (*arguments->rest)
        cli_refuse("pulka run %s \"%s\". See: %s run --help",
                   **arguments->rest == '-' ? "has no option" : "has no use for", *arguments->rest,
                   toolkit_command());
    OsError error;
    StudioEnd end = studio_run(lesson, &recording, &error);
    recording_free(&recording);
    if (end == STUDIO_NO_WINDOW) cli_refuse("%s", error.text);
    if (end != STUDIO_NO_DISPLAY) return end == STUDIO_CLOSED ? CLI_WELL : CLI_LESSON_FAILED;

    printf("There is no display to open a window on, so the lesson is saved as an animation.\n");
    g_autofree char *path = lesson_work_file(lesson, "picture.gif");
    return shoot(lesson, arguments, path);
}
