/* Draws the gathered sprites from back to front, behind any nearer wall. */
#include <math.h>

#include "render/scene.h"

enum { SPRITE_LIMIT = 1024 /* the nearest */ };

/* The first pixel whose middle is at or past a position, within a range. */
static int pixel_at(double position, int low, int high) {
    return position <= low ? low : position >= high ? high : (int)ceil(position - 0.5);
}

/* Each row of texels is laid out once as a line of pixels, and then covers all the rows that it spans. */
static void draw_sprite(const Scene *scene, const Sprite *sprite, int first, int end, Scratch *scratch) {
    const Picture *picture = sprite->picture;
    int left = pixel_at(sprite->left, first, end),
        right = pixel_at(sprite->left + picture->width * sprite->texel, first, end);
    const float depth = (float)(sprite->depth - SPRITE_LEAN);
    while (left < right && scene->depths[left] <= depth)
        left++;
    while (left < right && scene->depths[right - 1] <= depth)
        right--;
    for (int x = left; x < right; x++)
        scratch->columns[x] =
            (int16_t)int_clamp((int)((x + 0.5 - sprite->left) / sprite->texel), 0, picture->width - 1);
    for (int y = 0; y < picture->height && left < right; y++) {
        const int top = pixel_at(sprite->top + y * sprite->texel, 0, scene->frame.height),
                  bottom = pixel_at(sprite->top + (y + 1) * sprite->texel, 0, scene->frame.height);
        const uint8_t *texels = picture_frame(picture, sprite->frame) + y * picture->width;
        int from = left, to = right;
        if (top == bottom)
            continue;
        while (from < to && !texels[scratch->columns[from]])
            from++;
        while (from < to && !texels[scratch->columns[to - 1]])
            to--;
        if (from == to)
            continue;
        const int start = from / LANES * LANES, count = (to - start + LANES - 1) / LANES * LANES;
        memset(scratch->line + start, 0, LANES * sizeof(Colour));
        memset(scratch->line + start + count - LANES, 0, LANES * sizeof(Colour));
        for (int x = from; x < to; x++)
            scratch->line[x] = scene->depths[x] > depth ? sprite->colours[texels[scratch->columns[x]]] : 0;
        for (int row = top; row < bottom; row++) {
            Colour *pixels = scene->frame.pixels + (ptrdiff_t)row * scene->frame.stride + start;
            scene->fill->cover(pixels, scratch->line + start, pixels, count);
        }
    }
}

void draw_sprites(const Scene *scene, int first, int end, Scratch *scratch) {
    for (int i = int_max(0, scene->sprites.count - SPRITE_LIMIT); i < scene->sprites.count; i++)
        draw_sprite(scene, &scene->sprites.items[i], first * LANES, int_min(end * LANES, scene->frame.width),
                    scratch);
}
