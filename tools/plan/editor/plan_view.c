/* The plan, and over it the camera, the selection and what the tool is about to do. */
#include <math.h>

#include "plan/editor/editor.h"

static void draw_spot(const Editor *editor, const Canvas *canvas, Spot spot) {
    const Rect area = map_area(&editor->map, rect_around(spot.cell, 0));
    if (spot.side == NO_SIDE)
        canvas_tint(canvas, area, AMBER, 110);
    else
        canvas_fill(canvas, rect_grow(rect_beside(area, spot.side), 1), AMBER);
}

static void draw_brush(const Editor *editor, const Canvas *canvas) {
    const bool is_shaping = editor->button == BUTTON_LEFT && editor->shape != SHAPE_FREEHAND;
    Spots spots = {0};
    if (is_shaping || !tool_is_for_walls(editor->tool))
        stroke_spots(editor, is_shaping ? editor->pressed_at : editor->pointer, editor->pointer, &spots);
    else if (!editor->button)
        ARRAY_PUSH(spots, pointer_spot(editor->pointer, 1));
    ARRAY_EACH(const Spot, spot, spots)
        draw_spot(editor, canvas, *spot);
    free(spots.items);
}

static void draw_room_handles(const Editor *editor, const Canvas *canvas) {
    const World *world = editor->state->world;
    int beside;
    Side side;
    Rect site;
    for (int room = 0; room < world->level->rooms.count; room++) {
        const Rect area = map_area(&editor->map, world->rooms.items[room].area);
        canvas_fill(canvas, rect_around((Cell){area.x + area.width, area.y + area.height}, 3), AMBER);
    }
    if (editor->button || !rect_has(canvas->clip, editor->widgets.pointer) ||
        !room_site(editor, &beside, &side, &site))
        return;
    site = map_area(&editor->map, site);
    canvas_tint(canvas, site, AMBER, 60);
    canvas_outline(canvas, site, 1, AMBER);
}

static void draw_pick(const Editor *editor, const Canvas *canvas) {
    const World *world = editor->state->world;
    const Place *place = pick_place(editor->document.stage.file.level, editor->pick);
    const Rect cells = editor->pick.kind == PICK_ROOM ? world->rooms.items[editor->pick.index].area
                       : place && place->given && place->room != NONE
                           ? rect_around(world_place(world, *place), 0)
                           : (Rect){0};
    if (cells.width && rect_overlap(cells, rect_grow(world_bounds(world), PLAN_SIDE_LIMIT)).width)
        canvas_outline(canvas, rect_grow(map_area(&editor->map, cells), 1), 1, AMBER);
    const Rect area = grip_area(editor);
    if (area.width) {
        canvas_tint(canvas, map_area(&editor->map, area), AIRMAIL_BLUE, 60);
        canvas_outline(canvas, map_area(&editor->map, area), 1, AMBER);
    }
    if (editor->grip == GRIP_ROOM || (editor->grip == GRIP_ITEM && !tool_is_brush(editor->tool)))
        canvas_line(canvas, map_dot(&editor->map, editor->pressed_at.x, editor->pressed_at.y),
                    editor->widgets.pointer, 1, AMBER);
}

static void draw_camera(const Editor *editor, const Canvas *canvas) {
    const View *camera = &editor->camera;
    const Cell eye = map_dot(&editor->map, camera->x, camera->y);
    const double reach = fmax(14, 1.4 * editor->map.zoom);
    for (int edge = -1; edge <= 1; edge += 2) {
        const double angle = camera->heading + edge * camera->field * M_PI / 360;
        canvas_line(canvas, eye, (Cell){eye.x + (int)(sin(angle) * reach), eye.y - (int)(cos(angle) * reach)},
                    1, AIRMAIL_BLUE);
    }
    canvas_glyph(canvas, GLYPH_DISC, eye, 3, PAPER);
    canvas_glyph(canvas, GLYPH_DISC, eye, 2, AIRMAIL_BLUE);
}

void plan_view_draw(Editor *editor) {
    const Canvas canvas = canvas_within(&editor->widgets.canvas, editor->plan_area);
    const Judgement *judgement = judge_result(&editor->judge, &editor->document);
    canvas_fill(&canvas, canvas.clip, MAP_VOID);
    if (!editor->state)
        return;
    editor->map.layers = MAP_DESIGN | MAP_GRID | (editor->show_digits ? MAP_DIGITS : 0);
    editor->map.proof = judgement ? &judgement->proof : NULL;
    editor->map.problems = &editor->document.problems;
    map_draw(&canvas, &editor->map);
    draw_pick(editor, &canvas);
    draw_camera(editor, &canvas);
    if (editor->dialog.answer)
        return;
    if (editor->tool->use == use_room)
        draw_room_handles(editor, &canvas);
    else if (!rect_has(canvas.clip, editor->widgets.pointer))
        return;
    else if (tool_is_brush(editor->tool))
        draw_brush(editor, &canvas);
    else if (editor->tool->what.kind || editor->grip == GRIP_ITEM)
        draw_spot(editor, &canvas,
                  pointer_spot(editor->pointer,
                               (editor->grip ? editor->pick : editor->tool->what).kind == PICK_DOOR));
}
