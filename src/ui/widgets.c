#include "ui/widgets.h"

bool widget_is_under(const Widgets *widgets, Rect area) {
    return rect_has(area, widgets->pointer);
}

bool widget_area(Widgets *widgets, Rect area, const char *tip) {
    if (!widget_is_under(widgets, area))
        return false;
    if (tip)
        buffer_set(&widgets->tip, text_of(tip));
    const bool clicked = widgets->clicked;
    widgets->clicked = false;
    return clicked;
}

bool widget_button(Widgets *widgets, Rect area, Text label, bool on, const char *tip) {
    const Canvas inside = canvas_within(&widgets->canvas, rect_grow(area, -1));
    canvas_fill(&widgets->canvas, area,
                on                               ? AIRMAIL_BLUE
                : widget_is_under(widgets, area) ? colour_mix(PANEL_LIGHT, PAPER, 40)
                                                 : PANEL_LIGHT);
    canvas_text(&inside, (Cell){area.x + 3, area.y + (area.height - 7) / 2},
                text_slice(label, 0, int_min(label.length, 160)), PAPER);
    return widget_area(widgets, area, tip);
}

bool widget_icon(Widgets *widgets, Cell corner, const char *icon, bool on, const char *tip) {
    const Rect area = {corner.x, corner.y, ICON_SIZE, ICON_SIZE};
    if (on || widget_is_under(widgets, area))
        canvas_fill(&widgets->canvas, area, on ? AIRMAIL_BLUE : PANEL_LIGHT);
    canvas_picture(&widgets->canvas, widgets->icons, art_sprite(widgets->icons, "%s", icon),
                   (Cell){corner.x + 2, corner.y + 2});
    return widget_area(widgets, area, tip);
}

void widget_show_tip(Widgets *widgets) {
    const Canvas *canvas = &widgets->canvas;
    const Text tip = buffer_text(&widgets->tip);
    const int width = int_min(200, font_width(canvas->font, tip) + 1),
              height = font_count_lines(canvas->font, tip, width) * LINE_HEIGHT + 4;
    const Rect box = {int_min(widgets->pointer.x + 10, canvas->clip.width - width - 6),
                      widgets->pointer.y + 12 + height > canvas->clip.height ? widgets->pointer.y - height - 4
                                                                             : widgets->pointer.y + 12,
                      width + 6, height};
    if (!tip.length)
        return;
    canvas_fill(canvas, box, PAPER);
    canvas_outline(canvas, box, 1, INK);
    canvas_paragraph(canvas, (Rect){box.x + 3, box.y + 4, width, 0}, tip, false, INK);
    buffer_clear(&widgets->tip);
}

void typing_insert(Typing *typing, Text text) {
    Buffer printable = {0};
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
