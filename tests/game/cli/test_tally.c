#include <stdlib.h>
#include <string.h>

#include "game/cli/tally.h"
#include "tests/support/test.h"

// The Wilson bounds are the roots of (p - share)^2 = z^2 p (1 - p) / n.
TEST(an_interval_is_wilsons_at_95_percent) {
    static const int CASES[][2] = {{0, 10}, {10, 10}, {5, 10}, {360, 400}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        Interval interval = tally_interval(CASES[i][0], CASES[i][1]);
        double tries = CASES[i][1], share = CASES[i][0] / tries;
        assert_true(interval.low < interval.high);
        for (int end = 0; end < 2; end++) {
            double p = end ? interval.high : interval.low;
            assert_float_equal((p - share) * (p - share), 3.841459 * p * (1 - p) / tries, 1e-6);
        }
    }
}

TEST(wins_are_shares_of_the_decided_matches_and_a_team_counts_once_for_its_level) {
    static const AiLevel LEVELS[MAX_SEATS] = {AI_HARD, AI_HARD, AI_EASY};
    Tally tally = {0};
    tally_match(&tally, &(State){.seat_count = 3, .round = 10, .winners = 3}, LEVELS);
    tally_match(&tally, &(State){.seat_count = 3, .round = 20, .winners = 4}, LEVELS);
    tally_match(&tally, &(State){.seat_count = 3, .round = 30}, LEVELS);
    char *table;
    size_t size;
    FILE *out = open_memstream(&table, &size);
    tally_print(&tally, out);
    fclose(out);
    assert_non_null(strstr(table, "seat 1         1   50.0%"));
    assert_non_null(strstr(table, "hard           1   50.0%"));
    assert_non_null(strstr(table, "draws          1   33.3%"));
    assert_non_null(strstr(table, "20.0     8.7 to  31.3"));
    assert_null(strstr(table, "normal"));
    free(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_interval_is_wilsons_at_95_percent),
        cmocka_unit_test(
            wins_are_shares_of_the_decided_matches_and_a_team_counts_once_for_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
