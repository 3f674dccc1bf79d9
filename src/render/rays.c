/* A ray steps from block to block, and notes each change of profile.
 *
 * Indoors the first wall ends it, as walls reach the ceiling. Once it has been under the sky, something
 * taller may show over that wall. So it goes on to the depth where even the tallest room would be hidden, and
 * notes only what is taller than the wall. */
#include "render/rays.h"

constexpr double HALF_DOOR = 1.0 / 32;
constexpr double NEVER = 1e30;
/* Cells. A corner may jut between two rays, by less than this. */
constexpr double DEPTH_MARGIN = 1.5;

/* Depths are stepped in whole numbers, of which a cell has this many. */
constexpr double DEPTH_UNITS = 0x1p32;
constexpr double LONGEST_SPAN = 0x1p60;

/* The ray along one axis. */
typedef struct {
    int block, step;
    double eye, inverse;
} Axis;

/* How much depth the next block along an axis takes, and the bits in which the one after differs. */
typedef struct {
    int64_t span, turn;
} Gait;

typedef struct {
    const uint16_t *at;
    ptrdiff_t across, down; /* from a block to the next */
    int64_t lead;           /* the depth of the next block across, less that of the next one down */
    Gait x, y;
} Stepper;

static inline double block_start(int block) {
    return (block >> 1) + (block & 1 ? HALF_WALL : -HALF_WALL);
}

static inline Axis axis_begin(double eye, double direction) {
    const int line = (int)(eye + HALF_WALL);
    return (Axis){2 * line + (eye >= line + HALF_WALL), direction < 0 ? -1 : 1, eye,
                  .inverse = direction != 0 ? 1 / direction : NEVER};
}

/* How far from the eye the ray leaves its block, along the axis. */
static inline double axis_gap(const Axis *axis) {
    return fabs(block_start(axis->block + (axis->step > 0)) - axis->eye);
}

static inline double units_a_cell(const Axis *axis) {
    return lesser_of(fabs(axis->inverse) * DEPTH_UNITS, LONGEST_SPAN);
}

static inline Gait gait_of(const Axis *axis) {
    const int64_t narrow = (int64_t)(units_a_cell(axis) * 2 * HALF_WALL),
                  wide = (int64_t)units_a_cell(axis) - narrow;
    return (Gait){axis->block & 1 ? narrow : wide, narrow ^ wide};
}

/* Steps at least once, to a block of another kind, and returns whether the last step was across. Which way
 * each goes cannot be predicted, so it is a mask and not a branch. */
static inline bool step_past(Stepper *stepper, int kind, Axis *x, Axis *y) {
    int64_t is_across, steps = 0, steps_across = 0;
    do {
        is_across = stepper->lead >> 63;
        stepper->at += stepper->down + ((stepper->across - stepper->down) & is_across);
        stepper->lead += (stepper->x.span & is_across) - (stepper->y.span & ~is_across);
        stepper->x.span ^= stepper->x.turn & is_across;
        stepper->y.span ^= stepper->y.turn & ~is_across;
        steps_across -= is_across;
        steps++;
    } while (*stepper->at == kind);
    x->block += x->step * (int)steps_across;
    y->block += y->step * (int)(steps - steps_across);
    return is_across;
}

/* What a ray has met so far. */
typedef struct {
    const Scene *scene;
    const Profile *profiles;
    Ray *ray;
    int profile;
    bool has_seen_sky;
    int hidden;  /* storeys: nothing as low can be seen any more */
    double last; /* the depth past which nothing can */
} Journey;

static inline Crossing face_at(const Axis *through, const Axis *along, double plane, bool is_across) {
    const Side side = is_across ? (through->step > 0 ? EAST : WEST) : (through->step > 0 ? SOUTH : NORTH);
    return (Crossing){
        .gap = (float)(plane - through->eye), .door = NONE, .side = side, .block = along->block};
}

/* Returns true if that ends the ray. */
static inline bool cross(Journey *journey, Crossing crossing, int profile) {
    const Profile *from = &journey->profiles[journey->profile], *to = &journey->profiles[profile];
    Ray *ray = journey->ray;
    crossing.from = (uint16_t)journey->profile;
    crossing.to = (uint16_t)profile;
    if (!journey->hidden) {
        journey->has_seen_sky |= !from->ceiling && !from->wall;
        /* The last place is kept for the wall. */
        if (to->wall || ray->count < CROSSING_LIMIT - 1)
            ray->crossings[ray->count++] = crossing;
    } else if (crossing_depth(&crossing, ray->way) > journey->last) {
        return true;
    } else if (int_max(int_max(from->wall, from->roof), int_max(to->wall, to->roof)) > journey->hidden) {
        ray->crossings[ray->count++] = crossing;
    }
    if (to->wall <= journey->hidden)
        return ray->count == CROSSING_LIMIT;

    const int tallest = journey->scene->scenery->relief.tallest;
    if (!journey->has_seen_sky || to->wall == tallest || ray->count == CROSSING_LIMIT)
        return true;
    journey->hidden = to->wall;
    journey->last = lesser_of(journey->last, crossing_depth(&crossing, ray->way) * (tallest - EYE_HEIGHT) /
                                                     (to->wall - EYE_HEIGHT) +
                                                 DEPTH_MARGIN);
    return false;
}

/* The panel is a box that slides from its place into the jamb at its low end. */
static bool meets_door(const Scene *scene, const Axis *x, const Axis *y, Crossing *crossing) {
    const World *world = scene->scenery->world;
    const bool is_across = x->block % 2 == 0;
    const Axis *through = is_across ? x : y, *along = is_across ? y : x;
    const int door = world_door_at(world, (Cell){x->block >> 1, y->block >> 1}, is_across ? WEST : NORTH);
    const double half = world->doors.items[door].secret ? HALF_WALL : HALF_DOOR;
    const double low = block_start(along->block),
                 high = block_start(along->block + 1) - door_slide(scene, door);

    const double face = (through->block >> 1) - through->step * half, end = along->step > 0 ? low : high;
    const double to_face = (face - through->eye) * through->inverse,
                 to_end = (end - along->eye) * along->inverse;
    const double leaves = lesser_of((face + 2 * through->step * half - through->eye) * through->inverse,
                                    (low + high - end - along->eye) * along->inverse);
    if (high <= low || greater_of(to_face, to_end) > leaves || greater_of(to_face, to_end) <= 0)
        return false;
    *crossing = to_face >= to_end ? face_at(through, along, face, is_across)
                                  : face_at(along, through, end, !is_across);
    crossing->door = door;
    return true;
}

/* It gets copies of the axes, so that the ray's own can stay in registers. */
static bool cross_door(Journey *journey, Axis x, Axis y) {
    Crossing panel;
    return meets_door(journey->scene, &x, &y, &panel) &&
           cross(journey, panel, journey->scene->scenery->relief.door);
}

void ray_cast(const Scene *scene, Ray *ray) {
    const Relief *relief = &scene->scenery->relief;
    const bool gate_open = scene->state->gate_open;
    Axis x = axis_begin(scene->view.x, ray->way.x), y = axis_begin(scene->view.y, ray->way.y);
    Stepper stepper = {.at = relief_block(relief, (Cell){x.block, y.block}),
                       .across = x.step,
                       .down = (ptrdiff_t)y.step * relief->stride,
                       .lead = (int64_t)(axis_gap(&x) * units_a_cell(&x) - axis_gap(&y) * units_a_cell(&y)),
                       .x = gait_of(&x),
                       .y = gait_of(&y)};

    /* The eye may be in the fringe of a shut gate. */
    const Block *block = &relief->kinds.items[*stepper.at];
    Journey journey = {scene, relief->profiles.items, ray, block->profiles[true], .last = NEVER};
    int kind = block->profiles[gate_open] == journey.profile ? *stepper.at : NONE;
    ray->count = 0;
    while (!block->has_door || !cross_door(&journey, x, y)) {
        const bool is_across = step_past(&stepper, kind, &x, &y);
        kind = *stepper.at;
        block = &relief->kinds.items[kind];
        const int profile = block->profiles[gate_open];
        const Crossing crossing = is_across ? face_at(&x, &y, block_start(x.block + (x.step < 0)), true)
                                            : face_at(&y, &x, block_start(y.block + (y.step < 0)), false);
        if (((profile != journey.profile || (block->is_end && !ray->count)) &&
             cross(&journey, crossing, profile)) ||
            block->is_end) {
            ray->deepest = crossing_depth(&crossing, ray->way);
            return;
        }
        journey.profile = profile;
    }
    ray->deepest = lesser_of(axis_gap(&x) * fabs(x.inverse), axis_gap(&y) * fabs(y.inverse));
}
