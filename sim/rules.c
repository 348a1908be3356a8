#include "sim/rules.h"

#include <string.h>

SpellId rules_find(const Rules *rules, const char *name) {
    // Messages and files spell names exactly, so they need only the quick pass.
    for (SpellId spell = SPECIES_WIZARD; spell < rules->spell_end; spell++)
        if (strcmp(rules->spells[spell].name, name) == 0) return spell;
    for (SpellId spell = SPECIES_WIZARD; spell < rules->spell_end; spell++)
        if (text_same(rules->spells[spell].name, name)) return spell;
    return NO_SPELL;
}

SpellId rules_find_kind(const Rules *rules, Kind kind) {
    for (SpellId spell = FIRST_SPELL; spell < rules->spell_end; spell++)
        if (rules->spells[spell].kind == kind) return spell;
    return NO_SPELL;
}
