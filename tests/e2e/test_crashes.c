// Processes that are killed, stopped or absent. The test holds one seat, and so sets the pace.
#include <signal.h>
#include <unistd.h>

#include "sim/json/rule_set.h"
#include "tests/e2e/process.h"
#include "tests/net/attendee.h"
#include "tests/support/test.h"

typedef struct {
    TestPort port;
    ScratchPath home, bot_home, file, rules;
    const char *turns, *round_limit;
    Process host, bot;
    Attendee ann;
} Evening;

// Nothing moves more than a square or shoots, so two wizards both live through four rounds.
static void write_slow_rules(const ScratchPath *file) {
    static Rules rules;
    rule_set_builtin(&rules);
    for (Spell *spell = rules.spells + FIRST_SPELL; spell < rules.spells + rules.spell_end;
         spell++) {
        if (spell->kind == KIND_CREATURE) {
            spell->stats.movement = 1;
            spell->stats.range = spell->stats.ranged_combat = 0;
        } else {
            spell->deal_weight = 0;
        }
    }
    json_t *json = rule_set_write(&rules);
    assert_int_equal(json_dump_file(json, file->text, 0), 0);
    json_decref(json);
}

static void start_host(Evening *evening) {
    evening->host =
        process_host(&evening->port,
                     WORDS("--open", "--file", evening->file.text, "--rules", evening->rules.text,
                           "--turns", evening->turns, "--round-limit", evening->round_limit));
}

static void start_bot(Evening *evening) {
    evening->bot = process_bot(&evening->bot_home, &evening->port, "Bot");
}

static Evening prepare(const char *turns, const char *round_limit) {
    Evening evening = {.port = loopback_reserve(), .turns = turns, .round_limit = round_limit};
    evening.home = scratch_folder();
    evening.bot_home = scratch_folder();
    evening.file = scratch_path(&evening.home, "match.moot");
    evening.rules = scratch_path(&evening.home, "règles 遅い.json");
    write_slow_rules(&evening.rules);
    start_host(&evening);
    return evening;
}

static Evening begin(const char *turns) {
    Evening evening = prepare(turns, "12");
    evening.ann = attendee_join(evening.home.text, evening.port.address, "Ann");
    attendee_get_ready(&evening.ann);
    start_bot(&evening);
    ATTENDEE_UNTIL(&evening.ann, attendee_to_move(&evening.ann));
    return evening;
}

static void expect_verified(const Evening *evening, const json_t *result, const char *md5) {
    Process verify = process_start(NULL, WORDS("verify", evening->file.text));
    process_expect_result(&verify, result);
    assert_string_equal(json_string_value(json_object_get(result, "md5")), md5);
}

static void finish(Evening *evening) {
    attendee_play_to_the_end(&evening->ann);
    json_t *result = process_result(&evening->host);
    process_expect_result(&evening->bot, result);
    expect_verified(evening, result, evening->ann.mirror->position.md5.hex);
    assert_int_equal(evening->ann.mirror->repairs, 0);
    json_decref(result);
    attendee_stop(&evening->ann);
}

// Kills once while an order and the bot's answer are under way, and once while everyone returns.
static void kill_ten_times(Evening *evening, const Process *victim, void (*restart)(Evening *)) {
    Rng rng = {1};
    for (int kills = 0; kills < 10; kills++) {
        if (kills % 2 == 0) {
            ATTENDEE_UNTIL(&evening->ann, attendee_to_move(&evening->ann));
            attendee_order(&evening->ann);
            attendee_await(&evening->ann, UPDATE_ORDERED);
        }
        usleep((useconds_t)rng_below(&rng, kills % 2 ? 100000 : 3000));
        process_kill(victim);
        restart(evening);
    }
}

TEST(a_match_survives_ten_kills_of_its_host) {
    for (TurnStyle turns = 0; turns < TURNS_COUNT; turns++) {
        Evening evening = begin(TURN_STYLE_NAMES[turns]);
        kill_ten_times(&evening, &evening.host, start_host);
        finish(&evening);
    }
}

TEST(a_match_survives_ten_kills_of_a_bot) {
    Evening evening = begin("classic");
    kill_ten_times(&evening, &evening.bot, start_bot);
    finish(&evening);
}

TEST(sigint_and_sigterm_stop_a_host_cleanly_and_leave_one_file) {
    Evening evening = begin("classic");
    static const int SIGNALS[] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < COUNT(SIGNALS); i++) {
        kill(evening.host.id, SIGNALS[i]);
        process_expect(&evening.host, 0, "Stopped.");
        assert_int_equal(scratch_find(&evening.home, "match.moot*", NULL), 1);
        start_host(&evening);
    }
    finish(&evening);
}

static void sign_up(const Evening *evening, const ScratchPath *home, const char *name) {
    Attendee player = attendee_join(home->text, evening->port.address, name);
    attendee_get_ready(&player);
    ATTENDEE_UNTIL(&player,
                   player.mirror->lobby.seats[seats_first(player.mirror->role.seats)].ready);
    attendee_stop(&player);
}

// Returns whether the visitor saw the result.
static bool visit(const Evening *evening, const ScratchPath *home, const char *name,
                  Checksum *md5) {
    Attendee visitor = attendee_join(home->text, evening->port.address, name);
    const Mirror *mirror = visitor.mirror;
    Seat seat = seats_first(mirror->role.seats);
    assert_string_equal(mirror->lobby.seats[seat].name, name);
    ATTENDEE_UNTIL(&visitor, mirror->has_position);
    while (attendee_to_move(&visitor)) attendee_move(&visitor);
    bool over = mirror->position.state.phase == PHASE_OVER;
    if (over) ATTENDEE_UNTIL(&visitor, mirror->has_result);
    *md5 = mirror->position.md5;
    attendee_stop(&visitor);
    return over;
}

TEST(players_who_are_never_connected_together_finish_a_match) {
    for (TurnStyle turns = 0; turns < TURNS_COUNT; turns++) {
        Evening evening = prepare(TURN_STYLE_NAMES[turns], "3");
        const ScratchPath *homes[] = {&evening.home, &evening.bot_home};
        static const char *const NAMES[] = {"Ann", "Bo"};
        for (int i = 0; i < 2; i++) sign_up(&evening, homes[i], NAMES[i]);
        Checksum md5;
        for (int day = 0, results = 0; results < 2; day++) {
            assert_in_range(day, 0, 30);
            results += visit(&evening, homes[day % 2], NAMES[day % 2], &md5);
            if (day != 2) continue;
            process_kill(&evening.host);
            start_host(&evening);
        }
        json_t *result = process_result(&evening.host);
        expect_verified(&evening, result, md5.hex);
        json_decref(result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_survives_ten_kills_of_its_host),
        cmocka_unit_test(a_match_survives_ten_kills_of_a_bot),
        cmocka_unit_test(sigint_and_sigterm_stop_a_host_cleanly_and_leave_one_file),
        cmocka_unit_test(players_who_are_never_connected_together_finish_a_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
