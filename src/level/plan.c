#include "level/plan.h"

static uint8_t *cell_at(Plan *plan, Cell cell) {
    return &plan->cells[cell.y * plan->width + cell.x];
}

bool plan_size_fits(int width, int height, Position position, Problems *problems) {
    return (width <= PLAN_SIDE_LIMIT && height <= PLAN_SIDE_LIMIT) ||
           problems_error(problems, "too-large", position,
                          "a level is at most %dx%d cells, and this one is at least %dx%d", PLAN_SIDE_LIMIT,
                          PLAN_SIDE_LIMIT, width, height);
}

Plan plan_solid(int width, int height) {
    return (Plan){width, height, NEW(uint8_t, width *height)};
}

Plan plan_hall(int width, int height) {
    Plan plan = plan_solid(width, height);
    RECT_EACH(cell, plan_bounds(&plan))
        *cell_at(&plan, cell) = (uint8_t)(PLAN_FLOOR | (cell.y > 0) << NORTH | (cell.x < width - 1) << EAST |
                                          (cell.y < height - 1) << SOUTH | (cell.x > 0) << WEST);
    return plan;
}

Plan plan_copy(const Plan *plan) {
    return (Plan){plan->width, plan->height, memory_copy(plan->cells, (size_t)plan->width * plan->height)};
}

void plan_free(Plan *plan) {
    free(plan->cells);
    *plan = (Plan){};
}

void plan_set_open(Plan *plan, Cell cell, Side side, bool open) {
    const Cell next = cell_step(cell, side);
    if (!plan_is_floor(plan, cell) || !plan_is_floor(plan, next) || plan_is_open(plan, cell, side) == open)
        return;
    *cell_at(plan, cell) ^= 1 << side;
    *cell_at(plan, next) ^= 1 << side_opposite(side);
}

void plan_dig(Plan *plan, Cell cell) {
    if (!rect_has(plan_bounds(plan), cell) || plan_is_floor(plan, cell))
        return;
    *cell_at(plan, cell) = PLAN_FLOOR;
    SIDE_EACH(side)
        plan_set_open(plan, cell, side, true);
}

void plan_fill(Plan *plan, Cell cell) {
    if (!plan_is_floor(plan, cell))
        return;
    SIDE_EACH(side)
        plan_set_open(plan, cell, side, false);
    *cell_at(plan, cell) = 0;
}

void plan_carve(Plan *plan, Cell cell, Side side) {
    const Cell next = cell_step(cell, side);
    if (!rect_has(plan_bounds(plan), cell) || !rect_has(plan_bounds(plan), next))
        return;
    *cell_at(plan, cell) |= PLAN_FLOOR | 1 << side;
    *cell_at(plan, next) |= PLAN_FLOOR | 1 << side_opposite(side);
}

void plan_join_floor(Plan *plan) {
    const int width = plan->width;
    for (int y = 0; y < plan->height; y++) {
        uint8_t *cell = &plan->cells[y * width];
        for (int x = 0; x < width; x++, cell++) {
            const int west = x && *cell && cell[-1], north = y && *cell && cell[-width];
            *cell |= (uint8_t)(west << WEST | north << NORTH);
            cell[-west] |= (uint8_t)(west << EAST);
            cell[-north * width] |= (uint8_t)(north << SOUTH);
        }
    }
}

void plan_shut_rim(Plan *plan) {
    SIDE_EACH(side) {
        const Rect rim = rect_beside(plan_bounds(plan), side);
        RECT_EACH(outside, rim)
            *cell_at(plan, cell_step(outside, side_opposite(side))) &= ~(1 << side);
    }
}

void plan_paste(Plan *plan, const Plan *piece, Cell corner) {
    const Rect area =
        rect_overlap(plan_bounds(plan), (Rect){corner.x, corner.y, piece->width, piece->height});
    RECT_EACH(cell, area) {
        const Cell source = {cell.x - corner.x, cell.y - corner.y};
        if (!plan_is_floor(piece, source)) {
            plan_fill(plan, cell);
            continue;
        }
        plan_dig(plan, cell);
        SIDE_EACH(side)
            if (plan_is_floor(piece, cell_step(source, side)))
                plan_set_open(plan, cell, side, plan_is_open(piece, source, side));
    }
}

static int floor_sides(const Plan *plan, Cell cell) {
    int sides = 0;
    SIDE_EACH(side)
        sides |= plan_is_floor(plan, cell_step(cell, side)) << side;
    return sides;
}

void plan_settle(Plan *plan) {
    if (plan->width * plan->height == 1) {
        plan->cells[0] = PLAN_FLOOR;
        return;
    }
    RECT_EACH(cell, plan_bounds(plan)) {
        if (plan_cell(plan, cell) != PLAN_FLOOR)
            continue;
        bool vouched_for = false;
        SIDE_EACH(side) {
            const Cell next = cell_step(cell, side);
            vouched_for |= rect_has(plan_bounds(plan), next) && !plan_is_floor(plan, next);
        }
        if (!vouched_for)
            plan_fill(plan, cell);
    }
}

bool plan_has_thin_walls(const Plan *plan) {
    RECT_EACH(cell, plan_bounds(plan))
        if (plan_is_floor(plan, cell) && floor_sides(plan, cell) != plan_digits(plan, cell))
            return true;
    return false;
}

Plan plan_to_blocks(const Plan *plan) {
    Plan blocks = plan_solid(2 * plan->width + 1, 2 * plan->height + 1);
    RECT_EACH(cell, plan_bounds(plan)) {
        const Cell block = {2 * cell.x + 1, 2 * cell.y + 1}, diagonal = {cell.x + 1, cell.y + 1};
        const bool east = plan_is_open(plan, cell, EAST), south = plan_is_open(plan, cell, SOUTH);
        if (plan_is_floor(plan, cell))
            plan_dig(&blocks, block);
        if (east)
            plan_dig(&blocks, cell_step(block, EAST));
        if (south)
            plan_dig(&blocks, cell_step(block, SOUTH));
        if (east && south && plan_is_open(plan, diagonal, NORTH) && plan_is_open(plan, diagonal, WEST))
            plan_dig(&blocks, (Cell){block.x + 1, block.y + 1});
    }
    return blocks;
}

int plan_digits(const Plan *plan, Cell cell) {
    return plan_is_floor(plan, cell) ? plan_cell(plan, cell) & PLAN_SIDES : floor_sides(plan, cell);
}

void plan_write_row(const Plan *plan, int y, const char *separator, Buffer *out) {
    const Text between = text_of(separator);
    char *at = buffer_extend(out, plan->width * (SIDE_COUNT + between.length) - between.length);
    for (int x = 0; x < plan->width; x++) {
        for (int i = 0; x > 0 && i < between.length; i++)
            *at++ = between.bytes[i];
        const int digits = plan_digits(plan, (Cell){x, y});
        SIDE_EACH(side)
            *at++ = (char)('0' + (digits >> side & 1));
    }
}

void plan_write(const Plan *plan, Buffer *out) {
    for (int y = 0; y < plan->height; y++) {
        plan_write_row(plan, y, " ", out);
        buffer_byte(out, '\n');
    }
}
