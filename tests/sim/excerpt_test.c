#include "sim/excerpt.h"
#include "support.h"

SUITE(excerpt);

typedef struct {
    int plots;              /* a side, each of 8x8 cells with one NPC or two */
    int sharing, wandering; /* per cent */
    bool is_alike;          /* all rounds are the same, so that all look for paths in the same tick */
} Crowd;

static void add_npc(Buffer *text, const char *kind, Cell at, int speed) {
    buffer_printf(text, "[npc n%d]\nkind = %s\nat = %d,%d\nspeed = %d\n", text->length, kind, at.x, at.y,
                  speed);
}

static void add_waypoint(Buffer *text, Cell at, int east, int south) {
    buffer_printf(text, "waypoint = %d,%d wait 1\n", at.x + east, at.y + south);
}

static void fill_plot(Crowd crowd, Cell at, Random *random, Buffer *text, Buffer *late) {
    static const char *const KINDS[] = {"guard", "guard", "listener", "lantern", "friend"};
    const char *kind = crowd.is_alike ? "guard" : KINDS[random_below(random, COUNT_OF(KINDS))];
    const Cell far =
        crowd.is_alike ? (Cell){5, 5} : (Cell){2 + random_below(random, 4), random_below(random, 6)};
    buffer_printf(text, "[lamp l%d]\nat = %d,%d\n", text->length, at.x - 1, at.y - 1);
    add_npc(text, kind, at, 1);
    if (strcmp(kind, "lantern") != 0) {
        add_waypoint(text, at, 1, 0);
        add_waypoint(text, at, 0, 0);
        add_waypoint(text, at, far.x, far.y);
    }
    if (random_chance(random, crowd.sharing)) {
        buffer_printf(late, "[npc s%d]\nkind = friend\nat = %d,%d\n", text->length, at.x + 1, at.y);
        add_waypoint(late, at, far.x, far.y);
        add_waypoint(late, at, 0, 0);
    }
    if (random_chance(random, crowd.wandering)) {
        add_npc(text, "friend", at, 4);
        buffer_printf(text, "patrol = wander\n");
    }
}

/* Those who share a plot are listed late, so that others have their turns between the two. */
static Trial crowded_hall(Crowd crowd, Random *random) {
    Buffer text = {}, late = {};
    const int side = 8 * crowd.plots + 12;
    RECT_EACH(plot, ((Rect){0, 0, crowd.plots, crowd.plots}))
        fill_plot(crowd, (Cell){8 * plot.x + 10, 8 * plot.y + 10}, random, &text, &late);
    buffer_add(&text, buffer_text(&late));
    Trial trial = trial_of("[level]\nformat = 2\nstart = 0,0\nexit = %d,0\n[room a]\nsize = %dx%d\n%s",
                           side - 1, side, side, text.bytes);
    buffer_free(&text);
    buffer_free(&late);
    return trial;
}

static bool is_same_actor(const Actor *a, const Actor *b) {
    return point_equal(a->body.position, b->body.position) && a->body.heading == b->body.heading &&
           a->mode == b->mode && a->timer == b->timer && a->alarm == b->alarm && a->stop == b->stop;
}

/* Those who are left out must be where the timetable has them. */
static void expect_the_whole(Excerpt *excerpt, const State *whole) {
    const State *part = excerpt->state;
    cr_assert(part->random.state == whole->random.state && part->lamps_out == whole->lamps_out &&
              part->sightings == whole->sightings && excerpt->next_searcher == whole->next_searcher);
    for (int npc = 0; npc < whole->world->npcs.count; npc++) {
        const Actor *actor = excerpt_actor(excerpt, npc);
        Actor absent;
        if (!actor) {
            const Cue cue = timetable_advance(excerpt->timetable, excerpt->cues[npc], whole->tick);
            absent = timetable_actor(excerpt->timetable, cue, whole->tick);
        }
        if (!is_same_actor(actor ? actor : &absent, &whole->actors[npc]))
            cr_assert_fail("NPC %d at tick %d", npc, whole->tick);
    }
}

static bool is_chased(const State *state) {
    for (int npc = 0; npc < state->world->npcs.count; npc++)
        if (state->actors[npc].mode == MODE_CHASE)
            return true;
    return false;
}

/* Beside a lamp, behind a guard or anywhere near one; or out of reach, so as never to be caught. */
static Body next_pose(const State *state, Random *random) {
    const World *world = state->world;
    const Body *guard = &state->actors[random_below(random, world->npcs.count)].body;
    const int choice = random_below(random, 3);
    if (is_chased(state))
        return body_at(cell_centre(world->start), 0);
    if (choice == 0)
        return body_at(cell_centre(world_thing(world, random_below(random, world->things.count))->cell), 0);
    if (choice == 1)
        return body_at(point_subtract(guard->position, angle_vector(guard->heading, FIXED_ONE)),
                       guard->heading);
    return body_at(point_add(guard->position, angle_vector(guard->heading, 3 * FIXED_ONE)),
                   (Angle)random_next(random));
}

/* One level, played both ways. */
typedef struct {
    Trial trial;
    Timetable timetable;
    Excerpt *excerpt;
} Pair;

static Pair *pair_of(Trial trial) {
    Pair *pair = NEW(Pair, 1);
    *pair = (Pair){.trial = trial, .timetable = timetable_create(trial.world)};
    pair->excerpt = excerpt_create(&pair->timetable, FARTHEST_SIGHT);
    return pair;
}

/* The actions are tapped in the first tick. */
static void pair_play(Pair *pair, int ticks, uint32_t actions) {
    for (int tick = 0; tick < ticks && !pair->trial.state->captures; tick++) {
        const Input input = {.actions = tick ? 0 : actions};
        state_tick(pair->trial.state, input, &pair->trial.ticker);
        excerpt_tick(pair->excerpt, input);
    }
}

/* Only between acts. */
static void pair_move_player(Pair *pair, Body body) {
    pair->trial.state->player.body = pair->excerpt->state->player.body = body;
}

static void pair_finish(Pair *pair) {
    expect_the_whole(pair->excerpt, pair->trial.state);
    excerpt_free(pair->excerpt);
    timetable_free(&pair->timetable);
    trial_free(&pair->trial);
    free(pair);
}

/* The player makes trouble here and there. Returns how many NPCs were left out, in the mean. */
static int play_both(Crowd crowd, int seed) {
    enum { ACTS = 100 };
    static const Action TRICKS[] = {ACTION_THROW, ACTION_SNUFF, ACTION_UNWIND};
    Random random = {(uint64_t)seed};
    Pair *pair = pair_of(crowded_hall(crowd, &random));
    const State *whole = pair->trial.state;
    int absent = 0, act = 0;
    do {
        if (act % 3 == 0 || is_chased(whole))
            pair_move_player(pair, next_pose(whole, &random));
        pair_play(pair, ACT_TICKS, ACTION_BIT(TRICKS[random_below(&random, COUNT_OF(TRICKS))]));
        if (act % 4 == 3)
            expect_the_whole(pair->excerpt, whole);
        absent += whole->world->npcs.count - pair->excerpt->state->world->npcs.count;
    } while (++act < ACTS && !whole->captures);
    pair_finish(pair);
    return absent / act;
}

static void expect_excerpts(Crowd crowd, int seeds) {
    int absent = 0;
    for (int seed = 0; seed < seeds; seed++)
        absent += play_both(crowd, seed);
    cr_expect_gt(absent / seeds, crowd.plots * crowd.plots / 5);
}

Test(excerpt, is_the_whole_through_pebbles_bells_lamps_and_unwinding) {
    expect_excerpts((Crowd){.plots = 16}, 12);
}

Test(excerpt, is_the_whole_when_others_wander_by_and_step_aside) {
    expect_excerpts((Crowd){.plots = 16, .sharing = 3, .wandering = 1}, 4);
}

Test(excerpt, is_the_whole_when_the_search_for_paths_runs_out_of_budget) {
    expect_excerpts((Crowd){.plots = 18, .is_alike = true}, 2);
}

/* With enough parcels at its far end that to leave them out pays. */
static Pair *gallery(const char *more) {
    Buffer parcels = {};
    for (int x = 100; x < 160; x += 3)
        add_npc(&parcels, "dummy", (Cell){x, 0}, 1);
    Pair *pair = pair_of(trial_of(
        "[level]\nformat = 2\nstart = 0,0\nexit = 199,0\n[room a]\nsize = 200x3\n%s%s", parcels.bytes, more));
    buffer_free(&parcels);
    return pair;
}

Test(excerpt, brings_back_a_guard_who_is_far_from_the_player_but_hears_the_bell) {
    Pair *pair = gallery("[npc bell]\nkind = lantern\nat = 8,0 west\nsweep = 0\n[npc far]\nat = 21,0 east\n");
    const int far = pair->trial.world->npcs.count - 1;
    pair_play(pair, SUSPICION_TICKS - 2, 0);
    cr_expect(!excerpt_actor(pair->excerpt, far));
    pair_play(pair, 4, 0);
    cr_expect_eq(pair->trial.state->actors[far].mode, MODE_SEARCH);
    pair_finish(pair);
}

Test(excerpt, keeps_a_guard_who_will_come_to_a_lamp_that_is_out) {
    Pair *pair = gallery("[lamp l]\nat = 0,0\n[npc g]\nat = 9,0 east\nwaypoint = 10,0\nwaypoint = 1,0\n");
    pair_play(pair, ACT_TICKS, ACTION_BIT(ACTION_SNUFF));
    pair_move_player(pair, body_at(cell_centre((Cell){190, 0}), 0));
    cr_expect_eq(pair->trial.state->lamps_out, 1);
    pair_play(pair, 20 * ACT_TICKS, 0);
    cr_expect_eq(pair->trial.state->lamps_out, 0);
    pair_finish(pair);
}

Test(excerpt, brings_back_those_in_the_way_of_one_who_leaves_its_turf) {
    Pair *pair =
        gallery("[terrain]\nwater = 35,0-35,1\n[npc still]\nkind = dummy\nat = 35,2\n[npc quick]\nat = "
                "30,0\nspeed = 12\nwaypoint = 31,0 wait 1\nwaypoint = 30,0 wait 1\nwaypoint = 40,0\n");
    for (int tick = 0; tick < 10 * ACT_TICKS; tick++) {
        pair_play(pair, 1, 0);
        expect_the_whole(pair->excerpt, pair->trial.state);
    }
    pair_finish(pair);
}
