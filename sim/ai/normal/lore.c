#include "sim/ai/normal/lore.h"

#include "sim/ai/normal/weights.h"

enum { USEFUL_SQUARES = 7, WORTH_SCALE = 4500, LEAST_BLUFFS = 4, MOST_BLUFFS = 80 };

int lore_worth(Stats stats) {
    int offence = BASE_OFFENCE + odds_duel_percent(stats.combat, TYPICAL_FIGURE);
    if (stats_can_shoot(stats))
        offence += odds_duel_percent(stats.ranged_combat, TYPICAL_FIGURE) *
                   (int_min(stats.range, USEFUL_SQUARES) + 2) * SHOOTING / 100;
    int toughness = BASE_TOUGHNESS + 100 - odds_duel_percent(TYPICAL_FIGURE, stats.defence);
    int speed = BASE_SPEED + SPEED_PER_SQUARE * int_min(stats.movement, USEFUL_SQUARES) +
                SPEED_OF_FLIGHT * stats.flying;
    int worth = offence * toughness * speed / WORTH_SCALE;
    return stats.undead ? worth * UNDEAD_PERCENT / 100 : worth;
}

// The worse the odds the likelier a bluff, and a real one must also have passed its roll.
int lore_doubt(int cast_chance) {
    int chance = int_clamp(cast_chance, 0, 100);
    int bluffs = LEAST_BLUFFS + (MOST_BLUFFS - LEAST_BLUFFS) * (100 - chance) / 100;
    return 100 * 100 * bluffs / (100 * bluffs + (100 - bluffs) * chance);
}

static void fear(const Rules *rules, Lore *lore, SpellId missile) {
    if (lore->feared_count < MAX_FEARED) {
        lore->feared[lore->feared_count++] = missile;
        return;
    }
    SpellId *rarest = lore->feared;
    for (int i = 1; i < MAX_FEARED; i++)
        if (rules->spells[lore->feared[i]].deal_weight < rules->spells[*rarest].deal_weight)
            rarest = &lore->feared[i];
    if (rules->spells[missile].deal_weight > rules->spells[*rarest].deal_weight) *rarest = missile;
}

void lore_learn(const Rules *rules, Lore *lore) {
    lore->deal_total = 0;
    lore->disbelieve = rules_find_kind(rules, KIND_DISBELIEVE);
    lore->feared_count = 0;
    for (SpellId spell = 0; spell < rules->spell_end; spell++) {
        const Spell *row = &rules->spells[spell];
        lore->worth[spell] = row->kind == KIND_CREATURE ? lore_worth(row->stats) : 0;
        lore->deal_total += row->deal_weight;
        lore->dealt[spell] = lore->deal_total;
        if (row->kind == KIND_MISSILE && row->deal_weight > 0) fear(rules, lore, spell);
    }
}
