/* A few threads that share numbered jobs with the caller. */
#pragma once

typedef struct Workers Workers;

/* `worker` is below the thread count, and no two running jobs share it. */
typedef void WorkerJob(void *context, int job, int worker);

/* `threads` counts the caller's. */
Workers *workers_create(int threads);
void workers_free(Workers *workers);
/* Returns when jobs 0 to count - 1 are done. */
void workers_run(Workers *workers, WorkerJob *job, void *context, int count);
