#include "ui/typing.h"

void typing_insert(Typing *typing, Text text) {
    Buffer printable = {};
    if (typing->is_fresh) {
        buffer_clear(&typing->text);
        typing->caret = 0;
        typing->is_fresh = false;
    }
    buffer_add_printable(&printable, text);
    buffer_splice(&typing->text, typing->caret, typing->caret, buffer_text(&printable));
    typing->caret += printable.length;
    buffer_free(&printable);
}

/* One whole UTF-8 character on. */
static int beside_caret(const Typing *typing, int direction) {
    int at = int_clamp(typing->caret + direction, 0, typing->text.length);
    while (at > 0 && at < typing->text.length && (typing->text.bytes[at] & 0xC0) == 0x80)
        at += direction;
    return at;
}

void typing_key(Typing *typing, Key key) {
    const bool erases = key == KEY_BACKSPACE || key == KEY_DELETE;
    const int other = key == KEY_HOME ? 0
                      : key == KEY_END
                          ? typing->text.length
                          : beside_caret(typing, key == KEY_LEFT || key == KEY_BACKSPACE ? -1 : 1);
    if (!erases && key != KEY_LEFT && key != KEY_RIGHT && key != KEY_HOME && key != KEY_END)
        return;
    if (erases && typing->is_fresh) {
        typing_insert(typing, text_of(""));
        return;
    }
    if (erases)
        buffer_splice(&typing->text, int_min(typing->caret, other), int_max(typing->caret, other),
                      text_of(""));
    typing->caret = erases ? int_min(typing->caret, other) : other;
    typing->is_fresh = false;
}

/* It scrolls so that the caret's line is the last one shown, if need be. */
void typing_draw(const Typing *typing, const Canvas *canvas, Rect area) {
    const Text all = buffer_text(&typing->text);
    const Canvas inside = canvas_within(canvas, area);
    const int width = area.width - 6,
              hidden = int_max(0, font_count_lines(canvas->font, text_slice(all, 0, typing->caret), width) -
                                      area.height / LINE_HEIGHT);
    Cell at = {area.x + 3, area.y + 3 - hidden * LINE_HEIGHT}, caret = at;
    canvas_fill(canvas, area, PAPER);
    for (Text rest = all, line; font_take_line(canvas->font, &rest, width, &line); at.y += LINE_HEIGHT) {
        const int offset = typing->caret - (int)(line.bytes - all.bytes);
        if (typing->is_fresh)
            canvas_fill(&inside, (Rect){at.x - 1, at.y - 2, font_width(canvas->font, line) + 1, LINE_HEIGHT},
                        OPAQUE(0xA5C6F7U));
        canvas_text(&inside, at, line, INK);
        if (offset >= 0)
            caret = (Cell){
                at.x + font_width(canvas->font, (Text){line.bytes, int_min(offset, line.length + 1)}) - 1,
                at.y};
    }
    canvas_fill(&inside, (Rect){caret.x, caret.y - 2, 1, LINE_HEIGHT}, AIRMAIL_RED);
}
