#include "base/workers.h"

#include <pthread.h>

#include "base/array.h"

struct Workers {
    pthread_mutex_t lock;
    pthread_cond_t work_came, work_done;
    ARRAY(pthread_t) threads;
    WorkerJob *job;
    void *context;
    int count, next, unfinished, started;
    bool closing;
};

/* Called, and returns, with the lock held. */
static void take_jobs(Workers *workers, int worker) {
    while (workers->next < workers->count) {
        const int number = workers->next++;
        pthread_mutex_unlock(&workers->lock);
        workers->job(workers->context, number, worker);
        pthread_mutex_lock(&workers->lock);
        if (--workers->unfinished == 0)
            pthread_cond_signal(&workers->work_done);
    }
}

static void *serve(void *argument) {
    Workers *workers = argument;
    pthread_mutex_lock(&workers->lock);
    const int worker = ++workers->started;
    for (take_jobs(workers, worker); !workers->closing; take_jobs(workers, worker))
        pthread_cond_wait(&workers->work_came, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
    return nullptr;
}

Workers *workers_create(int threads) {
    Workers *workers = NEW(Workers, 1);
    pthread_mutex_init(&workers->lock, nullptr);
    pthread_cond_init(&workers->work_came, nullptr);
    pthread_cond_init(&workers->work_done, nullptr);
    pthread_t thread;
    for (int i = 1; i < threads && pthread_create(&thread, nullptr, serve, workers) == 0; i++)
        ARRAY_PUSH(workers->threads, thread);
    return workers;
}

void workers_free(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->work_came);
    pthread_mutex_unlock(&workers->lock);
    ARRAY_EACH(pthread_t, thread, workers->threads) {
        pthread_join(*thread, nullptr);
    }
    pthread_cond_destroy(&workers->work_came);
    pthread_cond_destroy(&workers->work_done);
    pthread_mutex_destroy(&workers->lock);
    free(workers->threads.items);
    free(workers);
}

void workers_run(Workers *workers, WorkerJob *job, void *context, int count) {
    pthread_mutex_lock(&workers->lock);
    workers->job = job;
    workers->context = context;
    workers->count = workers->unfinished = count;
    workers->next = 0;
    if (count > 1)
        pthread_cond_broadcast(&workers->work_came);
    take_jobs(workers, 0);
    while (workers->unfinished)
        pthread_cond_wait(&workers->work_done, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
}
