#include "support.h"
#include "world/light.h"
#include "world/passage.h"

SUITE(world_stages);

/* One round of gathering, from the start. Returns its last cell. */
static Cell walk_one_round(const World *world, Holding *found) {
    const Holding with_levers = *found, without_levers = {found->items, 0};
    Table cells = TABLE_OF(Cell);
    Cell cell = world->start;
    table_add(&cells, &cell);
    for (int next = 0; next < cells.count; next++) {
        cell = *(const Cell *)table_key(&cells, next);
        WORLD_EACH_THING(thing, world, cell)
            holding_add(found, thing);
        SIDE_EACH(side) {
            const Cell beyond = cell_move(cell, side,
                                          int_max(world_stride(world, &without_levers, cell, side),
                                                  world_stride(world, &with_levers, cell, side)));
            table_add(&cells, &beyond);
        }
    }
    table_free(&cells);
    return cell;
}

Test(world_stages, an_unstated_exit_is_where_whole_rounds_of_gathering_end) {
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Buffer text = {};
        random_level(&(Random){seed}, &text);
        for (char *line; (line = strstr(text.bytes, "\nexit ="));)
            line[1] = ';';
        Trial trial = trial_of("%s", text.bytes);
        Holding found = {}, before;
        Cell last;
        do {
            before = found;
            last = walk_one_round(trial.world, &found);
        } while (!holding_equal(&before, &found));
        cr_assert(cell_equal(trial.world->exits.items[0], last), "%s", text.bytes);
        trial_free(&trial);
        buffer_free(&text);
    }
}

/* Lever b shuts the only way to the lock that it opens, so key k stays out of reach. */
Test(world_stages, an_unstated_exit_is_not_behind_a_door_that_a_later_lever_shuts) {
    Trial trial =
        trial_of("[level]\nstart = 4,0\n[room a]\nsize = 9x1\n[lever a]\nat = 4,0\n[lever b]\nat = 5,0\n"
                 "[key k]\nat = 6,0\n[door one]\nat = 4,0 east\nlever = a, not b\n"
                 "[door two]\nat = 5,0 east\nlever = b\n[door three]\nat = 2,0 east\nkey = k\n");
    cr_expect(cell_equal(trial.world->exits.items[0], (Cell){3, 0}));
    trial_free(&trial);
}

/* Four lines of sight from every lamp. */
static int light_by_lines(const World *world, Cell cell) {
    enum { INSET = FIXED_ONE * 3 / 8 };
    int sum = 0;
    ARRAY_EACH(const int, number, world->lamps) {
        const WorldThing *lamp = &world->things.items[*number];
        const Point from = cell_centre(lamp->cell), to = cell_centre(cell);
        const int64_t reach = (int64_t)(lamp->source->radius + 1) * FIXED_ONE;
        const Fixed distance = point_length(point_subtract(to, from));
        int seen = 0;
        for (int corner = 0; corner < 4 && distance <= reach - FIXED_ONE; corner++)
            seen +=
                world_sees(world, (Openings){}, from,
                           point_add(to, (Point){corner & 1 ? INSET : -INSET, corner & 2 ? INSET : -INSET}));
        sum += (int)(FULL_LAMPLIGHT * (reach - distance) / reach) * seen / 4;
    }
    return int_min(sum, FULL_LAMPLIGHT);
}

/* A hall with lamps of any radius, and more doors and opaque cells for a later seed. */
static Trial cluttered_hall(int seed) {
    enum { SIZE = 28 };
    Random random = {(uint64_t)seed};
    Buffer text = {}, gates = {};
    buffer_printf(&text, "[level]\nstart = 0,0\nexit = 1,0\n[room a]\nsize = %dx%d\n", SIZE, SIZE);
    for (int i = 2; i < SIZE * SIZE; i++) {
        const int x = i % SIZE, y = i / SIZE;
        if (random_below(&random, 200) == 0)
            buffer_printf(&text, "[lamp p%d]\nat = %d,%d\nradius = %d\n", i, x, y,
                          1 + random_below(&random, 16));
        else if (random_below(&random, 400) < seed)
            buffer_printf(&gates, "gate = %d,%d\n", x, y);
        if (x && y && random_below(&random, 200) < seed)
            buffer_printf(&text, "[door d%d]\nat = %d,%d %s\n", i, x, y,
                          random_chance(&random, 50) ? "north" : "west");
    }
    Trial trial = trial_of("%s[seal s]\nat = 0,0\n[terrain a]\n%s", text.bytes, buffer_string(&gates));
    buffer_free(&text);
    buffer_free(&gates);
    return trial;
}

Test(world_stages, lamplight_is_what_the_lines_of_sight_give) {
    for (int seed = 0; seed < 60; seed++) {
        Trial trial = cluttered_hall(seed);
        RECT_EACH(cell, world_bounds(trial.world))
            if (world_tile(trial.world, cell)->lamplight != light_by_lines(trial.world, cell))
                cr_assert_fail("seed %d, at %d,%d", seed, cell.x, cell.y);
        trial_free(&trial);
    }
}
