/* Opening and saving, with the questions that keep work from being lost. */
#pragma once

#include "game/campaign.h"
#include "plan/editor/desk.h"
#include "plan/editor/dialog.h"
#include "plan/edits/recovery.h"

/* What the user set out to do, which unsaved work may hold up. */
typedef enum { ERRAND_NONE, ERRAND_NEW, ERRAND_OPEN, ERRAND_DROP, ERRAND_QUIT } Errand;

typedef struct {
    Desk *desk;
    Dialog *dialog;
    const Art *shared_art;
    Campaign *campaign; /* that the level is in, for its art; or nullptr */
    Recovery recovery;
    Errand errand;
    Buffer path; /* that the open question is about */
    Buffer dropped;
    uint64_t asked_stamp; /* of the last change on disk that was dealt with */
    double since_look;    /* seconds */
    bool quit;
} Files;

/* In place of the level on the desk, whose unsaved work is given up. */
bool files_open(Files *files, const char *path, Problems *problems);
void files_free(Files *files);
/* Asks about unsaved work first. */
void files_set_out(Files *files, Errand errand);
void files_take_drop(Files *files, const char *path);
void files_save(Files *files);
void files_save_as(Files *files);
/* Keeps a copy of unsaved work, in case the editor stops. */
void files_copy_work(Files *files);
/* Does that twice a second, and looks for changes on disk. */
void files_advance(Files *files, double seconds);
