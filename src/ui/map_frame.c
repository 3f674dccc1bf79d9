/* Where cells lie on the canvas. */
#include <math.h>

#include "ui/map_parts.h"

Cell map_dot(const Map *map, double x, double y) {
    return (Cell){(int)floor(map->x + x * map->zoom), (int)floor(map->y + y * map->zoom)};
}

Rect map_area(const Map *map, Rect cells) {
    const Cell from = map_dot(map, cells.x, cells.y),
               to = map_dot(map, cells.x + cells.width, cells.y + cells.height);
    return (Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

Rect map_visible(const Canvas *canvas, const Map *map) {
    const Rect clip = canvas->clip;
    return rect_overlap(world_bounds(map->state->world),
                        (Rect){(int)floor((clip.x - map->x) / map->zoom) - 1,
                               (int)floor((clip.y - map->y) / map->zoom) - 1,
                               (int)(clip.width / map->zoom) + 4, (int)(clip.height / map->zoom) + 4});
}

void map_fit(Map *map, Rect cells, Rect area, double largest_zoom) {
    map->zoom = fmin(largest_zoom, fmin((double)int_max(1, area.width) / cells.width,
                                        (double)int_max(1, area.height) / cells.height));
    if (map->zoom > 1)
        map->zoom = floor(map->zoom);
    map->x = floor(area.x + area.width / 2.0 - (cells.x + cells.width / 2.0) * map->zoom);
    map->y = floor(area.y + area.height / 2.0 - (cells.y + cells.height / 2.0) * map->zoom);
}
