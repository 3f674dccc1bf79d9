/* The verbs that work on whatever is selected. */
#pragma once

#include "plan/editor/editor.h"

void verb_copy(Editor *editor, int cuts);
void verb_paste(Editor *editor, int unused);
void verb_duplicate(Editor *editor, int unused);
/* The argument is a Turn. */
void verb_turn(Editor *editor, int turn);
