/* Cells, sides and rectangles. x runs east and y south. */
#pragma once

#include "base/text.h"

typedef enum { NORTH, EAST, SOUTH, WEST, SIDE_COUNT, NO_SIDE = SIDE_COUNT } Side;
typedef struct {
    int x, y;
} Cell;

typedef struct {
    int x, y, width, height;
} Rect;

extern const char *const SIDE_NAMES[SIDE_COUNT];

#define SIDE_EACH(side) for (Side side = NORTH; side < SIDE_COUNT; side++)
/* In reading order. It is one loop, so `break` leaves it. */
#define RECT_EACH(cell, rect)                                                                                \
    for (Cell cell = {(rect).x, (rect).y}; (rect).width > 0 && cell.y < (rect).y + (rect).height;            \
         cell = rect_next(rect, cell))

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_max(low, int_min(value, high));
}

/* To a multiple of `step`, for negative values too. */
static inline int int_round_down(int value, int step) {
    return value - (value % step + step) % step;
}

/* The greatest. Neither may be negative. */
static inline int int_common_divisor(int a, int b) {
    while (b) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Positive quarters turn clockwise. */
static inline Side side_turn(Side side, int quarters) {
    return (Side)(((int)side + quarters) & 3);
}

static inline Side side_opposite(Side side) {
    return side_turn(side, 2);
}

/* True for east and west. */
static inline bool side_is_across(Side side) {
    return side & 1;
}

static inline Cell cell_move(Cell cell, Side side, int cells) {
    static const Cell STEPS[SIDE_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return (Cell){cell.x + STEPS[side].x * cells, cell.y + STEPS[side].y * cells};
}

static inline Cell cell_step(Cell cell, Side side) {
    return cell_move(cell, side, 1);
}

static inline Cell side_vector(Side side) {
    return cell_step((Cell){0, 0}, side);
}

static inline Cell cell_add(Cell a, Cell b) {
    return (Cell){a.x + b.x, a.y + b.y};
}

static inline bool cell_equal(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool rect_has(Rect rect, Cell cell) {
    return (unsigned)(cell.x - rect.x) < (unsigned)rect.width &&
           (unsigned)(cell.y - rect.y) < (unsigned)rect.height;
}

/* Has no width if they do not meet. */
static inline Rect rect_overlap(Rect a, Rect b) {
    const int x = int_max(a.x, b.x), y = int_max(a.y, b.y);
    const int right = int_min(a.x + a.width, b.x + b.width), bottom = int_min(a.y + a.height, b.y + b.height);
    return right > x && bottom > y ? (Rect){x, y, right - x, bottom - y} : (Rect){x, y, 0, 0};
}

static inline Rect rect_move(Rect rect, Cell by) {
    return (Rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

static inline Cell rect_next(Rect rect, Cell cell) {
    return cell.x + 1 < rect.x + rect.width ? (Cell){cell.x + 1, cell.y} : (Cell){rect.x, cell.y + 1};
}

/* The side that best points from one cell to another. */
Side side_towards(Cell from, Cell to);
/* A side's name or first letter, or NO_SIDE. */
Side side_named(Text name);
/* The smallest rectangle that holds both cells. */
Rect rect_between(Cell a, Cell b);
Rect rect_around(Cell centre, int reach);
Rect rect_grow(Rect rect, int margin);
Rect rect_union(Rect a, Rect b);
/* The row or column just outside one side. */
Rect rect_beside(Rect rect, Side side);
/* Takes X,Y or X,Y-X,Y. */
bool rect_take(Text *rest, Rect *rect);
void rect_write(Rect rect, Buffer *out);
