// Rule sets of 100 and 1,000 spells: the built-in ones, over and over under other names.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/learn/learn.h"
#include "sim/json/rule_set.h"
#include "tests/bench/bench.h"
#include "tests/bench/figure.h"
#include "tests/bench/joining.h"
#include "tests/e2e/process.h"
#include "tests/game/driver.h"
#include "tests/support/test.h"

enum { RUNS = 11 };

typedef struct {
    double load_ms, book_ms;
    JoinCost join;
} Costs;

static Rules rules;

// The caller frees the text.
static char *mod_text(int spells) {
    rule_set_builtin(&rules);
    for (SpellId model = FIRST_SPELL; rules.spell_end < FIRST_SPELL + spells; model++) {
        if (rules.spells[model].kind == KIND_DISBELIEVE) continue;
        Spell *spell = &rules.spells[rules.spell_end++];
        *spell = rules.spells[model];
        snprintf(spell->name, sizeof spell->name, "Spell %d", rules.spell_end);
    }
    json_t *json = rule_set_write(&rules);
    char *text = json_dumps(json, JSON_INDENT(2));
    json_decref(json);
    return text;
}

static double time_load(const char *text) {
    Problem problem;
    double start = cpu_ms();
    if (!rule_set_parse(text, strlen(text), &rules, &problem)) fail_msg("%s", problem.text);
    return cpu_ms() - start;
}

static JoinCost measure_join(const char *text) {
    ScratchPath folder = scratch_folder();
    ScratchPath file = scratch_path(&folder, "mod.json");
    scratch_write(&file, text, strlen(text));
    TestPort port = loopback_reserve();
    Process host = process_host(
        &port, WORDS("--open", "--players", "1", "--computers", "1", "--rules", file.text));
    joining_take_seat(&port, &folder);
    JoinCost cost = joining_cost(&port, &folder);
    process_kill(&host);
    return cost;
}

// Of the rules that were loaded last.
static double time_spellbook(void) {
    static Driver driver;
    driver_open(&driver);
    double start = cpu_ms();
    app_push(&driver.app, spellbook_screen(&rules));
    driver_await_text(&driver, "Disbelieve");
    double spent = cpu_ms() - start;
    driver_close(&driver);
    return spent;
}

static Costs measure(int spells) {
    char *text = mod_text(spells);
    Costs costs = {.join = measure_join(text)};
    MEDIAN_OF(costs.load_ms, RUNS, time_load(text));
    MEDIAN_OF(costs.book_ms, RUNS, time_spellbook());
    free(text);
    return costs;
}

void bench_mods(void) {
    Costs usual = measure(MAX_SPELLS / 10);
    Costs large = measure(MAX_SPELLS);
    figure_growth("Loading 100 and 1,000 spells", usual.load_ms, large.load_ms, "ms");
    figure_growth("Opening their spellbook", usual.book_ms, large.book_ms, "ms");
    figure_growth("Joining a match that uses them", usual.join.ms, large.join.ms, "ms");
    figure_growth("The same, both ways together", usual.join.kilobytes, large.join.kilobytes, "kB");
}
