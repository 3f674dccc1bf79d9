#include "ui/widgets.h"

enum { LONGEST_LABEL = 160 /* bytes */, TIP_WIDTH = 200 };

void widgets_put(Widgets *widgets, Widget widget) {
    ARRAY_PUSH(widgets->list, widget);
}

void widgets_add(Widgets *widgets, Widget widget, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&widget.text, format, arguments);
    va_end(arguments);
    widgets_put(widgets, widget);
}

void widgets_free(Widgets *widgets) {
    ARRAY_EACH(Widget, widget, widgets->list)
        buffer_free(&widget->text);
    free(widgets->list.items);
    *widgets = (Widgets){.font = widgets->font};
}

/* nullptr if none there can be clicked or has a tip. */
static const Widget *widget_at(const Widgets *widgets, Cell dot) {
    for (int i = widgets->list.count - 1; i >= 0; i--) {
        const Widget *widget = &widgets->list.items[i];
        if ((widget->click.run || widget->tip || widget->kind == WIDGET_BOX) && rect_has(widget->area, dot))
            return widget;
    }
    return nullptr;
}

bool widgets_click(const Widgets *widgets, Cell dot) {
    const Widget *widget = widget_at(widgets, dot);
    if (widget && widget->click.run)
        widget->click.run(widget->click.context, widget->click.argument);
    return widget;
}

static void draw_button(const Widget *widget, const Canvas *canvas, bool is_under) {
    const Rect area = widget->area;
    const Canvas inside = canvas_within(canvas, rect_grow(area, -1));
    const Text label = buffer_text(&widget->text);
    const Colour at_rest = is_under ? colour_mix(PANEL_LIGHT, PAPER, 40) : PANEL_LIGHT;
    canvas_fill(canvas, area, widget->on ? AIRMAIL_BLUE : at_rest);
    canvas_text(&inside, (Cell){area.x + 3, area.y + (area.height - 7) / 2},
                text_slice(label, 0, int_min(label.length, LONGEST_LABEL)), PAPER);
    if (widget->faded)
        canvas_tint(canvas, area, PANEL, 120);
}

static void draw_widget(const Widget *widget, const Canvas *canvas, const Theme *icons, bool is_under) {
    const Rect area = widget->area;
    /* Accents stand above the top of the capitals. */
    const Canvas inside = canvas_within(canvas, (Rect){area.x, area.y - 2, area.width, area.height});
    switch (widget->kind) {
    case WIDGET_SPACE:
        break;
    case WIDGET_FILL:
        canvas_fill(canvas, area, widget->colour);
        break;
    case WIDGET_SHADE:
        canvas_tint(canvas, area, OPAQUE(0), 110);
        break;
    case WIDGET_BOX:
        canvas_fill(canvas, area, PANEL);
        canvas_outline(canvas, area, 1, FADED);
        break;
    case WIDGET_ROW:
        if (is_under || widget->on)
            canvas_fill(canvas, area, widget->on ? AIRMAIL_BLUE : PANEL_LIGHT);
        break;
    case WIDGET_TEXT:
        canvas_text(&inside, (Cell){area.x, area.y}, buffer_text(&widget->text), widget->colour);
        break;
    case WIDGET_PARAGRAPH:
        canvas_paragraph(&inside, area, buffer_text(&widget->text), false, widget->colour);
        break;
    case WIDGET_BUTTON:
        draw_button(widget, canvas, is_under);
        break;
    case WIDGET_ICON:
        if (is_under || widget->on)
            canvas_fill(canvas, area, widget->on ? AIRMAIL_BLUE : PANEL_LIGHT);
        canvas_picture(canvas, icons, art_sprite(icons, "%s", widget->text.bytes),
                       (Cell){area.x + 2, area.y + 2});
        break;
    case WIDGET_PICTURE:
        if (widget->figure.picture)
            canvas_fit_picture(canvas, widget->figure, area);
        break;
    case WIDGET_TYPING:
        typing_draw(widget->typing, canvas, area);
        break;
    }
}

static void draw_tip(const Canvas *canvas, const Widget *widget, Cell pointer) {
    const Text tip = text_of(widget->tip);
    const int width = int_min(TIP_WIDTH, font_width(canvas->font, tip) + 1);
    const int height = font_count_lines(canvas->font, tip, width) * LINE_HEIGHT + 4;
    const bool fits_below = pointer.y + 12 + height <= canvas->clip.height;
    Rect box = {int_min(pointer.x + 10, canvas->clip.width - width - 6),
                fits_below ? pointer.y + 12 : pointer.y - height - 4, width + 6, height};
    if (widget->tip_is_above)
        box.y = widget->area.y - height - 3;
    canvas_fill(canvas, box, PAPER);
    canvas_outline(canvas, box, 1, INK);
    canvas_paragraph(canvas, (Rect){box.x + 3, box.y + 4, width, 0}, tip, false, INK);
}

void widgets_draw(const Widgets *widgets, const Canvas *canvas, const Theme *icons, Cell pointer) {
    ARRAY_EACH(const Widget, widget, widgets->list)
        draw_widget(widget, canvas, icons, rect_has(widget->area, pointer));
    const Widget *under = widget_at(widgets, pointer);
    if (under && under->tip)
        draw_tip(canvas, under, pointer);
}
