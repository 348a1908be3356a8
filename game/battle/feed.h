// The battle's dealings with its session: updates go to the scene and the commander, and orders go
// to the host. It also decides whose controls, and whose secrets, are on the screen.
#pragma once

#include "game/battle/orders/marks.h"
#include "game/battle/scene/scene.h"
#include "net/session.h"

// Zero it, call feed_open, and do not move it.
typedef struct {
    Session *session;
    const Mirror *mirror;
    Scene scene;
    Journal journal;
    Audio *audio;
    Commander commander; // stays behind the match while the scene does
    Marks marks;         // the commander's
    Problem notice;      // for the screen to show and then empty
    int32_t missed_from; // the first step of those that can still be watched, or -1
    int32_t back_in_round;
    bool fetching_history, replaying;
    int64_t chat_at; // when the last line of chat came; 0 if none has

    Seat unveiled;   // at one screen: who has said that the others are not looking
    SeatSet given;   // our seats that have sent an order for this step
    bool stale;      // the commander has yet to see the latest state
    bool predicting; // the scene shows a move that the host has not confirmed
    bool settled;    // and `prediction` is all that the move will do
    State prediction;
    bool has_queued; // the next order was given before the host confirmed the last
    Order queued;
} Feed;

void feed_open(Feed *feed, Session *session, Audio *audio);
void feed_close(Feed *feed);

// Call it in every pass. True if anything changed.
bool feed_pump(Feed *feed, int64_t now_ms);
void feed_take(Feed *feed, const Update *update); // what feed_pump does with each update

// Call it after telling the commander anything, with the order that it returned, if any.
void feed_send(Feed *feed, const Order *order);

// Whether the commander is up to date, has something to do, and may send an order.
bool feed_commanding(const Feed *feed);

// Whether the scene is only playing the player's own last order, in a turn that goes on.
bool feed_in_own_run(const Feed *feed);

// Whether the order for this step is in, though it can still be changed.
bool feed_order_is_in(const Feed *feed);

void feed_skip(Feed *feed);
void feed_watch_missed(Feed *feed);

// At one screen.
bool feed_shared_screen(const Feed *feed);
bool feed_veiled(const Feed *feed);        // the commander's view lacks its seat's secrets
bool feed_needs_curtain(const Feed *feed); // and its task cannot be done without them
void feed_unveil(Feed *feed, bool on);
