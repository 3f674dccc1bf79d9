/* The tool in hand, and what the pointer is doing with it on the plan. */
#pragma once

#include "plan/editor/desk.h"
#include "ui/signal.h"

constexpr double NEAR_EDGE = 0.22; /* cells */

typedef enum { STROKE_FREEHAND, STROKE_LINE, STROKE_RECTANGLE, STROKE_SHAPE_COUNT } StrokeShape;
typedef enum { PHASE_PRESS, PHASE_DRAG, PHASE_RELEASE } Phase;

/* What a tool's drag has hold of. */
typedef enum {
    GRIP_NONE,
    GRIP_ITEM,
    GRIP_AREA,
    GRIP_MARQUEE,
    GRIP_HANDLE,
    GRIP_ROOM,
    GRIP_CAMERA,
    GRIP_AIM,
    GRIP_ROUND
} Grip;

typedef struct Gesture Gesture;

typedef struct {
    const char *icon, *tip;
    char shortcut;
    /* These are called only while there is a world. The second may be nullptr. */
    void (*use)(Gesture *gesture, Desk *desk, Phase phase);
    void (*foreshow)(const Gesture *gesture, const Desk *desk, const Canvas *canvas);
    Pick what;   /* that it places */
    Paint paint; /* of a brush */
} Tool;

struct Gesture {
    Tool tool;
    StrokeShape shape;
    bool wide_brush;
    int terrain, edge, npc_kind; /* that the tools make */

    Cell dot; /* the pointer on the screen */
    Pointer pointer, pressed_at, last_at;
    Cell anchor;   /* the viewport's, when those were last brought up to date */
    Button button; /* that is down on the plan, or 0 */
    bool pans;
    bool shift;
    Grip grip;
    unsigned handle; /* a bit for each side of the room that it moves */
    Spots stroke;    /* not yet painted */
};

/* `x` and `y` are in dots. */
void gesture_move(Gesture *gesture, Desk *desk, double x, double y);
/* It uses the tool unless it `pans`. */
void gesture_press(Gesture *gesture, Desk *desk, Button button, bool pans);
/* Whatever button is down. */
void gesture_release(Gesture *gesture, Desk *desk);
/* Paints what a brush has covered: once a frame, however many moves of the pointer it took. */
void gesture_flush(Gesture *gesture, Desk *desk);
/* Whether the pointer has stayed so near that this is a click, not a drag. */
bool gesture_is_click(const Gesture *gesture);
