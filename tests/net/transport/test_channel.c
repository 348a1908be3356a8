#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "net/transport/channel.h"
#include "sim/base/rng.h"
#include "tests/support/test.h"

typedef struct {
    Channel channel;
    Bytes written;  // and not yet read by the other end
    Bytes received; // messages, a line each
} End;

static End host, client;
static int64_t now;

static void close_end(End *end) {
    channel_close(&end->channel);
    bytes_free(&end->written);
    bytes_free(&end->received);
}

static void open_ends(void) {
    close_end(&host);
    close_end(&client);
    now = 0;
    channel_open(&host.channel, CHANNEL_AT_HOST, 1, now);
    channel_open(&client.channel, CHANNEL_AT_CLIENT, 2, now);
}

static size_t write_from(End *end) {
    char batch[CHANNEL_BATCH_SIZE];
    size_t size = channel_write(&end->channel, now, batch);
    bytes_add(&end->written, batch, size);
    return size;
}

static void feed(End *end, const char *data, size_t size) {
    channel_feed(&end->channel, data, size, now);
    for (const char *line; (line = channel_next(&end->channel, &size));) {
        assert_int_equal(line[size], '\0');
        bytes_add_line(&end->received, line, size);
    }
}

static void feed_text(End *end, const char *text) {
    feed(end, text, strlen(text));
}

static void carry(End *from, End *to, size_t most) {
    size_t size = most < from->written.size ? most : from->written.size;
    if (size) feed(to, bytes_front(&from->written), size);
    bytes_drop(&from->written, size);
}

// Returns the round trips that it took.
static int settle(void) {
    int trips = 0;
    for (;; trips++) {
        write_from(&client);
        size_t carried = client.written.size;
        carry(&client, &host, SIZE_MAX);
        write_from(&host);
        if (!carried && !host.written.size) return trips;
        carry(&host, &client, SIZE_MAX);
    }
}

// Sends text that is hard to quote and to cut, and notes it in `sent`.
static void send_random(End *end, Rng *rng, size_t size, Bytes *sent) {
    static const char *const PIECES[] = {"\"", "\\", "a", "é", "魔", "🧙"};
    Bytes text = {0};
    while (text.size < size) {
        const char *piece = text.size + 4 > size ? "a" : PIECES[rng_below(rng, COUNT(PIECES))];
        bytes_add(&text, piece, strlen(piece));
    }
    channel_send(&end->channel, bytes_front(&text), text.size);
    bytes_add_line(sent, bytes_front(&text), text.size);
    bytes_free(&text);
}

static void assert_received(const End *end, Bytes *sent) {
    assert_int_equal(end->channel.fault, CHANNEL_OK);
    assert_int_equal(end->received.size, sent->size);
    if (sent->size) assert_memory_equal(bytes_front(&end->received), bytes_front(sent), sent->size);
    bytes_free(sent);
}

TEST(messages_arrive_whole_and_in_order_however_reads_and_writes_interleave) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        open_ends();
        Rng rng = {seed};
        End *ends[] = {&host, &client};
        Bytes sent[2] = {{0}};
        for (int turn = 0; turn < 400; turn++) {
            int side = rng_below(&rng, 2);
            int size = 1 + rng_below(&rng, rng_below(&rng, 4) ? 100 : 20000);
            if (!rng_below(&rng, 8)) send_random(ends[side], &rng, (size_t)size, &sent[side]);
            write_from(ends[side]);
            carry(ends[side], ends[!side], (size_t)rng_below(&rng, size));
            assert_in_range(ends[side]->written.size, 0, CHANNEL_BATCH_SIZE + 200);
        }
        settle();
        assert_true(channel_is_drained(&host.channel) && channel_is_drained(&client.channel));
        assert_received(&client, &sent[0]);
        assert_received(&host, &sent[1]);
    }
}

TEST(every_size_around_a_batch_and_up_to_the_limit_arrives) {
    open_ends();
    Rng rng = {1};
    Bytes down = {0}, up = {0};
    for (size_t size = CHANNEL_BATCH_SIZE - 100; size < CHANNEL_BATCH_SIZE + 4; size++) {
        send_random(&host, &rng, size, &down);
        settle();
    }
    send_random(&host, &rng, MAX_HOST_MESSAGE, &down);
    send_random(&client, &rng, MAX_CLIENT_MESSAGE, &up);
    settle();
    assert_received(&client, &down);
    assert_received(&host, &up);
}

TEST(every_line_is_a_json_object_with_a_type) {
    open_ends();
    Bytes sent = {0};
    send_random(&host, &(Rng){1}, 20000, &sent);
    write_from(&host);
    int lines = 0;
    size_t size;
    for (const char *line; (line = bytes_take_line(&host.written, 0, &size)); lines++) {
        json_t *json = json_loadb(line, size, 0, NULL);
        assert_true(json_is_string(json_object_get(json, "type")));
        json_decref(json);
    }
    assert_true(lines >= 2);
    bytes_free(&sent);
}

TEST(a_host_writes_nothing_more_until_its_token_is_echoed) {
    open_ends();
    channel_send(&host.channel, "{}", 2);
    assert_true(write_from(&host));
    channel_send(&host.channel, "{}", 2);
    feed_text(&host, "{}\n{\"type\":\"token\",\"token\":\"1\"}\n");
    assert_false(write_from(&host));
    assert_false(channel_is_drained(&host.channel));
    carry(&host, &client, SIZE_MAX);
    write_from(&client);
    carry(&client, &host, SIZE_MAX);
    assert_true(write_from(&host));
}

TEST(a_simple_client_need_only_send_lines_and_echo) {
    open_ends();
    feed_text(&host, "{\"type\":\"hello\",\"token\":\"x\"}\r\n");
    assert_string_equal(bytes_front(&host.received), "{\"type\":\"hello\",\"token\":\"x\"}\r\n");
    channel_send(&host.channel, "{}", 2);
    write_from(&host);
    char echo[100];
    snprintf(echo, sizeof echo, "{ \"echo\": \"%.16s\", \"type\": \"token\" }\r\n",
             strstr(bytes_front(&host.written), "\"token\":\"") + strlen("\"token\":\""));
    feed_text(&host, echo);
    assert_true(channel_is_drained(&host.channel));
    assert_int_equal(host.channel.fault, CHANNEL_OK);
}

TEST(heartbeats_keep_a_quiet_line_open_for_days) {
    open_ends();
    for (int beat = 1; beat <= 20000; beat++) {
        now = channel_deadline(&host.channel);
        assert_int_equal(now, beat * CHANNEL_HEARTBEAT_MS);
        assert_int_equal(settle(), 2);
    }
    assert_false(host.channel.fault || client.channel.fault);
}

TEST(each_end_gives_up_on_a_silent_peer_after_fifteen_seconds) {
    open_ends();
    channel_send(&host.channel, "{}", 2);
    for (now = 0; now <= CHANNEL_PATIENCE_MS; now += 1000) {
        assert_false(host.channel.fault || client.channel.fault);
        feed_text(&host, "{}\n"); // talking is no excuse for not reading
        write_from(&host);
        write_from(&client);
    }
    assert_int_equal(host.channel.fault, CHANNEL_SILENT);
    assert_int_equal(client.channel.fault, CHANNEL_SILENT);
}

TEST(a_guessed_needless_or_broken_token_or_part_is_a_fault) {
    static const char *const LINES[] = {
        "{}\n{\"type\":\"token\",\"echo\":\"0123456789abcdef\"}\n",
        "{\"type\":\"token\"}\n",
        "{}\n{\"type\":\"token\",\"token\":\"\\\"\"}\n",
        "{}\n{\"type\":\"token\",\"token\":7}\n",
        "{\"type\":\"part\",\"text\":\"\"}\n",
    };
    for (size_t i = 0; i < COUNT(LINES); i++) {
        open_ends();
        channel_send(&host.channel, "{}", 2);
        write_from(&host);
        feed_text(&host, LINES[i]);
        assert_int_equal(host.channel.fault, CHANNEL_MALFORMED);
    }
}

TEST(a_client_stops_echoing_to_a_host_that_does_not_read) {
    open_ends();
    for (int i = 0; i < 100; i++) {
        feed_text(&client, "{\"type\":\"token\",\"token\":\"1\"}\n");
        write_from(&client);
    }
    assert_int_equal(client.channel.fault, CHANNEL_UNREAD);
    assert_in_range(client.written.size, 1, 400);
}

TEST(a_message_past_the_limit_is_a_fault_whole_or_in_parts) {
    open_ends();
    for (int i = 0; i < MAX_CLIENT_MESSAGE; i++) feed_text(&host, "x");
    assert_int_equal(host.channel.fault, CHANNEL_OK);
    feed_text(&host, "x");
    assert_int_equal(host.channel.fault, CHANNEL_TOO_LONG);

    open_ends();
    Bytes sent = {0};
    send_random(&client, &(Rng){1}, MAX_CLIENT_MESSAGE + 1, &sent);
    settle();
    assert_int_equal(host.channel.fault, CHANNEL_TOO_LONG);
    assert_int_equal(host.received.size, 0);
    bytes_free(&sent);
}

TEST(the_queue_for_a_peer_that_does_not_read_is_capped) {
    open_ends();
    for (int i = 0; i < CHANNEL_QUEUE_SIZE; i++) channel_send(&host.channel, "{}", 2);
    assert_int_equal(host.channel.fault, CHANNEL_UNREAD);
    assert_in_range(host.channel.queue.size, 1, CHANNEL_QUEUE_SIZE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_arrive_whole_and_in_order_however_reads_and_writes_interleave),
        cmocka_unit_test(every_size_around_a_batch_and_up_to_the_limit_arrives),
        cmocka_unit_test(every_line_is_a_json_object_with_a_type),
        cmocka_unit_test(a_host_writes_nothing_more_until_its_token_is_echoed),
        cmocka_unit_test(a_simple_client_need_only_send_lines_and_echo),
        cmocka_unit_test(heartbeats_keep_a_quiet_line_open_for_days),
        cmocka_unit_test(each_end_gives_up_on_a_silent_peer_after_fifteen_seconds),
        cmocka_unit_test(a_guessed_needless_or_broken_token_or_part_is_a_fault),
        cmocka_unit_test(a_client_stops_echoing_to_a_host_that_does_not_read),
        cmocka_unit_test(a_message_past_the_limit_is_a_fault_whole_or_in_parts),
        cmocka_unit_test(the_queue_for_a_peer_that_does_not_read_is_capped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
