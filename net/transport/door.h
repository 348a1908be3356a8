// A host's port and the connections that came in by it.
#pragma once

#include "net/host.h"
#include "net/transport/bell.h"

typedef struct Door Door;

Door *door_open(uint16_t port, Bell *bell, Problem *problem);

// NULL is allowed.
void door_close(Door *door);

// Gives the host new connections and whatever has arrived.
void door_read(Door *door, Host *host, int64_t now);

// Sends what is ready and tells the host who is gone. Returns when to call it again.
int64_t door_write(Door *door, Host *host, int64_t now);

// HostIo.send and HostIo.close, for the links that door_read gave the host.
void door_send(void *link, const char *line, size_t size);
void door_dismiss(void *link);

// Whether everyone has read all that they were sent.
bool door_is_drained(const Door *door);
