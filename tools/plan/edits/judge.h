/* Proves the level a slice at a time, so that drawing never waits. */
#pragma once

#include "plan/edits/document.h"
#include "solve/prove.h"

typedef struct {
    Proof proof;
    Problems problems;
} Judgement;

/* A zeroed judge is idle. */
typedef struct {
    int revision;   /* of the document that it judges */
    Prover *prover; /* until it has the judgement */
    bool is_done;
    Judgement judgement;
} Judge;

/* Works for part of a frame. If the document has moved on, it starts again. */
void judge_update(Judge *judge, const Document *document);
/* NULL until the document as it stands is judged. */
const Judgement *judge_result(const Judge *judge, const Document *document);
void judge_free(Judge *judge);
