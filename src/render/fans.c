/* Lays on the floor what each guard can see: just the points that gaze_covers accepts.
 *
 * Asking that of each pixel would be slow. So the guard's cone is carried from cell to cell, through the same
 * edges that its sight passes, and is cut at each corner that it meets. Each wedge ends at one wall, or out
 * of range. A row of the screen is a straight line on the floor, and so crosses a wedge in one stretch.
 * Within that, each cell shows as far as the guard sees into its light. */
#include <math.h>

#include "render/scene.h"

/* Moves a guard on a grid line into its own cell. */
#define NUDGE 1e-6
enum { WEDGE_LIMIT = 16 * FAN_SIDE };

typedef struct {
    double first, end;
} Stretch;

/* A straight line, from the guard's place: at t it is at start + t * way. */
typedef struct {
    Vector start, way;
} Track;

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

static inline Vector track_at(Track track, double t) {
    return (Vector){track.start.x + t * track.way.x, track.start.y + t * track.way.y};
}

static inline void keep_disc(Track track, double radius, Stretch *stretch) {
    const double speed = track.way.x * track.way.x + track.way.y * track.way.y;
    const double middle = -(track.start.x * track.way.x + track.start.y * track.way.y) / speed;
    const Vector nearest = track_at(track, middle);
    const double room = radius * radius - nearest.x * nearest.x - nearest.y * nearest.y;
    const double half = room > 0 ? sqrt(room / speed) : 0;
    keep(stretch, half - middle, 1);
    keep(stretch, half + middle, -1);
}

/* Finding the sectors. */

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
    wedge->low = fmin(slope_a, slope_b);
    wedge->high = fmax(slope_a, slope_b);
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
    const double across = fmax(fabs(cell.x + 0.5 - fan->at.x) - 0.5, 0),
                 down = fmax(fabs(cell.y + 0.5 - fan->at.y) - 0.5, 0);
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
    for (int count = 1; count;) {
        const Wedge wedge = waiting[--count];
        const int reach = eyes_reach(state->world, state_openings(state), eyes, wedge.cell);
        fan->reaches[wedge.cell.y - own.y + FARTHEST_SIGHT][wedge.cell.x - own.x + FARTHEST_SIGHT] =
            (uint8_t)reach;
        if (is_in_range(fan, wedge.cell, reach))
            fan->farthest = int_max(fan->farthest, reach);
        SIDE_EACH(side) {
            Wedge next = wedge;
            if (!leaves_by(fan, &next, side))
                continue;
            next.cell = cell_step(wedge.cell, side);
            if (!is_in_range(fan, next.cell, range))
                ARRAY_PUSH(scene->sectors, (Sector){next.low, next.high, NO_SIDE, 0});
            else if (!world_is_clear_across(state->world, state_openings(state), eyes_medium(eyes),
                                            wedge.cell, side))
                ARRAY_PUSH(scene->sectors, (Sector){next.low, next.high, side, line_of(wedge.cell, side)});
            else
                waiting[count++] = next;
        }
    }
    join_sectors(scene, fan);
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
        return (Band){0};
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
            fan.rows = rows_of(scene, &fan, eyes, fan.farthest);
            ARRAY_PUSH(scene->fans, fan);
        }
    }
}

/* Drawing them. */

typedef struct {
    const Scene *scene;
    const Fan *fan;
    Track track; /* t is the column */
    Colour *pixels;
} Brush;

/* A pixel belongs to a stretch if its column is in it. */
static void tint(const Brush *brush, Stretch stretch) {
    if (stretch.first >= stretch.end)
        return;
    const int first = (int)ceil(stretch.first), end = (int)ceil(stretch.end);
    brush->scene->fill->tint(brush->pixels + first, end - first, brush->fan->colour);
}

/* When the line leaves a cell along one axis. */
static double leaving_time(double guard, double start, double way, int cell) {
    return way == 0 ? INFINITY : (cell + (way > 0) - guard - start) / way;
}

/* Cells that the guard sees equally far into are tinted together. */
static void tint_by_reach(const Brush *brush, Stretch stretch) {
    const Fan *fan = brush->fan;
    const Track track = brush->track;
    const Vector start = track_at(track, stretch.first);
    Cell cell = {(int)floor(fan->at.x + start.x), (int)floor(fan->at.y + start.y)};
    int reach = 0;
    for (double from = stretch.first, at = from; from < stretch.end;) {
        const Cell index = {cell.x - (int)fan->at.x + FARTHEST_SIGHT,
                            cell.y - (int)fan->at.y + FARTHEST_SIGHT};
        const int own =
            rect_has((Rect){0, 0, FAN_SIDE, FAN_SIDE}, index) ? fan->reaches[index.y][index.x] : 0;
        if (own != reach || at >= stretch.end) {
            Stretch even = {from, fmin(at, stretch.end)};
            keep_disc(track, reach, &even);
            tint(brush, even);
            from = at;
            reach = own;
        }
        const double across = leaving_time(fan->at.x, track.start.x, track.way.x, cell.x),
                     down = leaving_time(fan->at.y, track.start.y, track.way.y, cell.y);
        at = fmax(at, fmin(across, down));
        if (across < down)
            cell.x += track.way.x > 0 ? 1 : -1;
        else
            cell.y += track.way.y > 0 ? 1 : -1;
    }
}

static void draw_row(const Scene *scene, const Fan *fan, int row) {
    const double scale = EYE_HEIGHT / (row + 0.5), depth = scene->focal * scale;
    const Vector ray = scene_ray(scene, 0);
    const Brush brush = {
        scene,
        fan,
        {{scene->view.x + ray.x * depth - fan->at.x, scene->view.y + ray.y * depth - fan->at.y},
         {scene->right.x * scale, scene->right.y * scale}},
        scene->frame.pixels + (ptrdiff_t)(scene->horizon + row) * scene->frame.stride};
    Stretch whole = {0, scene->frame.width};
    keep_disc(brush.track, fan->farthest, &whole);
    for (int i = fan->first_sector; i < fan->end_sector && whole.first < whole.end; i++) {
        const Sector *sector = &scene->sectors.items[i];
        Stretch stretch = whole;
        keep_wedge(fan, brush.track, sector->low, sector->high, &stretch);
        if (sector->side != NO_SIDE) {
            const Cell way = side_vector(sector->side);
            const Vector wall = {sector->line - fan->at.x - brush.track.start.x,
                                 sector->line - fan->at.y - brush.track.start.y};
            keep(&stretch, wall.x * way.x + wall.y * way.y,
                 -(brush.track.way.x * way.x + brush.track.way.y * way.y));
        }
        if (stretch.first < stretch.end)
            tint_by_reach(&brush, stretch);
    }
}

void draw_fans(const Scene *scene, Band band) {
    ARRAY_EACH(const Fan, fan, scene->fans)
        for (int row = int_max(band.first, fan->rows.first); row < int_min(band.end, fan->rows.end); row++)
            draw_row(scene, fan, row);
}
