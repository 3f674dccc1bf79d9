/* Queues sound. The card is opened on first use, since the editor needs none. */
#include "platform/window.h"

int window_sound_wanted(Window *window) {
    enum { AHEAD = SAMPLE_RATE / 14 };
    if (!window->tried_speaker && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        window->speaker = SDL_OpenAudioDevice(
            NULL, 0,
            &(SDL_AudioSpec){.freq = SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = 2, .samples = 512},
            NULL, 0);
        if (window->speaker)
            SDL_PauseAudioDevice(window->speaker, 0);
    }
    window->tried_speaker = true;
    return window->speaker
               ? int_max(0, AHEAD - (int)(SDL_GetQueuedAudioSize(window->speaker) / (2 * sizeof(int16_t))))
               : 0;
}

void window_play_sound(Window *window, const int16_t *samples, int count) {
    if (count)
        SDL_QueueAudio(window->speaker, samples, (Uint32)(2 * sizeof(int16_t) * count));
}
