/* Why leaving an NPC out changes nothing.
 *
 * One is left out for an *act* only if it is on regular stints throughout (see timetable.h). It is then calm,
 * keeps to its turf, and moves no door. These are all the ways in which it could still touch the rest, or be
 * touched:
 *
 * - It could see or hear the player, so those near the player are present.
 * - It could meet a *stray*, which is any NPC that is not on a regular stint, or see one run down. Strays are
 *   present, and so are those near them.
 * - It could find a lamp out, so it stays while there is one by its turf.
 * - It could hear a pebble or a bell, which carry farther.
 * - Its search for a path could use up the tick's budget.
 * - It could take the slot in the ticker's crowd by which two others would have found each other.
 *
 * The last three show only once a tick has been played. Then those who may have mattered are brought back,
 * from the timetable, and the tick is played again. */
#include "sim/excerpt.h"

#include "sim/parts.h"

enum { ACT_TRAVEL = 5 /* cells, at a run along a path and rounded up */ };

/* Those who are present. Nothing changes it, so copies of an excerpt share it. */
struct Cast {
    int users;
    World world;
    Ints npcs; /* in order */
};

static int whole_count(const Excerpt *excerpt) {
    return excerpt->timetable->world->npcs.count;
}

static bool is_whole(const Excerpt *excerpt) {
    return excerpt->cast->npcs.count == whole_count(excerpt);
}

static Cast *cast_of(const World *world, const bool *wanted) {
    Cast *cast = NEW(Cast, 1);
    *cast = (Cast){.users = 1, .world = *world};
    memset(&cast->world.npcs, 0, sizeof cast->world.npcs);
    for (int npc = 0; npc < world->npcs.count; npc++)
        if (!wanted || wanted[npc]) {
            ARRAY_PUSH(cast->npcs, npc);
            ARRAY_PUSH(cast->world.npcs, world->npcs.items[npc]);
        }
    return cast;
}

static void cast_release(Cast *cast) {
    if (--cast->users)
        return;
    free(cast->world.npcs.items);
    free(cast->npcs.items);
    free(cast);
}

/* How many of the cast come before that NPC. */
static int cast_place(const Cast *cast, int npc) {
    int low = 0, high = cast->npcs.count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (cast->npcs.items[middle] < npc)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int excerpt_npc(const Excerpt *excerpt, int present) {
    return excerpt->cast->npcs.items[present];
}

const Actor *excerpt_actor(const Excerpt *excerpt, int npc) {
    const Cast *cast = excerpt->cast;
    const int place = cast_place(cast, npc);
    return place < cast->npcs.count && cast->npcs.items[place] == npc ? &excerpt->state->actors[place]
                                                                      : nullptr;
}

static void recast(Excerpt *excerpt, const bool *wanted) {
    const State *old = excerpt->state;
    Cast *cast = cast_of(excerpt->timetable->world, wanted);
    State *state = state_recast(old, &cast->world);
    for (int place = 0; place < cast->npcs.count; place++) {
        const int npc = cast->npcs.items[place];
        const Actor *actor = excerpt_actor(excerpt, npc);
        Cue *cue = &excerpt->cues[npc];
        if (!actor)
            *cue = timetable_advance(excerpt->timetable, *cue, old->tick);
        state->actors[place] = actor ? *actor : timetable_actor(excerpt->timetable, *cue, old->tick);
    }
    state->next_searcher = cast_place(cast, excerpt->next_searcher) % cast->npcs.count;
    state->long_searcher = cast_place(cast, excerpt_npc(excerpt, old->long_searcher));

    state_free(excerpt->state);
    cast_release(excerpt->cast);
    excerpt->state = state;
    excerpt->cast = cast;
}

/* Beside those who are present. */
static void bring_back(Excerpt *excerpt, const Ints *npcs) {
    bool *wanted = NEW(bool, whole_count(excerpt));
    ARRAY_EACH(const int, npc, excerpt->cast->npcs)
        wanted[*npc] = true;
    ARRAY_EACH(const int, npc, *npcs)
        wanted[*npc] = true;
    recast(excerpt, wanted);
    free(wanted);
}

/* Where a stray may be seen from, or get to in an act. A chase is covered by the first, and a path or a nudge
 * adds less than its speed again. */
static Rect range_of(const State *state, int present) {
    return rect_around(point_cell(state->actors[present].body.position),
                       FARTHEST_SIGHT + 2 * state_npc(state, present)->speed / 1000);
}

static bool has_dead_lamp(const State *state, Rect turf) {
    const Rect near = rect_grow(turf, LAMP_REACH);
    RECT_EACH(cell, near)
        WORLD_EACH_THING(thing, state->world, cell)
            if (thing_is(thing, IS_LIGHT) && lamp_is_out(state_openings(state), thing))
                return true;
    return false;
}

/* Adds its searches in this act to the excerpt's. False if it comes to a stint that is not regular. */
static bool book(Excerpt *excerpt, int npc) {
    Timetable *timetable = excerpt->timetable;
    const int end = excerpt->act_began + ACT_TICKS;
    Cue cue = excerpt->cues[npc] = timetable_advance(timetable, excerpt->cues[npc], excerpt->act_began);
    for (; cue.stint != NONE; cue = timetable_next(timetable, cue)) {
        const Stint *stint = &timetable->stints.items[cue.stint];
        if (cue.began >= excerpt->act_began && cue.began < end) {
            uint16_t *searches = &excerpt->searches[cue.began - excerpt->act_began];
            *searches = (uint16_t)int_min(SEARCH_BUDGET, *searches + stint->search);
        }
        if (cue.began + stint->ticks > end)
            return true;
    }
    return false;
}

typedef ARRAY(Rect) Rects;

static bool meets_any(Rect turf, const Rects *ranges) {
    ARRAY_EACH(const Rect, range, *ranges)
        if (rect_overlap(turf, *range).width)
            return true;
    return false;
}

/* Marks those who must be present, and returns their count. */
static int choose_cast(Excerpt *excerpt, bool *wanted) {
    const State *state = excerpt->state;
    const Rect *turfs = excerpt->timetable->turfs;
    Rects ranges = {};
    ARRAY_PUSH(ranges, rect_around(state_cell(state), excerpt->reach + ACT_TRAVEL));
    for (int place = 0; place < excerpt->cast->npcs.count; place++) {
        const int npc = excerpt_npc(excerpt, place);
        if (excerpt->cues[npc].stint == NONE)
            ARRAY_PUSH(ranges, range_of(state, place));
        /* The turn of the long searches is kept by the one whose turn it is. */
        wanted[npc] = excerpt->cues[npc].stint == NONE || place == state->long_searcher;
    }
    for (int npc = 0; npc < whole_count(excerpt); npc++)
        wanted[npc] = wanted[npc] || meets_any(turfs[npc], &ranges) || !book(excerpt, npc);
    free(ranges.items);

    /* Lamps go out only near the player, so none has by the turf of one who was left out already. */
    ARRAY_EACH(const int, npc, excerpt->cast->npcs)
        wanted[*npc] = wanted[*npc] || (state->lamps_out && has_dead_lamp(state, turfs[*npc]));
    int count = 0;
    for (int npc = 0; npc < whole_count(excerpt); npc++)
        count += wanted[npc];
    return count;
}

static void begin_act(Excerpt *excerpt) {
    excerpt->act_began = excerpt->state->tick;
    memset(excerpt->searches, 0, sizeof excerpt->searches);
    bool *wanted = NEW(bool, whole_count(excerpt));
    const int count = choose_cast(excerpt, wanted);
    bool is_same = count == excerpt->cast->npcs.count;
    ARRAY_EACH(const int, npc, excerpt->cast->npcs)
        is_same &= wanted[*npc];
    /* To leave out only a few saves less than playing some ticks twice costs. */
    const bool pays = count < whole_count(excerpt) * 2 / 3;
    if (pays ? !is_same : !is_whole(excerpt))
        recast(excerpt, pays ? wanted : nullptr);
    free(wanted);
}

static void find_absent_in(const Excerpt *excerpt, Rect range, Ints *found) {
    for (int npc = 0; !is_whole(excerpt) && npc < whole_count(excerpt); npc++)
        if (rect_overlap(excerpt->timetable->turfs[npc], range).width && !excerpt_actor(excerpt, npc))
            ARRAY_PUSH(*found, npc);
}

/* Of those who are left out, the ones that might have changed the tick that was just played. */
static void find_missed(Excerpt *excerpt, int tick_before, Ints *missed) {
    Timetable *timetable = excerpt->timetable;
    const Ticker *ticker = &timetable->ticker;
    ARRAY_EACH(const Event, event, ticker->events)
        if (event->kind == EVENT_PEBBLE || event->kind == EVENT_RING)
            find_absent_in(excerpt, rect_around(point_cell(event->position), HEARD_BELL + 1), missed);

    const int searches = excerpt->searches[tick_before - excerpt->act_began];
    for (int npc = 0; searches && searches >= ticker->search_budget && npc < whole_count(excerpt); npc++)
        if (!excerpt_actor(excerpt, npc) &&
            timetable_advance(timetable, excerpt->cues[npc], tick_before).began == tick_before)
            ARRAY_PUSH(*missed, npc);

    ARRAY_EACH(const Nudge, nudge, ticker->nudges)
        for (int at = timetable->first_tenants[nudge->slot]; at != NONE;
             at = timetable->tenants.items[at].next)
            if (!excerpt_actor(excerpt, timetable->tenants.items[at].npc))
                ARRAY_PUSH(*missed, timetable->tenants.items[at].npc);
}

/* Returns false if it had to take the tick back, and bring some in. */
static bool try_tick(Excerpt *excerpt, Input input) {
    State *before = is_whole(excerpt) ? nullptr : state_copy(excerpt->state);
    Ints missed = {};
    state_tick(excerpt->state, input, &excerpt->timetable->ticker);
    if (before && !excerpt->state->won)
        find_missed(excerpt, before->tick, &missed);
    if (!missed.count) {
        state_free(before);
        return true;
    }
    state_free(excerpt->state);
    excerpt->state = before;
    bring_back(excerpt, &missed);
    free(missed.items);
    return false;
}

/* It was put off its stint in a way that does not show in the actor. */
static bool was_put_out(const Excerpt *excerpt, int present) {
    const Ticker *ticker = &excerpt->timetable->ticker;
    ARRAY_EACH(const Nudge, nudge, ticker->nudges)
        if (nudge->npc == present)
            return true;
    return ticker->search_budget <= 0 &&
           excerpt->cues[excerpt_npc(excerpt, present)].began == excerpt->state->tick - 1;
}

/* Turfs are a cell apart, so one that has strayed for a tick has met nobody yet. */
static void follow_cast(Excerpt *excerpt) {
    Timetable *timetable = excerpt->timetable;
    const State *state = excerpt->state;
    Ints near = {};
    for (int place = 0; place < excerpt->cast->npcs.count; place++) {
        const int npc = excerpt_npc(excerpt, place);
        Cue *cue = &excerpt->cues[npc];
        const bool was_regular = cue->stint != NONE;
        if (was_regular && was_put_out(excerpt, place))
            cue->stint = NONE;
        if (timetable->turfs[npc].width)
            timetable_follow(timetable, npc, &state->actors[place], state->tick, cue);
        if (was_regular && cue->stint == NONE)
            find_absent_in(excerpt, range_of(state, place), &near);
    }
    if (near.count)
        bring_back(excerpt, &near);
    free(near.items);
}

void excerpt_tick(Excerpt *excerpt, Input input) {
    assert(!excerpt->state->captures);
    if (excerpt->state->tick >= excerpt->act_began + ACT_TICKS)
        begin_act(excerpt);
    while (!try_tick(excerpt, input))
        continue;
    const State *state = excerpt->state;
    if (state->won)
        return;

    /* The turn passes to the one after whoever spent the budget, who may be left out. */
    if (excerpt->timetable->ticker.search_budget <= 0) {
        const int count = excerpt->cast->npcs.count, spender = (state->next_searcher + count - 1) % count;
        excerpt->next_searcher = (excerpt_npc(excerpt, spender) + 1) % whole_count(excerpt);
    }
    follow_cast(excerpt);
}

Excerpt *excerpt_create(Timetable *timetable, int reach) {
    const World *world = timetable->world;
    Excerpt *excerpt = NEW(Excerpt, 1);
    *excerpt = (Excerpt){.timetable = timetable,
                         .cast = cast_of(world, nullptr),
                         .cues = NEW(Cue, world->npcs.count),
                         .reach = reach};
    excerpt->state = state_create(&excerpt->cast->world);
    for (int npc = 0; npc < world->npcs.count; npc++)
        excerpt->cues[npc].stint = NONE;
    return excerpt;
}

Excerpt *excerpt_copy(const Excerpt *excerpt) {
    Excerpt *copy = memory_copy(excerpt, sizeof *excerpt);
    copy->state = state_copy(excerpt->state);
    copy->cues = memory_copy(excerpt->cues, whole_count(excerpt) * sizeof(Cue));
    copy->cast->users++;
    return copy;
}

void excerpt_free(Excerpt *excerpt) {
    if (!excerpt)
        return;
    state_free(excerpt->state);
    cast_release(excerpt->cast);
    free(excerpt->cues);
    free(excerpt);
}

size_t excerpt_size(const Excerpt *excerpt) {
    return sizeof *excerpt + state_size(excerpt->state->world) + whole_count(excerpt) * sizeof(Cue);
}
