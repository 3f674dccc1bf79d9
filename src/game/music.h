/* Plays tracker modules, through libxmp. Their later channels come in as the guards stir. */
#pragma once

#include "base/problems.h"

typedef enum { TENSION_CALM, TENSION_SUSPICION, TENSION_CHASE, TENSION_COUNT } Tension;

typedef struct {
    Text module;
    int channels[TENSION_CHASE]; /* how many play when all is calm, and how many more with suspicion */
} Tune;

typedef struct {
    void *player; /* nullptr while it is silent */
    Tune tune;
    float gain;
} Deck;

/* Zeroed, it is silent. */
typedef struct {
    Deck decks[2]; /* what plays, and what is fading away */
    float layers[TENSION_COUNT];
    Tension tension;
} Music;

bool tune_check(Text module, Problems *problems);
/* Fades into it, unless it is playing. The module must last until the music is freed. */
void music_play(Music *music, Tune tune);
/* Adds `count` stereo samples, from -1 to 1 at full `volume`. */
void music_mix(Music *music, float volume, float *sums, int count);
void music_free(Music *music);
