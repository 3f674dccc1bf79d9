/* What a user does, in terms that need no window, so that tests can do it too. */
#pragma once

#include "base/grid.h"

/* Keys go by position, under their USB numbers, so bindings survive any layout. A controller's buttons follow
 * them. */
typedef enum {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_C = 6,
    KEY_D = 7,
    KEY_E = 8,
    KEY_F = 9,
    KEY_H = 11,
    KEY_M = 16,
    KEY_Q = 20,
    KEY_S = 22,
    KEY_W = 26,
    KEY_ENTER = 40,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_MINUS,
    KEY_EQUALS,
    KEY_F1 = 58,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F9 = 66,
    KEY_F11 = 68,
    KEY_HOME = 74,
    KEY_DELETE = 76,
    KEY_END,
    KEY_RIGHT = 79,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAD_ENTER = 88,
    KEY_LEFT_SHIFT = 225,
    KEY_RIGHT_SHIFT = 229,
    PAD_A = 512,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_START,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_STRAFE_LEFT,
    PAD_STRAFE_RIGHT,
    KEY_COUNT,
} Key;

typedef enum {
    SIGNAL_KEY_DOWN,
    SIGNAL_KEY_UP,
    SIGNAL_TEXT,
    SIGNAL_POINTER,
    SIGNAL_BUTTON_DOWN,
    SIGNAL_BUTTON_UP,
    SIGNAL_WHEEL,
    SIGNAL_DROP, /* of a file on the window */
    SIGNAL_FOCUS_LOST,
    SIGNAL_REDRAW, /* the window has been uncovered, or has changed */
    SIGNAL_QUIT,
    SIGNAL_TERMINATE, /* the program must end, and nobody is there to answer a question */
} SignalKind;

typedef enum { NO_BUTTON, BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } Button;

typedef struct {
    SignalKind kind;
    Key key;
    int letter; /* what the key types, for shortcuts such as Ctrl+S */
    bool repeat, shift, control;
    Cell pointer; /* in the window's pixels */
    Cell motion;  /* of the pointer or the wheel */
    Button button;
    char text[32];
    const char *path; /* of what was dropped; it lasts until the next signal */
} Signal;
