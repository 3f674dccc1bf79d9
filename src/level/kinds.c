#include "level/kinds.h"

const char *const SHAPE_NAMES[SHAPE_COUNT] = {"ring", "triangle", "square", "star", "letter"};

const TerrainInfo TERRAINS[TERRAIN_COUNT] = {
    [TERRAIN_SOLID] = {"solid", GROUND_OPAQUE, .pace = 100, .phrase = "a wall", .symbol = '#',
                       .rgb = 0x4A4258},
    [TERRAIN_FLOOR] = {"floor", GROUND_WALKED, .pace = 100, .phrase = "floor", .symbol = ' ',
                       .rgb = 0xEFE3C6},
    [TERRAIN_PATH] = {"path", GROUND_WALKED | GROUND_QUIET, .pace = 125, .phrase = "a path", .symbol = '=',
                      .rgb = 0xDEBD8C},
    [TERRAIN_DENSE] = {"dense", GROUND_WALKED | GROUND_HIDES, .pace = 60, .phrase = "dense growth",
                       .symbol = '"', .rgb = 0x73A552},
    [TERRAIN_POI] = {"poi", GROUND_WALKED, .pace = 100, .phrase = "a place of interest", .symbol = '*',
                     .rgb = 0xF7CE6B},
    [TERRAIN_ENCOUNTER] = {"encounter", GROUND_WALKED | GROUND_WAKES, .pace = 100,
                           .phrase = "a creaking floor", .symbol = '!', .rgb = 0xE7A594},
    [TERRAIN_WATER] = {"water", GROUND_MIRRORS, .pace = 100, .phrase = "water", .symbol = '~',
                       .rgb = 0x5294C6, .depth = 7},
    [TERRAIN_CHASM] = {"chasm", GROUND_LEAPT, .pace = 100, .phrase = "a chasm",
                       .leap_phrase = "a chasm that you can leap", .symbol = ':', .rgb = 0x100821,
                       .depth = 96},
    [TERRAIN_GATE] = {"gate", GROUND_OPAQUE | GROUND_SEALED, .pace = 100, .phrase = "the gate", .symbol = '%',
                      .rgb = 0xB54A84},
};

const EdgeInfo EDGE_KINDS[EDGE_KIND_COUNT] = {
    [EDGE_WALL] = {"wall", EDGE_BUILT | EDGE_LISTED, .symbols = {'-', '|'}, .rgb = 0x29213A},
    [EDGE_OPEN] = {"open", EDGE_WALKED | EDGE_SEEN | EDGE_HEARD, .symbols = {' ', ' '}},
    [EDGE_DOOR] = {"door", EDGE_WALKED | EDGE_SEEN | EDGE_HEARD | EDGE_BUILT | EDGE_SLIDES,
                   .symbols = {'D', 'D'}, .rgb = 0xB57339},
    [EDGE_BARS] = {"bars", EDGE_SEEN | EDGE_HEARD | EDGE_BUILT | EDGE_LISTED, .phrase = "bars",
                   .symbols = {'x', 'x'}, .rgb = 0x7B849C},
    [EDGE_RAIL] = {"rail", EDGE_SEEN | EDGE_HEARD | EDGE_BUILT | EDGE_LISTED | EDGE_LOW, .phrase = "a rail",
                   .symbols = {',', ','}, .rgb = 0xC68C29},
    [EDGE_GLASS] = {"glass", EDGE_SEEN | EDGE_BUILT | EDGE_LISTED, .phrase = "glass", .symbols = {'/', '/'},
                    .rgb = 0x52C6D6},
};

const ThingInfo THING_KINDS[THING_KIND_COUNT] = {
    [THING_KEY] = {"key", IS_CARRIED | IS_FOR_DOORS | IS_SHAPED, .sprite = "key", .stance = STANCE_FLOATING,
                   .symbol = 'k', .glyph = SHAPE_RING, .rgb = 0xE7A510, .shortcut = 'k',
                   .tip = "Key (K): it locks the newest plain door."},
    [THING_LEVER] = {"lever", IS_PULLED | IS_FOR_DOORS, .sprite = "lever-off", .used_sprite = "lever-on",
                     .stance = STANCE_BY_WALL, .symbol = 'l', .glyph = GLYPH_DISC, .rgb = 0xD66B18,
                     .shortcut = 'l', .tip = "Lever (L): it works the newest plain door."},
    [THING_SEAL] = {"seal", IS_CARRIED | IS_FOR_GATE, .sprite = "seal", .stance = STANCE_FLOATING,
                    .symbol = 's', .glyph = GLYPH_DISC, .rgb = 0xB54A84, .shortcut = 'a',
                    .tip = "Seal (A): all of them open the gate, which is a terrain."},
    [THING_CHECKPOINT] = {"checkpoint", IS_BELL, .phrase = "a checkpoint bell", .sprite = "bell-off",
                          .used_sprite = "bell-on", .stance = STANCE_BY_WALL, .symbol = 'c',
                          .glyph = GLYPH_DIAMOND, .rgb = 0x18B5D6, .shortcut = 'h',
                          .tip = "Checkpoint (H): where a caught player comes back."},
    [THING_LAMP] = {"lamp", IS_LIGHT | IS_SCENERY, .phrase = "a lamp", .sprite = "lamp",
                    .used_sprite = "lamp-out", .outdoor_sprites = {"lamp-post", "lamp-post-out"},
                    .symbol = 'o', .glyph = SHAPE_STAR, .rgb = 0xFFF7A5, .shortcut = 'i',
                    .tip = "Lamp (I): guards see farther in its light."},
    [THING_DECOR] = {"decor", IS_PICTURED | IS_SCENERY, .symbol = 'd', .glyph = GLYPH_DIAMOND,
                     .rgb = 0x948884, .shortcut = 'j',
                     .tip = "Decor (J): click near a wall to hang it, or mid-cell to stand it."},
    [THING_NOTE] = {"note", IS_READ, .phrase = "a letter", .sprite = "note", .stance = STANCE_FLOATING,
                    .symbol = 'n', .glyph = SHAPE_SQUARE, .rgb = 0xFFFFFF, .shortcut = 'm',
                    .tip = "Note (M): a letter to read."},
    [THING_STAMP] = {"stamp", IS_COLLECTED, .sprite = "stamp", .stance = STANCE_FLOATING, .symbol = '$',
                     .glyph = GLYPH_DIAMOND, .rgb = 0xF76BB5, .shortcut = 'u',
                     .tip = "Stamp (U): one for the album. It opens nothing.", .format = 2},
};

const NpcInfo NPC_KINDS[NPC_KIND_COUNT] = {
    [NPC_GUARD] = {"guard", NPC_HUNTS | NPC_YIELDS | NPC_CHASES | NPC_WOUND | NPC_TENDS, .phrase = "a guard",
                   .symbol = 'G', .rgb = 0xE72929, .eyes = {35, {0, 2, 4, 7}}},
    [NPC_FRIEND] = {"friend", NPC_TALKS | NPC_YIELDS, .phrase = "a friend", .symbol = 'F', .rgb = 0x29A59C},
    [NPC_DUMMY] = {"dummy", 0, .phrase = "a stack of parcels", .symbol = 'P', .rgb = 0xB57339},
    [NPC_LISTENER] = {"listener", NPC_HUNTS | NPC_YIELDS | NPC_CHASES | NPC_WOUND, .phrase = "a listener",
                      .symbol = 'H', .rgb = 0x7B52E7, .eyes = {180, {2, 2, 2, 2}, .are_ears = true},
                      .keenness = 3, .format = 2},
    [NPC_LANTERN] = {"lantern", NPC_HUNTS | NPC_SWEEPS, .phrase = "a lantern", .symbol = 'B', .rgb = 0xF79410,
                     .eyes = {11, {0, 9, 9, 9}}, .format = 2},
};
