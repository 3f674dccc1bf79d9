#include "formats/survey.h"

static void note_rim_cell(Survey *survey, Gap gap, bool is_open, bool *was_open) {
    survey->rim_cells++;
    survey->open_rim_cells += is_open;
    if (is_open && !*was_open) {
        if (survey->gap_count < GAP_LIMIT)
            survey->gaps[survey->gap_count] = gap;
        survey->gap_count++;
    }
    *was_open = is_open;
}

/* A corner block belongs to the side that begins there. A corner cell with thin walls has two sides. */
static void walk_rim(Survey *survey, const Plan *plan, bool is_lined) {
    bool was_open = false;
    Cell cell = {0, 0};
    SIDE_EACH(side) {
        const Side along = side_turn(side, 1);
        for (; rect_has(plan_bounds(plan), cell_step(cell, along)); cell = cell_step(cell, along))
            note_rim_cell(survey, (Gap){.cell = cell, .side = side},
                          is_lined ? plan_is_open(plan, cell, side) : plan_is_floor(plan, cell), &was_open);
        if (is_lined)
            note_rim_cell(survey, (Gap){.cell = cell, .side = side}, plan_is_open(plan, cell, side),
                          &was_open);
    }

    /* One gap may run round the top left corner, and so be met twice. */
    const bool began_open =
        survey->gap_count && cell_equal(survey->gaps[0].cell, cell) && survey->gaps[0].side == NORTH;
    if (was_open && began_open && survey->gap_count > 1)
        survey->gap_count--;
}

/* The rim is shut in `unseen`, and each cell is cleared from it as it is met. Returns how many there were. */
static int flood(uint8_t *unseen, int width, int first, int *queue) {
    const int steps[SIDE_COUNT] = {-width, 1, width, -1};
    int count = 1;
    queue[0] = first;
    unseen[first] &= PLAN_SIDES;
    for (int next = 0; next < count; next++)
        SIDE_EACH(side) {
            const int beyond = queue[next] + steps[side];
            if (unseen[queue[next]] >> side & 1 && unseen[beyond] & PLAN_FLOOR) {
                unseen[beyond] &= PLAN_SIDES;
                queue[count++] = beyond;
            }
        }
    return count;
}

static void claim_gaps(Survey *survey, const Plan *unseen, int region, int cells) {
    for (int i = 0; i < int_min(survey->gap_count, GAP_LIMIT); i++) {
        Gap *gap = &survey->gaps[i];
        if (!gap->region_cells && !plan_is_floor(unseen, gap->cell)) {
            gap->region = region;
            gap->region_cells = cells;
        }
    }
}

Survey survey_plan(const Plan *plan, bool is_lined) {
    const int size = plan->width * plan->height;
    Survey survey = {};
    walk_rim(&survey, plan, is_lined);

    Plan unseen = plan_copy(plan);
    int *queue = NEW(int, size);
    plan_shut_rim(&unseen);
    for (int first = 0; first < size; first++) {
        if (!(unseen.cells[first] & PLAN_FLOOR))
            continue;
        const int cells = flood(unseen.cells, plan->width, first, queue);
        survey.floor_cells += cells;
        claim_gaps(&survey, &unseen, first, cells);
        if (cells > survey.largest_cells) {
            survey.largest = first;
            survey.largest_cells = cells;
            survey.far_end = (Cell){queue[cells - 1] % plan->width, queue[cells - 1] / plan->width};
        }
    }
    free(queue);
    plan_free(&unseen);
    return survey;
}

Cell survey_farthest(const Plan *plan, Cell from) {
    Plan unseen = plan_copy(plan);
    int *queue = NEW(int, plan->width * plan->height);
    plan_shut_rim(&unseen);
    const int cells = flood(unseen.cells, plan->width, from.y * plan->width + from.x, queue);
    const int last = queue[cells - 1];
    free(queue);
    plan_free(&unseen);
    return (Cell){last % plan->width, last / plan->width};
}
