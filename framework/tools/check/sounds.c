// The sounds of check.h.

#include "tools/check/trial.h"

#include <string.h>

static TSound sound_of(const FrameOutput *output, const FrameSound *sound)
{
    return (TSound){frame_string(output, output->files.items[sound->file].name),
                    sound->volume,
                    sound->pitch,
                    sound->pan,
                    sound->priority,
                    sound->place[0],
                    -sound->place[2]};
}

Integer SoundCount(Integer frame)
{
    return (Integer)trial_frame(frame)->sounds.count;
}

TSound SoundAt(Integer frame, Integer index)
{
    if (index < 0 || index >= SoundCount(frame))
        trial_misuse("frame %d has no sound %d: it has %d.", frame, index, SoundCount(frame));
    return sound_of(trial_frame(frame), &trial_frame(frame)->sounds.items[index]);
}

Integer CountSounds(String file, Integer firstFrame, Integer lastFrame)
{
    Integer count = 0;
    for (Integer frame = firstFrame; frame <= lastFrame; frame++) {
        for (Integer i = 0; i < SoundCount(frame); i++) {
            TSound sound = SoundAt(frame, i);
            count += sound.volume > 0 && (*file == '\0' || strcmp(sound.file, file) == 0);
        }
    }
    return count;
}

TSound MusicOf(Integer frame)
{
    const FrameOutput *output = trial_frame(frame);
    return output->tune ? sound_of(output, &output->music) : (TSound){.file = ""};
}
