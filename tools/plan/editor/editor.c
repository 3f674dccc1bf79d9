#include "plan/editor/editor.h"

#include <math.h>

#include "game/controls.h"

#define FILE_CHECK_SECONDS 0.5
#define ZOOM_STEP 1.25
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
                       .tool = &TOOLS[2],
                       .terrain = TERRAIN_DENSE,
                       .renderer = renderer_create((RenderOptions){0})};
    if (!document_open(&editor->document, art, path, recovery_folder, problems)) {
        editor_free(editor);
        return NULL;
    }
    editor->recovered_revision = editor->document.revision;
    editor_catch_up(editor);
    editor_offer_recovery(editor);
    return editor;
}

void editor_free(Editor *editor) {
    judge_free(&editor->judge);
    drop_preview(editor);
    dialog_close(editor);
    buffer_free(&editor->dialog.path);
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

/* About the pointer, so that the cell under it stays there. */
static void zoom(Editor *editor, int steps) {
    Map *map = &editor->map;
    const double wanted = fmin(64, fmax(0.05, map->zoom * pow(ZOOM_STEP, steps))),
                 next = wanted < 4 ? wanted : round(wanted);
    map->x = floor(map->x + editor->pointer.x * (map->zoom - next));
    map->y = floor(map->y + editor->pointer.y * (map->zoom - next));
    map->zoom = next;
}

static bool is_panning(const Editor *editor) {
    return editor->button == BUTTON_MIDDLE || editor->button == BUTTON_RIGHT;
}

static void use_tool(Editor *editor, Phase phase) {
    if (editor->state)
        editor->tool->use(editor, phase);
    editor->last_at = editor->pointer;
    editor_catch_up(editor);
}

static void move_pointer(Editor *editor, Cell pixel) {
    const Cell dot = {(int)floor((double)pixel.x / editor->scale),
                      (int)floor((double)pixel.y / editor->scale)};
    if (is_panning(editor)) {
        editor->map.x += dot.x - editor->widgets.pointer.x;
        editor->map.y += dot.y - editor->widgets.pointer.y;
    }
    editor->widgets.pointer = dot;
    editor->pointer = (Pointer){((pixel.x + 0.5) / editor->scale - editor->map.x) / editor->map.zoom,
                                ((pixel.y + 0.5) / editor->scale - editor->map.y) / editor->map.zoom};
    if (editor->button == BUTTON_LEFT)
        use_tool(editor, PHASE_DRAG);
}

static void draw_widgets(Editor *editor) {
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

/* Widgets are worked by drawing them, here with nothing showing, so that no click waits for a frame. */
static void click_widgets(Editor *editor) {
    Widgets *widgets = &editor->widgets;
    const Canvas canvas = widgets->canvas;
    widgets->canvas.frame.height = 0;
    widgets->clicked = true;
    draw_widgets(editor);
    widgets->canvas = canvas;
    widgets->clicked = false;
    buffer_clear(&widgets->tip);
}

static void press(Editor *editor, Button button) {
    if (editor->button)
        return;
    document_begin_gesture(&editor->document);
    if (editor->dialog.answer || !rect_has(editor->plan_area, editor->widgets.pointer)) {
        if (button == BUTTON_LEFT)
            click_widgets(editor);
        return;
    }
    editor->button = button == BUTTON_LEFT && editor->keys[KEY_SPACE] ? BUTTON_MIDDLE : button;
    editor->pressed_at = editor->last_at = editor->pointer;
    if (editor->button == BUTTON_LEFT)
        use_tool(editor, PHASE_PRESS);
}

static void release(Editor *editor) {
    if (editor->button == BUTTON_LEFT)
        use_tool(editor, PHASE_RELEASE);
    editor->button = 0;
    editor->grip = GRIP_NONE;
}

static void press_key(Editor *editor, const Signal *signal) {
    editor->keys[signal->key] = true;
    if (editor->button)
        return;
    document_begin_gesture(&editor->document);
    if (signal->letter == '+' || signal->letter == '=' || signal->letter == '-')
        zoom(editor, signal->letter == '-' ? -1 : 1);
    for (int i = 0; i < TOOL_COUNT; i++)
        if (!signal->control && signal->letter == TOOLS[i].shortcut)
            editor->tool = &TOOLS[i];
    for (const Verb *verb = VERBS; verb < VERBS + VERB_COUNT; verb++)
        if (verb->key ? verb->key == signal->key
                      : verb->letter == signal->letter && verb->control == signal->control &&
                            (!verb->control || verb->shift == signal->shift)) {
            verb->run(editor, verb->argument);
            return;
        }
}

void editor_signal(Editor *editor, const Signal *signal) {
    const SignalKind kind = signal->kind;
    if (kind == SIGNAL_POINTER || kind == SIGNAL_BUTTON_DOWN || kind == SIGNAL_BUTTON_UP)
        move_pointer(editor, signal->pointer);
    if (kind == SIGNAL_BUTTON_DOWN)
        press(editor, signal->button);
    else if (kind == SIGNAL_BUTTON_UP)
        release(editor);
    else if (kind == SIGNAL_KEY_UP)
        editor->keys[signal->key] = false;
    else if (kind == SIGNAL_FOCUS_LOST) {
        memset(editor->keys, 0, sizeof editor->keys);
        release(editor);
    } else if (kind == SIGNAL_QUIT)
        editor_quit(editor, 0);
    else if (editor->dialog.answer)
        dialog_signal(editor, signal);
    else if (kind == SIGNAL_KEY_DOWN)
        press_key(editor, signal);
    else if (kind == SIGNAL_WHEEL && rect_has(editor->plan_area, editor->widgets.pointer))
        zoom(editor, signal->motion.y);
    else if (kind == SIGNAL_WHEEL)
        editor->problem_scroll = int_max(0, editor->problem_scroll - signal->motion.y);
    editor_catch_up(editor);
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
    if (editor->since_files >= FILE_CHECK_SECONDS && !editor->button && !editor->dialog.answer) {
        editor->since_files = 0;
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

Frame editor_draw(Editor *editor) {
    plan_view_draw(editor);
    draw_widgets(editor);
    widget_show_tip(&editor->widgets);
    return editor->frame;
}
