/* Reads the value of one key of a level file. Private to the reader. */
#pragma once

#include "base/table.h"
#include "level/fields.h"

/* A level that is being read, with all its names already declared. */
typedef struct {
    Level *level;
    Problems *problems;
    Table names;
    Ints items;             /* for each name, its index among its kind */
    int64_t cells, painted; /* so far, to hold them to the limit */
} LevelReader;

/* An empty table for `names`. */
Table reader_names(void);
/* False if a section of that kind has the name already. */
bool reader_declare(LevelReader *reader, int section, Text name, int item);
/* The item's index, or NONE. */
int reader_find(const LevelReader *reader, int section, Text name);
/* The same, with an error that offers the nearest name. */
int reader_require(LevelReader *reader, int section, Text name, Position position);
/* Counts the cells of a room towards the level's limit. */
bool reader_count_cells(LevelReader *reader, int width, int height, Position position);
/* `item` is the struct of the field's section. */
void reader_read_value(LevelReader *reader, const Field *field, void *item, const IniLine *line);
void reader_read_patches(LevelReader *reader, Room *room, Terrain terrain, const IniLine *line);
