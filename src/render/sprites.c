/* Places and lights the props that are in view. */
#include <math.h>

#include "render/part.h"

/* Depths, in cells. A thing that is nearer than these would blot out the view. */
constexpr double NEAREST_ACTOR = 0.22;
constexpr double NEAREST_THING = 0.48;
constexpr double NEAREST_SOLID_THING = 0.62;

static int find_tint(Scene *scene, const Theme *theme, Colour fog, int level) {
    for (int i = 0; i < scene->tints.count; i++) {
        const Tint *tint = &scene->tints.items[i];
        if (tint->level == level && tint->theme == theme && tint->fog == fog)
            return i;
    }
    ARRAY_PUSH(scene->tints, (Tint){.theme = theme, .fog = fog, .level = level});
    for (int i = 1; i <= SET_COLOURS; i++)
        ARRAY_LAST(scene->tints)->colours[i] = shade_colour(theme->colours[i], theme->glows[i], fog, level);
    return scene->tints.count - 1;
}

/* A little brighter than the walls, so that it stands out. */
static int level_of_sprite(const RoomLook *room, const Glow *glow, float depth) {
    const float left = room_light_left(depth);
    float level = 5 + room->gains.room * left;
    if (glow)
        level += ((float)glow->middle * room->gains.glow +
                  (glow->middle >= LAMPLIT ? WHOLE_STEP * room->gains.step : 0)) *
                 lamplight_left(left);
    return int_min(FULL_LIGHT + 2, (int)level);
}

static void add(Scene *scene, const Prop *prop, Sprite sprite) {
    const Scenery *scenery = scene->scenery;
    sprite.picture = prop->figure.picture;
    sprite.order = scene->sprites.count;
    sprite.right = sprite.left + (float)sprite.picture->width * sprite.scale / TEXTURE_SIDE;
    if (scene_hides(scene, sprite.left, sprite.right, sprite.depth - SPRITE_LEAN))
        return;
    const Tile *tile = world_tile(scenery->world, (Cell){(int)prop->at.x, (int)prop->at.y});
    const RoomLook *room = scenery_room(scenery, tile);
    sprite.ceiling = room->ceiling ? (float)room->ceiling : BOTTOMLESS;
    sprite.tint = find_tint(scene, prop->figure.theme, room->look->theme->fog,
                            level_of_sprite(room, lighting_glow(&scenery->lighting, tile), sprite.depth));
    ARRAY_PUSH(scene->sprites, sprite);
}

static void add_prop(Scene *scene, const Prop *prop) {
    const Picture *picture = prop->figure.picture;
    const double depth = scene_depth(scene, prop->at);
    if (depth < (prop->is_actor ? NEAREST_ACTOR : NEAREST_THING))
        return;
    const double scale = scene->focal / depth, aside = scene_aside(scene, prop->at);
    add(scene, prop,
        (Sprite){
            .frame = prop->frame,
            .manner = prop->is_faint || (!prop->is_actor && depth < NEAREST_SOLID_THING) ? MANNER_FAINT
                                                                                         : MANNER_CLEAR,
            .depth = (float)depth,
            .scale = (float)scale,
            .left = (float)(scene->frame.width * 0.5 + (aside - 0.5 * picture->width / TEXTURE_SIDE) * scale),
            .top = (float)(prop->lift + (double)picture->height / TEXTURE_SIDE)});
}

/* From inside cover, the player peers over a row of it along the foot of the view. */
static void add_fringe(Scene *scene, const Prop *prop) {
    const Frame frame = scene->frame;
    const int width = prop->figure.picture->width;
    const double texel = fmin(frame.height, frame.width) / 80.0, pitch = 0.7 * width * texel,
                 scale = texel * TEXTURE_SIDE;
    const int reach = (int)fmin(8, frame.width / pitch / 2 + 1);
    for (int i = -reach; i <= reach; i++) {
        const double top_row = frame.height - (18 + 6 * (i & 1)) * texel;
        if ((top_row - scene->horizon) / texel < 1 << (30 - STEP_BITS))
            add(scene, prop,
                (Sprite){.frame = prop->frame + i + reach,
                         .manner = MANNER_CLEAR,
                         .depth = SPRITE_LEAN,
                         .scale = (float)scale,
                         .left = (float)((frame.width - width * texel) / 2 + i * pitch),
                         .top = (float)(EYE_HEIGHT + (scene->horizon - top_row) / scale)});
    }
}

static int compare_depths(const void *a, const void *b) {
    const Sprite *first = a, *second = b;
    if (first->depth != second->depth)
        return first->depth < second->depth ? -1 : 1;
    return second->order - first->order;
}

void gather_sprites(Scene *scene) {
    scene->sprites.count = scene->tints.count = 0;
    props_gather(scene->scenery, scene->state, scene->view, &scene->props);
    ARRAY_EACH(const Prop, prop, scene->props) {
        if (prop->is_fringe)
            add_fringe(scene, prop);
        else
            add_prop(scene, prop);
    }
    if (scene->sprites.count)
        qsort(scene->sprites.items, scene->sprites.count, sizeof(Sprite), compare_depths);
}

void show_sprite(const Part *part, const Window *window, const Sprite *sprite) {
    const Picture *picture = sprite->picture;
    const float foot = sprite->top - (float)picture->height / TEXTURE_SIDE;
    float scales[LANES];
    LANE_EACH(lane)
    scales[lane] = sprite->scale;
    Piece *piece = piece_open(part, window, scales, foot, within(sprite->ceiling, foot, sprite->top));
    if (!piece)
        return;
    piece_hang(piece, window, scales, sprite->top, TEXTURE_SIDE);
    piece->pitch = picture->width;
    piece->height = picture->height;
    if (!window->is_mirrored)
        piece->manner = sprite->manner;

    const uint8_t *pixels = picture_frame(picture, sprite->frame);
    const float step = TEXTURE_SIDE / sprite->scale;
    LANE_EACH(lane) {
        const float column = ((float)(part->x + lane) + 0.5F - sprite->left) * step;
        piece->texels[lane] = pixels + (int)within(column, 0, (float)picture->width - 1);
        piece->shades[lane] = part->scene->tints.items[sprite->tint].colours;
    }
}
