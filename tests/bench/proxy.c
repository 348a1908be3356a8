#include "tests/bench/proxy.h"

#include <SDL.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "sim/base/memory.h"
#include "tests/bench/figure.h"
#include "tests/support/test.h"

enum { PARCEL_BYTES = 16384, MAX_PARCELS = 64 };

typedef struct {
    double due;
    size_t size;
    char data[PARCEL_BYTES + 1];
} Parcel;

typedef struct {
    int from, to;
    int taken, passed;
    Parcel parcels[MAX_PARCELS]; // a ring
} Way;

struct Proxy {
    TestPort port, to;
    Lag lag;
    SDL_Thread *thread;
    Way ways[2];
    size_t bytes;
    _Atomic double order_at, step_at;
};

// False once its sender has closed.
static bool take(Proxy *proxy, Way *way) {
    assert_true(way->taken - way->passed < MAX_PARCELS);
    Parcel *parcel = &way->parcels[way->taken++ % MAX_PARCELS];
    ssize_t size = read(way->from, parcel->data, PARCEL_BYTES);
    if (size <= 0) return false;
    parcel->data[size] = '\0';
    if (strstr(parcel->data, "{\"type\":\"order\"")) proxy->order_at = wall_ms();
    if (proxy->step_at < proxy->order_at && strstr(parcel->data, "{\"type\":\"step\""))
        proxy->step_at = wall_ms();
    Lag lag = proxy->lag;
    bool stalls = lag.stall_every && way->taken % lag.stall_every == 0;
    parcel->due = wall_ms() + lag.delay_ms + (stalls ? lag.stall_ms : 0);
    parcel->size = (size_t)size;
    proxy->bytes += parcel->size;
    return true;
}

// Returns the milliseconds until more is due, or -1.
static int pass_on(Way *way) {
    for (; way->passed < way->taken; way->passed++) {
        const Parcel *parcel = &way->parcels[way->passed % MAX_PARCELS];
        double wait = parcel->due - wall_ms();
        if (wait > 0) return (int)wait + 1;
        loopback_send(way->to, parcel->data, parcel->size);
    }
    return -1;
}

static bool relay(Proxy *proxy) {
    Way *ways = proxy->ways;
    unsigned out = (unsigned)pass_on(&ways[0]); // as unsigned, -1 is the longest wait
    unsigned back = (unsigned)pass_on(&ways[1]);
    struct pollfd ends[] = {{ways[0].from, POLLIN, 0}, {ways[1].from, POLLIN, 0}};
    poll(ends, COUNT(ends), (int)SDL_min(out, back));
    return (!ends[0].revents || take(proxy, &ways[0])) &&
           (!ends[1].revents || take(proxy, &ways[1]));
}

static int run(void *data) {
    Proxy *proxy = data;
    int ends[2] = {loopback_accept(&proxy->port)};
    ends[1] = loopback_connect(&proxy->to);
    for (int i = 0; i < 2; i++) {
        setsockopt(ends[i], IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        proxy->ways[i].from = ends[i];
        proxy->ways[i].to = ends[1 - i];
    }
    for (bool open = true; open;) open = relay(proxy);
    close(ends[0]);
    close(ends[1]);
    return 0;
}

Proxy *proxy_start(const TestPort *to, Lag lag) {
    Proxy *proxy = memory_new(sizeof *proxy);
    proxy->port = loopback_reserve();
    proxy->to = *to;
    proxy->lag = lag;
    loopback_listen(&proxy->port);
    proxy->thread = SDL_CreateThread(run, "proxy", proxy);
    assert_non_null(proxy->thread);
    return proxy;
}

const char *proxy_address(const Proxy *proxy) {
    return proxy->port.address;
}

double proxy_order_to_step_ms(const Proxy *proxy) {
    return proxy->step_at - proxy->order_at;
}

size_t proxy_finish(Proxy *proxy) {
    SDL_WaitThread(proxy->thread, NULL);
    close(proxy->port.socket);
    size_t bytes = proxy->bytes;
    free(proxy);
    return bytes;
}
