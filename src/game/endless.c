#include "game/endless.h"

const char *const GRADE_NAMES[GRADE_COUNT] = {"gentle", "brisk", "fierce"};
static const char PREFIX[] = "run:";
enum {
    LAST_ROUND = 100000,
    HIGHEST_SCORE = 1000000000,
    ROUND_POINTS = 100,
    UNSEEN_POINTS = 100,
    STAMP_POINTS = 40
};

bool endless_named(Text name, Endless *run) {
    int *const numbers[] = {&run->seed, &run->grade, &run->round, &run->score, &run->captures};
    const int limits[] = {SEED_LIMIT, GRADE_COUNT - 1, LAST_ROUND, HIGHEST_SCORE, CAPTURES_ALLOWED};
    if (!text_starts(name, PREFIX))
        return false;
    name = text_from(name, (int)strlen(PREFIX));
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if ((i && !text_take_char(&name, ',')) || !text_take_int(&name, numbers[i]) || *numbers[i] < 0 ||
            *numbers[i] > limits[i])
            return false;
    return true;
}

void endless_name(Endless run, Buffer *out) {
    buffer_clear(out);
    buffer_printf(out, "%s%d,%d,%d,%d,%d", PREFIX, run.seed, run.grade, run.round, run.score, run.captures);
}

GenerateOptions endless_options(Endless run) {
    GenerateOptions options = GENERATE_DEFAULTS;
    options.seed = (int)(hash_add((uint64_t)run.seed, (uint64_t)run.round) % SEED_LIMIT);
    options.difficulty = int_min(DIFFICULTY_LIMIT, 1 + run.grade + run.round / 3);
    options.rooms = int_min(12, 5 + run.grade + run.round / 2);
    options.size = run.grade + run.round > 3 ? (Cell){15, 12} : (Cell){10, 8};
    options.loops = 25;
    options.is_sneaky = true;
    return options;
}

Endless endless_after(Endless run, const State *state) {
    run.captures += state->captures;
    if (!state->won)
        return run;
    const int points = ROUND_POINTS + UNSEEN_POINTS * !state->sightings + STAMP_POINTS * state->stamps;
    run.score = int_min(HIGHEST_SCORE, run.score + points * (1 + run.grade) / (1 + state->hinted));
    run.round = int_min(LAST_ROUND, run.round + 1);
    return run;
}
