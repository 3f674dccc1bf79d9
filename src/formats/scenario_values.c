/* Reads a scenario's values, and knows where they stand in its file. */
#include <ctype.h>
#include <math.h>
#include <stdio.h>

#include "formats/scenario.h"

/* Jansson keeps members in the order of the text, so its objects come in the order of their braces. */
static void number_objects(Table *objects, json_t *root) {
    ARRAY(json_t *) stack = {};
    ARRAY_PUSH(stack, root);
    while (stack.count) {
        json_t *value = stack.items[--stack.count], *member;
        const int first = stack.count;
        const char *key;
        if (json_is_object(value))
            table_add(objects, &(uintptr_t){(uintptr_t)value});
        json_object_foreach(value, key, member) ARRAY_PUSH(stack, member);
        for (size_t i = 0; i < json_array_size(value); i++)
            ARRAY_PUSH(stack, json_array_get(value, i));
        for (int low = first, high = stack.count - 1; low < high; low++, high--) {
            member = stack.items[low];
            stack.items[low] = stack.items[high];
            stack.items[high] = member;
        }
    }
    free(stack.items);
}

void scenario_find_positions(Scenario *scenario, Text text) {
    Position position = {1, 1};
    bool in_string = false;
    number_objects(&scenario->objects, scenario->root);
    for (int at = 0, last = 0; at < text.length; at++) {
        if (text.bytes[at] == '"')
            in_string = !in_string;
        if (text.bytes[at] == '\\') {
            at++;
        } else if (text.bytes[at] == '{' && !in_string) {
            position = position_after(position, text_slice(text, last, at));
            ARRAY_PUSH(scenario->positions, position);
            last = at;
        }
    }
}

Position scenario_position(const Scenario *scenario, const json_t *object) {
    return scenario->positions
        .items[int_max(0, table_find(&scenario->objects, &(uintptr_t){(uintptr_t)object}))];
}

const char *scenario_string(const json_t *object, const char *key) {
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

int scenario_number(const json_t *object, const char *key, double scale, int highest) {
    return (int)fmax(-highest, fmin(highest, floor(json_number_value(json_object_get(object, key)) * scale)));
}

int scenario_room(const Scenario *scenario, const json_t *name) {
    const json_t *number =
        json_is_string(name) ? json_object_get(scenario->room_numbers, json_string_value(name)) : nullptr;
    return number ? (int)json_integer_value(number) : NONE;
}

Cell scenario_cell(const Scenario *scenario, int room, const json_t *point) {
    const bool says_pixels = json_object_get(point, "px");
    Cell cell = {scenario_number(point, says_pixels ? "px" : "x", 1, INT16_MAX),
                 scenario_number(point, says_pixels ? "py" : "y", 1, INT16_MAX)};
    const int side = room == NONE ? 0 : scenario->level->rooms.items[room].plan.width;
    if (says_pixels || int_min(cell.x, cell.y) >= int_max(side, PIXELS_A_TILE))
        cell = (Cell){cell.x / PIXELS_A_TILE, cell.y / PIXELS_A_TILE};
    return (Cell){int_min(cell.x, PLAN_SIDE_LIMIT), int_min(cell.y, PLAN_SIDE_LIMIT) - WALL_ART_ROWS};
}

Cell scenario_nearest_cell(const Scenario *scenario, int room, Cell cell) {
    const Plan *plan = &scenario->level->rooms.items[room].plan;
    return (Cell){int_clamp(cell.x, 0, plan->width - 1), int_clamp(cell.y, 0, plan->height - 1)};
}

Name scenario_name(Scenario *scenario, Namespace space, const char *wanted, Position position) {
    static const char *const NOUNS[] = {
        [NAMES_OF_ROOMS] = "room", [NAMES_OF_NPCS] = "npc", [NAMES_OF_KEYS] = "key"};
    Table *taken = &scenario->names[space];
    Name base = name_of(text_of(*wanted ? wanted : NOUNS[space]));
    for (char *letter = base.text; *letter; letter++)
        if (!isalnum((uint8_t)*letter) && *letter != '-')
            *letter = '_';

    Name name = base, folded = name_folded(text_of(name.text));
    for (int number = taken->count + 1; !table_insert(taken, &folded); number++) {
        snprintf(name.text, sizeof name.text, "%.28s_%d", base.text, number);
        folded = name_folded(text_of(name.text));
    }
    if (*wanted && strcmp(name.text, wanted) != 0)
        problems_warn(scenario->problems, "renamed", position,
                      "%s '%.60s' is renamed %s, as its name is taken or cannot be used", NOUNS[space],
                      wanted, name.text);
    return name;
}

void scenario_note_unused(Scenario *scenario, Scope scope, json_t *object, const char *used) {
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) {
        bool is_used =
            json_is_null(value) || json_is_false(value) || (json_is_array(value) && !json_array_size(value));
        for (Text rest = text_of(used), word; !is_used && text_take_word(&rest, " ", &word);)
            is_used = text_equal(word, text_of(key));
        if (!is_used && !json_object_get(scenario->unused[scope], key))
            json_object_set(scenario->unused[scope], key, object);
    }
}

void scenario_warn_of_unused(const Scenario *scenario) {
    enum { LONGEST_LIST = 600 };
    static const char *const OWNERS[SCOPE_COUNT] = {"the scenario's", "the rooms'", "the NPCs'"};
    for (int scope = 0; scope < SCOPE_COUNT; scope++) {
        Buffer keys = {};
        const char *key;
        json_t *owner, *first = nullptr;
        json_object_foreach(scenario->unused[scope], key, owner) {
            first = first ? first : owner;
            if (keys.length < LONGEST_LIST)
                buffer_printf(&keys, "%s%.60s", keys.length ? ", " : "", key);
        }
        if (first)
            problems_warn(scenario->problems, "not-kept", scenario_position(scenario, first),
                          "a level cannot hold %s %s%s", OWNERS[scope], keys.bytes,
                          keys.length < LONGEST_LIST ? "" : ", and so on");
        buffer_free(&keys);
    }
}
