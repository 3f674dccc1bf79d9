#include "render/reference.h"

#include <math.h>

#include "render/props.h"

#define HALF_WALL (1.0 / 16)
#define HALF_DOOR (1.0 / 32)
#define EYE_HEIGHT 0.5

/* It reaches from the floor to the ceiling. */
typedef struct {
    double low[2], high[2];
    int door; /* or NONE */
    double slide;
    bool is_gate;
} Box;

/* At a depth of d it is at eye + d * way. Heights run from 0 to 1. */
typedef struct {
    double eye[2], way[2], rise;
} Ray;

typedef struct {
    const Scenery *scenery;
    const World *world;
    const State *state;
    View view;
    double focal;
    ARRAY(Box) boxes;
    Props props;
} Model;

static void add_box(Model *model, double left, double top, double right, double bottom, Box box) {
    box.low[0] = left;
    box.low[1] = top;
    box.high[0] = right;
    box.high[1] = bottom;
    ARRAY_PUSH(model->boxes, box);
}

/* The north or the west edge of a cell, which may be just outside the world. */
static void build_edge(Model *model, Cell cell, Side side) {
    const World *world = model->world;
    const Cell before = cell_step(cell, side);
    const bool is_inside = rect_has(world_bounds(world), cell);
    const EdgeKind kind =
        is_inside ? world_edge_kind(world, cell, side) : world_edge_kind(world, before, side_opposite(side));
    if (!edge_is(kind, EDGE_BUILT))
        return;
    const Cell end = cell_step(cell, side == NORTH ? EAST : SOUTH);
    const Box wall = {.door = NONE};
    add_box(model, cell.x - HALF_WALL, cell.y - HALF_WALL, cell.x + HALF_WALL, cell.y + HALF_WALL, wall);
    add_box(model, end.x - HALF_WALL, end.y - HALF_WALL, end.x + HALF_WALL, end.y + HALF_WALL, wall);

    Box slab = {.door = world_door_at(world, cell, side)};
    double half = HALF_WALL;
    if (slab.door != NONE) {
        slab.slide = model->state->door_open[slab.door] * (1 - 2 * HALF_WALL) / DOOR_WIDE_OPEN;
        half = world->doors.items[slab.door].secret ? HALF_WALL : HALF_DOOR;
    }
    if (side == NORTH)
        add_box(model, cell.x + HALF_WALL, cell.y - half, end.x - HALF_WALL - slab.slide, cell.y + half,
                slab);
    else
        add_box(model, cell.x - half, cell.y + HALF_WALL, cell.x + half, end.y - HALF_WALL - slab.slide,
                slab);
}

/* It reaches the far face of each wall around it, but stands back behind a door. */
static void build_gate(Model *model, Cell cell) {
    double reach[SIDE_COUNT];
    SIDE_EACH(side)
        reach[side] = world_door_at(model->world, cell, side) == NONE ? HALF_WALL : -HALF_WALL;
    add_box(model, cell.x - reach[WEST], cell.y - reach[NORTH], cell.x + 1 + reach[EAST],
            cell.y + 1 + reach[SOUTH], (Box){.door = NONE, .is_gate = true});
}

static void build(Model *model) {
    const Rect all = {0, 0, model->world->width + 1, model->world->height + 1};
    RECT_EACH(cell, all) {
        build_edge(model, cell, NORTH);
        build_edge(model, cell, WEST);
    }
    RECT_EACH(cell, all)
        if (terrain_is(state_ground(model->state, cell), GROUND_SEALED))
            build_gate(model, cell);
}

/* Returns the depth, or INFINITY. `axis` is the one that the face lies across. */
static double meet_box(const Box *box, const Ray *ray, int *axis) {
    double enters = 0, leaves = INFINITY;
    for (int i = 0; i < 2; i++) {
        const double a = (box->low[i] - ray->eye[i]) / ray->way[i],
                     b = (box->high[i] - ray->eye[i]) / ray->way[i];
        if (fmin(a, b) > enters) {
            enters = fmin(a, b);
            *axis = i;
        }
        leaves = fmin(leaves, fmax(a, b));
    }
    return enters > 0 && enters < leaves ? enters : INFINITY;
}

static double fraction(double value) {
    return value - floor(value);
}

static double light_at(const Model *model, const Tile *tile, double depth, double lamplight) {
    const double left = 1 - 0.62 * fmin(depth, 10) / 10;
    const double room = scenery_room(model->scenery, tile)->light / 76.0 * left;
    const double lamp = lamplight / 160 * (0.35 + 0.65 * left);
    return fmin(FULL_LIGHT * (room + lamp), LIGHT_LEVELS - 1);
}

static double lamplight_in(const Tile *tile, double x, double y) {
    const double east = fraction(x), south = fraction(y);
    return (tile->corners[0] * (1 - east) + tile->corners[1] * east) * (1 - south) +
           (tile->corners[2] * (1 - east) + tile->corners[3] * east) * south;
}

static Colour paint(const Model *model, const Tile *tile, Texture texture, double u, double v, double level) {
    const Theme *own = scenery_room(model->scenery, tile)->look->theme;
    const uint8_t *texels = texture_frame(texture, animation_frame(model->state));
    const int texel =
        texels[(int)(fraction(u) * TEXTURE_SIDE) * TEXTURE_SIDE + (int)(fraction(v) * TEXTURE_SIDE)];
    const Theme *theme = texel > SHARED_COLOURS ? model->scenery->art->terrain : own;
    const int index = texel > SHARED_COLOURS ? texel - SHARED_COLOURS : texel;
    return shade_colour(theme->colours[index], theme->glows[index], own->fog, (int)level);
}

static Colour paint_wall(const Model *model, const Box *box, const Ray *ray, double depth, int axis) {
    const World *world = model->world;
    const double x = ray->eye[0] + depth * ray->way[0], y = ray->eye[1] + depth * ray->way[1];
    const Side side = axis ? (ray->way[1] < 0 ? NORTH : SOUTH) : (ray->way[0] < 0 ? WEST : EAST);
    const Cell cell = {(int)x, (int)y};
    const Tile *tile = world_tile(world, cell);

    Texture texture =
        scenery_room(model->scenery, tile)
            ->look->walls[world_is_open(world, cell, side) ? 0 : scatter_hash(cell, side) % SCATTER];
    WORLD_EACH_THING(thing, world, cell)
        if (thing_is(thing, IS_PICTURED) && thing->side == side)
            texture = model->scenery->decor[thing - world->things.items];
    if (box->is_gate)
        texture = model->scenery->gate;
    if (box->door != NONE)
        texture =
            model->scenery->doors[2 * box->door + !cell_equal(cell, world->doors.items[box->door].cell)];

    const double along = (axis ? x : y) + box->slide;
    const double level = light_at(model, tile, depth, lamplight_in(tile, x, y)) * (axis ? 1 : 0.8);
    return paint(model, tile, texture, side >= SOUTH ? -along : along, 1 - (EYE_HEIGHT + depth * ray->rise),
                 level);
}

static Colour paint_sky(const Model *model, const Look *look, const Ray *ray) {
    const Picture *sky = look->sky;
    const int x = (int)(fraction(atan2(ray->way[0], -ray->way[1]) / (2 * M_PI)) * SKY_TURN) % sky->width;
    const int y =
        int_max(0, sky->height - 1 - (int)((ray->rise - 0.5 / model->focal) * SKY_TURN / (2 * M_PI * 1.15)));
    return OPAQUE(
        look->theme->colours[picture_frame(sky, animation_frame(model->state))[y * sky->width + x]]);
}

static Colour paint_plane(const Model *model, const Ray *ray, double depth) {
    const double x = ray->eye[0] + depth * ray->way[0], y = ray->eye[1] + depth * ray->way[1];
    const Cell cell = {(int)floor(x), (int)floor(y)};
    const Tile *tile = world_tile(model->world, cell);
    const Look *look = scenery_room(model->scenery, tile)->look;
    const unsigned hash = scatter_hash(cell, SIDE_COUNT);
    const double level = light_at(model, tile, depth, lamplight_in(tile, x, y));
    if (ray->rise > 0)
        return look->sky ? paint_sky(model, look, ray)
                         : paint(model, tile, look->ceilings[hash / SCATTER], x, y, level);

    int kerbs = 0;
    SIDE_EACH(side)
        if (!tile_is(tile, GROUND_WALKED) &&
            world_tile(model->world, cell_step(cell, side))->terrain != tile->terrain)
            kerbs |= 1 << side;
    Texture floor =
        tile_is(tile, GROUND_HIDES) ? look->under_cover : model->scenery->grounds[tile->terrain][kerbs];
    if (!floor.texels)
        floor = look->floors[hash % SCATTER];
    return paint(model, tile, floor, x, y, level);
}

/* Returns 0 where the prop is clear. It stands square to the eye's heading. */
static Colour paint_prop(const Model *model, const Prop *prop, const Ray *ray, double depth) {
    const Picture *picture = prop->figure.picture;
    const double across = (ray->eye[0] + depth * ray->way[0] - prop->at.x) * cos(model->view.heading) +
                          (ray->eye[1] + depth * ray->way[1] - prop->at.y) * sin(model->view.heading);
    const Cell texel = {
        (int)floor(across * TEXTURE_SIDE + picture->width / 2.0),
        (int)floor(picture->height - (EYE_HEIGHT + depth * ray->rise - prop->lift) * TEXTURE_SIDE)};
    if (!rect_has((Rect){0, 0, picture->width, picture->height}, texel))
        return 0;
    const int index = picture_frame(picture, prop->frame)[texel.y * picture->width + texel.x];
    const Tile *tile = world_tile(model->world, (Cell){(int)prop->at.x, (int)prop->at.y});
    const int level = int_min(FULL_LIGHT + 2, 4 + (int)light_at(model, tile, depth, tile->lamplight));
    const Theme *theme = prop->figure.theme;
    return index ? shade_colour(theme->colours[index], theme->glows[index],
                                scenery_room(model->scenery, tile)->look->theme->fog, level)
                 : 0;
}

static Colour trace(const Model *model, const Ray *ray) {
    const Box *nearest = NULL;
    double wall = INFINITY;
    int wall_axis = 0;
    ARRAY_EACH(const Box, box, model->boxes) {
        int axis = 0;
        const double depth = meet_box(box, ray, &axis);
        if (depth < wall) {
            nearest = box;
            wall = depth;
            wall_axis = axis;
        }
    }
    const double plane = EYE_HEIGHT / fabs(ray->rise);
    Colour colour =
        wall < plane ? paint_wall(model, nearest, ray, wall, wall_axis) : paint_plane(model, ray, plane);

    double front = wall + 0.15;
    ARRAY_EACH(const Prop, prop, model->props) {
        const double depth = (prop->at.x - ray->eye[0]) * sin(model->view.heading) -
                             (prop->at.y - ray->eye[1]) * cos(model->view.heading);
        const Colour own = depth >= 0.22 && depth <= front ? paint_prop(model, prop, ray, depth) : 0;
        if (own) {
            colour = own;
            front = depth;
        }
    }
    return colour;
}

void reference_draw(const Scenery *scenery, const State *state, View view, Frame frame) {
    /* The field is across a frame of 16:10. */
    Model model = {.scenery = scenery,
                   .world = state->world,
                   .state = state,
                   .view = view,
                   .focal = frame.height * 1.6 / 2 / tan(view.field / 2 * M_PI / 180)};
    const int horizon = frame.height / 2 + (int)(view.shift * frame.height);
    build(&model);
    props_gather(scenery, state, view, &model.props);
    for (int y = 0; y < frame.height; y++)
        for (int x = 0; x < frame.width; x++) {
            const double aside = (x + 0.5 - frame.width / 2.0) / model.focal;
            const Ray ray = {.eye = {view.x, view.y},
                             .way = {sin(view.heading) + aside * cos(view.heading),
                                     aside * sin(view.heading) - cos(view.heading)},
                             .rise = (horizon - y - 0.5) / model.focal};
            frame.pixels[y * frame.stride + x] = trace(&model, &ray);
        }
    free(model.boxes.items);
    free(model.props.items);
}
