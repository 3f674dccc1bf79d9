/* Sound is made as it plays, from a table of short notes and the theme's wind and hum, and mixed with the
 * music and a campaign's own sounds. */
#pragma once

#include "game/music.h"
#include "sim/event.h"
#include "sim/state.h"
#include "tiles/pack.h"

enum { VOICE_LIMIT = 32 };

typedef struct Note Note;

typedef struct {
    const Note *note; /* nullptr when silent */
    int age;          /* samples; below zero while it waits */
    float phase, pitch, noise, left, right;
    const Buffer *clip; /* that it plays instead of the note, or nullptr */
} Voice;

/* A zeroed mixer is silent. */
typedef struct {
    Voice voices[VOICE_LIMIT];
    Music music;
    const Buffer *clips; /* for each kind of event, or nullptr */
    Random random;
    Mood mood;
    bool has_mood;
    float wind[2], hum_phase, swell_phase;
    int until_accent;
} Mixer;

/* Places the event's sound around the player, fainter behind walls. */
void mixer_play(Mixer *mixer, const State *state, const Event *event);
void mixer_click(Mixer *mixer);
void mixer_set_mood(Mixer *mixer, const Mood *mood);
/* Writes `count` stereo samples. The volumes are in percent. */
void mixer_mix(Mixer *mixer, int volume, int music_volume, int16_t *samples, int count);
