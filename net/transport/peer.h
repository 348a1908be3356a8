// A connected socket with its channel. No call blocks.
#pragma once

#include "net/transport/bell.h"
#include "net/transport/channel.h"

typedef struct {
    TCPsocket socket; // NULL when closed
    Channel channel;
    bool gone; // the other end closed it
} Peer;

// Takes the socket over.
void peer_open(Peer *peer, TCPsocket socket, ChannelEnd end, Bell *bell, int64_t now);
void peer_close(Peer *peer, Bell *bell);

// Feeds the channel what the bell's last wait found.
void peer_read(Peer *peer, int64_t now);

// Sends what the channel has ready.
void peer_write(Peer *peer, int64_t now);

bool peer_is_lost(const Peer *peer);
