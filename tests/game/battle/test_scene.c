#include "game/battle/scene/motion.h"
#include "tests/game/battle/skirmish.h"
#include "tests/net/played_match.h"
#include "tests/support/test.h"

static Journal journal;

static Scene scene_of(const Skirmish *game) {
    Scene scene = {.rules = game->rules,
                   .journal = &journal,
                   .speed = 1,
                   .lineup = {.seats = {{.name = "Ada"}, {.name = "100%s $M"}}}};
    journal_clear(&journal);
    scene_show(&scene, &game->match.state);
    return scene;
}

// Returns how long it took.
static int play_out(Scene *scene) {
    int elapsed = 0;
    for (; scene_busy(scene); elapsed += 10) scene_advance(scene, scene->last_now + 10);
    return elapsed;
}

static void assert_same_board(const State *shown, const State *real) {
    for (int square = 0; square < SQUARE_COUNT; square++) {
        assert_int_equal(shown->top[square].id, real->top[square].id);
        assert_int_equal(shown->top[square].owner, real->top[square].owner);
        assert_int_equal(shown->inner[square].id, real->inner[square].id);
        assert_int_equal(shown->corpses[square], real->corpses[square]);
    }
    assert_int_equal(shown->alignment, real->alignment);
}

TEST(played_or_skipped_events_alone_bring_the_scene_to_the_real_board) {
    static Step taken;
    for (uint64_t seed = 0; seed < 8; seed++) {
        Skirmish *game = skirmish_begin(seed % 2, 2 + (int)seed % 7, seed);
        Scene scene = scene_of(game);
        for (int step = 0; game->match.state.phase != PHASE_OVER; step++) {
            played_match_step(&game->match, (MatchScript){.seed = seed}, &taken, &game->events);
            scene_play(&scene, game->events.list, game->events.count, NULL);
            if (step % 3 == 0) continue;
            if (step % 3 == 1)
                play_out(&scene);
            else
                scene_skip(&scene);
            assert_same_board(&scene.shown, &game->match.state);
        }
        scene_close(&scene);
    }
}

static Skirmish *lion_and_bear_walk(TurnStyle turns) {
    Skirmish *game = skirmish_moving(turns, 1);
    skirmish_place(game, "Lion", 0, 4, 2);
    skirmish_place(game, "Bear", 0, 4, 7);
    commander_click(&game->commander, square_at(4, 2));
    return game;
}

TEST(a_walk_takes_a_hop_a_square_and_half_as_long_at_double_speed) {
    for (int speed = 1; speed <= 2; speed++) {
        Skirmish *game = lion_and_bear_walk(TURNS_CLASSIC);
        Scene scene = scene_of(game);
        scene.speed = (float)speed;
        skirmish_step(game, commander_click(&game->commander, square_at(8, 2)));
        scene_play(&scene, game->events.list, game->events.count, &game->match.state);
        assert_int_equal(play_out(&scene), 4 * 130 / speed);
        assert_memory_equal(&scene.shown, &game->match.state, sizeof(State));
        scene_close(&scene);
    }
}

TEST(the_pieces_of_one_tick_move_together_or_with_reduced_motion_fade_together) {
    Skirmish *game = lion_and_bear_walk(TURNS_SIMULTANEOUS);
    Scene scene = scene_of(game);
    commander_click(&game->commander, square_at(6, 2));
    commander_click(&game->commander, square_at(4, 7));
    commander_click(&game->commander, square_at(6, 7));
    skirmish_step(game, commander_finish(&game->commander));
    scene_play(&scene, game->events.list, game->events.count, NULL);
    scene_advance(&scene, 120);
    for (int reduced = 0; reduced < 2; reduced++) {
        Poses poses = {0};
        scene.reduced_motion = reduced;
        motion_pose_cues(&scene, &poses);
        for (int y = 2; y <= 7; y += 5) {
            assert_float_equal(poses.top[square_at(5, y)].shift.x, reduced ? 0 : -0.5F, 0.01F);
            assert_float_equal(poses.top[square_at(5, y)].fade, reduced ? 0.5F : 0, 0.01F);
        }
    }
    scene_close(&scene);
}

TEST(with_several_rounds_queued_a_skip_goes_to_the_next_and_then_to_the_end) {
    Skirmish *game = skirmish_begin(TURNS_SIMULTANEOUS, 2, 1);
    Scene scene = scene_of(game);
    while (game->match.state.round < 3) {
        skirmish_step(game, NULL);
        scene_play(&scene, game->events.list, game->events.count, &game->match.state);
    }
    for (int round = 2; round <= 3; round++) {
        scene_skip_round(&scene);
        assert_int_equal(scene.shown.round, round);
        assert_int_equal(scene_busy(&scene), round == 2);
    }
    scene_close(&scene);
}

static const JournalLine *narrated(Event event) {
    Scene scene = scene_of(skirmish_begin(TURNS_CLASSIC, 2, 1));
    scene_play(&scene, &event, 1, NULL);
    scene_skip(&scene);
    scene_close(&scene);
    return journal_line(&journal, 0);
}

TEST(the_log_gives_the_roll_unless_it_is_secret_and_names_stay_text) {
    SpellId lion = rules_find(skirmish_begin(TURNS_CLASSIC, 2, 1)->rules, "Lion");
    const JournalLine *line =
        narrated((Event){.kind = EVENT_STRUCK,
                         .piece = {.id = 9, .species = lion},
                         .target = {.id = 2, .species = SPECIES_WIZARD, .owner = 1},
                         .odds = {.percent = 72, .attack = 6, .defence = 3, .duel = true},
                         .roll = {.die = 1, .defence_die = 8}});
    assert_string_equal(line->text, "Your Lion attacks 100%s $M and misses.");
    assert_string_equal(line->dice, "72%: rolled 6+1 v 3+8");

    line = narrated((Event){.kind = EVENT_CAST,
                            .spell = lion,
                            .odds.percent = 60,
                            .roll = {.success = true, .hidden = true}});
    assert_string_equal(line->text, "Ada casts Lion.");
    assert_string_equal(line->dice, "60%");
}

TEST(the_log_tells_two_of_a_kind_apart_by_the_targets_owner) {
    SpellId lion = rules_find(skirmish_begin(TURNS_CLASSIC, 2, 1)->rules, "Lion");
    const JournalLine *line = narrated((Event){.kind = EVENT_STRUCK,
                                               .piece = {.id = 9, .species = lion, .owner = 2},
                                               .target = {.id = 10, .species = lion, .owner = 1},
                                               .roll.success = true});
    assert_string_equal(line->text, "Lion kills 100%s $M's Lion.");
}

TEST(a_wizard_who_casts_after_being_killed_is_said_to_be_dying) {
    Skirmish *game = skirmish_begin(TURNS_SIMULTANEOUS, 2, 1);
    Scene scene = scene_of(game);
    Square home = square_at(1, 4);
    Event events[] = {
        {.kind = EVENT_DESTROYED, .target = game->match.state.top[home], .to = home},
        {.kind = EVENT_CAST, .spell = rules_find(game->rules, "Lion"), .roll.success = true}};
    scene_play(&scene, events, COUNT(events), NULL);
    scene_skip(&scene);
    assert_string_equal(journal_line(&journal, 0)->text, "Ada, dying, casts Lion.");
    scene_close(&scene);
}

TEST(a_long_backlog_is_hurried_only_once_your_own_death_has_been_shown) {
    Scene scene = scene_of(skirmish_begin(TURNS_CLASSIC, 2, 1));
    scene_play(&scene, &(Event){.kind = EVENT_DIED}, 1, NULL);
    int64_t death = scene.free_at;
    for (int i = 0; i < 100; i++)
        scene_play(&scene, &(Event){.kind = EVENT_PASSED, .seat = 1}, 1, NULL);
    scene_advance(&scene, death);
    assert_int_equal(scene.clock, death);
    scene_advance(&scene, death + 100);
    assert_int_equal(scene.clock, death + 200);
    scene_close(&scene);
}

TEST(turmoil_carries_a_corpse_through_the_air) {
    Skirmish *game = skirmish_begin(TURNS_CLASSIC, 2, 1);
    Event whirl = {.kind = EVENT_WHIRLED, .from = square_at(3, 3), .to = square_at(9, 3)};
    game->match.state.corpses[whirl.from] = rules_find(game->rules, "Lion");
    Scene scene = scene_of(game);
    scene_play(&scene, &whirl, 1, NULL);
    for (int half = 0; half <= 2; half++) {
        Poses poses = {0};
        scene_advance(&scene, scene.free_at * half / 2);
        motion_pose_cues(&scene, &poses);
        assert_float_equal(poses.corpse[whirl.to].shift.x, 3.0F * (float)half - 6, 0.01F);
    }
    scene_close(&scene);
}

TEST(the_journal_keeps_its_newest_lines) {
    journal_clear(&journal);
    for (int i = 0; i < 3 * JOURNAL_LINES; i++) journal_add(&journal, LINE_CHAT, i, "hello", "");
    assert_int_equal(journal_line(&journal, JOURNAL_LINES - 1)->colour, 2 * JOURNAL_LINES);
    assert_null(journal_line(&journal, JOURNAL_LINES));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(played_or_skipped_events_alone_bring_the_scene_to_the_real_board),
        cmocka_unit_test(a_walk_takes_a_hop_a_square_and_half_as_long_at_double_speed),
        cmocka_unit_test(the_pieces_of_one_tick_move_together_or_with_reduced_motion_fade_together),
        cmocka_unit_test(with_several_rounds_queued_a_skip_goes_to_the_next_and_then_to_the_end),
        cmocka_unit_test(the_log_gives_the_roll_unless_it_is_secret_and_names_stay_text),
        cmocka_unit_test(the_log_tells_two_of_a_kind_apart_by_the_targets_owner),
        cmocka_unit_test(a_wizard_who_casts_after_being_killed_is_said_to_be_dying),
        cmocka_unit_test(a_long_backlog_is_hurried_only_once_your_own_death_has_been_shown),
        cmocka_unit_test(turmoil_carries_a_corpse_through_the_air),
        cmocka_unit_test(the_journal_keeps_its_newest_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
