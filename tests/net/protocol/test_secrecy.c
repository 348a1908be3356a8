// Twin matches differ in one secret of one seat. Until a rule reveals it, everyone else must be
// sent the same bytes, also when they come back and ask for the history.
#include <string.h>

#include "net/host/parts.h"
#include "tests/net/protocol/rig.h"
#include "tests/support/test.h"

enum { SEATS = 3, KEEPER = SEATS - 1, WATCHER = SEATS, SEEDS = 8 };

typedef enum { SECRET_HAND, SECRET_CHOICE, SECRET_ILLUSION, SECRET_REVISED, SECRET_COUNT } Secret;

typedef struct {
    Rig *a, *b;
    Secret secret;
    uint64_t seed;
    bool differs;
    int steps_kept; // played while they differed, and seen alike
} Twins;

static Rig *open_twin(TurnStyle turns, uint64_t seed) {
    Rig *rig = rig_started(SEATS, (LobbyOptions){.turns = turns, .round_limit = 4}, seed);
    Guest *watcher = rig_guest(rig, (ClientOptions){.spectate = true});
    watcher->keeps_file = true;
    return rig;
}

static void assert_same_bytes(const Twins *twins) {
    for (int i = 0; i <= WATCHER; i++) {
        Bytes *a = &twins->a->guests[i].transcript;
        Bytes *b = &twins->b->guests[i].transcript;
        if (i != KEEPER && (a->size || b->size)) {
            assert_int_equal(a->size, b->size);
            assert_memory_equal(bytes_front(a), bytes_front(b), a->size);
        }
        bytes_free(a);
        bytes_free(b);
    }
}

static void come_back_and_look(Rig *rig) {
    Guest *watcher = &rig->guests[WATCHER];
    guest_cut(rig->guests);
    guest_return(rig->guests);
    if (watcher->link) return;
    guest_return(watcher);
    client_history(watcher->client);
    rig_pump(rig);
}

static void swap_last_spell(Rig *rig) {
    SeatSecrets *secrets = &rig->host->match.secrets.seats[KEEPER];
    SpellId *last = &secrets->hand[secrets->hand_size - 1];
    SpellId other = FIRST_SPELL;
    while (secrets_in_hand(secrets, other)) other++;
    *last = other;
}

// Gives the keeper's order in twin B, made to differ if it is time for that.
static void order_in_b(Twins *twins, Order order) {
    Guest *keeper = &twins->b->guests[KEEPER];
    const Order pass = {.kind = ORDER_PASS, .seat = KEEPER};
    bool choosing = order.kind == ORDER_CHOOSE && !twins->differs;
    if (twins->secret == SECRET_REVISED && guest_state(keeper)->awaited != seat_bit(KEEPER)) {
        guest_order(keeper, &pass);
        twins->differs |= order.kind != ORDER_PASS;
    } else if (twins->secret == SECRET_CHOICE && choosing) {
        order = pass;
        twins->differs = true;
    } else if (twins->secret == SECRET_ILLUSION && choosing &&
               keeper->mirror->rules.spells[order.spell].kind == KIND_CREATURE) {
        order.illusion = !order.illusion;
        twins->differs = true;
    }
    guest_order(keeper, &order);
}

static bool keeper_did(const Host *host, EventKind kind) {
    for (int i = 0; i < host->events.count; i++)
        if (host->events.list[i].kind == kind && host->events.list[i].seat == KEEPER) return true;
    return false;
}

// Whether the last step was one of the moments at which the rules let this secret show.
static bool was_revealed(const Twins *twins) {
    if (twins->secret == SECRET_CHOICE) return keeper_did(twins->a->host, EVENT_ANNOUNCED);
    if (twins->secret != SECRET_ILLUSION) return false;
    const Step *a = &twins->a->host->outgoing.step.step;
    const Step *b = &twins->b->host->outgoing.step.step;
    for (int i = 0; i < int_min(a->answer_count, b->answer_count); i++) {
        assert_int_equal(a->answers[i].question, b->answers[i].question);
        assert_int_equal(a->answers[i].spell, b->answers[i].spell);
        if (a->answers[i].yes != b->answers[i].yes) return true;
    }
    return false;
}

// The keeper orders first, so that its order is pending while the others look. False once the
// twins may part.
static bool play_step(Twins *twins) {
    SeatSet awaited = guest_state(twins->a->guests)->awaited;
    for (Seat seat = KEEPER; seat >= 0; seat--) {
        if (!seats_have(awaited, seat)) continue;
        assert_same_bytes(twins);
        Order order = guest_decide(&twins->a->guests[seat], twins->seed);
        if (seat == KEEPER && twins->secret == SECRET_HAND && !twins->differs) {
            swap_last_spell(twins->b);
            twins->differs = true;
        }
        const Host *b = twins->b->host;
        if (match_check(&b->rules, &b->match, &order) == REASON_NOT_IN_HAND) return false;
        guest_order(&twins->a->guests[seat], &order);
        if (seat != KEEPER) {
            guest_order(&twins->b->guests[seat], &order);
            continue;
        }
        order_in_b(twins, order);
        if (awaited == seat_bit(KEEPER) || guest_state(twins->a->guests)->round > 2) continue;
        come_back_and_look(twins->a);
        come_back_and_look(twins->b);
    }
    if (twins->differs && was_revealed(twins)) return false;
    assert_same_bytes(twins);
    twins->steps_kept += twins->differs;
    return guest_state(twins->a->guests)->phase != PHASE_OVER;
}

static int steps_kept(Secret secret, TurnStyle turns) {
    int steps = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Twins twins = {open_twin(turns, seed), open_twin(turns, seed), secret, seed, false, 0};
        for (bool alike = true; alike;) alike = play_step(&twins);
        assert_true(twins.differs || secret == SECRET_ILLUSION);
        steps += twins.steps_kept;
        rig_close(twins.a);
        rig_close(twins.b);
    }
    return steps;
}

TEST(a_hand_stays_secret) {
    assert_true(steps_kept(SECRET_HAND, TURNS_CLASSIC) > 5 * SEEDS);
    assert_true(steps_kept(SECRET_HAND, TURNS_SIMULTANEOUS) > SEEDS);
}

TEST(a_choice_stays_secret_until_it_is_announced) {
    assert_true(steps_kept(SECRET_CHOICE, TURNS_CLASSIC) > 0);
    assert_int_equal(steps_kept(SECRET_CHOICE, TURNS_SIMULTANEOUS), 0); // secret while pending
}

TEST(an_illusion_stays_secret_until_it_is_proved) {
    assert_true(steps_kept(SECRET_ILLUSION, TURNS_CLASSIC) > SEEDS);
    assert_true(steps_kept(SECRET_ILLUSION, TURNS_SIMULTANEOUS) > SEEDS);
}

TEST(an_order_that_was_changed_is_never_seen) {
    assert_true(steps_kept(SECRET_REVISED, TURNS_CLASSIC) > SEEDS);
    assert_true(steps_kept(SECRET_REVISED, TURNS_SIMULTANEOUS) > SEEDS);
}

TEST(nobody_is_sent_what_later_rolls_come_from) {
    Rig *rig = rig_started(2, (LobbyOptions){.round_limit = 3}, 1);
    rig_pass_until(rig, PHASE_OVER);
    char hex[2 * MATCH_KEY_SIZE + 1];
    for (int at = 0; at < MATCH_KEY_SIZE; at += DICE_SIZE) {
        text_from_bytes(hex, rig->host->match.secrets.key + at, DICE_SIZE);
        assert_false(guest_heard(rig->guests, hex));
    }
    text_from_bytes(hex, rig->host->outgoing.step.step.dice, DICE_SIZE);
    assert_true(guest_heard(rig->guests, hex));
    rig_close(rig);
}

TEST(the_order_in_which_orders_arrive_changes_nothing) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Rig *rigs[] = {open_twin(TURNS_SIMULTANEOUS, seed), open_twin(TURNS_SIMULTANEOUS, seed)};
        for (Rng rng = {seed}; guest_state(rigs[0]->guests)->phase != PHASE_OVER;) {
            SeatSet awaited = guest_state(rigs[0]->guests)->awaited;
            int first = rng_below(&rng, SEATS);
            for (int i = 0; i < 2 * SEATS; i++) {
                Seat seat = i < SEATS ? i : (first + 2 * SEATS - i) % SEATS;
                if (!seats_have(awaited, seat)) continue;
                Guest *guest = &rigs[i / SEATS]->guests[seat];
                Order order = guest_decide(guest, seed);
                guest_order(guest, &order);
            }
            assert_string_equal(rigs[0]->host->md5.hex, rigs[1]->host->md5.hex);
        }
        rig_close(rigs[0]);
        rig_close(rigs[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_stays_secret),
        cmocka_unit_test(a_choice_stays_secret_until_it_is_announced),
        cmocka_unit_test(an_illusion_stays_secret_until_it_is_proved),
        cmocka_unit_test(an_order_that_was_changed_is_never_seen),
        cmocka_unit_test(nobody_is_sent_what_later_rolls_come_from),
        cmocka_unit_test(the_order_in_which_orders_arrive_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
