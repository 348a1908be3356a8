// The window's part in discovery.sh and router.sh, which run one test at a time by its name, on a
// machine of the network that they have made.
#include <stdio.h>

#include "net/transport/interfaces.h"
#include "net/transport/router.h"
#include "tests/game/driver.h"
#include "tests/support/test.h"

static Driver the_driver;
static Driver *const driver = &the_driver;

TEST(the_join_screen_lists_both_hosts_and_joins_one) {
    driver_open(driver);
    driver_click(driver, "Settings");
    driver_click(driver, "Local network discovery");
    driver_click(driver, "Back");
    driver_click(driver, "Join a match");
    DRIVER_UNTIL(driver, driver_sees(driver, "Ada") && driver_sees(driver, "Борис"));
    driver_pictures(driver, "network-found");
    assert_true(driver_sees(driver, "Room for 3") && driver_sees(driver, "Room for 2"));
    assert_true(driver_sees(driver, "Password"));
    assert_false(driver_sees(driver, "Hidden"));

    driver_click(driver, "Found 192.168.77.2:19850");
    driver_find(driver, "Ready");
    driver_close(driver);
}

// The switch shows what the network thread has done, so a click ahead of that would repeat the
// last.
static void switch_internet(bool on) {
    driver_click(driver, "Open to the internet");
    DRIVER_UNTIL(driver, (session_hosting(driver->app.session).router.state != ROUTER_OFF) == on);
}

TEST(the_lobby_opens_the_router_and_shows_the_public_address) {
    driver_open(driver);
    driver_click(driver, "Host a match");
    driver_await_text(driver, "192.168.77.2");
    switch_internet(true);
    switch_internet(false);
    switch_internet(true);
    driver_await_text(driver, "11.0.0.1:19850");
    assert_true(session_hosting(driver->app.session).password[0]);
    driver_pictures(driver, "network-open");
    driver_close(driver);
    router_await_closed();
}

int main(int argc, char **argv) {
    Addresses addresses;
    interfaces_addresses(&addresses);
    if (argc != 2 || addresses.list[0].ip >> 8 != (192U << 16 | 168 << 8 | 77)) {
        (void)fputs("This is a part of the scripts in tests/network. Run those.\n", stderr);
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_join_screen_lists_both_hosts_and_joins_one),
        cmocka_unit_test(the_lobby_opens_the_router_and_shows_the_public_address),
    };
    cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
