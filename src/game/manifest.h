/* Reads campaign.ini, and the files that it names. Private to campaigns. */
#pragma once

#include "game/campaign.h"

/* The campaign has its `manifest` and its art's bundle. */
void manifest_read(Campaign *campaign, Problems *problems);
