#include "game/settings.h"

#include "platform/platform.h"

static const char *const SWITCH[] = {"off", "on"}, *const MOVEMENTS[] = {"smooth", "grid"},
                         *const PIXELS[] = {"320x200", "640x400", "native"};

const SettingInfo SETTING_INFO[SETTING_COUNT] = {
    {"movement", "Movement", MOVEMENT_SMOOTH, 0, 1, 1, MOVEMENTS},
    {"mouse", "Mouse turning", 0, 0, 10, 1, nullptr},
    {"field", "Field of view", USUAL_FIELD, 60, 110, 2, nullptr},
    {"bob", "View bob", 1, 0, 1, 1, SWITCH},
    {"full-screen", "Full screen", 0, 0, 1, 1, SWITCH},
    {"pixels", "Pixels", 2, 0, 2, 1, PIXELS},
    {"volume", "Volume", 70, 0, 100, 10, nullptr},
    {"sound-captions", "Sounds in words", 0, 0, 1, 1, SWITCH},
    {"view-captions", "The view in words", 0, 0, 1, 1, SWITCH},
    {"music", "Music", 70, 0, 100, 10, nullptr},
    {"minimap", "Minimap", 1, 0, 1, 1, SWITCH},
    {"speed", "Game speed", 100, 50, 150, 10, nullptr},
    {"brightness", "Lighten the dark", 0, 0, 60, 10, nullptr},
    {"large-text", "Larger text", 0, 0, 1, 1, SWITCH},
};

const ControlInfo CONTROL_INFO[CONTROL_COUNT] = {
    {"forward", "Walk", {KEY_UP, KEY_W, PAD_UP}},
    {"back", "Walk back", {KEY_DOWN, KEY_S, PAD_DOWN}},
    {"turn-left", "Turn left", {KEY_LEFT, KEY_Q, PAD_LEFT}},
    {"turn-right", "Turn right", {KEY_RIGHT, KEY_E, PAD_RIGHT}},
    {"act", "Do what is named", {KEY_SPACE, KEY_ENTER, PAD_A}},
    {"left", "Sidestep left", {KEY_A, KEY_NONE, PAD_STRAFE_LEFT}},
    {"right", "Sidestep right", {KEY_D, KEY_NONE, PAD_STRAFE_RIGHT}},
    {"run", "Run (it is heard)", {KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT, PAD_X}},
    {"throw", "Throw a pebble", {KEY_F, KEY_NONE, PAD_B}},
    {"map", "Map", {KEY_M, KEY_TAB, PAD_Y}},
    {"hint", "Hint", {KEY_H, KEY_NONE, PAD_BACK}},
    {"caption", "The view in words", {KEY_C}},
    {"help", "Help", {KEY_F1}},
    {"layout", "Designer's map", {KEY_F3}},
    {"record", "Save a recording", {KEY_F9}},
};

Settings settings_usual(void) {
    Settings settings;
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.values[i] = SETTING_INFO[i].usual;
    for (int i = 0; i < CONTROL_COUNT; i++)
        memcpy(settings.keys[i], CONTROL_INFO[i].usual, sizeof settings.keys[i]);
    return settings;
}

/* They are taken from any other control. */
static void set_keys(Settings *settings, Control control, const Key keys[KEYS_A_CONTROL]) {
    for (int i = 0; i < KEYS_A_CONTROL; i++)
        for (int other = 0; other < CONTROL_COUNT; other++)
            for (int j = 0; j < KEYS_A_CONTROL; j++)
                if (settings->keys[other][j] == keys[i])
                    settings->keys[other][j] = KEY_NONE;
    memcpy(settings->keys[control], keys, sizeof settings->keys[control]);
}

static void read_keys(const IniLine *line, Settings *settings, Control control, Problems *problems) {
    Key keys[KEYS_A_CONTROL] = {};
    int count = 0;
    for (Text rest = line->value, word; text_take_word(&rest, ",", &word); count++) {
        const Key key = key_named(name_of(text_trim(word)).text);
        if (!key || count == KEYS_A_CONTROL) {
            ini_bad_value(line, "up to three keys, such as Up, W, Pad Up", problems);
            return;
        }
        keys[count] = key;
    }
    set_keys(settings, control, keys);
}

static void read_setting(const IniLine *line, const SettingInfo *info, int *value, Problems *problems) {
    bool flag;
    if (info->words == SWITCH) {
        if (ini_flag(line, &flag, problems))
            *value = flag;
    } else if (info->words)
        ini_choice(line, info->words, info->high + 1, value, problems);
    else
        ini_int(line, info->low, info->high, value, problems);
}

static void read_entry(const IniLine *line, Settings *settings, Problems *problems) {
    Suggestion suggestion = {.wanted = line->key};
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (text_is(line->key, SETTING_INFO[i].key)) {
            read_setting(line, &SETTING_INFO[i], &settings->values[i], problems);
            return;
        }
        suggestion_consider(&suggestion, SETTING_INFO[i].key);
    }
    for (Control i = 0; i < CONTROL_COUNT; i++) {
        if (text_is(line->key, CONTROL_INFO[i].key)) {
            read_keys(line, settings, i, problems);
            return;
        }
        suggestion_consider(&suggestion, CONTROL_INFO[i].key);
    }
    problems_error(problems, "misspelt", line->position, "'%.*s' is not a setting; %s", TEXT_ARGS(line->key),
                   suggestion_advice(&suggestion, "remove it"));
}

bool settings_read(Text text, Settings *settings, Problems *problems) {
    enum { SIZE_LIMIT = 1 << 20 };
    Problems own = {};
    IniLine line;
    *settings = settings_usual();
    if (text.length > SIZE_LIMIT)
        return problems_error(problems, "too-large", WHOLE_FILE, "a settings file is at most 1 MiB");
    for (IniReader ini = ini_begin(text); ini_next(&ini, &line);) {
        if (line.kind == INI_OTHER)
            ini_bad_line(&line, &own);
        if (line.kind != INI_ENTRY)
            continue;
        if (!text_is(line.key, "format"))
            read_entry(&line, settings, &own);
        else if (!ini_format(&line, "settings file", SETTINGS_FORMAT, &own))
            break;
    }
    return problems_move(problems, &own);
}

static bool is_same_binding(const Settings *a, const Settings *b, int control) {
    return memcmp(a->keys[control], b->keys[control], sizeof a->keys[control]) == 0;
}

void settings_merge(Settings *settings, const Settings *before, const Settings *other) {
    const Settings own = *settings;
    *settings = *other;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (own.values[i] != before->values[i])
            settings->values[i] = own.values[i];
    for (Control i = 0; i < CONTROL_COUNT; i++)
        if (!is_same_binding(&own, before, (int)i))
            set_keys(settings, i, own.keys[i]);
}

void settings_show(const Settings *settings, Setting setting, Buffer *out) {
    if (SETTING_INFO[setting].words)
        buffer_printf(out, "%s", SETTING_INFO[setting].words[settings->values[setting]]);
    else
        buffer_printf(out, "%d", settings->values[setting]);
}

void settings_write(const Settings *settings, Buffer *out) {
    int count = SETTING_MUSIC;
    for (int i = SETTING_MUSIC; i < SETTING_COUNT; i++)
        if (settings->values[i] != SETTING_INFO[i].usual)
            count = SETTING_COUNT;
    buffer_printf(out, "[settings]\nformat = %d\n", count == SETTING_COUNT ? SETTINGS_FORMAT : 1);
    for (Setting i = 0; (int)i < count; i++) {
        buffer_printf(out, "%s = ", SETTING_INFO[i].key);
        settings_show(settings, i, out);
        buffer_byte(out, '\n');
    }
    buffer_printf(out, "\n[keys]\n");
    for (int i = 0; i < CONTROL_COUNT; i++) {
        buffer_printf(out, "%s =", CONTROL_INFO[i].key);
        for (int j = 0, written = 0; j < KEYS_A_CONTROL; j++)
            if (settings->keys[i][j])
                buffer_printf(out, "%s %s", written++ ? "," : "", key_name(settings->keys[i][j]));
        buffer_byte(out, '\n');
    }
}

void settings_step(Settings *settings, Setting setting, int direction) {
    const SettingInfo *info = &SETTING_INFO[setting];
    const int value = settings->values[setting] + direction * info->step;
    settings->values[setting] =
        info->words ? (value + info->high + 1) % (info->high + 1) : int_clamp(value, info->low, info->high);
}

void settings_bind(Settings *settings, Control control, Key key) {
    Key *slot = &settings->keys[control][key >= PAD_A ? KEYS_A_CONTROL - 1 : 0];
    for (int i = 0; i < CONTROL_COUNT; i++)
        for (int j = 0; j < KEYS_A_CONTROL; j++)
            if (settings->keys[i][j] == key)
                settings->keys[i][j] = *slot;
    *slot = key;
}

Control settings_control(const Settings *settings, Key key) {
    for (Control i = 0; key && i < CONTROL_COUNT; i++)
        for (int j = 0; j < KEYS_A_CONTROL; j++)
            if (settings->keys[i][j] == key)
                return i;
    return CONTROL_COUNT;
}

int settings_layout_scale(const Settings *settings, Cell pixels) {
    const int quarters = settings->values[SETTING_LARGE_TEXT] || pixels.y > pixels.x ? 3 : 4;
    return int_max(
        1, int_min(4 * pixels.x / (quarters * LAYOUT_SIZE.x), 4 * pixels.y / (quarters * LAYOUT_SIZE.y)));
}

int settings_pixel_size(const Settings *settings, Cell window) {
    const int choice = settings->values[SETTING_PIXELS];
    return choice == SETTING_INFO[SETTING_PIXELS].high
               ? 1
               : int_max(1, settings_layout_scale(settings, window) / (choice + 1));
}
