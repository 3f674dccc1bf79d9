/* The order of a campaign's levels, in its manifest's own text. */
#pragma once

#include "level/draft.h"

typedef struct {
    Buffer path; /* of the manifest, which may not be there yet */
    Buffer text;
    Buffer name; /* of the level, as the manifest would write it */
    ARRAY(IniLine) levels;
    int own; /* the level's place among those, or NONE */
} Roster;

/* That of the level's folder, or else of a folder above that lists a level beside this one. It is to be freed
 * even after errors. */
Roster roster_of(const char *level_path, Problems *problems);
void roster_free(Roster *roster);
/* The caller frees it. */
Buffer roster_level_path(const Roster *roster, int index);

typedef enum { ROSTER_ADD, ROSTER_REMOVE, ROSTER_EARLIER, ROSTER_LATER } RosterChange;

/* Appends the manifest with that done to the level. Every other line stays as it was written. */
void roster_write(const Roster *roster, RosterChange change, Buffer *out);
