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
    Problems problems = {0};
    studio->art = art_load();
    const bool ok = stage_load(&studio->stage, &studio->art, scratch("a.trbl"), text_of(text), &problems);
    cr_assert(ok, "%s", problems_first_error(&problems));
    studio->state = state_create(studio->stage.file.world);
    studio->renderer = renderer_create((RenderOptions){0});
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

Test(view, vector_portable_and_threaded_frames_equal_one_that_casts_every_column) {
    static const Cell SIZES[] = {{1, 1}, {7, 33}, {321, 199}, {643, 401}, {1443, 731}};
    static const RenderOptions OPTIONS[] = {
        {1, true, true}, {1, true, false}, {1, false, false}, {3, false, false}};
    GenerateOptions options = GENERATE_DEFAULTS;
    Buffer text = {0};
    options.rooms = 9;
    options.difficulty = 5;
    generate_level(options, &text, &(Problems){0});
    Studio *studio = studio_of(text.bytes, 1, 1);
    View poses[POSE_COUNT];
    Renderer *renderers[COUNT_OF(OPTIONS)];
    Random random = {1};
    timing_poses(studio->state->world, poses);
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        renderers[i] = renderer_create(OPTIONS[i]);
    for (int i = 0; i < studio->state->world->doors.count; i++)
        studio->state->door_open[i] = (uint8_t)(i * 5 % DOOR_WIDE_OPEN);
    for (int round = 0; round < 3 * POSE_COUNT; round++) {
        View view = poses[round % POSE_COUNT];
        uint64_t wanted = 0;
        view.x += (random_below(&random, 81) - 40) / 100.0;
        view.y += (random_below(&random, 81) - 40) / 100.0;
        view.shift = (random_below(&random, 13) - 6) / 100.0;
        view.field = 60 + round % 51;
        for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
            const Frame frame = renderer_resize(renderers[i], SIZES[round / 39].x, SIZES[round / 39].y);
            renderer_draw(renderers[i], studio->stage.scenery, studio->state, view);
            wanted = i ? wanted : hash_frame(frame);
            cr_assert_eq(hash_frame(frame), wanted, "round %d, renderer %d", round, i);
        }
    }
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        renderer_free(renderers[i]);
    studio_free(studio);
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
    Buffer png = {0};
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
    Studio *studio = studio_of("[room a]\nsize = 9x9\n[npc g]\nat = 4,4\n", 3840, 2160),
           *empty = studio_of("[room a]\nsize = 9x9\n", 3840, 2160);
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
