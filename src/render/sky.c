/* The sky shows through wherever a band's ceiling was left clear. */
#include <math.h>

#include "render/scene.h"

void draw_sky(const Scene *scene, const Band *band, Scratch *scratch) {
    const Picture *sky = scratch->sky->sky;
    const Colour *colours = scratch->sky->theme->colours;
    const int width = scene->strip_count * LANES;
    const float turns = (float)(fmod(scene->view.heading / (2 * M_PI), 1) + 2);
    for (int i = 0, last = NONE; i < LANES; i++) {
        const int y = int_max(
            0, sky->height - 1 - (int)((band->first_row + i) * SKY_TURN / (2 * M_PI * scene->focal * 1.15)));
        const uint8_t *pixels = picture_frame(sky, scene->animation) + y * sky->width;
        for (int x = 0; y != last && x < width; x++)
            scratch->line[x] =
                colours[pixels[(int)((turns + scene->bearings[x]) * SKY_TURN) & (sky->width - 1)]] |
                OPAQUE(0);
        last = y;
        Colour *row = band->above - i * band->stride;
        scene->fill->cover(row, row, scratch->line, width);
    }
}
