#include "render/props.h"

#include <math.h>

enum { COVER_RANGE = 14 /* cells */ };

constexpr double PEBBLE_GAP =
    0.16; /* cells over a guard who would hear one, so that it is no part of the hat */

typedef struct {
    const Scenery *scenery;
    const State *state;
    View view;
    Vector forward;
    Props *props;
} Gatherer;

static Vector middle_of(Cell cell) {
    return (Vector){cell.x + 0.5, cell.y + 0.5};
}

static bool is_behind(const Gatherer *gatherer, Vector at) {
    return (at.x - gatherer->view.x) * gatherer->forward.x + (at.y - gatherer->view.y) * gatherer->forward.y <
           -1;
}

static void add(Gatherer *gatherer, Figure figure, int frame, Vector at, double lift) {
    if (figure.picture && !is_behind(gatherer, at))
        ARRAY_PUSH(*gatherer->props, (Prop){.figure = figure, .frame = frame, .at = at, .lift = lift});
}

/* Levers and bells stand by a wall, where a player in their cell can still see them. */
static Vector beside_wall(const World *world, const WorldThing *thing) {
    Side side = thing->side;
    SIDE_EACH(other)
        if (thing->side == NO_SIDE && world_has_wall(world, thing->cell, other) &&
            (side == NO_SIDE || world_is_open(world, thing->cell, side_opposite(other))))
            side = other;
    const Cell way = side == NO_SIDE ? (Cell){0, 0} : side_vector(side);
    return (Vector){thing->cell.x + 0.5 + 0.27 * way.x, thing->cell.y + 0.5 + 0.27 * way.y};
}

static void add_thing(Gatherer *gatherer, int index) {
    const Scenery *scenery = gatherer->scenery;
    const State *state = gatherer->state;
    const WorldThing *thing = &scenery->world->things.items[index];
    Vector at = middle_of(thing->cell);
    if (!thing->placed || is_behind(gatherer, at) || state_has_removed(state, thing))
        return;
    if (thing_is(thing, IS_PICTURED)) {
        if (thing->side == NO_SIDE)
            add(gatherer, scenery->themes.of_thing[index], animation_frame(state), at, 0);
        return;
    }

    const ThingSprites *sprites = &scenery->wardrobe.things[thing->kind];
    const Picture *picture = sprites->found[thing->shape];
    Stance stance = THING_KINDS[thing->kind].stance;
    if (sprites->used && (state_has_pulled(state, thing) || state->checkpoint.thing == index))
        picture = sprites->used;
    const bool is_out = thing_is(thing, IS_LIGHT) && lamp_is_out(state_openings(state), thing);
    if (is_out)
        picture = sprites->used;
    /* With no ceiling in reach, what would hang stands on a post. */
    if (sprites->outdoors[0] &&
        scenery_room(scenery, world_tile(scenery->world, thing->cell))->ceiling != 1) {
        picture = sprites->outdoors[is_out];
        stance = STANCE_BY_WALL;
    }

    if (stance == STANCE_BY_WALL)
        at = beside_wall(scenery->world, thing);
    const double bob = 0.2 + 0.03 * (1 - fabs((state->tick + index * 17) % 96 / 24.0 - 2));
    add(gatherer, (Figure){scenery->art->things, picture}, animation_frame(state) + index, at,
        stance == STANCE_FLOATING ? bob : 0);
}

static bool is_aimed_at(const Aim *aim, int npc) {
    for (int i = 0; aim && i < aim->count; i++)
        if (aim->hearers[i] == npc)
            return true;
    return false;
}

static void add_actor(Gatherer *gatherer, int npc) {
    const Scenery *scenery = gatherer->scenery;
    const Actor *actor = &gatherer->state->actors[npc];
    const Vector at = blend_points(actor->body.last_position, actor->body.position, gatherer->view.blend);
    if (is_behind(gatherer, at))
        return;
    const Npc *source = scenery->world->npcs.items[npc].source;
    Figure figure = scenery->themes.of_npc[source - scenery->world->level->npcs.items];
    int frame = animation_frame(gatherer->state);
    if (!figure.picture || text_ends(text_of(figure.picture->name.text), "-0")) {
        const Angle to_eye = point_angle((Point){(Fixed)((gatherer->view.x - at.x) * FIXED_ONE),
                                                 (Fixed)((gatherer->view.y - at.y) * FIXED_ONE)});
        const int facing =
            (Angle)(to_eye - actor->body.heading + ANGLE_TURN / FACINGS / 2) / (ANGLE_TURN / FACINGS);
        const bool stands = point_equal(actor->body.position, actor->body.last_position);
        const bool is_unwound = actor->mode == MODE_UNWOUND;
        figure = figure.picture ? figure_turned(figure, is_unwound, facing)
                                : scenery->wardrobe.npcs[source->kind][is_unwound][facing];
        if (actor->mode != MODE_RINGING)
            frame = stands ? 0 : actor->body.walked / (FIXED_ONE / 6);
    }
    const bool would_hear = actor->mode == MODE_PATROL && is_aimed_at(gatherer->view.aim, npc);
    const Figure sign = would_hear ? (Figure){scenery->art->things, scenery->wardrobe.pebble}
                                   : (Figure){scenery->art->cast, scenery->wardrobe.signs[actor->mode]};
    const double height =
        fmin(0.75, (double)figure.picture->height / TEXTURE_SIDE) + (would_hear ? PEBBLE_GAP : 0);
    ARRAY_PUSH(*gatherer->props, (Prop){.figure = figure, .frame = frame, .at = at, .is_actor = true});
    /* From within reach, a sign would fill the top of the screen. */
    if (sign.picture && hypot(gatherer->view.x - at.x, gatherer->view.y - at.y) > 1.2)
        ARRAY_PUSH(*gatherer->props, (Prop){.figure = sign, .at = at, .lift = height, .is_actor = true});
}

static void add_cover(Gatherer *gatherer) {
    const World *world = gatherer->scenery->world;
    const Cell own = {(int)gatherer->view.x, (int)gatherer->view.y};
    const Rect near = rect_overlap(rect_around(own, COVER_RANGE), world_bounds(world));
    RECT_EACH(cell, near) {
        const Tile *tile = world_tile(world, cell);
        const Figure cover = scenery_room(gatherer->scenery, tile)->look->cover;
        if (!tile_is(tile, GROUND_HIDES) || !cover.picture)
            continue;
        add(gatherer, cover, animation_frame(gatherer->state) / 4 + cell.x + cell.y, middle_of(cell),
            0.48 - (double)cover.picture->height / TEXTURE_SIDE);
        if (cell_equal(cell, own))
            ARRAY_LAST(*gatherer->props)->is_fringe = true;
    }
}

void props_gather(const Scenery *scenery, const State *state, View view, Props *props) {
    const World *world = scenery->world;
    const Theme *things = scenery->art->things;
    Gatherer gatherer = {.scenery = scenery,
                         .state = state,
                         .view = view,
                         .forward = {sin(view.heading), -cos(view.heading)},
                         .props = props};
    props->count = 0;
    ARRAY_EACH(const Cell, cell, world->exits)
        add(&gatherer, (Figure){things, scenery->wardrobe.exit}, animation_frame(state), middle_of(*cell), 0);
    for (int thing = 0; thing < world->things.count; thing++)
        add_thing(&gatherer, thing);
    for (int npc = 0; npc < world->npcs.count; npc++)
        add_actor(&gatherer, npc);
    if (world_has_ground(world, GROUND_HIDES))
        add_cover(&gatherer);

    /* The house takes the player for a parcel. */
    if (view.shows_player)
        ARRAY_PUSH(*props, (Prop){art_npc(scenery->art, NPC_KINDS[NPC_DUMMY].name, false, 0),
                                  .at = blend_points(state->player.body.last_position,
                                                     state->player.body.position, view.blend),
                                  .is_faint = true});
    if (view.aim && view.aim->count)
        ARRAY_PUSH(*props, (Prop){{things, scenery->wardrobe.pebble},
                                  .at = blend_points(view.aim->landing, view.aim->landing, 0),
                                  .lift = 0.02 * (animation_frame(state) % 2)});

    const double flown = 1 - (state->pebble.ticks - view.blend) / PEBBLE_TICKS;
    if (state->pebble.ticks)
        add(&gatherer, (Figure){things, scenery->wardrobe.pebble}, 0,
            blend_points(state->pebble.from, state->pebble.to, flown), (1 - flown) * (0.3 + 1.4 * flown));
}
