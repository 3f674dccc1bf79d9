/* What all parts of the editor work on: the document, what is selected in it, and the two views of it. */
#pragma once

#include "plan/editor/preview.h"
#include "plan/editor/viewport.h"
#include "plan/edits/judge.h"

typedef struct {
    Document document;
    Judge judge;
    Viewport view;
    Preview preview;
    Pick pick;
    Rect area; /* the selected cells; no width for none */
    int shown_revision;
    struct {
        Buffer text;
        double seconds;
        int revision; /* a later edit takes it away */
    } message;
} Desk;

/* Takes the document, in place of any other. */
void desk_take(Desk *desk, Document document);
void desk_free(Desk *desk);
/* Brings the views and the selection up to date with the document. */
void desk_catch_up(Desk *desk);
void desk_say(Desk *desk, const char *format, ...) PRINTF_LIKE(2, 3);
void desk_deselect(Desk *desk);
/* Removes the selected item, or fills the selected cells. */
void desk_delete(Desk *desk);

/* Either may be NULL, after errors. */
static inline const World *desk_world(const Desk *desk) {
    return document_world(&desk->document);
}

static inline Level *desk_level(const Desk *desk) {
    return desk->document.stage.file.level;
}
