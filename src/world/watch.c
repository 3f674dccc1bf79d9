#include "world/watch.h"

Exposure world_exposure(const World *world, Openings openings, Cell cell) {
    const Tile *tile = world_tile(world, cell);
    if (tile_is(tile, GROUND_HIDES))
        return EXPOSURE_HIDDEN;
    if (tile->lamplight >= LAMPLIT && world_lamplight(world, openings, cell) >= LAMPLIT)
        return EXPOSURE_LIT;
    return tile->marks & MARK_DARK ? EXPOSURE_DARK : EXPOSURE_PLAIN;
}

int eyes_reach(const World *world, Openings openings, const Eyes *eyes, Cell cell) {
    if (eyes->are_ears && tile_is(world_tile(world, cell), GROUND_QUIET))
        return 0;
    return eyes->reach[world_exposure(world, openings, cell)];
}

static bool is_within(Gaze gaze, int reach, Point target) {
    return reach && point_is_near(gaze.position, target, reach * FIXED_ONE);
}

bool gaze_covers(const World *world, Openings openings, Gaze gaze, Point target) {
    if (!is_within(gaze, gaze.eyes->reach[EXPOSURE_LIT], target) ||
        !is_within(gaze, eyes_reach(world, openings, gaze.eyes, point_cell(target)), target))
        return false;
    const int aside = abs(angle_between(gaze.heading, point_angle(point_subtract(target, gaze.position))));
    return (point_equal(gaze.position, target) || gaze.eyes->are_ears ||
            aside <= ANGLE_DEGREES(gaze.eyes->half_angle)) &&
           world_is_clear(world, openings, eyes_medium(gaze.eyes), gaze.position, target);
}
