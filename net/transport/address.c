#include "net/transport/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "net/transport/ipv4.h"
#include "sim/base/text.h"

#define DIGITS "0123456789"
#define EXAMPLE "192.168.1.20 or wizard.example.org:19850"

enum { TYPED_SIZE = 4 * FULL_ADDRESS_SIZE, FULL_WIDTH_OFFSET = 0xfee0, IDEOGRAPHIC_STOP = 0x3002 };

static bool only(const char *text, const char *allowed) {
    return !text[strspn(text, allowed)];
}

// An input method for Chinese or Japanese types digits, letters, dots and colons in full width.
static void tidy_typed(char tidy[TYPED_SIZE], const char *text) {
    text_tidy(tidy, TYPED_SIZE, text);
    char *to = tidy;
    for (const uint8_t *from = (const uint8_t *)tidy; *from;) {
        bool wide = (from[0] & 0xf0) == 0xe0;
        int code = wide ? (from[0] & 0x0f) << 12 | (from[1] & 0x3f) << 6 | (from[2] & 0x3f) : 0;
        if (code == IDEOGRAPHIC_STOP) code = '.' + FULL_WIDTH_OFFSET;
        bool folds = code >= '!' + FULL_WIDTH_OFFSET && code <= '~' + FULL_WIDTH_OFFSET;
        *to++ = (char)(folds ? code - FULL_WIDTH_OFFSET : *from);
        from += folds ? 3 : 1;
    }
    *to = '\0';
}

bool address_parse_port(const char *text, uint16_t *port, Problem *problem) {
    char tidy[TYPED_SIZE];
    tidy_typed(tidy, text);
    long number = only(tidy, DIGITS) ? strtol(tidy, NULL, 10) : 0;
    if (number < 1 || number > UINT16_MAX) {
        return problem_set(problem, "\"%s\" is not a port. A port is a number from 1 to 65535.",
                           tidy);
    }
    *port = (uint16_t)number;
    return true;
}

static bool parse_numeric(const char *text, Address *address, Problem *problem) {
    if (!ipv4_parse(text, &address->ip)) {
        return problem_set(problem,
                           "\"%s\" is not an address. It takes four numbers from 0 to 255, such as "
                           "192.168.1.20.",
                           text);
    }
    if (ipv4_scope(address->ip) == SCOPE_NOBODY) {
        return problem_set(problem,
                           "%s is not the address of any one computer. Use the address shown in "
                           "the host's lobby, or 127.0.0.1 for this computer.",
                           text);
    }
    ipv4_format(address->ip, address->host);
    return true;
}

static bool parse_name(char *text, Address *address, Problem *problem) {
    for (char *c = text; *c; c++) {
        if (*c >= 'A' && *c <= 'Z') *c += 'a' - 'A';
    }
    if (strlen(text) > MAX_HOST_NAME) {
        return problem_set(problem,
                           "That is too long for a host name, which has at most %d letters.",
                           MAX_HOST_NAME);
    }
    if (!only(text, DIGITS "abcdefghijklmnopqrstuvwxyz-_.")) {
        return problem_set(problem, "\"%s\" is not an address. One looks like " EXAMPLE ".", text);
    }
    snprintf(address->host, sizeof address->host, "%s", text);
    return true;
}

static bool looks_like_ipv6(const char *text) {
    const char *colon = strchr(text, ':');
    return colon && strchr(colon + 1, ':') && !strstr(text, "://") &&
           (text[0] == '[' || strspn(text, DIGITS "abcdefABCDEF") == (size_t)(colon - text));
}

bool address_parse(const char *text, Address *address, Problem *problem) {
    char tidy[TYPED_SIZE];
    tidy_typed(tidy, text);
    *address = (Address){.port = DEFAULT_PORT};
    if (looks_like_ipv6(tidy)) {
        return problem_set(problem, "That is an IPv6 address, which Spellmoot cannot use. Ask the "
                                    "host for an IPv4 address, such as 192.168.1.20.");
    }
    if (strstr(tidy, "://")) {
        return problem_set(problem, "That is a web link. An address looks like " EXAMPLE ".");
    }
    char *colon = strchr(tidy, ':');
    if (colon) {
        if (!address_parse_port(colon + 1, &address->port, problem)) return false;
        *colon = '\0';
        text_tidy(tidy, sizeof tidy, tidy);
    }
    if (!tidy[0]) return problem_set(problem, "Give the host's address, such as " EXAMPLE ".");
    return only(tidy, DIGITS ".") ? parse_numeric(tidy, address, problem)
                                  : parse_name(tidy, address, problem);
}

void address_format(const Address *address, char text[FULL_ADDRESS_SIZE]) {
    if (address->port == DEFAULT_PORT) {
        snprintf(text, FULL_ADDRESS_SIZE, "%s", address->host);
    } else {
        snprintf(text, FULL_ADDRESS_SIZE, "%s:%u", address->host, (unsigned)address->port);
    }
}
