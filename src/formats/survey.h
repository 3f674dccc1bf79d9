/* Measures a plan's regions and its rim, to tell where a maze's ends are, and whether it is a maze at all. */
#pragma once

#include "level/plan.h"

/* The first cell of a stretch of the rim that is open. */
typedef struct {
    Cell cell;
    Side side;
    int region; /* the first cell of its region, which stands for it */
    int region_cells;
} Gap;

enum { GAP_LIMIT = 4 /* with more, the rim is only ragged */ };

typedef struct {
    int floor_cells;
    int largest, largest_cells; /* of the regions */
    Cell far_end;               /* of that one */
    int rim_cells, open_rim_cells;
    Gap gaps[GAP_LIMIT]; /* clockwise from the top left */
    int gap_count;       /* which may be more */
} Survey;

/* `is_lined` is as for a Maze. */
Survey survey_plan(const Plan *plan, bool is_lined);
/* By the walk from a floor cell. */
Cell survey_farthest(const Plan *plan, Cell from);

/* A small maze has room for few walls beside its gaps. */
static inline bool survey_has_rim(const Survey *survey) {
    return survey->open_rim_cells <= int_max(2, survey->rim_cells / 4);
}

static inline bool survey_hangs_together(const Survey *survey) {
    return survey->largest_cells > 1 && survey->largest_cells >= (survey->floor_cells + 1) / 2;
}
