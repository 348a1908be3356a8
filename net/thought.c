#include "net/thought.h"

#include "net/protocol/memory.h"

Thought *thought_new(const View *view, AiLevel level, uint64_t seed, int32_t ticket) {
    Thought *thought = malloc(sizeof *thought); // clearing the unused rules would outlast thinking
    if (!thought) abort();
    thought->next = NULL;
    thought->ticket = ticket;
    thought->level = level;
    thought->seed = seed;
    thought->view = *view;
    thought->view.rules = &thought->rules;
    memory_copy_rules(&thought->rules, view->rules);
    return thought;
}

void thought_decide(Thought *thought) {
    const View *view = &thought->view;
    ai_decide(view, thought->level, thought->seed, &thought->order);
    if (order_check_own(view->rules, &view->state, &view->secrets, &thought->order) != REASON_OK)
        thought->order = (Order){.kind = ORDER_PASS, .seat = view->seat};
}
