#include "net/thought.h"

#include "sim/base/memory.h"

Thought *thought_new(const View *view, AiLevel level, uint64_t seed, int32_t ticket) {
    // Clearing the unused rules would outlast the thinking.
    Thought *thought = memory_resize(NULL, sizeof *thought);
    thought->next = NULL;
    thought->ticket = ticket;
    thought->level = level;
    thought->seed = seed;
    thought->view = *view;
    thought->view.rules = &thought->rules;
    rules_copy(&thought->rules, view->rules);
    return thought;
}

void thought_decide(Thought *thought) {
    const View *view = &thought->view;
    ai_decide(view, thought->level, thought->seed, &thought->order);
    if (order_check_own(view->rules, &view->state, &view->secrets, &thought->order) != REASON_OK)
        thought->order = (Order){.kind = ORDER_PASS, .seat = view->seat};
}
