#include "plan/editor/editor.h"

#include <math.h>

#include "game/controls.h"

#define FILE_CHECK_SECONDS 0.5
enum {
    TOP_BAR = 24,
    LEFT_BAR = 2 * ICON_SIZE + 4,
    RIGHT_PANEL = 184,
    FOOT = 62,
    LEAST_WIDTH = 620,
    LEAST_HEIGHT = 380
};

void editor_say(Editor *editor, const char *format, ...) {
    va_list arguments;
    buffer_clear(&editor->message);
    va_start(arguments, format);
    buffer_vprintf(&editor->message, format, arguments);
    va_end(arguments);
    editor->message_seconds = 4;
    editor->message_revision = editor->document.revision;
}

static void drop_preview(Editor *editor) {
    state_free(editor->state);
    ticker_free(&editor->ticker);
    map_free_patrols(editor->patrols);
    editor->state = NULL;
    editor->patrols = NULL;
}

static void hold_view(Editor *editor, const World *world) {
    const Cell anchor = {world->rooms.items[0].area.x, world->rooms.items[0].area.y},
               by = {anchor.x - editor->anchor.x, anchor.y - editor->anchor.y};
    Pointer *pointers[] = {&editor->pointer, &editor->pressed_at, &editor->last_at};
    editor->anchor = anchor;
    editor->map.x -= by.x * editor->map.zoom;
    editor->map.y -= by.y * editor->map.zoom;
    editor->camera.x += by.x;
    editor->camera.y += by.y;
    for (int i = 0; i < COUNT_OF(pointers); i++) {
        pointers[i]->x += by.x;
        pointers[i]->y += by.y;
    }
}

void editor_catch_up(Editor *editor) {
    const World *world = document_world(&editor->document);
    if (editor->shown_revision == editor->document.revision)
        return;
    if (editor->message_revision != editor->document.revision)
        editor->message_seconds = 0;
    drop_preview(editor);
    if (!pick_exists(editor->document.stage.file.level, editor->pick))
        editor->pick = (Pick){0};
    if (world) {
        editor->state = state_create(world);
        editor->state->unattended = true;
        editor->ticker = ticker_create(world);
        editor->patrols = map_trace_patrols(world);
        hold_view(editor, world);
        if (!editor->shown_revision ||
            !world_room_at(world, (Cell){(int)floor(editor->camera.x), (int)floor(editor->camera.y)}))
            editor->camera = view_of_player(editor->state, 1, false);
    }
    editor->map.state = editor->state;
    editor->map.patrols = editor->patrols;
    editor->shown_revision = editor->document.revision;
}

Editor *editor_create(const Art *art, const char *path, const char *recovery_folder, Problems *problems) {
    Editor *editor = NEW(Editor, 1);
    *editor = (Editor){art,
                       font_measure(art),
                       .widgets.icons = art->icons,
                       .scale = 1,
                       .map.zoom = 1,
                       .needs_fit = true,
                       .tool = tool_for('w'),
                       .terrain = TERRAIN_DENSE,
                       .renderer = renderer_create((RenderOptions){0})};
    if (!document_open(&editor->document, art, path, problems)) {
        editor_free(editor);
        return NULL;
    }
    buffer_add(&editor->recovery.folder, text_of(recovery_folder));
    editor_catch_up(editor);
    editor_offer_recovery(editor);
    return editor;
}

void editor_free(Editor *editor) {
    judge_free(&editor->judge);
    drop_preview(editor);
    dialog_close(editor);
    buffer_free(&editor->dialog.path);
    recovery_release(&editor->recovery);
    buffer_free(&editor->recovery.folder);
    document_free(&editor->document);
    renderer_free(editor->renderer);
    free(editor->frame.pixels);
    free(editor->stroke.items);
    buffer_free(&editor->message);
    buffer_free(&editor->clipboard);
    buffer_free(&editor->widgets.tip);
    free(editor);
}

void editor_resize(Editor *editor, Cell pixels, double density) {
    if (pixels.x != editor->frame.width || pixels.y != editor->frame.height) {
        free(editor->frame.pixels);
        editor->frame = (Frame){NEW(Colour, pixels.x * pixels.y), pixels.x, pixels.y, pixels.x};
    }
    /* Two points a dot if there is room, and more on a large screen that does not say that it is dense. */
    editor->scale = int_clamp(int_max((int)lround(2 * density), pixels.y / 600), 1,
                              int_max(1, int_min(pixels.x / LEAST_WIDTH, pixels.y / LEAST_HEIGHT)));
    editor->widgets.canvas = canvas_of(editor->frame, editor->scale, &editor->font);
    const Rect all = editor->widgets.canvas.clip;
    editor->plan_area = (Rect){LEFT_BAR, TOP_BAR, int_max(1, all.width - LEFT_BAR - RIGHT_PANEL),
                               int_max(1, all.height - TOP_BAR - FOOT)};
    editor->preview_area =
        (Rect){all.width - RIGHT_PANEL + 4, TOP_BAR, RIGHT_PANEL - 8, (RIGHT_PANEL - 8) * 5 / 8};
    if (editor->needs_fit && editor->state)
        map_fit(&editor->map, rect_grow(world_bounds(editor->state->world), 1), editor->plan_area, 28);
    editor->needs_fit = false;
}

void editor_look_at(Editor *editor, Cell cell) {
    const Rect area = editor->plan_area;
    editor->map.zoom = fmax(editor->map.zoom, 12);
    editor->map.x = floor(area.x + area.width / 2.0 - (cell.x + 0.5) * editor->map.zoom);
    editor->map.y = floor(area.y + area.height / 2.0 - (cell.y + 0.5) * editor->map.zoom);
}

/* The camera keeps clear of walls, but passes doors and any terrain. */
static void walk_camera(Editor *editor, double seconds) {
    View *camera = &editor->camera;
    const double stride = (editor->keys[KEY_UP] - editor->keys[KEY_DOWN]) * 3 * fmin(seconds, 0.08);
    camera->heading += (editor->keys[KEY_RIGHT] - editor->keys[KEY_LEFT]) * 2.6 * seconds;
    for (int axis = 0; axis < 2; axis++) {
        double *at = axis ? &camera->y : &camera->x;
        const double step = stride * (axis ? -cos(camera->heading) : sin(camera->heading));
        const Side side = axis ? (step < 0 ? NORTH : SOUTH) : step < 0 ? WEST : EAST;
        if (floor(*at + step + copysign(0.25, step)) == floor(*at) ||
            world_is_open(editor->state->world, (Cell){(int)camera->x, (int)camera->y}, side))
            *at += step;
    }
}

void editor_advance(Editor *editor, double seconds) {
    stroke_flush(editor);
    editor->message_seconds -= seconds;
    editor->since_files += seconds;
    if (editor->since_files >= FILE_CHECK_SECONDS && !editor->button) {
        editor->since_files = 0;
        editor_copy_work(editor);
        if (!editor->dialog.answer)
            editor_watch_file(editor);
    }
    editor_catch_up(editor);
    judge_update(&editor->judge, &editor->document);
    if (!editor->state)
        return;
    walk_camera(editor, seconds);
    for (int due = pace_ticks(&editor->blend, seconds); due > 0; due--)
        state_tick(editor->state, (Input){0}, &editor->ticker);
}

void editor_draw_widgets(Editor *editor) {
    Widgets *widgets = &editor->widgets;
    const Cell pointer = widgets->pointer;
    const bool asks = editor->dialog.answer;
    if (asks || editor->button)
        widgets->pointer = (Cell){NONE, NONE};
    panels_draw(editor);
    widgets->pointer = pointer;
    if (asks)
        dialog_draw(editor);
}

Frame editor_draw(Editor *editor) {
    plan_view_draw(editor);
    editor_draw_widgets(editor);
    widget_show_tip(&editor->widgets);
    return editor->frame;
}
