/* Copies of unsaved work, in case the editor stops. Each editor has a numbered slot of its own for a level,
 * which it keeps locked. A copy in a slot that nobody holds is an orphan, and is offered back. */
#pragma once

#include "base/lock.h"
#include "plan/edits/document.h"

/* A zeroed one keeps no copies. */
typedef struct {
    Buffer folder;
    Lock own, orphan; /* the slots of this editor's copy, and of one that is on offer */
    int next_slot;    /* to look for an orphan in */
    int revision;     /* of the document, as last copied */
} Recovery;

/* Copies the document if it has changed, or removes the copy if it has no unsaved work. */
bool recovery_update(Recovery *recovery, const Document *document, Problems *problems);
/* Removes this editor's copy. */
void recovery_discard(Recovery *recovery);
/* Leaves every copy where it is, as an orphan. */
void recovery_release(Recovery *recovery);

/* Takes hold of the level's next orphan. `is_stale` tells whether the file has changed since it was made. */
bool recovery_find_orphan(Recovery *recovery, const Document *document, bool *is_stale);
/* Makes it the document's text, as a step that can be undone. If it is stale, saving will ask first. */
bool recovery_adopt_orphan(Recovery *recovery, Document *document, Problems *problems);
void recovery_discard_orphan(Recovery *recovery);
