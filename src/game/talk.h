/* One typed line as it is carried out. Private to the game in words. */
#pragma once

#include "game/game.h"

typedef struct {
    Game *game;
    Buffer *out;
    Text rest;    /* of the phrase, for verbs that take more words */
    bool stopped; /* the rest of the line is dropped */
} Talk;

typedef struct {
    const char *word, *letter;
    const char *help; /* NULL if another verb's covers it */
    void (*run)(Talk *talk, int argument);
    int argument;
} Verb;

/* NULL if there is none. */
const Verb *verb_named(Text word);
void talk_say(Talk *talk, const char *format, ...) PRINTF_LIKE(2, 3);
void talk_status(Talk *talk, int argument);
void talk_quit(Talk *talk, int argument);
