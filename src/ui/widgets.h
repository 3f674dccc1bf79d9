/* Buttons and labels as a list. Panels lay one out afresh whenever it is needed, which changes nothing.
 * Drawing the list changes nothing either: only a click runs an action. */
#pragma once

#include "ui/typing.h"

constexpr Colour PANEL = OPAQUE(0x2B2B3DU);
constexpr Colour PANEL_LIGHT = OPAQUE(0x45455EU);
constexpr Colour PANEL_DARK = OPAQUE(0x1C1C2BU);
enum { WIDGET_HEIGHT = 13, ICON_SIZE = 20 };

typedef enum {
    WIDGET_SPACE, /* draws nothing */
    WIDGET_FILL,
    WIDGET_SHADE, /* darkens what is under it */
    WIDGET_BOX,
    WIDGET_ROW, /* lights up under the pointer */
    WIDGET_TEXT,
    WIDGET_PARAGRAPH,
    WIDGET_BUTTON,
    WIDGET_ICON, /* its text is the icon's name */
    WIDGET_PICTURE,
    WIDGET_TYPING,
} WidgetKind;

/* Zeroed, it does nothing. */
typedef struct {
    void (*run)(void *context, int argument);
    void *context;
    int argument;
} Click;

typedef struct {
    WidgetKind kind;
    Rect area; /* in dots; text starts at its corner, and is cut at its right and its foot */
    Colour colour;
    bool on, faded;
    bool tip_is_above; /* since what lies under it must stay in view */
    Click click;
    const char *tip; /* or nullptr; it must last as long as the list */
    const Typing *typing;
    Figure figure;
    Buffer text;
} Widget;

/* Later ones lie over earlier ones. */
typedef struct {
    const Font *font;
    ARRAY(Widget) list;
} Widgets;

/* Its text is what the format gives. */
void widgets_add(Widgets *widgets, Widget widget, const char *format, ...) PRINTF_LIKE(3, 4);
/* One without text. */
void widgets_put(Widgets *widgets, Widget widget);
void widgets_free(Widgets *widgets);

/* Runs the action of the topmost widget there that has one. False if there is none, nor a box. */
bool widgets_click(const Widgets *widgets, Cell dot);
/* With the tip of whatever is under the pointer. */
void widgets_draw(const Widgets *widgets, const Canvas *canvas, const Theme *icons, Cell pointer);
