// A rule set: one row for each spell, holding the figures of the piece that it makes, if any.
// It is read by sim/json/rule_set.h and never changes during a match.
#pragma once

#include "sim/base/text.h"

// Rises with every change to the rules' code that could alter a checksum.
enum { RULES_VERSION = 1 };

enum { MAX_SPELLS = 1000, MAX_SPELL_NAME = 32, MAX_MOVEMENT = 15, MAX_TARGETS = 16 };
enum { MAX_FIGURE = 99, REACH_ANYWHERE = 99 };

// A row of the rule set, and so also a species of piece.
typedef int16_t SpellId;
enum { NO_SPELL, SPECIES_WIZARD, FIRST_SPELL };

typedef enum {
    KIND_NONE,
    KIND_WIZARD,
    KIND_CREATURE,
    KIND_BLOB,
    KIND_FIRE,
    KIND_MAGIC_WOOD,
    KIND_SHADOW_WOOD,
    KIND_STRONGHOLD,
    KIND_WALL,
    KIND_DISBELIEVE,
    KIND_MISSILE,
    KIND_JUDGEMENT,
    KIND_SUBVERSION,
    KIND_RAISE,
    KIND_WEAPON,
    KIND_ARMOUR,
    KIND_BOW,
    KIND_WINGS,
    KIND_SHADOW_FORM,
    KIND_BALANCE,
    KIND_TURMOIL,
    KIND_COUNT
} Kind;

// A wizard's slots, in the order of their kinds.
typedef enum {
    UPGRADE_WEAPON,
    UPGRADE_ARMOUR,
    UPGRADE_BOW,
    UPGRADE_WINGS,
    UPGRADE_SHADOW_FORM,
    UPGRADE_COUNT
} Upgrade;

typedef struct {
    int16_t combat, ranged_combat, defence, manoeuvre, magic_resistance;
    int16_t range, movement; // in squares
    bool flying, mount, undead, see_through;
} Stats;

static inline bool stats_can_shoot(Stats stats) {
    return stats.ranged_combat > 0 && stats.range > 0;
}

typedef struct {
    char name[TEXT_SIZE(MAX_SPELL_NAME)];
    char figure[MAX_SPELL_NAME + 1]; // the drawing, as "giant-rat"
    Kind kind;
    int16_t chance;    // percent
    int16_t alignment; // above zero law, below it chaos
    int16_t reach;     // in half-squares
    int16_t count;     // pieces placed or tries given
    int16_t power;     // a missile's strength or an upgrade's bonus
    int16_t deal_weight, gift_weight;
    int16_t ai_priority, ai_threat;
    bool needs_sight;
    Stats stats; // a bow's range and the movement of wings and Shadow Form are here too
} Spell;

// About 200 kB, so keep it on the heap or in static storage, and pass it by pointer.
typedef struct {
    char name[TEXT_SIZE(MAX_SPELL_NAME)];
    SpellId spell_end;               // one past the last spell
    SpellId by_name[2 * MAX_SPELLS]; // a hash table, filled by rules_keep_next
    Spell spells[FIRST_SPELL + MAX_SPELLS];
} Rules;

static inline bool rules_has_spell(const Rules *rules, SpellId spell) {
    return spell >= FIRST_SPELL && spell < rules->spell_end;
}

// Only as far as the last spell, so that the unused pages stay untouched.
void rules_copy(Rules *to, const Rules *from);

// Takes in the row at `spell_end`, whose name must be new.
void rules_keep_next(Rules *rules);

// In any letter case; "Wizard" is SPECIES_WIZARD. NO_SPELL if there is none.
SpellId rules_find(const Rules *rules, const char *name);

// The first spell of this kind, or NO_SPELL.
SpellId rules_find_kind(const Rules *rules, Kind kind);

// Wizards and creatures, as opposed to objects.
static inline bool kind_is_being(Kind kind) {
    return kind == KIND_WIZARD || kind == KIND_CREATURE;
}

static inline bool kind_takes_orders(Kind kind) {
    return kind_is_being(kind) || kind == KIND_SHADOW_WOOD;
}

static inline bool kind_is_growth(Kind kind) {
    return kind == KIND_BLOB || kind == KIND_FIRE;
}

static inline bool kind_is_tree(Kind kind) {
    return kind == KIND_MAGIC_WOOD || kind == KIND_SHADOW_WOOD;
}

static inline bool kind_makes_piece(Kind kind) {
    return kind >= KIND_CREATURE && kind <= KIND_WALL;
}

static inline bool kind_aims_at_piece(Kind kind) {
    return kind >= KIND_DISBELIEVE && kind <= KIND_SUBVERSION;
}

// Whether each target gets a roll of its own, once the spell is cast.
static inline bool kind_tests_target(Kind kind) {
    return kind_aims_at_piece(kind) && kind != KIND_DISBELIEVE;
}

static inline bool kind_is_upgrade(Kind kind) {
    return kind >= KIND_WEAPON && kind <= KIND_SHADOW_FORM;
}

static inline Upgrade kind_upgrade(Kind kind) {
    return (Upgrade)(kind - KIND_WEAPON);
}

// Whether it acts on other squares than the caster's.
static inline bool kind_has_reach(Kind kind) {
    return kind >= KIND_CREATURE && kind <= KIND_RAISE;
}

// Whether the caster names a square. Magic Wood plants itself.
static inline bool kind_takes_target(Kind kind) {
    return kind_has_reach(kind) && kind != KIND_MAGIC_WOOD;
}

// Whether any blow, shot or missile can harm such a piece.
static inline bool kind_is_attackable(Kind kind) {
    return kind_is_being(kind) || kind_is_tree(kind) || kind == KIND_BLOB;
}
