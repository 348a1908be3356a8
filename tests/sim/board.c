#include "tests/sim/board.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "sim/json/snapshot.h"
#include "tests/sim/random_play.h"
#include "tests/support/test.h"

enum { MAX_TRIES = 20000 };

Board board;
Events board_events;

static Order orders[MAX_SEATS];
static bool ordered[MAX_SEATS];
static Rng keys; // outlives a board, so that one which is put back gets other dice

SpellId board_spell(const char *name) {
    SpellId spell = rules_find(random_play_rules(), name);
    if (spell == NO_SPELL) fail_msg("there is no spell called %s", name);
    return spell;
}

PieceId board_id(char name) {
    assert_int_not_equal(board.named[(int)name], NO_PIECE);
    return board.named[(int)name];
}

Square board_at(char name) {
    return state_locate(&board.match.state, board_id(name));
}

Piece *board_piece(char name) {
    State *state = &board.match.state;
    Square square = board_at(name);
    assert(square != NO_SQUARE);
    return state->top[square].id == board_id(name) ? &state->top[square] : &state->inner[square];
}

void board_put(char name, Square square) {
    Piece *piece = board_piece(name);
    Piece moved = *piece;
    *piece = (Piece){0};
    board.match.state.top[square] = moved;
}

void board_make_illusion(char name) {
    SeatSecrets *own = &board.match.secrets.seats[board_piece(name)->owner];
    own->illusions[own->illusion_count++] = board_id(name);
}

void board_deal(Seat seat, const char *spell) {
    SeatSecrets *own = &board.match.secrets.seats[seat];
    own->hand[own->hand_size++] = board_spell(spell);
    board.match.state.wizards[seat].hand_size = own->hand_size;
}

void board_upgrade(Seat seat, const char *spell) {
    SpellId id = board_spell(spell);
    board.match.state.wizards[seat].upgrades[kind_upgrade(board.rules->spells[id].kind)] = id;
}

void board_skip_to_choosing(void) {
    State *state = &board.match.state;
    for (int square = 0; square < SQUARE_COUNT; square++)
        state->top[square].spent = state->inner[square].spent = false;
    state->active = (Activation){0};
    state->take_back = (TakeBack){0};
    state->phase = PHASE_CHOOSE;
    state->awaited = state_living(state);
}

static Piece make_wizard(Seat seat) {
    State *state = &board.match.state;
    state->seat_count = int_max(state->seat_count, seat + 1);
    state->wizards[seat] = (Wizard){.team = seat,
                                    .combat = 3,
                                    .defence = 3,
                                    .manoeuvre = 5,
                                    .magic_resistance = 6,
                                    .alive = true};
    board_deal(seat, "Disbelieve");
    return (Piece){.id = wizard_id(seat), .species = SPECIES_WIZARD, .owner = seat};
}

// Sets `inside` to the character of the piece that it holds, if any.
static Piece make_from_legend(char name, const char *legend, char *inside) {
    const char *entry = name == '#' ? "#=Wall" : strstr(legend, (char[]){name, '=', '\0'});
    assert(entry);
    entry += 2;
    char species[MAX_SPELL_NAME + 1] = "";
    size_t length = strcspn(entry, "@+,");
    memcpy(species, entry, length);

    Piece piece = {.id = ++board.match.state.last_piece,
                   .species = board_spell(species),
                   .owner = isupper((unsigned char)name) ? 1 : 0};
    for (entry += length; *entry == '@' || *entry == '+'; entry += 2) {
        if (*entry == '@') piece.owner = entry[1] - '0';
        if (*entry == '+') *inside = entry[1];
    }
    return piece;
}

static void place(char name, const char *legend, Square square, Piece *layer) {
    char inside = '\0';
    layer[square] = isdigit((unsigned char)name) ? make_wizard(name - '0')
                                                 : make_from_legend(name, legend, &inside);
    board.named[(int)name] = layer[square].id;
    if (inside) place(inside, legend, square, board.match.state.inner);
}

static void check_state(void) {
    const State *state = &board.match.state;
    Problem problem;
    if (!snapshot_check(board.rules, state, &problem)) fail_msg("%s", problem.text);
    for (Seat seat = 0; seat < state->seat_count; seat++)
        if (!snapshot_check_secrets(board.rules, state, seat, &board.match.secrets.seats[seat],
                                    &problem))
            fail_msg("%s", problem.text);
}

void board_from(const char *picture, const char *legend) {
    State *state = &board.match.state;
    board = (Board){.rules = random_play_rules()};
    *state = (State){.round = 1, .last_piece = MAX_SEATS, .phase = PHASE_MOVE, .awaited = 1};
    memset(ordered, 0, sizeof ordered);
    keys = (Rng){1};

    Square square = 0;
    for (int row = 0; *picture; picture++) {
        if (*picture == '\n') square = ++row * BOARD_W;
        if (isspace((unsigned char)*picture)) continue;
        if (*picture == '%')
            state->corpses[square] = board_spell("Orc");
        else if (*picture != '.')
            place(*picture, legend, square, state->top);
        square++;
    }
    if (!board.named['0']) place('0', legend, square_at(0, BOARD_H - 1), state->top);
    if (!board.named['1']) place('1', legend, SQUARE_COUNT - 1, state->top);
    check_state();
}

void board_simultaneous_from(const char *picture, const char *legend) {
    board_from(picture, legend);
    board.match.state.turns = TURNS_SIMULTANEOUS;
    board.match.state.awaited = state_living(&board.match.state);
}

Path board_path(char name, const char *directions) {
    Path path = {0};
    int x = square_x(board_at(name));
    int y = square_y(board_at(name));
    for (const char *c = directions; *c; c++) {
        x += (*c == 'E') - (*c == 'W');
        y += (*c == 'S') - (*c == 'N');
        if (c[1] == ' ' || c[1] == '\0') path.squares[path.length++] = square_at(x, y);
    }
    return path;
}

Order *board_order(Seat seat) {
    if (!ordered[seat]) orders[seat] = (Order){.kind = ORDER_PASS, .seat = seat};
    ordered[seat] = true;
    return &orders[seat];
}

void board_lose(EventKind kind) {
    board.loses[kind] = true;
}

static bool is_wanted(const Event *event) {
    if (event->kind == EVENT_SPREAD || event->kind == EVENT_BURNED) return false;
    if (event->kind == EVENT_DESTROYED) return event->cause != CAUSE_EXPIRED;
    bool in_doubt = event->odds.percent > 0 && event->odds.percent < 100;
    return event->kind == EVENT_ANNOUNCED || !in_doubt ||
           event->roll.success != board.loses[event->kind];
}

static bool try_step(Step *step) {
    uint64_t key = rng_next(&keys);
    for (size_t i = 0; i < sizeof key; i++) board.match.secrets.key[i] = (uint8_t)(key >> 8 * i);
    match_step(board.rules, &board.match, step, &board_events);
    for (int i = 0; i < board_events.count && !board.fair; i++)
        if (!is_wanted(&board_events.list[i])) return false;
    return true;
}

static Reason gather_orders(Step *step) {
    const State *state = &board.match.state;
    bool conceded = false;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        conceded = conceded || (ordered[seat] && orders[seat].kind == ORDER_CONCEDE);

    step->order_count = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        if (ordered[seat] || (!conceded && seats_have(state->awaited, seat)))
            step->orders[step->order_count++] = *board_order(seat);
    memset(ordered, 0, sizeof ordered);

    for (int i = 0; i < step->order_count; i++) {
        Reason reason = match_check(board.rules, &board.match, &step->orders[i]);
        if (reason != REASON_OK) return reason;
    }
    return step_check(board.rules, state, step->orders, step->order_count);
}

Reason board_step(void) {
    static Step step;
    Reason reason = gather_orders(&step);
    if (reason != REASON_OK) return reason;

    Match before = board.match;
    for (int tries = 0; !try_step(&step); tries++) {
        if (tries == MAX_TRIES) fail_msg("no dice give the outcome that the test asks for");
        board.match = before;
    }
    check_state();
    return REASON_OK;
}

const Event *board_event(EventKind kind) {
    int i = 0;
    while (i < board_events.count && board_events.list[i].kind != kind) i++;
    if (i == board_events.count) fail_msg("the step had no event of kind %d", (int)kind);
    return &board_events.list[i];
}

int board_count(EventKind kind) {
    int count = 0;
    for (int i = 0; i < board_events.count; i++) count += board_events.list[i].kind == kind;
    return count;
}
