/* The top bar and the keys: history, the clipboard and the view. */
#include "plan/editor/editor.h"

static void undo(Editor *editor, int argument) {
    (void)argument;
    if (!document_undo(&editor->document))
        editor_say(editor, "There is nothing to undo.");
}

static void redo(Editor *editor, int argument) {
    (void)argument;
    if (!document_redo(&editor->document))
        editor_say(editor, "There is nothing to redo.");
}

void editor_delete(Editor *editor, int argument) {
    Spots spots = {0};
    (void)argument;
    RECT_EACH(cell, editor->area)
        ARRAY_PUSH(spots, (Spot){cell, NO_SIDE});
    if (spots.count)
        edit_paint(&editor->document, &spots, PAINT_FILL, TERRAIN_FLOOR);
    else
        edit_remove(&editor->document, editor->pick);
    editor->pick = (Pick){0};
    free(spots.items);
}

void editor_copy(Editor *editor, int cuts) {
    if (!editor->area.width || !editor->state) {
        editor_say(editor, "Drag out some cells with the select tool first.");
        return;
    }
    buffer_clear(&editor->clipboard);
    edit_copy(&editor->document, editor->area, &editor->clipboard);
    editor->copied = true;
    editor_say(editor, "Copied %dx%d cells, as rows.", editor->area.width, editor->area.height);
    if (cuts)
        editor_delete(editor, 0);
}

/* At the pointer, or else over the selection. */
void editor_paste(Editor *editor, int argument) {
    Problems problems = {0};
    (void)argument;
    editor->area = edit_paste(&editor->document, buffer_text(&editor->clipboard),
                              rect_has(editor->plan_area, editor->widgets.pointer)
                                  ? pointer_cell(editor->pointer)
                                  : (Cell){editor->area.x, editor->area.y},
                              &problems);
    if (problems.errors)
        editor_say(editor, "Not pasted: %s.", problems_first_error(&problems));
    else
        editor->tool = tool_for('v');
    problems_free(&problems);
}

static void play(Editor *editor, int argument) {
    (void)argument;
    editor->wants_play = !editor->document.problems.errors;
    if (!editor->wants_play)
        editor_say(editor, "Fix the errors listed below, and then play.");
}

static void set_shape(Editor *editor, int shape) {
    editor->shape = (StrokeShape)shape;
}

static bool has_shape(const Editor *editor, int shape) {
    return (int)editor->shape == shape;
}

enum { SWITCH_BRUSH, SWITCH_DIGITS };

static bool is_switched(const Editor *editor, int which) {
    return which == SWITCH_BRUSH ? editor->wide_brush : editor->show_digits;
}

static void flip(Editor *editor, int which) {
    *(which == SWITCH_BRUSH ? &editor->wide_brush : &editor->show_digits) = !is_switched(editor, which);
    if (which == SWITCH_DIGITS && editor->show_digits && editor->map.zoom < MAP_DIGITS_ZOOM) {
        const Cell middle = pointer_cell((Pointer){editor->camera.x, editor->camera.y});
        editor->map.zoom = MAP_DIGITS_ZOOM;
        editor_look_at(editor, middle);
    }
}

static void fit(Editor *editor, int argument) {
    (void)argument;
    editor->needs_fit = true;
}

static void deselect(Editor *editor, int argument) {
    (void)argument;
    editor->pick = (Pick){0};
    editor->area = (Rect){0};
}

static void turn(Editor *editor, int argument) {
    (void)argument;
    edit_turn(&editor->document, editor->pick);
}

/* Those without an icon are keys only. */
const Verb VERBS[] = {
    {"new", "New (Ctrl+N)", 'n', true, .run = editor_new_level},
    {"open", "Open (Ctrl+O)", 'o', true, .run = editor_open_level},
    {"save", "Save (Ctrl+S). Ctrl+Shift+S saves under another name.", 's', true, .run = editor_save},
    {"undo", "Undo (Ctrl+Z)", 'z', true, .run = undo},
    {"redo", "Redo (Ctrl+Y)", 'y', true, .run = redo},
    {"play", "Play from the camera (F5). F5 or Escape comes back.", .key = KEY_F5, play},
    {"freehand", "Draw freehand (1)", '1', .run = set_shape, SHAPE_FREEHAND, has_shape},
    {"line", "Draw lines (2)", '2', .run = set_shape, SHAPE_LINE, has_shape},
    {"rectangle", "Draw rectangles (3)", '3', .run = set_shape, SHAPE_RECTANGLE, has_shape},
    {"brush", "A 2x2 brush, for block mazes (B)", 'b', .run = flip, SWITCH_BRUSH, is_switched},
    {"digits", "Show each cell's digits (G)", 'g', .run = flip, SWITCH_DIGITS, is_switched},
    {"fit", "Show all (Home). The wheel zooms, and the right button pans.", .key = KEY_HOME, fit},
    {.letter = 's', true, true, .run = editor_save_as},
    {.letter = 'z', true, true, .run = redo},
    {.letter = 'c', true, .run = editor_copy},
    {.letter = 'x', true, .run = editor_copy, 1},
    {.letter = 'v', true, .run = editor_paste},
    {.letter = 'q', true, .run = editor_quit},
    {.key = KEY_DELETE, editor_delete},
    {.key = KEY_BACKSPACE, editor_delete},
    {.key = KEY_ESCAPE, deselect},
    {.key = KEY_TAB, turn},
};

const int VERB_COUNT = COUNT_OF(VERBS);
