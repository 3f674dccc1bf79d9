/* Finds what each guard can see: just the points that gaze_covers accepts.
 *
 * Asking that of each pixel would be slow. So the guard's cone is carried from cell to cell, through the same
 * edges that its sight passes, and is cut at each corner that it meets. Each wedge ends at one wall, or out
 * of range. The floor's straight lines are straight on the screen too, so three of those bound each wedge. */
#include "render/stretch.h"

/* Moves a guard on a grid line into its own cell. */
constexpr double NUDGE = 1e-6;
enum { WEDGE_LIMIT = 16 * FAN_SIDE };

/* Keeps the part where at + t * rate is not negative. */
static inline void keep(Stretch *stretch, double at, double rate) {
    if (rate > 0 && -at / rate > stretch->first)
        stretch->first = -at / rate;
    else if (rate < 0 && -at / rate < stretch->end)
        stretch->end = -at / rate;
    else if (rate == 0 && at < 0)
        stretch->end = stretch->first;
}

static inline double ahead_of(const Fan *fan, Vector offset) {
    return offset.x * fan->forward.x + offset.y * fan->forward.y;
}

static inline double right_of(const Fan *fan, Vector offset) {
    return offset.y * fan->forward.x - offset.x * fan->forward.y;
}

static inline void keep_wedge(const Fan *fan, Track track, double low, double high, Stretch *stretch) {
    const double ahead = ahead_of(fan, track.start), ahead_rate = ahead_of(fan, track.way);
    const double right = right_of(fan, track.start), right_rate = right_of(fan, track.way);
    keep(stretch, right - low * ahead, right_rate - low * ahead_rate);
    keep(stretch, high * ahead - right, high * ahead_rate - right_rate);
}

typedef struct {
    Cell cell;
    double low, high;
} Wedge;

static int line_of(Cell cell, Side side) {
    return side_is_across(side) ? cell.x + (side == EAST) : cell.y + (side == SOUTH);
}

/* Narrows a wedge to what leaves its cell by one side. */
static bool leaves_by(const Fan *fan, Wedge *wedge, Side side) {
    const Cell way = side_vector(side);
    const bool is_across = side_is_across(side);
    const Vector corner = {wedge->cell.x + (side == EAST) - fan->at.x,
                           wedge->cell.y + (side == SOUTH) - fan->at.y};
    if (corner.x * way.x + corner.y * way.y <= 0)
        return false;
    const Track edge = {corner, {!is_across, is_across}};
    Stretch stretch = {0, 1};
    keep_wedge(fan, edge, wedge->low, wedge->high, &stretch);
    if (stretch.end - stretch.first < NUDGE * NUDGE)
        return false;
    const Vector a = track_at(edge, stretch.first), b = track_at(edge, stretch.end);
    const double slope_a = right_of(fan, a) / ahead_of(fan, a), slope_b = right_of(fan, b) / ahead_of(fan, b);
    wedge->low = lesser_of(slope_a, slope_b);
    wedge->high = greater_of(slope_a, slope_b);
    return true;
}

static int compare_sectors(const void *a, const void *b) {
    const Sector *first = a, *second = b;
    return (first->low > second->low) - (first->low < second->low);
}

/* Joins neighbours that end alike, and makes the rest meet exactly. */
static void join_sectors(Scene *scene, Fan *fan) {
    Sector *sectors = scene->sectors.items + fan->first_sector;
    const int count = scene->sectors.count - fan->first_sector;
    int kept = 0;
    if (count)
        qsort(sectors, count, sizeof(Sector), compare_sectors);
    for (int i = 0; i < count; i++) {
        if (kept && sectors[kept - 1].side == sectors[i].side && sectors[kept - 1].line == sectors[i].line) {
            sectors[kept - 1].high = sectors[i].high;
            continue;
        }
        if (kept)
            sectors[kept - 1].high = sectors[i].low;
        sectors[kept++] = sectors[i];
    }
    fan->end_sector = scene->sectors.count = fan->first_sector + kept;
}

/* A fan is narrower than a half turn, so ears take three. */
static int count_fans(const Eyes *eyes) {
    return eyes->half_angle < 90 ? 1 : 3;
}

static double slope_of(const Eyes *eyes) {
    return tan(eyes->half_angle * M_PI / 180 / count_fans(eyes));
}

static bool is_in_range(const Fan *fan, Cell cell, int range) {
    const double across = greater_of(fabs(cell.x + 0.5 - fan->at.x) - 0.5, 0),
                 down = greater_of(fabs(cell.y + 0.5 - fan->at.y) - 0.5, 0);
    return across * across + down * down < range * range;
}

static void find_sectors(Scene *scene, Fan *fan, const Eyes *eyes) {
    const State *state = scene->state;
    const Cell own = {(int)fan->at.x, (int)fan->at.y};
    const double slope = slope_of(eyes);
    const int range = eyes->reach[state->world->lamps.count ? EXPOSURE_LIT : EXPOSURE_PLAIN];
    Wedge waiting[WEDGE_LIMIT];
    waiting[0] = (Wedge){own, -slope, slope};
    fan->first_sector = scene->sectors.count;
    fan->nearest = range;
    for (int count = 1; count;) {
        const Wedge wedge = waiting[--count];
        const int reach = eyes_reach(state->world, state_openings(state), eyes, wedge.cell);
        fan->reaches[wedge.cell.y - own.y + FARTHEST_SIGHT][wedge.cell.x - own.x + FARTHEST_SIGHT] =
            (uint8_t)reach;
        fan->nearest = int_min(fan->nearest, reach);
        if (is_in_range(fan, wedge.cell, reach))
            fan->farthest = int_max(fan->farthest, reach);
        SIDE_EACH(side) {
            Wedge next = wedge;
            if (!leaves_by(fan, &next, side))
                continue;
            next.cell = cell_step(wedge.cell, side);
            if (!is_in_range(fan, next.cell, range))
                ARRAY_PUSH(scene->sectors, (Sector){.low = next.low, .high = next.high, .side = NO_SIDE});
            else if (!world_is_clear_across(state->world, state_openings(state), eyes_medium(eyes),
                                            wedge.cell, side))
                ARRAY_PUSH(scene->sectors, (Sector){.low = next.low,
                                                    .high = next.high,
                                                    .side = side,
                                                    .line = line_of(wedge.cell, side)});
            else
                waiting[count++] = next;
        }
    }
    join_sectors(scene, fan);
}

/* Of the floor where an offset from the guard goes at least `least` along `normal`. Row r shows the depth
 * focal / k, where k = (r + 0.5) / EYE_HEIGHT, and so the test, times k, is linear in the row and the column.
 */
static Bound bound_of(const Scene *scene, const Fan *fan, Vector normal, double least) {
    const Vector ray = scene_ray(scene, 0);
    const double by_row =
        ((scene->view.x - fan->at.x) * normal.x + (scene->view.y - fan->at.y) * normal.y - least) /
        EYE_HEIGHT;
    const double fixed = scene->focal * (ray.x * normal.x + ray.y * normal.y) + by_row / 2;
    const double by_column = scene->right.x * normal.x + scene->right.y * normal.y;
    const double divisor = -copysign(fmax(fabs(by_column), NUDGE * NUDGE), by_column);
    return (Bound){.column = fixed / divisor, .slope = by_row / divisor, .is_first = divisor < 0};
}

/* Of what lies to the right of a slope. */
static Bound bound_at_slope(const Scene *scene, const Fan *fan, double slope) {
    const Vector forward = fan->forward;
    return bound_of(scene, fan, (Vector){-forward.y - slope * forward.x, forward.x - slope * forward.y}, 0);
}

static void bound_sectors(const Scene *scene, const Fan *fan) {
    for (int i = fan->first_sector; i < fan->end_sector; i++) {
        Sector *sector = &scene->sectors.items[i];
        sector->bounds[0] = bound_at_slope(scene, fan, sector->low);
        sector->bounds[1] = bound_at_slope(scene, fan, sector->high);
        sector->bounds[1].is_first = !sector->bounds[1].is_first;
        sector->bounds[2] = sector->bounds[0];
        if (sector->side == NO_SIDE)
            continue;
        const Cell way = side_vector(sector->side);
        sector->bounds[2] = bound_of(scene, fan, (Vector){-way.x, -way.y},
                                     (fan->at.x - sector->line) * way.x + (fan->at.y - sector->line) * way.y);
    }
}

/* The rows of the triangle that holds the cone. None if it is out of sight. */
static Band rows_of(const Scene *scene, const Fan *fan, const Eyes *eyes, int range) {
    const double half_width = range * slope_of(eyes);
    double near = INFINITY, far = -INFINITY, left = INFINITY, right = -INFINITY;
    for (int corner = -1; corner <= 1; corner++) {
        const double ahead = corner ? range : 0, aside = corner * half_width;
        const Vector at = {fan->at.x + fan->forward.x * ahead - fan->forward.y * aside,
                           fan->at.y + fan->forward.y * ahead + fan->forward.x * aside};
        const double depth = scene_depth(scene, at);
        const double column =
            scene->frame.width * 0.5 + scene_aside(scene, at) * scene->focal / fmax(depth, NEAREST_DEPTH);
        near = fmin(near, depth);
        far = fmax(far, depth);
        left = fmin(left, depth > NEAREST_DEPTH ? column : 0);
        right = fmax(right, depth > NEAREST_DEPTH ? column : scene->frame.width);
    }
    if (far <= NEAREST_DEPTH || scene_hides(scene, left, right, near))
        return (Band){};
    const double rows = scene->frame.height - scene->horizon, height = EYE_HEIGHT * scene->focal;
    return (Band){(int)fmin(height / far, rows), (int)fmin(height / fmax(near, NEAREST_DEPTH) + 1, rows)};
}

void gather_fans(Scene *scene) {
    const State *state = scene->state;
    const double blend = scene->view.blend;
    scene->fans.count = scene->sectors.count = 0;
    for (int npc = 0; npc < state->world->npcs.count; npc++) {
        if (!state_is_watching(state, npc))
            continue;
        const Body *body = &state->actors[npc].body;
        const Eyes *eyes = state_gaze(state, npc).eyes;
        const Vector at = blend_points(body->last_position, body->position, blend);
        const double depth = scene_depth(scene, at);
        if (depth < -FARTHEST_SIGHT || depth > FARTHEST_FAN)
            continue;
        for (int part = 0; part < count_fans(eyes); part++) {
            const double heading = blend_headings(body, blend) + part * 2 * M_PI / count_fans(eyes);
            Fan fan = {.at = {at.x + NUDGE, at.y + NUDGE},
                       .forward = {sin(heading), -cos(heading)},
                       .colour = fan_colour(eyes, state->actors[npc].mode)};
            if (!rows_of(scene, &fan, eyes, eyes->reach[EXPOSURE_LIT]).end)
                continue;
            find_sectors(scene, &fan, eyes);
            bound_sectors(scene, &fan);
            fan.rows = rows_of(scene, &fan, eyes, fan.farthest);
            ARRAY_PUSH(scene->fans, fan);
        }
    }
}
