#include "game/sound.h"

#include <math.h>

#include "platform/platform.h"

constexpr float TAU = 6.2831853F;
constexpr float MUSIC_GAIN = 0.7F; /* which keeps it under the footsteps */
constexpr float EARSHOT = 9.0F;    /* cells */
/* Cues are the kinds of event, then the click of a menu, and then the accents. */
enum { CLICK = EVENT_KIND_COUNT, ACCENTS };
typedef enum { SINE, TRIANGLE, NOISE } Wave;

/* It slides from one pitch to the other as it dies away. For noise, the pitch is that of its filter. */
struct Note {
    int cue;
    Wave wave;
    int delay, length; /* ms */
    float from, to, volume;
};

static const Note NOTES[] = {
    {EVENT_FOOTSTEP, NOISE, 0, 70, 700, 200, 0.22F},
    {EVENT_FOOTSTEP, SINE, 0, 60, 90, 60, 0.10F},
    {EVENT_GUARD_STEP, SINE, 0, 130, 130, 70, 0.45F},
    {EVENT_GUARD_STEP, TRIANGLE, 10, 90, 520, 500, 0.08F},
    {EVENT_DOOR, NOISE, 0, 380, 300, 900, 0.40F},
    {EVENT_DOOR, SINE, 330, 110, 110, 70, 0.25F},
    {EVENT_LOCKED, TRIANGLE, 0, 70, 180, 150, 0.35F},
    {EVENT_LOCKED, TRIANGLE, 110, 90, 160, 120, 0.35F},
    {EVENT_GATE, NOISE, 0, 1100, 4000, 400, 0.30F},
    {EVENT_GATE, TRIANGLE, 0, 1400, 196, 196, 0.25F},
    {EVENT_GATE, TRIANGLE, 250, 1200, 294, 294, 0.22F},
    {EVENT_PICKUP, SINE, 0, 200, 784, 784, 0.25F},
    {EVENT_PICKUP, SINE, 80, 200, 988, 988, 0.25F},
    {EVENT_PICKUP, SINE, 160, 500, 1319, 1319, 0.25F},
    {EVENT_LEVER, NOISE, 0, 120, 2500, 900, 0.30F},
    {EVENT_LEVER, TRIANGLE, 120, 180, 140, 90, 0.40F},
    {EVENT_CHECKPOINT, SINE, 0, 1200, 1760, 1760, 0.22F},
    {EVENT_CHECKPOINT, SINE, 0, 500, 4400, 4400, 0.06F},
    {EVENT_READ, NOISE, 0, 180, 3000, 5000, 0.14F},
    {EVENT_GREET, TRIANGLE, 0, 110, 330, 392, 0.18F},
    {EVENT_GREET, TRIANGLE, 130, 160, 440, 392, 0.18F},
    {EVENT_TALK, TRIANGLE, 0, 140, 392, 330, 0.18F},
    {EVENT_LEAP, NOISE, 0, 450, 400, 1500, 0.20F},
    {EVENT_LEAP, SINE, 590, 130, 110, 55, 0.40F},
    {EVENT_THROW, NOISE, 0, 140, 1200, 3200, 0.12F},
    {EVENT_PEBBLE, TRIANGLE, 0, 40, 1900, 1700, 0.40F},
    {EVENT_PEBBLE, TRIANGLE, 130, 35, 2100, 1900, 0.28F},
    {EVENT_PEBBLE, TRIANGLE, 210, 30, 2300, 2100, 0.18F},
    {EVENT_SUSPICION, TRIANGLE, 0, 320, 260, 420, 0.40F},
    {EVENT_CHASE, SINE, 0, 160, 2100, 2300, 0.30F},
    {EVENT_CHASE, SINE, 190, 420, 2300, 2200, 0.30F},
    {EVENT_WAKE, TRIANGLE, 0, 450, 110, 240, 0.40F},
    {EVENT_UNWIND, TRIANGLE, 0, 50, 1400, 1200, 0.25F},
    {EVENT_UNWIND, TRIANGLE, 130, 50, 1200, 1000, 0.25F},
    {EVENT_UNWIND, TRIANGLE, 300, 50, 1000, 850, 0.25F},
    {EVENT_UNWIND, TRIANGLE, 380, 700, 330, 70, 0.30F},
    {EVENT_SNUFF, NOISE, 60, 260, 2400, 500, 0.22F},
    {EVENT_RELIGHT, NOISE, 0, 90, 5000, 3000, 0.25F},
    {EVENT_RELIGHT, NOISE, 100, 420, 300, 900, 0.25F},
    {EVENT_PEEK, TRIANGLE, 0, 130, 620, 820, 0.06F},
    {EVENT_PEEK, NOISE, 0, 200, 900, 1600, 0.07F},
    {EVENT_RING, SINE, 0, 700, 1175, 1175, 0.40F},
    {EVENT_RING, SINE, 330, 700, 880, 880, 0.40F},
    {EVENT_RING, SINE, 660, 700, 1175, 1175, 0.40F},
    {EVENT_RING, SINE, 990, 1100, 880, 880, 0.40F},
    {EVENT_STAMP, NOISE, 0, 90, 4000, 2500, 0.15F},
    {EVENT_STAMP, SINE, 60, 250, 1047, 1047, 0.22F},
    {EVENT_STAMP, SINE, 170, 600, 1568, 1568, 0.22F},
    {EVENT_CAPTURE, SINE, 0, 350, 130, 40, 0.70F},
    {EVENT_CAPTURE, NOISE, 0, 160, 1500, 300, 0.55F},
    {EVENT_WON, TRIANGLE, 0, 300, 523, 523, 0.25F},
    {EVENT_WON, TRIANGLE, 140, 300, 659, 659, 0.25F},
    {EVENT_WON, TRIANGLE, 280, 300, 784, 784, 0.25F},
    {EVENT_WON, TRIANGLE, 420, 1100, 1047, 1047, 0.25F},
    {CLICK, TRIANGLE, 0, 40, 880, 700, 0.14F},
    {ACCENTS + ACCENT_CLOCK, TRIANGLE, 0, 25, 1300, 1100, 0.04F},
    {ACCENTS + ACCENT_CLOCK, TRIANGLE, 1000, 25, 950, 800, 0.04F},
    {ACCENTS + ACCENT_CRICKETS, SINE, 0, 50, 4200, 4300, 0.02F},
    {ACCENTS + ACCENT_CRICKETS, SINE, 80, 50, 4200, 4300, 0.02F},
    {ACCENTS + ACCENT_CRICKETS, SINE, 160, 50, 4200, 4300, 0.02F},
    {ACCENTS + ACCENT_DRIPS, SINE, 0, 90, 900, 1700, 0.06F},
    {ACCENTS + ACCENT_DRIPS, SINE, 260, 90, 900, 1700, 0.015F},
    {ACCENTS + ACCENT_STEAM, NOISE, 0, 900, 5000, 1500, 0.04F},
    {ACCENTS + ACCENT_PAPER, NOISE, 0, 260, 2500, 4500, 0.03F},
    {ACCENTS + ACCENT_DOVES, SINE, 0, 260, 370, 420, 0.035F},
    {ACCENTS + ACCENT_DOVES, SINE, 300, 420, 400, 330, 0.035F},
};

static const struct {
    int every; /* seconds */
    bool steady;
} RHYTHMS[ACCENT_COUNT] = {[ACCENT_CLOCK] = {2, true},  [ACCENT_CRICKETS] = {3, false},
                           [ACCENT_DRIPS] = {2, false}, [ACCENT_STEAM] = {5, false},
                           [ACCENT_PAPER] = {6, false}, [ACCENT_DOVES] = {7, false},
                           [ACCENT_NONE] = {1, true}};

static float random_share(Mixer *mixer) {
    return (float)random_below(&mixer->random, 1 << 16) / (1 << 16);
}

/* `pan` runs from -1 on the left to 1 on the right. */
static void start(Mixer *mixer, int cue, float volume, float pan, float pitch) {
    const Buffer *clip =
        mixer->clips && cue < EVENT_KIND_COUNT && mixer->clips[cue].length ? &mixer->clips[cue] : nullptr;
    Voice *voice = mixer->voices;
    for (const Note *note = NOTES; note < NOTES + COUNT_OF(NOTES); note++) {
        while (voice < mixer->voices + VOICE_LIMIT && voice->note)
            voice++;
        if ((note->cue != cue && !clip) || voice == mixer->voices + VOICE_LIMIT)
            continue;
        *voice = (Voice){.note = note,
                         .age = clip ? 0 : -note->delay * SAMPLE_RATE / 1000,
                         .pitch = pitch,
                         .left = volume * sqrtf(0.5F - 0.45F * pan),
                         .right = volume * sqrtf(0.5F + 0.45F * pan),
                         .clip = clip};
        if (clip)
            return;
    }
}

void mixer_play(Mixer *mixer, const State *state, const Event *event) {
    const Body *body = &state->player.body;
    const Point gap = point_subtract(event->position, body->position);
    const float distance = (float)fixed_to_double(point_length(gap)), nearness = 1 - distance / EARSHOT;
    const float pan =
        (float)fixed_to_double(
            (Fixed)(point_dot(gap, angle_vector((Angle)(body->heading + ANGLE_QUARTER), FIXED_ONE)) /
                    FIXED_ONE)) /
        fmaxf(1, distance);
    const bool is_step = event->kind == EVENT_FOOTSTEP || event->kind == EVENT_GUARD_STEP;
    if (nearness > 0)
        start(mixer, (int)event->kind,
              nearness * (world_sees(state->world, state_openings(state), body->position, event->position)
                              ? 1
                              : 0.55F),
              fmaxf(-1, fminf(1, pan)), is_step ? 0.9F + 0.2F * random_share(mixer) : 1);
}

void mixer_click(Mixer *mixer) {
    start(mixer, CLICK, 1, 0, 1);
}

void mixer_set_mood(Mixer *mixer, const Mood *mood) {
    mixer->mood = *mood;
    mixer->has_mood = true;
}

static float next_of_clip(Voice *voice) {
    int16_t sample;
    memcpy(&sample, voice->clip->bytes + voice->age * sizeof sample, sizeof sample);
    voice->age++;
    if ((voice->age + 1) * (int)sizeof sample > voice->clip->length)
        voice->note = nullptr;
    return (float)sample / INT16_MAX;
}

static float next_sample(Mixer *mixer, Voice *voice) {
    const Note *note = voice->note;
    const float done = (float)voice->age++ * 1000 / (float)(note->length * SAMPLE_RATE),
                pitch = (note->from + (note->to - note->from) * done) * voice->pitch / SAMPLE_RATE;
    if (done >= 1)
        voice->note = nullptr;
    if (done < 0 || done >= 1)
        return 0;
    voice->phase = fmodf(voice->phase + pitch, 1);
    voice->noise += (2 * random_share(mixer) - 1 - voice->noise) * fminf(1, 4 * pitch);
    const float wave = note->wave == SINE       ? sinf(voice->phase * TAU)
                       : note->wave == TRIANGLE ? 4 * fabsf(voice->phase - 0.5F) - 1
                                                : 2 * voice->noise;
    /* A short attack keeps it from clicking. */
    return wave * note->volume * fminf(1, (float)voice->age / 60) * (1 - done) * (1 - done);
}

static void add_ambience(Mixer *mixer, float sums[2]) {
    const Mood *mood = &mixer->mood;
    if (--mixer->until_accent <= 0) {
        const float luck = RHYTHMS[mood->accent].steady ? 0.5F : random_share(mixer);
        mixer->until_accent = (int)((float)(RHYTHMS[mood->accent].every * SAMPLE_RATE) * (0.5F + luck));
        start(mixer, ACCENTS + mood->accent, 1, 2 * luck - 1, 0.9F + 0.2F * luck);
    }
    mixer->hum_phase = fmodf(mixer->hum_phase + (float)mood->hum / SAMPLE_RATE, 1);
    mixer->swell_phase = fmodf(mixer->swell_phase + 0.11F / SAMPLE_RATE * 8, 8);
    for (int ear = 0; ear < 2; ear++) {
        mixer->wind[ear] += (2 * random_share(mixer) - 1 - mixer->wind[ear]) * 0.04F;
        sums[ear] += mixer->wind[ear] * (float)mood->wind / 100 *
                         (1 + 0.6F * sinf((mixer->swell_phase / 8 + 0.2F * (float)ear) * TAU)) +
                     (mood->hum ? 0.008F * sinf(mixer->hum_phase * TAU) : 0);
    }
}

static void add_voices(Mixer *mixer, float sums[2]) {
    for (Voice *voice = mixer->voices; voice < mixer->voices + VOICE_LIMIT; voice++) {
        if (!voice->note)
            continue;
        const float sample = voice->clip ? next_of_clip(voice) : next_sample(mixer, voice);
        sums[0] += sample * voice->left;
        sums[1] += sample * voice->right;
    }
}

void mixer_mix(Mixer *mixer, int volume, int music_volume, int16_t *samples, int count) {
    float *sums = NEW(float, 2 * count + 1);
    if (music_volume)
        music_mix(&mixer->music, MUSIC_GAIN * (float)music_volume / 100, sums, count);
    for (int i = 0; i < 2 * count; i += 2) {
        add_voices(mixer, sums + i);
        if (mixer->has_mood)
            add_ambience(mixer, sums + i);
        for (int ear = 0; ear < 2; ear++)
            samples[i + ear] = (int16_t)(tanhf(sums[i + ear] * (float)volume / 70) * INT16_MAX);
    }
    free(sums);
}
