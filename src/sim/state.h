/* All that changes while a level is played. The same inputs give the same states on every machine. */
#pragma once

#include "base/random.h"
#include "world/passage.h"
#include "world/watch.h"

enum {
    TICKS_A_SECOND = 60,
    WAYS_KEPT = 64,

    CAPTURE_TICKS = 72,
    LEAP_TICKS = 36,
    PEBBLE_TICKS = 30,
    UNWIND_TICKS = 48,
    SNUFF_TICKS = 28,
    PEEK_TICKS = 14,      /* for the eye to get there */
    SUSPICION_TICKS = 96, /* time to notice the sign, turn, and step out of sight, with the arrows alone */
};

typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_RUN,
    ACTION_USE,
    ACTION_LEAP,
    ACTION_THROW,
    /* These four need format 2. */
    ACTION_OPEN,
    ACTION_UNWIND,
    ACTION_SNUFF,
    ACTION_PEEK,
    /* Grid moves. The steps are in clockwise order. */
    ACTION_STEP_FORWARD,
    ACTION_STEP_RIGHT,
    ACTION_STEP_BACK,
    ACTION_STEP_LEFT,
    ACTION_QUARTER_RIGHT,
    ACTION_ABOUT,
    ACTION_QUARTER_LEFT,
    ACTION_COUNT,
} Action;

#define ACTION_BIT(action) ((uint32_t)1 << (action))
#define GRID_ACTIONS (ACTION_BIT(ACTION_COUNT) - ACTION_BIT(ACTION_STEP_FORWARD))

/* One tick's worth. */
typedef struct {
    uint32_t actions; /* a bit for each that is held */
    int16_t turn;     /* by the mouse, in parts of an Angle */
} Input;

/* Where an actor is, and was a tick ago, for the renderer to blend. */
typedef struct {
    Point position, last_position;
    Angle heading, last_heading;
    Fixed walked; /* wraps; it paces footsteps */
} Body;

typedef enum { GLIDE_NONE, GLIDE_STEP, GLIDE_TURN, GLIDE_LEAP, GLIDE_UNWIND, GLIDE_SNUFF } GlideKind;

typedef struct {
    Body body;
    Point velocity;
    int turn_speed;
    /* A grid move, a leap or a piece of work that is under way. */
    GlideKind glide;
    Point glide_target;
    Angle glide_heading;
    int glide_ticks;
    uint32_t held, queued; /* actions */
    int pebble_wait, bump_wait;
    int peek;      /* 0 to PEEK_TICKS */
    int peek_turn; /* -1 round a corner to the left, 1 to the right, and 0 through a door */
} Player;

typedef enum {
    MODE_PATROL,
    MODE_SUSPICIOUS,
    MODE_CHASE,
    MODE_SEARCH,
    MODE_ASLEEP,
    MODE_TALK,
    MODE_UNWOUND,
    MODE_RINGING,
    MODE_COUNT
} Mode;

extern const char *const MODE_NAMES[MODE_COUNT];

typedef struct {
    Body body;
    Mode mode;
    int timer;        /* ticks left of a wait, a stare or a search */
    int wander_timer; /* or the ticks into a sweep */
    int alarm;
    int stop;          /* the waypoint it walks to */
    bool aware, heard; /* it has seen the player, or heard a noise, since it last patrolled */
    Point interest;    /* what it last saw or heard */
    bool walking;
    Cell goal, next;
    uint8_t ways[WAYS_KEPT];
    int way_count, ways_taken;
    int long_search; /* the cells that it may have searched for a far goal so far; 0 for a near one */
} Actor;

typedef struct {
    Cell cell;
    Angle heading;
    Holding holding;
    bool gate_open;
    int thing; /* or NONE for the start */
} Checkpoint;

typedef struct {
    const World *world;
    int tick;
    Random random;
    Player player;
    Holding holding;
    bool gate_open, won;
    Checkpoint checkpoint;
    bool unattended; /* only the NPCs are there, as in the editor's preview */
    int sightings, captures;
    int capture_ticks; /* left of being sent back */
    struct {
        Point from, to;
        int ticks; /* left of its flight */
    } pebble;
    int next_searcher;  /* the NPC whose turn it is to find a path */
    int long_searcher;  /* the same for a path too long for one tick */
    Actor *actors;      /* one for each NPC */
    uint8_t *door_open; /* 0 to DOOR_WIDE_OPEN */
    uint8_t *door_hold; /* ticks before it starts to shut */
    uint8_t *lamp_bits; /* set for each that is out */
    int lamps_out;
    int unwound; /* NPCs */
    /* For the results. Of these, only the count of stamps is in the hash. */
    uint8_t *find_bits; /* set for each stamp that is taken and each letter that is read */
    uint8_t *door_used; /* the player has opened it, and it is secret */
    int stamps;
    bool hinted;
} State;

State *state_create(const World *world);
/* With everything zeroed. */
State *state_blank(const World *world);
State *state_copy(const State *state);
/* A copy for a world that differs only in its NPCs. Their actors are left to the caller. */
State *state_recast(const State *state, const World *world);
void state_free(State *state);
size_t state_size(const World *world);
uint64_t state_hash(const State *state);
/* Puts the player in a cell, and makes that the place to return to. */
void state_place_player(State *state, Point position, Angle heading);
/* Sends the player back, with what was held then, and all NPCs and doors to how they began. */
void state_return_to_checkpoint(State *state);
void state_reset_actor(State *state, int npc);

/* Of a stamp or a letter. */
void state_set_found(State *state, const WorldThing *thing);
void state_set_lamp(State *state, const WorldThing *lamp, bool is_out);

static inline Openings state_openings(const State *state) {
    return (Openings){state->door_open, state->gate_open, state->lamps_out ? state->lamp_bits : nullptr};
}

static inline bool actor_is_idle(const Actor *actor) {
    return actor->mode == MODE_ASLEEP || actor->mode == MODE_UNWOUND;
}

static inline const Npc *state_npc(const State *state, int npc) {
    return state->world->npcs.items[npc].source;
}

static inline bool state_has_found(const State *state, const WorldThing *thing) {
    return thing_is(thing, IS_COLLECTED | IS_READ) && state->find_bits[thing->bit / 8] >> thing->bit % 8 & 1;
}

static inline Gaze state_gaze(const State *state, int npc) {
    const Body *body = &state->actors[npc].body;
    return (Gaze){npc_eyes(&state->world->npcs.items[npc]), body->position, body->heading};
}

/* Whether it has eyes or ears for the player, and they are open. */
static inline bool state_is_watching(const State *state, int npc) {
    return state_gaze(state, npc).eyes->half_angle && !actor_is_idle(&state->actors[npc]);
}

static inline Exposure state_exposure(const State *state, Cell cell) {
    return world_exposure(state->world, state_openings(state), cell);
}

static inline Terrain state_ground(const State *state, Cell cell) {
    return world_ground(state->world, state_openings(state), cell);
}

/* Where the player stands, or will land. */
static inline Cell state_footing(const State *state) {
    const Player *player = &state->player;
    return point_cell(player->glide == GLIDE_LEAP ? player->glide_target : player->body.position);
}

static inline Cell state_cell(const State *state) {
    return point_cell(state->player.body.position);
}

/* Clockwise, from the side that the player most nearly faces. */
static inline int state_quarters_to(const State *state, Side side) {
    return (int)side_turn(side, -(int)angle_side(state->player.body.heading));
}

static inline Body body_at(Point position, Angle heading) {
    return (Body){position, position, heading, heading, 0};
}

/* Makes its last pose the present one. */
static inline void body_settle(Body *body) {
    body->last_position = body->position;
    body->last_heading = body->heading;
}

static inline bool state_has_taken(const State *state, const WorldThing *thing) {
    return thing_is(thing, IS_CARRIED) && holding_has(&state->holding, thing);
}

/* It no longer lies in its cell. */
static inline bool state_has_removed(const State *state, const WorldThing *thing) {
    return thing_is(thing, IS_COLLECTED) ? state_has_found(state, thing) : state_has_taken(state, thing);
}

static inline bool state_has_pulled(const State *state, const WorldThing *thing) {
    return state->holding.levers & lever_mask(thing);
}
