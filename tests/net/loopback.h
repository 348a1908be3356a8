// Plain sockets on 127.0.0.1, for tests that need a port or a peer that misbehaves.
#pragma once

#include "sim/base/basics.h"

typedef struct {
    int socket;
    int number;
    char text[8];     // the number
    char address[24]; // as `join` reads it
} TestPort;

// A free port, kept from other tests until the program ends. Nobody listens on it, but a host may.
TestPort loopback_reserve(void);

// Sees to it that no host can have this port until the program ends.
void loopback_occupy(int number);

// For a test that plays the host itself.
void loopback_listen(const TestPort *port);
int loopback_accept(const TestPort *port);

int loopback_connect(const TestPort *port);

// False once the other end has closed.
bool loopback_send(int socket, const char *data, size_t size);

// Reads until the other end closes, and closes too. Keeps what fits of the beginning in `heard`.
void loopback_await_close(int socket, char *heard, size_t size);
