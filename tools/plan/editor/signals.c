/* Takes the pointer and the keys to the tools, the verbs and the widgets. */
#include <math.h>

#include "plan/editor/editor.h"

#define ZOOM_STEP 1.25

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

/* Widgets are worked by drawing them, here with nothing showing, so that no click waits for a frame. */
static void click_widgets(Editor *editor) {
    Widgets *widgets = &editor->widgets;
    const Canvas canvas = widgets->canvas;
    widgets->canvas.frame.height = 0;
    widgets->clicked = true;
    editor_draw_widgets(editor);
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
    if (!signal->control && tool_for(signal->letter))
        editor->tool = tool_for(signal->letter);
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
    else if (kind == SIGNAL_TERMINATE) {
        release(editor);
        editor_copy_work(editor);
        editor->quit = true;
    } else if (editor->dialog.answer)
        dialog_signal(editor, signal);
    else if (kind == SIGNAL_KEY_DOWN)
        press_key(editor, signal);
    else if (kind == SIGNAL_WHEEL && rect_has(editor->plan_area, editor->widgets.pointer))
        zoom(editor, signal->motion.y);
    else if (kind == SIGNAL_WHEEL)
        editor->problem_scroll = int_max(0, editor->problem_scroll - signal->motion.y);
    editor_catch_up(editor);
}
