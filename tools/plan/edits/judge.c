#include "plan/edits/judge.h"

#include "game/pace.h"

static bool advance(void *review, Slice slice) {
    return review_advance(review, REVIEW_DONE, slice);
}

void judge_update(Judge *judge, const Document *document) {
    if (judge->revision != document->revision) {
        judge_free(judge);
        judge->revision = document->revision;
        if (!document->problems.errors)
            judge->review = review_begin(document_world(document));
    }
    if (judge->review.world)
        pace_work(advance, &judge->review);
}

const Review *judge_result(const Judge *judge, const Document *document) {
    return judge->review.stage > REVIEW_PROOF && judge->revision == document->revision ? &judge->review
                                                                                       : nullptr;
}

void judge_free(Judge *judge) {
    review_free(&judge->review);
    *judge = (Judge){};
}
