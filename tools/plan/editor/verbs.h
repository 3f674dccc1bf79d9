/* What the top bar and the keys do. Adding a verb is adding a row to VERBS. */
#pragma once

#include "plan/editor/editor.h"

typedef struct {
    const char *icon, *tip; /* the first is nullptr for one that is not in the top bar */
    int letter;
    bool control, shift;
    Key key;
    void (*run)(Editor *editor, int argument);
    int argument;
    bool (*is_on)(const Editor *editor, int argument); /* or nullptr */
    const char *label; /* of its button, while something is selected; or nullptr */
} Verb;

extern const Verb VERBS[];
extern const int VERB_COUNT;

/* nullptr if that key is no verb's. */
const Verb *verb_for(const Signal *signal);
