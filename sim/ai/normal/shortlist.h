// The few best of many options. The normal wizard keeps one; the hard one tries several.
#pragma once

#include "sim/rules.h"
#include "sim/square.h"

enum { MAX_OPTIONS = 12 };

typedef struct {
    int score;
    Square square; // a spell's target, or where a piece goes
    Square victim; // what the piece strikes, or NO_SQUARE
    SpellId spell;
    bool illusion;
    bool at_summons;
} Option;

// The best comes first, and of equals the one offered first.
typedef struct {
    int limit, count;
    Option options[MAX_OPTIONS];
} Shortlist;

static inline void shortlist_begin(Shortlist *list, int limit) {
    list->limit = limit;
    list->count = 0;
}

static inline bool shortlist_wants(const Shortlist *list, int score) {
    return list->count < list->limit || score > list->options[list->count - 1].score;
}

static inline void shortlist_offer(Shortlist *list, Option option) {
    if (!shortlist_wants(list, option.score)) return;
    if (list->count < list->limit) list->count++;
    int i = list->count - 1;
    for (; i > 0 && list->options[i - 1].score < option.score; i--)
        list->options[i] = list->options[i - 1];
    list->options[i] = option;
}
