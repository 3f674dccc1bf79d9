#include "render/samples.h"

constexpr float CEILING_LAMPLIGHT = 1.3F; /* it has the glow, and not the step */
enum { SAMPLE_BLOCK = 4 };

static inline Texture floor_of(const Scenery *scenery, Cell cell, const Tile *tile, const Look *look,
                               unsigned hash) {
    if (scenery->grounds[tile->terrain][0].texels)
        return scenery
            ->grounds[tile->terrain][TERRAINS[tile->terrain].depth ? kerbed_sides(scenery->world, cell) : 0];
    return look->under_cover.texels && tile_is(tile, GROUND_HIDES) ? look->under_cover
                                                                   : look->floors[hash % SCATTER];
}

[[gnu::noinline]] static void find_ground(const Scene *scene, Cell cell, Ground *ground) {
    const Scenery *scenery = scene->scenery;
    const Tile *tile = world_tile(scenery->world, cell);
    const RoomLook *room = tile->room == NO_ROOM ? scene->outdoors : &scenery->rooms[tile->room];
    const unsigned hash = scatter_hash(cell, SIDE_COUNT);
    *ground =
        (Ground){.cell = cell,
                 .frame = scene->number,
                 .floor = texture_frame(floor_of(scenery, cell, tile, room->look, hash), scene->animation),
                 .ceiling = texture_frame(room->look->ceilings[hash / SCATTER], scene->animation),
                 .room = room,
                 .glow = lighting_glow(&scenery->lighting, tile),
                 .storeys = tile->room == NO_ROOM ? 0 : room->ceiling};
}

static inline const Ground *ground_at(const Scene *scene, Cell cell, Scratch *scratch) {
    Ground *ground = &scratch->grounds[cell.y & (GROUNDS_SIDE - 1)][cell.x & (GROUNDS_SIDE - 1)];
    if (ground->frame != scene->number || !cell_equal(ground->cell, cell))
        find_ground(scene, cell, ground);
    return ground;
}

/* One axis of a walk, for finding where it leaves each cell. */
typedef struct {
    int64_t flip;    /* turns a position into the way that is left to go */
    int64_t inverse; /* of the step, with INVERSE_BITS of fraction */
} Pace;

enum { INVERSE_BITS = 36 };

static inline Pace pace_of(int64_t step) {
    const double length = (double)llabs(step) + 0.25; /* never 0 */
    return (Pace){step < 0 ? 0 : -1, (int64_t)((double)((int64_t)1 << INVERSE_BITS) / length)};
}

/* How many more steps stay in the cell. */
static inline int64_t steps_left(int64_t at, Pace pace) {
    return ((at ^ pace.flip) & (CELL_SPAN - 1)) * pace.inverse >> INVERSE_BITS;
}

/* Both coordinates within a cell go in one word, so that one addition steps both. Each fills the top of its
 * half, and so wraps round at the cell's edge by itself. A carry out of v falls in u's spare bits.
 *
 *     63     58 57        42 41    32 31     26 25        10 9      0
 *     | u texel | u fraction | spare  | v texel | v fraction | spare |
 */
enum {
    U_SHIFT = 64 - CELL_BITS,
    V_SHIFT = 32 - CELL_BITS,
    U_TEXEL_SHIFT = 64 - TEXEL_BITS,
    V_TEXEL_SHIFT = 32 - TEXEL_BITS,
};

static inline uint64_t pack(int64_t u, int64_t v) {
    const int32_t low_half = (int32_t)((uint32_t)v << V_SHIFT);
    return ((uint64_t)u << U_SHIFT) + (uint64_t)(int64_t)low_half;
}

/* Textures are stored column by column. The product has a copy of v's texel just below u's. */
static inline size_t texel_at(uint64_t packed) {
    const uint64_t last = TEXTURE_SIDE - 1, texels = packed & (last << U_TEXEL_SHIFT | last << V_TEXEL_SHIFT);
    return (size_t)(texels * (1 + ((uint64_t)1 << V_TEXEL_SHIFT)) >> (U_TEXEL_SHIFT - TEXEL_BITS));
}

/* The samples that lie in one cell. Wherever `layers` is an argument, it is a constant, 1 or 2. */
typedef struct {
    uint64_t at, step; /* packed */
    ptrdiff_t count;
    const uint8_t *texels[2];
    Colour *samples;
    ptrdiff_t done; /* by earlier runs */
} SampleRun;

/* In whole blocks, which spares a hard branch for the remainder. The next cell's samples cover the excess. */
ALWAYS_INLINE void sample_evenly_lit(SampleRun run, int layers, const Colour *shades) {
    Colour *out = run.samples + run.done;
    const Colour *end = out + run.count;
    do {
        UNROLLED for (int i = 0; i < SAMPLE_BLOCK; i++, run.at += run.step) {
            const size_t texel = texel_at(run.at);
            UNROLLED for (int layer = 0; layer < layers; layer++) out[layer * SAMPLE_LIMIT + i] =
                shades[run.texels[layer][texel]];
        }
        out += SAMPLE_BLOCK;
    } while (out < end);
}

/* A level of light that runs evenly along a run, with FRACTION_BITS of fraction. */
typedef struct {
    int64_t level, slope;
} Ramp;

static inline Ramp ramp_between(float first, float last, float per_sample) {
    return (Ramp){(int64_t)(first * TEXEL_SPAN), (int64_t)((last - first) * TEXEL_SPAN * per_sample)};
}

/* `has_edge` is constant too: the first layer then gets `gain` more for each unit in `steps`. */
ALWAYS_INLINE void sample_lamplit(SampleRun run, int layers, const Shades *shades, Ramp *ramps, bool has_edge,
                                  const uint8_t *steps, int64_t gain) {
    for (Colour *out = run.samples + run.done, *end = out + run.count; out < end; out++, run.at += run.step) {
        const size_t texel = texel_at(run.at);
        UNROLLED for (int layer = 0; layer < layers; layer++) {
            const int64_t level = ramps[layer].level + (has_edge && !layer ? steps[texel] * gain : 0);
            out[layer * SAMPLE_LIMIT] = shades->levels[level >> FRACTION_BITS][run.texels[layer][texel]];
            ramps[layer].level += ramps[layer].slope;
        }
    }
}

static inline float glow_under(const Glow *glow, uint64_t packed) {
    const float share = 1.0F / CELL_SPAN;
    return glow_at(glow, (float)(int32_t)(packed >> U_SHIFT) * share,
                   (float)(int32_t)((uint32_t)packed >> V_SHIFT) * share);
}

ALWAYS_INLINE void light_pool(const Scene *scene, const Sampling *sampling, const Ground *ground,
                              SampleRun run, int layers) {
    const Gains gains = ground->room->gains;
    const Glow *glow = ground->glow;
    const float own = gains.room * sampling->left, carried = lamplight_left(sampling->left);
    const uint64_t steps = (uint64_t)int_max(0, (int)run.count - 2);
    const float first = gains.glow * carried * glow_under(glow, run.at),
                last = gains.glow * carried * glow_under(glow, run.at + steps * run.step),
                per_sample = 1 / (float)run.count;

    Ramp ramps[2] = {};
    if (sampling->ceiling) {
        const float share = CEILING_LAMPLIGHT / (float)sampling->ceiling;
        ramps[layers - 1] = ramp_between(own + first * share, own + last * share, per_sample);
    }
    const bool is_whole = glow->pattern == PATTERN_COUNT - 1;
    if (sampling->has_floor) {
        const float base = own + (is_whole ? gains.step * carried * WHOLE_STEP : 0);
        ramps[0] = ramp_between(base + first, base + last, per_sample);
    }

    /* Only a cell at the edge of a pool needs to look the step up. */
    const Shades *shades = &ground->room->look->shades;
    if (sampling->has_floor && glow->pattern && !is_whole)
        sample_lamplit(run, layers, shades, ramps, true, scene->scenery->lighting.steps[glow->pattern],
                       (int64_t)(gains.step * carried * TEXEL_SPAN));
    else
        sample_lamplit(run, layers, shades, ramps, false, nullptr, 0);
}

/* Apart, so that the plain loop keeps its registers. */
[[gnu::noinline]] static void sample_pool(const Scene *scene, const Sampling *sampling, const Ground *ground,
                                          const SampleRun *run) {
    if (sampling->has_floor && sampling->ceiling)
        light_pool(scene, sampling, ground, *run, 2);
    else
        light_pool(scene, sampling, ground, *run, 1);
}

ALWAYS_INLINE void sample_line(const Scene *scene, const Sampling *sampling, int layers, Walk walk,
                               ptrdiff_t count, Scratch *scratch) {
    const Pace across = pace_of(walk.du), down = pace_of(walk.dv);
    const ptrdiff_t grain = sampling->grain * TEXTURE_BYTES;
    const RoomLook *room = nullptr;
    const Colour *shades = nullptr;
    SampleRun run = {.step = pack(walk.du, walk.dv), .samples = scratch->samples};
    for (; run.done < count;
         run.done += run.count, walk.u += run.count * walk.du, walk.v += run.count * walk.dv) {
        const int64_t steps = wide_min(steps_left(walk.u, across), steps_left(walk.v, down));
        run.count = (ptrdiff_t)wide_min(count - run.done, steps + 1);
        const Ground *ground =
            ground_at(scene, (Cell){(int)(walk.u >> CELL_BITS), (int)(walk.v >> CELL_BITS)}, scratch);
        if (layers == 1 && sampling->has_holes && ground->storeys != sampling->ceiling) {
            memset(scratch->samples + run.done, 0, run.count * sizeof(Colour));
            continue;
        }

        run.at = pack(walk.u, walk.v);
        run.texels[0] = (layers > 1 || sampling->has_floor ? ground->floor : ground->ceiling) + grain;
        run.texels[1] = ground->ceiling + grain;
        if (ground->glow) {
            const SampleRun copy = run;
            sample_pool(scene, sampling, ground, &copy);
            continue;
        }
        if (ground->room != room) {
            room = ground->room;
            shades = room->look->shades.levels[(int)(room->gains.room * sampling->left)];
        }
        sample_evenly_lit(run, layers, shades);
    }
}

void sample_planes(const Scene *scene, const Sampling *sampling, const Walk *walk, int count,
                   Scratch *scratch) {
    if (sampling->has_floor && sampling->ceiling)
        sample_line(scene, sampling, 2, *walk, count, scratch);
    else
        sample_line(scene, sampling, 1, *walk, count, scratch);
}
