/* How the player moves: smoothly, or in grid steps. */
#include "sim/parts.h"

enum {
    WALK_SPEED = 2000,
    RUN_SPEED = 3200, /* thousandths of a cell a second */
    SPEED_UP_TICKS = 6,
    TURN_SPEED = ANGLE_DEGREES(180) / TICKS_A_SECOND,
    TURN_UP_TICKS = 9,
    QUARTER_TICKS = 16,
    STEP_PATIENCE = 120, /* ticks, after which a grid step gives up */
    STRIDE = FIXED_ONE * 3 / 4,
};

static int holds(Input input, Action action) {
    return input.actions >> action & 1;
}

static int speed_of(Input input) {
    return holds(input, ACTION_RUN) ? RUN_SPEED : WALK_SPEED;
}

static void move(State *state, Point step, Input input, Ticker *ticker) {
    Body *body = &state->player.body;
    const Fixed walked = body->walked;
    if (body_move(state, body, MOVER_PLAYER, step, ticker))
        guards_hear(state, body->position, HEARD_DOOR, ticker);
    if (walked / STRIDE == body->walked / STRIDE)
        return;
    tick_emit(state, ticker, EVENT_FOOTSTEP, body->position, NONE);
    if (holds(input, ACTION_RUN))
        guards_hear(state, body->position, HEARD_RUNNING, ticker);
}

static void walk_smoothly(State *state, Input input, Ticker *ticker) {
    Player *player = &state->player;
    const int turn = holds(input, ACTION_TURN_RIGHT) - holds(input, ACTION_TURN_LEFT);
    player->turn_speed =
        turn * int_min(TURN_SPEED, int_max(0, turn * player->turn_speed) + TURN_SPEED / TURN_UP_TICKS);
    player->body.heading = (Angle)(player->body.heading + player->turn_speed + input.turn);
    const Point push = {holds(input, ACTION_RIGHT) - holds(input, ACTION_LEFT),
                        holds(input, ACTION_BACK) - holds(input, ACTION_FORWARD)};
    const Fixed pace = body_pace(state, &player->body, speed_of(input));
    const Angle way =
        (Angle)(player->body.heading + point_angle((Point){push.x * FIXED_ONE, push.y * FIXED_ONE}));
    const Point wanted = push.x || push.y ? angle_vector(way, pace) : (Point){0, 0};
    player->velocity = point_add(
        player->velocity, point_limit(point_subtract(wanted, player->velocity), pace / SPEED_UP_TICKS + 1));
    if (player->velocity.x || player->velocity.y)
        move(state, player->velocity, input, ticker);
}

static void begin_grid_move(State *state, uint32_t actions) {
    Player *player = &state->player;
    const int action = __builtin_ctz(actions);
    const Side facing = angle_side(player->body.heading);
    const bool is_step = action < ACTION_QUARTER_RIGHT;
    player->glide = is_step ? GLIDE_STEP : GLIDE_TURN;
    player->glide_ticks = STEP_PATIENCE;
    player->velocity = (Point){0, 0};
    player->glide_heading =
        side_angle(is_step ? facing : side_turn(facing, 1 + action - ACTION_QUARTER_RIGHT));
    player->glide_target =
        cell_centre(is_step ? cell_step(state_cell(state), side_turn(facing, action - ACTION_STEP_FORWARD))
                            : state_cell(state));
}

/* A step that cannot be taken leans on the obstacle, so that a lock speaks, and settles back. */
static void turn_back_if_barred(State *state) {
    Player *player = &state->player;
    const Cell cell = state_cell(state), target = point_cell(player->glide_target);
    const Side side = side_towards(cell, target);
    if (cell_equal(cell, target))
        return;
    const int door = world_door_at(state->world, cell, side);
    const bool opening = door != NONE && state->door_hold[door];
    if (point_equal(player->body.position, player->body.last_position) &&
        !(opening && world_allows(state->world, MOVER_PLAYER, &state->holding, cell, side)))
        player->glide_target = cell_centre(cell);
}

static void glide(State *state, Input input, Ticker *ticker) {
    Player *player = &state->player;
    Body *body = &player->body;
    const Point left = point_subtract(player->glide_target, body->position);
    body->heading = angle_approach(body->heading, player->glide_heading, ANGLE_QUARTER / QUARTER_TICKS);
    if (player->glide == GLIDE_LEAP)
        body->position =
            point_add(body->position, (Point){left.x / player->glide_ticks, left.y / player->glide_ticks});
    else if (player->glide == GLIDE_STEP) {
        move(state, point_limit(left, body_pace(state, body, speed_of(input)) + 1), input, ticker);
        turn_back_if_barred(state);
    }
    const bool is_work = player->glide > GLIDE_LEAP;
    const bool arrived = !is_work && body->heading == player->glide_heading &&
                         (player->glide == GLIDE_TURN || point_equal(body->position, player->glide_target));
    if (--player->glide_ticks == 0 || arrived)
        player->glide = GLIDE_NONE;
}

/* A body moves on one axis at a time, so to cross a corner it went through a cell beside it. The proof counts
 * on that cell being entered like any other. */
static void enter_cells(State *state, Cell from, Ticker *ticker) {
    const Cell to = state_cell(state);
    if (from.x != to.x && from.y != to.y) {
        player_enter_cell(state, from, ticker->last_left, ticker);
        from = ticker->last_left;
    }
    if (!cell_equal(from, to))
        player_enter_cell(state, from, to, ticker);
}

void player_tick(State *state, Input input, Ticker *ticker) {
    Player *player = &state->player;
    const uint32_t pressed = input.actions & ~player->held;
    player->held = input.actions;
    player->pebble_wait -= player->pebble_wait > 0;
    player->bump_wait -= player->bump_wait > 0;
    if (peek_tick(state, input, ticker)) {
        body_hold_doors(state, &player->body, ticker);
        return;
    }
    /* One tap is remembered during a grid move. A held key is not, so it leaves no backlog. */
    if (pressed & GRID_ACTIONS)
        player->queued = pressed & GRID_ACTIONS;
    if (player->glide < GLIDE_LEAP)
        player_act(state, pressed, ticker);
    const uint32_t wanted = player->queued ? player->queued : input.actions & GRID_ACTIONS;
    if (player->glide == GLIDE_NONE && wanted) {
        begin_grid_move(state, wanted);
        player->queued = 0;
    }
    const bool leaping = player->glide == GLIDE_LEAP;
    const Cell from = leaping
                          ? cell_move(point_cell(player->glide_target), angle_side(player->glide_heading), -2)
                          : state_cell(state);
    if (player->glide == GLIDE_NONE)
        walk_smoothly(state, input, ticker);
    else
        glide(state, input, ticker);
    if (player->glide != GLIDE_LEAP)
        enter_cells(state, from, ticker);
    body_hold_doors(state, &player->body, ticker);
}
