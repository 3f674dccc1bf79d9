#include "game/game.h"

#include "base/file.h"
#include "generate/generate.h"
#include "solve/pilot.h"

const char *const SCREEN_NAMES[SCREEN_COUNT] = {"play",    "title",   "levels", "intro", "letter", "pause",
                                                "options", "keys",    "help",   "outro", "ending", "album",
                                                "open",    "endless", "map",    "layout"};

Game *game_create(const Art *art, const char *folder, int threads) {
    Game *game = NEW(Game, 1);
    *game = (Game){.art = art,
                   .campaign = campaign_built_in(art),
                   .font = font_measure(art),
                   .renderer = renderer_create((RenderOptions){.threads = threads}),
                   .home = home_open(folder),
                   .under = SCREEN_PAUSE};
    game_resize(game, LAYOUT_SIZE);
    return game;
}

bool game_record(Game *game, const char *path) {
    Problems problems = {};
    const bool written = play_record(&game->play, path, &problems);
    if (!written)
        home_tell(&game->home, "Not recorded. %s: %s.", path, problems_first_error(&problems));
    problems_free(&problems);
    return written;
}

void game_leave_level(Game *game) {
    hint_free(&game->hud.hint);
    automap_close(&game->map);
    if (!game->play.run.state || game->demo.ticks)
        return;
    play_save(&game->play, &game->home);
    if (game->record_path)
        game->failed |= !game_record(game, game->record_path);
}

void game_free(Game *game) {
    automap_close(&game->map);
    play_free(&game->play);
    hud_free(&game->hud);
    home_free(&game->home);
    script_free(&game->demo);
    buffer_free(&game->letter);
    buffer_free(&game->letter_title);
    free(game->footprints.items);
    buffer_free(&game->folder);
    buffer_free(&game->folder_paths);
    buffer_free(&game->recent);
    music_free(&game->mixer.music);
    campaign_free(game->campaign);
    renderer_free(game->renderer);
    free(game);
}

void game_show(Game *game, Screen screen) {
    automap_close(&game->map);
    /* A player who pauses may be gone for long, and notices no wait for the disk. */
    if (screen == SCREEN_PAUSE && game->screen == SCREEN_PLAY)
        play_save(&game->play, &game->home);
    if (screen == SCREEN_TITLE || screen == SCREEN_PAUSE || screen == SCREEN_PLAY)
        game->under = screen;
    game->screen = screen;
    game->cursor = game->scroll = 0;
    game->is_described = false;
    game->rebinding = false;
    game->screen_seconds = 0;
    if (screen == SCREEN_TITLE || screen == SCREEN_LEVELS)
        home_load_progress(&game->home);
    if (screen == SCREEN_LEVELS)
        game->cursor =
            int_min(campaign_reached(game->campaign, &game->home.progress), game->campaign->levels.count - 1);
    if (screen == SCREEN_OPEN) {
        home_read_recent(&game->home, &game->recent);
        buffer_clear(&game->folder_paths);
        if (PLATFORM_CAN_QUIT)
            catalogue_list_folder(buffer_string(&game->folder), &game->folder_paths);
    }
    if (screen == SCREEN_MAP || screen == SCREEN_LAYOUT)
        game->map = automap_open(&game->play.run, screen == SCREEN_LAYOUT,
                                 (Cell){game->canvas.clip.width, game->canvas.clip.height});
}

static void begin_demo(Game *game) {
    GenerateOptions options = GENERATE_DEFAULTS;
    Buffer text = {};
    Problems problems = {};
    options.seed = 10; /* It opens in a tall hall with a pool. */
    options.rooms = 4;
    options.difficulty = 1;
    options.size = (Cell){10, 8};
    generate_level(options, &text, &problems);
    play_try(&game->play, game->art, "demo", buffer_text(&text), &problems);
    Proof proof = prove(game->play.stage.file.world, (ProofOptions){.question = ASK_WAY}, nullptr);
    pilot_fly(game->play.stage.file.world, &proof.solution, &game->demo);
    game->demo_head = (Playhead){};
    proof_free(&proof);
    problems_free(&problems);
    buffer_free(&text);
}

void game_show_title(Game *game) {
    if (!game->demo.ticks) {
        game_leave_level(game);
        begin_demo(game);
    }
    game_show(game, SCREEN_TITLE);
}

void game_enter_level(Game *game) {
    script_free(&game->demo);
    hud_free(&game->hud);
    game->mixer.clips = game->play.campaign ? game->play.campaign->sounds : nullptr;
    game->controls = (Controls){};
    game->aim = (Aim){};
    game->is_introduced = false;
    game->under = SCREEN_PLAY;
    game_show(game, game->play.resumed || play_endless(&game->play, &(Endless){}) ||
                            (game->play.stage.file.level->intro.length && !game->trial)
                        ? SCREEN_INTRO
                        : SCREEN_PLAY);
}

void game_start(Game *game, Text name) {
    Problems problems = {};
    game_leave_level(game);
    if (play_open(&game->play, game->art, game->campaign, &game->home, name, &problems))
        game_enter_level(game);
    else
        home_tell(&game->home, "That level cannot be opened: %s.", problems_first_error(&problems));
    problems_free(&problems);
}

/* The level in play, the sounds and the music may all be the old one's. */
static void take_campaign(Game *game, Campaign *campaign) {
    game_show_title(game);
    music_free(&game->mixer.music);
    game->mixer = (Mixer){};
    hud_free(&game->hud);
    campaign_free(game->campaign);
    game->campaign = campaign;
}

static bool open_campaign(Game *game, const char *path, Problems *problems) {
    const int errors = problems->errors;
    Campaign *campaign = campaign_open(game->art, path, problems);
    if (problems->errors == errors)
        take_campaign(game, campaign);
    else
        campaign_free(campaign);
    return problems->errors == errors;
}

bool game_open(Game *game, const char *path, Problems *problems) {
    Buffer name = {};
    bool is_open;
    level_name_of_file(path, &name);
    if (campaign_is_at(path)) {
        is_open = open_campaign(game, path, problems);
    } else {
        game_leave_level(game);
        is_open =
            play_open(&game->play, game->art, game->campaign, &game->home, buffer_text(&name), problems);
        if (is_open)
            game_enter_level(game);
    }
    if (is_open && file_exists(path))
        home_add_recent(&game->home, text_from(buffer_text(&name), text_find(buffer_text(&name), ':') + 1));
    buffer_free(&name);
    return is_open;
}

void game_choose(Game *game, const char *path) {
    Problems problems = {};
    if (!*path)
        take_campaign(game, campaign_built_in(game->art));
    else if (!game_open(game, path, &problems))
        home_tell(&game->home, "%.*s cannot be opened: %s.", TEXT_ARGS(path_name(path)),
                  problems_first_error(&problems));
    problems_free(&problems);
}

void game_resize(Game *game, Cell window) {
    const int size = settings_pixel_size(&game->home.settings, window);
    const Frame frame =
        renderer_resize(game->renderer, (window.x + size - 1) / size, (window.y + size - 1) / size);
    game->pixel_size = size;
    game->canvas = canvas_of(
        frame, settings_layout_scale(&game->home.settings, (Cell){frame.width, frame.height}), &game->font);
}
