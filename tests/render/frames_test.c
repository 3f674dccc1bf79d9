/* A few whole frames, pinned as pictures. The levels are ones that never change. After a change that is meant
 * to show, `make frames` draws them anew; look at them before you commit. */
#include "base/file.h"
#include "game/game.h"
#include "support.h"

SUITE(frames);

/* Of 10,000. C libraries differ in the last bit of a sine, which may move an edge by a pixel. */
enum { STRAY_PIXELS = 10 };

typedef struct {
    const char *name, *level;
    const char *script; /* or nullptr */
    int ticks;
    Screen screen;
    Cell cell; /* to move the player to, if it is not 0,0 */
    int degrees;
} Shot;

#define STORED "tests/formats/1/"
#define RELEASED "data/released/"
static const Shot SHOTS[] = {
    {"lobby", STORED "level", .screen = SCREEN_PLAY},
    {"yard", STORED "guards", .cell = {4, 15}, .degrees = 35},
    {"chase", STORED "guards", "guards-2", .ticks = 330},
    {"gate", STORED "guards", "guards-2", .ticks = 2900},
    {"glasshouse", RELEASED "03-under-glass", .screen = SCREEN_PLAY},
    {"canal", RELEASED "06-mind-the-gap", .screen = SCREEN_PLAY},
    {"roof", RELEASED "11-the-great-envelope", .screen = SCREEN_PLAY},
    {"tall", "tests/formats/2/heights", .screen = SCREEN_PLAY},
    {"map", STORED "guards", "guards-2", .ticks = 2000, .screen = SCREEN_MAP},
    {"layout", STORED "level", .screen = SCREEN_LAYOUT},
};

static Game *game_at(const Shot *shot) {
    Buffer level = file_contents("%s.trbl", shot->level);
    Buffer text = shot->script ? file_contents(STORED "%s.script", shot->script) : (Buffer){};
    Game *game = game_create(shared_art(), nullptr, 1);
    Problems problems = {};
    Script script;
    cr_assert(play_try(&game->play, game->art, "a", buffer_text(&level), &problems) &&
              script_read(buffer_text(&text), 1, &script, &problems));
    ARRAY_EACH(const Beat, beat, script.beats)
        for (int i = 0; i < beat->ticks && game->play.run.state->tick < shot->ticks; i++)
            run_tick(&game->play.run, beat->input);
    if (shot->cell.x)
        state_place_player(game->play.run.state, cell_centre(shot->cell), ANGLE_DEGREES(shot->degrees));
    game_show(game, shot->screen);
    game_advance(game, 0);
    script_free(&script);
    buffer_free(&level);
    buffer_free(&text);
    return game;
}

static int count_differences(Frame frame, const char *path) {
    Buffer png = file_contents("%s", path);
    Image image;
    int count = 0;
    cr_assert(image_from_png(buffer_text(&png), &image, &(Problems){}));
    cr_assert(image.width == frame.width && image.height == frame.height);
    for (int y = 0; y < frame.height; y++)
        for (int x = 0; x < frame.width; x++)
            count += OPAQUE(frame.pixels[y * frame.stride + x]) != image_colour(&image, (Cell){x, y});
    image_free(&image);
    buffer_free(&png);
    return count;
}

Test(frames, each_is_as_it_was_pinned) {
    for (const Shot *shot = SHOTS; shot < SHOTS + COUNT_OF(SHOTS); shot++) {
        Game *game = game_at(shot);
        const Frame frame = game_draw(game);
        Buffer path = {}, png = {};
        buffer_printf(&path, "tests/render/frames/%s.png", shot->name);
        pixels_to_png(frame.pixels, frame.width, frame.height, frame.stride, &png);
        if (getenv("TRBL_PIN_FRAMES"))
            cr_assert(file_write(path.bytes, buffer_text(&png), &(Problems){}));

        const int differences = count_differences(frame, path.bytes);
        cr_expect_leq(differences, frame.width * frame.height * STRAY_PIXELS / 10000,
                      "%d pixels differ from %s", differences, path.bytes);
        buffer_free(&path);
        buffer_free(&png);
        game_free(game);
    }
}
