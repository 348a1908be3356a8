#include "tests/game/battle/skirmish.h"
#include "tests/support/test.h"

static const Order *click(Skirmish *skirmish, int x, int y) {
    return commander_click(&skirmish->commander, square_at(x, y));
}

static Intent intent_at(const Skirmish *skirmish, int x, int y) {
    return commander_intent(&skirmish->commander, square_at(x, y));
}

static void send(Skirmish *skirmish, const Order *order) {
    assert_non_null(order);
    skirmish_step(skirmish, order);
}

static void assert_stands(const Skirmish *skirmish, PieceId piece, int x, int y) {
    assert_int_equal(state_locate(&skirmish->match.state, piece), square_at(x, y));
}

static bool happened(const Skirmish *skirmish, EventKind kind) {
    for (int i = 0; i < skirmish->events.count; i++)
        if (skirmish->events.list[i].kind == kind) return true;
    return false;
}

TEST(a_click_selects_and_a_second_moves_and_it_can_be_taken_back) {
    Skirmish *game = skirmish_moving(TURNS_CLASSIC, 1);
    PieceId lion = skirmish_place(game, "Lion", 0, 4, 4);
    assert_null(commander_take_back(&game->commander));
    assert_int_equal(commander_idle_count(&game->commander), 2);

    assert_null(click(game, 4, 4));
    send(game, click(game, 6, 4));
    assert_stands(game, lion, 6, 4);
    assert_int_equal(game->commander.selected, lion);
    assert_int_equal(commander_idle_count(&game->commander), 1);

    send(game, commander_take_back(&game->commander));
    assert_stands(game, lion, 4, 4);
}

TEST(clicking_an_enemy_walks_up_and_strikes_at_the_odds_shown) {
    Skirmish *game = skirmish_moving(TURNS_CLASSIC, 1);
    skirmish_place(game, "Lion", 0, 4, 4);
    skirmish_place(game, "Goblin", 1, 7, 4);
    click(game, 4, 4);
    Intent intent = intent_at(game, 7, 4);
    assert_int_equal(intent.kind, INTENT_STRIKE);
    assert_int_equal(intent.stand, square_at(6, 4));

    send(game, click(game, 7, 4));
    const Event *blow = game->events.list;
    assert_true(happened(game, EVENT_STRUCK));
    while (blow->kind != EVENT_STRUCK) blow++;
    assert_int_equal(blow->odds.percent, intent.odds.percent);
}

TEST(an_illegal_target_says_why_and_sends_nothing) {
    Skirmish *game = skirmish_moving(TURNS_CLASSIC, 1);
    skirmish_place(game, "Lion", 0, 4, 4);
    skirmish_place(game, "Ghost", 1, 6, 4);
    skirmish_place(game, "Wall", 1, 4, 5);
    click(game, 4, 4);
    assert_int_equal(intent_at(game, 6, 4).reason, REASON_UNDEAD);
    assert_int_equal(intent_at(game, 4, 5).reason, REASON_UNATTACKABLE);
    assert_int_equal(intent_at(game, 13, 4).reason, REASON_TOO_FAR);
    assert_int_equal(intent_at(game, 12, 9).reason, REASON_TOO_FAR);
    assert_null(click(game, 6, 4));
}

TEST(leaving_an_enemy_rolls_first_and_moves_on_only_if_free) {
    int freed = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Skirmish *game = skirmish_moving(TURNS_CLASSIC, seed);
        PieceId bear = skirmish_place(game, "Bear", 0, 5, 4);
        skirmish_place(game, "Goblin", 1, 6, 4);
        click(game, 5, 4);
        assert_int_equal(intent_at(game, 6, 4).escape_percent, NO_ESCAPE_NEEDED);
        assert_in_range(intent_at(game, 3, 4).escape_percent, 1, 99);
        send(game, click(game, 3, 4));
        bool free = game->events.list[0].roll.success;
        const Order *sequel = commander_sequel(&game->commander);
        assert_int_equal(sequel != NULL, free);
        if (sequel) send(game, sequel);
        assert_stands(game, bear, free ? 3 : 5, 4);
        freed += free;
    }
    assert_in_range(freed, 1, 19);
}

TEST(a_wizard_mounts_and_a_second_click_on_the_mount_lets_him_step_off) {
    Skirmish *game = skirmish_moving(TURNS_CLASSIC, 1);
    PieceId horse = skirmish_place(game, "Horse", 0, 2, 4);
    click(game, 1, 4);
    assert_int_equal(intent_at(game, 2, 4).kind, INTENT_BOARD);
    send(game, click(game, 2, 4));
    for (int step = 0; step < 3; step++) skirmish_step(game, NULL);

    click(game, 2, 4);
    assert_int_equal(game->commander.selected, horse);
    click(game, 2, 4);
    assert_int_equal(game->commander.selected, wizard_id(0));
    send(game, click(game, 2, 5));
    assert_stands(game, wizard_id(0), 2, 5);
    assert_stands(game, horse, 2, 4);
}

TEST(a_mount_that_waits_for_its_rider_wants_no_order) {
    Skirmish *game = skirmish_moving(TURNS_SIMULTANEOUS, 1);
    skirmish_place(game, "Horse", 0, 2, 4);
    assert_int_equal(commander_idle_count(&game->commander), 2);
    click(game, 1, 4);
    click(game, 2, 4);
    assert_int_equal(commander_idle_count(&game->commander), 0);
}

TEST(ones_own_creature_does_not_count_as_a_target_for_lightning) {
    Skirmish *game = skirmish_begin(TURNS_CLASSIC, 2, 1);
    SpellId lightning = skirmish_deal(game, "Lightning");
    skirmish_place(game, "Horse", 0, 2, 4);
    assert_false(marks_spell_has_target(&game->commander.view, lightning));
    skirmish_place(game, "Orc", 1, 1, 6);
    assert_true(marks_spell_has_target(&game->commander.view, lightning));
}

TEST(a_flyer_swoops_and_the_other_weapon_is_its_shot) {
    Skirmish *game = skirmish_moving(TURNS_CLASSIC, 1);
    skirmish_place(game, "Golden Dragon", 0, 4, 4);
    skirmish_place(game, "Giant", 1, 7, 4);
    click(game, 4, 4);
    assert_int_equal(intent_at(game, 7, 4).kind, INTENT_STRIKE);
    assert_int_equal(intent_at(game, 7, 4).action.path.length, 0);
    game->commander.other_weapon = true;
    send(game, click(game, 7, 4));
    assert_true(happened(game, EVENT_SHOT));
}

TEST(a_plan_is_sent_only_when_finished_and_each_part_can_be_changed) {
    Skirmish *game = skirmish_moving(TURNS_SIMULTANEOUS, 1);
    PieceId lion = skirmish_place(game, "Lion", 0, 4, 4);
    PieceId bear = skirmish_place(game, "Bear", 0, 4, 7);
    const int clicks[][2] = {{4, 4}, {6, 4}, {4, 4}, {4, 1}, {4, 7}, {13, 4}, {1, 4}, {0, 4}};
    for (size_t i = 0; i < COUNT(clicks); i++) assert_null(click(game, clicks[i][0], clicks[i][1]));
    commander_plan(&game->commander, &(Action){.piece = wizard_id(0)});
    assert_int_equal(commander_planned(&game->commander, bear)->attack, wizard_id(1));

    send(game, commander_finish(&game->commander));
    assert_stands(game, lion, 4, 1);
    assert_stands(game, wizard_id(0), 1, 4);
    assert_int_equal(square_x(state_locate(&game->match.state, bear)), 6);
}

TEST(a_plan_outlives_its_target) {
    Skirmish *game = skirmish_moving(TURNS_SIMULTANEOUS, 1);
    PieceId lion = skirmish_place(game, "Lion", 0, 4, 4);
    skirmish_place(game, "Goblin", 1, 7, 4);
    click(game, 4, 4);
    click(game, 6, 4);
    click(game, 7, 4);
    game->match.state.top[square_at(7, 4)] = (Piece){0};
    skirmish_observe(game, 0);
    send(game, commander_finish(&game->commander));
    assert_stands(game, lion, 6, 4);
}

TEST(planned_trees_keep_apart_and_a_second_click_unplants_one) {
    Skirmish *game = skirmish_begin(TURNS_SIMULTANEOUS, 2, 1);
    commander_consider(&game->commander, skirmish_deal(game, "Shadow Wood"));
    assert_null(click(game, 4, 4));
    assert_int_equal(intent_at(game, 4, 5).reason, REASON_BESIDE_TREE);
    assert_null(click(game, 4, 4));
    assert_int_equal(intent_at(game, 4, 5).kind, INTENT_AIM);
}

TEST(simultaneous_disbelieve_can_name_a_summoner) {
    Skirmish *game = skirmish_begin(TURNS_SIMULTANEOUS, 2, 1);
    commander_consider(&game->commander, skirmish_deal(game, "Disbelieve"));
    const Order *order = click(game, 13, 4);
    assert_true(order->at_summons);
    send(game, order);
}

static void cast_by_clicking(Skirmish *game, SpellId spell) {
    Commander *commander = &game->commander;
    commander_consider(commander, spell);
    const Order *order =
        commander_task(commander) == TASK_CHOOSE ? commander_settle(commander, false) : NULL;
    while (!order) {
        Marks marks = marks_for_commander(commander);
        Square target = marks_next(&marks, square_at(0, 4), MARK_REACH | MARK_PREY);
        order =
            target == NO_SQUARE ? commander_finish(commander) : commander_click(commander, target);
    }
    send(game, order);
    if (commander_task(commander) != TASK_AIM) return;
    Marks marks = marks_for_commander(commander);
    send(game, commander_click(commander, marks_next(&marks, 0, MARK_REACH | MARK_PREY)));
}

TEST(every_spell_can_be_cast_by_clicking_a_marked_square_in_both_styles) {
    const Rules *rules = skirmish_begin(TURNS_CLASSIC, 2, 1)->rules;
    assert_int_equal(rules->spell_end - FIRST_SPELL, 60);
    for (int turns = 0; turns < TURNS_COUNT; turns++) {
        for (SpellId spell = FIRST_SPELL; spell < rules->spell_end; spell++) {
            Skirmish *game = skirmish_begin(turns, 2, 1);
            game->match.state.corpses[square_at(1, 6)] = rules_find(rules, "Lion");
            skirmish_place(game, "Goblin", 1, 3, 4);
            cast_by_clicking(game, skirmish_deal(game, rules->spells[spell].name));
            assert_true(happened(game, EVENT_CAST));
        }
    }
}

TEST(studying_an_enemy_shows_its_reach_and_whom_it_threatens) {
    Skirmish *game = skirmish_moving(TURNS_CLASSIC, 1);
    skirmish_place(game, "Elf", 1, 8, 4);
    skirmish_place(game, "Goblin", 0, 8, 0);
    skirmish_place(game, "Goblin", 0, 0, 9);
    skirmish_place(game, "Goblin", 1, 8, 6);
    Marks marks = marks_for_study(game->rules, &game->match.state, square_at(8, 4));
    assert_int_equal(marks.squares[square_at(7, 4)], MARK_REACH);
    assert_int_equal(marks.squares[square_at(1, 4)], MARK_PREY); // after one step
    assert_int_equal(marks.squares[square_at(8, 0)], MARK_PREY);
    assert_int_equal(marks.squares[square_at(0, 9)], 0);
    assert_int_equal(marks.squares[square_at(8, 6)], 0);
}

static const Order *fumble(Commander *commander, Rng *rng) {
    const SeatSecrets *secrets = &commander->view.secrets;
    int whim = rng_below(rng, 40);
    if (whim == 0) return commander_finish(commander);
    if (whim == 1) return commander_take_back(commander);
    if (whim == 2) commander_cancel(commander);
    if (whim == 3) commander->other_weapon = !commander->other_weapon;
    if (commander_task(commander) == TASK_CHOOSE) {
        SpellId spell = secrets->hand[rng_below(rng, secrets->hand_size)];
        commander_consider(commander, spell);
        bool creature = commander->view.rules->spells[spell].kind == KIND_CREATURE;
        return commander->aiming ? NULL : commander_settle(commander, creature && whim % 2);
    }
    Square square = rng_below(rng, SQUARE_COUNT);
    while (square < SQUARE_COUNT - 1 && commander_intent(commander, square).kind <= INTENT_REFUSED)
        square++;
    return commander_click(commander, square);
}

TEST(however_one_clicks_every_order_sent_is_legal) {
    for (uint64_t seed = 0; seed < 14; seed++) {
        Rng rng = {seed};
        Skirmish *game = skirmish_begin(seed % 2, 2 + (int)seed / 2, seed);
        const State *state = &game->match.state;
        while (state->phase != PHASE_OVER && state->round < 12) {
            Seat seat = rng_below(&rng, MAX_SEATS);
            if (!seats_have(state->awaited, seat)) continue;
            skirmish_observe(game, seat);
            const Order *order = commander_sequel(&game->commander);
            while (!order) order = fumble(&game->commander, &rng);
            send(game, order);
        }
        assert_true(state->last_piece > state->seat_count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_selects_and_a_second_moves_and_it_can_be_taken_back),
        cmocka_unit_test(clicking_an_enemy_walks_up_and_strikes_at_the_odds_shown),
        cmocka_unit_test(an_illegal_target_says_why_and_sends_nothing),
        cmocka_unit_test(leaving_an_enemy_rolls_first_and_moves_on_only_if_free),
        cmocka_unit_test(a_wizard_mounts_and_a_second_click_on_the_mount_lets_him_step_off),
        cmocka_unit_test(a_mount_that_waits_for_its_rider_wants_no_order),
        cmocka_unit_test(ones_own_creature_does_not_count_as_a_target_for_lightning),
        cmocka_unit_test(a_flyer_swoops_and_the_other_weapon_is_its_shot),
        cmocka_unit_test(a_plan_is_sent_only_when_finished_and_each_part_can_be_changed),
        cmocka_unit_test(a_plan_outlives_its_target),
        cmocka_unit_test(planned_trees_keep_apart_and_a_second_click_unplants_one),
        cmocka_unit_test(simultaneous_disbelieve_can_name_a_summoner),
        cmocka_unit_test(every_spell_can_be_cast_by_clicking_a_marked_square_in_both_styles),
        cmocka_unit_test(studying_an_enemy_shows_its_reach_and_whom_it_threatens),
        cmocka_unit_test(however_one_clicks_every_order_sent_is_legal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
