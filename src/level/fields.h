/* The sections and keys of a level file, as one table that the reader, the writer and the editor share. */
#pragma once

#include "level/level.h"

/* The first are the kinds of thing, under their own numbers. */
typedef enum {
    SECTION_LEVEL = THING_KIND_COUNT,
    SECTION_ROOM,
    SECTION_PLAN,
    SECTION_TERRAIN,
    SECTION_EDGES, /* the last that belongs to a room */
    SECTION_DOOR,
    SECTION_NPC,
    SECTION_COUNT,
} SectionKind;

const char *section_name(int section);
/* The first format that has it. */
int section_format(int section);
/* Its SectionKind, or NONE. */
int section_named(Text name);

typedef enum {
    FIELD_FORMAT,
    FIELD_REFERENCE,
    FIELD_INT,
    FIELD_THOUSANDTHS,
    FIELD_FLAG,
    FIELD_CHOICE,
    FIELD_PLACE,
    FIELD_PIN,
    FIELD_SIZE,
    FIELD_BOUNDS,
    FIELD_BETWEEN,
    /* These may repeat, and add up. */
    FIELD_PROSE,
    FIELD_PLACES,
    FIELD_LINKS,
    FIELD_NEEDS,
    FIELD_WAYPOINTS,
} FieldType;

typedef struct {
    unsigned sections; /* a bit for each that has this key */
    const char *key;
    FieldType type;
    size_t offset; /* in the section's struct */
    int low, high; /* `high` counts the choices; `low` is the side of links and the ThingKind of needs */
    const char *(*choice)(int number);
    unsigned traits; /* if any, only things with one of them have this key */
    int format;      /* the first that has it, if that is not 1 */
} Field;

extern const Field FIELDS[];
extern const int FIELD_COUNT;

static inline bool field_is_in(const Field *field, int section) {
    return field->sections >> section & 1 &&
           (!field->traits || thing_kind_is((ThingKind)section, field->traits));
}

static inline bool field_repeats(const Field *field) {
    return field->type >= FIELD_PROSE;
}

/* nullptr if that section has no such key. */
const Field *field_find(int section, Text key);

/* Items with their defaults. */
extern const Room USUAL_ROOM;
extern const Door USUAL_DOOR;
extern const Thing USUAL_THING;
extern const Npc USUAL_NPC;

/* These write `key = value` lines, repeating the key to keep lines short. */
void words_write(const char *key, Text words, Buffer *out);
void field_write(const Level *level, const Field *field, const void *item, Buffer *out);
void field_write_usual(const Field *field, int section, Buffer *out);
bool field_is_usual(const Level *level, const Field *field, int section, const void *item);
/* [terrain] and [edges] are listings: their keys are kinds, counted from 0, and their values are places. The
 * key is nullptr for a kind that cannot be listed. */
int listing_kinds(int section);
const char *listing_key(int section, int kind);
/* Places of different kinds must not overlap, since they are written kind by kind. */
void listing_write(const Room *room, int section, int kind, Buffer *out);
/* These write whole sections, less the keys that have their usual values. */
void section_write(const Level *level, int section, const char *name, const void *item, Buffer *out);
void room_write(const Level *level, const Room *room, Buffer *out);
