#include "solve/stealth.h"

constexpr int64_t USUAL_BUDGET = 20000000;
constexpr int64_t PATIENT_BUDGET = 6000000000;

const char *const STEALTH_NAMES[STEALTH_COUNT] = {nullptr, "unseen", "seen", "blocked", "undecided"};
static const int MARGINS[] = {0, 18, 30, 42, 60, 90, 120, 180, 240, LONGEST_MARGIN};

struct Scout {
    const World *world;
    const Route *route;
    ScoutTask task;
    SneakOptions options;
    Sneak *sneak;        /* while it searches */
    int low, high;       /* in MARGINS: the last that a run was found for, and the first that none was */
    Route moves;         /* the best so far */
    Timetable timetable; /* these three play them again */
    Pilot pilot;
    int played;
    Stealth result;
};

static void search(Scout *scout) {
    if (scout->task == SCOUT_MARGIN)
        scout->options.margin = MARGINS[(scout->low + scout->high + 1) / 2];
    scout->sneak = sneak_begin(scout->world, scout->route, scout->options);
}

Scout *scout_begin(const World *world, const Route *route, ScoutTask task) {
    Scout *scout = NEW(Scout, 1);
    *scout = (Scout){.world = world,
                     .route = route,
                     .task = task,
                     .options.budget = task == SCOUT_PATIENT ? PATIENT_BUDGET : USUAL_BUDGET,
                     .low = NONE,
                     .high = COUNT_OF(MARGINS),
                     .result.guard = NONE};
    if (world->has_hunters && route->count)
        search(scout);
    else if (world->has_hunters)
        scout->result.verdict = STEALTH_UNSEEN;
    return scout;
}

static void keep_moves(Scout *scout, Sneaking found) {
    free(scout->moves.items);
    scout->moves = found.moves;
    scout->result.margin = scout->options.margin;
    scout->result.verdict = scout->options.nerve == NERVE_UNSEEN ? STEALTH_UNSEEN : STEALTH_SEEN;
}

static void blame(Scout *scout, Sneaking found) {
    scout->result.guard = found.guard;
    scout->result.place = found.place;
}

/* By halving. */
static void weigh_margin(Scout *scout, Sneaking found) {
    const int tried = (scout->low + scout->high + 1) / 2;
    if (found.end == SNEAK_WON) {
        keep_moves(scout, found);
        scout->low = tried;
    } else {
        blame(scout, found);
        scout->high = tried;
    }
    if (scout->low + 1 < scout->high)
        search(scout);
}

static void weigh_verdict(Scout *scout, Sneaking found) {
    if (found.end == SNEAK_WON) {
        keep_moves(scout, found);
    } else if (found.end == SNEAK_SPENT || found.guard == NONE) {
        scout->result = (Stealth){.verdict = STEALTH_UNDECIDED, .guard = NONE};
    } else if (scout->options.nerve + 1 == NERVE_COUNT) {
        scout->result.verdict = STEALTH_BLOCKED;
        blame(scout, found);
    } else {
        if (scout->options.nerve == NERVE_UNSEEN)
            blame(scout, found);
        scout->options.nerve++;
        search(scout);
    }
}

/* From the start and in one go, which shows that the run does not rest on how it was found. */
static bool play_again(Scout *scout, Slice slice) {
    Pilot *pilot = &scout->pilot;
    if (!pilot->excerpt) {
        scout->timetable = timetable_create(scout->world);
        *pilot = (Pilot){.excerpt = excerpt_create(&scout->timetable, FARTHEST_SIGHT),
                         .script = &scout->result.run,
                         .is_bold = true};
    }
    for (; scout->played < scout->moves.count; slice -= pilot_move_work(pilot->excerpt)) {
        if (slice <= 0)
            return false;
        pilot_move(pilot, scout->moves.items[scout->played++]);
    }
    const State *state = pilot->excerpt->state;
    assert(state->won && (scout->options.nerve != NERVE_UNSEEN || !state->sightings));
    if (!state->sightings && scout->result.verdict == STEALTH_SEEN)
        scout->result = (Stealth){.verdict = STEALTH_UNSEEN, .run = scout->result.run, .guard = NONE};
    return true;
}

bool scout_advance(Scout *scout, Slice slice) {
    while (scout->sneak) {
        if (!sneak_advance(scout->sneak, slice))
            return false;
        const Sneaking found = sneak_finish(scout->sneak);
        scout->sneak = nullptr;
        if (scout->task == SCOUT_MARGIN)
            weigh_margin(scout, found);
        else
            weigh_verdict(scout, found);
    }
    return !scout->moves.count || play_again(scout, slice);
}

Stealth scout_finish(Scout *scout) {
    const Stealth result = scout->result;
    if (scout->sneak)
        free(sneak_finish(scout->sneak).moves.items);
    excerpt_free(scout->pilot.excerpt);
    timetable_free(&scout->timetable);
    free(scout->moves.items);
    free(scout);
    return result;
}

Stealth stealth_of(const World *world, const Route *route, ScoutTask task) {
    Scout *scout = scout_begin(world, route, task);
    scout_advance(scout, WHOLE_SLICE);
    return scout_finish(scout);
}

void stealth_free(Stealth *stealth) {
    script_free(&stealth->run);
    *stealth = (Stealth){};
}

static void describe_guard(const World *world, const Stealth *stealth, Buffer *out) {
    const Npc *guard = world->npcs.items[stealth->guard].source;
    const WorldRoom *room = world_room_at(world, stealth->place);
    buffer_printf(out, "%s at %s %d,%d", npc_label(guard).text, room->name.text,
                  stealth->place.x - room->area.x, stealth->place.y - room->area.y);
}

void stealth_describe(const World *world, const Stealth *stealth, Buffer *out) {
    const int seconds = (stealth->run.ticks + TICKS_A_SECOND / 2) / TICKS_A_SECOND;
    if (stealth->verdict == STEALTH_UNSEEN)
        buffer_printf(out, "unseen in %d:%02d", seconds / 60, seconds % 60);
    if (stealth->verdict == STEALTH_UNDECIDED)
        buffer_printf(out, "too large to judge the guards");
    if (stealth->verdict != STEALTH_SEEN && stealth->verdict != STEALTH_BLOCKED)
        return;
    buffer_printf(out, stealth->verdict == STEALTH_SEEN ? "won only by being seen by " : "no run gets past ");
    describe_guard(world, stealth, out);
}

void stealth_describe_margin(const World *world, const Stealth *stealth, Buffer *out) {
    if (stealth->margin)
        buffer_printf(out, "%.1f s%s to spare", (double)stealth->margin / TICKS_A_SECOND,
                      stealth->margin == LONGEST_MARGIN ? " or more" : "");
    else
        buffer_printf(out, "under %.1f s to spare", (double)MARGINS[1] / TICKS_A_SECOND);
    if (stealth->guard == NONE)
        return;
    buffer_printf(out, ", past ");
    describe_guard(world, stealth, out);
}

void stealth_report(const World *world, const Stealth *stealth, Problems *problems) {
    if (stealth->verdict != STEALTH_BLOCKED)
        return;
    Buffer words = {};
    describe_guard(world, stealth, &words);
    problems_warn(problems, "guarded", world->npcs.items[stealth->guard].source->position,
                  "no run was found that gets past %s; give its round a gap, or add a niche, some growth or "
                  "another way",
                  words.bytes);
    buffer_free(&words);
}

/* Half as much again, and up to the next five seconds. */
int stealth_par(const Stealth *stealth) {
    enum { STEP = 5 };
    return (stealth->run.ticks * 3 / 2 / TICKS_A_SECOND / STEP + 1) * STEP * 1000;
}
