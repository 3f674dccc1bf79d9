/* The designer without its window: it takes signals and time, and draws. Calls go only downwards:
 *
 *     editor
 *     bars
 *     verbs
 *     files, properties, problem list, finder, notice, tools
 *     dialog, gesture, plan view
 *     desk
 *     preview, viewport, and the edits of plan/edits
 */
#pragma once

#include "plan/editor/files.h"
#include "plan/editor/finder.h"
#include "plan/editor/gesture.h"
#include "plan/editor/problem_list.h"
#include "plan/editor/properties.h"

typedef struct {
    Desk desk;
    Gesture gesture;
    Dialog dialog;
    Files files;
    Properties properties;
    ProblemList problem_list;
    Finder finder;

    Font font;
    Canvas canvas;
    Rect preview_area, side_area, foot_area, large_area, lab_area;
    bool is_scrubbing;    /* the timeline */
    bool view_is_large;   /* and the plan is small */
    bool keys[KEY_COUNT]; /* that are held */
    Buffer clipboard;     /* the window keeps it in step with the system's */
    bool had_dialog;      /* when it was last drawn */
    bool copied, wants_play;
} Editor;

/* nullptr if the file cannot be opened. `recovery_folder` may be "". */
Editor *editor_create(const Art *art, const char *path, const char *recovery_folder, Problems *problems);
void editor_free(Editor *editor);
/* `density` is pixels a point. */
void editor_resize(Editor *editor, Cell pixels, double density);
void editor_signal(Editor *editor, const Signal *signal);
void editor_advance(Editor *editor, double seconds);
/* Where the camera is, with what the solution holds there. The state is of the same level. */
void editor_place_player(const Editor *editor, State *state);
/* Whether anything but a flame or a ripple is changing. */
bool editor_is_busy(const Editor *editor);
Frame editor_draw(Editor *editor);
