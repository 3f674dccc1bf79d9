/* The questions that change only what is seen: finding a thing by name, and hiding layers. */
#pragma once

#include "plan/editor/desk.h"
#include "plan/editor/dialog.h"

typedef struct {
    Desk *desk;
    Dialog *dialog;
} Finder;

void finder_ask_for_name(Finder *finder);
void finder_ask_for_layers(Finder *finder);
