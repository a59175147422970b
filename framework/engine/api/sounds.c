// The sound of pulka.h.

#include "engine/api/state.h"
#include "engine/assets/sound.h"

static CoreFile *sound_file(const char *name)
{
    CoreFile *file = core_file(name);
    if (file->seconds > 0) return file;
    Sound sound;
    OsError error;
    if (!sound_open(file->path, &sound, &error)) core_fail("%s", error.text);
    file->seconds = (double)sound.length / sound.rate;
    sound_close(&sound);
    return file;
}

static FrameSound sound_from(const TSoundOptions *options, const char *procedure)
{
    return (FrameSound){
        .priority = options->priority,
        .volume = (float)Clamp(core_number(options->volume, procedure, "volume"), 0, 1),
        .pitch = (float)Clamp(core_number(options->pitch, procedure, "pitch"), 1 / 16.0, 16),
        .pan = (float)Clamp(core_number(options->pan, procedure, "pan"), -1, 1),
    };
}

void PulkaPlayEffect(const TSoundOptions *options)
{
    CoreFile *file = sound_file(options->file);
    if (file->seconds > SOUND_LONGEST_EFFECT)
        core_fail("\"%s\" lasts %.0f seconds, and an effect may last %d. Play it with PlayMusic.",
                  file->name, file->seconds, SOUND_LONGEST_EFFECT);
    if (core.output.sounds.count >= CORE_MOST_SOUNDS)
        core_fail("this frame has started over %d sounds. Does a loop here never end?",
                  CORE_MOST_SOUNDS);
    FrameSound sound = sound_from(options, "PlayEffect");
    sound.file = core_file_index(file);
    *FRAME_APPEND(core.output.sounds, 1) = sound;
}

void PulkaPlayMusic(const TSoundOptions *options)
{
    CoreFile *file = sound_file(options->file);
    core.tunes += file != core.music_file;
    core.music_file = file;
    core.music = sound_from(options, "PlayMusic");
}

void StopMusic(void)
{
    core.music_file = NULL;
}
