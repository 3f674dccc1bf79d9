/* The keys of whatever is selected, from the same table that reads them. */
#pragma once

#include "plan/editor/desk.h"
#include "plan/editor/dialog.h"

typedef struct {
    Desk *desk;
    Dialog *dialog;
    const Field *field; /* that the open question is about */
} Properties;

void properties_lay_out(Properties *properties, Rect area, Widgets *widgets);
