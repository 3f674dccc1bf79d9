#include "render/samples.h"

#define CEILING_LAMPLIGHT 1.3F /* it has the glow, and not the step */
enum { SAMPLE_BLOCK = 4 };

/* One cell's floor or ceiling. */
typedef struct {
    const uint8_t *texels;
    Colour *samples;
} Layer;

static inline Texture floor_of(const Scenery *scenery, Cell cell, const Tile *tile, const Look *look,
                               unsigned hash) {
    if (scenery->grounds[tile->terrain][0].texels)
        return scenery
            ->grounds[tile->terrain][TERRAINS[tile->terrain].depth ? kerbed_sides(scenery->world, cell) : 0];
    return look->under_cover.texels && tile_is(tile, GROUND_HIDES) ? look->under_cover
                                                                   : look->floors[hash % SCATTER];
}

static void find_ground(const Scene *scene, Cell cell, Ground *ground) {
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

/* In whole blocks, which spares a hard branch for the remainder. The next cell's samples cover the excess.
 * `count_of_layers` is a constant at each call. */
__attribute__((always_inline)) static inline void
sample_evenly_lit(const Layer *layers, int count_of_layers, Walk walk, int count, const Colour *shades) {
    uint64_t at = pack(walk.u, walk.v);
    const uint64_t step = pack(walk.du, walk.dv);
    const uint8_t *first = layers[0].texels, *second = layers[count_of_layers - 1].texels;
    Colour *restrict out = layers[0].samples, *restrict other = layers[count_of_layers - 1].samples;
    for (ptrdiff_t done = 0; done < count; done += SAMPLE_BLOCK) {
#pragma GCC unroll 4
        for (int i = 0; i < SAMPLE_BLOCK; i++, at += step) {
            const uint32_t texel = texel_at(at);
            out[done + i] = shades[first[texel]];
            if (count_of_layers > 1)
                other[done + i] = shades[second[texel]];
        }
    }
}

/* Levels of light, as the next are. The glow runs evenly from one end to the other. */
typedef struct {
    float first, last, step;
} Ramp;

static inline void sample_lamplit(Layer layer, Walk walk, int count, const Shades *shades, Ramp ramp,
                                  const uint8_t *steps) {
    uint64_t at = pack(walk.u, walk.v);
    const uint64_t step = pack(walk.du, walk.dv);
    const int slope = (int)((ramp.last - ramp.first) * TEXEL_SPAN / (float)count),
              gain = (int)(ramp.step * TEXEL_SPAN);
    int level = (int)(ramp.first * TEXEL_SPAN);
    if (!gain) {
        for (int i = 0; i < count; i++, at += step, level += slope)
            layer.samples[i] = shades->levels[level >> FRACTION_BITS][layer.texels[texel_at(at)]];
        return;
    }
    for (int i = 0; i < count; i++, at += step, level += slope) {
        const uint32_t texel = texel_at(at);
        layer.samples[i] =
            shades->levels[(level + steps[texel] * gain) >> FRACTION_BITS][layer.texels[texel]];
    }
}

__attribute__((noinline)) static void sample_pool(const Scene *scene, Sampling sampling, const RoomLook *room,
                                                  const Glow *glow, const Layer *layers, Walk walk,
                                                  int count) {
    const int steps = int_max(0, count - 2);
    const float own = room->gains.room * sampling.left, carried = lamplight_left(sampling.left);
    const float first =
                    room->gains.glow * carried * glow_at(glow, share_of_cell(walk.u), share_of_cell(walk.v)),
                last = room->gains.glow * carried *
                       glow_at(glow, share_of_cell(walk.u + steps * walk.du),
                               share_of_cell(walk.v + steps * walk.dv));
    const Shades *shades = &room->look->shades;
    if (sampling.has_floor) {
        /* Only a cell at the edge of a pool needs to look the step up. */
        const float step = glow->pattern ? room->gains.step * carried : 0;
        const float base = own + (glow->pattern == PATTERN_COUNT - 1 ? step * WHOLE_STEP : 0);
        sample_lamplit(*layers++, walk, count, shades,
                       (Ramp){base + first, base + last, base == own ? step : 0},
                       scene->scenery->lighting.steps[glow->pattern]);
    }
    if (sampling.ceiling) {
        const float share = CEILING_LAMPLIGHT / (float)sampling.ceiling;
        sample_lamplit(*layers, walk, count, shades, (Ramp){own + first * share, own + last * share, 0},
                       NULL);
    }
}

/* `count_of_layers` is constant. */
__attribute__((always_inline)) static inline void sample_line(const Scene *scene, Sampling sampling,
                                                              int count_of_layers, Walk walk, int count,
                                                              Scratch *scratch) {
    const float per_u = 1.0F / (float)(llabs(walk.du) + 1), per_v = 1.0F / (float)(llabs(walk.dv) + 1);
    const ptrdiff_t grain = sampling.grain * TEXTURE_BYTES;
    const RoomLook *room = NULL;
    const Colour *shades = NULL;
    for (int done = 0, run; done < count; done += run, walk.u += run * walk.du, walk.v += run * walk.dv) {
        run = int_min(count - done,
                      int_min(samples_left(walk.u, walk.du, per_u), samples_left(walk.v, walk.dv, per_v)));
        const Ground *ground =
            ground_at(scene, (Cell){(int)(walk.u >> CELL_BITS), (int)(walk.v >> CELL_BITS)}, scratch);
        if (count_of_layers == 1 && sampling.has_holes && ground->storeys != sampling.ceiling) {
            memset(scratch->samples[0] + done, 0, run * sizeof(Colour));
            continue;
        }
        if (ground->room != room) {
            room = ground->room;
            shades = room->look->shades.levels[(int)(room->gains.room * sampling.left)];
        }

        const uint8_t *first = count_of_layers > 1 || sampling.has_floor ? ground->floor : ground->ceiling;
        const Layer upper = {ground->ceiling + grain, scratch->samples[1] + done},
                    lower = {first + grain, scratch->samples[0] + done};
        if (ground->glow)
            sample_pool(scene, sampling, room, ground->glow, (Layer[]){lower, upper}, walk, run);
        else
            sample_evenly_lit((Layer[]){lower, upper}, count_of_layers, walk, run, shades);
    }
}

void sample_planes(const Scene *scene, Sampling sampling, Walk walk, int count, Scratch *scratch) {
    if (sampling.has_floor && sampling.ceiling)
        sample_line(scene, sampling, 2, walk, count, scratch);
    else
        sample_line(scene, sampling, 1, walk, count, scratch);
}
