#include <math.h>

#include "formats/mazes.h"

SUITE(pictures);

enum { WHITE = 0xFFFFFF, BLACK = 0x000000, FINE = 3 /* samples across a smoothed pixel */ };

typedef struct {
    double wall, way; /* pixels, to be scaled */
    Colour ink, page;
    bool is_smooth, is_ruled, has_solution, has_letters, is_clear;
} Style;

typedef struct {
    const Drawn *drawn;
    Style style;
    double margin;
    bool *solution; /* for each block */
} Painter;

/* Sets how far into it the place lies, from 0 to 1. */
static int block_at(const Painter *painter, double at, double *share) {
    const double period = painter->style.wall + painter->style.way,
                 turns = floor((at - painter->margin) / period);
    const double rest = at - painter->margin - turns * period;
    const bool is_way = rest >= painter->style.wall;
    *share = is_way ? (rest - painter->style.wall) / painter->style.way : rest / painter->style.wall;
    return 2 * (int)turns + is_way;
}

static Colour colour_at(const Painter *painter, double x, double y) {
    const Style *style = &painter->style;
    const Plan *blocks = &painter->drawn->blocks;
    double across, down;
    const Cell block = {block_at(painter, x, &across), block_at(painter, y, &down)};
    if (!rect_has(plan_bounds(blocks), block))
        return style->page;
    if (style->is_ruled && (across < 0.1 || down < 0.1))
        return 0xD8D8D8;
    if (drawn_is_wall(painter->drawn, block))
        return style->ink;
    if (style->has_letters && block.x == 3 && block.y % 4 == 1 &&
        fabs(across - 0.5) + fabs(down - 0.5) < 0.25)
        return style->ink;
    return painter->solution[block.y * blocks->width + block.x] ? 0xE02020 : style->page;
}

static Colour pixel_at(const Painter *painter, Cell pixel) {
    if (!painter->style.is_smooth)
        return colour_at(painter, pixel.x + 0.5, pixel.y + 0.5);
    Colour mean = 0;
    for (int i = 0; i < FINE * FINE; i++) {
        const Cell part = {i % FINE, i / FINE};
        mean = colour_mix(
            mean, colour_at(painter, pixel.x + (part.x + 0.5) / FINE, pixel.y + (part.y + 0.5) / FINE),
            256 / (i + 1));
    }
    return mean & WHITE;
}

/* Fills dead ends until only the way through is left. */
static void find_solution(const Plan *blocks, bool *solution) {
    Plan left = plan_copy(blocks);
    for (bool filled = true; filled;) {
        filled = false;
        RECT_EACH(block, rect_grow(plan_bounds(&left), -1))
            if (plan_is_floor(&left, block) && __builtin_popcount(plan_digits(&left, block)) == 1) {
                plan_fill(&left, block);
                filled = true;
            }
    }
    RECT_EACH(block, plan_bounds(&left))
        solution[block.y * left.width + block.x] = plan_is_floor(&left, block);
    plan_free(&left);
}

static void paint(const Drawn *drawn, Style style, double margin, Buffer *png) {
    const Painter painter = {drawn, style, margin, NEW(bool, drawn->blocks.width * drawn->blocks.height)};
    const double period = style.wall + style.way, frame = style.wall + 2 * margin;
    Image image = image_indexed((int)lround(drawn->cells.width * period + frame),
                                (int)lround(drawn->cells.height * period + frame));
    Table colours = TABLE_OF(Colour);
    if (style.has_solution)
        find_solution(&drawn->blocks, painter.solution);
    RECT_EACH(pixel, ((Rect){0, 0, image.width, image.height})) {
        const Colour colour = pixel_at(&painter, pixel) & 0xF8F8F8;
        const int index = table_add(&colours, &colour);
        cr_assert_lt(index, 256);
        image.indices[pixel.y * image.width + pixel.x] = (uint8_t)index;
        image.palette[index] = style.is_clear && colour == (style.page & 0xF8F8F8) ? 0 : OPAQUE(colour);
    }
    image.palette_size = colours.count;
    image_to_png(&image, png);
    table_free(&colours);
    image_free(&image);
    free(painter.solution);
}

Test(pictures, a_maze_reads_back_in_every_style_at_any_scale) {
    static const Style STYLES[] = {
        {1, 1, BLACK, .page = WHITE, .has_solution = true},
        {3, 3, BLACK, .page = WHITE},
        {4, 4, 0x202020, 0xF0E8D0, .is_smooth = true},
        {10, 10, 0x707070, WHITE, .is_ruled = true},
        {4, 4, 0x1030C0, .page = WHITE},
        {1, 7, BLACK, .page = WHITE},
        {2, 10, BLACK, WHITE, .is_smooth = true},
        {2, 9, BLACK, WHITE, .is_clear = true},
        {2, 9, BLACK, WHITE, .has_solution = true},
        {2, 12, BLACK, WHITE, .has_letters = true},
        {2, 8, WHITE, .page = BLACK},
    };
    for (uint64_t seed = 0; seed < 12 * COUNT_OF(STYLES); seed++) {
        Random random = {seed};
        Drawn drawn = drawn_at_random(&random);
        Style style = STYLES[seed % COUNT_OF(STYLES)];
        const double scale = style.way == 1 ? 1 : 1 + random_below(&random, 60) / 100.0;
        Buffer png = {};
        style.wall *= scale;
        style.way *= scale;
        paint(&drawn, style, random_below(&random, 3) * 7, &png);
        cr_expect(reads_back(&drawn, buffer_text(&png)), "style %d, seed %d", (int)(seed % COUNT_OF(STYLES)),
                  (int)seed);
        buffer_free(&png);
        drawn_free(&drawn);
    }
}

static bool load_pixels(LevelFile *file, const Colour *pixels, int side, Problems *problems) {
    Buffer png = {};
    pixels_to_png(pixels, side, side, side, &png);
    const bool ok = level_file_load(file, "a", buffer_text(&png), problems);
    buffer_free(&png);
    return ok;
}

Test(pictures, two_coloured_marks_are_the_ends_and_green_is_the_start) {
    enum { SCALE = 6, SIDE = 5 * SCALE };
    static const char BLOCKS[] = "# ####r  #### ##g  ######";
    Colour pixels[SIDE * SIDE];
    LevelFile file;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const char block = BLOCKS[i / SIDE / SCALE * 5 + i % SIDE / SCALE];
        pixels[i] = block == '#' ? BLACK : WHITE;
        if (block == 'r' || block == 'g')
            pixels[i] = block == 'r' ? 0xFF0000 : 0x00A000;
    }
    cr_assert(load_pixels(&file, pixels, SIDE, &(Problems){}));
    cr_expect(cell_equal(file.world->start, (Cell){1, 3}) &&
              cell_equal(file.world->exits.items[0], (Cell){1, 1}));
    level_file_close(&file);
}

Test(pictures, a_round_maze_is_refused_as_having_no_grid) {
    enum { SIDE = 240 };
    Colour *pixels = NEW(Colour, SIDE * SIDE);
    LevelFile file;
    Problems problems = {};
    RECT_EACH(pixel, ((Rect){0, 0, SIDE, SIDE})) {
        const double radius = hypot(pixel.x - SIDE / 2.0, pixel.y - SIDE / 2.0);
        const bool is_gap =
            fmod(atan2(pixel.y - SIDE / 2.0, pixel.x - SIDE / 2.0) + M_PI + floor(radius / 12), 2) < 0.2;
        pixels[pixel.y * SIDE + pixel.x] = radius < 112 && fmod(radius, 12) < 2 && !is_gap ? BLACK : WHITE;
    }
    cr_expect(!load_pixels(&file, pixels, SIDE, &problems) && problems_find(&problems, "no-grid"));
    level_file_close(&file);
    problems_free(&problems);
    free(pixels);
}
