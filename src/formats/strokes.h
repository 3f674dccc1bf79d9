/* A line drawing's characters, each reduced to its *arms*: the sides of its box that its strokes reach. */
#pragma once

#include "level/level.h"

enum {
    ARM_NORTH = 1 << NORTH,
    ARM_EAST = 1 << EAST,
    ARM_SOUTH = 1 << SOUTH,
    ARM_WEST = 1 << WEST,
    UPRIGHT = ARM_NORTH | ARM_SOUTH,
    LEVEL = ARM_EAST | ARM_WEST,
    POST = 1 << SIDE_COUNT, /* it says nothing of the walls beside it */
    UNDERSCORE = POST << 1 | LEVEL,
    BOXED = POST << 2,
    /* These have no arms. */
    START_MARK = POST << 3,
    EXIT_MARK = START_MARK | BOXED,
};

typedef enum { PEN_NONE, PEN_POSTS, PEN_UNDERSCORES, PEN_BOXES } Pen;

typedef struct {
    int line;         /* of the file */
    int first, count; /* its characters, among the drawing's */
} DrawnRow;

/* The columns, or the lines, on which walls may stand. They are evenly spaced, with a cell between each two.
 */
typedef struct {
    int first, last, pitch;
} Rules;

typedef struct {
    Pen pen;
    char post;
    ARRAY(DrawnRow) rows;
    ARRAY(uint8_t) arms;
    Rules columns, lines;
} Drawing;

/* Whether the text has a top line, and a wall below it. */
bool drawing_is_in(Text text);
/* The text must have one. Its rules are yet to be found. */
Drawing drawing_read(Text text);
void drawing_free(Drawing *drawing);

static inline int arms_at(const Drawing *drawing, int column, int line) {
    const DrawnRow *row = &drawing->rows.items[line];
    return column < row->count ? drawing->arms.items[row->first + column] : 0;
}
