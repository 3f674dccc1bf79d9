/* Reviews the level a slice at a time, so that drawing never waits. */
#pragma once

#include "plan/edits/document.h"
#include "solve/review.h"

/* A zeroed judge is idle. */
typedef struct {
    int revision; /* of the document that it judges */
    Review review;
} Judge;

/* Works for part of a frame. If the document has moved on, it starts again. */
void judge_update(Judge *judge, const Document *document);
/* nullptr until the document as it stands is proven or disproven. The later stages follow. */
const Review *judge_result(const Judge *judge, const Document *document);
void judge_free(Judge *judge);
