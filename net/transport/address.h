// A host's address as a player types or pastes it.
#pragma once

#include "sim/base/problem.h"

enum { DEFAULT_PORT = 19850, MAX_HOST_NAME = 253, FULL_ADDRESS_SIZE = MAX_HOST_NAME + 8 };

typedef struct {
    char host[MAX_HOST_NAME + 1]; // four numbers, or a name in lower case
    uint16_t port;
    uint32_t ip; // 0 for a name
} Address;

// Reads HOST or HOST:PORT, with any white space around it.
bool address_parse(const char *text, Address *address, Problem *problem);

// Reads a port on its own.
bool address_parse_port(const char *text, uint16_t *port, Problem *problem);

// Leaves the port out if it is the usual one.
void address_format(const Address *address, char text[FULL_ADDRESS_SIZE]);
