/* Lamplight as it is drawn, and how bright any surface is. Private to the renderer.
 *
 * The rules know only whether a cell is lit. So a pool is a soft glow, and on top of that a step whose edge
 * runs between the lit cells and the rest, with its corners rounded. */
#pragma once

#include "render/texels.h"
#include "sim/state.h"

enum { PATTERN_COUNT = 1 << 9, WHOLE_STEP = 255 };

typedef struct {
    uint8_t middle;     /* lamplight, as the next are */
    uint8_t corners[4]; /* north-west, north-east, south-west and south-east */
    bool is_lamplit;    /* anywhere in the cell */
    uint16_t pattern;   /* a bit for each of it and its neighbours that is lit, row by row */
} Glow;

typedef struct {
    const World *world;
    Glow *glows;     /* for each tile; nullptr without lamps */
    bool *lamps_out; /* as they were when the glows were made */
    int out_count;
    uint8_t *steps[PATTERN_COUNT]; /* laid out as textures, from 0 to WHOLE_STEP */
} Lighting;

void lighting_open(Lighting *lighting, const World *world);
void lighting_close(Lighting *lighting);
/* Catches up with lamps that have gone out or been lit. */
void lighting_follow(Lighting *lighting, const State *state);

/* nullptr where no lamp reaches. */
static inline const Glow *lighting_glow(const Lighting *lighting, const Tile *tile) {
    const Glow *glow = lighting->glows ? &lighting->glows[tile - lighting->world->tiles] : nullptr;
    return glow && glow->is_lamplit ? glow : nullptr;
}

/* `east` and `south` run from 0 to 1 across the cell. */
static inline float glow_at(const Glow *glow, float east, float south) {
    const float top = (float)glow->corners[0] + (float)(glow->corners[1] - glow->corners[0]) * east,
                bottom = (float)glow->corners[2] + (float)(glow->corners[3] - glow->corners[2]) * east;
    return top + (bottom - top) * south;
}

/* A room's light close by, in levels: its own, and what full lamplight and a whole step add. Together they
 * stay below LIGHT_LEVELS. */
typedef struct {
    float room, glow, step;
} Gains;

/* `lift` is the percent of the way to full light that a player has asked for. */
Gains gains_of(int percent, bool is_dark, int lift);

/* The share of a room's light that is left at some distance, and of lamplight, which carries farther. */
static inline float room_light_left(float depth) {
    enum { FADE_CELLS = 10 };
    return 1 - (depth < FADE_CELLS ? depth : FADE_CELLS) * (0.5F / FADE_CELLS);
}

static inline float lamplight_left(float room_left) {
    return 0.6F + 0.4F * room_left;
}
