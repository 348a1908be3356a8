#include "sim/json/rule_set.h"

#include <assert.h>
#include <string.h>

extern const unsigned char rules_json[];

enum { MAX_WEIGHT = 1000, WIZARD_THREAT = 9 };

static const char *const KIND_NAMES[KIND_COUNT] = {
    [KIND_CREATURE] = "creature",
    [KIND_BLOB] = "blob",
    [KIND_FIRE] = "fire",
    [KIND_MAGIC_WOOD] = "magic_wood",
    [KIND_SHADOW_WOOD] = "shadow_wood",
    [KIND_STRONGHOLD] = "stronghold",
    [KIND_WALL] = "wall",
    [KIND_DISBELIEVE] = "disbelieve",
    [KIND_MISSILE] = "missile",
    [KIND_JUDGEMENT] = "judgement",
    [KIND_SUBVERSION] = "subversion",
    [KIND_RAISE] = "raise",
    [KIND_WEAPON] = "weapon",
    [KIND_ARMOUR] = "armour",
    [KIND_BOW] = "bow",
    [KIND_WINGS] = "wings",
    [KIND_SHADOW_FORM] = "shadow_form",
    [KIND_BALANCE] = "balance",
    [KIND_TURMOIL] = "turmoil",
};

#define NUMBER(member, low, high) FIELD(Spell, member), AS_INT(low, high), IF_SET
#define STAT(member, high) NAMED(#member, Spell, stats.member), AS_INT(0, high), IF_SET
#define TRAIT(member) NAMED(#member, Spell, stats.member), AS_BOOL, IF_SET

static const Field SPELL_FIELDS[] = {
    {FIELD(Spell, name), AS_TEXT(MAX_SPELL_NAME)},
    {FIELD(Spell, kind), AS_ENUM(KIND_NAMES)},
    {FIELD(Spell, figure), AS_TEXT(MAX_SPELL_NAME)},
    {FIELD(Spell, chance), AS_INT(0, 100)},
    {NUMBER(alignment, -MAX_FIGURE, MAX_FIGURE)},
    {NUMBER(reach, 0, REACH_ANYWHERE)},
    {FIELD(Spell, needs_sight), AS_BOOL, IF_SET},
    {NUMBER(count, 1, MAX_TARGETS)},
    {NUMBER(power, 0, MAX_FIGURE)},
    {NUMBER(deal_weight, 0, MAX_WEIGHT)},
    {NUMBER(gift_weight, 0, MAX_WEIGHT)},
    {NUMBER(ai_priority, 0, MAX_FIGURE)},
    {NUMBER(ai_threat, 0, MAX_FIGURE)},
    {STAT(combat, MAX_FIGURE)},
    {STAT(ranged_combat, MAX_FIGURE)},
    {STAT(range, MAX_FIGURE)},
    {STAT(defence, MAX_FIGURE)},
    {STAT(movement, MAX_MOVEMENT)},
    {STAT(manoeuvre, MAX_FIGURE)},
    {STAT(magic_resistance, MAX_FIGURE)},
    {TRAIT(flying)},
    {TRAIT(mount)},
    {TRAIT(undead)},
    {TRAIT(see_through)},
};
static const Table SPELL_TABLE = TABLE(Spell, SPELL_FIELDS);

// The first figure given that this kind of spell would ignore, or NULL.
static const char *idle_key(const Spell *spell) {
    Kind kind = spell->kind;
    const Stats *stats = &spell->stats;
    bool creature = kind == KIND_CREATURE;
    bool reaches = kind_has_reach(kind);
    const struct {
        const char *key;
        bool given, used;
    } uses[] = {
        {"reach", spell->reach != 0, reaches},
        {"needs_sight", spell->needs_sight, reaches},
        {"count", spell->count > 1, reaches && !creature && kind != KIND_DISBELIEVE},
        {"power", spell->power != 0,
         kind == KIND_MISSILE || (kind_is_upgrade(kind) && kind != KIND_WINGS)},
        {"combat", stats->combat != 0, kind_takes_orders(kind)},
        {"ranged_combat", stats->ranged_combat != 0, creature},
        {"range", stats->range != 0, creature || kind == KIND_BOW},
        {"defence", stats->defence != 0, kind_is_attackable(kind)},
        {"movement", stats->movement != 0,
         creature || kind == KIND_WINGS || kind == KIND_SHADOW_FORM},
        {"manoeuvre", stats->manoeuvre != 0, creature},
        {"magic_resistance", stats->magic_resistance != 0, creature},
        {"flying", stats->flying, creature},
        {"mount", stats->mount, creature},
        {"undead", stats->undead, creature},
        {"see_through", stats->see_through, kind_makes_piece(kind)},
    };
    for (size_t i = 0; i < COUNT(uses); i++)
        if (uses[i].given && !uses[i].used) return uses[i].key;
    return NULL;
}

static bool check_spell(const Rules *rules, const Spell *spell, Problem *problem) {
    const char *idle = idle_key(spell);
    if (idle)
        return problem_set(problem, "%s: means nothing for the kind %s", idle,
                           KIND_NAMES[spell->kind]);
    if (kind_has_reach(spell->kind) && spell->reach < 2)
        return problem_set(problem, "reach: must be at least 2, or no square is within it");
    if (spell->kind == KIND_WALL && spell->reach < 4)
        return problem_set(problem, "reach: must be at least 4, as no wall is beside its caster");
    if (spell->kind == KIND_DISBELIEVE && rules_find_kind(rules, KIND_DISBELIEVE) != NO_SPELL)
        return problem_set(problem, "kind: only one spell can be disbelieve");
    if (spell->name[0] == '\0') return problem_set(problem, "name: must not be empty");

    SpellId twin = rules_find(rules, spell->name);
    if (twin == SPECIES_WIZARD) return problem_set(problem, "name: is kept for the wizards");
    if (twin != NO_SPELL)
        return problem_set(problem, "name: duplicate of spell %d", twin - FIRST_SPELL + 1);
    return true;
}

bool rule_set_blame(const json_t *row, size_t index, Problem *problem) {
    const char *name = json_string_value(json_object_get(row, "name"));
    return problem_set(problem, "spell %u%s%.128s%s: %s", (unsigned)index + 1, name ? " (" : "",
                       name ? name : "", name ? ")" : "", problem->text);
}

static bool check_playable(const Rules *rules, Problem *problem) {
    int dealt = 0;
    int given = 0;
    for (SpellId spell = FIRST_SPELL; spell < rules->spell_end; spell++) {
        dealt += rules->spells[spell].deal_weight;
        given += rules->spells[spell].gift_weight;
    }
    if (dealt == 0)
        return problem_set(problem, "spells: none has a deal_weight, so no hand can be dealt");
    if (given == 0 && rules_find_kind(rules, KIND_MAGIC_WOOD) != NO_SPELL)
        return problem_set(problem, "spells: none has a gift_weight for a Magic Wood to give");
    return true;
}

static bool read_heading(const json_t *json, Rules *rules, Problem *problem) {
    if (!json_object_get(json, "name") || !json_object_get(json, "spells") ||
        json_object_size(json) != 2)
        return problem_set(problem, "must hold the keys \"name\" and \"spells\", and no other");
    const char *name = json_string_value(json_object_get(json, "name"));
    int length = name ? text_length(name) : 0;
    if (!name || length < 1 || length > MAX_SPELL_NAME)
        return problem_set(problem, "name: must be text of 1 to %d characters", MAX_SPELL_NAME);
    memcpy(rules->name, name, strlen(name) + 1);
    return true;
}

bool rule_set_read(const json_t *json, Rules *rules, Problem *problem) {
    const json_t *rows = json_object_get(json, "spells");
    if (json_array_size(rows) > MAX_SPELLS)
        return problem_set(problem, "spells: more than the limit of %d", MAX_SPELLS);
    if (!read_heading(json, rules, problem)) return false;
    if (!json_is_array(rows)) return problem_set(problem, "spells: must be a list of spells");

    rules->spells[NO_SPELL] = (Spell){0};
    rules->spells[SPECIES_WIZARD] = (Spell){
        .name = "Wizard", .figure = "wizard", .kind = KIND_WIZARD, .ai_threat = WIZARD_THREAT};
    memset(rules->by_name, 0, sizeof rules->by_name);
    rules->spell_end = SPECIES_WIZARD;
    rules_keep_next(rules);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        Spell *spell = &rules->spells[rules->spell_end];
        if (!fields_read(&SPELL_TABLE, row, spell, NULL, problem) ||
            !check_spell(rules, spell, problem))
            return rule_set_blame(row, i, problem);
        spell->count = int_max(spell->count, 1);
        rules_keep_next(rules);
    }
    return check_playable(rules, problem);
}

json_t *rule_set_write(const Rules *rules) {
    json_t *rows = json_array();
    for (SpellId spell = FIRST_SPELL; spell < rules->spell_end; spell++)
        json_array_append_new(rows, fields_write(&SPELL_TABLE, &rules->spells[spell], NULL));
    return json_pack("{ssso}", "name", rules->name, "spells", rows);
}

const char *rule_set_builtin_text(void) {
    return (const char *)rules_json;
}

void rule_set_builtin(Rules *rules) {
    Problem problem;
    json_t *json = json_loads(rule_set_builtin_text(), JSON_REJECT_DUPLICATES, NULL);
    bool ok = rule_set_read(json, rules, &problem);
    assert(ok);
    (void)ok;
    json_decref(json);
}
