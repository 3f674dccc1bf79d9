#include "plan/editor/desk.h"

enum { MESSAGE_SECONDS = 4, LETTERS_A_SECOND = 12 };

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
    free(desk->selection.picks.items);
    free(desk->lab.trial.items);
}

static void show_revision(Desk *desk) {
    const World *world = desk_world(desk);
    Picks *picks = &desk->selection.picks;
    if (desk->message.revision != desk->document.revision)
        desk->message.seconds = 0;
    for (int i = picks->count - 1; i >= 0; i--)
        if (!world || !pick_exists(desk_level(desk), picks->items[i]))
            ARRAY_REMOVE(*picks, i);

    const Cell shift = world ? viewport_hold(&desk->view, world) : (Cell){0, 0};
    const int tick = desk->preview.state && desk->lab.is_open ? desk->preview.state->tick : 0;
    preview_show(&desk->preview, world, shift, !desk->shown_revision);
    if (world)
        preview_seek(&desk->preview, tick);
    if (!desk->shown_revision)
        desk->lab.trial.count = 0;
    ARRAY_EACH(Footprint, print, desk->lab.trial)
        print->place = point_add(print->place, (Point){shift.x * FIXED_ONE, shift.y * FIXED_ONE});
    desk->view.map.patrols = desk->preview.patrols;
    desk->shown_revision = desk->document.revision;
}

void desk_catch_up(Desk *desk) {
    Document *document = &desk->document;
    const bool is_edited = desk->shown_revision && desk->shown_revision != document->revision;
    if (desk->shown_revision != document->revision)
        show_revision(desk);
    if (is_edited && document->neighbours[0] != NONE)
        document_tell(document, "%s touches %s now.",
                      desk_level(desk)->rooms.items[document->neighbours[0]].name.text,
                      desk_level(desk)->rooms.items[document->neighbours[1]].name.text);
    if (document->news.length) {
        desk_say(desk, "%s", document->news.bytes);
        desk->message.offers_undo = is_edited;
        desk->message.seconds *= 1 + is_edited;
        buffer_clear(&document->news);
    }
    preview_time_lap(&desk->preview, desk_npc(desk));
}

void desk_judge(Desk *desk) {
    judge_update(&desk->judge, &desk->document);
    const Review *review = judge_result(&desk->judge, &desk->document);
    const Stealth *run = review && desk->lab.is_open ? review_run(review) : nullptr;
    if (desk->preview.state)
        preview_haunt(&desk->preview, run ? &run->run : nullptr);
    desk->preview.is_paused &= desk->lab.is_open;
}

void desk_say(Desk *desk, const char *format, ...) {
    va_list arguments;
    buffer_clear(&desk->message.text);
    va_start(arguments, format);
    buffer_vprintf(&desk->message.text, format, arguments);
    va_end(arguments);
    desk->message.seconds = MESSAGE_SECONDS + (double)desk->message.text.length / LETTERS_A_SECOND;
    desk->message.offers_undo = false;
    desk->message.revision = desk->document.revision;
}

void desk_deselect(Desk *desk) {
    desk->selection.picks.count = 0;
    desk->selection.area = (Rect){};
}

void desk_select(Desk *desk, Pick pick) {
    desk_deselect(desk);
    if (pick.kind)
        ARRAY_PUSH(desk->selection.picks, pick);
}

bool desk_has_selected(const Desk *desk, Pick pick) {
    ARRAY_EACH(const Pick, other, desk->selection.picks)
        if (pick_equal(*other, pick))
            return true;
    return false;
}

void desk_toggle(Desk *desk, Pick pick) {
    Picks *picks = &desk->selection.picks;
    if (desk->selection.area.width || (desk_pick(desk).kind == PICK_ROOM) != (pick.kind == PICK_ROOM))
        desk_deselect(desk);
    for (int i = 0; i < picks->count; i++)
        if (pick_equal(picks->items[i], pick)) {
            ARRAY_REMOVE(*picks, i);
            return;
        }
    ARRAY_PUSH(*picks, pick);
}

void desk_take_selection(Desk *desk, Selection selection) {
    free(desk->selection.picks.items);
    desk->selection = selection;
}

void desk_delete(Desk *desk) {
    edit_remove(&desk->document, &desk->selection);
    desk->selection.picks.count = 0;
}
