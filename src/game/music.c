#include "game/music.h"

#include <math.h>
#include <xmp.h>

#include "platform/platform.h"

constexpr float FADE_SECONDS = 2.0F;
constexpr float RISE_SECONDS = 0.4F;
constexpr float FALL_SECONDS = 3.0F;
enum { BATCH = 128, MODULE_LIMIT = 16 << 20 };

/* nullptr if it is no module. */
static xmp_context open_module(Text module) {
    xmp_context player = module.length && module.length <= MODULE_LIMIT ? xmp_create_context() : nullptr;
    if (!player || xmp_load_module_from_memory(player, module.bytes, module.length) == 0)
        return player;
    xmp_free_context(player);
    return nullptr;
}

bool tune_check(Text module, Problems *problems) {
    xmp_context player = open_module(module);
    if (!player)
        return problems_error(problems, "bad-music", WHOLE_FILE,
                              "this is not a tracker module, such as XM, MOD, S3M or IT, of at most 16 MiB");
    xmp_free_context(player);
    return true;
}

static void stop(Deck *deck) {
    if (deck->player)
        xmp_free_context(deck->player);
    *deck = (Deck){};
}

/* One who steps back through the door picks the last tune up again. */
void music_play(Music *music, Tune tune) {
    Deck *decks = music->decks;
    if (decks[0].tune.module.bytes == tune.module.bytes)
        return;
    const Deck old = decks[0];
    if (decks[1].tune.module.bytes != tune.module.bytes) {
        stop(&decks[1]);
        decks[1] = (Deck){open_module(tune.module), tune, 0};
        if (decks[1].player)
            xmp_start_player(decks[1].player, SAMPLE_RATE, 0);
    }
    decks[0] = decks[1];
    decks[1] = old;
}

static void mix_deck(const Music *music, Deck *deck, float step, float volume, float *sums, int count) {
    int16_t samples[2 * BATCH];
    const int calm = deck->tune.channels[TENSION_CALM],
              stirred = calm + deck->tune.channels[TENSION_SUSPICION];
    for (int channel = calm; channel < XMP_MAX_CHANNELS; channel++)
        xmp_channel_vol(deck->player, channel,
                        (int)(100 * music->layers[channel < stirred ? TENSION_SUSPICION : TENSION_CHASE]));
    if (xmp_play_buffer(deck->player, samples, 2 * count * (int)sizeof *samples, 0) != 0)
        return;
    for (int i = 0; i < 2 * count; i++) {
        deck->gain = fminf(1, fmaxf(0, deck->gain + step / 2));
        sums[i] += (float)samples[i] / INT16_MAX * deck->gain * (2 - deck->gain) * volume;
    }
}

void music_mix(Music *music, float volume, float *sums, int count) {
    for (int done = 0; done < count; done += BATCH) {
        const int batch = int_min(BATCH, count - done);
        const float seconds = (float)batch / SAMPLE_RATE, fade = 1 / (FADE_SECONDS * SAMPLE_RATE);
        for (Tension layer = TENSION_SUSPICION; layer < TENSION_COUNT; layer++)
            music->layers[layer] = music->tension >= layer
                                       ? fminf(1, music->layers[layer] + seconds / RISE_SECONDS)
                                       : fmaxf(0, music->layers[layer] - seconds / FALL_SECONDS);
        if (music->decks[0].player)
            mix_deck(music, &music->decks[0], fade, volume, sums + 2 * done, batch);
        if (music->decks[1].player && music->decks[1].gain > 0)
            mix_deck(music, &music->decks[1], -fade, volume, sums + 2 * done, batch);
    }
}

void music_free(Music *music) {
    stop(&music->decks[0]);
    stop(&music->decks[1]);
}
