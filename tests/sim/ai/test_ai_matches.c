// What must hold of every decision, over whole seeded matches.
#include <string.h>

#include "sim/ai/ai.h"
#include "sim/json/rule_set.h"
#include "tests/sim/random_play.h"
#include "tests/support/test.h"

enum { LIGHT_EFFORT = 1, MOST_STEPS_A_ROUND = 4 * SQUARE_COUNT };

typedef struct {
    const Rules *rules;
    Match match;
    AiLevel levels[MAX_SEATS];
    uint64_t seed;
} Game;

static Rules mod;
static Step step;

static void decide(const Game *game, Seat seat, Order *order) {
    View view;
    match_view(game->rules, &game->match, seat, &view);
    ai_decide_at_effort(&view, game->levels[seat], game->seed, LIGHT_EFFORT, order);
    assert_string_equal(reason_text(match_check(game->rules, &game->match, order)),
                        reason_text(REASON_OK));
}

static void take_step(Game *game) {
    step.order_count = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        if (seats_have(game->match.state.awaited, seat))
            decide(game, seat, &step.orders[step.order_count++]);
    match_step(game->rules, &game->match, &step, NULL);
}

static bool is_over(const Game *game) {
    return game->match.state.phase == PHASE_OVER;
}

static void play_rounds(Game *game, int rounds) {
    const State *state = &game->match.state;
    for (int last = state->round + rounds; !is_over(game) && state->round < last;) {
        take_step(game);
        assert_true(state->step < state->round * MOST_STEPS_A_ROUND);
    }
}

static void play_out(Game *game) {
    play_rounds(game, MAX_ROUND_LIMIT);
    assert_true(is_over(game));
}

// Every size of match in both styles, a third in teams, with the levels taking turns by seat.
static Game game_of(const Rules *rules, int seed, int level_count) {
    Game game = {.rules = rules, .seed = (uint64_t)seed};
    MatchOptions options = {.seat_count = MIN_SEATS + seed % 7, .turns = seed % 2};
    for (int seat = 0; seat < options.seat_count; seat++) {
        options.teams[seat] = seed % 3 == 0 ? 1 + seat % 2 : NO_TEAM;
        game.levels[seat] = (seed / 2 + seat) % level_count;
    }
    uint8_t key[MATCH_KEY_SIZE];
    match_key_from_seed(game.seed, key);
    match_begin(rules, &game.match, &options, key);
    return game;
}

static void assert_same_state(const Game *a, const Game *b) {
    assert_memory_equal(&a->match.state, &b->match.state, sizeof(State));
}

TEST(every_order_is_legal_and_every_match_ends) {
    for (int seed = 0; seed < 150; seed++) {
        Game game = game_of(random_play_rules(), seed, seed < 28 ? AI_LEVEL_COUNT : AI_HARD);
        play_out(&game);
    }
}

TEST(the_same_seed_gives_the_same_match_and_another_seed_another) {
    for (int seed = 1; seed < 3; seed++) {
        Game first = game_of(random_play_rules(), seed, AI_LEVEL_COUNT);
        Game again = first;
        Game other = first;
        other.seed++;
        play_out(&first);
        play_out(&other);
        play_out(&again);
        assert_same_state(&first, &again);
        assert_memory_not_equal(&first.match.state, &other.match.state, sizeof(State));
    }
}

static void change_secrets(Match *match, Seat seat, Rng *rng) {
    const Rules *rules = random_play_rules();
    SeatSecrets *own = &match->secrets.seats[seat];
    for (int i = 1; i < own->hand_size; i++)
        own->hand[i] = FIRST_SPELL + rng_below(rng, rules->spell_end - FIRST_SPELL);
    if (own->chosen != NO_SPELL) own->chosen = own->hand[own->hand_size - 1];
    own->chosen_illusion = !own->chosen_illusion;
    own->illusion_count = 0;
    for (int square = 0; square < SQUARE_COUNT; square++)
        if (match->state.top[square].owner == seat && rng_below(rng, 2))
            own->illusions[own->illusion_count++] = match->state.top[square].id;
    match->secrets.key[seat]++;
}

static void assert_blind(const Game *game, Seat seat, Rng *rng) {
    Game changed = *game;
    for (Seat other = 0; other < game->match.state.seat_count; other++)
        if (other != seat) change_secrets(&changed.match, other, rng);
    Order orders[2];
    decide(game, seat, &orders[0]);
    decide(&changed, seat, &orders[1]);
    assert_memory_equal(&orders[0], &orders[1], offsetof(Order, actions));
    for (int i = 0; i < orders[0].action_count; i++) {
        const Action *a = &orders[0].actions[i];
        const Action *b = &orders[1].actions[i];
        assert_true(a->piece == b->piece && a->attack == b->attack && a->shoot == b->shoot);
        assert_memory_equal(&a->path, &b->path, sizeof(Path));
    }
}

TEST(another_seats_secrets_never_change_a_decision) {
    Rng rng = {1};
    const int seeds[] = {0, 1, 2, 7, 8, 9, 14, 15, 16};
    for (size_t i = 0; i < COUNT(seeds); i++)
        for (Game game = game_of(random_play_rules(), seeds[i], AI_LEVEL_COUNT); !is_over(&game);
             take_step(&game))
            for (Seat seat = 0; seat < MAX_SEATS; seat++)
                if (seats_have(game.match.state.awaited, seat)) assert_blind(&game, seat, &rng);
}

TEST(names_count_for_nothing) {
    mod = *random_play_rules();
    for (SpellId spell = FIRST_SPELL; spell < mod.spell_end; spell++) {
        const Spell *other = &random_play_rules()->spells[mod.spell_end + FIRST_SPELL - 1 - spell];
        memcpy(mod.spells[spell].name, other->name, sizeof other->name);
        memcpy(mod.spells[spell].figure, other->figure, sizeof other->figure);
    }
    for (int seed = 1; seed < 5; seed++) {
        Game plain = game_of(random_play_rules(), seed, AI_LEVEL_COUNT);
        Game scrambled = game_of(&mod, seed, AI_LEVEL_COUNT);
        play_out(&plain);
        play_out(&scrambled);
        assert_same_state(&plain, &scrambled);
    }
}

// A figure that the spell uses goes to either end of its range, or stays.
static void stretch(int16_t *figure, int low, int high, Rng *rng) {
    int pick = rng_below(rng, 3);
    if (*figure != 0 && pick < 2) *figure = pick ? high : low;
}

static void stretch_spell(Spell *spell, Rng *rng) {
    Stats *stats = &spell->stats;
    int16_t *const figures[] = {&stats->combat, &stats->ranged_combat,    &stats->defence,
                                &stats->range,  &stats->magic_resistance, &stats->manoeuvre,
                                &spell->power,  &spell->ai_threat,        &spell->ai_priority};
    for (size_t i = 0; i < COUNT(figures); i++) stretch(figures[i], 0, MAX_FIGURE, rng);
    stretch(&stats->movement, 0, MAX_MOVEMENT, rng);
    stretch(&spell->chance, 0, 100, rng);
    stretch(&spell->alignment, -MAX_FIGURE, MAX_FIGURE, rng);
    stretch(&spell->deal_weight, 1, 1000, rng);
    stretch(&spell->reach, 4, REACH_ANYWHERE, rng);
    if (spell->reach > 0 && spell->kind != KIND_CREATURE && spell->kind != KIND_DISBELIEVE)
        stretch(&spell->count, 1, MAX_TARGETS, rng);
}

// Passed through the reader, so that it is a set which a player could load.
static const Rules *extreme_rules(Rng *rng) {
    Problem problem;
    mod = *random_play_rules();
    for (SpellId spell = FIRST_SPELL; spell < mod.spell_end; spell++)
        stretch_spell(&mod.spells[spell], rng);
    if (rng_below(rng, 4) == 0)
        mod.spells[FIRST_SPELL] =
            (Spell){.name = "Imp", .figure = "bat", .kind = KIND_CREATURE, .count = 1, .reach = 3};
    json_t *json = rule_set_write(&mod);
    bool read = rule_set_read(json, &mod, &problem);
    json_decref(json);
    if (!read) fail_msg("%s", problem.text);
    return &mod;
}

TEST(extreme_mods_are_played_legally) {
    Rng rng = {2};
    for (int seed = 0; seed < 60; seed++) {
        Game game = game_of(extreme_rules(&rng), seed, seed < 28 ? AI_LEVEL_COUNT : AI_HARD);
        if (seed % 5 == 0) random_play_fill_board(&game.match, &rng);
        play_rounds(&game, seed % 5 == 0 ? 2 : 12);
    }
}

TEST(a_full_board_is_played_legally) {
    Rng rng = {3};
    for (int seed = 0; seed < 14; seed++) {
        Game game = game_of(random_play_rules(), seed, AI_LEVEL_COUNT);
        random_play_fill_board(&game.match, &rng);
        play_rounds(&game, 2);
    }
}

// As when the computer is lent the seat of someone who left in the middle of a move.
TEST(any_level_can_take_over_from_a_random_player) {
    Rng rng = {4};
    for (int seed = 0; seed < 42; seed++) {
        Game game = game_of(random_play_rules(), seed, seed < 6 ? AI_LEVEL_COUNT : AI_HARD);
        while (!is_over(&game)) {
            random_play_orders(game.rules, &game.match, &rng, &step);
            match_step(game.rules, &game.match, &step, NULL);
            if (!is_over(&game) && rng_below(&rng, 3) == 0) take_step(&game);
        }
    }
}

TEST(normal_wins_most_duels_against_easy) {
    int wins[AI_LEVEL_COUNT] = {0};
    for (int duel = 0; duel < 300; duel++) {
        Game game = game_of(random_play_rules(), 7 * duel, AI_HARD);
        play_out(&game);
        if (game.match.state.winners) wins[game.levels[seats_first(game.match.state.winners)]]++;
    }
    assert_true(wins[AI_NORMAL] > 150);
    assert_true(wins[AI_NORMAL] >= 3 * wins[AI_EASY]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_order_is_legal_and_every_match_ends),
        cmocka_unit_test(the_same_seed_gives_the_same_match_and_another_seed_another),
        cmocka_unit_test(another_seats_secrets_never_change_a_decision),
        cmocka_unit_test(names_count_for_nothing),
        cmocka_unit_test(extreme_mods_are_played_legally),
        cmocka_unit_test(a_full_board_is_played_legally),
        cmocka_unit_test(any_level_can_take_over_from_a_random_player),
        cmocka_unit_test(normal_wins_most_duels_against_easy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
