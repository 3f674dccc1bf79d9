/* The level from above: one drawing for the minimap, the automap, the editor and `trbl-plan map`. */
#pragma once

#include "solve/prove.h"
#include "ui/canvas.h"

/* What callers paint behind it. */
constexpr Colour MAP_VOID = OPAQUE(0x211B2EU);
constexpr Colour MAP_UNSEEN = OPAQUE(0x7B7394U);

typedef enum {
    MAP_ROOMS = 1 << 0,   /* their bounds and names, and the unit grid */
    MAP_PATROLS = 1 << 1, /* routes and bounds */
    MAP_DIGITS = 1 << 2,
    MAP_GRID = 1 << 3,
    MAP_PLAYER = 1 << 4,
    MAP_DESIGN = MAP_ROOMS | MAP_PATROLS,
} MapLayer;

/* What a designer may hide. */
typedef enum {
    MAP_PART_SOLUTION,
    MAP_PART_ROUTES,
    MAP_PART_SIGHT,
    MAP_PART_NPCS,
    MAP_PART_SCENERY,
    MAP_PART_NAMES,
    MAP_PART_COUNT,
} MapPart;

enum { MAP_DIGITS_ZOOM = 24 /* the least at which they fit */ };

typedef struct {
    const State *state;
    const uint8_t *seen; /* for each tile; nullptr shows all, secrets too */
    unsigned layers;
    unsigned hidden;          /* a bit for each MapPart */
    const Themes *themes;     /* to show decor as itself; or nullptr */
    const WorldNpc *chosen;   /* whose route stands out; or nullptr */
    double zoom;              /* dots a cell */
    double x, y;              /* where cell 0,0 starts on the canvas */
    const Proof *proof;       /* or nullptr */
    const Problems *problems; /* or nullptr */
    const Route *patrols;     /* from map_trace_patrols, or nullptr */
    const Route *hint;        /* or nullptr */
    Standpoint hint_from;
    const int16_t *danger; /* from a Danger, or nullptr */
} Map;

void map_draw(const Canvas *canvas, const Map *map);
/* Sets the zoom and position so that `cells` fill the area. */
void map_fit(Map *map, Rect cells, Rect area, double largest_zoom);
Cell map_dot(const Map *map, double x, double y);
Rect map_area(const Map *map, Rect cells);
/* The ways of each NPC's round, an array with a Route for each, and then one whose count is NONE. */
Route *map_trace_patrols(const World *world);
void map_free_patrols(Route *patrols);

/* Returns the height that it took. */
int map_draw_legend(const Canvas *canvas, const World *world, bool is_design, Rect area);

/* The key to the danger map's colours. Returns where it ends. */
int map_draw_danger_key(const Canvas *canvas, Cell at);
/* The whole level with a legend, as a PNG or as text. */
void map_write_png(Map map, const Font *font, Text title, Buffer *out);
void map_write_text(const World *world, const Proof *proof, Buffer *out);
