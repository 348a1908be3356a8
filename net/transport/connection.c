#include "net/transport/connection.h"

#include "sim/base/digest.h"

void connection_open(Connection *connection, TCPsocket socket, ChannelEnd end, Bell *bell,
                     int64_t now) {
    uint64_t secret;
    digest_random(&secret, sizeof secret);
    *connection = (Connection){.socket = socket};
    channel_open(&connection->channel, end, secret, now);
    bell_watch(bell, socket);
}

void connection_close(Connection *connection, Bell *bell) {
    if (!connection->socket) return;
    bell_forget(bell, connection->socket);
    SDLNet_TCP_Close(connection->socket);
    channel_close(&connection->channel);
    *connection = (Connection){0};
}

void connection_read(Connection *connection, int64_t now) {
    if (!SDLNet_SocketReady(connection->socket)) return;
    char data[2 * CHANNEL_BATCH_SIZE];
    int size = SDLNet_TCP_Recv(connection->socket, data, sizeof data);
    if (size > 0) {
        channel_feed(&connection->channel, data, (size_t)size, now);
    } else {
        connection->gone = true;
    }
}

void connection_write(Connection *connection, int64_t now) {
    if (connection->gone) return;
    char batch[CHANNEL_BATCH_SIZE];
    int size = (int)channel_write(&connection->channel, now, batch);
    if (size && SDLNet_TCP_Send(connection->socket, batch, size) < size) connection->gone = true;
}

bool connection_is_lost(const Connection *connection) {
    return connection->gone || connection->channel.fault;
}
