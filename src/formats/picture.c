/* A maze as a PNG. Each guess at what the walls are drawn in (ink.h) is fitted with a grid (lattice.h) and
 * cut into pieces (mosaic.h). The first that gives a walled maze that hangs together is taken. */
#include <math.h>

#include "formats/ends.h"
#include "formats/marks.h"
#include "formats/survey.h"

enum { TINY_SIDE = 64 /* pixels, up to which a picture without a grid has a pixel a cell */ };

/* A thick one may well be the floor of a maze that is drawn in thin, light lines. */
typedef enum { READING_NONE, READING_LOOSE, READING_THICK, READING_SOUND } Worth;

typedef struct {
    Worth worth;
    Mosaic mosaic;
    Maze maze;
} Reading;

/* What is transparent shows the white of the page. */
static bool is_dark(Colour colour) {
    return colour >> 24 >= 128 &&
           (colour >> 16 & 0xFF) * 77 + (colour >> 8 & 0xFF) * 150 + (colour & 0xFF) * 29 < 128 * 256;
}

/* One pixel of our own colour for the start settles that a pixel is a cell. */
static bool is_ours(const Image *image) {
    int starts = 0;
    RECT_EACH(pixel, ((Rect){0, 0, image->width, image->height}))
        starts += image_colour(image, pixel) == PICTURE_START;
    return starts == 1;
}

static void read_ours(const Import *import, const Image *image) {
    Plan plan = plan_solid(image->width, image->height);
    RECT_EACH(cell, plan_bounds(&plan)) {
        const Colour colour = image_colour(image, cell);
        plan.cells[cell.y * plan.width + cell.x] = is_dark(colour) ? 0 : PLAN_FLOOR;
        if (colour == PICTURE_START)
            maze_mark_start(import, cell, NO_SIDE, WHOLE_FILE);
        if (colour == PICTURE_EXIT)
            maze_mark_exit(import, cell, WHOLE_FILE);
    }
    plan_join_floor(&plan);
    maze_finish(import, (Maze){"block maze", plan, .is_puzzle = true, .clockwise = true});
}

static Plan plan_of_blocks(const Mosaic *mosaic) {
    const Rect area = mosaic->maze;
    Plan plan = plan_solid(area.width, area.height);
    RECT_EACH(cell, plan_bounds(&plan))
        plan.cells[cell.y * plan.width + cell.x] =
            mosaic_is_ink(mosaic, (Cell){area.x + cell.x, area.y + cell.y}) ? 0 : PLAN_FLOOR;
    plan_join_floor(&plan);
    return plan;
}

static Plan plan_of_lines(const Mosaic *mosaic) {
    const Rect area = mosaic->maze;
    Plan plan = maze_unwalled(area.width / 2, area.height / 2);
    RECT_EACH(cell, plan_bounds(&plan)) {
        const Cell piece = {area.x + 2 * cell.x + 1, area.y + 2 * cell.y + 1};
        const bool is_solid = mosaic_is_ink(mosaic, piece);
        SIDE_EACH(side)
            if (is_solid || mosaic_is_ink(mosaic, cell_step(piece, side)))
                maze_add_wall(&plan, cell, side);
        if (is_solid)
            plan.cells[cell.y * plan.width + cell.x] = 0;
    }
    return plan;
}

/* Without one it is only a frame. */
static bool has_inner_wall(const Plan *plan) {
    RECT_EACH(cell, plan_bounds(plan))
        if ((cell.x && !plan_is_open(plan, cell, WEST)) || (cell.y && !plan_is_open(plan, cell, NORTH)))
            return true;
    return false;
}

/* Seams between blocks are narrow too, but are not ways. */
static bool is_heavy(Lattice lattice, bool is_lined) {
    const double way = lattice.period - lattice.ink;
    return lattice.wall > 1.6 * (is_lined ? way : fmax(way, lattice.ink));
}

static Reading read_guess(const Ink *ink) {
    Reading reading = {};
    Lattice axes[2];
    const LatticeFind found = lattice_find(ink, axes);
    const bool is_cut = found == LATTICE_FOUND && mosaic_cut(ink, axes, &reading.mosaic);
    if (!is_cut && found != LATTICE_PIXELS && int_max(ink->width, ink->height) > TINY_SIDE)
        return reading;
    if (!is_cut) {
        mosaic_free(&reading.mosaic);
        reading.mosaic = mosaic_of_pixels(ink);
    }

    const bool is_lined = reading.mosaic.is_lined;
    reading.maze = (Maze){.kind = is_lined ? "thin-line maze" : "block maze",
                          .plan = is_lined ? plan_of_lines(&reading.mosaic) : plan_of_blocks(&reading.mosaic),
                          .is_lined = is_lined,
                          .is_puzzle = true,
                          .clockwise = !is_cut};
    const Survey survey = survey_plan(&reading.maze.plan, is_lined);
    const bool has_walls = is_lined ? has_inner_wall(&reading.maze.plan)
                                    : survey.floor_cells < reading.maze.plan.width * reading.maze.plan.height;
    if (has_walls && survey.largest_cells > 1)
        reading.worth = READING_LOOSE;
    if (reading.worth && survey_has_rim(&survey) && survey_hangs_together(&survey))
        reading.worth = is_cut && (is_heavy(axes[0], is_lined) || is_heavy(axes[1], is_lined))
                            ? READING_THICK
                            : READING_SOUND;
    return reading;
}

static void reading_free(Reading *reading) {
    mosaic_free(&reading->mosaic);
    plan_free(&reading->maze.plan);
}

static Reading best_reading(const Image *image) {
    Ink ink = ink_create(image);
    Reading best = {};
    for (int guess = 0; best.worth != READING_SOUND && ink_guess(&ink, guess); guess++) {
        Reading other = read_guess(&ink);
        /* Only dark walls are believed without a rim. */
        if (other.worth > best.worth && (guess <= 1 || other.worth > READING_LOOSE)) {
            reading_free(&best);
            best = other;
        } else {
            reading_free(&other);
        }
    }
    ink_free(&ink);
    return best;
}

/* A mark in the margin belongs to the cell beside it. Marks that are not on floor are no marks. */
static void take_marks(const Import *import, const Reading *reading) {
    const Rect area = reading->mosaic.maze;
    const Plan *plan = &reading->maze.plan;
    const int pieces_a_cell = reading->maze.is_lined ? 2 : 1;
    Cell marks[2];
    const int count = marks_find(&reading->mosaic, marks);
    for (int i = 0; i < count; i++) {
        marks[i] = (Cell){int_clamp((marks[i].x - area.x) / pieces_a_cell, 0, plan->width - 1),
                          int_clamp((marks[i].y - area.y) / pieces_a_cell, 0, plan->height - 1)};
        if (!plan_is_floor(plan, marks[i]))
            return;
    }
    if (count)
        maze_mark_start(import, marks[0], NO_SIDE, WHOLE_FILE);
    if (count == 2 && !cell_equal(marks[0], marks[1]))
        maze_mark_exit(import, marks[1], WHOLE_FILE);
}

static void read_foreign(const Import *import, const Image *image) {
    Reading reading = best_reading(image);
    if (!reading.worth) {
        problems_error(import->problems, "no-grid", WHOLE_FILE,
                       "this picture has no square grid of walls, as a round or hand-drawn maze has none; "
                       "crop it to one upright maze, or if each pixel is a cell, paint the start 7BE77B");
        return;
    }
    take_marks(import, &reading);
    maze_finish(import, reading.maze);
    mosaic_free(&reading.mosaic);
}

void picture_read(const Import *import) {
    Image image = {};
    if (!image_from_png(import->bytes, &image, import->problems))
        return;
    if (is_ours(&image))
        read_ours(import, &image);
    else
        read_foreign(import, &image);
    image_free(&image);
}
