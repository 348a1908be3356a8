// The quick ways of finding squares give what the plain ones do.
#include "sim/path.h"
#include "tests/sim/random_play.h"
#include "tests/support/test.h"

TEST(neighbours_run_clockwise_from_up_left_and_never_wrap_round_an_edge) {
    static const int DX[DIRECTION_COUNT] = {-1, 0, 1, 1, 1, 0, -1, -1};
    static const int DY[DIRECTION_COUNT] = {-1, -1, -1, 0, 1, 1, 1, 0};
    for (int y = 0; y < BOARD_H; y++)
        for (int x = 0; x < BOARD_W; x++)
            for (int direction = 0; direction < DIRECTION_COUNT; direction++)
                assert_int_equal(square_neighbour(square_at(x, y), direction),
                                 square_at(x + DX[direction], y + DY[direction]));
}

TEST(the_squares_within_a_distance_are_listed_in_board_order) {
    for (int centre = 0; centre < SQUARE_COUNT; centre++)
        for (int distance = -2; distance <= REACH_ANYWHERE; distance++) {
            Squares within;
            square_list_within(centre, distance, &within);
            int count = 0;
            for (int square = 0; square < SQUARE_COUNT; square++)
                if (square_distance(centre, square) <= distance)
                    assert_int_equal(within.list[count++], square);
            assert_int_equal(within.count, count);
        }
}

// Returns how many squares beside the goal were in reach.
static int compare_searches(const State *state, const Mover *walker, Square goal) {
    Reach whole;
    Reach narrow;
    reach_find(random_play_rules(), state, walker, &whole);
    reach_find_towards(random_play_rules(), state, walker, goal, &narrow);
    int found = 0;
    for (Directions exits = square_exits(goal); exits;) {
        Square square = square_towards(goal, directions_take(&exits));
        bool affordable = reach_has(&whole, square) && whole.budget[square] >= 0;
        assert_int_equal(reach_has(&narrow, square), affordable);
        if (!affordable) continue;
        Path expected = reach_path(&whole, square);
        Path path = reach_path(&narrow, square);
        assert_memory_equal(&path, &expected, sizeof path);
        found++;
    }
    return found;
}

TEST(a_search_towards_a_goal_finds_the_same_paths_to_its_side_as_a_whole_one) {
    static Match match;
    int found = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        Rng rng = {seed};
        State *state = &match.state;
        random_play_begin(&match, seed % 50);
        random_play_fill_board(&match, &rng);
        for (int square = 0; square < SQUARE_COUNT; square++)
            if (state->top[square].species != SPECIES_WIZARD && rng_below(&rng, 4) > 0)
                state->top[square] = (Piece){0};
        Mover walker = mover_of(random_play_rules(), state, wizard_id(0));
        walker.budget = 1 + rng_below(&rng, 2 * MAX_MOVEMENT);
        walker.slippery = true;
        walker.planning = false;
        found += compare_searches(state, &walker, rng_below(&rng, SQUARE_COUNT));
    }
    assert_true(found > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_run_clockwise_from_up_left_and_never_wrap_round_an_edge),
        cmocka_unit_test(the_squares_within_a_distance_are_listed_in_board_order),
        cmocka_unit_test(a_search_towards_a_goal_finds_the_same_paths_to_its_side_as_a_whole_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
