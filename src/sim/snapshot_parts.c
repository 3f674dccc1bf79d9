#include "sim/snapshot_parts.h"

/* Past any value that play reaches, and small enough that no sum overflows. */
enum { MOST = 1000000000, BRIEF = 10000 };

const char *const PART_NAMES[PART_COUNT] = {"run", "player", "bell", "npc", "door", "seen", "end"};
static const char *const GLIDE_NAMES[] = {"none", "step", "turn", "leap", "unwind", "snuff"};

const Member MEMBERS[] = {
    {PART_RUN, "tick", MEMBER_INT, .offset = offsetof(State, tick), 0, MOST},
    {PART_RUN, "random", MEMBER_RANDOM, .offset = offsetof(State, random)},
    {PART_RUN, "sightings", MEMBER_INT, .offset = offsetof(State, sightings), 0, MOST},
    {PART_RUN, "captures", MEMBER_INT, .offset = offsetof(State, captures), 0, MOST},
    {PART_RUN, "being-caught", MEMBER_INT, .offset = offsetof(State, capture_ticks), 0, CAPTURE_TICKS},
    {PART_RUN, "gate-open", MEMBER_FLAG, .offset = offsetof(State, gate_open)},
    {PART_RUN, "pebble-from", MEMBER_POINT, .offset = offsetof(State, pebble.from)},
    {PART_RUN, "pebble-to", MEMBER_POINT, .offset = offsetof(State, pebble.to)},
    {PART_RUN, "pebble-flight", MEMBER_INT, .offset = offsetof(State, pebble.ticks), 0, PEBBLE_TICKS},
    {PART_RUN, "hinted", MEMBER_FLAG, .offset = offsetof(State, hinted)},
    {PART_RUN, "out", MEMBER_MARKS, .low = IS_LIGHT},
    {PART_RUN, "found", MEMBER_MARKS, .low = IS_COLLECTED | IS_READ},
    {PART_RUN, "next-search", MEMBER_NPC, .offset = offsetof(State, next_searcher)},
    {PART_RUN, "next-long-search", MEMBER_NPC, .offset = offsetof(State, long_searcher)},

    {PART_PLAYER, "at", MEMBER_POINT, .offset = offsetof(State, player.body.position)},
    {PART_PLAYER, "heading", MEMBER_ANGLE, .offset = offsetof(State, player.body.heading)},
    {PART_PLAYER, "holds", MEMBER_HOLDING, .offset = offsetof(State, holding)},
    {PART_PLAYER, "walked", MEMBER_INT, .offset = offsetof(State, player.body.walked), 0, MOST},
    {PART_PLAYER, "velocity", MEMBER_VECTOR, .offset = offsetof(State, player.velocity), -FIXED_ONE / 8,
     FIXED_ONE / 8},
    {PART_PLAYER, "turning", MEMBER_INT, .offset = offsetof(State, player.turn_speed), -BRIEF, BRIEF},
    {PART_PLAYER, "glide", MEMBER_CHOICE, .offset = offsetof(State, player.glide), 0, COUNT_OF(GLIDE_NAMES),
     GLIDE_NAMES},
    {PART_PLAYER, "glide-to", MEMBER_POINT, .offset = offsetof(State, player.glide_target)},
    {PART_PLAYER, "glide-heading", MEMBER_ANGLE, .offset = offsetof(State, player.glide_heading)},
    {PART_PLAYER, "glide-ticks", MEMBER_INT, .offset = offsetof(State, player.glide_ticks), 0, BRIEF},
    {PART_PLAYER, "pressing", MEMBER_ACTIONS, .offset = offsetof(State, player.held)},
    {PART_PLAYER, "queued", MEMBER_ACTIONS, .offset = offsetof(State, player.queued)},
    {PART_PLAYER, "peek", MEMBER_INT, .offset = offsetof(State, player.peek), 0, PEEK_TICKS},
    {PART_PLAYER, "peek-turn", MEMBER_INT, .offset = offsetof(State, player.peek_turn), -1, 1},
    {PART_PLAYER, "pebble-wait", MEMBER_INT, .offset = offsetof(State, player.pebble_wait), 0, BRIEF},
    {PART_PLAYER, "bump-wait", MEMBER_INT, .offset = offsetof(State, player.bump_wait), 0, BRIEF},

    {PART_BELL, "name", MEMBER_BELL, .offset = offsetof(State, checkpoint.thing)},
    {PART_BELL, "at", MEMBER_CELL, .offset = offsetof(State, checkpoint.cell)},
    {PART_BELL, "heading", MEMBER_ANGLE, .offset = offsetof(State, checkpoint.heading)},
    {PART_BELL, "holds", MEMBER_HOLDING, .offset = offsetof(State, checkpoint.holding)},
    {PART_BELL, "gate-open", MEMBER_FLAG, .offset = offsetof(State, checkpoint.gate_open)},

    {PART_NPC, "at", MEMBER_POINT, .offset = offsetof(Actor, body.position)},
    {PART_NPC, "heading", MEMBER_ANGLE, .offset = offsetof(Actor, body.heading)},
    {PART_NPC, "walked", MEMBER_INT, .offset = offsetof(Actor, body.walked), 0, MOST},
    {PART_NPC, "state", MEMBER_CHOICE, .offset = offsetof(Actor, mode), 0, MODE_COUNT, MODE_NAMES},
    {PART_NPC, "timer", MEMBER_INT, .offset = offsetof(Actor, timer), 0, MOST},
    {PART_NPC, "wander-timer", MEMBER_INT, .offset = offsetof(Actor, wander_timer), 0, MOST},
    {PART_NPC, "alarm", MEMBER_INT, .offset = offsetof(Actor, alarm), 0, SUSPICION_TICKS},
    {PART_NPC, "waypoint", MEMBER_INT, .offset = offsetof(Actor, stop), NONE, MOST},
    {PART_NPC, "aware", MEMBER_FLAG, .offset = offsetof(Actor, aware)},
    {PART_NPC, "heard", MEMBER_FLAG, .offset = offsetof(Actor, heard)},
    {PART_NPC, "interest", MEMBER_POINT, .offset = offsetof(Actor, interest)},
    {PART_NPC, "walking", MEMBER_FLAG, .offset = offsetof(Actor, walking)},
    {PART_NPC, "goal", MEMBER_CELL, .offset = offsetof(Actor, goal)},
    {PART_NPC, "next", MEMBER_CELL, .offset = offsetof(Actor, next)},
    {PART_NPC, "ways", MEMBER_WAYS, .offset = offsetof(Actor, ways)},
    {PART_NPC, "ways-taken", MEMBER_INT, .offset = offsetof(Actor, ways_taken), 0, WAYS_KEPT},
    {PART_NPC, "searched", MEMBER_INT, .offset = offsetof(Actor, long_search), 0, MOST},
};

const int MEMBER_COUNT = COUNT_OF(MEMBERS);
