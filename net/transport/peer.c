#include "net/transport/peer.h"

#include "sim/base/digest.h"

void peer_open(Peer *peer, TCPsocket socket, ChannelEnd end, Bell *bell, int64_t now) {
    uint64_t secret;
    digest_random(&secret, sizeof secret);
    *peer = (Peer){.socket = socket};
    channel_open(&peer->channel, end, secret, now);
    bell_watch(bell, socket);
}

void peer_close(Peer *peer, Bell *bell) {
    if (!peer->socket) return;
    bell_forget(bell, peer->socket);
    SDLNet_TCP_Close(peer->socket);
    channel_close(&peer->channel);
    *peer = (Peer){0};
}

void peer_read(Peer *peer, int64_t now) {
    if (!SDLNet_SocketReady(peer->socket)) return;
    char data[2 * CHANNEL_BATCH_SIZE];
    int size = SDLNet_TCP_Recv(peer->socket, data, sizeof data);
    if (size > 0) {
        channel_feed(&peer->channel, data, (size_t)size, now);
    } else {
        peer->gone = true;
    }
}

void peer_write(Peer *peer, int64_t now) {
    if (peer->gone) return;
    char batch[CHANNEL_BATCH_SIZE];
    int size = (int)channel_write(&peer->channel, now, batch);
    if (size && SDLNet_TCP_Send(peer->socket, batch, size) < size) peer->gone = true;
}

bool peer_is_lost(const Peer *peer) {
    return peer->gone || peer->channel.fault;
}
