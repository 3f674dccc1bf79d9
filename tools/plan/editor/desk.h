/* What all parts of the editor work on: the document, what is selected in it, and the two views of it. */
#pragma once

#include "plan/editor/preview.h"
#include "plan/editor/viewport.h"
#include "plan/edits/judge.h"
#include "sim/run.h"

typedef struct {
    Document document;
    Judge judge;
    Viewport view;
    Preview preview;
    Selection selection;
    int shown_revision;
    struct {
        bool is_open, shows_danger;
        Footprints trial; /* the designer's own last run */
    } lab;
    struct {
        Buffer text;
        double seconds;
        int revision; /* a later edit takes it away */
        bool offers_undo;
    } message;
} Desk;

/* Takes the document, in place of any other. */
void desk_take(Desk *desk, Document document);
void desk_free(Desk *desk);
/* Brings the views and the selection up to date with the document. */
void desk_catch_up(Desk *desk);
/* Gives the judge its share of a frame, and shows what it has found. */
void desk_judge(Desk *desk);
void desk_say(Desk *desk, const char *format, ...) PRINTF_LIKE(2, 3);
void desk_deselect(Desk *desk);
/* In place of all else. */
void desk_select(Desk *desk, Pick pick);
/* Adds it to the selection, or takes it out. */
void desk_toggle(Desk *desk, Pick pick);
bool desk_has_selected(const Desk *desk, Pick pick);
/* Takes the picks. */
void desk_take_selection(Desk *desk, Selection selection);
/* Removes all that is selected. */
void desk_delete(Desk *desk);

/* The one that was selected last. */
static inline Pick desk_pick(const Desk *desk) {
    return desk->selection.picks.count ? *ARRAY_LAST(desk->selection.picks) : (Pick){};
}

/* The selected NPC, or that of the selected waypoint; or NONE. */
static inline int desk_npc(const Desk *desk) {
    const World *world = document_world(&desk->document);
    /* The world leaves out an NPC that cannot be placed, and then numbers the rest differently. */
    const bool is_whole = world && world->npcs.count == world->level->npcs.count;
    return is_whole && desk_pick(desk).kind >= PICK_NPC ? desk_pick(desk).index : NONE;
}

/* Either may be nullptr, after errors. */
static inline const World *desk_world(const Desk *desk) {
    return document_world(&desk->document);
}

static inline Level *desk_level(const Desk *desk) {
    return desk->document.stage.file.level;
}
