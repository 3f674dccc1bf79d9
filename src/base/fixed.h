/* Fixed-point lengths and angles. They are integers, so the simulation is the same on every compiler. */
#pragma once

#include <math.h>

#include "base/grid.h"

/* 16.16, usually in cells. */
typedef int32_t Fixed;
enum { FIXED_ONE = 65536, FIXED_HALF = FIXED_ONE / 2 };
#define FIXED_THOUSANDTHS(n) ((Fixed)((int64_t)(n) * FIXED_ONE / 1000))

/* Clockwise from north. A full turn wraps around. */
typedef uint16_t Angle;
enum { ANGLE_TURN = 65536, ANGLE_QUARTER = ANGLE_TURN / 4 };
#define ANGLE_DEGREES(n) ((n) * ANGLE_TURN / 360)

typedef struct {
    Fixed x, y;
} Point;

static inline Fixed fixed_multiply(Fixed a, Fixed b) {
    return (Fixed)((int64_t)a * b / FIXED_ONE);
}

static inline double fixed_to_double(Fixed value) {
    return (double)value / FIXED_ONE;
}

/* Points in the world are never negative. */
static inline Cell point_cell(Point point) {
    return (Cell){point.x >> 16, point.y >> 16};
}

static inline Point cell_centre(Cell cell) {
    return (Point){cell.x * FIXED_ONE + FIXED_HALF, cell.y * FIXED_ONE + FIXED_HALF};
}

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_subtract(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline int64_t point_dot(Point a, Point b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline bool point_is_near(Point a, Point b, Fixed reach) {
    const Point gap = point_subtract(a, b);
    return point_dot(gap, gap) <= (int64_t)reach * reach;
}

static inline Angle side_angle(Side side) {
    return (Angle)(side * ANGLE_QUARTER);
}

/* The nearest side. */
static inline Side angle_side(Angle angle) {
    return (Side)((Angle)(angle + ANGLE_QUARTER / 2) / ANGLE_QUARTER);
}

/* The shorter turn from one to the other, positive if clockwise. */
static inline int angle_between(Angle from, Angle to) {
    return (int16_t)(to - from);
}

static inline Fixed point_length(Point vector) {
    /* Unlike sin, IEEE 754 fixes every bit of a square root. */
    return (Fixed)sqrt((double)point_dot(vector, vector));
}

/* The same direction at another length. */
static inline Point point_resize(Point vector, Fixed length) {
    const Fixed now = point_length(vector);
    if (now == 0)
        return vector;
    return (Point){(Fixed)((int64_t)vector.x * length / now), (Fixed)((int64_t)vector.y * length / now)};
}

/* The vector itself, or as much of it as fits in `length`. */
static inline Point point_limit(Point vector, Fixed length) {
    return point_is_near(vector, (Point){0, 0}, length) ? vector : point_resize(vector, length);
}

Angle point_angle(Point vector);
Point angle_vector(Angle angle, Fixed length);
Angle angle_approach(Angle from, Angle to, int most);
double angle_degrees(Angle angle);
double angle_radians(Angle angle);
