#include "tests/bench/joining.h"

#include "tests/bench/figure.h"
#include "tests/bench/proxy.h"
#include "tests/net/attendee.h"
#include "tests/support/test.h"

enum { JOINS = 11 };

void joining_take_seat(const TestPort *port, const ScratchPath *folder) {
    Attendee ada = attendee_join(folder->text, port->address, "Ada");
    attendee_get_ready(&ada);
    ATTENDEE_UNTIL(&ada, ada.mirror->lobby.stage == STAGE_PLAYING);
    attendee_stop(&ada);
}

static double time_join(const char *address, const ScratchPath *folder) {
    double start = wall_ms();
    Attendee attendee = attendee_join(folder->text, address, "Ada");
    ATTENDEE_UNTIL(&attendee, attendee.mirror->lobby.stage == STAGE_PLAYING);
    double spent = wall_ms() - start;
    assert_true(attendee.mirror->role.seats);
    attendee_stop(&attendee);
    return spent;
}

JoinCost joining_cost(const TestPort *port, const ScratchPath *folder) {
    JoinCost cost;
    Proxy *proxy = proxy_start(port, (Lag){0});
    time_join(proxy_address(proxy), folder);
    cost.kilobytes = (double)proxy_finish(proxy) / 1000;
    MEDIAN_OF(cost.ms, JOINS, time_join(port->address, folder));
    return cost;
}
