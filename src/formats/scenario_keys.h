/* The keys of a scenario, and an order in which a player could find them. Private to its reader. */
#pragma once

#include "formats/scenario.h"

enum { DEEPEST_CASE = 4 /* locked containers round one key */ };

/* Opens any key lock. */
#define LOCKPICK "lockpick"

typedef struct {
    const char *id;
    int room;
    const json_t *source, *point; /* the second may be nullptr */
    bool has_cell;
    Cell cell;
    const char *cases[DEEPEST_CASE]; /* the keys of the containers that it lies in */
    int case_count;
} Find;

typedef struct {
    ARRAY(Find) finds;
    json_t *chosen;     /* for each id, the number of the find that a player comes to first */
    const char **locks; /* for each room, the id of its key, or nullptr */
    int last_room;      /* to be entered; or one that never can be */
} Keyring;

/* A lock whose key cannot be had in time takes the lockpick, if that can. One that nothing opens, and any
 * that is not a key's, is left open with a warning. */
Keyring keyring_gather(const Scenario *scenario);
void keyring_free(Keyring *keyring);
