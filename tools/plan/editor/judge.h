/* Proves the level on a thread of its own, so that drawing never waits. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "plan/editor/document.h"
#include "solve/prove.h"

typedef struct {
    int revision; /* of the document */
    Proof proof;
    Problems problems;
} Judgement;

/* A zeroed judge is idle. */
typedef struct {
    Judgement last, next;
    Buffer text;
    pthread_t thread;
    bool busy;
    atomic_bool finished;
} Judge;

/* Collects a finished proof, and starts another if the document has moved on. */
void judge_update(Judge *judge, const Document *document);
/* NULL until the document as it stands is judged. */
const Judgement *judge_result(const Judge *judge, const Document *document);
void judge_free(Judge *judge);
