/* The latest message, over the foot of the plan, with what can be done about it. */
#pragma once

#include "plan/editor/desk.h"
#include "ui/widgets.h"

void notice_lay_out(Desk *desk, Rect area, Widgets *widgets);
