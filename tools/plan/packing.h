/* Makes the one file that a campaign is handed over as. */
#pragma once

#include "game/campaign.h"

/* Proves every level, and appends an archive of all that the campaign names. After an error it appends
 * nothing. `sources` takes the paths of those files, a line each. */
bool campaign_pack(const Campaign *campaign, Buffer *out, Buffer *sources, Problems *problems);
