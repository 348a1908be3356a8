#include "game/battle/feed.h"

#include "net/store/replay.h"
#include "sim/base/memory.h"

#include <stdio.h>

static const State *latest(const Feed *feed) {
    return feed->settled ? &feed->prediction : &feed->mirror->position.state;
}

bool feed_shared_screen(const Feed *feed) {
    SeatSet living = feed->mirror->role.seats & state_living(&feed->scene.shown);
    return seats_are_several(living);
}

bool feed_veiled(const Feed *feed) {
    return feed_shared_screen(feed) && feed->unveiled != feed->commander.view.seat;
}

bool feed_needs_curtain(const Feed *feed) {
    return feed_veiled(feed) && feed_commanding(feed) && !state_one_at_a_time(latest(feed));
}

// At one screen, the first of us who owes an order, and between those nobody.
static Seat seat_at_controls(const Feed *feed) {
    const State *state = latest(feed);
    SeatSet ours = feed->mirror->role.seats;
    SeatSet living = ours & state_living(state);
    if (!feed_shared_screen(feed)) return seats_first(living ? living : ours);
    SeatSet done = state_one_at_a_time(state) ? 0 : feed->given;
    return seats_first(ours & state->awaited & ~done);
}

bool feed_in_own_run(const Feed *feed) {
    const State *now = latest(feed);
    const View *seen = &feed->commander.view;
    return !feed->replaying && state_one_at_a_time(now) && now->round == seen->state.round &&
           now->phase == seen->state.phase &&
           seats_have(now->awaited & seen->state.awaited, seen->seat);
}

bool feed_order_is_in(const Feed *feed) {
    return !feed->stale && !state_one_at_a_time(latest(feed)) &&
           seats_have(feed->given, feed->commander.view.seat);
}

bool feed_commanding(const Feed *feed) {
    if (feed->stale || feed->has_queued || commander_task(&feed->commander) == TASK_WATCH)
        return false;
    return !state_one_at_a_time(latest(feed)) || !feed->given || feed->settled;
}

static void update_lineup(Feed *feed) {
    const Mirror *mirror = feed->mirror;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        const Player *player = &mirror->lobby.seats[seat];
        Contender *who = &feed->scene.lineup.seats[seat];
        *who = (Contender){.colour = player->colour,
                           .computer = player->kind == SEAT_COMPUTER || player->lent,
                           .away = player->away || player->kind == SEAT_OPEN,
                           .ready = seats_have(mirror->waiting.ordered, seat)};
        snprintf(who->name, sizeof who->name, "%s", player->name);
    }
    SeatSet ours = mirror->role.seats;
    feed->scene.lineup.you = seats_are_several(ours) ? NO_SEAT : seats_first(ours);
}

static void brief_commander(Feed *feed) {
    Seat seat = seat_at_controls(feed);
    if (seat != feed->unveiled) feed->unveiled = NO_SEAT;
    View view;
    mirror_view(feed->mirror, seat, &view);
    view.state = *latest(feed);
    if (feed_shared_screen(feed) && feed->unveiled == NO_SEAT) view.secrets = (SeatSecrets){0};
    commander_observe(&feed->commander, &view);
    feed->marks = marks_for_commander(&feed->commander);
    feed->stale = feed->replaying = false;
}

// The commander waits for the scene, or its marks and its hand would tell how things turn out.
static bool catch_up(Feed *feed) {
    if (!feed->stale || (scene_busy(&feed->scene) && !feed_in_own_run(feed))) return false;
    brief_commander(feed);
    if (feed->given) return true;
    const Order *next = feed->has_queued ? &feed->queued : commander_sequel(&feed->commander);
    feed->has_queued = false;
    if (next && order_check(feed->scene.rules, latest(feed), next) == REASON_OK)
        feed_send(feed, next);
    return true;
}

static void drop_prediction(Feed *feed) {
    feed->predicting = feed->settled = false;
    feed->given = feed->mirror->pending;
    feed->stale = true;
}

static void take_snapshot(Feed *feed) {
    drop_prediction(feed);
    feed->has_queued = false;
    scene_skip(&feed->scene);
    scene_show(&feed->scene, latest(feed));
    if (feed->missed_from < 0) feed->missed_from = feed->mirror->missed_from;
    feed->back_in_round = latest(feed)->round;
}

static void take_step(Feed *feed, const Update *update) {
    int shown = feed->predicting ? int_min(update->predicted, update->event_count) : 0;
    drop_prediction(feed);
    scene_play(&feed->scene, update->events + shown, update->event_count - shown, latest(feed));
    // A player declines the offer to watch by giving an order; a spectator by ignoring it.
    if (latest(feed)->round > feed->back_in_round + 1 && !feed->fetching_history)
        feed->missed_from = -1;
}

// After a restart, this is how an order that was left with the host comes back into view.
static void resume_order(Feed *feed, const Order *order) {
    bool ours_now = seats_have(feed->given, order->seat);
    feed->given |= seat_bit(order->seat);
    if (ours_now || state_one_at_a_time(latest(feed))) return;
    brief_commander(feed);
    if (order->seat == feed->commander.view.seat) commander_adopt(&feed->commander, order);
    feed->stale = true;
}

static void take_ordered(Feed *feed, const Update *update) {
    const Order *order = &update->order;
    if (order->kind == ORDER_CONCEDE) return;
    resume_order(feed, order);
    if (update->event_count == 0 || feed->predicting) return;
    feed->predicting = true;
    feed->prediction = feed->mirror->position.state;
    step_predict(feed->scene.rules, &feed->prediction, order, NULL);
    feed->settled = !order->actions[0].attack && !order->actions[0].shoot;
    feed->stale = feed->settled;
    scene_play(&feed->scene, update->events, update->event_count,
               feed->settled ? &feed->prediction : NULL);
}

static void slide_back(Feed *feed, const Rejection *rejection) {
    const State *shown = &feed->scene.shown;
    scene_skip(&feed->scene);
    Square from = state_locate(shown, rejection->piece);
    Event slide = {
        .kind = EVENT_TOOK_BACK, .seat = rejection->seat, .from = from, .to = rejection->at};
    bool strayed = from != NO_SQUARE && square_exists(slide.to) && from != slide.to;
    if (strayed) slide.piece = *state_piece_on(shown, from, rejection->piece);
    feed->scene.journal = NULL; // nobody took anything back
    scene_play(&feed->scene, &slide, strayed, &feed->mirror->position.state);
    feed->scene.journal = &feed->journal;
}

static void take_rejection(Feed *feed, const Rejection *rejection) {
    if (feed->predicting) slide_back(feed, rejection);
    drop_prediction(feed);
    feed->has_queued = false;
    if (rejection->why.text[0]) feed->notice = rejection->why;
}

static void write_chat(Feed *feed, const ChatLine *line) {
    char text[sizeof line->name + sizeof line->text + 2];
    snprintf(text, sizeof text, "%s%s%s", line->name, line->name[0] ? ": " : "", line->text);
    int colour =
        line->seat == NO_SEAT ? JOURNAL_NOBODY : lineup_colour(&feed->scene.lineup, line->seat);
    journal_add(&feed->journal, line->name[0] ? LINE_CHAT : LINE_EVENT, colour, text, "");
}

static void queue_replay(Feed *feed, Replay *replay, Events *events) {
    if (!replay_seek_step(replay, feed->missed_from, &feed->notice)) return;
    scene_show(&feed->scene, replay_state(replay));
    while (replay_state(replay)->step < feed->mirror->position.state.step) {
        ReplayResult result = replay_next(replay, events, &feed->notice);
        if (result == REPLAY_STEPPED)
            scene_play(&feed->scene, events->list, events->count, NULL);
        else if (result == REPLAY_JUMPED)
            scene_play(&feed->scene, NULL, 0, replay_state(replay));
        else
            break;
    }
}

static void play_missed(Feed *feed) {
    Replay *replay = replay_open(session_copy_store(feed->session, &feed->notice), &feed->notice);
    Events *events = memory_new(sizeof *events);
    if (replay) queue_replay(feed, replay, events);
    free(events);
    replay_close(replay);
    feed->missed_from = -1;
    feed->fetching_history = false;
    feed->stale = feed->replaying = true;
    scene_play(&feed->scene, NULL, 0, latest(feed));
}

void feed_take(Feed *feed, const Update *update) {
    update_lineup(feed);
    switch (update->kind) {
    case UPDATE_SNAPSHOT: take_snapshot(feed); break;
    case UPDATE_STEP: take_step(feed, update); break;
    case UPDATE_ORDERED: take_ordered(feed, update); break;
    case UPDATE_REJECTED: take_rejection(feed, &update->rejection); break;
    case UPDATE_NOTICE: feed->notice = update->notice; break;
    case UPDATE_LOBBY: feed->stale = true; break;
    case UPDATE_CHAT:
        write_chat(feed, &update->chat);
        audio_play(feed->audio, SOUND_CHAT);
        feed->chat_at = feed->scene.last_now;
        break;
    case UPDATE_HISTORY:
        if (feed->fetching_history) play_missed(feed);
        break;
    case UPDATE_STATUS: feed->fetching_history = false; break;
    case UPDATE_RULES:
    case UPDATE_WAITING:
    case UPDATE_RESULT: break;
    }
}

void feed_open(Feed *feed, Session *session, Audio *audio) {
    const Mirror *mirror = session_mirror(session);
    feed->session = session;
    feed->mirror = mirror;
    feed->audio = audio;
    feed->scene = (Scene){.rules = &mirror->rules, .journal = &feed->journal, .audio = audio};
    feed->unveiled = NO_SEAT;
    feed->missed_from = -1;
    update_lineup(feed);
    take_snapshot(feed);
    brief_commander(feed);
    Seat seat = feed->commander.view.seat;
    if (seats_have(mirror->pending, seat)) commander_adopt(&feed->commander, &mirror->orders[seat]);
    for (int age = MIRROR_CHAT_LINES - 1; age >= 0; age--)
        if (mirror_chat(mirror, age)) write_chat(feed, mirror_chat(mirror, age));
}

void feed_close(Feed *feed) {
    scene_close(&feed->scene);
    journal_clear(&feed->journal);
}

bool feed_pump(Feed *feed, int64_t now_ms) {
    bool changed = false;
    scene_advance(&feed->scene, now_ms);
    // What follows a return to the lobby is the lobby's to read.
    for (const Update *update;
         feed->mirror->lobby.stage != STAGE_LOBBY && (update = session_poll(feed->session));) {
        feed_take(feed, update);
        changed = true;
    }
    return feed->mirror->lobby.stage == STAGE_LOBBY || catch_up(feed) || changed;
}

void feed_send(Feed *feed, const Order *order) {
    if (order && feed->settled) {
        feed->queued = *order;
        feed->has_queued = true;
    } else if (order) {
        session_order(feed->session, order);
        feed->given |= seat_bit(order->seat);
        feed->missed_from = -1;
        feed->fetching_history = false;
        bool turn_goes_on =
            commander_task(&feed->commander) == TASK_MOVE && order->kind != ORDER_PASS;
        if (feed_shared_screen(feed) && !turn_goes_on) feed_unveil(feed, false);
    }
    feed->marks = marks_for_commander(&feed->commander);
}

void feed_skip(Feed *feed) {
    if (scene_busy(&feed->scene)) scene_skip_round(&feed->scene);
    catch_up(feed);
}

void feed_watch_missed(Feed *feed) {
    feed->fetching_history = true;
    session_history(feed->session);
}

void feed_unveil(Feed *feed, bool on) {
    feed->unveiled = on ? feed->commander.view.seat : NO_SEAT;
    brief_commander(feed);
}
