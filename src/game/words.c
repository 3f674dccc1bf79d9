#include "game/words.h"

#include "game/page.h"
#include "game/talk.h"
#include "sim/describe.h"

enum { REPEAT_LIMIT = PLAN_SIDE_LIMIT };

static void look(Talk *talk) {
    const State *state = talk->game->play.run.state;
    const Offer offer = state_offer(state, false);
    Description view = describe_view(state);
    if (offer.kind != OFFER_THROW) {
        buffer_printf(&view.text, " Use: ");
        describe_offer(state, offer, &view.text);
        buffer_byte(&view.text, '.');
    }
    if (state->world->has_hunters && offer.kind != OFFER_PEEK && state_can_peek(state))
        buffer_printf(&view.text, " You can peek.");
    if (state_aim(state, &talk->game->play.run.ticker).count)
        buffer_printf(&view.text, " A pebble would be heard.");
    talk_say(talk, "Facing %s. %s", SIDE_NAMES[angle_side(state->player.body.heading)], view.text.bytes);
    description_free(&view);
}

static void obey_phrase(Talk *talk) {
    for (Text word; !talk->stopped && text_take_word(&talk->rest, " \t", &word);) {
        const Verb *verb = verb_named(word);
        int times = 1;
        if (!verb) {
            talk_say(talk, "That is not a command. Type help for the list.");
            talk->stopped = true;
            return;
        }
        text_take_int(&talk->rest, &times);
        talk->is_barred = false;
        for (int i = 0; i < int_min(times, REPEAT_LIMIT) && !talk->stopped && !talk->is_barred; i++)
            verb->run(talk, verb->argument);
    }
}

static bool suits_text(const Item *item) {
    return !item->needs_window && !item->locked;
}

static int count_found(const Item *item) {
    int found = 0;
    ARRAY_EACH(const Figure, stamp, item->stamps)
        found += stamp->picture != nullptr;
    return found;
}

static void read_page(Talk *talk, const Page *page) {
    talk_say(talk, "%s\n%s", buffer_string(&page->title), buffer_string(&page->body));
    if (page->type)
        talk_say(talk, "Give a seed as: seed 42.");
    int number = 0;
    ARRAY_EACH(const Item, item, page->items) {
        if (!suits_text(item))
            continue;
        number++;
        if (item->record && item->record->best != SKIPPED_TIME)
            talk_say(talk, "%d: %s, best %s%s%s", number, item->label.bytes, item->value.bytes,
                     item->record->par ? ", under par" : "", item->record->unseen ? ", never seen" : "");
        else if (item->turns)
            talk_say(talk, "%d: %s: %s", number, item->label.bytes, item->value.bytes);
        else if (item->value.length)
            talk_say(talk, "%d: %s, %s", number, buffer_string(&item->label), item->value.bytes);
        else if (item->stamps.count)
            talk_say(talk, "%d: %s, %d of %d", number, buffer_string(&item->label), count_found(item),
                     item->stamps.count);
        else
            talk_say(talk, "%d: %s", number, buffer_string(&item->label));
    }
}

static void choose(Talk *talk, const Page *page, Text line) {
    const Verb *verb = verb_named(line);
    int number = 1;
    if (verb && verb->run == talk_quit) {
        talk_quit(talk, 0);
        return;
    }
    /* As in "seed 42". */
    Text rest = line, word;
    if (page->type && text_take_word(&rest, " ", &word) && text_is(word, "seed") &&
        text_to_int(text_trim(rest), &number)) {
        talk->game->endless.seed = int_clamp(number, 0, SEED_LIMIT);
        return;
    }
    if (!line.length || text_to_int(line, &number))
        ARRAY_EACH(const Item, item, page->items)
            if (suits_text(item) && --number == 0) {
                item->action(talk->game, item->argument, 0);
                return;
            }
    talk_say(talk, "Type the number of a choice, or quit.");
}

static void introduce(Talk *talk) {
    Game *game = talk->game;
    const Text title = level_file_title(&game->play.stage.file);
    talk_say(talk, "%.*s\n%s", title.length, title.bytes, buffer_string(&game->play.stage.file.level->intro));
    Endless run;
    const bool is_endless = play_endless(&game->play, &run);
    if (game->play.resumed)
        talk_say(talk, "You carry on from your save.%s",
                 is_endless ? "" : " The menu can start the level again.");
    if (is_endless)
        talk_say(talk, "Seed %d, %s. Score %d. Captures left: %d.", run.seed, GRADE_NAMES[run.grade],
                 run.score, CAPTURES_ALLOWED - run.captures);
    talk_status(talk, 0);
    talk_say(talk, "Type help for the commands.");
    game->is_introduced = true;
    game_show(game, SCREEN_PLAY);
}

void words_prompt(Game *game, Buffer *out) {
    Talk talk = {.game = game, .out = out};
    talk_say(&talk, "%s", buffer_string(&game->home.news));
    buffer_clear(&game->home.news);
    if (game->screen == SCREEN_INTRO || (game->screen == SCREEN_PLAY && !game->is_introduced))
        introduce(&talk);
    if (game->screen == SCREEN_PLAY) {
        if (!game->is_described)
            look(&talk);
        game->is_described = true;
        return;
    }
    Page page = page_build(game);
    read_page(&talk, &page);
    page_free(&page);
}

void words_obey(Game *game, Text line, Buffer *out) {
    Talk talk = {.game = game, .out = out};
    line = text_trim(line);
    if (game->screen != SCREEN_PLAY) {
        Page page = page_build(game);
        choose(&talk, &page, line);
        page_free(&page);
        return;
    }
    while (!talk.stopped && text_take_word(&line, ",.;:", &talk.rest))
        obey_phrase(&talk);
    if (play_is_over(&game->play))
        game_show(game, SCREEN_OUTRO);
}
