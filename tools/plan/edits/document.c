#include "plan/edits/document.h"

#include "base/file.h"
#include "formats/export.h"
#include "level/draft.h"
#include "plan/edits/aftermath.h"
#include "plan/edits/footing.h"

static const char NEW_LEVEL[] = "[level]\nstart = 0,11 north\nexit = 14,0\n\n[room hall]\nsize = 15x12\n";

static void recompile(Document *document) {
    stage_free(&document->stage);
    problems_free(&document->problems);
    stage_load(&document->stage, document->art, buffer_string(&document->path), buffer_text(&document->text),
               &document->problems);
    free(document->lines.lines.items);
    document->lines = draft_begin(buffer_text(&document->text));
    document->neighbours[0] = NONE;
    document->revision++;
}

bool path_is_foreign(const char *path) {
    const Exporter *exporter = exporter_for_path(path);
    return exporter && exporter->write;
}

static void name_after_source(Document *document, const char *source) {
    const Text stem = path_stem(source);
    for (int number = 1; number == 1 || file_exists(document->path.bytes); number++) {
        buffer_set(&document->path, (Text){source, (int)(stem.bytes - source) + stem.length});
        buffer_printf(&document->path, number == 1 ? ".trbl" : "-%d.trbl", number);
    }
}

static bool read_existing(Document *document, const char *path, Problems *problems) {
    LevelFile file;
    Problems found = {};
    level_file_open(&file, path, &found);
    /* Bare rows under another name are some other program's file, which sections would spoil. */
    const Text source = buffer_text(&file.source);
    const bool is_empty = problems_find(&found, "empty");
    const bool is_own =
        is_empty ? !path_is_foreign(path)
                 : file.native && (level_has_sections(source) || text_ends(text_of(path), ".trbl"));
    if (is_empty)
        buffer_add(&document->text, text_of(NEW_LEVEL));
    else if (is_own || (file.native && found.errors))
        buffer_add(&document->text, source);
    else if (file.world)
        level_write(file.level, &document->text);
    if (is_own)
        buffer_add(&document->saved, source);
    else
        name_after_source(document, path);

    if (file.understood.length)
        document_tell(document, "Read as %s.", file.understood.bytes);
    const bool usable = document->text.length && !problems_find(&found, "newer-format") &&
                        !problems_find(&found, "too-large") && !problems_find(&found, "not-text");
    if (!usable)
        ARRAY_EACH(const Problem, problem, found.list)
            problems_error(problems, problem->code, problem->position, "%s", problem->message);
    level_file_close(&file);
    problems_free(&found);
    return usable;
}

bool document_open(Document *document, const Art *art, const char *path, Problems *problems) {
    *document = (Document){.art = art, .neighbours = {NONE, NONE}};
    buffer_add(&document->path, text_of(path));

    if (!file_exists(path)) {
        buffer_add(&document->text, text_of(NEW_LEVEL));
        buffer_add(&document->saved, text_of(NEW_LEVEL));
        if (path_is_foreign(path))
            name_after_source(document, path);
    } else if (!read_existing(document, path, problems))
        return false;
    document->stamp = file_stamp(document->path.bytes);
    recompile(document);
    return true;
}

static void forget_from(Document *document, int first) {
    for (; document->history.count > first; document->history.count--) {
        buffer_free(&ARRAY_LAST(document->history)->removed);
        buffer_free(&ARRAY_LAST(document->history)->inserted);
    }
}

void document_free(Document *document) {
    forget_from(document, 0);
    free(document->history.items);
    free(document->lines.lines.items);
    stage_free(&document->stage);
    problems_free(&document->problems);
    buffer_free(&document->path);
    buffer_free(&document->text);
    buffer_free(&document->saved);
    buffer_free(&document->news);
}

void document_begin_gesture(Document *document) {
    document->gesture++;
}

static void swap_in(Document *document, int offset, const Buffer *out, const Buffer *in) {
    buffer_splice(&document->text, offset, offset + out->length, buffer_text(in));
}

void document_set_text(Document *document, Text text) {
    enum { BLOCK = 256 /* bytes that are compared at once */ };
    const Text old = buffer_text(&document->text);
    const int shorter = int_min(old.length, text.length);
    int head = 0, tail = 0;
    if (text_equal(old, text))
        return;
    while (head + BLOCK <= shorter && memcmp(old.bytes + head, text.bytes + head, BLOCK) == 0)
        head += BLOCK;
    while (head < shorter && old.bytes[head] == text.bytes[head])
        head++;
    while (head + tail + BLOCK <= shorter &&
           memcmp(old.bytes + old.length - tail - BLOCK, text.bytes + text.length - tail - BLOCK, BLOCK) == 0)
        tail += BLOCK;
    while (head + tail < shorter && old.bytes[old.length - 1 - tail] == text.bytes[text.length - 1 - tail])
        tail++;
    Splice splice = {document->gesture, .offset = head};
    buffer_add(&splice.removed, text_slice(old, head, old.length - tail));
    buffer_add(&splice.inserted, text_slice(text, head, text.length - tail));
    forget_from(document, document->done);
    ARRAY_PUSH(document->history, splice);
    document->done++;
    swap_in(document, head, &splice.removed, &splice.inserted);
    recompile(document);
}

bool document_undo(Document *document) {
    const Splice *history = document->history.items;
    if (!document->done)
        return false;
    for (const int gesture = history[document->done - 1].gesture;
         document->done && history[document->done - 1].gesture == gesture;) {
        const Splice *splice = &history[--document->done];
        swap_in(document, splice->offset, &splice->inserted, &splice->removed);
    }
    document_begin_gesture(document);
    recompile(document);
    return true;
}

bool document_redo(Document *document) {
    const Splice *history = document->history.items;
    if (document->done == document->history.count)
        return false;
    for (const int gesture = history[document->done].gesture;
         document->done < document->history.count && history[document->done].gesture == gesture;) {
        const Splice *splice = &history[document->done++];
        swap_in(document, splice->offset, &splice->removed, &splice->inserted);
    }
    document_begin_gesture(document);
    recompile(document);
    return true;
}

bool document_is_dirty(const Document *document) {
    return !text_equal(buffer_text(&document->text), buffer_text(&document->saved));
}

bool document_changed_on_disk(const Document *document) {
    const uint64_t stamp = file_stamp(document->path.bytes);
    return stamp && stamp != document->stamp;
}

bool document_reload(Document *document, Problems *problems) {
    Buffer text = {};
    document->stamp = file_stamp(document->path.bytes);
    const bool ok = file_read(document->path.bytes, &text, problems);
    if (ok) {
        document_begin_gesture(document);
        document_set_text(document, buffer_text(&text));
        document_begin_gesture(document);
        buffer_set(&document->saved, buffer_text(&text));
        document->is_stale = false;
    }
    buffer_free(&text);
    return ok;
}

bool document_save(Document *document, const char *path, Problems *problems) {
    if (!file_write(path, buffer_text(&document->text), problems))
        return false;

    buffer_set(&document->saved, buffer_text(&document->text));
    document->stamp = file_stamp(path);
    document->is_stale = false;
    /* A theme file is found beside the level, so a new folder needs a new look. */
    if (path != document->path.bytes) {
        buffer_set(&document->path, text_of(path));
        recompile(document);
    }
    return true;
}

Level *document_take(const Document *document) {
    if (!document_world(document) || !document->stage.file.native)
        return nullptr;
    Problems known = {};
    Level *level = level_read(buffer_text(&document->text), &known);
    problems_free(&known);
    return level;
}

void document_tell(Document *document, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&document->news, format, arguments);
    va_end(arguments);
    buffer_byte(&document->news, ' ');
}

Level *document_take_pinned(Document *document) {
    if (!footing_is_firm(&document->stage.file, &document->problems)) {
        document_tell(document, "Rooms cannot be moved until the errors in their layout are mended.");
        return nullptr;
    }
    Level *level = document_take(document);
    footing_pin(level, &document->stage.file);
    return level;
}

/* Frees the level. */
static Buffer text_with(const Document *document, Level *changed) {
    Buffer text = {};
    level_rewrite(buffer_text(&document->text), document->stage.file.level, changed, &text);
    level_free(changed);
    return text;
}

void document_commit_loosely(Document *document, Level *changed) {
    Buffer text = text_with(document, changed);
    document_set_text(document, buffer_text(&text));
    buffer_free(&text);
}

void document_change(Document *document, Text text) {
    if (text_equal(buffer_text(&document->text), text))
        return;
    const bool was_firm = footing_is_firm(&document->stage.file, &document->problems);
    Stage before = document->stage;
    document->stage = (Stage){};
    document_set_text(document, text);

    if (before.file.world && document_world(document) && document->stage.file.native) {
        aftermath_name_losses(before.file.level, document->stage.file.level, &document->news);
        if (was_firm && !footing_is_kept(before.file.world, document_world(document))) {
            Level *level = document_take(document);
            footing_pin(level, &before.file);
            document_commit_loosely(document, level);
        }
    }
    if (was_firm && document_world(document) &&
        !aftermath_find_neighbours(before.file.world, document_world(document), document->neighbours))
        document->neighbours[0] = NONE;
    stage_free(&before);
}

void document_commit(Document *document, Level *changed) {
    Buffer text = text_with(document, changed);
    document_change(document, buffer_text(&text));
    buffer_free(&text);
}
