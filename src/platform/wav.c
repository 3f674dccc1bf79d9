/* Reads WAV files, which SDL knows in all their kinds. */
#include <SDL.h>

#include "platform/platform.h"

enum { LONGEST = 30 /* seconds */ };

bool wav_read(Text bytes, Buffer *samples, Problems *problems) {
    SDL_AudioSpec kind;
    Uint8 *raw;
    Uint32 size;
    if (!bytes.length ||
        !SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.bytes, bytes.length), true, &kind, &raw, &size))
        return problems_error(problems, "bad-sound", WHOLE_FILE, "this is not a sound WAV file (%s)",
                              SDL_GetError());

    const uint64_t a_second =
        (uint64_t)SDL_AUDIO_BITSIZE(kind.format) / 8 * kind.channels * (uint64_t)kind.freq;
    const bool is_usual =
        kind.freq >= 4000 && kind.freq <= 192000 && kind.channels <= 2 && size <= LONGEST * a_second;
    SDL_AudioStream *stream =
        is_usual ? SDL_NewAudioStream(kind.format, kind.channels, kind.freq, AUDIO_S16SYS, 1, SAMPLE_RATE)
                 : nullptr;
    const bool is_read =
        stream && SDL_AudioStreamPut(stream, raw, (int)size) == 0 && SDL_AudioStreamFlush(stream) == 0;
    if (is_read) {
        const int length = SDL_AudioStreamAvailable(stream);
        SDL_AudioStreamGet(stream, buffer_extend(samples, length), length);
    }
    SDL_FreeAudioStream(stream);
    SDL_FreeWAV(raw);
    return is_read ||
           problems_error(problems, "bad-sound", WHOLE_FILE,
                          "a sound is mono or stereo, at 4 to 192 kHz, and at most %d seconds long", LONGEST);
}
