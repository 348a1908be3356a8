#include "sim/json/tables.h"

static const Field PIECE_FIELDS[] = {
    {FIELD(Piece, id), AS_INT(1, MAX_SERIAL)},
    {FIELD(Piece, species), AS_SPELL},
    {FIELD(Piece, owner), AS_SEAT},
    {FIELD(Piece, cast_chance), AS_INT(0, 100), IF_SET},
    {FIELD(Piece, raised), AS_BOOL, IF_SET},
    {FIELD(Piece, known_real), AS_BOOL, IF_SET},
    {FIELD(Piece, spent), AS_BOOL, IF_SET},
};
static const Table PIECE_TABLE = TABLE(Piece, PIECE_FIELDS);

static const Field WIZARD_FIELDS[] = {
    {FIELD(Wizard, alive), AS_BOOL},
    {FIELD(Wizard, team), AS_SEAT},
    {FIELD(Wizard, combat), AS_INT(0, MAX_FIGURE)},
    {FIELD(Wizard, defence), AS_INT(0, MAX_FIGURE)},
    {FIELD(Wizard, manoeuvre), AS_INT(0, MAX_FIGURE)},
    {FIELD(Wizard, magic_resistance), AS_INT(0, MAX_FIGURE)},
    {FIELD(Wizard, ability), AS_INT(0, MAX_FIGURE)},
    {FIELD(Wizard, hand_size), AS_INT(0, MAX_HAND)},
    {NAMED("weapon", Wizard, upgrades[UPGRADE_WEAPON]), AS_SPELL, IF_SET},
    {NAMED("armour", Wizard, upgrades[UPGRADE_ARMOUR]), AS_SPELL, IF_SET},
    {NAMED("bow", Wizard, upgrades[UPGRADE_BOW]), AS_SPELL, IF_SET},
    {NAMED("wings", Wizard, upgrades[UPGRADE_WINGS]), AS_SPELL, IF_SET},
    {NAMED("shadow_form", Wizard, upgrades[UPGRADE_SHADOW_FORM]), AS_SPELL, IF_SET},
};
static const Table WIZARD_TABLE = TABLE(Wizard, WIZARD_FIELDS);

static const Field CASTING_FIELDS[] = {
    {FIELD(Casting, spell), AS_SPELL},
    {FIELD(Casting, targets_left), AS_INT(1, MAX_TARGETS)},
    {FIELD(Casting, succeeded), AS_BOOL, IF_SET},
};
static const Table CASTING_TABLE = TABLE(Casting, CASTING_FIELDS);

static const Field ACTIVATION_FIELDS[] = {
    {FIELD(Activation, piece), AS_INT(1, MAX_SERIAL)},
    {FIELD(Activation, budget), AS_INT(0, 2 * MAX_MOVEMENT + 1), IF_SET},
    {FIELD(Activation, engaged), AS_BOOL, IF_SET},
    {FIELD(Activation, may_strike), AS_BOOL, IF_SET},
    {FIELD(Activation, may_shoot), AS_BOOL, IF_SET},
};
static const Table ACTIVATION_TABLE = TABLE(Activation, ACTIVATION_FIELDS);

static const Field TAKE_BACK_FIELDS[] = {
    {FIELD(TakeBack, piece), AS_INT(1, MAX_SERIAL)},
    {FIELD(TakeBack, from), AS_SQUARE},
    {FIELD(TakeBack, before), AS_RECORD(ACTIVATION_TABLE), IF_SET},
    {FIELD(TakeBack, was_spent), AS_BOOL, IF_SET},
    {FIELD(TakeBack, partner_was_spent), AS_BOOL, IF_SET},
};
static const Table TAKE_BACK_TABLE = TABLE(TakeBack, TAKE_BACK_FIELDS);

static const Field STATE_FIELDS[] = {
    {FIELD(State, step), AS_SERIAL},
    {FIELD(State, round), AS_INT(1, MAX_SERIAL)},
    {FIELD(State, round_limit), AS_INT(0, MAX_ROUND_LIMIT)},
    {FIELD(State, alignment), AS_INT(-MAX_SERIAL, MAX_SERIAL)},
    {FIELD(State, last_piece), AS_SERIAL},
    {FIELD(State, turns), AS_ENUM(TURN_STYLE_NAMES)},
    {FIELD(State, phase), AS_ENUM(PHASE_NAMES)},
    {FIELD(State, awaited), AS_SEATS},
    {FIELD(State, winners), AS_SEATS, IF_SET},
    {LIST(State, wizards, seat_count), AS_RECORD(WIZARD_TABLE)},
    {FIELD(State, casting), AS_RECORD(CASTING_TABLE), IF_SET},
    {FIELD(State, active), AS_RECORD(ACTIVATION_TABLE), IF_SET},
    {FIELD(State, take_back), AS_RECORD(TAKE_BACK_TABLE), IF_SET},
    {SPARSE(State, top), AS_RECORD(PIECE_TABLE)},
    {SPARSE(State, inner), AS_RECORD(PIECE_TABLE), IF_SET},
    {SPARSE(State, corpses), AS_SPELL, IF_SET},
};
const Table STATE_TABLE = TABLE(State, STATE_FIELDS);

static const Field SEAT_SECRETS_FIELDS[] = {
    {LIST(SeatSecrets, hand, hand_size), AS_SPELL},
    {FIELD(SeatSecrets, chosen), AS_SPELL, IF_SET},
    {FIELD(SeatSecrets, chosen_illusion), AS_BOOL, IF_SET},
    {LIST(SeatSecrets, illusions, illusion_count), AS_SERIAL, IF_SET},
};
const Table SEAT_SECRETS_TABLE = TABLE(SeatSecrets, SEAT_SECRETS_FIELDS);

static const Field SECRETS_FIELDS[] = {
    {FIELD(Secrets, key), AS_HEX},
    {SPARSE(Secrets, seats), AS_RECORD(SEAT_SECRETS_TABLE)},
};
const Table SECRETS_TABLE = TABLE(Secrets, SECRETS_FIELDS);

static const Field ACTION_FIELDS[] = {
    {FIELD(Action, piece), AS_SERIAL},
    {NAMED_LIST("path", Action, path.squares, path.length), AS_SQUARE, IF_SET},
    {FIELD(Action, attack), AS_SERIAL, IF_SET},
    {FIELD(Action, shoot), AS_SERIAL, IF_SET},
    {FIELD(Action, hold), AS_BOOL, IF_SET},
};
static const Table ACTION_TABLE = TABLE(Action, ACTION_FIELDS);

static const char *const ORDER_NAMES[ORDER_COUNT] = {
    [ORDER_PASS] = "pass",       [ORDER_CHOOSE] = "choose",
    [ORDER_AIM] = "aim",         [ORDER_BREAK_AWAY] = "break_away",
    [ORDER_ACT] = "act",         [ORDER_TAKE_BACK] = "take_back",
    [ORDER_CONCEDE] = "concede",
};

static const Field ORDER_FIELDS[] = {
    {FIELD(Order, kind), AS_ENUM(ORDER_NAMES)},
    {FIELD(Order, seat), AS_SEAT},
    {FIELD(Order, spell), AS_SPELL, IF_SET},
    {FIELD(Order, illusion), AS_BOOL, IF_SET},
    {FIELD(Order, at_summons), AS_BOOL, IF_SET},
    {LIST(Order, targets, target_count), AS_SQUARE, IF_SET},
    {LIST(Order, actions, action_count), AS_RECORD(ACTION_TABLE), IF_SET},
};
const Table ORDER_TABLE = TABLE(Order, ORDER_FIELDS);

static const char *const QUESTION_NAMES[QUESTION_COUNT] = {"spell", "appears", "dispelled",
                                                           "subverted", "corpse"};

static const Field ANSWER_FIELDS[] = {
    {FIELD(Answer, question), AS_ENUM(QUESTION_NAMES)},
    {FIELD(Answer, spell), AS_SPELL, IF_SET},
    {FIELD(Answer, yes), AS_BOOL, IF_SET},
};
static const Table ANSWER_TABLE = TABLE(Answer, ANSWER_FIELDS);

static const Field STEP_FIELDS[] = {
    {LIST(Step, orders, order_count), AS_RECORD(ORDER_TABLE)},
    {FIELD(Step, dice), AS_HEX},
    {LIST(Step, answers, answer_count), AS_RECORD(ANSWER_TABLE), IF_SET},
};
const Table STEP_TABLE = TABLE(Step, STEP_FIELDS);

static const Field ODDS_FIELDS[] = {
    {FIELD(Odds, percent), AS_INT(0, 100)},
    {FIELD(Odds, attack), AS_INT(0, 3 * MAX_FIGURE), IF_SET},
    {FIELD(Odds, defence), AS_INT(0, 3 * MAX_FIGURE), IF_SET},
    {FIELD(Odds, duel), AS_BOOL, IF_SET},
    {FIELD(Odds, wins_ties), AS_BOOL, IF_SET},
};
static const Table ODDS_TABLE = TABLE(Odds, ODDS_FIELDS);

static const Field ROLL_FIELDS[] = {
    {FIELD(Roll, die), AS_INT(0, 99), IF_SET},
    {FIELD(Roll, defence_die), AS_INT(0, 9), IF_SET},
    {FIELD(Roll, success), AS_BOOL, IF_SET},
    {FIELD(Roll, hidden), AS_BOOL, IF_SET},
};
static const Table ROLL_TABLE = TABLE(Roll, ROLL_FIELDS);

static const char *const EVENT_NAMES[EVENT_COUNT] = {
    [EVENT_ROUND] = "round",
    [EVENT_PHASE] = "phase",
    [EVENT_TURN] = "turn",
    [EVENT_PASSED] = "passed",
    [EVENT_ANNOUNCED] = "announced",
    [EVENT_ABANDONED] = "abandoned",
    [EVENT_RETURNED] = "returned",
    [EVENT_CAST] = "cast",
    [EVENT_APPEARED] = "appeared",
    [EVENT_SPREAD] = "spread",
    [EVENT_UPGRADED] = "upgraded",
    [EVENT_BLASTED] = "blasted",
    [EVENT_JUDGED] = "judged",
    [EVENT_DISBELIEVED] = "disbelieved",
    [EVENT_SUBVERTED] = "subverted",
    [EVENT_WHIRLED] = "whirled",
    [EVENT_BROKE_AWAY] = "broke_away",
    [EVENT_WALKED] = "walked",
    [EVENT_FLEW] = "flew",
    [EVENT_ADVANCED] = "advanced",
    [EVENT_TOOK_BACK] = "took_back",
    [EVENT_ENGAGED] = "engaged",
    [EVENT_BLOCKED] = "blocked",
    [EVENT_STRUCK] = "struck",
    [EVENT_SHOT] = "shot",
    [EVENT_BURNED] = "burned",
    [EVENT_DESTROYED] = "destroyed",
    [EVENT_CORPSE] = "corpse",
    [EVENT_GIFTED] = "gifted",
    [EVENT_DIED] = "died",
    [EVENT_OVER] = "over",
};

static const char *const CAUSE_NAMES[CAUSE_COUNT] = {
    [CAUSE_NONE] = "none",       [CAUSE_BLOW] = "blow",           [CAUSE_SHOT] = "shot",
    [CAUSE_MISSILE] = "missile", [CAUSE_JUDGEMENT] = "judgement", [CAUSE_DISBELIEF] = "disbelief",
    [CAUSE_BLOB] = "blob",       [CAUSE_FIRE] = "fire",           [CAUSE_EXPIRED] = "expired",
    [CAUSE_SWEPT] = "swept",     [CAUSE_CONCEDED] = "conceded",
};

static const char *const UPGRADE_NAMES[UPGRADE_COUNT] = {"weapon", "armour", "bow", "wings",
                                                         "shadow_form"};

static const Field EVENT_FIELDS[] = {
    {FIELD(Event, kind), AS_ENUM(EVENT_NAMES)},
    {FIELD(Event, seat), AS_SEAT, IF_SET},
    {FIELD(Event, winners), AS_SEATS, IF_SET},
    {FIELD(Event, spell), AS_SPELL, IF_SET},
    {FIELD(Event, from), AS_SQUARE, IF_SET},
    {FIELD(Event, to), AS_SQUARE, IF_SET},
    {FIELD(Event, piece), AS_RECORD(PIECE_TABLE), IF_SET},
    {FIELD(Event, target), AS_RECORD(PIECE_TABLE), IF_SET},
    {FIELD(Event, odds), AS_RECORD(ODDS_TABLE), IF_SET},
    {FIELD(Event, roll), AS_RECORD(ROLL_TABLE), IF_SET},
    {FIELD(Event, amount), AS_INT(-MAX_SERIAL, MAX_SERIAL), IF_SET},
    {FIELD(Event, cause), AS_ENUM(CAUSE_NAMES), IF_SET},
    {FIELD(Event, phase), AS_ENUM(PHASE_NAMES), IF_SET},
    {FIELD(Event, upgrade), AS_ENUM(UPGRADE_NAMES), IF_SET},
};
const Table EVENT_TABLE = TABLE(Event, EVENT_FIELDS);
