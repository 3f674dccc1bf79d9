/* The verdict and the list of problems, which lead to their cells or lines. */
#pragma once

#include "plan/editor/desk.h"
#include "plan/editor/dialog.h"

typedef struct {
    Desk *desk;
    Dialog *dialog;
    int scroll;
    int line; /* that the open question is about */
} ProblemList;

void problem_list_scroll(ProblemList *list, int rows);
/* It also names the cell under the pointer. */
void problem_list_lay_out(ProblemList *list, Rect area, Pointer pointer, Widgets *widgets);
