#include <string.h>

#include "net/transport/address.h"
#include "tests/support/test.h"

static void assert_reads_as(const char *typed, const char *host, int port) {
    Address address;
    Problem problem;
    if (!address_parse(typed, &address, &problem)) fail_msg("%s: %s", typed, problem.text);
    assert_string_equal(address.host, host);
    assert_int_equal(address.port, port);
}

static void assert_refused(const char *typed, const char *words) {
    Address address;
    Problem problem;
    assert_false(address_parse(typed, &address, &problem));
    if (!strstr(problem.text, words)) fail_msg("%s: %s", typed, problem.text);
}

TEST(the_port_is_optional) {
    assert_reads_as("192.168.1.20", "192.168.1.20", DEFAULT_PORT);
    assert_reads_as("192.168.1.20:1", "192.168.1.20", 1);
    assert_reads_as("Wizard-1.Example.org:65535", "wizard-1.example.org", 65535);
}

TEST(a_paste_may_have_any_white_space_around_it) {
    assert_reads_as(" \t10.0.0.1:20000\r\n", "10.0.0.1", 20000);
    assert_reads_as("\u00a0\ufefftower\u3000\u202f\u200b\n", "tower", DEFAULT_PORT);
    assert_reads_as("10.0.0.1 : 20000", "10.0.0.1", 20000);
}

TEST(full_width_characters_read_as_plain_ones) {
    assert_reads_as("１９２．１６８。１。２０：２００００", "192.168.1.20", 20000);
    assert_reads_as("Ｔｏｗｅｒ", "tower", DEFAULT_PORT);
    assert_refused("魔法", "\"魔法\" is not an address");
}

TEST(leading_zeros_do_not_make_a_number_octal) {
    assert_reads_as("192.168.001.010:020000", "192.168.1.10", 20000);
}

TEST(each_mistake_has_its_own_message) {
    static const char *const CASES[][2] = {
        {" \n", "Give the host's address"},
        {":20000", "Give the host's address"},
        {"tower:", "not a port"},
        {"tower:0", "not a port"},
        {"tower:65536", "not a port"},
        {"tower:-1", "not a port"},
        {"tower:99999999999999999999", "not a port"},
        {"tower:web", "not a port"},
        {"10.0.0.1:1:2", "not a port"},
        {"::1", "IPv6"},
        {"[2001:db8::1]:19850", "IPv6"},
        {"FE80::1%eth0", "IPv6"},
        {"0.0.0.0", "any one computer"},
        {"255.255.255.255:80", "any one computer"},
        {"192.168.1", "four numbers"},
        {"192.168.1.256", "four numbers"},
        {"1..2.3", "four numbers"},
        {"19850", "four numbers"},
        {"http://tower:19850/", "web link"},
        {"my tower", "not an address"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) assert_refused(CASES[i][0], CASES[i][1]);
}

TEST(a_name_past_the_limit_is_refused_and_not_cut) {
    char name[8 * MAX_HOST_NAME] = "";
    memset(name, 'a', MAX_HOST_NAME);
    assert_reads_as(name, name, DEFAULT_PORT);
    memset(name, 'a', sizeof name - 1);
    assert_refused(name, "too long");
}

TEST(an_address_is_written_without_the_usual_port) {
    Address address = {.host = "tower", .port = DEFAULT_PORT};
    char text[FULL_ADDRESS_SIZE];
    address_format(&address, text);
    assert_string_equal(text, "tower");
    address.port = 20000;
    address_format(&address, text);
    assert_string_equal(text, "tower:20000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_port_is_optional),
        cmocka_unit_test(a_paste_may_have_any_white_space_around_it),
        cmocka_unit_test(full_width_characters_read_as_plain_ones),
        cmocka_unit_test(leading_zeros_do_not_make_a_number_octal),
        cmocka_unit_test(each_mistake_has_its_own_message),
        cmocka_unit_test(a_name_past_the_limit_is_refused_and_not_cut),
        cmocka_unit_test(an_address_is_written_without_the_usual_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
