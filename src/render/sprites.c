/* Finds what stands in view, and places and lights it. */
#include <math.h>

#include "render/scene.h"

#define NEAREST 0.22
enum { GROWTH_RANGE = 14 };

static Vector middle_of(Cell cell) {
    return (Vector){cell.x + 0.5, cell.y + 0.5};
}

static Vector blend_points(Point from, Point to, double blend) {
    return (Vector){(from.x + (to.x - from.x) * blend) / FIXED_ONE,
                    (from.y + (to.y - from.y) * blend) / FIXED_ONE};
}

static inline double depth_of(const Scene *scene, Vector at) {
    return (at.x - scene->view.x) * scene->forward.x + (at.y - scene->view.y) * scene->forward.y;
}

static bool is_hidden(const Scene *scene, const Sprite *sprite) {
    const double right = sprite->left + sprite->picture->width * sprite->texel;
    if (right <= 0 || sprite->left >= scene->frame.width)
        return true;
    const double rows = scene->focal / 2 / fmax(NEAREST, sprite->depth - SPRITE_LEAN);
    for (int strip = (int)fmax(0, sprite->left) / LANES; strip < scene->strip_count && strip * LANES < right;
         strip++)
        if (scene->ranges[strip].shortest <= rows + 1)
            return false;
    return true;
}

/* `lift` is of its foot above the floor, in cells. */
static void add(Scene *scene, const Theme *theme, const Picture *picture, int frame, Vector at, double lift) {
    const double depth = depth_of(scene, at);
    if (depth < NEAREST || !picture)
        return;
    const double scale = scene->focal / depth,
                 aside = (at.x - scene->view.x) * scene->right.x + (at.y - scene->view.y) * scene->right.y;
    ARRAY_RESERVE(scene->sprites, scene->sprites.count + 1);
    Sprite *sprite = &scene->sprites.items[scene->sprites.count];
    sprite->picture = picture;
    sprite->theme = theme;
    sprite->frame = frame;
    sprite->order = scene->sprites.count;
    sprite->depth = depth;
    sprite->texel = scale / TEXTURE_SIDE;
    sprite->left = scene->frame.width * 0.5 + aside * scale - picture->width * sprite->texel / 2;
    sprite->top = scene->horizon + (0.5 - lift) * scale - picture->height * sprite->texel;
    if (is_hidden(scene, sprite))
        return;
    const Tile *tile = world_tile(scene->scenery->world, (Cell){(int)at.x, (int)at.y});
    const RoomLook *room = scenery_room(scene->scenery, tile);
    /* A little brighter than the walls, so that it stands out. */
    const int level =
        int_min(FULL_LIGHT + 2, 4 + (int)light_level(falloff_at((float)depth), room->light, tile->lamplight));
    sprite->colours[0] = 0;
    for (int i = 1; i <= SET_COLOURS; i++)
        sprite->colours[i] = shade_colour(theme->colours[i], theme->glows[i], room->look->theme->fog, level);
    scene->sprites.count++;
}

/* Levers and bells stand by a wall, where a player in their cell can still see them. */
static Vector beside_wall(const World *world, const WorldThing *thing) {
    Side side = thing->side;
    SIDE_EACH(other)
        if (thing->side == NO_SIDE && !world_is_open(world, thing->cell, other) &&
            (side == NO_SIDE || world_is_open(world, thing->cell, side_opposite(other))))
            side = other;
    const Cell way = side == NO_SIDE ? (Cell){0, 0} : side_vector(side);
    return (Vector){thing->cell.x + 0.5 + 0.27 * way.x, thing->cell.y + 0.5 + 0.27 * way.y};
}

static void add_thing(Scene *scene, int index) {
    const Scenery *scenery = scene->scenery;
    const State *state = scene->state;
    const WorldThing *thing = &scenery->world->things.items[index];
    const Vector middle = middle_of(thing->cell);
    if (!thing->placed || depth_of(scene, middle) < -1 || state_has_taken(state, thing))
        return;
    const Props *props = &scenery->props;
    const Theme *things = scenery->art->things;
    const Figure decor = scenery->themes.of_thing[index];
    const double bob = 0.2 + 0.03 * (1 - fabs((state->tick + index * 17) % 96 / 24.0 - 2));
    switch (thing->kind) {
    case THING_KEY:
        add(scene, things, props->keys[thing->shape], 0, middle, bob);
        break;
    case THING_SEAL:
        add(scene, things, props->seal, 0, middle, bob);
        break;
    case THING_NOTE:
        add(scene, things, props->note, 0, middle, bob);
        break;
    case THING_LEVER:
        add(scene, things, props->levers[state_has_pulled(state, thing)], 0,
            beside_wall(scenery->world, thing), 0);
        break;
    case THING_CHECKPOINT:
        add(scene, things, props->bells[state->checkpoint.thing == index], 0,
            beside_wall(scenery->world, thing), 0);
        break;
    case THING_LAMP: {
        const bool outdoors = scenery_room(scenery, world_tile(scenery->world, thing->cell))->look->sky;
        add(scene, things, props->lamps[outdoors], scene->animation + index,
            outdoors ? beside_wall(scenery->world, thing) : middle, 0);
        break;
    }
    default:
        if (thing->side == NO_SIDE)
            add(scene, decor.theme, decor.picture, scene->animation, middle, 0);
    }
}

static void add_actor(Scene *scene, int npc) {
    const Scenery *scenery = scene->scenery;
    const Actor *actor = &scene->state->actors[npc];
    const Vector at = blend_points(actor->body.last_position, actor->body.position, scene->view.blend);
    if (depth_of(scene, at) < NEAREST)
        return;
    const Npc *source = scenery->world->npcs.items[npc].source;
    const Figure own = scenery->themes.of_npc[source - scenery->world->level->npcs.items];
    const Angle to_eye = point_angle(
        (Point){(Fixed)((scene->view.x - at.x) * FIXED_ONE), (Fixed)((scene->view.y - at.y) * FIXED_ONE)});
    const int facing = (Angle)(to_eye - actor->body.heading + ANGLE_TURN / 16) / (ANGLE_TURN / 8),
              stride = point_equal(actor->body.position, actor->body.last_position)
                           ? 0
                           : actor->body.walked / (FIXED_ONE / 6);
    const Picture *picture = own.picture                  ? own.picture
                             : source->kind == NPC_GUARD  ? scenery->props.guards[facing]
                             : source->kind == NPC_FRIEND ? scenery->props.friends[facing]
                                                          : scenery->props.dummy;
    add(scene, own.picture ? own.theme : scenery->art->cast, picture, own.picture ? scene->animation : stride,
        at, 0);
    add(scene, scenery->art->cast, scenery->props.signs[actor->mode], 0, at,
        fmin(0.75, (double)picture->height / TEXTURE_SIDE));
}

/* From inside cover, the player peers over a row of it along the foot of the view. */
static void add_fringe(Scene *scene, const Picture *cover, int frame) {
    const Vector ahead = {scene->view.x + 0.25 * scene->forward.x, scene->view.y + 0.25 * scene->forward.y};
    const double texel = scene->frame.height / 80.0, pitch = 0.7 * cover->width * texel;
    const int reach = (int)fmin(8, scene->frame.width / pitch / 2 + 1);
    for (int i = -reach; i <= reach; i++) {
        const int index = scene->sprites.count;
        add(scene, scene->scenery->art->things, cover, frame + i, ahead, 0);
        if (index == scene->sprites.count)
            return;
        Sprite *sprite = &scene->sprites.items[index];
        sprite->texel = texel;
        sprite->left = (scene->frame.width - cover->width * texel) / 2 + i * pitch;
        sprite->top = scene->frame.height - (18 + 6 * (i & 1)) * texel;
    }
}

static void add_growth(Scene *scene) {
    const World *world = scene->scenery->world;
    const Rect near = rect_overlap(rect_around((Cell){(int)scene->view.x, (int)scene->view.y}, GROWTH_RANGE),
                                   world_bounds(world));
    RECT_EACH(cell, near) {
        const Tile *tile = world_tile(world, cell);
        if (tile->terrain != TERRAIN_DENSE)
            continue;
        const Picture *cover = scenery_room(scene->scenery, tile)->look->cover;
        const int frame = scene->animation / 4 + cell.x + cell.y;
        if (cell.x == (int)scene->view.x && cell.y == (int)scene->view.y)
            add_fringe(scene, cover, frame);
        else
            add(scene, scene->scenery->art->things, cover, frame, middle_of(cell),
                0.48 - (double)cover->height / TEXTURE_SIDE);
    }
}

static int compare_depths(const void *a, const void *b) {
    const Sprite *first = a, *second = b;
    return first->depth != second->depth ? (first->depth < second->depth ? 1 : -1)
                                         : first->order - second->order;
}

void gather_sprites(Scene *scene) {
    const Scenery *scenery = scene->scenery;
    const World *world = scenery->world;
    const State *state = scene->state;
    scene->sprites.count = 0;
    ARRAY_EACH(const Cell, cell, world->exits)
        add(scene, scenery->art->things, scenery->props.exit, scene->animation, middle_of(*cell), 0);
    for (int thing = 0; thing < world->things.count; thing++)
        add_thing(scene, thing);
    for (int npc = 0; npc < world->npcs.count; npc++)
        add_actor(scene, npc);
    if (world_has_terrain(world, TERRAIN_DENSE))
        add_growth(scene);
    const double flown = 1 - (state->pebble.ticks - scene->view.blend) / PEBBLE_TICKS;
    if (state->pebble.ticks)
        add(scene, scenery->art->things, scenery->props.pebble, 0,
            blend_points(state->pebble.from, state->pebble.to, flown), (1 - flown) * (0.3 + 1.4 * flown));
    if (scene->sprites.count)
        qsort(scene->sprites.items, scene->sprites.count, sizeof(Sprite), compare_depths);
}
