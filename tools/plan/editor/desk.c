#include "plan/editor/desk.h"

enum { MESSAGE_SECONDS = 4 };

void desk_take(Desk *desk, Document document) {
    document.revision = desk->document.revision + 1;
    document_free(&desk->document);
    desk->document = document;
    desk->shown_revision = 0;
    desk->view.needs_fit = true;
    desk_deselect(desk);
    desk_catch_up(desk);
}

void desk_free(Desk *desk) {
    judge_free(&desk->judge);
    preview_free(&desk->preview);
    document_free(&desk->document);
    buffer_free(&desk->message.text);
}

void desk_catch_up(Desk *desk) {
    const World *world = desk_world(desk);
    if (desk->shown_revision == desk->document.revision)
        return;
    if (desk->message.revision != desk->document.revision)
        desk->message.seconds = 0;
    if (!pick_exists(desk_level(desk), desk->pick))
        desk->pick = (Pick){0};

    const Cell shift = world ? viewport_hold(&desk->view, world) : (Cell){0, 0};
    preview_show(&desk->preview, world, shift, !desk->shown_revision);
    desk->view.map.state = desk->preview.state;
    desk->view.map.patrols = desk->preview.patrols;
    desk->shown_revision = desk->document.revision;
}

void desk_say(Desk *desk, const char *format, ...) {
    va_list arguments;
    buffer_clear(&desk->message.text);
    va_start(arguments, format);
    buffer_vprintf(&desk->message.text, format, arguments);
    va_end(arguments);
    desk->message.seconds = MESSAGE_SECONDS;
    desk->message.revision = desk->document.revision;
}

void desk_deselect(Desk *desk) {
    desk->pick = (Pick){0};
    desk->area = (Rect){0};
}

void desk_delete(Desk *desk) {
    Spots spots = {0};
    RECT_EACH(cell, desk->area)
        ARRAY_PUSH(spots, (Spot){cell, NO_SIDE});
    if (spots.count)
        edit_paint(&desk->document, &spots, PAINT_FILL, TERRAIN_FLOOR);
    else
        edit_remove(&desk->document, desk->pick);
    desk->pick = (Pick){0};
    free(spots.items);
}
