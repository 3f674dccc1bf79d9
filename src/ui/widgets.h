/* Immediate-mode widgets: a call draws one, and tells whether it was clicked. */
#pragma once

#include "ui/canvas.h"
#include "ui/signal.h"

#define PANEL OPAQUE(0x2B2B3DU)
#define PANEL_LIGHT OPAQUE(0x45455EU)
#define PANEL_DARK OPAQUE(0x1C1C2BU)
enum { WIDGET_HEIGHT = 13, ICON_SIZE = 20 };

typedef struct {
    Canvas canvas;
    const Theme *icons;
    Cell pointer; /* dots */
    bool clicked; /* until a widget takes it */
    Buffer tip;   /* of the widget under the pointer */
} Widgets;

bool widget_is_under(const Widgets *widgets, Rect area);
/* A clickable area that draws nothing. `tip` may be NULL. */
bool widget_area(Widgets *widgets, Rect area, const char *tip);
bool widget_button(Widgets *widgets, Rect area, Text label, bool on, const char *tip);
bool widget_icon(Widgets *widgets, Cell corner, const char *icon, bool on, const char *tip);
/* Draws the tip that was gathered, beside the pointer, and forgets it. */
void widget_show_tip(Widgets *widgets);

/* A line of text that is being typed. Zeroed, it is empty. */
typedef struct {
    Buffer text;
    int caret;
    bool is_fresh; /* the first letter typed replaces it all */
} Typing;

void typing_insert(Typing *typing, Text text);
void typing_key(Typing *typing, Key key);
void typing_draw(const Typing *typing, const Canvas *canvas, Rect area);
