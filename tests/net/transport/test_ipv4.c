// Who can reach an address. What needs a network is in tests/network/.
#include "net/transport/ipv4.h"
#include "tests/support/test.h"

#define IP(a, b, c, d) ((uint32_t)(a) << 24 | (b) << 16 | (c) << 8 | (d))

TEST(each_private_range_ends_where_the_internet_begins) {
    static const struct {
        uint32_t first, last;
        Ipv4Scope scope;
    } RANGES[] = {
        {IP(10, 0, 0, 0), IP(10, 255, 255, 255), SCOPE_HOME},
        {IP(172, 16, 0, 0), IP(172, 31, 255, 255), SCOPE_HOME},
        {IP(192, 168, 0, 0), IP(192, 168, 255, 255), SCOPE_HOME},
        {IP(100, 64, 0, 0), IP(100, 127, 255, 255), SCOPE_SHARED},
        {IP(169, 254, 0, 0), IP(169, 254, 255, 255), SCOPE_LINK},
        {IP(127, 0, 0, 0), IP(127, 255, 255, 255), SCOPE_MACHINE},
    };
    for (size_t i = 0; i < COUNT(RANGES); i++) {
        assert_int_equal(ipv4_scope(RANGES[i].first - 1), SCOPE_INTERNET);
        assert_int_equal(ipv4_scope(RANGES[i].first), RANGES[i].scope);
        assert_int_equal(ipv4_scope(RANGES[i].last), RANGES[i].scope);
        assert_int_equal(ipv4_scope(RANGES[i].last + 1), SCOPE_INTERNET);
    }
}

TEST(no_machine_has_a_zero_multicast_or_broadcast_address) {
    assert_int_equal(ipv4_scope(0), SCOPE_NOBODY);
    assert_int_equal(ipv4_scope(IP(224, 0, 0, 1)), SCOPE_NOBODY);
    assert_int_equal(ipv4_scope(UINT32_MAX), SCOPE_NOBODY);
}

TEST(only_four_plain_decimal_numbers_are_an_address) {
    uint32_t ip = 0;
    assert_true(ipv4_parse("010.0.255.9", &ip));
    assert_int_equal(ip, IP(10, 0, 255, 9));
    static const char *const WRONG[] = {"",         "1.2.3",    "1.2.3.4.5", "1.2.3.256",
                                        "1..3.4",   "1.2.3.4 ", "\n1.2.3.4", "1.+2.3.4",
                                        "1.2.3.-0", "0x1.2.3.4"};
    for (size_t i = 0; i < COUNT(WRONG); i++) assert_false(ipv4_parse(WRONG[i], &ip));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_private_range_ends_where_the_internet_begins),
        cmocka_unit_test(no_machine_has_a_zero_multicast_or_broadcast_address),
        cmocka_unit_test(only_four_plain_decimal_numbers_are_an_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
