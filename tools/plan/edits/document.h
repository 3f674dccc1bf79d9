/* The level that is being edited. Its text is the truth: every edit makes a new text, which is read and
 * compiled afresh, so undo has only bytes to put back. */
#pragma once

#include "game/stage.h"
#include "level/draft.h"

/* `removed` stood at `offset`, where `inserted` stands now. */
typedef struct {
    int gesture, offset;
    Buffer removed, inserted;
} Splice;

typedef struct {
    const Art *art;
    Buffer path, text;
    Draft lines; /* of the text, only to be read */
    Stage stage;
    Problems problems; /* of structure; the proof is the judge's */
    int revision;      /* grows with each change of text */
    ARRAY(Splice) history;
    int done; /* splices before this are undone by undo, and the rest redone by redo */
    int gesture;
    Buffer news;       /* for the designer: what else an edit did, or why it was not made */
    int neighbours[2]; /* rooms that the last edit brought to touch, or NONE */
    Buffer saved;      /* the text as it is on disk */
    bool is_stale;     /* the text is recovered work, which began from an older file */
    uint64_t stamp;    /* of the file when it was last read or written */
} Document;

/* A new name starts a new level. A foreign maze becomes a level under a name of its own. */
bool document_open(Document *document, const Art *art, const char *path, Problems *problems);
void document_free(Document *document);
/* Changes from now until the next call are undone together. */
void document_begin_gesture(Document *document);
void document_set_text(Document *document, Text text);
/* The same as an edit: if that would move rooms or doors they are pinned, and the news names what is lost. */
void document_change(Document *document, Text text);
void document_tell(Document *document, const char *format, ...) PRINTF_LIKE(2, 3);
bool document_undo(Document *document);
bool document_redo(Document *document);
bool document_is_dirty(const Document *document);
bool document_changed_on_disk(const Document *document);
/* Takes the file's text, as a step that can be undone. */
bool document_reload(Document *document, Problems *problems);
/* Whether the extension is that of an export, such as .csv. No level text is written under such a name. */
bool path_is_foreign(const char *path);
bool document_save(Document *document, const char *path, Problems *problems);

/* An edit takes a copy of the level, changes it, and commits it. nullptr if the text cannot be read far
 * enough.
 */
Level *document_take(const Document *document);
/* With every room and door pinned, for an edit that moves some. */
Level *document_take_pinned(Document *document);
void document_commit(Document *document, Level *changed);
/* Lets the layout change. */
void document_commit_loosely(Document *document, Level *changed);
static inline const World *document_world(const Document *document) {
    return document->stage.file.world;
}
