/* The bars of verbs and tools. */
#pragma once

#include "plan/editor/editor.h"

enum { TOP_BAR = 24, CHOICE_BAR = 18, LEFT_BAR = 2 * ICON_SIZE + 4 };

void bars_lay_out(Editor *editor, Widgets *widgets);
