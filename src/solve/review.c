#include "solve/review.h"

#include "solve/advice.h"

Review review_begin(const World *world) {
    return (Review){.world = world, .proof.steps = NONE};
}

static bool advance_proof(Review *review, Slice slice) {
    if (!review->prover)
        review->prover = prover_begin(review->world, (ProofOptions){.advice = &review->advice});
    if (!prover_advance(review->prover, slice))
        return false;
    review->proof = prover_finish(review->prover, &review->problems);
    review->prover = nullptr;
    return true;
}

static bool advance_scout(Review *review, ScoutTask task, Stealth *found, Slice slice) {
    if (!review->scout)
        review->scout = scout_begin(review->world, &review->proof.solution, task);
    if (!scout_advance(review->scout, slice))
        return false;
    *found = scout_finish(review->scout);
    review->scout = nullptr;
    return true;
}

static bool advance_stealth(Review *review, Slice slice) {
    if (review->proof.verdict != VERDICT_OK)
        return true;
    if (!advance_scout(review, SCOUT_VERDICT, &review->stealth, slice))
        return false;
    stealth_report(review->world, &review->stealth, &review->problems);
    return true;
}

static bool advance_danger(Review *review, Slice slice) {
    if (!review->danger.state)
        review->danger = danger_begin(review->world, &review->proof.solution);
    if (!danger_advance(&review->danger, slice))
        return false;
    if (review->proof.verdict == VERDICT_OK)
        advise(&review->proof.solution, &review->danger, &review->advice);
    return true;
}

static bool advance_margin(Review *review, Slice slice) {
    return review->stealth.verdict != STEALTH_UNSEEN ||
           advance_scout(review, SCOUT_MARGIN, &review->careful, slice);
}

bool review_advance(Review *review, ReviewStage until, Slice slice) {
    static bool (*const STAGES[REVIEW_DONE])(Review *, Slice) = {advance_proof, advance_stealth,
                                                                 advance_danger, advance_margin};
    while (review->stage < until && STAGES[review->stage](review, slice))
        review->stage++;
    return review->stage >= until;
}

const Stealth *review_run(const Review *review) {
    if (review->careful.run.ticks)
        return &review->careful;
    return review->stealth.run.ticks ? &review->stealth : nullptr;
}

void review_free(Review *review) {
    if (review->scout) {
        Stealth unfinished = scout_finish(review->scout);
        stealth_free(&unfinished);
    }
    prover_cancel(review->prover);
    proof_free(&review->proof);
    stealth_free(&review->stealth);
    stealth_free(&review->careful);
    danger_free(&review->danger);
    problems_free(&review->problems);
    problems_free(&review->advice);
    *review = (Review){};
}
