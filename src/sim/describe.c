/* The shape of the place that the player stands in, in words. */
#include "sim/describe.h"

enum {
    MOST_NAMED = 6 /* openings along one wall */
};

/* Secret doors pass for walls. */
static bool looks_open(const State *state, Cell cell, Side side) {
    const int door = world_door_at(state->world, cell, side);
    return world_is_open(state->world, cell, side) &&
           (door == NONE ? world_allows(state->world, MOVER_PLAYER, &state->holding, cell, side)
                         : !state->world->doors.items[door].secret || state->door_open[door]);
}

/* One can see and walk across it, as within a room. */
static bool is_plain(const State *state, Cell cell, Side side) {
    return world_door_at(state->world, cell, side) == NONE && looks_open(state, cell, side) &&
           world_tile(state->world, cell)->room == world_tile(state->world, cell_step(cell, side))->room;
}

static void measure(const State *state, Side facing, Description *description) {
    for (Cell cell = state_cell(state);; cell = cell_step(cell, facing), description->ahead++) {
        if (looks_open(state, cell, side_turn(facing, -1)))
            ARRAY_PUSH(description->left, description->ahead);
        if (looks_open(state, cell, side_turn(facing, 1)))
            ARRAY_PUSH(description->right, description->ahead);
        if (!looks_open(state, cell, facing) ||
            !world_allows(state->world, MOVER_PLAYER, &state->holding, cell, facing))
            return;
    }
}

static bool can_widen(const State *state, Rect space, Side side) {
    const Rect strip = rect_beside(space, side);
    const Side along = side_is_across(side) ? SOUTH : EAST;
    RECT_EACH(cell, strip)
        if (!is_plain(state, cell_step(cell, side_opposite(side)), side) ||
            (rect_has(strip, cell_step(cell, along)) && !is_plain(state, cell, along)))
            return false;
    return true;
}

static Rect widen(const State *state, Rect space, Side side) {
    return can_widen(state, space, side) ? rect_union(space, rect_beside(space, side)) : space;
}

/* The open rectangle that the player stands in: at least two cells each way, or else a lane along the view.
 */
static Rect space_around(const State *state, Side facing) {
    Rect space = rect_around(state_cell(state), 0);
    bool is_wide = false;
    for (int turn = 0; turn < SIDE_COUNT && !is_wide; turn++) {
        const Rect square =
            widen(state, widen(state, space, side_turn(facing, turn)), side_turn(facing, turn + 1));
        is_wide = square.width == 2 && square.height == 2;
        if (is_wide)
            space = square;
    }
    for (int size = 0; size != space.width + space.height && (!is_wide || size < 256);) {
        size = space.width + space.height;
        SIDE_EACH(side)
            if (is_wide || side == facing)
                space = widen(state, space, side);
    }
    return space;
}

static int reach(Rect space, Cell from, Side side) {
    const Rect beyond = rect_beside(space, side);
    return (side_is_across(side) ? abs(beyond.x - from.x) : abs(beyond.y - from.y)) - 1;
}

static const char *door_phrase(const State *state, int index, Cell from) {
    const WorldDoor *door = &state->world->doors.items[index];
    if (door->secret)
        return state->door_open[index] ? "a secret door" : "a wall with a crack in it";
    if (door->oneway && !cell_equal(from, door->cell))
        return "the back of a one-way door";
    return !door_admits(door, &state->holding, from) ? "a locked door"
           : door->oneway                            ? "a one-way door"
                                                     : "a door";
}

/* What is beyond one side of a cell; nullptr for a plain wall. */
static const char *edge_phrase(const State *state, Cell cell, Side side) {
    const int door = world_door_at(state->world, cell, side);
    if (door != NONE)
        return door_phrase(state, door, cell);
    if (!world_is_open(state->world, cell, side))
        return EDGE_KINDS[world_edge_kind(state->world, cell, side)].phrase;
    const Terrain terrain = state_ground(state, cell_step(cell, side));
    if (world_allows_leap(state->world, cell, side))
        return TERRAINS[terrain].leap_phrase;
    return terrain_is(terrain, GROUND_WALKED) ? "an opening" : TERRAINS[terrain].phrase;
}

/* Whether what is at one side of a cell is all one with what is at the next: a rail is, and two openings that
 * have a wall between them are not. */
static bool runs_on(const State *state, Cell cell, Side side, Side along) {
    return !world_is_open(state->world, cell, side) ||
           world_is_open(state->world, cell_step(cell, side), along);
}

/* Names each run of like edges along one wall of the space, nearest first. */
static void describe_wall(const State *state, Rect space, Side side, Side facing, const char *label,
                          Buffer *out) {
    const Cell here = state_cell(state);
    const bool is_flank = side_is_across(side) != side_is_across(facing),
               is_wide = space.width > 1 && space.height > 1;
    const Side along = is_flank ? facing : side_turn(facing, 1);
    const int first = is_flank && !is_wide ? 0 : -reach(space, here, side_opposite(along));
    const char *last = nullptr;
    int named = 0;
    for (int distance = first; distance <= reach(space, here, along); distance++) {
        const Cell cell = cell_move(cell_move(here, side, reach(space, here, side)), along, distance);
        const char *phrase = edge_phrase(state, cell, side);
        const bool same_gap = phrase == last && world_door_at(state->world, cell, side) == NONE &&
                              runs_on(state, cell, side, side_opposite(along));
        last = phrase;
        if (!phrase || same_gap || ++named > MOST_NAMED)
            continue;
        /* A stretch of one thing is named by its nearest cell. */
        int nearest = distance;
        while (nearest < 0 && world_door_at(state->world, cell, side) == NONE &&
               edge_phrase(state, cell_move(cell, along, nearest + 1 - distance), side) == phrase &&
               runs_on(state, cell_move(cell, along, nearest - distance), side, along))
            nearest++;
        buffer_printf(out, "%s%s%s%s", named == 1 ? " " : "", named == 1 ? label : "",
                      named == 1 ? ": " : ", ", phrase);
        if (!nearest)
            buffer_printf(out, is_flank ? " here" : " in line with you");
        else
            buffer_printf(out, " %d m %s", METRES * abs(nearest),
                          is_flank      ? (nearest > 0 ? "ahead" : "back")
                          : nearest > 0 ? "right"
                                        : "left");
    }
    if (named > MOST_NAMED)
        buffer_printf(out, ", and %d more", named - MOST_NAMED);
    if (named)
        buffer_byte(out, '.');
}

static void describe_space(const State *state, Side facing, Buffer *out) {
    const Rect space = space_around(state, facing);
    const Cell here = state_cell(state);
    const int width = side_is_across(facing) ? space.height : space.width,
              length = side_is_across(facing) ? space.width : space.height,
              ahead = reach(space, here, facing);
    const int shorter = int_min(width, length);
    const bool is_room =
        width > 1 && (int_max(width, length) < 3 * shorter || shorter > 3) && width * length > 4;
    if (width == 1) {
        const Cell end = cell_move(here, facing, ahead);
        const char *phrase = edge_phrase(state, end, facing);
        const bool left = looks_open(state, end, side_turn(facing, -1)),
                   right = looks_open(state, end, side_turn(facing, 1));
        if (!ahead)
            buffer_printf(out, "You face %s.", phrase ? phrase : "a wall");
        else
            buffer_printf(out, "A corridor runs %d m to %s.", METRES * ahead,
                          phrase          ? phrase
                          : left && right ? "a junction"
                          : left          ? "a left turn"
                          : right         ? "a right turn"
                                          : "a dead end");
    } else {
        if (is_room)
            buffer_printf(out, "A room, %d m wide and %d m long", METRES * width, METRES * length);
        else
            buffer_printf(out, "A corridor %d m wide %s", METRES * shorter,
                          width > length ? "crosses your way" : "runs on");
        if (ahead)
            buffer_printf(out, "; its end is %d m ahead.", METRES * ahead);
        else
            buffer_printf(out, "; you are at its end.");
        describe_wall(state, space, facing, facing, "Ahead", out);
    }
    const int before = out->length;
    describe_lock(state, facing, out);
    if (out->length > before)
        buffer_splice(out, before, before, text_of(" "));
    describe_wall(state, space, side_turn(facing, -1), facing, "Left", out);
    describe_wall(state, space, side_turn(facing, 1), facing, "Right", out);
    if (is_room)
        describe_wall(state, space, side_opposite(facing), facing, "Behind", out);
}

/* What the eye goes on to, past whatever stops the feet. */
static void describe_beyond(const State *state, Side facing, int walkable, Buffer *out) {
    const World *world = state->world;
    Cell cell = cell_move(state_cell(state), facing, walkable);
    if (!world_sees_across(world, state_openings(state), cell, facing) || !edge_phrase(state, cell, facing))
        return;
    buffer_printf(out, " Beyond %s: ", edge_phrase(state, cell, facing));
    int distance = walkable;
    for (bool is_across = false; world_sees_across(world, state_openings(state), cell, facing); distance++) {
        cell = cell_step(cell, facing);
        if (!is_across && world_is_passable(world, cell))
            buffer_printf(out, "floor from %d m, and ", METRES * (distance + 1));
        is_across |= world_is_passable(world, cell);
    }
    const char *end = edge_phrase(state, cell, facing);
    buffer_printf(out, "%s at %d m.", end ? end : "a wall", METRES * distance);
}

Description describe_view(const State *state) {
    const Side facing = angle_side(state->player.body.heading);
    const Terrain ground = world_tile(state->world, state_cell(state))->terrain;
    Description description = {};
    measure(state, facing, &description);
    describe_space(state, facing, &description.text);
    describe_beyond(state, facing, description.ahead, &description.text);
    if (ground != TERRAIN_FLOOR && terrain_is(ground, GROUND_WALKED))
        buffer_printf(&description.text, " Underfoot: %s.", TERRAINS[ground].phrase);
    if (lamplight_exposes_player(state))
        buffer_printf(&description.text, " You are in lamplight.");
    if (state_exposure(state, state_cell(state)) == EXPOSURE_DARK)
        buffer_printf(&description.text, " It is dark here.");
    describe_sights(state, &description.text);
    return description;
}

void description_free(Description *description) {
    buffer_free(&description->text);
    free(description->left.items);
    free(description->right.items);
}
