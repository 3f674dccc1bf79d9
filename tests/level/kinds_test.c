/* A new row fails here until it has all that the rest of the code will ask of it. */
#include "plan/editor/tools.h"
#include "support.h"

SUITE(kinds);

static bool has_picture(const Theme *pack, PictureKind kind, const char *before, const char *name,
                        const char *after) {
    Buffer whole = {};
    buffer_printf(&whole, "%s%s%s", before, name, after);
    const bool found = theme_find(pack, kind, whole.bytes);
    buffer_free(&whole);
    return found;
}

Test(kinds, each_terrain_has_words_a_pace_and_a_look_unless_it_is_walked) {
    for (Terrain kind = 0; kind < TERRAIN_COUNT; kind++) {
        const TerrainInfo *row = &TERRAINS[kind];
        cr_assert(row->name && row->phrase && row->symbol && row->pace, "terrain %d", kind);
        cr_expect(!row->leap_phrase == !terrain_is(kind, GROUND_LEAPT), "%s", row->name);
        const PictureKind look = terrain_is(kind, GROUND_OPAQUE) ? PICTURE_WALL : PICTURE_FLOOR;
        cr_expect(kind == TERRAIN_SOLID || terrain_is(kind, GROUND_WALKED) ||
                      theme_find(shared_art()->terrain, look, row->name),
                  "%s has no art", row->name);
        cr_expect(!row->depth || theme_find(shared_art()->terrain, PICTURE_WALL, row->name), "%s has no bank",
                  row->name);
    }
}

Test(kinds, each_edge_has_symbols_and_words_unless_it_is_plain) {
    for (EdgeKind kind = 0; kind < EDGE_KIND_COUNT; kind++) {
        const EdgeInfo *row = &EDGE_KINDS[kind];
        cr_assert(row->name && row->symbols[0] && row->symbols[1], "edge %d", kind);
        cr_expect(kind <= EDGE_DOOR ||
                      (row->phrase &&
                       theme_find(shared_art()->terrain,
                                  edge_is(kind, EDGE_SEEN) ? PICTURE_SPRITE : PICTURE_WALL, row->name)),
                  "%s", row->name);
    }
}

Test(kinds, each_thing_has_its_sprites_and_a_tool_with_a_key_of_its_own) {
    const Art *art = shared_art();
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingInfo *row = &THING_KINDS[kind];
        cr_assert(row->name && row->symbol && row->tip && (row->sprite || row->traits & IS_PICTURED),
                  "thing %d", kind);
        const char *sprites[] = {row->sprite, row->used_sprite, row->outdoor_sprites[0],
                                 row->outdoor_sprites[1]};
        const char *shape = row->traits & IS_SHAPED ? "-ring" : "";
        for (int i = 0; i < COUNT_OF(sprites); i++)
            cr_expect(!sprites[i] || has_picture(art->things, PICTURE_SPRITE, "", sprites[i], shape),
                      "%s has no sprite", row->name);
        cr_expect(!(row->traits & IS_CARRIED) ||
                      has_picture(art->hud, PICTURE_SPRITE, "held-",
                                  row->traits & IS_SHAPED ? "ring" : row->name, ""),
                  "%s cannot be shown as held", row->name);
    }
    for (int i = 0; i < tool_count(); i++) {
        const Tool tool = tool_at(i);
        cr_expect(theme_find(art->icons, PICTURE_SPRITE, tool.icon), "%s has no icon", tool.icon);
        for (int j = 0; j < i; j++)
            cr_expect(!tool.shortcut || tool.shortcut != tool_at(j).shortcut, "%s shares its key", tool.icon);
    }
}

Test(kinds, each_npc_has_words_and_sprites) {
    for (NpcKind kind = 0; kind < NPC_KIND_COUNT; kind++) {
        const NpcInfo *row = &NPC_KINDS[kind];
        cr_assert(row->name && row->phrase && row->symbol, "NPC %d", kind);
        cr_expect(art_npc(shared_art(), row->name, false, 7).picture, "%s has no sprite", row->name);
    }
}

Test(kinds, a_listed_edge_stands_on_both_its_cells_and_needs_format_2) {
    Trial plain = trial_of("[room a]\nsize = 3x2\n"),
          fenced = trial_of("[room a]\nsize = 3x2\n[edges a]\nwall = 0,0 east\n");
    cr_expect(!world_is_open(fenced.world, (Cell){0, 0}, EAST) &&
              !world_is_open(fenced.world, (Cell){1, 0}, WEST));
    cr_expect(world_is_open(fenced.world, (Cell){0, 1}, EAST));
    cr_expect(level_format(plain.file.level) == 1 && level_format(fenced.file.level) == 2);

    Buffer text = {};
    level_write(fenced.file.level, &text);
    cr_expect(strstr(text.bytes, "format = 2") && strstr(text.bytes, "wall = 0,0 east"), "%s", text.bytes);
    expect_problem("[room a]\nsize = 3x2\n[edges a]\nwall = 0,0\n", "bad-value", 4, "side");
    buffer_free(&text);
    trial_free(&plain);
    trial_free(&fenced);
}
