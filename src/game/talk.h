/* One typed line as it is carried out. Private to the game in words. */
#pragma once

#include "game/game.h"

typedef struct {
    Game *game;
    Buffer *out;
    Text rest;      /* of the phrase, for verbs that take more words */
    bool stopped;   /* the rest of the line is dropped */
    bool is_barred; /* a step failed, so it is not tried again */
} Talk;

typedef struct {
    const char *word, *letter;
    const char *help; /* nullptr if another verb's covers it */
    void (*run)(Talk *talk, int argument);
    int argument;
} Verb;

/* nullptr if there is none. */
const Verb *verb_named(Text word);
void talk_say(Talk *talk, const char *format, ...) PRINTF_LIKE(2, 3);
void talk_status(Talk *talk, int argument);
void talk_quit(Talk *talk, int argument);

void talk_refuse(Talk *talk, const char *reason);
/* Plays an action to its end, and any capture that follows. It stops the line at anything new about a guard.
 */
void talk_perform(Talk *talk, uint32_t actions, int least_ticks);
void talk_face(Talk *talk, Side side);
void talk_step(Talk *talk, int action);

/* The verbs that go on until something happens. */
void talk_go(Talk *talk, int argument);
void talk_wait(Talk *talk, int argument);

static inline const State *talk_state(const Talk *talk) {
    return talk->game->play.run.state;
}
