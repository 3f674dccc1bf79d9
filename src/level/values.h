/* Reads the value of one key of a level file. Private to the reader. */
#pragma once

#include "level/names.h"

/* A level that is being read, with all its names already declared. */
typedef struct {
    Level *level;
    Problems *problems;
    int format; /* that the file states, or 0 */
    NameTable names;
    /* So far, to hold them to their limits. */
    int64_t cells, painted;
    int exits, links, needs, waypoints, patches;
    bool refused; /* past a limit, so that nothing more is read */
} LevelReader;

/* The item's index, or NONE with an error that offers the nearest name. */
int reader_require(LevelReader *reader, int section, Text name, Position position);
/* False once the level is past a limit, or has too many problems. */
bool reader_goes_on(LevelReader *reader, Position position);
/* Counts the cells of a room towards the level's limit. */
bool reader_count_cells(LevelReader *reader, int width, int height, Position position);
/* `item` is the struct of the field's section. */
void reader_read_value(LevelReader *reader, const Field *field, void *item, const IniLine *line);
void reader_read_listing(LevelReader *reader, Room *room, int section, int kind, const IniLine *line);
