/* What the suites share: levels written in a few lines, scripts, and scratch folders. */
#pragma once

#include <criterion/criterion.h>

#include "game/stage.h"
#include "generate/maze.h"
#include "sim/script.h"
#include "solve/prove.h"

/* Criterion's own --timeout stops nothing, so each suite carries one. */
#define SUITE(name) TestSuite(name, .timeout = 600, .fini = scratch_remove)

const Art *shared_art(void);

/* A level in play. */
typedef struct {
    LevelFile file;
    const World *world;
    State *state;
    Ticker ticker;
    Problems problems;
} Trial;

/* The level must have no errors. */
Trial trial_of(const char *format, ...) PRINTF_LIKE(1, 2);
void trial_play(Trial *trial, const char *script);
void trial_free(Trial *trial);
double trial_x(const Trial *trial);
double trial_y(const Trial *trial);
bool trial_is_at(const Trial *trial, int x, int y);

/* Reading, compiling, finding art for and proving the text gives this problem, on that line, with those
 * words. A line of NONE is any. */
void expect_problem(const char *text, const char *code, int line, const char *words);
/* Bare rows, as `convert --to plan` gives them. */
void expect_rows(Text text, const char *rows);
/* A small level with every kind of door, chasms and gates. It compiles, but may be unwinnable. */
void random_level(Random *random, Buffer *out);

/* Four rooms round a corner, of any heights, under skies or dark, with all that can stand in them and
 * between. */
void lofty_level(Random *random, Buffer *text);

/* A path in this test's own empty folder. It lasts for a few more calls. */
const char *scratch(const char *name);
const char *scratch_write(const char *name, Text contents);
void scratch_remove(void);
/* The caller frees it. */
Buffer file_contents(const char *format, ...) PRINTF_LIKE(1, 2);
void expect_pinned(uint64_t found, uint64_t pinned);
