// pulka doctor: tries each thing that Pulka needs of the computer, and says how to mend it.

#include "engine/assets/letters.h"
#include "engine/player/window.h"
#include "platform/font.h"
#include "platform/process.h"
#include "platform/quiet.h"
#include "platform/toolkit.h"
#include "tools/capture/offscreen.h"
#include "tools/cli/cli.h"
#include "tools/run/build.h"
#include "tools/studio/terminal.h"

#include <AL/alc.h>
#include <string.h>

static bool try_own_files(OsError *error)
{
    g_autofree char *header = g_build_filename(toolkit()->root, "include", "pulka.h", NULL);
    g_autofree char *assets = g_build_filename(toolkit()->root, "assets", NULL);
    const char *parts[] = {toolkit()->host, toolkit()->sanitized_host, header, assets};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (!g_file_test(parts[i], G_FILE_TEST_EXISTS))
            return os_fail(error, "%s is missing.", parts[i]);
    return true;
}

static bool try_compiler(OsError *error)
{
    static const char code[] = "#include <pulka.h>\nvoid Draw(Real dt) { ClearScreen(Navy); }\n";
    OsScratch file;
    if (!os_scratch_open(&file, code, strlen(code), error)) return false;
    Lesson lesson = {.source = file.path, .folder = toolkit()->root};
    g_autoptr(Problem) problem = NULL;
    g_autoptr(Program) program = build_lesson(&lesson, &problem);
    os_scratch_close(&file);
    return program || os_fail(error, "A small game does not build: %s", problem->message);
}

static bool try_drawing(OsError *error)
{
    Offscreen *offscreen = offscreen_open(4, 3, error);
    if (offscreen == NULL) return false;
    FrameOutput frame = {.background = 0xFF0000, .width = FRAME_WIDTH, .height = FRAME_HEIGHT};
    const uint8_t *pixel = offscreen_draw(offscreen, &frame);
    bool red = pixel[0] == 255 && pixel[1] == 0 && pixel[2] == 0;
    offscreen_close(offscreen);
    return red || os_fail(error, "A red picture came out in another colour.");
}

static bool try_window(OsError *error)
{
    WindowFailure failure;
    PlayerWindow *window = window_open("Pulka", NULL, &failure, error);
    if (window == NULL) return false;
    window_close(window);
    return true;
}

static bool try_sound(OsError *error)
{
    int saved = os_quiet_begin();
    ALCdevice *device = alcOpenDevice(NULL);
    bool opened = device != NULL;
    if (opened) alcCloseDevice(device);
    os_quiet_end(saved);
    return opened || os_fail(error, "No sound device was found, so games are silent.");
}

static bool has_letters(const char *letters, OsError *error)
{
    for (const char *next = letters; *letters; letters = next)
        if (os_font_with((uint32_t)letter_next(&next), false).data == NULL)
            return os_fail(error, "No font has the letter %.*s.", (int)(next - letters), letters);
    return true;
}

static bool try_letters(OsError *error)
{
    return has_letters("AЖΩ", error);
}

static bool try_korean(OsError *error)
{
    return has_letters("한", error);
}

static const struct {
    const char *name;
    bool (*works)(OsError *error);
    bool needed; // or else lessons can be done without it
    const char *cure;
} trials[] = {
    {"Pulka's own files", try_own_files, true, "Install Pulka again; in a checkout, run make."},
    {"Compiler", try_compiler, true,
     "Install gcc 12 or later: sudo apt install gcc libc6-dev binutils"},
    {"OpenGL", try_drawing, true, "Install Mesa: sudo apt install libegl1 libgl1 libgl1-mesa-dri"},
    {"Window", try_window, false,
     "Use a terminal on a desktop, or ssh -X. On Windows, run wsl --update."},
    {"Sound", try_sound, false,
     "Plug in speakers and choose them in the system's sound settings. With no sound server: "
     "sudo apt install pipewire-audio"},
    {"Fonts: Latin, Cyrillic, Greek", try_letters, true, "sudo apt install fonts-dejavu-core"},
    {"Fonts: Korean", try_korean, false, "sudo apt install fonts-nanum"},
};

int cli_doctor(const Arguments *arguments)
{
    (void)arguments;
    terminal_print(stdout, TERMINAL_STRONG, "Pulka %s, in %s\n\n", PULKA_VERSION, toolkit()->root);
    bool broken = false, lacking = false;
    for (size_t i = 0; i < G_N_ELEMENTS(trials); i++) {
        OsError error;
        fflush(stdout); // a bad driver may end the program
        if (trials[i].works(&error)) {
            terminal_print(stdout, TERMINAL_GOOD, "  ✓ %s\n", trials[i].name);
            continue;
        }
        bool needed = trials[i].needed;
        terminal_print(stdout, needed ? TERMINAL_BAD : TERMINAL_TO_DO, "  %s %s\n",
                       needed ? "✗" : "○", trials[i].name);
        terminal_paragraph(stdout, 6, error.text);
        g_autofree char *cure = g_strconcat("To mend it: ", trials[i].cure, NULL);
        terminal_paragraph(stdout, 6, cure);
        broken |= needed;
        lacking = true;
    }
    printf("\n%s\n", broken    ? "Pulka needs what is marked ✗."
                     : lacking ? "Pulka works, without what is marked ○."
                               : "All is well.");
    return broken ? CLI_WRONG_USE : CLI_WELL;
}
