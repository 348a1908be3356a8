#include "net/transport/channel.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/base/digest.h"
#include "sim/base/text.h"

enum {
    TOKEN_LINE_SIZE = 80,
    MESSAGE_ROOM = CHANNEL_BATCH_SIZE - TOKEN_LINE_SIZE,
    PART_OVERHEAD = 48,
    SMALLEST_PART = 256,
};

const char *channel_fault_text(ChannelFault fault) {
    static const char *const TEXT[CHANNEL_FAULT_COUNT] = {
        [CHANNEL_OK] = "closed the connection",
        [CHANNEL_TOO_LONG] = "sent a message that is too long",
        [CHANNEL_MALFORMED] = "sent a wrong token or part",
        [CHANNEL_UNREAD] = "does not read what it is sent",
        [CHANNEL_SILENT] = "stopped answering",
    };
    return TEXT[fault];
}

void channel_open(Channel *channel, ChannelEnd end, uint64_t secret, int64_t now_ms) {
    *channel = (Channel){.end = end, .secret = secret, .wrote_ms = now_ms, .heard_ms = now_ms};
}

void channel_close(Channel *channel) {
    bytes_free(&channel->queue);
    bytes_free(&channel->input);
    bytes_free(&channel->parts);
}

static void fail(Channel *channel, ChannelFault fault) {
    if (!channel->fault) channel->fault = fault;
}

void channel_send(Channel *channel, const char *text, size_t size) {
    if (channel->queue.size + size >= CHANNEL_QUEUE_SIZE) {
        fail(channel, CHANNEL_UNREAD);
        return;
    }
    bytes_add_line(&channel->queue, text, size);
}

// How much of a line fits in `room` once quoted, in whole characters.
static size_t part_length(const char *line, size_t length, size_t room) {
    size_t taken = 0;
    for (size_t cost = 2; taken < length && cost <= room; taken++) {
        cost += line[taken] == '"' || line[taken] == '\\' ? 2 : 1;
    }
    while ((line[taken] & 0xc0) == 0x80) taken--;
    return taken;
}

static size_t write_part(Channel *channel, size_t length, char *to, size_t room) {
    const char *line = bytes_front(&channel->queue);
    size_t taken = part_length(line, length, room - PART_OVERHEAD);
    bool last = taken == length;
    json_t *part = json_pack("{ss ss% sb}", "type", "part", "text", line, taken, "last", last);
    size_t size = json_dumpb(part, to, room - 1, JSON_COMPACT);
    json_decref(part);
    if (!size || size >= room) abort(); // what we queued was not compact JSON
    to[size] = '\n';
    bytes_drop(&channel->queue, taken + last);
    channel->front_is_parted = !last;
    return size + 1;
}

static size_t write_messages(Channel *channel, char *batch) {
    size_t size = 0;
    while (channel->queue.size) {
        const char *line = bytes_front(&channel->queue);
        size_t room = MESSAGE_ROOM - size;
        size_t reach = channel->queue.size < MESSAGE_ROOM ? channel->queue.size : MESSAGE_ROOM;
        const char *end = memchr(line, '\n', reach);
        size_t length = end ? (size_t)(end - line) : reach;
        if (!end || channel->front_is_parted) {
            if (room < SMALLEST_PART) break;
            size += write_part(channel, length, batch + size, room);
        } else {
            if (length >= room) break;
            memcpy(batch + size, line, length + 1);
            bytes_drop(&channel->queue, length + 1);
            size += length + 1;
        }
    }
    bytes_trim(&channel->queue);
    return size;
}

static ChannelToken make_token(Channel *channel) {
    const uint64_t source[] = {channel->secret, channel->tokens_made++};
    uint8_t hash[SHA256_SIZE];
    digest_sha256(source, sizeof source, hash);
    ChannelToken token = {""};
    text_from_bytes(token.hex, hash, CHANNEL_TOKEN_DIGITS / 2);
    return token;
}

static size_t write_token(Channel *channel, bool has_messages, char *to) {
    ChannelToken token = make_token(channel);
    channel->unconfirmed[channel->unconfirmed_count].token = token;
    channel->unconfirmed[channel->unconfirmed_count++].has_messages = has_messages;
    channel->owes_echo = false;
    return (size_t)snprintf(to, TOKEN_LINE_SIZE,
                            "{\"type\":\"token\",\"token\":\"%s\",\"echo\":\"%s\"}\n", token.hex,
                            channel->theirs.hex);
}

static bool messages_on_the_way(const Channel *channel) {
    for (int i = 0; i < channel->unconfirmed_count; i++) {
        if (channel->unconfirmed[i].has_messages) return true;
    }
    return false;
}

bool channel_is_drained(const Channel *channel) {
    return !channel->queue.size && !messages_on_the_way(channel);
}

int64_t channel_deadline(const Channel *channel) {
    if (channel->end == CHANNEL_AT_CLIENT) return channel->heard_ms + CHANNEL_PATIENCE_MS;
    return channel->wrote_ms +
           (channel->unconfirmed_count ? CHANNEL_PATIENCE_MS : CHANNEL_HEARTBEAT_MS);
}

size_t channel_write(Channel *channel, int64_t now_ms, char batch[CHANNEL_BATCH_SIZE]) {
    bool at_host = channel->end == CHANNEL_AT_HOST;
    bool due = now_ms >= channel_deadline(channel);
    bool waiting = at_host && channel->unconfirmed_count;
    if (due && (waiting || !at_host)) {
        fail(channel, CHANNEL_SILENT);
        return 0;
    }
    bool has_messages = channel->queue.size && !messages_on_the_way(channel);
    if (waiting || !(has_messages || channel->owes_echo || due)) return 0;
    if (channel->unconfirmed_count == CHANNEL_MAX_UNCONFIRMED) {
        fail(channel, CHANNEL_UNREAD);
        return 0;
    }
    size_t size = has_messages ? write_messages(channel, batch) : 0;
    channel->wrote_ms = now_ms;
    return size + write_token(channel, has_messages, batch + size);
}

void channel_feed(Channel *channel, const char *data, size_t size, int64_t now_ms) {
    if (channel->fault) return;
    channel->heard_ms = now_ms;
    bytes_add(&channel->input, data, size);
}

static size_t message_limit(const Channel *channel) {
    return channel->end == CHANNEL_AT_HOST ? MAX_CLIENT_MESSAGE : MAX_HOST_MESSAGE;
}

// A token may be left out or empty.
static bool read_token(const json_t *json, ChannelToken *token) {
    *token = (ChannelToken){0};
    if (!json) return true;
    const char *hex = json_string_value(json);
    if (!hex || strlen(hex) > CHANNEL_TOKEN_DIGITS) return false;
    memcpy(token->hex, hex, strlen(hex));
    return !hex[strspn(hex, "0123456789abcdef")];
}

// An echo confirms its token's write and all before it.
static bool confirm(Channel *channel, const ChannelToken *echo) {
    for (int i = 0; i < channel->unconfirmed_count; i++) {
        if (strcmp(echo->hex, channel->unconfirmed[i].token.hex) != 0) continue;
        channel->confirmed = *echo;
        channel->unconfirmed_count -= i + 1;
        memmove(channel->unconfirmed, channel->unconfirmed + i + 1,
                (size_t)channel->unconfirmed_count * sizeof channel->unconfirmed[0]);
        return true;
    }
    return false;
}

static bool take_token(Channel *channel, const json_t *json) {
    ChannelToken token, echo;
    if (!read_token(json_object_get(json, "token"), &token)) return false;
    if (!read_token(json_object_get(json, "echo"), &echo)) return false;
    bool at_client = channel->end == CHANNEL_AT_CLIENT;
    bool needed = channel->read_messages || (at_client && !channel->owes_echo);
    if (!confirm(channel, &echo) && (!needed || strcmp(echo.hex, channel->confirmed.hex) != 0)) {
        return false;
    }
    channel->theirs = token;
    channel->owes_echo |= token.hex[0] && (at_client || channel->read_messages);
    channel->read_messages = false;
    return true;
}

// Whether the message is now whole.
static bool take_part(Channel *channel, const json_t *json) {
    const json_t *text = json_object_get(json, "text");
    size_t size = json_string_length(text);
    if (!size) fail(channel, CHANNEL_MALFORMED);
    if (channel->parts.size + size > message_limit(channel)) fail(channel, CHANNEL_TOO_LONG);
    if (channel->fault) return false;
    bytes_add(&channel->parts, json_string_value(text), size);
    return json_is_true(json_object_get(json, "last"));
}

// Only a line that may be the transport's own is parsed here, so that a message is parsed once.
static json_t *parse_if_ours(const char *line, size_t length) {
    if (length > CHANNEL_BATCH_SIZE) return NULL;
    if (!strstr(line, "\"token\"") && !strstr(line, "\"part\"")) return NULL;
    return json_loadb(line, length, JSON_REJECT_DUPLICATES, NULL);
}

static bool has_type(const json_t *json, const char *type) {
    const char *found = json_string_value(json_object_get(json, "type"));
    return found && !strcmp(found, type);
}

// The message that this line is or completes, if any.
static const char *take_line(Channel *channel, const char *line, size_t *size) {
    json_t *json = parse_if_ours(line, *size);
    const char *message = NULL;
    if (has_type(json, "token")) {
        if (!take_token(channel, json)) fail(channel, CHANNEL_MALFORMED);
    } else {
        channel->read_messages = true;
        if (!has_type(json, "part")) {
            message = line;
        } else if (take_part(channel, json)) {
            message = bytes_front(&channel->parts);
            *size = channel->parts.size;
            bytes_drop(&channel->parts, *size);
        }
    }
    json_decref(json);
    return message;
}

const char *channel_next(Channel *channel, size_t *size) {
    while (!channel->fault) {
        const char *line = bytes_take_line(&channel->input, channel->searched, size);
        channel->searched = line ? 0 : channel->input.size;
        if ((line ? *size : channel->input.size) > message_limit(channel)) {
            fail(channel, CHANNEL_TOO_LONG);
        }
        if (!line || channel->fault) break;
        const char *message = take_line(channel, line, size);
        if (message) return message;
    }
    bytes_trim(&channel->input);
    bytes_trim(&channel->parts);
    return NULL;
}
