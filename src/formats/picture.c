/* A maze as a PNG: a pixel a cell, dark for solid. */
#include "formats/readers.h"

/* What is transparent shows the white of the page. */
static bool is_dark(Colour colour) {
    return colour >> 24 >= 128 &&
           (colour >> 16 & 0xFF) * 77 + (colour >> 8 & 0xFF) * 150 + (colour & 0xFF) * 29 < 128 * 256;
}

/* The first gap, going clockwise from the top left, is the way in. The others are ways out. */
static void mark_gaps(const Plan *plan, Level *level) {
    const bool wants_exits = !level->exits.count;
    bool was_floor = false;
    Cell cell = {0, 0};
    for (int turn = 0; turn < SIDE_COUNT; turn++) {
        const Side along = side_turn(EAST, turn);
        for (; rect_has(plan_bounds(plan), cell_step(cell, along)); cell = cell_step(cell, along)) {
            const bool begins = plan_is_floor(plan, cell) && !was_floor;
            was_floor = plan_is_floor(plan, cell);
            if (begins && !level->start.given)
                level->start = place_at(0, cell, NO_SIDE);
            else if (begins && wants_exits && !cell_equal(cell, level->start.cell))
                maze_mark_exit(level, cell, WHOLE_FILE);
        }
    }
}

void picture_read(Text bytes, Level *level, Problems *problems) {
    Image image = {0};
    if (image_from_png(bytes, &image, problems)) {
        Plan plan = plan_solid(image.width, image.height);
        RECT_EACH(cell, plan_bounds(&plan)) {
            const Colour colour = image_colour(&image, cell);
            if (!is_dark(colour))
                plan_dig(&plan, cell);
            if (colour == PICTURE_START)
                maze_mark_start(level, cell, WHOLE_FILE, problems);
            if (colour == PICTURE_EXIT)
                maze_mark_exit(level, cell, WHOLE_FILE);
        }
        mark_gaps(&plan, level);
        level_add_maze(level, plan);
    }
    image_free(&image);
}
