/* The designer's commands. */
#pragma once

#include "cli/levels.h"

Status run_check(const Arguments *arguments);
Status run_solve(const Arguments *arguments);
Status run_path(const Arguments *arguments);
Status run_map(const Arguments *arguments);
Status run_convert(const Arguments *arguments);
Status run_generate(const Arguments *arguments);
Status run_edit(const Arguments *arguments);

Status run_pack(const Arguments *arguments);
