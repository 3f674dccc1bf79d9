/* The proof is true of the game: each move that the prover counts can be made by a player, and has the
 * effect that the prover expects. */
#include "game/player.h"

SUITE(reach);

enum { SEEDS = 150, MOVES = 60, PATIENCE = 400 /* ticks */ };

static const char ISLAND[] =
    "[level]\nstart = 2,4 north\nexit = 4,4\n[room a]\nsize = 5x5\n[terrain]\nchasm = 1,1-3,1 "
    "1,2 3,2 1,3-3,3\nwater = 4,3\n[lever red]\nat = 2,2\n[note n]\nat = 2,2\n[door out]\nat = "
    "3,4 east\nlever = red\n";

static const State *state_of(const Game *game) {
    return game->play.run.state;
}

static bool is_on_grid(const Game *game) {
    return game->home.settings.values[SETTING_MOVEMENT] == MOVEMENT_GRID;
}

static void settle(Game *game) {
    do
        pass(game, 12);
    while (state_of(game)->player.glide && !state_of(game)->won);
}

static void press_space(Game *game) {
    hold(game, KEY_SPACE, 1);
    pass(game, 1);
}

/* Smoothly, a held arrow overshoots by less than it takes to matter. */
static void aim(Game *game, Point target) {
    const Body *body = &state_of(game)->player.body;
    for (int tick = 0; tick < PATIENCE; tick++) {
        const int left = angle_between(body->heading, point_angle(point_subtract(target, body->position)));
        if (abs(left) < ANGLE_DEGREES(3))
            return;
        hold(game, left > 0 ? KEY_RIGHT : KEY_LEFT,
             is_on_grid(game) || abs(left) < ANGLE_DEGREES(30) ? 1 : 8);
        if (is_on_grid(game))
            settle(game);
        pass(game, 1);
    }
}

static void walk_to(Game *game, Cell cell) {
    const State *state = state_of(game);
    key(game, SIGNAL_KEY_DOWN, KEY_UP);
    for (int tick = 0; tick < (is_on_grid(game) ? 1 : PATIENCE) && !state->won &&
                       !point_is_near(state->player.body.position, cell_centre(cell), FIXED_ONE / 6);
         tick++)
        pass(game, 1);
    key(game, SIGNAL_KEY_UP, KEY_UP);
    settle(game);
}

/* With the arrows and Space alone, going by what the screen offers. */
static void move_by_keys(Game *game, int move, Cell to) {
    const State *state = state_of(game);
    if (move != MOVE_PULL)
        aim(game, cell_centre(to));
    if (state_offer(state, false).kind == OFFER_SECRET)
        press_space(game);
    if (move == MOVE_PULL) {
        press_space(game);
    } else if (state_offer(state, true).kind == OFFER_LEAP) {
        key(game, SIGNAL_KEY_DOWN, KEY_UP);
        press_space(game);
        key(game, SIGNAL_KEY_UP, KEY_UP);
        settle(game);
    } else {
        walk_to(game, to);
    }
}

static void move_in_words(Game *game, Standpoint from, const Route *route) {
    Buffer phrases = {};
    route_describe(state_of(game)->world, from, route, INT32_MAX, &phrases);
    say(game, buffer_string(&phrases));
    buffer_free(&phrases);
}

static Game *fresh_game(const char *level) {
    Game *game = game_create(shared_art(), nullptr, 1);
    Problems warnings = {};
    cr_assert(play_try(&game->play, game->art, "a", text_of(level), &warnings));
    game_enter_level(game);
    problems_free(&warnings);
    return game;
}

static void expect_at(const Game *game, Standpoint at, const char *level) {
    const State *state = state_of(game);
    cr_assert(cell_equal(state_cell(state), at.cell) && holding_equal(&state->holding, &at.holding),
              "at %d,%d, not %d,%d, or with another holding, in:\n%s", state_cell(state).x,
              state_cell(state).y, at.cell.x, at.cell.y, level);
    cr_assert_eq(state->won, world_is_exit(state->world, at.cell));
}

static void follow_every_way(const char *level, const Route *route) {
    for (Movement movement = MOVEMENT_SMOOTH; movement <= MOVEMENT_GRID; movement++) {
        Game *game = fresh_game(level);
        Standpoint at = standpoint_at_start(state_of(game)->world);
        game->home.settings.values[SETTING_MOVEMENT] = (int)movement;
        ARRAY_EACH(const uint8_t, move, *route) {
            standpoint_move(state_of(game)->world, &at, *move);
            move_by_keys(game, *move, at.cell);
            expect_at(game, at, level);
        }
        game_free(game);

        game = fresh_game(level);
        move_in_words(game, standpoint_at_start(state_of(game)->world), route);
        expect_at(game, at, level);
        game_free(game);
    }
}

static Route wander(const World *world, Random *random) {
    Route route = {};
    Standpoint at = standpoint_at_start(world);
    for (int i = 0; i < MOVES && !world_is_exit(world, at.cell); i++) {
        const int move = random_below(random, MOVE_PULL + 1);
        if (move == MOVE_PULL ? world_find_thing(world, at.cell, IS_PULLED) == NONE
                              : !world_stride(world, &at.holding, at.cell, (Side)move))
            continue;
        standpoint_move(world, &at, move);
        ARRAY_PUSH(route, (uint8_t)move);
    }
    return route;
}

Test(reach, solutions_and_random_walks_can_be_played_smoothly_on_the_grid_and_in_words) {
    int proven = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = {seed};
        Buffer text = {};
        if (seed < 10)
            buffer_add(&text, text_of(ISLAND));
        else
            random_level(&random, &text);
        Trial trial = trial_of("%s", text.bytes);
        Proof proof = prove(trial.world, (ProofOptions){}, &trial.problems);
        Route walk = wander(trial.world, &random);
        follow_every_way(text.bytes, &proof.solution);
        follow_every_way(text.bytes, &walk);
        proven += proof.verdict == VERDICT_OK;
        free(walk.items);
        proof_free(&proof);
        trial_free(&trial);
        buffer_free(&text);
    }
    cr_expect_gt(proven, SEEDS / 5);
}

Test(reach, cutting_a_corner_enters_a_cell_beside_it) {
    static const char *const BESIDE[] = {"[key a]\nat = 1,0\n[key b]\nat = 0,1\n",
                                         "[checkpoint a]\nat = 1,0\n[checkpoint b]\nat = 0,1\n",
                                         "[level]\nexit = 1,0\nexit = 0,1\n"};
    for (int i = 0; i < COUNT_OF(BESIDE); i++) {
        Trial trial = trial_of("[level]\nstart = 0,0 east\nexit = 4,4\n[room a]\nsize = 5x5\n%s", BESIDE[i]);
        const State *state = trial.state;
        while (trial_is_at(&trial, 0, 0))
            trial_play(&trial, "1 forward right");
        cr_assert(trial_is_at(&trial, 1, 1));
        cr_expect(!items_are_empty(&state->holding.items) || state->checkpoint.thing != NONE || state->won);
        trial_free(&trial);
    }
}

Test(reach, a_hint_names_leaps_and_secret_doors_and_measures_the_walk_to_them) {
    Game *game =
        game_of("[level]\nstart = 0,0 east\nexit = 7,0\n[room a]\nsize = 8x1\n[terrain]\nchasm = 3,0\n[door "
                "s]\nat = 4,0 east\nsecret = yes\n");
    cr_expect(strstr(say(game, "hint"), "14 m away. First go 4 m east"));
    cr_expect(strstr(say(game, "f 2, hint"), "First leap east"));
    cr_expect(strstr(say(game, "leap, hint"), "First go through the secret door east"));
    game_free(game);
}

Test(reach, a_hint_says_that_there_is_no_way_out_only_if_there_is_none) {
    Buffer text = {};
    buffer_printf(&text, "[level]\nstart = 0,0 east\nexit = 81,0\n[room a]\nsize = 82x1\n");
    for (int i = 0; i < 40; i++)
        buffer_printf(&text, "[lever l%d]\nat = %d,0\n[door d%d]\nat = %d,0 east\nlever = l%d\n", i, 2 * i, i,
                      2 * i + 1, i);
    Game *game = game_of(text.bytes);
    cr_expect(!strstr(say(game, "hint"), "no way out"));
    game_free(game);
    game = game_of("[level]\nstart = 0,0\nexit = 3,0\n[room a]\nsize = 4x1\n[terrain]\nwater = 2,0\n");
    cr_expect(strstr(say(game, "hint"), "no way out"));
    game_free(game);
    buffer_free(&text);
}
