/* The designer without its window: it takes signals and time, and draws. */
#pragma once

#include "plan/editor/edits.h"
#include "plan/editor/judge.h"
#include "plan/editor/recovery.h"
#include "sim/tick.h"
#include "ui/map.h"
#include "ui/widgets.h"

typedef struct Editor Editor;

typedef enum { SHAPE_FREEHAND, SHAPE_LINE, SHAPE_RECTANGLE, STROKE_SHAPE_COUNT } StrokeShape;
typedef enum { PHASE_PRESS, PHASE_DRAG, PHASE_RELEASE } Phase;

/* What a tool's drag has hold of. */
typedef enum {
    GRIP_NONE,
    GRIP_ITEM,
    GRIP_AREA,
    GRIP_MARQUEE,
    GRIP_CORNER,
    GRIP_ROOM,
    GRIP_CAMERA,
    GRIP_AIM
} Grip;

/* Adding a tool is adding a row to TOOLS. */
typedef struct {
    const char *icon, *tip;
    char shortcut;
    void (*use)(Editor *editor, Phase phase);
    Pick what; /* that it places; for a brush, `index` is its Paint */
} Tool;

extern const Tool TOOLS[];
extern const int TOOL_COUNT;
/* NULL if no tool has that key. */
const Tool *tool_for(int shortcut);

/* Likewise for the top bar. */
typedef struct {
    const char *icon, *tip;
    int letter;
    bool control, shift;
    Key key;
    void (*run)(Editor *editor, int argument);
    int argument;
    bool (*is_on)(const Editor *editor, int argument); /* or NULL */
} Verb;

extern const Verb VERBS[];
extern const int VERB_COUNT;

/* A question, answered by a choice or by typing. It is open while it has an `answer`. */
typedef struct {
    Buffer prompt;
    Buffer choices; /* a line each */
    Buffer path;    /* that it asks about */
    bool types;
    Typing typing;
    int scroll;
    void (*answer)(Editor *editor, Text answer);
    const Field *field;                         /* that it asks about */
    int line;                                   /* likewise */
    void (*then)(Editor *editor, int argument); /* what unsaved work is holding up */
} Dialog;

typedef struct {
    double x, y;
} Pointer;

struct Editor {
    const Art *art;
    Font font;
    Document document;
    Recovery recovery;
    Judge judge;
    Widgets widgets;
    Dialog dialog;
    int scale; /* pixels a dot */
    Frame frame;
    Rect plan_area, preview_area;
    Map map;
    bool needs_fit;
    bool show_digits;
    Cell anchor; /* where the first room was, so that the view holds still when the layout shifts */
    const Tool *tool;
    StrokeShape shape;
    bool wide_brush;
    Terrain terrain;
    NpcKind npc_kind;
    Pick pick;
    Rect area;                            /* the selected cells; no width for none */
    Pointer pointer, pressed_at, last_at; /* in cells */
    Button button;                        /* that is down on the plan, or 0 */
    Grip grip;
    Spots stroke; /* not yet painted */
    int shown_revision, problem_scroll;
    State *state;
    Ticker ticker;
    Route *patrols;
    Renderer *renderer;
    View camera;
    bool keys[KEY_COUNT];
    uint64_t asked_stamp; /* of the last change on disk that was dealt with */
    double blend, since_files;
    Buffer message;
    double message_seconds;
    int message_revision;
    Buffer clipboard; /* the window keeps it in step with the system's */
    bool copied, wants_play, quit;
};

/* NULL if the file cannot be opened. `recovery_folder` may be "". */
Editor *editor_create(const Art *art, const char *path, const char *recovery_folder, Problems *problems);
void editor_free(Editor *editor);
/* `density` is pixels a point. */
void editor_resize(Editor *editor, Cell pixels, double density);
void editor_signal(Editor *editor, const Signal *signal);
void editor_advance(Editor *editor, double seconds);
Frame editor_draw(Editor *editor);

/* For the editor's own parts. */
void editor_say(Editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);
/* Brings the preview and the selection up to date with the document. */
void editor_catch_up(Editor *editor);
void editor_look_at(Editor *editor, Cell cell);
void editor_offer_recovery(Editor *editor);
void editor_copy_work(Editor *editor);
void editor_watch_file(Editor *editor);
void editor_save(Editor *editor, int argument);
void editor_save_as(Editor *editor, int argument);
/* These first ask about unsaved work, unless that is `settled`. */
void editor_new_level(Editor *editor, int settled);
void editor_open_level(Editor *editor, int settled);
void editor_quit(Editor *editor, int settled);
void editor_delete(Editor *editor, int argument);
void editor_copy(Editor *editor, int cuts);
void editor_paste(Editor *editor, int argument);

Cell pointer_cell(Pointer pointer);
double pointer_distance(Pointer a, Pointer b);
/* The cell under a pointer. Its side is the nearest, if that is within `reach` of a cell. */
Spot pointer_spot(Pointer pointer, double reach);
/* The spots that a brush would paint between two pointers. */
void stroke_spots(const Editor *editor, Pointer from, Pointer to, Spots *spots);
void stroke_flush(Editor *editor);
bool tool_is_brush(const Tool *tool);
bool tool_is_for_walls(const Tool *tool);
void use_room(Editor *editor, Phase phase);
/* Where the room tool would add a room: false if nowhere. */
bool room_site(const Editor *editor, int *beside, Side *side, Rect *area);

/* The cells that a drag of the selection, a marquee or a room's corner covers now. */
Rect grip_area(const Editor *editor);

/* The panels and any dialog. Drawing them also works them. */
void editor_draw_widgets(Editor *editor);
void plan_view_draw(Editor *editor);
void panels_draw(Editor *editor);
void problem_list_draw(Editor *editor, Rect area);
void properties_draw(Editor *editor, Rect area);
/* `initial` is NULL if nothing may be typed. */
void dialog_open(Editor *editor, void (*answer)(Editor *, Text), const char *initial, Text choices,
                 const char *format, ...) PRINTF_LIKE(5, 6);
void dialog_close(Editor *editor);
void dialog_signal(Editor *editor, const Signal *signal);
void dialog_draw(Editor *editor);
