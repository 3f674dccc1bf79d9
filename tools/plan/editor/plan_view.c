#include "plan/editor/plan_view.h"

#include <math.h>

void plan_view_mark_spot(const Viewport *view, const Canvas *canvas, Spot spot) {
    const Rect area = map_area(&view->map, rect_around(spot.cell, 0));
    if (spot.side == NO_SIDE)
        canvas_tint(canvas, area, AMBER, 110);
    else
        canvas_fill(canvas, rect_grow(rect_beside(area, spot.side), 1), AMBER);
}

void plan_view_mark_area(const Viewport *view, const Canvas *canvas, Rect cells) {
    if (!cells.width)
        return;
    canvas_tint(canvas, map_area(&view->map, cells), AIRMAIL_BLUE, 60);
    canvas_outline(canvas, map_area(&view->map, cells), 1, AMBER);
}

void plan_view_mark_drag(const Viewport *view, const Canvas *canvas, Pointer from, Cell dot) {
    canvas_line(canvas, map_dot(&view->map, from.x, from.y), dot, 1, AMBER);
}

static void draw_selection(const Desk *desk, const Canvas *canvas) {
    const World *world = desk_world(desk);
    const Place *place = pick_place(desk_level(desk), desk->pick);
    Rect cells = {0};
    if (desk->pick.kind == PICK_ROOM)
        cells = world->rooms.items[desk->pick.index].area;
    else if (place && place->given && place->room != NONE)
        cells = rect_around(world_place(world, *place), 0);
    if (cells.width && rect_overlap(cells, rect_grow(world_bounds(world), PLAN_SIDE_LIMIT)).width)
        canvas_outline(canvas, rect_grow(map_area(&desk->view.map, cells), 1), 1, AMBER);
    plan_view_mark_area(&desk->view, canvas, desk->area);
}

static void draw_camera(const Desk *desk, const Canvas *canvas) {
    const View *camera = &desk->preview.camera;
    const Cell eye = map_dot(&desk->view.map, camera->x, camera->y);
    const double reach = fmax(14, 1.4 * desk->view.map.zoom);
    for (int edge = -1; edge <= 1; edge += 2) {
        const double angle = camera->heading + edge * camera->field * M_PI / 360;
        canvas_line(canvas, eye, (Cell){eye.x + (int)(sin(angle) * reach), eye.y - (int)(cos(angle) * reach)},
                    1, AIRMAIL_BLUE);
    }
    canvas_glyph(canvas, GLYPH_DISC, eye, 3, PAPER);
    canvas_glyph(canvas, GLYPH_DISC, eye, 2, AIRMAIL_BLUE);
}

void plan_view_draw(const Desk *desk, const Canvas *canvas) {
    const Judgement *judgement = judge_result(&desk->judge, &desk->document);
    canvas_fill(canvas, canvas->clip, MAP_VOID);
    if (!desk_world(desk))
        return;
    Map map = desk->view.map;
    map.layers = MAP_DESIGN | MAP_GRID | (desk->view.show_digits ? MAP_DIGITS : 0);
    map.proof = judgement ? &judgement->proof : NULL;
    map.problems = &desk->document.problems;
    map_draw(canvas, &map);
    draw_selection(desk, canvas);
    draw_camera(desk, canvas);
}
