// A link on loopback that passes one connection on to a port, measures it and can be slow.
#pragma once

#include "tests/net/loopback.h"

typedef struct {
    int delay_ms;    // each way
    int stall_every; // one read in so many is held back, with all behind it, as a lost packet is
    int stall_ms;
} Lag;

typedef struct Proxy Proxy;

Proxy *proxy_start(const TestPort *to, Lag lag);
const char *proxy_address(const Proxy *proxy);

// From reading the latest order to reading the first step after it.
double proxy_order_to_step_ms(const Proxy *proxy);

// Waits for the connection to close, and returns how many bytes it carried, both ways together.
size_t proxy_finish(Proxy *proxy);
