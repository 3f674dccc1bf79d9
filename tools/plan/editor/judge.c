#include "plan/editor/judge.h"

static void *work(void *argument) {
    Judge *judge = argument;
    LevelFile file;
    Problems known = {0};
    if (level_file_load(&file, "", buffer_text(&judge->text), &known))
        judge->next.proof = prove(file.world, (ProofOptions){0}, &judge->next.problems);
    level_file_close(&file);
    problems_free(&known);
    judge->finished = true;
    return NULL;
}

static void collect(Judge *judge) {
    if (judge->busy)
        pthread_join(judge->thread, NULL);
    proof_free(&judge->last.proof);
    problems_free(&judge->last.problems);
    judge->last = judge->next;
    judge->next = (Judgement){0};
    judge->busy = false;
}

void judge_update(Judge *judge, const Document *document) {
    if (judge->busy && judge->finished)
        collect(judge);
    if (judge->busy || judge->last.revision == document->revision || document->problems.errors)
        return;
    buffer_set(&judge->text, buffer_text(&document->text));
    judge->next.revision = document->revision;
    judge->finished = false;
    judge->busy = pthread_create(&judge->thread, NULL, work, judge) == 0;
}

const Judgement *judge_result(const Judge *judge, const Document *document) {
    return judge->last.revision == document->revision ? &judge->last : NULL;
}

/* The second collection frees what the first brought in. */
void judge_free(Judge *judge) {
    collect(judge);
    collect(judge);
    buffer_free(&judge->text);
}
