#include "plan/editor/verbs.h"

#include "plan/editor/binder.h"
#include "plan/editor/selection_verbs.h"
#include "plan/editor/tools.h"

static void undo(Editor *editor, int) {
    if (!document_undo(&editor->desk.document))
        desk_say(&editor->desk, "There is nothing to undo.");
}

static void redo(Editor *editor, int) {
    if (!document_redo(&editor->desk.document))
        desk_say(&editor->desk, "There is nothing to redo.");
}

static void delete_selection(Editor *editor, int) {
    desk_delete(&editor->desk);
}

static void set_out(Editor *editor, int errand) {
    files_set_out(&editor->files, (Errand)errand);
}

static void save(Editor *editor, int asks_for_name) {
    if (asks_for_name)
        files_save_as(&editor->files);
    else
        files_save(&editor->files);
}

static void play(Editor *editor, int) {
    editor->wants_play = !editor->desk.document.problems.errors;
    if (!editor->wants_play)
        desk_say(&editor->desk, "Fix the errors listed below, and then play.");
}

static void set_shape(Editor *editor, int shape) {
    editor->gesture.shape = (StrokeShape)shape;
}

static bool has_shape(const Editor *editor, int shape) {
    return (int)editor->gesture.shape == shape;
}

enum { SWITCH_BRUSH, SWITCH_DIGITS };

static bool is_switched(const Editor *editor, int which) {
    return which == SWITCH_BRUSH ? editor->gesture.wide_brush : editor->desk.view.show_digits;
}

static void flip(Editor *editor, int which) {
    if (which == SWITCH_BRUSH)
        editor->gesture.wide_brush = !editor->gesture.wide_brush;
    else
        editor->desk.view.show_digits = !editor->desk.view.show_digits;
    if (which == SWITCH_DIGITS && editor->desk.view.show_digits &&
        editor->desk.view.map.zoom < MAP_DIGITS_ZOOM) {
        const Cell middle =
            pointer_cell((Pointer){editor->desk.preview.camera.x, editor->desk.preview.camera.y});
        editor->desk.view.map.zoom = MAP_DIGITS_ZOOM;
        viewport_look_at(&editor->desk.view, middle);
    }
}

static void fit(Editor *editor, int) {
    editor->desk.view.needs_fit = true;
}

static void arrange(Editor *editor, int argument) {
    edit_arrange(&editor->desk.document);
    fit(editor, argument);
}

static void find(Editor *editor, int) {
    finder_ask_for_name(&editor->finder);
}

static void choose_layers(Editor *editor, int) {
    finder_ask_for_layers(&editor->finder);
}

static void swap_panes(Editor *editor, int argument) {
    editor->view_is_large = !editor->view_is_large;
    fit(editor, argument);
}

static bool has_large_view(const Editor *editor, int) {
    return editor->view_is_large;
}

static void open_lab(Editor *editor, int argument) {
    editor->desk.lab.is_open = !editor->desk.lab.is_open;
    if (editor->desk.lab.is_open)
        tool_take('v', &editor->gesture.tool);
    if (editor->desk.preview.state)
        preview_seek(&editor->desk.preview, 0);
    fit(editor, argument);
}

static bool has_lab(const Editor *editor, int) {
    return editor->desk.lab.is_open;
}

static void bind_campaign(Editor *editor, int) {
    binder_ask(&editor->files);
}

static void share(Editor *editor, int) {
    editor->copied = binder_share(&editor->files, &editor->clipboard);
}

static void deselect(Editor *editor, int) {
    desk_deselect(&editor->desk);
}

const Verb VERBS[] = {
    {"new", "New (Ctrl+N)", 'n', true, .run = set_out, ERRAND_NEW},
    {"open", "Open (Ctrl+O)", 'o', true, .run = set_out, ERRAND_OPEN},
    {"save", "Save (Ctrl+S). Ctrl+Shift+S saves under another name.", 's', true, .run = save},
    {"campaign", "The campaign in this folder (Ctrl+K): order its levels, go to one, or export it", 'k', true,
     .run = bind_campaign},
    {"share", "Share (Ctrl+L): copy a link that holds the level", 'l', true, .run = share},
    {"undo", "Undo (Ctrl+Z)", 'z', true, .run = undo},
    {"redo", "Redo (Ctrl+Y)", 'y', true, .run = redo},
    {"play", "Play from the camera (F5). F5 or Escape comes back.", .key = KEY_F5, play},
    {"freehand", "Draw freehand (1)", '1', .run = set_shape, STROKE_FREEHAND, has_shape},
    {"line", "Draw lines (2)", '2', .run = set_shape, STROKE_LINE, has_shape},
    {"rectangle", "Draw rectangles (3)", '3', .run = set_shape, STROKE_RECTANGLE, has_shape},
    {"brush", "A 2x2 brush, for block mazes (B)", 'b', .run = flip, SWITCH_BRUSH, is_switched},
    {"digits", "Show each cell's digits (G)", 'g', .run = flip, SWITCH_DIGITS, is_switched},
    {"swap", "Give the view the large pane (F3)", .key = KEY_F3, swap_panes, .is_on = has_large_view},
    {"lab", "The stealth lab (F4): a timeline, the solver's run, and a danger map", .key = KEY_F4, open_lab,
     .is_on = has_lab},
    {"fit", "Show all (Home). The wheel zooms, and the right button pans.", .key = KEY_HOME, fit},
    {"layers", "Hide or show layers (F2)", .key = KEY_F2, choose_layers},
    {"find", "Find a room or a thing by name (Ctrl+F)", 'f', true, .run = find},
    {"arrange", "Unpin the rooms, and lay them out by their connections", .run = arrange},
    {.letter = 's', true, true, .run = save, true},
    {.letter = 'z', true, true, .run = redo},
    {.tip = "Ctrl+C", 'c', true, .run = verb_copy, .label = "Copy"},
    {.tip = "Ctrl+X", 'x', true, .run = verb_copy, true, .label = "Cut"},
    {.tip = "Ctrl+V pastes at the pointer", 'v', true, .run = verb_paste, .label = "Paste"},
    {.tip = "Ctrl+D", 'd', true, .run = verb_duplicate, .label = "Duplicate"},
    {.tip = "East for west (Ctrl+M)", 'm', true, .run = verb_turn, TURN_MIRROR, .label = "Mirror"},
    {.tip = "North for south (Ctrl+Shift+M)", 'm', true, true, .run = verb_turn, TURN_FLIP, .label = "Flip"},
    {.tip = "A quarter turn clockwise (Tab)", .key = KEY_TAB, verb_turn, TURN_RIGHT, .label = "Turn"},
    {.letter = 'q', true, .run = set_out, ERRAND_QUIT},
    {.key = KEY_DELETE, delete_selection},
    {.key = KEY_BACKSPACE, delete_selection},
    {.key = KEY_ESCAPE, deselect},

};

const int VERB_COUNT = COUNT_OF(VERBS);

const Verb *verb_for(const Signal *signal) {
    for (const Verb *verb = VERBS; verb < VERBS + VERB_COUNT; verb++) {
        const bool has_modifiers =
            verb->control == signal->control && (!verb->control || verb->shift == signal->shift);
        if (verb->key ? verb->key == signal->key
                      : verb->letter && verb->letter == signal->letter && has_modifiers)
            return verb;
    }
    return nullptr;
}
