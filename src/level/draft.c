#include "level/draft.h"

Draft draft_begin(Text text) {
    Draft draft = {};
    IniReader ini = ini_begin(text);
    const int feed = text_find(text, '\n');
    draft.crlf = feed > 0 && text.bytes[feed - 1] == '\r';
    ARRAY_PUSH(draft.lines, (DraftLine){.whole = text_slice(text, 0, text.length - ini.rest.length)});
    for (IniLine line; ini_next(&ini, &line);)
        ARRAY_PUSH(draft.lines,
                   (DraftLine){line, .whole = {line.raw.bytes, (int)(ini.rest.bytes - line.raw.bytes)}});
    return draft;
}

/* New lines take the file's own ending, and start on a line of their own. */
static void add_lines(const Draft *draft, Buffer *lines, int start, Buffer *out) {
    const char *ending = draft->crlf ? "\r\n" : "\n";
    if (lines->length && out->length > start && !strchr("\r\n", out->bytes[out->length - 1]))
        buffer_add(out, text_of(ending));
    for (Text rest = buffer_text(lines), line; text_take_line(&rest, &line);) {
        buffer_add(out, line);
        buffer_add(out, text_of(ending));
    }
    buffer_free(lines);
}

void draft_finish(Draft *draft, Buffer *out) {
    const int start = out->length + draft->lines.items[0].whole.length;
    ARRAY_EACH(DraftLine, line, draft->lines) {
        add_lines(draft, &line->before, start, out);
        if (line->replaced)
            add_lines(draft, &line->now, start, out);
        else
            buffer_add(out, line->whole);
        add_lines(draft, &line->after, start, out);
    }
    add_lines(draft, &draft->tail, start, out);
    free(draft->lines.items);
}

int draft_find(const Draft *draft, int section, const char *name, int after_line) {
    for (int line = after_line + 1; line < draft->lines.count; line++) {
        const IniLine *ini = &draft->lines.items[line].ini;
        if (ini->kind == INI_SECTION && text_is(ini->key, section_name(section)) &&
            (!name || !ini->value.length || text_is(ini->value, name)))
            return line;
    }
    return NONE;
}

int draft_section_end(const Draft *draft, int header) {
    int end = header + 1;
    for (int line = end; line < draft->lines.count && draft->lines.items[line].ini.kind != INI_SECTION;
         line++)
        if (draft->lines.items[line].ini.kind >= INI_ENTRY)
            end = line + 1;
    return end;
}

void draft_replace(Draft *draft, int line, Text lines) {
    draft->lines.items[line].replaced = true;
    buffer_set(&draft->lines.items[line].now, lines);
}

void draft_drop_section(Draft *draft, int header) {
    int first = header;
    while (first > 1 && draft->lines.items[first - 1].ini.kind == INI_COMMENT)
        first--;
    /* Comments at the very top are about the whole file. */
    first = first == 1 ? header : first - (draft->lines.items[first - 1].ini.kind == INI_BLANK);
    for (int line = first, end = draft_section_end(draft, header); line < end; line++)
        draft_replace(draft, line, text_of(""));
}

static void replace_part(Draft *draft, int line, Text part, const char *gap, Text with) {
    const Text raw = draft->lines.items[line].ini.raw;
    const int from = (int)(part.bytes - raw.bytes);
    Buffer now = {};
    buffer_add(&now, text_slice(raw, 0, from));
    if (!part.length && from > 0 && raw.bytes[from - 1] != ' ')
        buffer_add(&now, text_of(gap));
    buffer_add(&now, with);
    if (!part.length && from < raw.length && raw.bytes[from] == ';')
        buffer_byte(&now, ' ');
    buffer_add(&now, text_from(raw, from + part.length));
    draft_replace(draft, line, buffer_text(&now));
    buffer_free(&now);
}

void draft_rename_section(Draft *draft, int header, const char *name) {
    const Text old = draft->lines.items[header].ini.value;
    if (!text_equal(old, text_of(name)))
        replace_part(draft, header, old, " ", text_of(name));
}

static bool has_key(const Draft *draft, int line, const char *key) {
    return draft->lines.items[line].ini.kind == INI_ENTRY && text_is(draft->lines.items[line].ini.key, key);
}

void draft_set(Draft *draft, int header, const char *key, Text lines, bool is_prose) {
    const int end = draft_section_end(draft, header);
    int last = end - 1;
    for (int line = header + 1; line < end; line++) {
        if (!has_key(draft, line, key))
            continue;
        const IniLine *ini = &draft->lines.items[line].ini;
        const Text old = is_prose ? ini->prose : ini->value;
        Text next;
        last = line;
        if (!text_take_line(&lines, &next)) {
            draft_replace(draft, line, text_of(""));
            continue;
        }
        next = text_trim(text_from(next, text_find(next, '=') + 1));
        if (!text_equal(old, next))
            replace_part(draft, line, old, " ", next);
    }
    buffer_add(&draft->lines.items[last].after, lines);
}

void draft_get(const Draft *draft, int header, const char *key, bool is_prose, const char *separator,
               Buffer *out) {
    for (int line = header + 1, end = draft_section_end(draft, header); line < end; line++) {
        if (!has_key(draft, line, key))
            continue;
        if (out->length)
            buffer_add(out, text_of(separator));
        buffer_add(out, is_prose ? draft->lines.items[line].ini.prose : draft->lines.items[line].ini.value);
    }
}
