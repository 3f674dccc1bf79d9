/* Reads and sets any key of an item as text. */
#include "level/draft.h"
#include "plan/edits/edits.h"

static int header_of(const Draft *draft, Level *level, Pick pick) {
    const Name *name = pick_name(level, pick);
    return draft_find(draft, pick_section(level, pick), name ? name->text : NULL, 0);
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

void edit_set(Document *document, Pick pick, const Field *field, Text value) {
    Level *level = document->stage.file.level;
    Draft draft = draft_begin(buffer_text(&document->text));
    const int header = header_of(&draft, level, pick);
    const Name *name = pick_name(level, pick);
    const bool is_prose = field->type == FIELD_PROSE;
    Buffer lines = {0}, text = {0};
    if (is_prose)
        words_write(field->key, value, &lines);
    for (Text part; !is_prose && text_take_word(&value, "|", &part);) {
        part = text_trim(part);
        if (part.length)
            buffer_printf(&lines, "%s = %.*s\n", field->key, part.length, part.bytes);
    }
    if (header != NONE)
        draft_set(&draft, header, field->key, buffer_text(&lines), is_prose);
    else if (lines.length)
        buffer_printf(&draft.tail, "\n[%s%s%s]\n%s", section_name(pick_section(level, pick)), name ? " " : "",
                      name ? name->text : "", lines.bytes);
    draft_finish(&draft, &text);
    document_change(document, buffer_text(&text));
    buffer_free(&lines);
    buffer_free(&text);
}

void edit_line(Document *document, int line, Text with) {
    Draft draft = draft_begin(buffer_text(&document->text));
    Buffer text = {0};
    draft_replace(&draft, line, with);
    draft_finish(&draft, &text);
    document_change(document, buffer_text(&text));
    buffer_free(&text);
}
