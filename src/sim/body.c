/* Moves a circle through the grid, and works the doors that it meets. */
#include "sim/parts.h"

enum {
    DOOR_PASSABLE = 15, /* of DOOR_WIDE_OPEN */
    DOOR_STAYS = 75,
    BUMP_TICKS = 45,
    LONGEST_STEP = FIXED_ONE / 8, /* well under the radius, so that nothing is stepped over */
};

typedef struct {
    State *state;
    Body *body;
    Mover mover;
    Ticker *ticker;
} Motion;

Fixed body_pace(const State *state, const Body *body, int speed) {
    return FIXED_THOUSANDTHS(speed) / TICKS_A_SECOND *
           TERRAINS[world_tile(state->world, point_cell(body->position))->terrain].pace / 100;
}

static Point edge_middle(Cell cell, Side side) {
    const Cell way = side_vector(side);
    return point_add(cell_centre(cell), (Point){way.x * FIXED_HALF, way.y * FIXED_HALF});
}

static Fixed gap_to_edge(Point position, Side side) {
    const Fixed inside = (side_is_across(side) ? position.x : position.y) % FIXED_ONE;
    return side == EAST || side == SOUTH ? FIXED_ONE - inside : inside;
}

bool door_push(State *state, int door, int ticks, Ticker *ticker) {
    const WorldDoor *source = &state->world->doors.items[door];
    const bool was_shut = !state->door_open[door] && !state->door_hold[door];
    state->door_hold[door] = (uint8_t)int_max(ticks, state->door_hold[door]);
    if (was_shut)
        tick_emit(state, ticker, EVENT_DOOR, edge_middle(source->cell, source->side), door);
    return was_shut;
}

static void slide(State *state, int door) {
    if (state->door_hold[door]) {
        state->door_hold[door]--;
        state->door_open[door] += state->door_open[door] < DOOR_WIDE_OPEN;
    } else
        state->door_open[door] -= state->door_open[door] > 0;
}

/* Nearly all are at rest, and are passed over a batch at a time. */
void doors_tick(State *state) {
    static const uint8_t AT_REST[64];
    const int count = state->world->doors.count;
    for (int first = 0; first < count; first += COUNT_OF(AT_REST)) {
        const int batch = int_min(COUNT_OF(AT_REST), count - first);
        if (memcmp(state->door_open + first, AT_REST, batch) == 0 &&
            memcmp(state->door_hold + first, AT_REST, batch) == 0)
            continue;
        for (int door = first; door < first + batch; door++)
            slide(state, door);
    }
}

void body_hold_doors(State *state, const Body *body, Ticker *ticker) {
    const Cell cell = point_cell(body->position);
    for (int sides = tile_sides(world_tile(state->world, cell), EDGE_SLIDES); sides; sides &= sides - 1) {
        const Side side = (Side)__builtin_ctz(sides);
        const int door = world_door_at(state->world, cell, side);
        if (door != NONE && state->door_open[door] && gap_to_edge(body->position, side) < BODY_RADIUS)
            door_push(state, door, DOOR_STAYS, ticker);
    }
}

static bool is_blocked(const Motion *motion, Cell cell, Side side) {
    const State *state = motion->state;
    if (!world_allows(state->world, motion->mover, &state->holding, cell, side))
        return true;
    const int door = world_door_at(state->world, cell, side);
    return door != NONE && state->door_open[door] < DOOR_PASSABLE;
}

static void rattle(State *state, Cell cell, Side side, int door, Ticker *ticker) {
    if (!state->player.bump_wait)
        tick_emit(state, ticker, EVENT_LOCKED, edge_middle(cell, side), door);
    state->player.bump_wait = BUMP_TICKS;
}

/* Whether a door or the gate is on that side. Hardly any step has one, so this is asked before all else. */
static inline bool has_knocker(const Motion *motion, Side side) {
    const State *state = motion->state;
    const Cell cell = point_cell(motion->body->position);
    return tile_edge_is(world_tile(state->world, cell), side, EDGE_SLIDES) ||
           (world_has_ground(state->world, GROUND_SEALED) &&
            terrain_is(state_ground(state, cell_step(cell, side)), GROUND_SEALED));
}

/* Doors and the gate open to whoever heads for them or touches them, if the passage rule lets them by. */
static bool knock(const Motion *motion, Side side, bool heads_there) {
    State *state = motion->state;
    Ticker *ticker = motion->ticker;
    const World *world = state->world;
    const Cell cell = point_cell(motion->body->position);
    const bool touches = gap_to_edge(motion->body->position, side) <= BODY_RADIUS;
    if ((!heads_there && !touches) || !world_is_open(world, cell, side))
        return false;
    const int door = world_door_at(world, cell, side);
    const bool gate = terrain_is(state_ground(state, cell_step(cell, side)), GROUND_SEALED);
    const bool hidden = door != NONE && world->doors.items[door].secret && !state->door_open[door];
    if (hidden || (door == NONE && !gate))
        return false;
    if (!world_allows(world, motion->mover, &state->holding, cell, side)) {
        if (motion->mover == MOVER_PLAYER && heads_there && touches)
            rattle(state, cell, side, door, ticker);
        return false;
    }
    if (gate) {
        state->gate_open = true;
        tick_emit(state, ticker, EVENT_GATE, edge_middle(cell, side), NONE);
    }
    return door != NONE && door_push(state, door, DOOR_STAYS, ticker);
}

/* A body that already overlaps an edge gets no nearer, but is never pushed. */
static inline void move_on_axis(const Motion *motion, Side side, Fixed distance) {
    Point *position = &motion->body->position;
    const Cell from = point_cell(*position);
    const Fixed gap = gap_to_edge(*position, side);
    if (gap - distance < BODY_RADIUS && is_blocked(motion, from, side))
        distance = int_max(0, gap - BODY_RADIUS);

    const Cell way = cell_move((Cell){0, 0}, side, distance);
    *position = point_add(*position, (Point){way.x, way.y});
    if (motion->mover == MOVER_PLAYER && !cell_equal(from, point_cell(*position)))
        motion->ticker->last_left = from;
}

static inline void move_on_axes(const Motion *motion, Point step) {
    if (step.x)
        move_on_axis(motion, step.x > 0 ? EAST : WEST, abs(step.x));
    if (step.y)
        move_on_axis(motion, step.y > 0 ? SOUTH : NORTH, abs(step.y));
}

/* Whether the grid point nearest to the body is the end of a wall, a jamb or a bank that juts towards it. */
static bool corner_juts(const Motion *motion, Point corner) {
    const Point position = motion->body->position;
    const Cell cell = point_cell(position);
    const Side across = corner.x > position.x ? EAST : WEST, down = corner.y > position.y ? SOUTH : NORTH;
    const World *world = motion->state->world;
    if (is_blocked(motion, cell, across) || is_blocked(motion, cell, down))
        return false;
    return world_has_post(world, point_cell(corner)) || is_blocked(motion, cell_step(cell, across), down) ||
           is_blocked(motion, cell_step(cell, down), across);
}

static void round_corner(const Motion *motion, Point before, Point step) {
    const Point position = motion->body->position;
    const Point corner = {(position.x + FIXED_HALF) & -FIXED_ONE, (position.y + FIXED_HALF) & -FIXED_ONE};
    if (!point_is_near(position, corner, BODY_RADIUS) || !corner_juts(motion, corner))
        return;
    Point away = point_subtract(position, corner);
    const Fixed clearance = int_min(BODY_RADIUS, point_length(point_subtract(before, corner)));
    if (point_length(away) >= clearance)
        return;
    /* Leaning off the lesser axis lets the greater one through, however squarely the corner is met. */
    if (abs(step.x) >= abs(step.y))
        away.y += away.y < 0 ? -abs(step.x) : abs(step.x);
    else
        away.x += away.x < 0 ? -abs(step.y) : abs(step.y);
    move_on_axes(motion, point_subtract(point_add(corner, point_resize(away, clearance)), position));
}

bool body_move(State *state, Body *body, Mover mover, Point step, Ticker *ticker) {
    const Motion motion = {.state = state, .body = body, .mover = mover, .ticker = ticker};
    const Point start = body->position;
    const int parts = int_max(abs(step.x), abs(step.y)) / LONGEST_STEP + 1;
    const Point part = parts == 1 ? step : (Point){step.x / parts, step.y / parts};
    const Side across = part.x > 0 ? EAST : WEST, down = part.y > 0 ? SOUTH : NORTH;
    bool opened = false;
    for (int i = 0; i < parts; i++) {
        const Point before = body->position;
        if (part.x && has_knocker(&motion, across))
            opened |= knock(&motion, across, abs(part.x) >= abs(part.y));
        if (part.y && has_knocker(&motion, down))
            opened |= knock(&motion, down, abs(part.y) >= abs(part.x));
        move_on_axes(&motion, part);
        round_corner(&motion, before, part);
    }
    body->walked = (body->walked + point_length(point_subtract(body->position, start))) % (64 * FIXED_ONE);
    return opened;
}
