/* A level's text while it is changed line by line. Lines keep their numbers until the end, and those that are
 * not touched keep their bytes. */
#pragma once

#include "level/fields.h"

typedef struct {
    IniLine ini;
    Text whole; /* with its line ending */
    bool replaced;
    Buffer before, now, after;
} DraftLine;

/* Line 0 is empty, and heads whatever stands above the first section. */
typedef struct {
    ARRAY(DraftLine) lines;
    Buffer tail;
    bool crlf;
} Draft;

Draft draft_begin(Text text);
/* Appends the changed text, and frees the draft. */
void draft_finish(Draft *draft, Buffer *out);
/* The line of a section's header, or NONE. `name` may be nullptr for any. */
int draft_find(const Draft *draft, int section, const char *name, int after_line);
/* The line after a section's last. */
int draft_section_end(const Draft *draft, int header);
/* Takes whole lines, or none to drop it. */
void draft_replace(Draft *draft, int line, Text lines);
/* With the comments that stand directly above it. */
void draft_drop_section(Draft *draft, int header);
void draft_rename_section(Draft *draft, int header, const char *name);
/* Replaces a key's lines with `key = value` lines, one for one, keeping their comments. */
void draft_set(Draft *draft, int header, const char *key, Text lines, bool is_prose);
/* A key's values as they are written, joined by `separator`. */
void draft_get(const Draft *draft, int header, const char *key, bool is_prose, const char *separator,
               Buffer *out);

/* Writes `text`, from which `before` was read, with just the changes that make it `after`. Items are matched
 * by the lines that they were read from, so `after` must have been read from it too. */
void level_rewrite(Text text, const Level *before, const Level *after, Buffer *out);
