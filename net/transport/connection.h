// A connected socket with its channel. No call blocks.
#pragma once

#include "net/transport/bell.h"
#include "net/transport/channel.h"

typedef struct {
    TCPsocket socket; // NULL when closed
    Channel channel;
    bool gone; // the other end closed it
} Connection;

// Takes the socket over.
void connection_open(Connection *connection, TCPsocket socket, ChannelEnd end, Bell *bell,
                     int64_t now);
void connection_close(Connection *connection, Bell *bell);

// Feeds the channel what the bell's last wait found.
void connection_read(Connection *connection, int64_t now);

// Sends what the channel has ready.
void connection_write(Connection *connection, int64_t now);

bool connection_is_lost(const Connection *connection);
