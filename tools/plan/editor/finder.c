#include "plan/editor/finder.h"

static const char *const LAYER_NAMES[MAP_PART_COUNT] = {
    [MAP_PART_SOLUTION] = "the solution",   [MAP_PART_ROUTES] = "routes",
    [MAP_PART_SIGHT] = "guards' sight",     [MAP_PART_NPCS] = "NPCs",
    [MAP_PART_SCENERY] = "lamps and decor", [MAP_PART_NAMES] = "room names"};

static void go_to(void *context, Text answer) {
    Desk *desk = ((Finder *)context)->desk;
    Text kind = answer, name = answer;
    text_take_word(&answer, " ", &kind);
    text_take_word(&answer, " ", &name);
    const int section = section_named(kind),
              index = section == NONE ? NONE : level_find(desk_level(desk), section, name_of(name).text);
    if (index == NONE)
        return;

    Pick pick = {PICK_THING, index, 0};
    if (section >= THING_KIND_COUNT)
        pick.kind = section == SECTION_ROOM ? PICK_ROOM : section == SECTION_DOOR ? PICK_DOOR : PICK_NPC;
    desk_select(desk, pick);
    const Rect bounds = selection_bounds(desk_world(desk), &desk->selection);
    viewport_look_at(&desk->view, (Cell){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2});
}

static void list_item(const Level *level, int section, const Name *name, Place place, Buffer *out) {
    buffer_printf(out, "%s %s", section_name(section), name->text);
    if (place.given && level->rooms.count > 1)
        buffer_printf(out, "  in %s", level->rooms.items[place.room].name.text);
    buffer_byte(out, '\n');
}

void finder_ask_for_name(Finder *finder) {
    const Level *level = desk_level(finder->desk);
    Buffer choices = {};
    if (!desk_world(finder->desk))
        return;
    ARRAY_EACH(const Room, room, level->rooms)
        list_item(level, SECTION_ROOM, &room->name, (Place){}, &choices);
    ARRAY_EACH(const Npc, npc, level->npcs)
        list_item(level, SECTION_NPC, &npc->name, npc->at, &choices);
    ARRAY_EACH(const Door, door, level->doors)
        list_item(level, SECTION_DOOR, &door->name, door->at, &choices);
    ARRAY_EACH(const Thing, thing, level->things)
        list_item(level, (int)thing->kind, &thing->name, thing->at, &choices);
    dialog_open(finder->dialog,
                (Query){go_to, finder, .typed = "", .choices = buffer_text(&choices), .filters = true},
                "Find a room or a thing by typing part of its name:");
    buffer_free(&choices);
}

static void switch_layer(void *context, Text answer) {
    Finder *finder = context;
    for (int part = 0; part < MAP_PART_COUNT; part++)
        if (text_ends(answer, LAYER_NAMES[part])) {
            finder->desk->view.map.hidden ^= 1U << part;
            finder_ask_for_layers(finder);
            return;
        }
}

void finder_ask_for_layers(Finder *finder) {
    Buffer choices = {};
    buffer_printf(&choices, "Done\n");
    for (int part = 0; part < MAP_PART_COUNT; part++)
        buffer_printf(&choices, "%s %s\n", finder->desk->view.map.hidden >> part & 1 ? "Show" : "Hide",
                      LAYER_NAMES[part]);
    dialog_open(finder->dialog, (Query){switch_layer, finder, .choices = buffer_text(&choices)},
                "Layers of the plan:");
    buffer_free(&choices);
}
