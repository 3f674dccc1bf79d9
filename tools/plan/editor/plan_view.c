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

void plan_view_label(const Canvas *canvas, Cell dot, const char *label) {
    const Rect box = {dot.x + 9, dot.y + 9, font_width(canvas->font, text_of(label)) + 5, LINE_HEIGHT + 1};
    canvas_fill(canvas, box, PAPER);
    canvas_outline(canvas, box, 1, INK);
    canvas_text(canvas, (Cell){box.x + 3, box.y + 3}, text_of(label), INK);
}

static void draw_selection(const Desk *desk, const Canvas *canvas) {
    ARRAY_EACH(Pick, pick, desk->selection.picks) {
        const Rect cells = selection_bounds(desk_world(desk), &(Selection){.picks = {pick, 1, 1}});
        if (cells.width)
            canvas_outline(canvas, rect_grow(map_area(&desk->view.map, cells), 1), 1, AMBER);
    }
    plan_view_mark_area(&desk->view, canvas, desk->selection.area);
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

static void draw_trial(const Desk *desk, const Canvas *canvas) {
    for (int sightings = 0; sightings < 2; sightings++)
        ARRAY_EACH(const Footprint, print, desk->lab.trial) {
            const Cell dot =
                map_dot(&desk->view.map, fixed_to_double(print->place.x), fixed_to_double(print->place.y));
            if (!sightings)
                canvas_fill(canvas, (Rect){dot.x - 1, dot.y - 1, 2, 2}, OPAQUE(0xA531C6U));
            else if (print->is_sighting)
                canvas_glyph(canvas, GLYPH_CROSS, dot, 4, AIRMAIL_RED);
        }
}

void plan_view_draw(const Desk *desk, const Canvas *canvas) {
    const Review *judgement = judge_result(&desk->judge, &desk->document);
    canvas_fill(canvas, canvas->clip, MAP_VOID);
    if (!desk_world(desk))
        return;
    Map map = desk->view.map;
    map.state = desk->preview.state;
    map.layers = MAP_DESIGN | MAP_GRID | (desk->view.show_digits ? MAP_DIGITS : 0);
    map.proof = judgement ? &judgement->proof : nullptr;
    map.problems = &desk->document.problems;
    map.themes = desk->document.stage.themes.of_thing ? &desk->document.stage.themes : nullptr;
    map.chosen = desk_npc(desk) == NONE ? nullptr : &desk_world(desk)->npcs.items[desk_npc(desk)];
    if (desk->lab.is_open && desk->lab.shows_danger && judgement && judgement->stage > REVIEW_DANGER)
        map.danger = judgement->danger.longest;
    map.layers |= desk->preview.ghost ? MAP_PLAYER : 0;
    map_draw(canvas, &map);
    draw_trial(desk, canvas);
    draw_selection(desk, canvas);
    draw_camera(desk, canvas);
}
