// One end of a connection, without the socket: messages become bytes, and bytes messages.
//
// A send on a socket blocks for ever once the peer stops reading, so a channel never has more than
// one batch of messages on the way. A batch is whole lines, of which the last is
//     {"type":"token","token":"<16 random hex digits>","echo":"<the last token read>"}
// and the next waits until that token is echoed. A client echoes at once; a host in its next batch,
// which after five quiet seconds is the token alone. A message too long for a batch travels as
//     {"type":"part","text":"<a piece of its line>","last":false}
#pragma once

#include "net/host.h"
#include "net/transport/bytes.h"

enum {
    CHANNEL_BATCH_SIZE = 8192,
    CHANNEL_QUEUE_SIZE = MAX_HOST_MESSAGE + (256 << 10),
    CHANNEL_HEARTBEAT_MS = 5000,
    CHANNEL_PATIENCE_MS = 15000,
    CHANNEL_TOKEN_DIGITS = 16,
    CHANNEL_MAX_UNCONFIRMED = 4,
};

typedef enum { CHANNEL_AT_HOST, CHANNEL_AT_CLIENT } ChannelEnd;

typedef enum {
    CHANNEL_OK,
    CHANNEL_TOO_LONG,  // a message past the limit
    CHANNEL_MALFORMED, // a wrong token or part
    CHANNEL_UNREAD,    // the peer does not take what it is sent
    CHANNEL_SILENT,
    CHANNEL_FAULT_COUNT
} ChannelFault;

typedef struct {
    char hex[CHANNEL_TOKEN_DIGITS + 1];
} ChannelToken;

typedef struct {
    ChannelFault fault; // once set, nothing more is read; the owner closes the connection

    ChannelEnd end; // the rest is the channel's own
    uint64_t secret, tokens_made;
    Bytes queue, input, parts;
    size_t searched;      // how much of `input` holds no newline
    bool front_is_parted; // some of the queue's first message has gone already
    struct {
        ChannelToken token;
        bool has_messages;
    } unconfirmed[CHANNEL_MAX_UNCONFIRMED];
    int unconfirmed_count;
    ChannelToken confirmed, theirs;
    bool read_messages, owes_echo;
    int64_t wrote_ms, heard_ms;
} Channel;

// Tokens are derived from `secret`, which the peer must not be able to guess.
void channel_open(Channel *channel, ChannelEnd end, uint64_t secret, int64_t now_ms);
void channel_close(Channel *channel);

// Queues a message: compact JSON without a newline.
void channel_send(Channel *channel, const char *text, size_t size);

// Gives the bytes to write now, if any, and notices a silent peer. Call it after sending or
// reading, and when the deadline comes.
size_t channel_write(Channel *channel, int64_t now_ms, char batch[CHANNEL_BATCH_SIZE]);
int64_t channel_deadline(const Channel *channel);

// Whether the peer has read every message, so that closing the socket loses nothing.
bool channel_is_drained(const Channel *channel);

// Takes bytes as they came, split anywhere. Then call channel_next until it gives NULL.
void channel_feed(Channel *channel, const char *data, size_t size, int64_t now_ms);

// The next message, unchecked and followed by a zero. It lasts until the next feed or call.
const char *channel_next(Channel *channel, size_t *size);

// What the peer did, as "sent a message that is too long".
const char *channel_fault_text(ChannelFault fault);
