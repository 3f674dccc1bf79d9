/* Peeking. Only the eye moves, so no guard can tell; the price is to stand still. */
#include "sim/parts.h"

enum {
    THROUGH_SLOT = FIXED_ONE * 58 / 100, /* from the middle of the cell */
    PAST_CORNER = FIXED_ONE * 80 / 100,
    CORNER_TURN = ANGLE_DEGREES(72),
};

/* A wall on that side ends with the player's cell. */
static bool has_corner(const State *state, int turn) {
    const World *world = state->world;
    const Openings openings = state_openings(state);
    const Cell cell = state_cell(state);
    const Side facing = angle_side(state->player.body.heading), side = side_turn(facing, turn);
    return world_is_open(world, cell, facing) && world_sees_across(world, openings, cell, facing) &&
           !world_sees_across(world, openings, cell, side) &&
           world_sees_across(world, openings, cell_step(cell, facing), side);
}

static bool has_slot(const State *state) {
    const Cell beyond = cell_step(state_cell(state), angle_side(state->player.body.heading));
    return state_shut_door(state) != NONE && !terrain_is(state_ground(state, beyond), GROUND_OPAQUE);
}

bool state_can_peek(const State *state) {
    return has_slot(state) || has_corner(state, -1) || has_corner(state, 1);
}

static int turn_asked(Input input) {
    const uint32_t left = ACTION_BIT(ACTION_TURN_LEFT) | ACTION_BIT(ACTION_QUARTER_LEFT),
                   right = ACTION_BIT(ACTION_TURN_RIGHT) | ACTION_BIT(ACTION_QUARTER_RIGHT);
    return !!(input.actions & right) - !!(input.actions & left);
}

/* Of two corners, the one that the player leans towards. */
static int first_turn(const State *state) {
    const Angle heading = state->player.body.heading;
    const int lean = angle_between(side_angle(angle_side(heading)), heading) > 0 ? 1 : -1;
    if (has_slot(state))
        return 0;
    return has_corner(state, lean) ? lean : -lean;
}

bool peek_tick(State *state, Input input, Ticker *ticker) {
    Player *player = &state->player;
    const bool leans =
        input.actions & ACTION_BIT(ACTION_PEEK) && player->glide == GLIDE_NONE && state_can_peek(state);
    if (!leans) {
        player->peek = int_max(0, player->peek - 2);
        return player->peek;
    }
    if (!player->peek) {
        player->peek_turn = first_turn(state);
        tick_emit(state, ticker, EVENT_PEEK, player->body.position, NONE);
    }
    if (player->peek_turn && turn_asked(input) == -player->peek_turn &&
        has_corner(state, -player->peek_turn)) {
        player->peek_turn = -player->peek_turn;
        player->peek = PEEK_TICKS / 2;
    }
    player->peek = int_min(PEEK_TICKS, player->peek + 1);
    player->velocity = (Point){0, 0};
    return true;
}

Body state_eye(const State *state) {
    const Player *player = &state->player;
    Body eye = player->body;
    if (!player->peek)
        return eye;
    const Angle facing = side_angle(angle_side(eye.heading));
    const Point there = point_add(cell_centre(state_cell(state)),
                                  angle_vector(facing, player->peek_turn ? PAST_CORNER : THROUGH_SLOT));
    const Point way = point_subtract(there, eye.position);
    const int turn = angle_between(eye.heading, (Angle)(facing + player->peek_turn * CORNER_TURN));
    return body_at(point_add(eye.position,
                             (Point){way.x * player->peek / PEEK_TICKS, way.y * player->peek / PEEK_TICKS}),
                   (Angle)(eye.heading + turn * player->peek * player->peek / (PEEK_TICKS * PEEK_TICKS)));
}
