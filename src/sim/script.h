/* A run as text: lines of `TICKS [ACTION...]`. See docs/formats.md. */
#pragma once

#include "sim/tick.h"

enum { SCRIPT_FORMAT = 2, SCRIPT_TICK_LIMIT = 24 * 3600 * TICKS_A_SECOND };
extern const char *const ACTION_NAMES[ACTION_COUNT];
/* Their names, each after a space. */
void actions_write(uint32_t actions, Buffer *out);

typedef struct {
    Input input;
    int ticks, line;
    int first_mark; /* in `marks`, or NONE */
} Beat;

/* A zeroed script is empty. */
typedef struct {
    ARRAY(Beat) beats;
    ARRAY(uint16_t) marks; /* a few bits of the state's hash after each tick of a recording */
    int ticks;
} Script;

/* `first_line` numbers the text's first line. The script is to be freed either way. */
bool script_read(Text text, int first_line, Script *script, Problems *problems);
/* The lowest that holds it. */
int script_format(const Script *script);
void script_write(const Script *script, Buffer *out);
void script_free(Script *script);
void script_add(Script *script, Input input, int ticks);
/* Adds a tick, with a mark of the state that it led to. */
void script_record(Script *script, Input input, const State *after);

/* A place in a script. A zeroed one is at the start. */
typedef struct {
    int beat, tick;
    bool drifted;
} Playhead;

/* Plays one tick; false at the end, or once the level is won. The first tick that differs from its mark adds
 * `drift`. */
bool script_play(const Script *script, Playhead *head, State *state, Ticker *ticker, Problems *problems);
/* The input of the tick that was played last. */
Input script_last_input(const Script *script, Playhead head);
