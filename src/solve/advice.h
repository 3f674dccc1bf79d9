/* What would make a sound level better. It is kept apart from the warnings, and fails nothing. */
#pragma once

#include "solve/danger.h"

/* The danger must be finished. */
void advise(const Route *route, const Danger *danger, Problems *advice);
