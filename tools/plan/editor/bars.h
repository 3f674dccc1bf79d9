/* The bars of verbs and tools. */
#pragma once

#include "plan/editor/editor.h"

enum { TOP_BAR = 24, LEFT_BAR = 2 * ICON_SIZE + 4 };

void bars_lay_out(Editor *editor, Widgets *widgets);
/* The verbs for selected cells, which stand in for an item's properties. */
void bars_lay_out_area(Editor *editor, Rect area, Widgets *widgets);
