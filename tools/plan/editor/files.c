/* Opening and saving, with the questions that keep work from being lost. */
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
    recovery_discard(&editor->recovery);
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

static void answer_conflict(Editor *editor, Text answer) {
    if (text_starts(answer, "Load"))
        reload(editor);
    else if (text_starts(answer, "Save"))
        editor_save_as(editor, 0);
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

void editor_save(Editor *editor, int argument) {
    (void)argument;
    if (document_changed_on_disk(&editor->document) ||
        (editor->document.is_stale && document_is_dirty(&editor->document)))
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

static void answer_replace(Editor *editor, Text answer) {
    if (text_starts(answer, "Replace"))
        save_to(editor, editor->dialog.path.bytes);
    else
        editor_save_as(editor, 0);
}

static void answer_save_as(Editor *editor, Text answer) {
    Buffer path = path_for(editor, answer);
    if (strcmp(buffer_string(&path), editor->document.path.bytes) == 0)
        editor_save(editor, 0);
    else if (path_is_foreign(buffer_string(&path)))
        dialog_open(
            editor, answer_save_as, path_name(editor->document.path.bytes).bytes, text_of(""),
            "A level is saved as a .trbl file; 'trbl-plan convert' writes the other formats. Save as:");
    else if (file_exists(buffer_string(&path))) {
        buffer_set(&editor->dialog.path, buffer_text(&path));
        dialog_open(editor, answer_replace, NULL, text_of("Choose another name\nReplace it"),
                    "%s exists already.", buffer_string(&path));
    } else
        save_to(editor, buffer_string(&path));
    buffer_free(&path);
}

void editor_save_as(Editor *editor, int argument) {
    (void)argument;
    dialog_open(editor, answer_save_as, path_name(editor->document.path.bytes).bytes, text_of(""),
                "Save as:");
}

static void answer_unsaved(Editor *editor, Text answer) {
    void (*then)(Editor *, int) = editor->dialog.then;
    if (text_is(answer, "Save")) {
        editor_save(editor, 0);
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
    recovery_discard(&editor->recovery);
    editor->quit = true;
}

static void switch_to(Editor *editor, const char *path) {
    Document next;
    Problems problems = {0};
    if (!document_open(&next, editor->art, path, &problems)) {
        complain(editor, path, &problems);
        document_free(&next);
        return;
    }
    next.revision = editor->document.revision + 1;
    recovery_discard(&editor->recovery);
    recovery_release(&editor->recovery);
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

void editor_open_level(Editor *editor, int settled) {
    if (may_leave(editor, editor_open_level, settled))
        browse(editor, text_of(""));
}

void editor_new_level(Editor *editor, int settled) {
    if (!may_leave(editor, editor_new_level, settled))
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
    Problems problems = {0};
    if (text_starts(answer, "Recover")) {
        if (!recovery_adopt_orphan(&editor->recovery, &editor->document, &problems))
            complain(editor, "The unsaved work", &problems);
        return;
    }
    if (text_starts(answer, "Discard"))
        recovery_discard_orphan(&editor->recovery);
    editor_offer_recovery(editor);
}

/* Only "Discard it" removes a copy. After any other way out of the question, it is offered again next time.
 */
void editor_offer_recovery(Editor *editor) {
    bool is_stale;
    if (recovery_find_orphan(&editor->recovery, &editor->document, &is_stale))
        dialog_open(editor, answer_recovery, NULL, text_of("Recover it\nKeep it for later\nDiscard it"),
                    "An editor stopped with unsaved work on this level.%s",
                    is_stale ? " The file may have changed since, so saving that work will ask first." : "");
}

void editor_copy_work(Editor *editor) {
    Problems problems = {0};
    if (!recovery_update(&editor->recovery, &editor->document, &problems))
        editor_say(editor, "No copy is kept in case of a crash: %s.", problems_first_error(&problems));
    problems_free(&problems);
}

void editor_watch_file(Editor *editor) {
    Document *document = &editor->document;
    const uint64_t stamp = file_stamp(document->path.bytes);

    if (!document_changed_on_disk(document) || stamp == editor->asked_stamp)
        return;
    editor->asked_stamp = stamp;
    if (document_is_dirty(document))
        ask_about_conflict(editor);
    else
        reload(editor);
}
