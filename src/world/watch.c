#include "world/watch.h"

Exposure world_exposure(const World *world, Openings openings, Cell cell) {
    const Tile *tile = world_tile(world, cell);
    if (tile_is(tile, GROUND_HIDES))
        return EXPOSURE_HIDDEN;
    if (tile->lamplight >= LAMPLIT && world_lamplight(world, openings, cell) >= LAMPLIT)
        return EXPOSURE_LIT;
    return tile->marks & MARK_DARK ? EXPOSURE_DARK : EXPOSURE_PLAIN;
}

static bool is_within(Gaze gaze, Exposure exposure, Point target) {
    const int reach = gaze.eyes->reach[exposure];
    return reach && point_is_near(gaze.position, target, reach * FIXED_ONE);
}

bool gaze_covers(const World *world, Openings openings, Gaze gaze, Point target) {
    if (!is_within(gaze, EXPOSURE_LIT, target) ||
        !is_within(gaze, world_exposure(world, openings, point_cell(target)), target))
        return false;
    const int aside = abs(angle_between(gaze.heading, point_angle(point_subtract(target, gaze.position))));
    return (point_equal(gaze.position, target) || aside <= ANGLE_DEGREES(gaze.eyes->half_angle)) &&
           world_sees(world, openings, gaze.position, target);
}
