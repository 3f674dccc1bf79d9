/* Reads and sets any key of an item as text. */
#include "level/draft.h"
#include "plan/edits/edits.h"

static int header_of(const Draft *draft, Level *level, Pick pick) {
    const Name *name = pick_name(level, pick);
    return draft_find(draft, pick_section(level, pick), name ? name->text : nullptr, 0);
}

void edit_get(const Document *document, Pick pick, const Field *field, Buffer *out) {
    const Draft *draft = &document->lines;
    const int header = header_of(draft, document->stage.file.level, pick);
    if (header != NONE)
        draft_get(draft, header, field->key, field->type == FIELD_PROSE,
                  field->type == FIELD_PROSE                                 ? " "
                  : field->type == FIELD_LINKS || field->type == FIELD_NEEDS ? ", "
                                                                             : " | ",
                  out);
}

static void set_key(Draft *draft, Level *level, Pick pick, const Field *field, Text value) {
    const int header = header_of(draft, level, pick);
    const Name *name = pick_name(level, pick);
    const bool is_prose = field->type == FIELD_PROSE;
    Buffer lines = {};
    if (is_prose)
        words_write(field->key, value, &lines);
    for (Text part; !is_prose && text_take_word(&value, "|", &part);) {
        part = text_trim(part);
        if (part.length)
            buffer_printf(&lines, "%s = %.*s\n", field->key, part.length, part.bytes);
    }
    if (header != NONE)
        draft_set(draft, header, field->key, buffer_text(&lines), is_prose);
    else if (lines.length)
        buffer_printf(&draft->tail, "\n[%s%s%s]\n%s", section_name(pick_section(level, pick)),
                      name ? " " : "", name ? name->text : "", lines.bytes);
    buffer_free(&lines);
}

/* It states the `format` too, unless that is 0. */
static Buffer text_with(const Document *document, Pick pick, const Field *field, Text value, int format) {
    Level *level = document->stage.file.level;
    Draft draft = draft_begin(buffer_text(&document->text));
    Buffer text = {};
    set_key(&draft, level, pick, field, value);
    if (format)
        set_key(&draft, level, (Pick){}, field_find(SECTION_LEVEL, text_of("format")),
                (Text){&"0123456789"[format], 1});
    draft_finish(&draft, &text);
    return text;
}

void edit_set(Document *document, Pick pick, const Field *field, Text value) {
    Buffer text = text_with(document, pick, field, value, 0);
    Problems ignored = {};
    Level *after =
        field->format || field->type == FIELD_CHOICE ? level_read(buffer_text(&text), &ignored) : nullptr;
    if (after && level_format(after) > level_format(document->stage.file.level)) {
        buffer_free(&text);
        text = text_with(document, pick, field, value, level_format(after));
    }
    document_change(document, buffer_text(&text));
    level_free(after);
    problems_free(&ignored);
    buffer_free(&text);
}

void edit_line(Document *document, int line, Text with) {
    Draft draft = draft_begin(buffer_text(&document->text));
    Buffer text = {};
    draft_replace(&draft, line, with);
    draft_finish(&draft, &text);
    document_change(document, buffer_text(&text));
    buffer_free(&text);
}
