#include "plan/edits/judge.h"

#include "game/pace.h"

void judge_update(Judge *judge, const Document *document) {
    if (judge->revision != document->revision) {
        judge_free(judge);
        judge->revision = document->revision;
        if (!document->problems.errors)
            judge->prover = prover_begin(document_world(document), (ProofOptions){0});
    }
    if (!judge->prover || !pace_prover(judge->prover))
        return;
    judge->judgement.proof = prover_finish(judge->prover, &judge->judgement.problems);
    judge->prover = NULL;
    judge->is_done = true;
}

const Judgement *judge_result(const Judge *judge, const Document *document) {
    return judge->is_done && judge->revision == document->revision ? &judge->judgement : NULL;
}

void judge_free(Judge *judge) {
    prover_cancel(judge->prover);
    proof_free(&judge->judgement.proof);
    problems_free(&judge->judgement.problems);
    *judge = (Judge){0};
}
