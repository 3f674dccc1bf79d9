#include "base/fixed.h"

#include <math.h>

/* An odd polynomial over a quarter turn: exact at both ends, and within 0.0005 between. */
static Fixed sine(Angle angle) {
    enum { FIRST = 102944, THIRD = 42048, FIFTH = 4640 };
    const int in_half = angle % (2 * ANGLE_QUARTER);
    const Fixed t = 4 * int_min(in_half, 2 * ANGLE_QUARTER - in_half), square = fixed_multiply(t, t);
    const Fixed value =
        fixed_multiply(t, FIRST - fixed_multiply(square, THIRD - fixed_multiply(square, FIFTH)));
    return angle < 2 * ANGLE_QUARTER ? value : -value;
}

Point angle_vector(Angle angle, Fixed length) {
    return (Point){fixed_multiply(sine(angle), length),
                   -fixed_multiply(sine((Angle)(angle + ANGLE_QUARTER)), length)};
}

Angle point_angle(Point vector) {
    /* atan(r) is r/8 of a turn plus a parabola, to within a quarter of a degree. */
    enum { BULGE = 2847 };
    const int across = abs(vector.x), along = abs(vector.y);
    const int longer = int_max(across, along);
    if (longer <= 0)
        return 0;
    const Fixed ratio = (Fixed)((int64_t)int_min(across, along) * FIXED_ONE / longer);
    int angle = ratio / 8 + fixed_multiply(fixed_multiply(ratio, FIXED_ONE - ratio), BULGE);
    if (across > along)
        angle = ANGLE_QUARTER - angle;
    if (vector.y > 0)
        angle = 2 * ANGLE_QUARTER - angle;
    return (Angle)(vector.x < 0 ? -angle : angle);
}

Angle angle_approach(Angle from, Angle to, int most) {
    return (Angle)(from + int_clamp(angle_between(from, to), -most, most));
}

double angle_degrees(Angle angle) {
    return angle * 360.0 / ANGLE_TURN;
}

double angle_radians(Angle angle) {
    return angle * 2 * M_PI / ANGLE_TURN;
}
