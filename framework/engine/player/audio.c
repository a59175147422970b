#include "engine/player/audio.h"

#include "engine/assets/sound.h"
#include "engine/player/speaker.h"

#include <AL/al.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PIECES = 16 };                        // in a second of music, and in its queue
enum { MUSIC = AUDIO_VOICES, SOURCE_COUNT }; // the music's source comes after the voices'

typedef struct {
    char *path; // NULL in a free place
    uint64_t stamp, used;
    size_t bytes;
    ALuint buffer; // 0 if the file could not be read
} Effect;

typedef struct {
    const Effect *effect;
    int32_t priority;
    uint64_t started;
} Voice;

struct PlayerAudio {
    enum { UNOPENED, NO_DEVICE, PLAYING, HUSHED } state;
    ALCcontext *callers_context;
    Speaker speaker;      // unused if the caller has given a context
    ALenum stereo_angles; // 0 if this OpenAL cannot turn a stereo sound
    ALuint sources[SOURCE_COUNT];
    Voice voices[AUDIO_VOICES];
    Effect effects[AUDIO_KEPT_EFFECTS];
    size_t bytes;
    uint64_t clock; // counts the effects asked for
    uint32_t tune;
    Sound music;
    float music_pitch;
    ALuint pieces[PIECES];
    unsigned next_piece;
};

static bool is_open(const PlayerAudio *audio)
{
    return audio->state == PLAYING || audio->state == HUSHED;
}

// ---- Sources and buffers ----

static ALint source_value(ALuint source, ALenum name)
{
    ALint value = 0;
    alGetSourcei(source, name, &value);
    return value;
}

static void empty_source(ALuint source)
{
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, 0);
}

// OpenAL has no pan. A mono sound is put on a half circle before the listener, and the sides of a
// stereo one are turned from their speakers, which stand 30 degrees to the left and right.
static void set_options(const PlayerAudio *audio, ALuint source, const FrameSound *sound)
{
    const float speaker = (float)M_PI / 6, pan = sound->pan;
    alSourcef(source, AL_GAIN, sound->volume);
    alSourcef(source, AL_PITCH, sound->pitch);
    const float up = sound->placed ? sound->place[1] : 0;
    const float depth = sqrtf(fmaxf(0, 1 - pan * pan - up * up));
    alSource3f(source, AL_POSITION, pan, up, sound->placed && sound->place[2] > 0 ? depth : -depth);
    const float anticlockwise[] = {speaker * fminf(1, 1 - 2 * pan),
                                   speaker * fmaxf(-1, -1 - 2 * pan)};
    if (audio->stereo_angles) alSourcefv(source, audio->stereo_angles, anticlockwise);
}

// Puts the next `count` samples in the buffer, or as many as there are, and gives how many bytes.
static size_t fill_buffer(ALuint buffer, Sound *sound, int count, bool looped)
{
    size_t sample_size = sizeof(int16_t) * (size_t)sound->channels;
    int16_t *samples = malloc(sample_size * (size_t)count);
    if (samples == NULL) return 0;
    int done = sound_read(sound, samples, count);
    for (int got = 1; looped && done < count && got > 0; done += got) {
        sound_rewind(sound);
        got = sound_read(sound, samples + (ptrdiff_t)done * sound->channels, count - done);
    }
    size_t bytes = sample_size * (size_t)done;
    alBufferData(buffer, sound->channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples,
                 (ALsizei)bytes, sound->rate);
    free(samples);
    return bytes;
}

// ---- Effects in memory ----

static void forget_effect(PlayerAudio *audio, Effect *effect)
{
    for (int i = 0; i < AUDIO_VOICES; i++) {
        if (audio->voices[i].effect != effect) continue;
        empty_source(audio->sources[i]);
        audio->voices[i].effect = NULL;
    }
    if (effect->buffer) alDeleteBuffers(1, &effect->buffer);
    audio->bytes -= effect->bytes;
    free(effect->path);
    *effect = (Effect){0};
}

// Gives a free place, with room for so many bytes.
static Effect *make_room(PlayerAudio *audio, size_t bytes)
{
    for (;;) {
        Effect *free_place = NULL, *stalest = NULL;
        for (Effect *each = audio->effects; each < audio->effects + AUDIO_KEPT_EFFECTS; each++) {
            if (each->path == NULL)
                free_place = each;
            else if (stalest == NULL || each->used < stalest->used)
                stalest = each;
        }
        if (stalest == NULL || (free_place && audio->bytes + bytes <= AUDIO_KEPT_BYTES))
            return free_place;
        forget_effect(audio, stalest);
    }
}

// A file that cannot be read is remembered too, so that it is tried and reported only once.
static bool find_effect(PlayerAudio *audio, const char *path, uint64_t stamp, Effect **found,
                        OsError *error)
{
    for (int i = 0; i < AUDIO_KEPT_EFFECTS; i++) {
        Effect *each = *found = &audio->effects[i];
        if (each->path && each->stamp == stamp && strcmp(each->path, path) == 0) return true;
    }
    Sound sound;
    bool opened = sound_open(path, &sound, error);
    int count = (int)fmin((double)sound.length, (double)sound.rate * SOUND_LONGEST_EFFECT);
    Effect *effect = *found = make_room(audio, sizeof(int16_t) * (size_t)(count * sound.channels));
    *effect = (Effect){.path = strdup(path), .stamp = stamp};
    if (!opened) return false;
    alGenBuffers(1, &effect->buffer);
    effect->bytes = fill_buffer(effect->buffer, &sound, count, false);
    audio->bytes += effect->bytes;
    sound_close(&sound);
    return true;
}

// ---- Voices ----

static bool outranks(const FrameSound *a, const FrameSound *b)
{
    return a->priority != b->priority ? a->priority > b->priority : a->volume > b->volume;
}

// Adds the sound to the few that the frame will start, if it deserves a place. Gives their number.
static int choose(FrameSound chosen[AUDIO_VOICES], int count, const FrameSound *sound)
{
    FrameSound *weakest = NULL, *weakest_copy = NULL;
    int copies = 0;
    for (FrameSound *each = chosen; each < chosen + count; each++) {
        if (weakest == NULL || !outranks(each, weakest)) weakest = each;
        if (each->file != sound->file) continue;
        if (each->pitch == sound->pitch && each->pan == sound->pan) {
            each->volume = fmaxf(each->volume, sound->volume);
            if (sound->priority > each->priority) each->priority = sound->priority;
            return count;
        }
        if (copies++ == 0 || outranks(weakest_copy, each)) weakest_copy = each;
    }
    FrameSound *rival = copies == AUDIO_COPIES  ? weakest_copy
                        : count == AUDIO_VOICES ? weakest
                                                : NULL;
    if (rival == NULL)
        chosen[count++] = *sound;
    else if (outranks(sound, rival))
        *rival = *sound;
    return count;
}

// What the copies of a file are multiplied by, to have the power of the loudest between them.
static float share_of_volume(const FrameSound *chosen, int count, uint32_t file)
{
    float loudest = 0, together = 0;
    for (int i = 0; i < count; i++) {
        if (chosen[i].file != file) continue;
        loudest = fmaxf(loudest, chosen[i].volume);
        together = hypotf(together, chosen[i].volume);
    }
    return loudest / together;
}

// Gives -1 if every voice is busy with something of higher priority.
static int find_voice(const PlayerAudio *audio, int32_t priority)
{
    int weakest = 0;
    for (int i = 0; i < AUDIO_VOICES; i++) {
        if (source_value(audio->sources[i], AL_SOURCE_STATE) != AL_PLAYING) return i;
        const Voice *a = &audio->voices[i], *b = &audio->voices[weakest];
        if (a->priority != b->priority ? a->priority < b->priority : a->started < b->started)
            weakest = i;
    }
    return audio->voices[weakest].priority <= priority ? weakest : -1;
}

static bool start_effect(PlayerAudio *audio, const FrameOutput *output, const FrameSound *sound,
                         OsError *error)
{
    int voice = find_voice(audio, sound->priority);
    if (voice < 0) return true;
    const FrameFile *file = &output->files.items[sound->file];
    Effect *effect;
    bool fine = find_effect(audio, frame_string(output, file->path), file->stamp, &effect, error);
    effect->used = ++audio->clock;
    if (effect->buffer == 0) return fine;

    ALuint source = audio->sources[voice];
    audio->voices[voice] = (Voice){effect, sound->priority, audio->clock};
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, (ALint)effect->buffer);
    set_options(audio, source, sound);
    alSourcePlay(source);
    return true;
}

// Brings a placed sound within reach, as loud as it was from where it stood. OpenAL would fade only
// a mono one, and too late for a near sound to win a voice from a far one.
static FrameSound brought_near(FrameSound sound)
{
    if (!sound.placed) return sound;
    float distance = fmaxf(1, hypotf(hypotf(sound.place[0], sound.place[1]), sound.place[2]));
    for (int i = 0; i < 3; i++) sound.place[i] /= distance;
    sound.volume /= distance;
    sound.pan = sound.place[0];
    return sound;
}

static bool play_effects(PlayerAudio *audio, const FrameOutput *output, OsError *error)
{
    FrameSound chosen[AUDIO_VOICES];
    int count = 0;
    for (uint32_t i = 0; i < output->sounds.count; i++) {
        FrameSound asked = brought_near(output->sounds.items[i]);
        if (asked.volume > 0) count = choose(chosen, count, &asked);
    }
    bool fine = true;
    for (int i = 0; i < count; i++) {
        FrameSound sound = chosen[i];
        sound.volume *= share_of_volume(chosen, count, sound.file);
        fine &= start_effect(audio, output, &sound, error);
    }
    return fine;
}

// ---- Music ----

static void stop_music(PlayerAudio *audio)
{
    if (is_open(audio)) empty_source(audio->sources[MUSIC]);
    sound_close(&audio->music);
    audio->tune = 0;
}

void audio_feed(PlayerAudio *audio)
{
    if (audio->state != PLAYING || audio->music.decoder == NULL) return;
    if (speaker_is_lost(&audio->speaker)) return; // it would use up the music at once
    ALuint source = audio->sources[MUSIC], played[PIECES];
    bool playing = source_value(source, AL_SOURCE_STATE) == AL_PLAYING;
    ALint done = source_value(source, AL_BUFFERS_PROCESSED);
    if (done > 0) alSourceUnqueueBuffers(source, done, played);

    int count = (int)ceilf((float)audio->music.rate * fmaxf(audio->music_pitch, 1) / PIECES);
    for (ALint queued = source_value(source, AL_BUFFERS_QUEUED); queued < PIECES; queued++) {
        ALuint piece = audio->pieces[audio->next_piece++ % PIECES];
        if (fill_buffer(piece, &audio->music, count, true) == 0) {
            sound_close(&audio->music);
            return;
        }
        alSourceQueueBuffers(source, 1, &piece);
    }
    if (!playing) alSourcePlay(source); // it is new, or it ran dry
}

static bool play_music(PlayerAudio *audio, const FrameOutput *output, OsError *error)
{
    bool is_new = output->tune != audio->tune;
    if (is_new) stop_music(audio);
    audio->tune = output->tune;
    if (output->tune == 0) return true;
    const char *path = frame_string(output, output->files.items[output->music.file].path);
    if (is_new && !sound_open(path, &audio->music, error)) return false;
    audio->music_pitch = output->music.pitch;
    set_options(audio, audio->sources[MUSIC], &output->music);
    audio_feed(audio);
    return true;
}

// ---- The device ----

static void move_in(PlayerAudio *audio, ALCcontext *context)
{
    audio->state = context ? PLAYING : NO_DEVICE;
    if (context == NULL) return;
    alcMakeContextCurrent(context);
    alGenSources(SOURCE_COUNT, audio->sources);
    alGenBuffers(PIECES, audio->pieces);
    if (alIsExtensionPresent("AL_EXT_STEREO_ANGLES"))
        audio->stereo_angles = alGetEnumValue("AL_STEREO_ANGLES");
}

// The music's file stays open at its place, to go on from there with the next device.
static void move_out(PlayerAudio *audio)
{
    for (int i = 0; i < AUDIO_KEPT_EFFECTS; i++) forget_effect(audio, &audio->effects[i]);
    empty_source(audio->sources[MUSIC]);
    alDeleteSources(SOURCE_COUNT, audio->sources);
    alDeleteBuffers(PIECES, audio->pieces);
    alcMakeContextCurrent(NULL);
    audio->state = NO_DEVICE;
}

PlayerAudio *audio_new(ALCcontext *context)
{
    PlayerAudio *audio = calloc(1, sizeof *audio);
    if (audio == NULL) abort();
    audio->callers_context = context;
    return audio;
}

void audio_free(PlayerAudio *audio)
{
    stop_music(audio);
    if (is_open(audio)) move_out(audio);
    speaker_close(&audio->speaker);
    free(audio);
}

bool audio_play(PlayerAudio *audio, const FrameOutput *output, OsError *error)
{
    bool wanted = output->sounds.count > 0 || output->tune != 0;
    if (audio->state == UNOPENED && wanted) {
        move_in(audio,
                audio->callers_context ? audio->callers_context : speaker_open(&audio->speaker));
        if (!is_open(audio))
            return os_fail(error, "No sound device was found, so the game runs without sound.");
    }
    if (is_open(audio) && speaker_is_lost(&audio->speaker)) move_out(audio);
    if (audio->state == NO_DEVICE) move_in(audio, speaker_search(&audio->speaker));
    if (!is_open(audio)) return true;
    for (int i = 0; audio->state == HUSHED && i < SOURCE_COUNT; i++)
        if (source_value(audio->sources[i], AL_SOURCE_STATE) == AL_PAUSED)
            alSourcePlay(audio->sources[i]);
    audio->state = PLAYING;
    bool music_is_fine = play_music(audio, output, error);
    return play_effects(audio, output, error) && music_is_fine;
}

void audio_hush(PlayerAudio *audio)
{
    if (audio->state != PLAYING) return;
    // One at a time, here and below: Emscripten's alSourcePausev and alSourceStopv throw.
    for (int i = 0; i < SOURCE_COUNT; i++) alSourcePause(audio->sources[i]);
    audio->state = HUSHED;
}

void audio_reset(PlayerAudio *audio)
{
    stop_music(audio);
    for (int i = 0; is_open(audio) && i < AUDIO_VOICES; i++) alSourceStop(audio->sources[i]);
}
