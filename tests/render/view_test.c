#include <math.h>

#include "cli/timing.h"
#include "generate/generate.h"
#include "support.h"

SUITE(view);

typedef struct {
    Art art;
    Stage stage;
    State *state;
    Renderer *renderer;
    Frame frame;
} Studio;

static Studio *studio_of(const char *text, int width, int height) {
    Studio *studio = NEW(Studio, 1);
    Problems problems = {};
    studio->art = art_load();
    const bool ok = stage_load(&studio->stage, &studio->art, scratch("a.trbl"), text_of(text), &problems);
    cr_assert(ok, "%s", problems_first_error(&problems));
    studio->state = state_create(studio->stage.file.world);
    studio->renderer = renderer_create((RenderOptions){});
    studio->frame = renderer_resize(studio->renderer, width, height);
    problems_free(&problems);
    return studio;
}

static void studio_free(Studio *studio) {
    renderer_free(studio->renderer);
    state_free(studio->state);
    stage_free(&studio->stage);
    art_free(&studio->art);
    free(studio);
}

static View view_from(double x, double y, double degrees) {
    return (View){x, y, degrees * M_PI / 180, USUAL_FIELD, 0, 1};
}

static void draw(Studio *studio, View view) {
    renderer_draw(studio->renderer, studio->stage.scenery, studio->state, view);
}

static Colour *pixel(Frame frame, int x, int y) {
    return &frame.pixels[(ptrdiff_t)y * frame.stride + x];
}

static uint64_t hash_frame(Frame frame) {
    uint64_t hash = 0;
    for (int y = 0; y < frame.height; y++)
        hash = hash_add(hash, hash_bytes(pixel(frame, 0, y), frame.width * sizeof(Colour)));
    return hash;
}

/* Each frame starts in a colour that no pixel may keep. */
static void expect_every_way_to_agree(const char *level, int rounds) {
    static const Cell SIZES[] = {{1, 1}, {7, 33}, {321, 199}, {643, 401}, {1443, 731}};
    static const RenderOptions OPTIONS[] = {
        {1, true, true}, {1, true, false}, {1, false, false}, {3, false, false}};
    Studio *studio = studio_of(level, 1, 1);
    View poses[POSE_COUNT];
    Renderer *renderers[COUNT_OF(OPTIONS)];
    Random random = {1};
    timing_poses(studio->state->world, poses);
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        renderers[i] = renderer_create(OPTIONS[i]);
    for (int i = 0; i < studio->state->world->doors.count; i++)
        studio->state->door_open[i] = (uint8_t)(i * 5 % DOOR_WIDE_OPEN);

    for (int round = 0; round < rounds; round++) {
        const Cell size = SIZES[round * COUNT_OF(SIZES) / rounds];
        View view = poses[round % POSE_COUNT];
        uint64_t wanted = 0;
        view.x += (random_below(&random, 81) - 40) / 100.0;
        view.y += (random_below(&random, 81) - 40) / 100.0;
        view.shift = (random_below(&random, 13) - 6) / 100.0;
        view.field = 60 + random_below(&random, 51);
        for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
            const Frame frame = renderer_resize(renderers[i], size.x, size.y);
            memset(frame.pixels, i, sizeof(Colour) * frame.stride * frame.height);
            renderer_draw(renderers[i], studio->stage.scenery, studio->state, view);
            wanted = i ? wanted : hash_frame(frame);
            cr_assert_eq(hash_frame(frame), wanted, "round %d, renderer %d", round, i);
        }
    }
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        renderer_free(renderers[i]);
    studio_free(studio);
}

Test(view, vector_portable_and_threaded_frames_equal_one_that_casts_every_column) {
    GenerateOptions options = GENERATE_DEFAULTS;
    Buffer text = {};
    options.rooms = 9;
    options.difficulty = 5;
    generate_level(options, &text, &(Problems){});
    expect_every_way_to_agree(text.bytes, 2 * POSE_COUNT);
    for (int seed = 0; seed < 12; seed++) {
        buffer_clear(&text);
        lofty_level(&(Random){(uint64_t)seed}, &text);
        expect_every_way_to_agree(text.bytes, 15);
    }
    buffer_free(&text);
}

Test(view, a_flat_wall_is_flat_at_any_field_along_any_axis) {
    Studio *studio = studio_of("[room a]\nsize = 40x40\n", 321, 200);
    for (int round = 0; round < 16; round++) {
        const Side side = (Side)(round % 4);
        const Cell way = cell_step((Cell){0, 0}, side);
        View view = view_from(20 + 18 * way.x + (round >= 8) * 0.5 * abs(way.y),
                              20 + 18 * way.y + (round >= 8) * 0.5 * abs(way.x), 90 * side);
        view.field = round & 4 ? 110 : 60;
        draw(studio, view);
        for (int x = 0; x < 321; x++)
            cr_assert_float_eq(renderer_depth(studio->renderer, x), 2 - 1.0 / 16, 1e-5);
    }
    studio_free(studio);
}

Test(view, a_sealed_cell_shows_no_gap_and_no_seam_at_any_heading) {
    Studio *studio = studio_of(".#.\n#S#\n.#E\n", 161, 101);
    for (int degrees = 0; degrees < 360; degrees++) {
        const Rect all = {0, 0, 161, 101};
        RECT_EACH(at, all)
            *pixel(studio->frame, at.x, at.y) = 1;
        draw(studio, view_from(1.5, 1.5, degrees));
        RECT_EACH(at, all)
            if (*pixel(studio->frame, at.x, at.y) >> 24 != 0xFF ||
                renderer_depth(studio->renderer, at.x) > 0.62)
                cr_assert_fail("at %d degrees", degrees);
    }
    studio_free(studio);
}

Test(view, no_pixel_is_left_out_under_the_sky) {
    Studio *studio = studio_of(
        "[room a]\nsize = 9x9\ntheme = roof\n[terrain]\nwater = 2,2\nchasm = 6,6\n[lamp l]\nat = 4,4\n", 333,
        201);
    for (int degrees = 0; degrees < 360; degrees += 7) {
        const Rect all = {0, 0, 333, 201};
        RECT_EACH(at, all)
            *pixel(studio->frame, at.x, at.y) = 1;
        draw(studio, view_from(4, 4, degrees));
        RECT_EACH(at, all)
            if (*pixel(studio->frame, at.x, at.y) >> 24 != 0xFF)
                cr_assert_fail("at %d degrees", degrees);
    }
    studio_free(studio);
}

/* The theme's one picture is bright at its top left. */
static void write_marked_theme(void) {
    Colour pixels[64 * 64];
    Buffer png = {};
    for (int at = 0; at < COUNT_OF(pixels); at++)
        pixels[at] = at % 64 < 32 && at / 64 < 32 ? 0xFFFFFF : 0x080808;
    pixels_to_png(pixels, 64, 64, 64, &png);
    scratch_write("f.png", buffer_text(&png));
    buffer_free(&png);
    scratch_write("f.ini",
                  text_of("[theme]\nglow = FFFFFF\n[wall a]\nimage = f.png 0,0\n[floor a]\nimage = f.png "
                          "0,0\n[ceiling a]\nimage = f.png 0,0\n[door a]\nimage = f.png 0,0\n"));
}

static bool is_bright(Frame frame, int x, int y) {
    return *pixel(frame, x, y) == OPAQUE(0xFFFFFFU);
}

Test(view, textures_read_forwards_on_all_faces_and_stay_square_at_any_shape) {
    write_marked_theme();
    for (int round = 0; round < 12; round++) {
        const int width = (int[]){400, 533, 1066}[round / 4], middle = width / 2;
        Studio *studio = studio_of("[level]\nexit = 0,0\n[room a]\nsize = 5x5\ntheme = f.ini\n", width, 300);
        draw(studio, view_from(2.5, 2.5, 90 * round));
        int across = 0, down = 0;
        while (is_bright(studio->frame, middle - 2 - across, 148))
            across++;
        while (is_bright(studio->frame, middle - 2, 148 - down) && down < 67)
            down++;
        cr_expect(abs(across - 67) <= 1 && abs(down - 67) <= 1 &&
                      !is_bright(studio->frame, middle + 2, 148) &&
                      !is_bright(studio->frame, middle - 2, 152),
                  "%d by %d", across, down);
        studio_free(studio);
    }
}

Test(view, a_sprite_can_come_to_the_eye_and_leave_by_the_edge_at_4k) {
    Studio *studio = studio_of(
               "[room a]\nsize = 9x9\n[npc g]\nat = 4,4\nasleep = yes\n[terrain]\nencounter = 0,0\n", 3840,
               2160),
           *empty = studio_of("[room a]\nsize = 9x9\n[terrain]\nencounter = 0,0\n", 3840, 2160);
    for (int step = 0; step < 8; step++) {
        const View view =
            step < 4 ? view_from(4.5, 4.5 + step * step * 0.06, 0) : view_from(4.5, 5.5, (step - 3) * 15);
        draw(studio, view);
        draw(empty, view);
        cr_expect_eq(hash_frame(studio->frame) != hash_frame(empty->frame), step >= 2 && step < 7, "step %d",
                     step);
    }
    studio_free(studio);
    studio_free(empty);
}

Test(view, a_door_hides_a_sprite_until_it_opens) {
    static const char LEVEL[] =
        "[level]\nexit = 0,0\n[room a]\nsize = 5x1\n[door d]\nat = 1,0 east\n[npc g]\nat = 2,0\n";
    Studio *studio = studio_of(LEVEL, 320, 200);
    for (int open = 0; open <= DOOR_WIDE_OPEN; open += 10) {
        studio->state->door_open[0] = (uint8_t)open;
        studio->state->actors->body = body_at((Point){FIXED_THOUSANDTHS(2350), FIXED_HALF}, 0);
        draw(studio, view_from(0.7, 0.5, 90));
        const uint64_t with = hash_frame(studio->frame);
        studio->state->actors->body = body_at(cell_centre((Cell){0, 0}), 0);
        draw(studio, view_from(0.7, 0.5, 90));
        cr_expect_eq(with == hash_frame(studio->frame), open == 0);
    }
    studio_free(studio);
}

Test(view, of_two_sprites_on_one_spot_the_same_stays_in_front) {
    Studio *both = studio_of("[room a]\nsize = 9x9\n[npc d]\nkind = friend\nat = 4,4\n[npc g]\nat = 4,4\n",
                             320, 200),
           *front = studio_of("[room a]\nsize = 9x9\n[npc g]\nat = 4,4\n", 320, 200);
    for (int degrees = -4; degrees <= 4; degrees++) {
        draw(both, view_from(4.5, 6.5, degrees));
        draw(front, view_from(4.5, 6.5, degrees));
        cr_expect_eq(*pixel(both->frame, 160 - 4 * degrees, 125),
                     *pixel(front->frame, 160 - 4 * degrees, 125));
    }
    studio_free(both);
    studio_free(front);
}

Test(view, with_bob_off_the_horizon_never_moves) {
    Trial trial = trial_of("[level]\nstart = 0,0 east\n[room a]\nsize = 9x1\n[terrain]\nchasm = 3,0\n");
    bool bobbed = false;
    for (int tick = 0; tick < 150; tick++) {
        trial_play(&trial, "1 forward leap");
        cr_assert_eq(view_of_player(trial.state, 0.5, false).shift, 0);
        bobbed |= view_of_player(trial.state, 0.5, true).shift > 0.01;
    }
    cr_expect(bobbed);
    trial_free(&trial);
}

static int brightness(Frame frame, int x, int y) {
    const Colour colour = *pixel(frame, x, y);
    return (int)((colour & 0xFF) + (colour >> 8 & 0xFF) + (colour >> 16 & 0xFF));
}

static void write_plain_theme(void) {
    static const char *const KINDS[] = {"wall", "floor", "ceiling", "door", "upper"};
    static const Colour COLOURS[] = {0xF80000, 0x808080, 0x00F800, 0xF8F800, 0x0000F8};
    Colour pixels[64 * 64 * COUNT_OF(KINDS)];
    Buffer png = {}, recipe = {};
    for (int at = 0; at < COUNT_OF(pixels); at++)
        pixels[at] = COLOURS[at / (64 * 64)];
    pixels_to_png(pixels, 64, 64 * COUNT_OF(KINDS), 64, &png);
    buffer_printf(&recipe, "[theme]\nformat = 2\nfog = 000000\n");
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        buffer_printf(&recipe, "[%s a]\nimage = p.png 0,%d\n", KINDS[i], 64 * i);
    scratch_write("p.png", buffer_text(&png));
    scratch_write("p.ini", buffer_text(&recipe));
    buffer_free(&png);
    buffer_free(&recipe);
}

/* A letter for each surface of the plain theme down the middle of the frame. */
static void expect_column(Studio *studio, View view, const char *wanted) {
    Buffer found = {};
    draw(studio, view);
    for (int y = 0; y < studio->frame.height; y++) {
        const Colour colour = *pixel(studio->frame, studio->frame.width / 2, y);
        const char letter =
            "?uc?w?df"[!!(colour & 0xFF) | !!(colour & 0xFF00) << 1 | !!(colour & 0xFF0000) << 2];
        if (!found.length || found.bytes[found.length - 1] != letter)
            buffer_byte(&found, letter);
    }
    cr_expect_str_eq(found.bytes, wanted);
    buffer_free(&found);
}

Test(view, a_doorway_has_a_lintel_and_shows_the_right_room_through_it) {
    write_plain_theme();
    Studio *studio =
        studio_of("[level]\nformat = 2\ntheme = p.ini\n[room low]\nsize = 5x8\nnorth = tall\n[room tall]\n"
                  "size = 5x12\nheight = 3\n[door d]\nbetween = low tall\nat = low 2,0 north\n",
                  320, 400);
    /* Ceiling, upper storeys, door and floor. Then soffit, the low ceiling and the far wall. */
    expect_column(studio, view_from(2.5, 6.5, 180), "cudf");
    studio->state->door_open[0] = DOOR_WIDE_OPEN;
    expect_column(studio, view_from(2.5, 6.5, 180), "cucwf");
    expect_column(studio, view_from(2.5, 13.2, 0), "cucuwf");
    expect_column(studio, view_from(2.5, 19.5, 0), "cuwf");
    studio_free(studio);
}

Test(view, the_floor_is_bright_just_where_a_guard_would_call_it_lit) {
    write_plain_theme();
    Studio *studio =
        studio_of("[level]\nformat = 2\ntheme = p.ini\n[room a]\nsize = 13x13\ndark = yes\n[lamp l]\n"
                  "at = 6,6\nradius = 4\n[edges]\nwall = 7,5-7,6 east\nglass = 4,6 west\n",
                  64, 40);
    const World *world = studio->state->world;
    for (int is_out = 0; is_out < 2; is_out++) {
        int lit = 0;
        state_set_lamp(studio->state, world->things.items, is_out);
        RECT_EACH(cell, ((Rect){0, 0, 13, 11})) {
            /* The bottom row shows the floor 1.13 cells ahead. */
            draw(studio, view_from(cell.x + 0.7, cell.y + 1.63, 0));
            const bool is_lit = state_exposure(studio->state, cell) == EXPOSURE_LIT;
            cr_expect_eq(brightness(studio->frame, 32, 39) > 300, is_lit, "%d,%d", cell.x, cell.y);
            lit += is_lit;
        }
        cr_expect_eq(lit > 9, !is_out);
    }
    studio_free(studio);
}

Test(view, set_back_a_wall_ahead_leaves_floor_and_ceiling_in_sight) {
    write_plain_theme();
    Studio *studio = studio_of("[level]\ntheme = p.ini\nstart = 0,0 north\n[room a]\nsize = 3x1\n", 320, 200);
    const View view = view_of_player(studio->state, 1, false);
    expect_column(studio, view, "w");
    expect_column(studio, view_set_back(view, studio->state), "cwf");
    cr_expect_lt(view_set_back(view_from(0.5, 0.8, 0), studio->state).y, 1 - 1.0 / 16);
    studio_free(studio);
}

Test(view, a_tall_frame_is_as_wide_a_view_as_four_by_three) {
    const View view = view_from(0, 0, 0);
    cr_expect_float_eq(view_focal(view, (Frame){.width = 600, .height = 1200}),
                       view_focal(view, (Frame){.width = 600, .height = 450}), 1e-9);
}
