/* trbl replay */
#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"
#include "cli/game_commands.h"

static json_t *json_of_body(const State *state, const Body *body) {
    return json_pack("{sf sf sf ss}", "x", fixed_to_double(body->position.x), "y",
                     fixed_to_double(body->position.y), "heading", angle_degrees(body->heading), "room",
                     world_room_at(state->world, point_cell(body->position))->name.text);
}

static void print_state(const State *state, bool as_json) {
    const World *world = state->world;
    const Body *body = &state->player.body;
    if (!as_json) {
        printf("tick %d: at %.3f,%.3f facing %.0f in %s; seen %d, caught %d%s\n", state->tick,
               fixed_to_double(body->position.x), fixed_to_double(body->position.y),
               angle_degrees(body->heading), world_room_at(world, state_cell(state))->name.text,
               state->sightings, state->captures, state->won ? "; won" : "");
        return;
    }
    json_t *held = json_array(), *levers = json_array(), *npcs = json_array();
    ARRAY_EACH(const WorldThing, thing, world->things)
        if (state_has_taken(state, thing) || state_has_pulled(state, thing))
            json_array_append_new(thing_is(thing, IS_PULLED) ? levers : held,
                                  json_string(thing->source->name.text));
    for (int i = 0; i < world->npcs.count; i++) {
        json_t *npc = json_pack("{ss ss}", "id", world->npcs.items[i].source->name.text, "state",
                                MODE_NAMES[state->actors[i].mode]);
        json_object_update_new(npc, json_of_body(state, &state->actors[i].body));
        json_array_append_new(npcs, npc);
    }
    print_json(json_pack("{si so sb so so si si si si so so}", "tick", state->tick, "hash",
                         json_sprintf("%016" PRIx64, state_hash(state)), "won", state->won, "held", held,
                         "levers", levers, "sightings", state->sightings, "captures", state->captures,
                         "stamps", state->stamps, "lamps_out", state->lamps_out, "player",
                         json_of_body(state, body), "npcs", npcs));
}

Status read_script(const char *path, Script *script) {
    Buffer text = {};
    Problems problems = {};
    *script = (Script){};
    if (file_read(path, &text, &problems))
        script_read(buffer_text(&text), 1, script, &problems);
    buffer_free(&text);
    return report(path, &problems);
}

static Status replay(const Arguments *arguments, const LevelFile *file) {
    const bool as_json = option(arguments, "--json");
    int every = 0;
    Script script;
    if (!option_int(arguments, "--every", 1, INT32_MAX, &every))
        return STATUS_USAGE;
    if (read_script(arguments->files[1], &script) != STATUS_OK) {
        script_free(&script);
        return STATUS_FAILED;
    }
    State *state = state_create(file->world);
    Ticker ticker = ticker_create(file->world);
    Problems problems = {};
    for (Playhead head = {}; script_play(&script, &head, state, &ticker, &problems);)
        if (every && state->tick % every == 0 && state->tick < script.ticks && !state->won)
            print_state(state, as_json);
    print_state(state, as_json);
    ticker_free(&ticker);
    state_free(state);
    script_free(&script);
    return report(arguments->files[1], &problems);
}

Status run_replay(const Arguments *arguments) {
    return with_level(arguments, replay);
}
