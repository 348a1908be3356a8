#include "net/transport/ipv4.h"

#include <stdio.h>
#include <stdlib.h>

bool ipv4_parse(const char *text, uint32_t *ip) {
    *ip = 0;
    for (int part = 0; part < 4; part++) {
        char *end = NULL;
        unsigned long number = strtoul(text, &end, 10);
        if (*text < '0' || *text > '9' || number > UINT8_MAX || *end != (part < 3 ? '.' : '\0'))
            return false;
        *ip = *ip << 8 | (uint32_t)number;
        text = end + 1;
    }
    return true;
}

bool ipv4_in_block(uint32_t ip, uint32_t first, uint32_t second, int bits) {
    return ip >> (32 - bits) == (first << 24 | second << 16) >> (32 - bits);
}

Ipv4Scope ipv4_scope(uint32_t ip) {
    if (ipv4_in_block(ip, 0, 0, 8) || ipv4_in_block(ip, 224, 0, 3)) return SCOPE_NOBODY;
    if (ipv4_in_block(ip, 127, 0, 8)) return SCOPE_MACHINE;
    if (ipv4_in_block(ip, 169, 254, 16)) return SCOPE_LINK;
    if (ipv4_in_block(ip, 100, 64, 10)) return SCOPE_SHARED;
    return ipv4_in_block(ip, 10, 0, 8) || ipv4_in_block(ip, 172, 16, 12) ||
                   ipv4_in_block(ip, 192, 168, 16)
               ? SCOPE_HOME
               : SCOPE_INTERNET;
}

void ipv4_format(uint32_t ip, char text[IPV4_TEXT_SIZE]) {
    snprintf(text, IPV4_TEXT_SIZE, "%u.%u.%u.%u", ip >> 24, ip >> 16 & 255, ip >> 8 & 255,
             ip & 255);
}
