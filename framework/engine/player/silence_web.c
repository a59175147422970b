// The linker puts this around audio_play. Effects that were started while the browser kept the page
// silent would all be heard at the first click.

#include "engine/player/audio.h"
#include "platform/web/page.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
bool __real_audio_play(PlayerAudio *audio, const FrameOutput *output, OsError *error);

bool __wrap_audio_play(PlayerAudio *audio, const FrameOutput *output, OsError *error)
{
    return !page_may_sound(output->sounds.count > 0 || output->tune != 0) ||
           __real_audio_play(audio, output, error);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
