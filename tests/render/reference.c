#include "render/reference.h"

#include "render/model.h"
#include "render/scene.h"

constexpr double HALF_DOOR = 1.0 / 32;

typedef ARRAY(Passage) Passages;

typedef struct {
    Vector low, high;
} Box;

/* Something that is seen through. */
typedef struct {
    double depth;
    Colour colour;
    Manner manner;
    int order;
} Layer;

typedef ARRAY(Layer) Layers;

static void add_passage(Passages *passages, const Sightline *line, Box box, Passage passage) {
    const double west = (box.low.x - line->eye.x) / line->way.x,
                 east = (box.high.x - line->eye.x) / line->way.x;
    const double north = (box.low.y - line->eye.y) / line->way.y,
                 south = (box.high.y - line->eye.y) / line->way.y;
    passage.enters = fmax(fmin(west, east), fmin(north, south));
    passage.leaves = fmin(fmax(west, east), fmax(north, south));
    if (fmin(west, east) > fmin(north, south))
        passage.side = line->way.x > 0 ? EAST : WEST;
    else
        passage.side = line->way.y > 0 ? SOUTH : NORTH;
    if (passage.enters < passage.leaves && passage.leaves > 0)
        ARRAY_PUSH(*passages, passage);
}

static double block_edge(int block) {
    return floor(block / 2.0) + (block & 1 ? HALF_WALL : -HALF_WALL);
}

/* The slab goes on behind the panel. */
static void add_door(const Model *model, Passages *passages, const Sightline *line, Cell block, Box box) {
    const bool is_across = block.x % 2 == 0;
    const int door = world_door_at(model->world, (Cell){block.x / 2, block.y / 2}, is_across ? WEST : NORTH);
    const double slide = model->state->door_open[door] * (1 - 2 * HALF_WALL) / DOOR_WIDE_OPEN;
    const double inset = model->world->doors.items[door].secret ? -1e-9 : HALF_WALL - HALF_DOOR;
    *(is_across ? &box.low.x : &box.low.y) += inset;
    *(is_across ? &box.high.x : &box.high.y) -= inset;
    *(is_across ? &box.high.y : &box.high.x) -= slide;
    const Relief *relief = &model->scenery->relief;
    if (model->state->door_open[door] < DOOR_WIDE_OPEN)
        add_passage(
            passages, line, box,
            (Passage){.profile = &relief->profiles.items[relief->door], .door = door, .slide = slide});
}

static int compare_passages(const void *a, const void *b) {
    const Passage *first = a, *second = b;
    return (first->enters > second->enters) - (first->enters < second->enters);
}

/* From near to far. Neighbours with one profile become one. */
static Passages find_passages(const Model *model, const Sightline *line) {
    const Relief *relief = &model->scenery->relief;
    const Rect all = {-1, -1, 2 * model->world->width + 3, 2 * model->world->height + 3};
    Passages passages = {};
    RECT_EACH(at, all) {
        const Block *block = &relief->kinds.items[*relief_block(relief, at)];
        const Box box = {{block_edge(at.x), block_edge(at.y)}, {block_edge(at.x + 1), block_edge(at.y + 1)}};
        add_passage(&passages, line, box,
                    (Passage){.profile = &relief->profiles.items[block->profiles[model->state->gate_open]],
                              .door = NONE});
        if (block->has_door)
            add_door(model, &passages, line, at, box);
    }
    assert(passages.count);
    qsort(passages.items, passages.count, sizeof(Passage), compare_passages);
    int kept = 1;
    for (int i = 1; i < passages.count; i++) {
        if (passages.items[i].profile != passages.items[kept - 1].profile)
            passages.items[kept++] = passages.items[i];
    }
    passages.count = kept;
    for (int i = 0; i < kept; i++)
        passages.items[i].leaves = i + 1 < kept ? passages.items[i + 1].enters : INFINITY;
    return passages;
}

static double ground_of(const Profile *profile) {
    return profile->is_void ? -INFINITY : -(double)TERRAINS[profile->pit].depth / TEXTURE_SIDE;
}

/* What ends a line. */
typedef struct {
    Colour colour; /* 0 for a ceiling in a mirror, which is not drawn */
    double depth;  /* sprites show up to here */
    const Passage *water;
} End;

static End find_end(const Model *model, const Passages *passages, const Passage *first, const Sightline *line,
                    Layers *layers) {
    const bool is_mirrored = line->height < 0;
    bool is_over_roofs = false;
    for (const Passage *from = first, *to = from + 1; to < passages->items + passages->count; from++, to++) {
        const Profile *here = from->profile, *next = to->profile;
        const double height = line->height + to->enters * line->rise;
        const bool is_under = here->ceiling && line->height + fmax(from->enters, 0) * line->rise < here->roof;
        const Spot spot = {from, to, is_over_roofs || here->is_void};
        if (is_under && height > here->ceiling && here->is_soffit)
            return (End){paint_soffit(model, line, spot), to->enters, nullptr};
        if (is_under && height > here->ceiling)
            return (End){is_mirrored ? 0 : paint_ceiling(model, line, here->ceiling), to->enters, nullptr};
        if (height < ground_of(here))
            return (End){paint_floor(model, line), to->enters,
                         terrain_is(here->pit, GROUND_MIRRORS) ? from : nullptr};

        if (height < 0 && !next->is_void && here->pit && here->pit != next->pit)
            return (End){paint_bank(model, line, spot), to->enters, nullptr};
        if ((height < 0 && here->is_void && !next->is_void) || (next->wall && height < next->wall) ||
            (next->ceiling && height >= next->ceiling && height < next->roof))
            return (End){paint_wall(model, line, spot), to->enters, nullptr};
        if (next->screen && next->screen != here->screen && height >= 0 && height < 1)
            ARRAY_PUSH(*layers, (Layer){to->enters, paint_screen(model, line, spot), MANNER_CLEAR, 0});
        is_over_roofs |= next->wall || (next->ceiling && height >= next->roof);
    }
    return (End){paint_outdoors(model, line), INFINITY, nullptr};
}

static void add_props(const Model *model, const Sightline *line, double near, double far, Layers *layers) {
    ARRAY_EACH(const Prop, prop, model->props) {
        const double depth = (prop->at.x - line->eye.x) * sin(model->view.heading) -
                             (prop->at.y - line->eye.y) * cos(model->view.heading);
        const Manner manner = !prop->is_actor && depth < 0.62 ? MANNER_FAINT : MANNER_CLEAR;
        if (depth >= (prop->is_actor ? 0.22 : 0.48) && depth - SPRITE_LEAN >= near &&
            depth - SPRITE_LEAN < far)
            ARRAY_PUSH(*layers, (Layer){depth - SPRITE_LEAN, paint_prop(model, line, prop, depth), manner,
                                        layers->count});
    }
}

static int compare_layers(const void *a, const void *b) {
    const Layer *first = a, *second = b;
    if (first->depth != second->depth)
        return first->depth < second->depth ? 1 : -1;
    return first->order - second->order;
}

static Colour lay_over(Colour colour, Layers *layers, bool is_mirrored) {
    if (layers->count)
        qsort(layers->items, layers->count, sizeof(Layer), compare_layers);
    ARRAY_EACH(const Layer, layer, *layers)
        colour = colour_over(colour, layer->colour, is_mirrored ? MANNER_FAINT : layer->manner);
    free(layers->items);
    return colour;
}

static Colour trace(const Model *model, const Passages *passages, const Sightline *line) {
    Layers layers = {};
    const End end = find_end(model, passages, passages->items, line, &layers);
    Colour colour = end.colour;
    if (end.water) {
        const Sightline mirrored = {line->eye, line->way, 2 * ground_of(end.water->profile) - line->height,
                                    -line->rise};
        Layers reflected = {};
        const End far = find_end(model, passages, end.water, &mirrored, &reflected);
        add_props(model, &mirrored, end.water->enters, far.depth, &reflected);
        colour = lay_over(colour_over(colour, far.colour, MANNER_FAINT), &reflected, true);
    }
    add_props(model, line, 0, end.depth, &layers);
    return lay_over(colour, &layers, false);
}

void reference_draw(const Scenery *scenery, const State *state, View view, Frame frame) {
    /* The field is across a frame of 16:10. */
    Model model = {.scenery = scenery,
                   .world = state->world,
                   .state = state,
                   .outdoors = scenery_outdoors(scenery, (Cell){(int)view.x, (int)view.y}),
                   .view = view,
                   .focal = frame.height * 1.6 / 2 / tan(view.field / 2 * M_PI / 180)};
    const int horizon = frame.height / 2 + (int)(view.shift * frame.height);
    props_gather(scenery, state, view, &model.props);
    for (int x = 0; x < frame.width; x++) {
        const double aside = (x + 0.5 - frame.width / 2.0) / model.focal;
        Sightline line = {.eye = {view.x, view.y},
                          .way = {sin(view.heading) + aside * cos(view.heading),
                                  aside * sin(view.heading) - cos(view.heading)},
                          .height = EYE_HEIGHT};
        const Passages passages = find_passages(&model, &line);
        for (int y = 0; y < frame.height; y++) {
            line.rise = (horizon - y - 0.5) / model.focal;
            frame.pixels[y * frame.stride + x] = trace(&model, &passages, &line);
        }
        free(passages.items);
    }
    free(model.props.items);
}
