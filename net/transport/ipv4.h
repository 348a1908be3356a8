// An IPv4 address as a number in this machine's byte order, and as text.
#pragma once

#include "sim/base/basics.h"

enum { IPV4_TEXT_SIZE = sizeof "255.255.255.255", IPV4_LOOPBACK = 0x7f000001 };

// Who can reach an address.
typedef enum {
    SCOPE_HOME,     // the private ranges
    SCOPE_INTERNET, //
    SCOPE_SHARED,   // 100.64.0.0/10: a provider's NAT, or a VPN such as Tailscale
    SCOPE_LINK,     // 169.254.0.0/16: a cable with no router
    SCOPE_MACHINE,  // loopback
    SCOPE_NOBODY,   // not the address of one machine
} Ipv4Scope;

// Exactly four numbers, always in decimal, where the C library would read 010 as eight.
bool ipv4_parse(const char *text, uint32_t *ip);
void ipv4_format(uint32_t ip, char text[IPV4_TEXT_SIZE]);

// Whether it lies in the block first.second.0.0/bits.
bool ipv4_in_block(uint32_t ip, uint32_t first, uint32_t second, int bits);
Ipv4Scope ipv4_scope(uint32_t ip);
