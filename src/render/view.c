#include "render/view.h"

#include "render/props.h"

constexpr double SHIFT_LIMIT = 1.0 / 16;
constexpr double SETBACK = 0.4;    /* cells */
constexpr double CLEARANCE = 0.09; /* from a grid line that has a wall */
enum { SETBACK_FIELD = 22 /* degrees more */ };

View view_of_player(const State *state, double blend, bool bob) {
    const Player *player = &state->player;
    const Body eye = state_eye(state), *body = &eye;
    const Vector at = blend_points(body->last_position, body->position, blend);
    View view = {
        .x = at.x, .y = at.y, .heading = blend_headings(body, blend), .field = USUAL_FIELD, .blend = blend};
    if (!bob || player->peek)
        return view;

    const Point moved = point_subtract(body->position, body->last_position);
    const double walked = fixed_to_double(body->walked) - fixed_to_double(point_length(moved)) * (1 - blend);
    view.shift = player->glide == GLIDE_LEAP
                     ? SHIFT_LIMIT * sin((player->glide_ticks + 1 - blend) * M_PI / (LEAP_TICKS + 1))
                     : 0.006 * sin(walked * 2 * M_PI * 1.25);
    return view;
}

static bool lets_eye_by(const State *state, Cell cell, Side side) {
    return world_is_open(state->world, cell, side) &&
           world_sees_across(state->world, state_openings(state), cell, side);
}

View view_set_back(View view, const State *state) {
    const Cell cell = {(int)view.x, (int)view.y};
    const double setback = SETBACK * (PEEK_TICKS - state->player.peek) / PEEK_TICKS;
    view.x -= setback * sin(view.heading);
    view.y += setback * cos(view.heading);
    view.field = fmin(view.field + SETBACK_FIELD, WIDEST_FIELD);

    if (state->player.peek)
        return view;

    /* Someone who came from free movement may stand closer to a wall than the middle of a cell. */
    if (!lets_eye_by(state, cell, WEST))
        view.x = fmax(view.x, cell.x + CLEARANCE);
    if (!lets_eye_by(state, cell, EAST))
        view.x = fmin(view.x, cell.x + 1 - CLEARANCE);
    if (!lets_eye_by(state, cell, NORTH))
        view.y = fmax(view.y, cell.y + CLEARANCE);
    if (!lets_eye_by(state, cell, SOUTH))
        view.y = fmin(view.y, cell.y + 1 - CLEARANCE);
    return view;
}

/* Down to 4:3 the height sets the scale. A narrower frame keeps that width of view, and shows more above and
 * below. */
double view_focal(View view, Frame frame) {
    const double height = fmax(fmin(frame.height, 0.75 * frame.width), frame.height / 4.0);
    return height * 0.8 / tan(view.field * M_PI / 360);
}

int view_horizon(View view, Frame frame) {
    return frame.height / 2 + (int)(fmin(fmax(view.shift, -SHIFT_LIMIT), SHIFT_LIMIT) * frame.height);
}
