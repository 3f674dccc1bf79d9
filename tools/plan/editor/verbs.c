/* The editor's commands: files, history, the clipboard and the view. */
#include <dirent.h>

#include "base/file.h"
#include "plan/editor/editor.h"

static void complain(Editor *editor, const char *path, Problems *problems) {
    dialog_open(editor, NULL, NULL, text_of("OK"), "%s: %s.", path, problems_first_error(problems));
    problems_free(problems);
}

static void save_to(Editor *editor, const char *path) {
    Problems problems = {0};
    void (*then)(Editor *, int) = editor->dialog.then;
    editor->dialog.then = NULL;
    if (!document_save(&editor->document, path, &problems)) {
        complain(editor, path, &problems);
        return;
    }
    editor_say(editor, "Saved %s", editor->document.path.bytes);
    if (then)
        then(editor, 1);
}

static void reload(Editor *editor) {
    Problems problems = {0};
    if (document_reload(&editor->document, &problems))
        editor_say(editor, "Reloaded from disk. Undo brings back what was here.");
    else
        complain(editor, editor->document.path.bytes, &problems);
}

static void save_as(Editor *editor, int argument);

static void answer_conflict(Editor *editor, Text answer) {
    if (text_starts(answer, "Load"))
        reload(editor);
    else if (text_starts(answer, "Save"))
        save_as(editor, 0);
    else if (text_starts(answer, "Overwrite"))
        save_to(editor, editor->document.path.bytes);
}

static void ask_about_conflict(Editor *editor) {
    dialog_open(
        editor, answer_conflict, NULL,
        text_of(
            "Save mine under another name\nLoad the file's version\nOverwrite it with mine\nDecide later"),
        "%s has changed on disk, and you have edits too.", editor->document.path.bytes);
}

static void save(Editor *editor, int argument) {
    (void)argument;
    if (document_changed_on_disk(&editor->document))
        ask_about_conflict(editor);
    else
        save_to(editor, editor->document.path.bytes);
}

/* Typed names are relative to the level's own folder. */
static Buffer path_for(const Editor *editor, Text name) {
    const Buffer *current = &editor->document.path;
    Buffer path = {0};
    if (!text_starts(name, "/"))
        buffer_add(&path, (Text){current->bytes, current->length - path_name(current->bytes).length});
    buffer_add(&path, name);
    if (name.length && !text_ends(name, "/") && text_find(path_name(path.bytes), '.') == NONE &&
        !file_exists(path.bytes))
        buffer_printf(&path, ".trbl");
    return path;
}

static void answer_save_as(Editor *editor, Text answer) {
    Buffer path = path_for(editor, answer);
    if (strcmp(buffer_string(&path), editor->document.path.bytes) == 0)
        save(editor, 0);
    else if (file_exists(buffer_string(&path)))
        dialog_open(editor, answer_save_as, "", text_of(""),
                    "%s exists already. Save as:", buffer_string(&path));
    else
        save_to(editor, buffer_string(&path));
    buffer_free(&path);
}

static void save_as(Editor *editor, int argument) {
    (void)argument;
    dialog_open(editor, answer_save_as, path_name(editor->document.path.bytes).bytes, text_of(""),
                "Save as:");
}

static void answer_unsaved(Editor *editor, Text answer) {
    void (*then)(Editor *, int) = editor->dialog.then;
    if (text_is(answer, "Save")) {
        save(editor, 0);
        return;
    }
    editor->dialog.then = NULL;
    if (text_starts(answer, "Discard"))
        then(editor, 1);
}

/* True if `then` may go ahead now. Otherwise it is called again, with 1, once the work is saved or given up.
 */
static bool may_leave(Editor *editor, void (*then)(Editor *, int), int settled) {
    if (settled || !document_is_dirty(&editor->document))
        return true;
    dialog_open(editor, answer_unsaved, NULL, text_of("Save\nDiscard the changes\nCancel"),
                "%s has unsaved changes.", editor->document.path.bytes);
    editor->dialog.then = then;
    return false;
}

void editor_quit(Editor *editor, int settled) {
    if (!may_leave(editor, editor_quit, settled))
        return;
    if (settled || editor->document.done)
        document_drop_recovery(&editor->document);
    editor->quit = true;
}

static void switch_to(Editor *editor, const char *path) {
    Document next;
    Problems problems = {0};
    if (!document_open(&next, editor->art, path, buffer_string(&editor->document.recovery_folder),
                       &problems)) {
        complain(editor, path, &problems);
        document_free(&next);
        return;
    }
    next.revision = editor->recovered_revision = editor->document.revision + 1;
    document_drop_recovery(&editor->document);
    document_free(&editor->document);
    editor->document = next;
    editor->shown_revision = 0;
    editor->needs_fit = true;
    editor->pick = (Pick){0};
    editor->area = (Rect){0};
    editor_offer_recovery(editor);
}

static void answer_open(Editor *editor, Text answer);

static void browse(Editor *editor, Text folder) {
    Buffer path = path_for(editor, folder), choices = {0};
    struct dirent **entries;
    const int count = scandir(path.length ? path.bytes : ".", &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        Buffer inner = {0};
        buffer_printf(&inner, "%s%s/.", buffer_string(&path), name);
        if (name[0] != '.' || strcmp(name, "..") == 0)
            buffer_printf(&choices, "%.*s%s%s\n", folder.length, folder.bytes, name,
                          file_exists(inner.bytes) ? "/" : "");
        buffer_free(&inner);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
    dialog_open(editor, answer_open, "", buffer_text(&choices), "Open a level or any maze:");
    buffer_free(&path);
    buffer_free(&choices);
}

static void answer_open(Editor *editor, Text answer) {
    Buffer path = path_for(editor, answer);
    if (text_ends(answer, "/"))
        browse(editor, answer);
    else if (answer.length)
        switch_to(editor, path.bytes);
    buffer_free(&path);
}

static void open_level(Editor *editor, int settled) {
    if (may_leave(editor, open_level, settled))
        browse(editor, text_of(""));
}

static void new_level(Editor *editor, int settled) {
    if (!may_leave(editor, new_level, settled))
        return;
    Buffer name = {0};
    for (int number = 1;; number++) {
        buffer_clear(&name);
        buffer_printf(&name, "level-%d.trbl", number);
        Buffer path = path_for(editor, buffer_text(&name));
        const bool taken = file_exists(path.bytes);
        buffer_free(&path);
        if (!taken)
            break;
    }
    dialog_open(editor, answer_open, name.bytes, text_of(""), "Name the new level:");
    buffer_free(&name);
}

static void answer_recovery(Editor *editor, Text answer) {
    Buffer text = {0};
    if (text_starts(answer, "Recover") && document_read_recovery(&editor->document, &text))
        document_set_text(&editor->document, buffer_text(&text));
    else
        document_drop_recovery(&editor->document);
    buffer_free(&text);
}

void editor_offer_recovery(Editor *editor) {
    Buffer text = {0};
    if (document_read_recovery(&editor->document, &text))
        dialog_open(editor, answer_recovery, NULL, text_of("Recover it\nDiscard it"),
                    "The editor stopped with unsaved work on this level.");
    buffer_free(&text);
}

void editor_watch_file(Editor *editor) {
    Document *document = &editor->document;
    const uint64_t stamp = file_stamp(document->path.bytes);
    if (editor->recovered_revision != document->revision)
        document_write_recovery(document);
    editor->recovered_revision = document->revision;
    if (!document_changed_on_disk(document) || stamp == editor->asked_stamp)
        return;
    editor->asked_stamp = stamp;
    if (document_is_dirty(document))
        ask_about_conflict(editor);
    else
        reload(editor);
}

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

static void copy(Editor *editor, int cuts) {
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
static void paste(Editor *editor, int argument) {
    Problems problems = {0};
    (void)argument;
    editor->area = edit_paste(&editor->document, buffer_text(&editor->clipboard),
                              rect_has(editor->plan_area, editor->widgets.pointer)
                                  ? pointer_spot(editor->pointer, 0).cell
                                  : (Cell){editor->area.x, editor->area.y},
                              &problems);
    if (problems.errors)
        editor_say(editor, "Not pasted: %s.", problems_first_error(&problems));
    else
        editor->tool = &TOOLS[0];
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
        const Cell middle = pointer_spot((Pointer){editor->camera.x, editor->camera.y}, 0).cell;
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
    {"new", "New (Ctrl+N)", 'n', true, .run = new_level},
    {"open", "Open (Ctrl+O)", 'o', true, .run = open_level},
    {"save", "Save (Ctrl+S). Ctrl+Shift+S saves under another name.", 's', true, .run = save},
    {"undo", "Undo (Ctrl+Z)", 'z', true, .run = undo},
    {"redo", "Redo (Ctrl+Y)", 'y', true, .run = redo},
    {"play", "Play from the camera (F5). F5 or Escape comes back.", .key = KEY_F5, play},
    {"freehand", "Draw freehand (1)", '1', .run = set_shape, SHAPE_FREEHAND, has_shape},
    {"line", "Draw lines (2)", '2', .run = set_shape, SHAPE_LINE, has_shape},
    {"rectangle", "Draw rectangles (3)", '3', .run = set_shape, SHAPE_RECTANGLE, has_shape},
    {"brush", "A 2x2 brush, for block mazes (B)", 'b', .run = flip, SWITCH_BRUSH, is_switched},
    {"digits", "Show each cell's digits (G)", 'g', .run = flip, SWITCH_DIGITS, is_switched},
    {"fit", "Show all (Home). The wheel zooms, and the right button pans.", .key = KEY_HOME, fit},
    {.letter = 's', true, true, .run = save_as},
    {.letter = 'z', true, true, .run = redo},
    {.letter = 'c', true, .run = copy},
    {.letter = 'x', true, .run = copy, 1},
    {.letter = 'v', true, .run = paste},
    {.letter = 'q', true, .run = editor_quit},
    {.key = KEY_DELETE, editor_delete},
    {.key = KEY_BACKSPACE, editor_delete},
    {.key = KEY_ESCAPE, deselect},
    {.key = KEY_TAB, turn},
};

const int VERB_COUNT = COUNT_OF(VERBS);
