/* The sky and the vista below it are infinitely far, so they turn with the eye and never move. */
#include <math.h>

#include "render/part.h"

static void show_panorama(const Part *part, const Window *window, const Picture *picture, bool is_above) {
    static const uint8_t FOG = 0;
    const Scene *scene = part->scene;
    const float scale = (float)scene->focal, eye = window->eye;
    float scales[LANES];
    LANE_EACH(lane)
    scales[lane] = scale;
    Piece *piece =
        piece_open(part, window, scales, is_above ? eye : -BOTTOMLESS, is_above ? BOTTOMLESS : eye);
    if (!piece)
        return;

    const float texels = is_above ? SKY_TEXELS : VISTA_TEXELS;
    const float turns = (float)(fmod(scene->view.heading / (2 * M_PI), 1) + 2);
    piece->pitch = picture ? picture->width : 0;
    piece->height = picture ? picture->height : 1;
    piece_hang(piece, window, scales, is_above ? eye + (float)piece->height / texels : eye, texels);
    const uint8_t *pixels = picture ? picture_frame(picture, scene->animation) : &FOG;
    LANE_EACH(lane) {
        const int column = (int)((turns + scene->bearings[part->x + lane]) * SKY_TURN);
        piece->texels[lane] = pixels + (picture ? column & (picture->width - 1) : 0);
        piece->shades[lane] = scene->outdoors->look->unlit;
    }
}

void show_outdoors(const Part *part, const Window *window) {
    const Look *look = part->scene->outdoors->look;
    show_panorama(part, window, look->sky, true);
    show_panorama(part, window, look->vista, false);
}
