#include <stdio.h>
#include <string.h>

#include "sim/json/rule_set.h"
#include "tests/sim/random_play.h"
#include "tests/support/test.h"

static Rules rules;
static Problem problem;

#define ORC "'name': 'Orc', 'kind': 'creature', 'figure': 'orc', 'chance': 90, 'reach': 3"
#define SET_OF(spells) "{'name': 'Mod',\n'spells': [" spells "]}"

// The tests write JSON with single quotes.
static bool parse(const char *quoted) {
    char text[1024];
    snprintf(text, sizeof text, "%s", quoted);
    for (char *c = text; *c; c++)
        if (*c == '\'') *c = '"';
    return rule_set_parse(text, strlen(text), &rules, &problem);
}

static void assert_refused(const char *quoted, const char *cause) {
    assert_false(parse(quoted));
    if (!strstr(problem.text, cause)) fail_msg("\"%s\" lacks \"%s\"", problem.text, cause);
}

TEST(the_printed_built_in_set_is_a_mod_that_changes_nothing) {
    const char *text = rule_set_builtin_text();
    assert_true(rule_set_parse(text, strlen(text), &rules, &problem));
    assert_int_equal(rules.spell_end - FIRST_SPELL, 60);
    json_t *parsed = rule_set_write(&rules);
    json_t *builtin = rule_set_write(random_play_rules());
    assert_true(json_equal(parsed, builtin));
    assert_true(rule_set_read(builtin, &rules, &problem));
    json_decref(parsed);
    json_decref(builtin);
}

TEST(a_file_as_notepad_saves_it_with_any_case_spacing_and_script_works) {
    assert_true(parse("\xef\xbb\xbf{'NAME': ' Мод ',\r\n'Spells': [\r\n"
                      "{'Name': 'Крыса\xc2\xa0', 'KIND': ' Creature', 'figure': 'Giant Rat',\r\n"
                      "'chance': 75, 'Reach': 3, 'Deal Weight': 1, 'magic-resistance': 4}]}\r\n"));
    const Spell *rat = &rules.spells[rules_find(&rules, "КРЫСА")];
    assert_string_equal(rules.name, "Мод");
    assert_string_equal(rat->name, "Крыса");
    assert_string_equal(rat->figure, "giant-rat");
    assert_int_equal(rat->kind, KIND_CREATURE);
    assert_int_equal(rat->count, 1);
    assert_int_equal(rat->stats.magic_resistance, 4);
}

TEST(a_mistake_is_refused_with_its_place_and_cause) {
    assert_refused(SET_OF("{" ORC ",}"), "line 2, column ");
    assert_refused("", "line 1");
    assert_refused("\xff\xfe{", "save the file as UTF-8");
    assert_refused("[]", "\"name\" and \"spells\"");
    assert_refused("{'name': 'Mod', 'spels': []}", "spels: unknown key");
    assert_refused(SET_OF("7"), "spell 1: must be an object");
    assert_refused(SET_OF("{" ORC ", 'defense': 1}"), "spell 1 (Orc): defense: unknown key");
    assert_refused(SET_OF("{'name': 'Orc', 'kind': 'beast'}"),
                   "kind: \"beast\" is none of creature,");
    assert_refused(SET_OF("{" ORC ", 'combat': 100}"),
                   "combat: must be a whole number from 0 to 99");
    assert_refused(SET_OF("{" ORC ", 'flying': 1}"), "flying: must be true or false");
    assert_refused(SET_OF("{" ORC ", 'power': 1}"), "power: means nothing for the kind creature");
    assert_refused(SET_OF("{'name': 'Imp', 'kind': 'balance', 'figure': 'imp', 'chance': 0,"
                          "'deal_weight': 1}"),
                   "spell 1 (Imp): figure: there is no \"imp\"");
}

TEST(a_duplicate_is_refused_in_any_letter_case) {
    assert_refused(SET_OF("{" ORC ", 'reach': 3}"), "duplicate object key");
    assert_refused(SET_OF("{" ORC ", 'REACH': 3}"), "spell 1 (Orc): reach: duplicate key");
    assert_refused(
        SET_OF("{" ORC "}, {'name': 'ORC', 'kind': 'balance', 'figure': 'orc', 'chance': 0}"),
        "spell 2 (ORC): name: duplicate of spell 1");
    assert_refused(SET_OF("{'name': 'wizard', 'kind': 'balance', 'figure': 'orc', 'chance': 0}"),
                   "kept for the wizards");
}

TEST(a_set_that_cannot_be_played_is_refused) {
    assert_refused(SET_OF(""), "no hand can be dealt");
    assert_refused(SET_OF("{" ORC "}"), "no hand can be dealt");
    assert_refused(SET_OF("{'name': 'Orc', 'kind': 'creature', 'figure': 'orc', 'chance': 90}"),
                   "reach: must be at least 2");
    assert_refused(SET_OF("{'name': 'Wood', 'kind': 'magic wood', 'figure': 'orc', 'chance': 90,"
                          "'reach': 5, 'deal_weight': 1}"),
                   "gift_weight");
}

static json_t *largest_set(int spell_count) {
    json_t *rows = json_array();
    for (int i = 0; i < spell_count; i++) {
        Rules *one = &rules;
        one->spell_end = FIRST_SPELL + 1;
        Spell *spell = &one->spells[FIRST_SPELL];
        *spell = random_play_rules()->spells[rules_find(random_play_rules(), "Manticore")];
        snprintf(spell->name, sizeof spell->name, "%04d%s", i, "𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪𝔪");
        json_t *set = rule_set_write(one);
        json_array_extend(rows, json_object_get(set, "spells"));
        json_decref(set);
    }
    return json_pack("{ssso}", "name", "Large", "spells", rows);
}

TEST(a_thousand_spells_fit_in_a_message_and_one_more_is_refused) {
    json_t *set = largest_set(MAX_SPELLS + 1);
    assert_false(rule_set_read(set, &rules, &problem));
    assert_string_equal(problem.text, "spells: more than the limit of 1000");
    json_array_remove(json_object_get(set, "spells"), 0);
    assert_true(rule_set_read(set, &rules, &problem));
    assert_true(json_dumpb(set, NULL, 0, JSON_CANONICAL) < 1 << 19);
    json_decref(set);
}

TEST(each_of_a_thousand_spells_is_found_by_name_until_another_set_is_read) {
    json_t *set = largest_set(MAX_SPELLS);
    assert_true(rule_set_read(set, &rules, &problem));
    json_decref(set);
    for (SpellId spell = SPECIES_WIZARD; spell < rules.spell_end; spell++)
        assert_int_equal(rules_find(&rules, rules.spells[spell].name), spell);
    assert_int_equal(rules_find(&rules, "Orc"), NO_SPELL);

    Spell last = rules.spells[rules.spell_end - 1];
    rule_set_builtin(&rules);
    assert_int_equal(rules_find(&rules, last.name), NO_SPELL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_printed_built_in_set_is_a_mod_that_changes_nothing),
        cmocka_unit_test(a_file_as_notepad_saves_it_with_any_case_spacing_and_script_works),
        cmocka_unit_test(a_mistake_is_refused_with_its_place_and_cause),
        cmocka_unit_test(a_duplicate_is_refused_in_any_letter_case),
        cmocka_unit_test(a_set_that_cannot_be_played_is_refused),
        cmocka_unit_test(a_thousand_spells_fit_in_a_message_and_one_more_is_refused),
        cmocka_unit_test(each_of_a_thousand_spells_is_found_by_name_until_another_set_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
