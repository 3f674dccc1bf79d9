/* The verbs that go on until something happens: go, go to, and wait until. */
#include <ctype.h>

#include "game/talk.h"
#include "sim/describe.h"

enum { LONGEST_WAIT = 60 /* seconds */, NEAR = 6 /* cells */ };

static void go_on(Talk *talk) {
    const State *state = talk_state(talk);
    const Side facing = angle_side(state->player.body.heading);
    const int sides = 1 << side_turn(facing, 1) | 1 << side_turn(facing, -1);
    for (bool goes = true; goes;) {
        const Cell next = cell_step(state_cell(state), facing);
        const int before = tile_sides(world_tile(state->world, state_cell(state)), EDGE_WALKED) & sides;
        const Tile *tile = world_tile(state->world, next);
        talk_step(talk, ACTION_STEP_FORWARD);
        goes = cell_equal(next, state_cell(state)) && !talk->stopped &&
               !(tile_sides(tile, EDGE_WALKED) & sides & ~before) && !tile_sides(tile, EDGE_SLIDES) &&
               !(tile->marks & MARK_THING) &&
               world_allows(state->world, MOVER_PLAYER, &state->holding, next, facing);
    }
}

static bool mentions(Text text, Text wanted) {
    for (int at = 0; at + wanted.length <= text.length; at++) {
        int same = 0;
        while (same < wanted.length &&
               tolower((unsigned char)text.bytes[at + same]) == tolower((unsigned char)wanted.bytes[same]))
            same++;
        if (same == wanted.length)
            return true;
    }
    return false;
}

/* A room, the exit, or anything that the words would name there. */
static bool answers_to(const State *state, Cell cell, Text wanted) {
    const World *world = state->world;
    const WorldRoom *room = world_room_at(world, cell);
    Buffer names = {};
    if (room != world_room_at(world, state_cell(state)))
        buffer_printf(&names, "%s|%s|", room->name.text, room_title(room));
    buffer_printf(&names, "%s|%s|", world_is_exit(world, cell) ? "exit" : "",
                  cell_equal(cell, world->start) ? "start" : "");
    WORLD_EACH_THING(thing, world, cell)
        if (!state_has_removed(state, thing))
            describe_thing(state, (int)(thing - world->things.items), &names);
    const bool answers = mentions(buffer_text(&names), wanted);
    buffer_free(&names);
    return answers;
}

/* To the nearest such place, over cells that the player has seen. It keeps secrets that they have not found.
 */
static bool find_way(const Run *run, Text wanted, Route *route) {
    const State *state = run->state;
    const World *world = state->world;
    uint8_t *arrivals =
        NEW(uint8_t, world_tile_count(world)); /* the side that leads into each cell, and its stride */
    ARRAY(Cell) queue = {};
    ARRAY_PUSH(queue, state_cell(state));
    int next = 0;
    for (; next < queue.count && !answers_to(state, queue.items[next], wanted); next++)
        SIDE_EACH(side) {
            const Cell from = queue.items[next];
            const int stride =
                world_is_exit(world, from) ? 0 : world_stride(world, &state->holding, from, side);
            const Cell to = cell_move(from, side, stride);
            if (!stride || arrivals[world_index(world, to)] || !run->seen[world_index(world, to)] ||
                (world_has_secret(world, from, side) && !state->door_used[world_door_at(world, from, side)]))
                continue;
            arrivals[world_index(world, to)] = (uint8_t)(stride * SIDE_COUNT + (int)side);
            ARRAY_PUSH(queue, to);
        }

    const bool is_found = next < queue.count;
    for (Cell at = queue.items[is_found ? next : 0]; !cell_equal(at, state_cell(state));) {
        const int arrival = arrivals[world_index(world, at)];
        ARRAY_PUSH(*route, (uint8_t)(arrival % SIDE_COUNT));
        at = cell_move(at, (Side)(arrival % SIDE_COUNT), -(arrival / SIDE_COUNT));
    }
    route_reverse(route);
    free(queue.items);
    free(arrivals);
    return is_found;
}

static void go_to(Talk *talk, Text wanted) {
    const State *state = talk_state(talk);
    Route route = {};
    if (text_starts(wanted, "the "))
        wanted = text_trim(text_from(wanted, (int)strlen("the ")));
    if (!wanted.length || !find_way(&talk->game->play.run, wanted, &route))
        talk_refuse(talk, "You know no way to such a place. Name a room or a thing that you have seen.");
    for (int i = 0; i < route.count && !talk->stopped && !talk->is_barred; i++) {
        const Side side = (Side)route.items[i];
        talk_face(talk, side);
        if (!talk->stopped && state_offer(state, false).kind == OFFER_SECRET)
            talk_perform(talk, ACTION_BIT(ACTION_USE), DOOR_WIDE_OPEN);
        talk_step(talk, world_allows_leap(state->world, state_cell(state), side) ? ACTION_LEAP
                                                                                 : ACTION_STEP_FORWARD);
    }
    free(route.items);
}

/* Takes the rest of the phrase if it begins with that word. */
static bool take_clause(Talk *talk, const char *word, Text *clause) {
    Text first;
    *clause = talk->rest;
    if (!text_take_word(clause, " \t", &first) || !text_is(first, word))
        return false;
    *clause = text_trim(*clause);
    talk->rest = text_of("");
    return true;
}

void talk_go(Talk *talk, int) {
    Text place;
    if (take_clause(talk, "to", &place))
        go_to(talk, place);
    else
        go_on(talk);
}

static int nearest_walker(const State *state) {
    const Point player = state->player.body.position;
    int nearest = NONE;
    for (int npc = 0; npc < state->world->npcs.count; npc++) {
        const Point gap = point_subtract(state->actors[npc].body.position, player);
        const bool moves = state->world->npcs.items[npc].patrol != PATROL_NONE ||
                           npc_is(state_npc(state, npc), NPC_SWEEPS) ||
                           state->actors[npc].mode != MODE_PATROL;
        if (state_is_watching(state, npc) && moves &&
            point_is_near(state->actors[npc].body.position, player, 2 * NEAR * FIXED_ONE) &&
            (nearest == NONE ||
             point_length(gap) < point_length(point_subtract(state->actors[nearest].body.position, player))))
            nearest = npc;
    }
    return nearest;
}

static bool faces_away(const State *state, int npc) {
    const Body *body = &state->actors[npc].body;
    const Angle to_player = point_angle(point_subtract(state->player.body.position, body->position));
    const bool sweeps = npc_is(state_npc(state, npc), NPC_SWEEPS);
    return abs(angle_between(body->heading, to_player)) > (sweeps ? ANGLE_DEGREES(30) : ANGLE_DEGREES(120));
}

/* Until the nearest guard has come this way and turned its back. */
static void wait_for_guard(Talk *talk) {
    enum { GRAIN = TICKS_A_SECOND / 4 };
    const State *state = talk_state(talk);
    const int npc = nearest_walker(state), sightings = state->sightings, start = state->tick;
    if (npc == NONE) {
        talk_refuse(talk, "No guard is on its rounds near here.");
        return;
    }
    Buffer *out = talk->out, unsaid = {};
    bool has_come = false;
    while (!(has_come && faces_away(state, npc)) && state->sightings == sightings &&
           state->tick - start < LONGEST_WAIT * TICKS_A_SECOND) {
        has_come |= !faces_away(state, npc);
        buffer_clear(&unsaid);
        talk->out = &unsaid;
        talk_perform(talk, 0, GRAIN);
    }
    talk->out = out;
    talk->stopped = state->sightings != sightings || !(has_come && faces_away(state, npc));
    talk_say(talk, "%sAfter %d seconds, %s.", buffer_string(&unsaid),
             (state->tick - start + TICKS_A_SECOND / 2) / TICKS_A_SECOND,
             state->sightings != sightings ? "you are noticed"
             : talk->stopped               ? "it has still not passed"
                                           : "it has passed");
    buffer_free(&unsaid);
}

void talk_wait(Talk *talk, int) {
    Text clause;
    if (take_clause(talk, "until", &clause) || take_clause(talk, "for", &clause))
        wait_for_guard(talk);
    else
        talk_perform(talk, 0, TICKS_A_SECOND);
}
