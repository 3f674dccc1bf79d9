#include "support.h"

SUITE(scenario);

Test(scenario, a_scenario_keeps_rooms_and_patrols_and_names_its_losses) {
    Trial trial = trial_of(
        "%s", "{\"name\": \"Heist\", \"startRoom\": \"hall\", \"rooms\": {\"hall\": {\"type\": "
              "\"hall_1x2gu\", \"connections\": {\"north\": [\"my office\"], \"up\": \"x\"}, \"npcs\": "
              "[{\"id\": \"g\", \"position\": {\"x\": 40, \"y\": 3}, \"los\": {}, \"behavior\": {\"patrol\": "
              "{\"speed\": 64, \"multiRoom\": true, \"route\": [{\"room\": \"my office\", \"waypoints\": "
              "[{\"x\": 2, \"y\": 4, "
              "\"dwellTime\": 1500}]}, {\"x\": 1, \"y\": 2}]}}}, {\"id\": \"g\", \"position\": {\"x\": 1, "
              "\"y\": 2}, \"behavior\": {\"patrol\": {\"bounds\": {\"x\": 32, \"y\": 64, \"width\": 64, "
              "\"height\": 64}}}}, {\"id\": \"phone\"}]}, \"my office\": {\"locked\": true}}}");
    const WorldNpc *npcs = trial.world->npcs.items;
    cr_expect(trial.world->rooms.items[0].area.height == 4 && trial.world->rooms.items[1].area.height == 8 &&
              trial.world->npcs.count == 2);
    cr_expect(npc_is(npcs[0].source, NPC_HUNTS) && npcs[0].source->speed == 2000 &&
              npcs[0].stops.items[0].wait == 1500 && cell_equal(npcs[0].stops.items[0].cell, (Cell){2, 2}));
    cr_expect(npcs[1].patrol == PATROL_WANDER && npcs[1].bounds.x == 1 && npcs[1].bounds.width == 2);
    cr_expect(problems_find(&trial.problems, "renamed") && problems_find(&trial.problems, "moved") &&
              problems_find(&trial.problems, "not-kept"));
    trial_free(&trial);
}

/* With ' for ". */
static Trial scenario_of(const char *text) {
    Buffer json = {};
    for (; *text; text++)
        buffer_byte(&json, *text == '\'' ? '"' : *text);
    Trial trial = trial_of("%s", json.bytes);
    buffer_free(&json);
    return trial;
}

static Verdict verdict_of(Trial *trial) {
    Proof proof = prove(trial->world, (ProofOptions){}, &trial->problems);
    const Verdict verdict = proof.verdict;
    proof_free(&proof);
    return verdict;
}

Test(scenario, faults_name_their_line) {
    expect_problem("{\"rooms\": {:}}", "bad-json", 1, "JSON");
    expect_problem("{\"startRoom\": \"a\"}", "bad-scenario", 1, "rooms");
    expect_problem("<%\n x = 1\n%>{\"rooms\": {\"a\":\n{\"connections\": {\"north\": \"b\"}}}}",
                   "unknown-room", 4, "'b'");
    expect_problem("{\"rooms\": {\"a\": {},\n\"b\": {\"locked\": true, \"lockType\": \"pin\"}}}", "not-kept",
                   2, "pin lock of room 'b'");
}

Test(scenario, a_template_is_read_through_its_tags) {
    Trial trial = scenario_of("<%\ndef code\n  '1'\nend\n%>{ // a comment\n'scenario_brief': 'Find <%= who "
                              "%>.\\n<% if a %>Now.<% else %>Later.<% end %>',\n"
                              "'flags': <%= list.to_json %>, 'rooms': {'a': {'npcs': [<% if b %>{'id': "
                              "'one', 'position': {'x': 2, 'y': 3}},<% else %>{'id': 'two'}<% end %>]}}}");
    cr_expect_str_eq(trial.file.level->intro.bytes, "Find who. Now.");
    cr_expect(trial.world->npcs.count == 1 && trial.file.level->npcs.items[0].position.line == 7);
    ARRAY_EACH(const Problem, problem, trial.problems.list)
        cr_expect(problem->position.line, "%s", problem->message);
    trial_free(&trial);
}

Test(scenario, keys_in_hands_and_containers_open_rooms_and_the_proof_is_of_the_whole_mission) {
    static const char MISSION[] =
        "{'startRoom': 'hall', 'startItemsInInventory': [%s], 'rooms': {"
        "'hall': {'connections': {'north': 'vault'}, 'objects': [{'locked': true, 'lockType': 'key', "
        "'requires': 'small', 'contents': [{'type': 'key', 'key_id': 'big'}]}]},"
        "'vault': {'locked': true, 'lockType': 'key', 'requires': 'big'}},"
        "'npcs': [{'id': 'clerk', 'startRoom': '%s', 'position': {'px': 96, 'py': 160}, 'itemsHeld': "
        "[{'type': 'key', 'key_id': 'small'}]}]}";
    static const struct {
        const char *carried, *clerks_room;
        Verdict verdict;
    } CASES[] = {{"", "hall", VERDICT_OK},
                 {"", "vault", VERDICT_NO_WAY_OUT},
                 {"{'type': 'lockpick'}", "vault", VERDICT_OK}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {};
        buffer_printf(&text, MISSION, CASES[i].carried, CASES[i].clerks_room);
        Trial trial = scenario_of(text.bytes);
        cr_expect_eq(verdict_of(&trial), CASES[i].verdict, "case %d", i);
        cr_expect(cell_equal(trial.file.level->npcs.items[0].at.cell, (Cell){3, 3}));
        cr_expect_str_eq(world_room_at(trial.world, trial.world->exits.items[0])->name.text, "vault");
        trial_free(&trial);
        buffer_free(&text);
    }
}

Test(scenario, a_key_lock_that_names_no_key_is_said_to) {
    Trial trial = scenario_of("{'startRoom': 'a', 'rooms': {'a': {'connections': {'north': 'b'}}, 'b': "
                              "{'locked': true, 'lockType': 'key'}}}");
    cr_expect(strstr(problems_find(&trial.problems, "no-key")->message, "no 'requires'"));
    trial_free(&trial);
}
