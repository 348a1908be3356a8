// This machine's IPv4 addresses, as friends would type them.
#pragma once

#include "net/transport/ipv4.h"

enum { MAX_ADDRESSES = 8 };

typedef struct {
    uint32_t ip;
    Ipv4Scope scope;
    char text[IPV4_TEXT_SIZE];
} LocalAddress;

typedef struct {
    int count;
    LocalAddress list[MAX_ADDRESSES];
} Addresses;

// The likeliest first; 127.0.0.1 only if there is no other, so never empty. It sends nothing and
// does not block.
void interfaces_addresses(Addresses *addresses);

// Whether `ip` is this machine's, or on a private network that it is directly attached to.
bool interfaces_is_neighbour(uint32_t ip);

// The broadcast address of each such network, and then loopback. Returns how many.
int interfaces_broadcasts(uint32_t ips[MAX_ADDRESSES + 1]);
