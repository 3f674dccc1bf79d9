/* Describes the wall in each column, casting as few rays as is safe. */
#include <math.h>

#include "render/scene.h"

#define NEAREST 0.01
#define FLANK_LIGHT 0.8F /* of east and west faces */

/* One cell's length of wall, as seen from the cell before it. */
typedef struct {
    Cell cell;
    Side side;
    int door;
    bool is_gate;
    const Tile *tile;
    const RoomLook *room;
    const uint8_t *texels;
    double slide;
} Panel;

static Texture wall_texture(const Scenery *scenery, const Panel *panel) {
    if (panel->door != NONE)
        return scenery->doors[2 * panel->door +
                              !cell_equal(panel->cell, scenery->world->doors.items[panel->door].cell)];
    if (panel->is_gate)
        return scenery->gate;
    if (panel->tile->marks >> panel->side & 1)
        WORLD_EACH_THING(thing, scenery->world, panel->cell) {
            const Texture decor = scenery->decor[thing - scenery->world->things.items];
            if (decor.texels && thing->side == panel->side)
                return decor;
        }
    const EdgeKind edge = tile_edge(panel->tile, panel->side);
    const Texture fill =
        scenery->fills[world_tile(scenery->world, cell_step(panel->cell, panel->side))->terrain];
    if (scenery->edges[edge].texels)
        return scenery->edges[edge];
    if (edge == EDGE_OPEN && fill.texels && fill.texels != scenery->gate.texels)
        return fill;
    /* The end of a wall is too narrow for a variant. */
    return panel->room->look
        ->walls[edge_is(edge, EDGE_WALKED) ? 0 : scatter_hash(panel->cell, panel->side) % SCATTER];
}

static void find_panel(const Scene *scene, const Hit *hit, Cell cell, Side side, Panel *panel) {
    *panel = (Panel){cell, side, hit->door, hit->is_gate, .tile = world_tile(scene->scenery->world, cell)};
    panel->room = scenery_room(scene->scenery, panel->tile);
    panel->texels = texture_frame(wall_texture(scene->scenery, panel), scene->animation);
    panel->slide = hit->door == NONE ? 0 : door_slide(scene, hit->door);
}

static inline double hit_depth(const Scene *scene, const Hit *hit, Vector ray) {
    const double depth =
        hit->is_across ? (hit->plane - scene->view.x) / ray.x : (hit->plane - scene->view.y) / ray.y;
    return depth > NEAREST ? (depth < 2 * PLAN_SIDE_LIMIT ? depth : 2 * PLAN_SIDE_LIMIT) : NEAREST;
}

/* A column of a texture, from its middle, and the colours of its light. */
typedef struct {
    const uint8_t *middle;
    const Colour *shades;
} Column;

/* `lanes` is a constant at each call, so that one store serves them all. */
__attribute__((always_inline)) static inline void light_lanes(Strip *strip, int lane, int lanes,
                                                              Column column) {
#pragma GCC unroll 32
    for (int i = 0; i < HALF_TEXELS; i++) {
        const Colour above = column.shades[column.middle[-1 - i]], below = column.shades[column.middle[i]];
        memcpy(&strip->texels[i][0][lane], (Colour[]){above, above, above, above}, lanes * sizeof(Colour));
        memcpy(&strip->texels[i][1][lane], (Colour[]){below, below, below, below}, lanes * sizeof(Colour));
    }
}

/* A wall of few rows skips texels, and only those that it shows are lit. */
static inline void light_far_lane(Strip *strip, int lane, Column column) {
    const uint32_t step = strip->steps[lane];
    for (uint32_t at = step; at < HALF_TEXELS << STEP_BITS; at += 2 * step) {
        const ptrdiff_t i = at >> STEP_BITS;
        strip->texels[i][0][lane] = column.shades[column.middle[-1 - i]];
        strip->texels[i][1][lane] = column.shades[column.middle[i]];
    }
}

/* A near wall repeats each column of its texture. Lighting runs on past the repeats, and the next column
 * covers the excess. */
static inline void light_strip(Strip *strip, const Column columns[LANES]) {
    enum { WIDE = 4 };
    for (int lane = 0, same; lane < LANES; lane += same) {
        const Column column = columns[lane];
        for (same = 1; same < WIDE && lane + same < LANES && columns[lane + same].middle == column.middle &&
                       columns[lane + same].shades == column.shades;)
            same++;
        if (same > 2 && lane + WIDE <= LANES)
            light_lanes(strip, lane, WIDE, column);
        else if (same > 1) {
            same = 2;
            light_lanes(strip, lane, 2, column);
        } else if (strip->heights[lane] < HALF_TEXELS * 5 / 8)
            light_far_lane(strip, lane, column);
        else
            light_lanes(strip, lane, 1, column);
    }
}

/* Where each column of a strip meets its face. */
typedef struct {
    double along[LANES];
    Side sides[LANES];
} Meeting;

static inline void measure_column(const Scene *scene, int column, const Hit *hit, Meeting *meeting) {
    const Vector ray = scene_ray(scene, column);
    const double depth = hit_depth(scene, hit, ray);
    meeting->along[column % LANES] =
        hit->is_across ? scene->view.y + ray.y * depth : scene->view.x + ray.x * depth;
    meeting->sides[column % LANES] = hit->is_across ? (ray.x < 0 ? WEST : EAST) : ray.y < 0 ? NORTH : SOUTH;
    scene->depths[column] = (float)depth;
}

static inline void size_columns(const Scene *scene, const float *restrict depths, Strip *restrict strip) {
    const float whole = HALF_TEXELS << STEP_BITS, scale = (float)scene->pixel * whole;
    for (int lane = 0; lane < LANES; lane++) {
        const int32_t step = (int32_t)(depths[lane] * scale < whole ? depths[lane] * scale : whole);
        strip->steps[lane] = (uint32_t)step;
        strip->heights[lane] = ((int32_t)(((HALF_TEXELS << STEP_BITS) - 1.0) / step) + 1) >> 1;
    }
}

static inline Column dress_column(const Scene *scene, const Hit *hit, float depth, double along, Side side,
                                  Panel *panel) {
    const Cell cell =
        hit->is_across ? (Cell){(int)hit->plane, (int)along} : (Cell){(int)along, (int)hit->plane};
    if (!cell_equal(cell, panel->cell) || side != panel->side || hit->door != panel->door ||
        hit->is_gate != panel->is_gate)
        find_panel(scene, hit, cell, side, panel);
    const float share = (float)(along - (int)along), edge = (float)(hit->plane - (int)hit->plane);
    /* Seen from the south or west, the world's axis runs right to left. */
    const int texel =
        ((int)((share + panel->slide) * TEXTURE_SIDE) ^ (side >= SOUTH ? TEXTURE_SIDE - 1 : 0)) &
        (TEXTURE_SIDE - 1);
    const float lamplight = !tile_is_lamplit(panel->tile) ? 0
                            : hit->is_across              ? lamplight_at(panel->tile, edge, share)
                                                          : lamplight_at(panel->tile, share, edge);
    const float level =
        light_level(falloff_at(depth), panel->room->light, lamplight) * (hit->is_across ? FLANK_LIGHT : 1);
    const Colour *shades = panel->room->look->shades[(int)level];
    const uint8_t *middle = panel->texels + texel * TEXTURE_SIDE + HALF_TEXELS;
    return (Column){middle, shades};
}

/* Rays between two that meet one face meet it too, unless the gap is wide enough to hide a wall seen end on.
 */
static bool can_skip(const Scene *scene, const Hit *first, const Hit *last, int column, int columns) {
    if (scene->every_ray || first->is_across != last->is_across || first->plane != last->plane ||
        first->door != last->door || first->is_gate != last->is_gate)
        return false;
    /* Two slabs in a line have a post between them, but two posts may have a gap. */
    const int apart = abs(first->block.x - last->block.x) + abs(first->block.y - last->block.y);
    if (apart > 1 + ((first->is_across ? first->block.y : first->block.x) & 1))
        return false;
    const double farthest = scene->focal / (scene->scenery->world->has_thin_walls ? 8 * columns : columns);
    return hit_depth(scene, first, scene_ray(scene, column)) < farthest &&
           hit_depth(scene, last, scene_ray(scene, column + columns)) < farthest;
}

/* Fills in the hits between the first and the last by halving. */
static void find_hits(const Scene *scene, int column, Hit hits[LANES + 1]) {
    for (int lane = 0, span = LANES; lane < LANES;) {
        if (span > 1 && !can_skip(scene, &hits[lane], &hits[lane + span], column + lane, span)) {
            span /= 2;
            hits[lane + span] = ray_cast(scene, scene_ray(scene, column + lane + span));
            continue;
        }
        for (int i = 1; i < span; i++)
            hits[lane + i] = hits[lane];
        lane += span;
        span = lane & -lane;
    }
}

static StripRange range_of(const Strip *strip) {
    StripRange range = {UINT32_MAX, 0, INT32_MAX, 0};
    for (int lane = 0; lane < LANES; lane++) {
        range.least_step = strip->steps[lane] < range.least_step ? strip->steps[lane] : range.least_step;
        range.most_step = strip->steps[lane] > range.most_step ? strip->steps[lane] : range.most_step;
        range.shortest = int_min(range.shortest, strip->heights[lane]);
        range.tallest = int_max(range.tallest, strip->heights[lane]);
    }
    return range;
}

void describe_strips(const Scene *scene, int first, int end) {
    Hit hits[LANES + 1];
    Panel panel = {.side = NO_SIDE};
    hits[LANES] = ray_cast(scene, scene_ray(scene, first * LANES));
    for (int strip = first; strip < end; strip++) {
        hits[0] = hits[LANES];
        hits[LANES] = ray_cast(scene, scene_ray(scene, (strip + 1) * LANES));
        find_hits(scene, strip * LANES, hits);
        /* A loop for each stage, so that the work of the eight columns overlaps. */
        const float *depths = &scene->depths[strip * LANES];
        Meeting meeting;
        Column columns[LANES];
        for (int lane = 0; lane < LANES; lane++)
            measure_column(scene, strip * LANES + lane, &hits[lane], &meeting);
        size_columns(scene, depths, &scene->strips[strip]);
        for (int lane = 0; lane < LANES; lane++)
            columns[lane] = dress_column(scene, &hits[lane], depths[lane], meeting.along[lane],
                                         meeting.sides[lane], &panel);
        light_strip(&scene->strips[strip], columns);
        scene->ranges[strip] = range_of(&scene->strips[strip]);
    }
}
