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
    Pick scrolled;      /* any other shows its rows from the first */
    int scroll;         /* rows */
} Properties;

/* Rows that do not fit in the area are scrolled to. */
void properties_lay_out(Properties *properties, Rect area, Widgets *widgets);
void properties_scroll(Properties *properties, Rect area, int rows);
