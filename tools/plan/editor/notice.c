#include "plan/editor/notice.h"

enum { PADDING = 4, UNDO_WIDTH = 30, DOOR_WIDTH = 58 };

static void undo(void *desk, int) {
    document_undo(&((Desk *)desk)->document);
}

static void add_door(void *context, int) {
    Document *document = &((Desk *)context)->document;
    edit_join_rooms(document, document->neighbours[0], document->neighbours[1]);
}

void notice_lay_out(Desk *desk, Rect area, Widgets *widgets) {
    if (desk->message.seconds <= 0)
        return;
    const bool offers_door = desk->message.offers_undo && desk->document.neighbours[0] != NONE;
    const int buttons =
        desk->message.offers_undo * (UNDO_WIDTH + PADDING) + offers_door * (DOOR_WIDTH + PADDING);
    const Text text = buffer_text(&desk->message.text);
    const int width = int_clamp(font_width(widgets->font, text) + 1, 20, area.width - 4 * PADDING - buttons);
    const int height = font_count_lines(widgets->font, text, width) * LINE_HEIGHT + 2 * PADDING;
    const Rect box = {area.x + PADDING, area.y + area.height - height - PADDING,
                      width + buttons + 2 * PADDING, height};

    widgets_put(widgets, (Widget){WIDGET_BOX, .area = box});
    widgets_add(
        widgets,
        (Widget){WIDGET_PARAGRAPH, {box.x + PADDING, box.y + PADDING + 2, width, height}, .colour = PAPER},
        "%s", text.bytes);
    Rect button = {box.x + box.width - UNDO_WIDTH - PADDING, box.y + (height - WIDGET_HEIGHT) / 2, UNDO_WIDTH,
                   WIDGET_HEIGHT};
    if (desk->message.offers_undo)
        widgets_add(widgets, (Widget){WIDGET_BUTTON, button, .click = {undo, desk, 0}}, "Undo");
    button = (Rect){button.x - DOOR_WIDTH - PADDING, button.y, DOOR_WIDTH, WIDGET_HEIGHT};
    if (offers_door)
        widgets_add(widgets, (Widget){WIDGET_BUTTON, button, .on = true, .click = {add_door, desk, 0}},
                    "Add a door");
}
