/* The commands that run one stage of the pipeline, on any SNES graphics. */
#pragma once

#include "cli/command.h"

Status run_encode(const Arguments *arguments);
Status run_decode(const Arguments *arguments);
Status run_compress(const Arguments *arguments);
Status run_decompress(const Arguments *arguments);

/* Reports what went wrong with the input, or else writes `out`. Frees both. */
Status finish(const Arguments *arguments, Buffer *out, Text sources, Problems *problems);
