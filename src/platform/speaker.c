/* Queues sound. The card is opened on first use, since the editor needs none. */
#include <math.h>

#include "platform/window.h"

enum { AHEAD = SAMPLE_RATE / 14, RETRY_SECONDS = 2 };

static void open_speaker(Window *window) {
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = 2, .samples = 512};
    window->next_speaker_try = platform_now() + RETRY_SECONDS;
    if (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        window->speaker = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (window->speaker)
        SDL_PauseAudioDevice(window->speaker, 0);
    window->had_speaker |= window->speaker != 0;
    /* Where there never was a card, each try would print the sound library's complaints. So wait for one. */
    if (!window->had_speaker)
        window->next_speaker_try = INFINITY;
}

void window_lose_speaker(Window *window) {
    SDL_CloseAudioDevice(window->speaker);
    window->speaker = 0;
    window->next_speaker_try = 0;
}

int window_sound_wanted(Window *window) {
    if (!window->speaker && platform_now() >= window->next_speaker_try)
        open_speaker(window);
    if (!window->speaker)
        return 0;
    return int_max(0, AHEAD - (int)(SDL_GetQueuedAudioSize(window->speaker) / (2 * sizeof(int16_t))));
}

void window_play_sound(Window *window, const int16_t *samples, int count) {
    if (count)
        SDL_QueueAudio(window->speaker, samples, (Uint32)(2 * sizeof(int16_t) * count));
}
