#include "sim/timetable.h"

#include "sim/parts.h"

enum {
    FEWEST_NPCS = 12,    /* any fewer are as quickly played as looked up */
    LARGEST_TURF = 1024, /* cells */
    LONGEST_STINT = 60 * TICKS_A_SECOND,
};

/* All that a stint depends on. */
typedef struct {
    int npc;
    Point position;
    int heading, stop;
} Start;

static Rect round_of(const World *world, const WorldNpc *npc) {
    Rect round = rect_around(npc->cell, 0);
    ARRAY_EACH(const Stop, stop, npc->stops)
        round = rect_union(round, rect_around(stop->cell, 0));
    if (npc->patrol == PATROL_WANDER || npc->patrol == PATROL_RANDOM ||
        round.width * round.height > LARGEST_TURF)
        return (Rect){};

    /* A body that rounds a corner asks after the edges of the cells beside it. */
    const Rect near = rect_grow(round, 1);
    RECT_EACH(cell, near)
        if (tile_sides(world_tile(world, cell), EDGE_SLIDES))
            return (Rect){};
    return round;
}

static void find_turfs(Timetable *timetable) {
    const World *world = timetable->world;
    Rect *rounds = NEW(Rect, world->npcs.count);
    for (int npc = 0; npc < world->npcs.count; npc++)
        rounds[npc] = round_of(world, &world->npcs.items[npc]);
    for (int npc = 0; npc < world->npcs.count; npc++) {
        const Rect near = rect_grow(rounds[npc], 1);
        bool is_apart = rounds[npc].width;
        for (int other = 0; is_apart && other < world->npcs.count; other++)
            is_apart = other == npc || !rect_overlap(near, rounds[other]).width;
        if (is_apart)
            timetable->turfs[npc] = rounds[npc];
    }
    free(rounds);
}

static void list_tenants(Timetable *timetable) {
    for (int slot = 0; slot < timetable->ticker.crowd_size; slot++)
        timetable->first_tenants[slot] = NONE;
    for (int npc = 0; npc < timetable->world->npcs.count; npc++)
        RECT_EACH(cell, timetable->turfs[npc]) {
            int *first = &timetable->first_tenants[crowd_slot(&timetable->ticker, cell)];
            ARRAY_PUSH(timetable->tenants, (Tenant){npc, *first});
            *first = timetable->tenants.count - 1;
        }
}

Timetable timetable_create(const World *world) {
    Timetable timetable = {.world = world,
                           .ticker = ticker_create(world),
                           .turfs = NEW(Rect, world->npcs.count),
                           .starts = TABLE_OF(Start),
                           .rehearsal = state_blank(world)};
    timetable.first_tenants = NEW(int, timetable.ticker.crowd_size);
    if (world->npcs.count >= FEWEST_NPCS)
        find_turfs(&timetable);
    list_tenants(&timetable);
    return timetable;
}

void timetable_free(Timetable *timetable) {
    ticker_free(&timetable->ticker);
    free(timetable->turfs);
    table_free(&timetable->starts);
    free(timetable->stints.items);
    state_free(timetable->rehearsal);
    free(timetable->first_tenants);
    free(timetable->tenants.items);
    *timetable = (Timetable){};
}

static bool is_calm(const Actor *actor) {
    return actor->mode == MODE_PATROL && !actor->aware && !actor->heard && !actor->alarm;
}

static bool is_setting_out(const Timetable *timetable, int npc, const Actor *actor) {
    return !actor->timer && !actor->wander_timer && !actor->long_search &&
           (!actor->walking || npc_is(timetable->world->npcs.items[npc].source, NPC_SWEEPS));
}

static Actor *begin_rehearsal(Timetable *timetable, const Start *start) {
    Actor *actor = &timetable->rehearsal->actors[start->npc];
    *actor = (Actor){.body = body_at(start->position, (Angle)start->heading), .stop = start->stop};
    return actor;
}

/* Returns the cells that it searched. It borrows only the finder, so what the last real tick left in the
 * ticker stays. */
static int rehearse_tick(Timetable *timetable, int npc) {
    Ticker alone = {.finder = timetable->ticker.finder};
    body_settle(&timetable->rehearsal->actors[npc].body);
    actor_tick_alone(timetable->rehearsal, npc, &alone);
    free(alone.events.items);
    return SEARCH_BUDGET - alone.search_budget;
}

static Stint rehearse(Timetable *timetable, const Start *start) {
    const Rect turf = timetable->turfs[start->npc];
    const Actor *actor = begin_rehearsal(timetable, start);
    const int search = rehearse_tick(timetable, start->npc);
    for (int ticks = 1; ticks < LONGEST_STINT; ticks++) {
        if (actor->long_search || !rect_has(turf, point_cell(actor->body.position)))
            break;
        if (is_setting_out(timetable, start->npc, actor))
            return (Stint){.ticks = ticks,
                           .search = search,
                           .next = NONE,
                           .end = actor->body.position,
                           .end_heading = actor->body.heading,
                           .end_stop = actor->stop};
        if (rehearse_tick(timetable, start->npc))
            break;
    }
    return (Stint){};
}

static int stint_from(Timetable *timetable, Start start) {
    const int stint = table_add(&timetable->starts, &start);
    if (stint == timetable->stints.count)
        ARRAY_PUSH(timetable->stints, rehearse(timetable, &start));
    return stint;
}

static Cue cue_of(const Timetable *timetable, int stint, int tick) {
    return (Cue){timetable->stints.items[stint].ticks ? stint : NONE, tick};
}

void timetable_follow(Timetable *timetable, int npc, const Actor *actor, int tick, Cue *cue) {
    const Body *body = &actor->body;
    if (!rect_has(timetable->turfs[npc], point_cell(body->position)) || !is_calm(actor))
        cue->stint = NONE;
    else if (is_setting_out(timetable, npc, actor))
        *cue = cue_of(timetable,
                      stint_from(timetable, (Start){npc, body->position, body->heading, actor->stop}), tick);
}

Cue timetable_next(Timetable *timetable, Cue cue) {
    Stint stint = timetable->stints.items[cue.stint];
    if (stint.next == NONE) {
        const Start *start = table_key(&timetable->starts, cue.stint);
        stint.next = stint_from(timetable, (Start){start->npc, stint.end, stint.end_heading, stint.end_stop});
        timetable->stints.items[cue.stint] = stint;
    }
    return cue_of(timetable, stint.next, cue.began + stint.ticks);
}

Cue timetable_advance(Timetable *timetable, Cue cue, int tick) {
    while (cue.stint != NONE && cue.began + timetable->stints.items[cue.stint].ticks <= tick)
        cue = timetable_next(timetable, cue);
    return cue;
}

Actor timetable_actor(Timetable *timetable, Cue cue, int tick) {
    const Start *start = table_key(&timetable->starts, cue.stint);
    const Actor *actor = begin_rehearsal(timetable, start);
    for (int done = cue.began; done < tick; done++)
        rehearse_tick(timetable, start->npc);
    return *actor;
}
