#include "sim/rules.h"

#include <string.h>

// The slot that holds this name, or else the free one where it would go.
static size_t slot_of(const Rules *rules, const char *name) {
    size_t slot = text_hash(name) % COUNT(rules->by_name);
    while (rules->by_name[slot] && !text_same(rules->spells[rules->by_name[slot]].name, name))
        slot = (slot + 1) % COUNT(rules->by_name);
    return slot;
}

void rules_copy(Rules *to, const Rules *from) {
    memcpy(to, from, offsetof(Rules, spells) + (size_t)from->spell_end * sizeof(Spell));
}

void rules_keep_next(Rules *rules) {
    SpellId spell = rules->spell_end++;
    rules->by_name[slot_of(rules, rules->spells[spell].name)] = spell;
}

SpellId rules_find(const Rules *rules, const char *name) {
    return rules->by_name[slot_of(rules, name)];
}

SpellId rules_find_kind(const Rules *rules, Kind kind) {
    for (SpellId spell = FIRST_SPELL; spell < rules->spell_end; spell++)
        if (rules->spells[spell].kind == kind) return spell;
    return NO_SPELL;
}
