// This machine's IPv4 addresses, as friends would type them.
#pragma once

#include "sim/base/basics.h"

enum { MAX_ADDRESSES = 8, ADDRESS_TEXT_SIZE = sizeof "255.255.255.255" };

// Who can reach an address.
typedef enum {
    SCOPE_HOME,     // the private ranges
    SCOPE_INTERNET, //
    SCOPE_SHARED,   // 100.64.0.0/10: a provider's NAT, or a VPN such as Tailscale
    SCOPE_LINK,     // 169.254.0.0/16: a cable with no router
    SCOPE_MACHINE,  // loopback
    SCOPE_NOBODY,   // not the address of one machine
} AddressScope;

typedef struct {
    uint32_t ip; // in this machine's byte order, as are the others here
    AddressScope scope;
    char text[ADDRESS_TEXT_SIZE];
} LocalAddress;

typedef struct {
    int count;
    LocalAddress list[MAX_ADDRESSES];
} Addresses;

// The likeliest first; 127.0.0.1 only if there is no other, so never empty. It sends nothing and
// does not block.
void addresses_find(Addresses *addresses);

AddressScope addresses_scope(uint32_t ip);
void addresses_format(uint32_t ip, char text[ADDRESS_TEXT_SIZE]);

// Whether `ip` is this machine's, or on a private network that it is directly attached to.
bool addresses_is_neighbour(uint32_t ip);

// The broadcast address of each such network, and then loopback. Returns how many.
int addresses_broadcasts(uint32_t ips[MAX_ADDRESSES + 1]);
