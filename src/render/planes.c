/* Floors and ceilings.
 *
 * The eye is at half height and never tilts. So all the floor in one row of the screen is at one depth, and
 * the row is a straight line over the ground, crossed at an even pace. Its mirror above the horizon is the
 * same line under the ceiling, and shares all the arithmetic.
 *
 * A *span* is the part of a row that no wall hides. A *walk* is a position on the line and a step, in texels.
 * A *sample* is one lit texel of floor and one of ceiling. A *run* is the samples that lie in one cell, which
 * share their textures.
 *
 * Far away a texel is smaller than a pixel, and each pixel is sampled. Nearer, one texel spans many pixels:
 *
 *     texel edges   |        |   |        |       |
 *     pixels        . . . . . . . . . . . . . . . . .
 *     sample        0 0 0 0 0 1 1 2 2 2 2 2 3 3 3 3 4
 *
 * so each texel that the line crosses is sampled once, and a fill *spreads* the samples over the pixels.
 * Pixel i shows the sample whose number is how many texel edges, across plus down, lie before it.
 *
 * Either way, every pixel of the span is written, and a few past its end may be. Those lie under a wall,
 * which is drawn afterwards, or in the frame's spare columns. */
#include "render/scene.h"

/* Positions are in texels, with 16 bits of fraction. */
enum {
    FRACTION_BITS = 16,
    TEXEL_SPAN = 1 << FRACTION_BITS,
    TEXEL_BITS = 6, /* number the texels across a cell */
    CELL_BITS = FRACTION_BITS + TEXEL_BITS,
    CELL_SPAN = 1 << CELL_BITS,
};

enum { SAMPLE_BLOCK = 4 };

typedef struct {
    int64_t u, v, du, dv;
} Walk;

typedef struct {
    const uint8_t *floor, *ceiling;
    const Tile *tile;
    const RoomLook *room;
} Ground;

static int kerbed_sides(const World *world, Cell cell, Terrain terrain) {
    int sides = 0;
    SIDE_EACH(side)
        sides |= (world_tile(world, cell_step(cell, side))->terrain != terrain) << side;
    return sides;
}

static inline Ground ground_at(const Scene *scene, Cell cell) {
    const Scenery *scenery = scene->scenery;
    const Tile *tile = world_tile(scenery->world, cell);
    const RoomLook *room = scenery_room(scenery, tile);
    const unsigned hash = scatter_hash(cell, SIDE_COUNT);
    Texture floor = room->look->floors[hash % SCATTER];
    if (scenery->grounds[tile->terrain][0].texels) {
        const int kerbs =
            tile_is(tile, GROUND_WALKED) ? 0 : kerbed_sides(scenery->world, cell, tile->terrain);
        floor = scenery->grounds[tile->terrain][kerbs];
    } else if (room->look->under_cover.texels && tile_is(tile, GROUND_HIDES)) {
        floor = room->look->under_cover;
    }
    return (Ground){.floor = texture_frame(floor, scene->animation),
                    .ceiling = texture_frame(room->look->ceilings[hash / SCATTER], scene->animation),
                    .tile = tile,
                    .room = room};
}

/* How many samples stay in the cell, along one axis. */
static inline int samples_left(int64_t at, int64_t step, float inverse) {
    const int inside = (int)(at & (CELL_SPAN - 1));
    return (int)((float)(step < 0 ? inside : CELL_SPAN - 1 - inside) * inverse) + 1;
}

static inline float share_of_cell(int64_t at) {
    return (float)(at & (CELL_SPAN - 1)) / CELL_SPAN;
}

/* Both coordinates within a cell go in one word, so that one addition steps both. Each fills the top of its
 * half, and so wraps round at the cell's edge by itself. A carry out of u falls in v's spare bits.
 *
 *     63     58 57        42 41    32 31     26 25        10 9      0
 *     | v texel | v fraction | spare  | u texel | u fraction | spare |
 */
enum {
    U_SHIFT = 32 - CELL_BITS,
    V_SHIFT = 64 - CELL_BITS,
    U_TEXEL_SHIFT = 32 - TEXEL_BITS,
    V_TEXEL_SHIFT = 64 - TEXEL_BITS,
};

static inline uint64_t pack(int64_t u, int64_t v) {
    const int32_t low_half = (int32_t)((uint32_t)u << U_SHIFT);
    return ((uint64_t)v << V_SHIFT) + (uint64_t)(int64_t)low_half;
}

/* Textures are stored column by column. */
static inline uint32_t texel_at(uint64_t packed) {
    const uint32_t column = (uint32_t)packed >> U_TEXEL_SHIFT, row = (uint32_t)(packed >> V_TEXEL_SHIFT);
    return column * TEXTURE_SIDE + row;
}

/* In whole blocks, which spares a hard branch for the remainder. The excess falls under the next cell's
 * samples, a wall, or the frame's spare columns. */
static inline void sample_evenly_lit(const Ground *ground, Walk walk, int count, const Colour *shades,
                                     Colour *restrict ceiling, Colour *restrict floor) {
    uint64_t at = pack(walk.u, walk.v);
    const uint64_t step = pack(walk.du, walk.dv);
    const uint8_t *above = ground->ceiling, *below = ground->floor;
    for (const Colour *end = floor + count; floor < end; ceiling += SAMPLE_BLOCK, floor += SAMPLE_BLOCK) {
#pragma GCC unroll 4
        for (int i = 0; i < SAMPLE_BLOCK; i++, at += step) {
            const uint32_t texel = texel_at(at);
            ceiling[i] = shades[above[texel]];
            floor[i] = shades[below[texel]];
        }
    }
}

/* The light runs evenly from one end to the other. */
static inline void sample_lamplit(const Ground *ground, Walk walk, int count, Falloff falloff,
                                  Colour *restrict ceiling, Colour *restrict floor) {
    uint64_t at = pack(walk.u, walk.v);
    const uint64_t step = pack(walk.du, walk.dv);
    const uint8_t *above = ground->ceiling, *below = ground->floor;
    const Look *look = ground->room->look;
    const float first = light_level(falloff, ground->room->light,
                                    lamplight_at(ground->tile, share_of_cell(walk.u), share_of_cell(walk.v)));
    const int steps = int_max(0, count - 2);
    const float last = light_level(falloff, ground->room->light,
                                   lamplight_at(ground->tile, share_of_cell(walk.u + steps * walk.du),
                                                share_of_cell(walk.v + steps * walk.dv)));

    /* Levels have a fraction too. The head start makes up for rounding, so that none falls below 0. */
    const int slope = (int)((last - first) * TEXEL_SPAN / (float)count);
    for (int i = 0, level = (int)(first * TEXEL_SPAN) + count; i < count; i++, at += step, level += slope) {
        const uint32_t texel = texel_at(at);
        const Colour *shades = look->shades[level >> FRACTION_BITS];
        ceiling[i] = shades[above[texel]];
        floor[i] = shades[below[texel]];
    }
}

static void sample(const Scene *scene, Walk walk, int count, Falloff falloff, Colour *ceiling, Colour *floor,
                   Scratch *scratch) {
    const float per_u = 1.0F / (float)(llabs(walk.du) + 1), per_v = 1.0F / (float)(llabs(walk.dv) + 1);
    const RoomLook *room = NULL;
    const Colour *shades = NULL;
    for (int done = 0; done < count;) {
        const int run = int_min(count - done, int_min(samples_left(walk.u, walk.du, per_u),
                                                      samples_left(walk.v, walk.dv, per_v)));
        const Ground ground =
            ground_at(scene, (Cell){(int)(walk.u >> CELL_BITS), (int)(walk.v >> CELL_BITS)});
        if (ground.room != room) {
            room = ground.room;
            shades = room->look->shades[(int)light_level(falloff, room->light, 0)];
            if (room->look->sky)
                scratch->sky = room->look;
        }
        if (tile_is_lamplit(ground.tile))
            sample_lamplit(&ground, walk, run, falloff, ceiling + done, floor + done);
        else
            sample_evenly_lit(&ground, walk, run, shades, ceiling + done, floor + done);
        walk.u += run * walk.du;
        walk.v += run * walk.dv;
        done += run;
    }
}

/* How far into its texel a position is, in the direction of travel. */
static uint32_t headway(int64_t at, int64_t step) {
    return (uint32_t)(step < 0 ? ~at : at) & (TEXEL_SPAN - 1);
}

/* The line is inside its nth texel where its headway along both axes adds up to n + 1. That sum grows evenly,
 * so the samples are a walk of their own. */
static void spread_span(const Scene *scene, Walk walk, Spread spread, Falloff falloff, Scratch *scratch) {
    spread.a = headway(walk.u, walk.du);
    spread.da = (uint32_t)llabs(walk.du);
    spread.b = headway(walk.v, walk.dv);
    spread.db = (uint32_t)llabs(walk.dv);
    spread.ceiling = scratch->ceiling;
    spread.floor = scratch->floor;

    const double pixels_a_sample = (double)TEXEL_SPAN / (spread.da + spread.db);
    const double first_pixel = (1 - (double)(spread.a + spread.b) / TEXEL_SPAN) * pixels_a_sample;
    const Walk samples = {.u = walk.u + (int64_t)(first_pixel * (double)walk.du),
                          .v = walk.v + (int64_t)(first_pixel * (double)walk.dv),
                          .du = (int64_t)(pixels_a_sample * (double)walk.du),
                          .dv = (int64_t)(pixels_a_sample * (double)walk.dv)};
    const uint32_t edges_across = (spread.a + spread.count * spread.da) >> FRACTION_BITS;
    const uint32_t edges_down = (spread.b + spread.count * spread.db) >> FRACTION_BITS;

    sample(scene, samples, (int)(edges_across + edges_down) + 1, falloff, scratch->ceiling, scratch->floor,
           scratch);
    scene->fill->spread(&spread);
}

static void draw_span(const Scene *scene, const Band *band, int row, int first, int end, Scratch *scratch) {
    const double scale = 0.5 / (row + 0.5), depth = scene->focal * scale;
    const Vector ray = scene_ray(scene, first * LANES);
    const Walk walk = {.u = (int64_t)((scene->view.x + ray.x * depth) * CELL_SPAN),
                       .v = (int64_t)((scene->view.y + ray.y * depth) * CELL_SPAN),
                       .du = (int64_t)(scene->right.x * scale * CELL_SPAN),
                       .dv = (int64_t)(scene->right.y * scale * CELL_SPAN)};

    const ptrdiff_t offset = (row - band->first_row) * band->stride;
    const Spread spread = {band->above - offset + first * LANES, band->below + offset + first * LANES,
                           .count = (end - first) * LANES};
    if (llabs(walk.du) + llabs(walk.dv) > SPREAD_STEP_LIMIT)
        sample(scene, walk, spread.count, falloff_at((float)depth), spread.above, spread.below, scratch);
    else
        spread_span(scene, walk, spread, falloff_at((float)depth), scratch);
}

/* Only under the strips whose walls end within the band, or before it. */
void draw_planes(const Scene *scene, const Band *band, Scratch *scratch) {
    const StripRange *ranges = scene->ranges;
    const int end_row = band->first_row + LANES;
    scratch->sky = NULL;
    for (int first = 0, end; first < scene->strip_count; first = end + 1) {
        for (end = first; end < scene->strip_count && ranges[end].shortest < end_row;)
            end++;
        for (int row = end_row - 1, from = first, to = end; row >= band->first_row && from < to; row--) {
            while (from < to && ranges[from].shortest > row)
                from++;
            while (from < to && ranges[to - 1].shortest > row)
                to--;
            if (from < to)
                draw_span(scene, band, row, from, to, scratch);
        }
    }
}
