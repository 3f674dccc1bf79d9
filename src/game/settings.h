/* The player's options and keys, and their INI file. */
#pragma once

#include "base/ini.h"
#include "ui/signal.h"

enum { SETTINGS_FORMAT = 2, KEYS_A_CONTROL = 3 };

typedef enum {
    SETTING_MOVEMENT,
    SETTING_MOUSE,
    SETTING_FIELD,
    SETTING_BOB,
    SETTING_FULL_SCREEN,
    SETTING_PIXELS,
    SETTING_VOLUME,
    SETTING_SOUND_CAPTIONS,
    SETTING_VIEW_CAPTIONS,
    /* These need format 2, and are written only once they are changed. */
    SETTING_MUSIC,
    SETTING_MINIMAP,
    SETTING_SPEED,
    SETTING_BRIGHTNESS,
    SETTING_LARGE_TEXT,
    SETTING_COUNT,
} Setting;

typedef enum { MOVEMENT_SMOOTH, MOVEMENT_GRID } Movement;

/* A number from `low` to `high` in steps, or one of `high + 1` words. */
typedef struct {
    const char *key, *label;
    int usual, low, high, step;
    const char *const *words;
} SettingInfo;

extern const SettingInfo SETTING_INFO[SETTING_COUNT];

typedef enum {
    CONTROL_FORWARD,
    CONTROL_BACK,
    CONTROL_TURN_LEFT,
    CONTROL_TURN_RIGHT,
    CONTROL_ACT,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_RUN,
    CONTROL_THROW,
    CONTROL_MAP,
    CONTROL_HINT,
    CONTROL_CAPTION,
    CONTROL_HELP,
    CONTROL_LAYOUT,
    CONTROL_RECORD,
    CONTROL_COUNT,
} Control;

typedef struct {
    const char *key, *label;
    Key usual[KEYS_A_CONTROL];
} ControlInfo;

extern const ControlInfo CONTROL_INFO[CONTROL_COUNT];

typedef struct {
    int values[SETTING_COUNT];
    Key keys[CONTROL_COUNT][KEYS_A_CONTROL];
} Settings;

Settings settings_usual(void);
/* Keeps all the lines that it can read. */
bool settings_read(Text text, Settings *settings, Problems *problems);
void settings_write(const Settings *settings, Buffer *out);
/* Takes from `other` all that has not been changed here since `before`. */
void settings_merge(Settings *settings, const Settings *before, const Settings *other);
/* Steps a setting up or down. Words wrap around. */
void settings_step(Settings *settings, Setting setting, int direction);
void settings_show(const Settings *settings, Setting setting, Buffer *out);
/* Makes the key the control's first. A control that it is taken from gets the old key in exchange. */
void settings_bind(Settings *settings, Control control, Key key);
/* CONTROL_COUNT if the key is free. */
Control settings_control(const Settings *settings, Key key);
/* How many of a window's pixels make one of the view's, across. */
int settings_pixel_size(const Settings *settings, Cell window);

/* Screens are laid out at this size, and scaled by whole numbers. */
#define LAYOUT_SIZE ((Cell){320, 200})

/* Larger text, and a window that is taller than it is wide, make do with three quarters of that. */
int settings_layout_scale(const Settings *settings, Cell pixels);
