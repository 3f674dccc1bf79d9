/* The keys of whatever is selected, from the same table that reads them. */
#pragma once

#include "plan/editor/desk.h"
#include "plan/editor/dialog.h"
#include "plan/editor/gallery.h"

typedef struct {
    Desk *desk;
    Dialog *dialog;
    const Field *field; /* that the open question is about */
    Gallery gallery;    /* that it shows */
} Properties;

void properties_lay_out(Properties *properties, Rect area, Widgets *widgets);
