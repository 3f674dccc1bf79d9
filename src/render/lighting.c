#include "render/lighting.h"

#include <math.h>

static Glow *glow_of(const Lighting *lighting, Cell cell) {
    return &lighting->glows[world_tile(lighting->world, cell) - lighting->world->tiles];
}

static int pattern_bit(Cell offset) {
    return 1 << (3 * offset.y + offset.x + 4);
}

/* Whether each cell is lit, blended between their middles, passes a half at the edge between two. */
static uint8_t step_at(int pattern, Cell texel) {
    const double east = (texel.x + 0.5) / TEXTURE_SIDE - 0.5, south = (texel.y + 0.5) / TEXTURE_SIDE - 0.5;
    const Cell way = {east < 0 ? -1 : 1, south < 0 ? -1 : 1};
    double blend = 0;
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 2; x++)
            if (pattern & pattern_bit((Cell){x * way.x, y * way.y}))
                blend += (x ? fabs(east) : 1 - fabs(east)) * (y ? fabs(south) : 1 - fabs(south));

    const double softness = 0.14;
    const double share = (blend - 0.5) / softness + 0.5;
    return (uint8_t)(share < 0 ? 0 : share > 1 ? WHOLE_STEP : share * WHOLE_STEP);
}

static void add_step(Lighting *lighting, int pattern) {
    if (lighting->steps[pattern])
        return;
    lighting->steps[pattern] = NEW(uint8_t, TEXTURE_BYTES);
    for (int i = 0; i < TEXTURE_BYTES; i++)
        lighting->steps[pattern][i] = step_at(pattern, (Cell){i / TEXTURE_SIDE, i % TEXTURE_SIDE});
}

/* Light does not blend through a wall: a cell behind one counts as the nearest that is not. */
static void blend_corner(const Lighting *lighting, Cell cell, int corner, Glow *glow) {
    const World *world = lighting->world;
    const Side across = corner & 1 ? EAST : WEST, down = corner & 2 ? SOUTH : NORTH;
    const Cell beside = cell_step(cell, across), below = cell_step(cell, down),
               diagonal = cell_step(beside, down);
    const Openings shut = {};
    const bool has_beside = world_sees_across(world, shut, cell, across),
               has_below = world_sees_across(world, shut, cell, down);
    const bool has_diagonal = (has_beside && world_sees_across(world, shut, beside, down)) ||
                              (has_below && world_sees_across(world, shut, below, across));

    const Cell places[] = {cell, beside, below, diagonal};
    Cell sources[] = {cell, has_beside ? beside : cell, has_below ? below : cell, diagonal};
    if (!has_diagonal)
        sources[3] = has_beside == has_below ? cell : sources[has_beside ? 1 : 2];
    int sum = 0;
    for (int i = 0; i < COUNT_OF(sources); i++) {
        const int light = glow_of(lighting, sources[i])->middle;
        sum += light;
        if (light >= LAMPLIT)
            glow->pattern |= pattern_bit((Cell){places[i].x - cell.x, places[i].y - cell.y});
    }
    glow->corners[corner] = (uint8_t)(sum / COUNT_OF(sources));
    glow->is_lamplit |= sum > 0;
}

static void blend_cell(Lighting *lighting, Cell cell) {
    Glow glow = {.middle = glow_of(lighting, cell)->middle};
    for (int corner = 0; corner < 4; corner++)
        blend_corner(lighting, cell, corner, &glow);
    add_step(lighting, glow.pattern);
    *glow_of(lighting, cell) = glow;
}

static Rect pool_of(const World *world, int lamp, int margin) {
    const WorldThing *thing = &world->things.items[world->lamps.items[lamp]];
    return rect_overlap(rect_around(thing->cell, thing->source->radius + margin), world_bounds(world));
}

void lighting_open(Lighting *lighting, const World *world) {
    *lighting = (Lighting){.world = world};
    if (!world->lamps.count)
        return;
    lighting->glows = NEW(Glow, world_tile_count(world));
    lighting->lamps_out = NEW(bool, world->lamps.count);
    for (int i = 0; i < world_tile_count(world); i++)
        if (world->tiles[i].lamplight)
            lighting->glows[i].middle = world->tiles[i].lamplight;

    bool *done = NEW(bool, world_tile_count(world));
    for (int lamp = 0; lamp < world->lamps.count; lamp++) {
        const Rect pool = pool_of(world, lamp, 1);
        RECT_EACH(cell, pool) {
            if (!done[world_index(world, cell)] && world_tile(world, cell)->terrain)
                blend_cell(lighting, cell);
            done[world_index(world, cell)] = true;
        }
    }
    free(done);
}

void lighting_close(Lighting *lighting) {
    for (int i = 0; i < PATTERN_COUNT; i++)
        free(lighting->steps[i]);
    free(lighting->glows);
    free(lighting->lamps_out);
}

void lighting_follow(Lighting *lighting, const State *state) {
    const World *world = lighting->world;
    for (int lamp = 0; (state->lamps_out || lighting->out_count) && lamp < world->lamps.count; lamp++) {
        const bool is_out =
            lamp_is_out(state_openings(state), &world->things.items[world->lamps.items[lamp]]);
        if (is_out == lighting->lamps_out[lamp])
            continue;
        lighting->lamps_out[lamp] = is_out;
        lighting->out_count += is_out ? 1 : -1;
        const Rect pool = pool_of(world, lamp, 0), fringed = pool_of(world, lamp, 1);
        RECT_EACH(cell, pool)
            glow_of(lighting, cell)->middle = (uint8_t)world_lamplight(world, state_openings(state), cell);
        RECT_EACH(cell, fringed)
            blend_cell(lighting, cell);
    }
}

/* A pool is about as bright in any room, so it stands out most in the dark. */
Gains gains_of(int percent, bool is_dark, int lift) {
    const float own = (float)percent * (is_dark ? 0.13F : 0.39F), room = own + (39 - own) * (float)lift / 100;
    const float left = LIGHT_LEVELS - 1 - room;
    return (Gains){room, fminf(left * 0.45F, 14) / FULL_LAMPLIGHT, left * 0.52F / WHOLE_STEP};
}
