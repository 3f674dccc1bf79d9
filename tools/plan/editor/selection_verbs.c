#include "plan/editor/selection_verbs.h"

#include "plan/editor/tools.h"

static bool copy_into(Desk *desk, bool is_cut, Buffer *out) {
    edit_copy(&desk->document, &desk->selection, is_cut, out);
    if (!out->length)
        desk_say(desk, "Select some floor, things or rooms first. The start, the exits and the doors between "
                       "rooms are not copied.");
    return out->length;
}

void verb_copy(Editor *editor, int cuts) {
    Desk *desk = &editor->desk;
    Buffer text = {};
    if (!copy_into(desk, cuts, &text))
        return;
    buffer_free(&editor->clipboard);
    editor->clipboard = text;
    editor->copied = true;
    if (cuts)
        desk_delete(desk);
    else
        document_tell(&desk->document, "Copied.");
}

static void paste_at(Editor *editor, Text text, Cell cell) {
    const Selection added = edit_paste(&editor->desk.document, text, cell);
    if (!added.area.width && !added.picks.count)
        return;
    desk_take_selection(&editor->desk, added);
    tool_take(desk_pick(&editor->desk).kind == PICK_ROOM ? 'r' : 'v', &editor->gesture.tool);
}

static Rect bounds_of(const Desk *desk) {
    return desk_world(desk) ? selection_bounds(desk_world(desk), &desk->selection) : (Rect){};
}

/* At the pointer, or else over the selection. */
void verb_paste(Editor *editor, int) {
    const Pointer pointer = editor->gesture.pointer;
    const Rect bounds = bounds_of(&editor->desk);
    paste_at(editor, buffer_text(&editor->clipboard),
             rect_has(editor->desk.view.area, editor->gesture.dot) ? pointer_cell_anywhere(pointer)
                                                                   : (Cell){bounds.x, bounds.y});
}

/* The first side of the bounds on which all of a copy would stand in rooms. */
static Cell place_beside(const Desk *desk, Rect bounds) {
    static const Side ORDER[] = {EAST, SOUTH, WEST, NORTH};
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        const Cell step = side_vector(ORDER[i]);
        const Rect copy = rect_move(bounds, (Cell){step.x * bounds.width, step.y * bounds.height});
        bool fits = true;
        RECT_EACH(cell, copy)
            fits = fits && (desk->selection.area.width ? world_room_at(desk_world(desk), cell) != nullptr
                                                       : world_is_passable(desk_world(desk), cell));
        if (fits)
            return (Cell){copy.x, copy.y};
    }
    return (Cell){bounds.x, bounds.y};
}

void verb_duplicate(Editor *editor, int) {
    Desk *desk = &editor->desk;
    const Rect bounds = bounds_of(desk);
    const bool is_room = desk_pick(desk).kind == PICK_ROOM;
    Buffer text = {};
    if (copy_into(desk, false, &text))
        paste_at(editor, buffer_text(&text),
                 is_room ? (Cell){bounds.x, bounds.y} : place_beside(desk, bounds));
    desk->view.needs_fit |= is_room;
    buffer_free(&text);
}

void verb_turn(Editor *editor, int turn) {
    Desk *desk = &editor->desk;
    const Rect bounds = bounds_of(desk);
    const Motion motion = {bounds, {bounds.x, bounds.y}, (Turn)turn};
    if (desk_pick(desk).kind == PICK_ROOM) {
        ARRAY_EACH(const Pick, pick, desk->selection.picks)
            edit_turn_room(&desk->document, pick->index, motion.turn);
    } else if (desk->selection.picks.count == 1 && turn == TURN_RIGHT) {
        desk_select(desk, edit_claim(&desk->document, desk_pick(desk)));
        edit_turn(&desk->document, desk_pick(desk));
    } else if (bounds.width && edit_carry(&desk->document, &desk->selection, motion) &&
               desk->selection.area.width) {
        desk->selection.area = motion_target(motion);
    }
}
