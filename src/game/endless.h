/* An endless run: generated adventures, one after another, for a score. Its whole state is in its level's
 * name. */
#pragma once

#include "generate/generate.h"
#include "sim/state.h"

enum { GRADE_COUNT = 3, CAPTURES_ALLOWED = 3, SEED_LIMIT = 99999999 };
extern const char *const GRADE_NAMES[GRADE_COUNT];

typedef struct {
    int seed, grade;
    int round;           /* from 1 */
    int score, captures; /* before this round */
} Endless;

/* False for the name of any other level. */
bool endless_named(Text name, Endless *run);
void endless_name(Endless run, Buffer *out);
GenerateOptions endless_options(Endless run);
/* Where the run stands after a round, whether that is won or not. */
Endless endless_after(Endless run, const State *state);

static inline bool endless_is_over(Endless run) {
    return run.captures > CAPTURES_ALLOWED;
}
