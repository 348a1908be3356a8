#include "net/transport/door.h"

#include "net/transport/connection.h"
#include "sim/base/memory.h"

enum {
    MAX_VISITORS = BELL_MAX_SOCKETS - 1,
    ACCEPTS_PER_PASS = 6, // the backlog; more could push a newcomer out before it is heard
    LINGER_MS = 2000,
};
_Static_assert((int)MAX_VISITORS > MAX_CONNECTIONS + 1, "a newcomer must always find a slot");

// One that the host has dismissed lingers until it has read why: closing a socket with unread input
// resets the connection, and the reason would be lost.
typedef struct {
    Connection connection;
    bool dismissed;
    int64_t closes_at; // 0 until it lingers
} Visitor;

struct Door {
    Bell *bell;
    TCPsocket listener;
    Visitor visitors[MAX_VISITORS];
};

Door *door_open(uint16_t port, Bell *bell, Problem *problem) {
    IPaddress anywhere = {.host = INADDR_ANY};
    SDLNet_Write16(port, &anywhere.port);
    TCPsocket listener = SDLNet_TCP_Open(&anywhere);
    if (!listener) {
        problem_set(problem,
                    "Port %d is already in use%s. Close the other match or program that has it, or "
                    "choose another port.",
                    port,
                    port < 1024 ? ", or is kept for the system, as those under 1024 are" : "");
        return NULL;
    }
    Door *door = memory_new(sizeof *door);
    door->bell = bell;
    door->listener = listener;
    bell_watch(bell, listener);
    return door;
}

void door_close(Door *door) {
    if (!door) return;
    bell_forget(door->bell, door->listener);
    SDLNet_TCP_Close(door->listener);
    for (int i = 0; i < MAX_VISITORS; i++)
        connection_close(&door->visitors[i].connection, door->bell);
    free(door);
}

// The host keeps fewer connections than there are slots, so one is free or dismissed.
static Visitor *vacate_slot(Door *door) {
    Visitor *slot = NULL;
    for (int i = 0; i < MAX_VISITORS; i++) {
        Visitor *visitor = &door->visitors[i];
        if (!visitor->connection.socket) return visitor;
        if (visitor->dismissed && (!slot || visitor->closes_at < slot->closes_at)) slot = visitor;
    }
    if (!slot) abort();
    connection_close(&slot->connection, door->bell);
    return slot;
}

static void admit(Door *door, Host *host, int64_t now) {
    for (int i = 0; i < ACCEPTS_PER_PASS; i++) {
        TCPsocket socket = SDLNet_TCP_Accept(door->listener);
        if (!socket) return;
        Visitor *visitor = vacate_slot(door);
        *visitor = (Visitor){0};
        connection_open(&visitor->connection, socket, CHANNEL_AT_HOST, door->bell, now);
        uint32_t address = SDLNet_Read32(&SDLNet_TCP_GetPeerAddress(socket)->host);
        host_connect(host, visitor, address, false, now);
    }
}

void door_read(Door *door, Host *host, int64_t now) {
    for (int i = 0; i < MAX_VISITORS; i++) {
        Visitor *visitor = &door->visitors[i];
        if (!SDLNet_SocketReady(visitor->connection.socket)) continue;
        connection_read(&visitor->connection, now);
        size_t size;
        for (const char *line; (line = channel_next(&visitor->connection.channel, &size));) {
            if (!visitor->dismissed) host_receive(host, visitor, line, size, now);
        }
    }
    if (SDLNet_SocketReady(door->listener)) admit(door, host, now);
}

void door_send(void *link, const char *line, size_t size) {
    Visitor *visitor = link;
    channel_send(&visitor->connection.channel, line, size);
}

void door_dismiss(void *link) {
    Visitor *visitor = link;
    visitor->dismissed = true;
}

static void report_loss(Visitor *visitor, Host *host, int64_t now) {
    ChannelFault fault = visitor->connection.channel.fault;
    if (fault == CHANNEL_TOO_LONG || fault == CHANNEL_MALFORMED) {
        Problem why;
        problem_set(&why, "This client %s.", channel_fault_text(fault));
        host_expel(host, visitor, why.text, now);
    } else {
        host_disconnect(host, visitor, now);
        visitor->connection.gone = true;
    }
    visitor->dismissed = true;
}

// Returns when the visitor next needs attention.
static int64_t serve(Door *door, Visitor *visitor, Host *host, int64_t now) {
    Connection *connection = &visitor->connection;
    connection_write(connection, now);
    if (!visitor->dismissed) {
        if (!connection_is_lost(connection)) return channel_deadline(&connection->channel);
        report_loss(visitor, host, now);
        return now; // the others have news
    }
    if (!visitor->closes_at) visitor->closes_at = now + LINGER_MS;
    if (!connection->gone && !channel_is_drained(&connection->channel) &&
        now < visitor->closes_at) {
        return visitor->closes_at;
    }
    connection_close(connection, door->bell);
    return NEVER;
}

int64_t door_write(Door *door, Host *host, int64_t now) {
    int64_t next = NEVER;
    for (int i = 0; i < MAX_VISITORS; i++) {
        if (!door->visitors[i].connection.socket) continue;
        int64_t due = serve(door, &door->visitors[i], host, now);
        next = SDL_min(next, due);
    }
    return next;
}

bool door_is_drained(const Door *door) {
    for (int i = 0; i < MAX_VISITORS; i++) {
        const Visitor *visitor = &door->visitors[i];
        if (!visitor->dismissed && !channel_is_drained(&visitor->connection.channel)) return false;
    }
    return true;
}
