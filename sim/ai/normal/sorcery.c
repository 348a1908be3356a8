#include "sim/ai/normal/sorcery.h"

#include "sim/ai/normal/weights.h"

enum { TURMOIL_PERIL = 3000, SPELLS_AHEAD = 3, NEAR = 8 };
// Percent: even a plain illusion gets one move, and costs a rival his spell.
enum { LEAST_KEPT = 25 };

static int present_peril(const Survey *survey) {
    return survey_peril(survey, survey->mind->state, &survey->home, survey->mind->home);
}

static int upgrade_worth(const Spell *spell) {
    switch (spell->kind) {
    case KIND_WEAPON: return WEAPON_WORTH * int_min(spell->power, 10);
    case KIND_ARMOUR: return ARMOUR_WORTH * int_min(spell->power, 10);
    case KIND_BOW: return BOW_WORTH * int_min(spell->power * spell->stats.range, 60) / 18;
    case KIND_WINGS: return WINGS_WORTH * spell->stats.movement / 6;
    case KIND_SHADOW_FORM: return SHADOW_FORM_WORTH + ARMOUR_WORTH * int_min(spell->power, 10) / 2;
    default: return 0;
    }
}

int sorcery_promise(const Mind *mind, SpellId spell) {
    const Spell *row = &mind->rules->spells[spell];
    if (kind_is_upgrade(row->kind)) {
        SpellId worn = mind->state->wizards[mind->seat].upgrades[kind_upgrade(row->kind)];
        return int_max(upgrade_worth(row) - upgrade_worth(&mind->rules->spells[worn]), 0);
    }
    switch (row->kind) {
    case KIND_CREATURE: return mind->lore->worth[spell];
    case KIND_BLOB:
    case KIND_FIRE: return GROWTH_WORTH;
    case KIND_MAGIC_WOOD: return MAGIC_WOOD_WORTH;
    case KIND_SHADOW_WOOD: return SHADOW_WOOD_WORTH;
    case KIND_STRONGHOLD: return STRONGHOLD_WORTH;
    case KIND_WALL: return WALL_WORTH;
    case KIND_MISSILE: return MISSILE_RESERVE;
    case KIND_JUDGEMENT:
    case KIND_SUBVERSION:
    case KIND_RAISE: return SPELL_RESERVE;
    default: return 0;
    }
}

// The best that a piece which appears there can do in the same round.
static int first_blow(const Survey *survey, const Unit *unit, Square square) {
    int best = 0;
    for (int i = 0; i < survey->foe_count; i++) {
        const Unit *foe = &survey->foes[i];
        int distance = square_distance(square, foe->square);
        int chance = distance <= unit->stride + BESIDE ? unit_blow(unit, foe) : 0;
        if (distance <= unit->stride + 2 * unit->stats.range) chance += unit_shot(unit, foe) / 2;
        best = int_max(best, chance * foe->prize);
    }
    *survey->mind->work += 2 * survey->foe_count;
    return best / 100 * FIRST_BLOW;
}

// The enemy that our wizard has most to fear from, or else the prey.
static Square front(const Survey *survey) {
    const Unit *worst = survey->prey;
    for (int i = 0; i < survey->foe_count; i++)
        if (!worst || survey->foes[i].menace > worst->menace) worst = &survey->foes[i];
    return worst ? worst->square : survey->mind->home;
}

static int growth_bite(const Survey *survey, Square square) {
    int bite = 0;
    for (int i = 0; i < survey->foe_count; i++) {
        const Unit *foe = &survey->foes[i];
        int distance = square_distance(square, foe->square);
        if (kind_is_being(foe->kind) && distance < 2 * NEAR)
            bite += foe->prize * GROWTH_BITE * BESIDE * BESIDE /
                    (int_max(distance, BESIDE) * int_max(distance, BESIDE));
    }
    *survey->mind->work += survey->foe_count;
    return bite;
}

// A spell that puts something on a square, with what is the same for every square.
typedef struct {
    const Survey *survey;
    Kind kind;
    Unit unit;
    Square front;
    int score;
} Placing;

static int rate_site(const Placing *placing, Square square) {
    const Survey *survey = placing->survey;
    int from_home = square_distance(square, survey->mind->home);
    int from_front = square_distance(square, placing->front);
    switch (placing->kind) {
    case KIND_CREATURE: return first_blow(survey, &placing->unit, square) - 20 * from_front;
    case KIND_SHADOW_WOOD:
        return first_blow(survey, &placing->unit, square) - 40 * from_home - 20 * from_front;
    case KIND_STRONGHOLD: return from_home <= BESIDE ? from_front : -placing->score;
    case KIND_WALL: return -20 * from_home - 20 * from_front;
    default:
        return growth_bite(survey, square) -
               GROWTH_HASTE *
                   square_distance(square, survey->prey ? survey->prey->square : placing->front);
    }
}

static Placing placing_of(const Survey *survey, SpellId spell) {
    const Mind *mind = survey->mind;
    Piece piece = {.species = spell, .owner = mind->seat};
    Placing placing = {survey, piece_kind(mind->rules, &piece), unit_of(mind, &piece, mind->home),
                       front(survey), 100 * sorcery_promise(mind, spell)};
    bool refuge = placing.kind == KIND_STRONGHOLD || placing.unit.stats.mount;
    if (refuge && survey->home.kind == KIND_WIZARD)
        placing.score += present_peril(survey) / 100 * survey->life * RESCUE / 200 +
                         (placing.unit.stats.mount ? 100 * MOUNT_WORTH : 0);
    else if (placing.kind == KIND_STRONGHOLD)
        placing.score /= 8;
    return placing;
}

static void offer_if_legal(const Mind *mind, Option option, Shortlist *list) {
    if (option.score > 0 && shortlist_wants(list, option.score) &&
        mind_may_aim(mind, option.spell, option.square))
        shortlist_offer(list, option);
}

static void list_sites(const Survey *survey, SpellId spell, Shortlist *list) {
    const Mind *mind = survey->mind;
    Placing placing = placing_of(survey, spell);
    int reach = mind->rules->spells[spell].reach;
    Squares sites;
    square_list_within(mind->home, placing.kind == KIND_STRONGHOLD ? int_min(reach, BESIDE) : reach,
                       &sites);
    for (int i = 0; i < sites.count; i++) {
        Square square = sites.list[i];
        if (!state_is_open(mind->state, square)) continue;
        int score = int_max(placing.score + rate_site(&placing, square), 1);
        offer_if_legal(mind, (Option){.score = score, .square = square, .spell = spell}, list);
        *mind->work += 3;
    }
}

static int rate_victim(const Survey *survey, SpellId spell, const Unit *foe) {
    const Mind *mind = survey->mind;
    const Spell *row = &mind->rules->spells[spell];
    int doubt = lore_doubt_piece(mind->rules, &foe->piece);
    if (row->kind == KIND_DISBELIEVE) return doubt * foe->prize / 100 * SUSPICION;

    Attempt effect = {.kind = ATTEMPT_EFFECT, .spell = spell, .target = &foe->piece};
    int chance = odds_of(mind->rules, mind->state, effect).percent;
    int failure = 100;
    for (int i = 0; i < row->count; i++) failure = failure * (100 - chance) / 100;
    if (row->kind == KIND_SUBVERSION)
        return (100 - failure) * (100 - doubt) / 100 * (foe->prize + foe->worth) / 100 *
               SUBVERSION_FAITH;
    if (row->kind == KIND_MISSILE) return (100 - failure) * foe->prize / 100 * MISSILE_FAITH;
    int prize = foe->kind == KIND_WIZARD ? survey->armies[foe->wizard] : foe->prize;
    return (100 - failure) * prize / 100 * JUDGEMENT_FAITH;
}

static void list_victims(const Survey *survey, SpellId spell, Shortlist *list) {
    for (int i = 0; i < survey->foe_count; i++) {
        const Unit *foe = &survey->foes[i];
        Option option = {rate_victim(survey, spell, foe), foe->square, .spell = spell};
        offer_if_legal(survey->mind, option, list);
    }
    *survey->mind->work += 6 * survey->foe_count;
}

static void list_corpses(const Survey *survey, SpellId spell, Shortlist *list) {
    const Mind *mind = survey->mind;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        Piece piece = {.species = mind->state->corpses[square], .raised = true};
        if (piece.species == NO_SPELL || !mind_may_aim(mind, spell, square)) continue;
        Unit unit = unit_of(mind, &piece, square);
        int score = RAISING_FAITH * unit.worth + first_blow(survey, &unit, square);
        shortlist_offer(list, (Option){.score = score, .square = square, .spell = spell});
    }
}

// What moving the world's alignment does for the best few spells in the hand.
static int rate_shift(const Mind *mind, int shift) {
    int now = int_clamp(mind->state->alignment, -1000, 1000);
    Shortlist gains;
    shortlist_begin(&gains, SPELLS_AHEAD);
    for (int i = 0; i < mind->secrets->hand_size; i++) {
        SpellId spell = mind->secrets->hand[i];
        int lean = int_clamp(mind->rules->spells[spell].alignment, -1, 1);
        int rise = int_max(lean * (now + shift), 0) - int_max(lean * now, 0);
        int percent = int_min(10 * rise / ALIGNMENT_PER_MARK, 100 - mind_cast_chance(mind, spell));
        shortlist_offer(&gains, (Option){.score = percent * sorcery_promise(mind, spell)});
    }
    int score = 0;
    for (int i = 0; i < gains.count; i++) score += gains.options[i].score;
    return score;
}

static int rate_unaimed(const Survey *survey, SpellId spell) {
    const Mind *mind = survey->mind;
    const Spell *row = &mind->rules->spells[spell];
    int score = 100 * sorcery_promise(mind, spell);
    bool exposed = survey->home.kind == KIND_WIZARD;
    if (row->kind == KIND_BALANCE) return rate_shift(mind, row->alignment);
    if (row->kind == KIND_TURMOIL)
        return (present_peril(survey) - TURMOIL_PERIL) * survey->stake / 100;
    if (!exposed) return score / 3;
    if (score == 0 || row->kind == KIND_WEAPON || row->kind == KIND_BOW) return score;
    int shield = row->kind == KIND_MAGIC_WOOD || row->kind == KIND_WINGS ? TYPICAL_FIGURE
                                                                         : int_min(row->power, 8);
    return score + present_peril(survey) / 100 * survey->life * SHIELDING / 100 * shield / 8;
}

void sorcery_list_targets(const Survey *survey, SpellId spell, Shortlist *list) {
    Kind kind = survey->mind->rules->spells[spell].kind;
    if (!kind_takes_target(kind)) {
        Option option = {rate_unaimed(survey, spell), survey->mind->home, .spell = spell};
        if (option.score > 0) shortlist_offer(list, option);
    } else if (kind_makes_piece(kind)) {
        list_sites(survey, spell, list);
    } else if (kind == KIND_RAISE) {
        list_corpses(survey, spell, list);
    } else {
        list_victims(survey, spell, list);
    }
    *survey->mind->work += 20;
}

// An illusion is sure to appear, and as likely to be disbelieved as it looks too good.
static void offer_bluff(const Mind *mind, Option option, int chance, Shortlist *list) {
    if (chance == 100) return;
    int whim = rng_below(mind->rng, 2 * BLUFF_WHIM + 1) - BLUFF_WHIM;
    int kept =
        100 - (ILLUSION_LOSS + whim) * (100 - BLUFF_DOUBT * (100 - lore_doubt(chance)) / 100) / 100;
    option.score = option.score / 100 * int_clamp(kept, LEAST_KEPT, 99);
    option.illusion = true;
    shortlist_offer(list, option);
}

static bool is_repeat(const SeatSecrets *secrets, int index) {
    for (int i = 0; i < index; i++)
        if (secrets->hand[i] == secrets->hand[index]) return true;
    return false;
}

void sorcery_list_spells(const Survey *survey, Shortlist *list) {
    const Mind *mind = survey->mind;
    for (int i = 0; i < mind->secrets->hand_size; i++) {
        if (is_repeat(mind->secrets, i)) continue;
        SpellId spell = mind->secrets->hand[i];
        Kind kind = mind->rules->spells[spell].kind;
        Shortlist targets;
        shortlist_begin(&targets, 1);
        sorcery_list_targets(survey, spell, &targets);
        if (targets.count == 0) continue;

        Option option = targets.options[0];
        int chance = mind_cast_chance(mind, spell);
        if (kind == KIND_CREATURE) offer_bluff(mind, option, chance, list);
        option.score = option.score / 100 * chance;
        if (kind_aims_at_piece(kind))
            option.score = int_max(option.score - 100 * sorcery_promise(mind, spell), 0);
        if (chance > 0) shortlist_offer(list, option);
    }
}
