/* Places and lights the props that are in view. */
#include <math.h>

#include "render/scene.h"

#define NEAREST 0.22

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

static void add(Scene *scene, const Prop *prop) {
    const Theme *theme = prop->figure.theme;
    const Picture *picture = prop->figure.picture;
    const Vector at = prop->at;
    const double depth = depth_of(scene, at);
    if (depth < NEAREST)
        return;
    const double scale = scene->focal / depth,
                 aside = (at.x - scene->view.x) * scene->right.x + (at.y - scene->view.y) * scene->right.y;
    ARRAY_RESERVE(scene->sprites, scene->sprites.count + 1);
    Sprite *sprite = &scene->sprites.items[scene->sprites.count];
    sprite->picture = picture;
    sprite->theme = theme;
    sprite->frame = prop->frame;
    sprite->order = scene->sprites.count;
    sprite->depth = depth;
    sprite->texel = scale / TEXTURE_SIDE;
    sprite->left = scene->frame.width * 0.5 + aside * scale - picture->width * sprite->texel / 2;
    sprite->top = scene->horizon + (0.5 - prop->lift) * scale - picture->height * sprite->texel;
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

/* From inside cover, the player peers over a row of it along the foot of the view. */
static void add_fringe(Scene *scene, const Prop *prop) {
    const Picture *cover = prop->figure.picture;
    const Vector ahead = {scene->view.x + 0.25 * scene->forward.x, scene->view.y + 0.25 * scene->forward.y};
    const double texel = scene->frame.height / 80.0, pitch = 0.7 * cover->width * texel;
    const int reach = (int)fmin(8, scene->frame.width / pitch / 2 + 1);
    for (int i = -reach; i <= reach; i++) {
        const int index = scene->sprites.count;
        add(scene, &(Prop){prop->figure, prop->frame + i, .at = ahead});
        if (index == scene->sprites.count)
            return;
        Sprite *sprite = &scene->sprites.items[index];
        sprite->texel = texel;
        sprite->left = (scene->frame.width - cover->width * texel) / 2 + i * pitch;
        sprite->top = scene->frame.height - (18 + 6 * (i & 1)) * texel;
    }
}

static int compare_depths(const void *a, const void *b) {
    const Sprite *first = a, *second = b;
    return first->depth != second->depth ? (first->depth < second->depth ? 1 : -1)
                                         : first->order - second->order;
}

void gather_sprites(Scene *scene) {
    scene->sprites.count = 0;
    props_gather(scene->scenery, scene->state, scene->view, &scene->props);
    ARRAY_EACH(const Prop, prop, scene->props) {
        if (prop->is_fringe)
            add_fringe(scene, prop);
        else
            add(scene, prop);
    }
    if (scene->sprites.count)
        qsort(scene->sprites.items, scene->sprites.count, sizeof(Sprite), compare_depths);
}
