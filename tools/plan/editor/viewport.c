#include "plan/editor/viewport.h"

#include <math.h>

constexpr double ZOOM_STEP = 1.25;
enum { LARGEST_FIT = 28 /* dots a cell */ };

Cell pointer_cell(Pointer pointer) {
    return (Cell){(int)floor(fmin(fmax(pointer.x, -1), PLAN_SIDE_LIMIT)),
                  (int)floor(fmin(fmax(pointer.y, -1), PLAN_SIDE_LIMIT))};
}

Cell pointer_cell_anywhere(Pointer pointer) {
    return (Cell){(int)floor(fmin(fmax(pointer.x, -PLAN_SIDE_LIMIT), PLAN_SIDE_LIMIT)),
                  (int)floor(fmin(fmax(pointer.y, -PLAN_SIDE_LIMIT), PLAN_SIDE_LIMIT))};
}

double pointer_distance(Pointer a, Pointer b) {
    return hypot(a.x - b.x, a.y - b.y);
}

Spot pointer_spot(Pointer pointer, double reach) {
    const double x = pointer.x - floor(pointer.x), y = pointer.y - floor(pointer.y),
                 gaps[SIDE_COUNT] = {y, 1 - x, 1 - y, x};
    Spot spot = {pointer_cell(pointer), NO_SIDE};
    SIDE_EACH(side)
        if (gaps[side] <= reach) {
            spot.side = side;
            reach = gaps[side];
        }
    return spot;
}

void viewport_place(Viewport *view, Rect area, const World *world) {
    view->area = area;
    if (view->needs_fit && world)
        map_fit(&view->map, rect_grow(world_bounds(world), 1), area, LARGEST_FIT);
    view->needs_fit = false;
}

Cell viewport_hold(Viewport *view, const World *world) {
    const Rect first = world->rooms.items[0].area;
    const Cell shift = {first.x - view->anchor.x, first.y - view->anchor.y};
    view->anchor = (Cell){first.x, first.y};
    view->map.x -= shift.x * view->map.zoom;
    view->map.y -= shift.y * view->map.zoom;
    return shift;
}

Pointer viewport_pointer(const Viewport *view, double x, double y) {
    return (Pointer){(x - view->map.x) / view->map.zoom, (y - view->map.y) / view->map.zoom};
}

void viewport_look_at(Viewport *view, Cell cell) {
    Map *map = &view->map;
    map->zoom = fmax(map->zoom, 12);
    map->x = floor(view->area.x + view->area.width / 2.0 - (cell.x + 0.5) * map->zoom);
    map->y = floor(view->area.y + view->area.height / 2.0 - (cell.y + 0.5) * map->zoom);
}

void viewport_zoom(Viewport *view, Pointer about, int steps) {
    Map *map = &view->map;
    const double wanted = fmin(64, fmax(0.05, map->zoom * pow(ZOOM_STEP, steps)));
    const double zoom = wanted < 4 ? wanted : round(wanted);
    map->x = floor(map->x + about.x * (map->zoom - zoom));
    map->y = floor(map->y + about.y * (map->zoom - zoom));
    map->zoom = zoom;
}
