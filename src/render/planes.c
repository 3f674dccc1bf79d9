/* Floors and ceilings. A row of the screen is a straight line over the floor, and its mirror is the
 * same line under the ceiling. */
#include "render/scene.h"

/* Positions are in texels, with 16 bits of fraction. */
enum { CELL_BITS = 16 + 6, CELL_SPAN = 1 << CELL_BITS };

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
    /* Sacks stand on the room's own floor. */
    if (scenery->grounds[tile->terrain][0].texels &&
        !(tile->terrain == TERRAIN_DENSE && room->look->cover == scenery->props.sacks))
        floor = scenery->grounds[tile->terrain][TERRAINS[tile->terrain].passable
                                                    ? 0
                                                    : kerbed_sides(scenery->world, cell, tile->terrain)];
    return (Ground){texture_frame(floor, scene->animation),
                    texture_frame(room->look->ceilings[hash / SCATTER], scene->animation), tile, room};
}

/* How many samples stay in the cell, along one axis. */
static inline int samples_left(int64_t at, int64_t step, float inverse) {
    const int inside = (int)(at & (CELL_SPAN - 1));
    return (int)((float)(step < 0 ? inside : CELL_SPAN - 1 - inside) * inverse) + 1;
}

static inline float share_of_cell(int64_t at) {
    return (float)(at & (CELL_SPAN - 1)) / CELL_SPAN;
}

/* Both coordinates in one word, each with its texel in the top six bits of its half, so that one addition
 * steps both. */
static inline uint64_t pack(int64_t u, int64_t v) {
    return ((uint64_t)v << 42) + (uint64_t)(int64_t)(int32_t)((uint32_t)u << 10);
}

static inline uint32_t texel_at(uint64_t packed) {
    return ((uint32_t)packed >> 20 & 0xFC0) + (uint32_t)(packed >> 58);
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
    const int slope = (int)((last - first) * 65536 / (float)count);
    for (int i = 0, level = (int)(first * 65536) + count; i < count; i++, at += step, level += slope) {
        const uint32_t texel = texel_at(at);
        const Colour *shades = look->shades[level >> 16];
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
    return (uint32_t)(step < 0 ? ~at : at) & 0xFFFF;
}

/* Near the eye a texel spans many pixels, so each is sampled once. The line is inside its nth texel where its
 * headway along both axes adds up to n + 1, which makes the samples evenly spaced. */
static void spread_span(const Scene *scene, Walk walk, Spread spread, Falloff falloff, Scratch *scratch) {
    spread.a = headway(walk.u, walk.du);
    spread.da = (uint32_t)llabs(walk.du);
    spread.b = headway(walk.v, walk.dv);
    spread.db = (uint32_t)llabs(walk.dv);
    spread.ceiling = scratch->ceiling;
    spread.floor = scratch->floor;
    const double pixels_a_sample = 65536.0 / (spread.da + spread.db),
                 first = (1 - (spread.a + spread.b) / 65536.0) * pixels_a_sample;
    const Walk samples = {
        walk.u + (int64_t)(first * (double)walk.du), walk.v + (int64_t)(first * (double)walk.dv),
        (int64_t)(pixels_a_sample * (double)walk.du), (int64_t)(pixels_a_sample * (double)walk.dv)};
    sample(
        scene, samples,
        (int)(((spread.a + spread.count * spread.da) >> 16) + ((spread.b + spread.count * spread.db) >> 16)) +
            1,
        falloff, scratch->ceiling, scratch->floor, scratch);
    scene->fill->spread(&spread);
}

static void draw_span(const Scene *scene, const Band *band, int row, int first, int end, Scratch *scratch) {
    const double scale = 0.5 / (row + 0.5), depth = scene->focal * scale;
    const Vector ray = scene_ray(scene, first * LANES);
    const Walk walk = {(int64_t)((scene->view.x + ray.x * depth) * CELL_SPAN),
                       (int64_t)((scene->view.y + ray.y * depth) * CELL_SPAN),
                       (int64_t)(scene->right.x * scale * CELL_SPAN),
                       (int64_t)(scene->right.y * scale * CELL_SPAN)};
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
