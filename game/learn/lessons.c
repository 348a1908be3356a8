#include "game/learn/lessons.h"

#include "sim/base/memory.h"

enum { PUPIL, RIVAL };

// The rounds that teach a spell: a real creature, an illusion, and Disbelieve.
enum { ROUND_OF_WOLF = 1, ROUND_OF_DRAGON, ROUND_OF_HYDRA };

static const char WOLF[] = "Dire Wolf";
static const char DRAGON[] = "Golden Dragon";
static const char ORC[] = "Orc";
static const char HYDRA[] = "Hydra";
static const char DISBELIEVE[] = "Disbelieve";

static PieceId put(const Rules *rules, State *state, const char *name, int x, int y) {
    SpellId species = rules_find(rules, name);
    state->top[square_at(x, y)] = (Piece){.id = ++state->last_piece,
                                          .species = species,
                                          .owner = RIVAL,
                                          .cast_chance = rules->spells[species].chance};
    return state->last_piece;
}

static void put_wizard(State *state, Seat seat, Wizard wizard, int x, int y) {
    Square start = state_locate(state, wizard_id(seat));
    state->top[square_at(x, y)] = state->top[start];
    state->top[start] = (Piece){0};
    wizard.alive = true;
    wizard.team = seat;
    state->wizards[seat] = wizard;
}

void lessons_stage(const Rules *rules, Match *match) {
    static const char *const HAND[] = {DISBELIEVE, WOLF,        DRAGON,       "Lion",
                                       "Horse",    "Lightning", "Magic Bolt", "Magic Sword"};
    State *state = &match->state;
    SeatSecrets *pupil = &match->secrets.seats[PUPIL];
    *pupil = (SeatSecrets){.hand_size = COUNT(HAND)};
    for (size_t i = 0; i < COUNT(HAND); i++) pupil->hand[i] = rules_find(rules, HAND[i]);

    // The wolf is certain, the Orc cannot kill him, and the dragon tips the world to law.
    put_wizard(state, PUPIL,
               (Wizard){.combat = 4,
                        .defence = 7,
                        .manoeuvre = 7,
                        .magic_resistance = 8,
                        .ability = 1,
                        .hand_size = COUNT(HAND)},
               3, 5);
    put_wizard(state, RIVAL,
               (Wizard){.combat = 1, .defence = 1, .manoeuvre = 3, .magic_resistance = 6}, 13, 2);
    state->wizards[PUPIL].upgrades[UPGRADE_ARMOUR] = rules_find(rules, "Magic Armour");
    state->alignment = 3;
    put(rules, state, ORC, 6, 5);
    PieceId hydra = put(rules, state, HYDRA, 14, 8);
    match->secrets.seats[RIVAL] = (SeatSecrets){.illusions = {hydra}, .illusion_count = 1};
}

static Square find(const View *view, const char *name) {
    SpellId species = rules_find(view->rules, name);
    if (species == SPECIES_WIZARD) return state_locate(&view->state, wizard_id(PUPIL));
    for (int square = 0; square < SQUARE_COUNT; square++)
        if (view->state.top[square].species == species) return square;
    return NO_SQUARE;
}

typedef enum {
    NEEDS_NOTHING,
    NEEDS_SUBJECT,  // on the board
    NEEDS_IDLE,     // the subject awaits an order
    NEEDS_SELECTED, // and has been picked up
    NEEDS_FRESH,    // and has not yet moved
} Need;

typedef struct {
    int32_t round;
    Task task;
    Need need;
    const char *subject;
    Spot spot;
    const char *target; // what the spot marks, if not the subject
    const char *title, *text;
    const char *button; // a lesson with one comes back, round after round, until it is pressed
} Lesson;

// The first that fits is shown.
static const Lesson LESSONS[] = {
    {ROUND_OF_WOLF, TASK_CHOOSE, .subject = "Wizard", .spot = SPOT_SQUARE, .button = "Begin",
     .title = "This is your wizard",
     .text =
         "Kill the other wizard, and keep your own alive. Each round you choose a spell, cast it, and then move your pieces."},
    {ROUND_OF_WOLF, TASK_CHOOSE, .subject = WOLF, .spot = SPOT_SPELL, .title = "Choose a spell",
     .text =
         "Each spell is used once, and shows its chance of working. Pick the Dire Wolf, and make it Real."},
    {ROUND_OF_WOLF, TASK_AIM, .title = "Cast it",
     .text = "A creature appears beside its wizard. Pick one of the marked squares."},
    {ROUND_OF_WOLF, TASK_MOVE, NEEDS_FRESH, WOLF, SPOT_SQUARE, ORC, .title = "Attack",
     .text =
         "The wolf can reach any blue square. Point at the Orc to see your chance, then pick it: the wolf runs up and strikes."},
    {ROUND_OF_WOLF, TASK_MOVE, NEEDS_SELECTED, WOLF, SPOT_SQUARE, ORC, .title = "Attack",
     .text = "Pick the Orc to strike at it, if it is still in reach. Or end your turn."},
    {ROUND_OF_WOLF, TASK_MOVE, NEEDS_IDLE, WOLF, SPOT_SQUARE, .title = "Move",
     .text =
         "Every piece may move and attack once a round, even one that has just appeared. Pick your wolf."},
    {ROUND_OF_WOLF, TASK_MOVE, .spot = SPOT_CARD, .button = "Next", .title = "One blow decides",
     .text =
         "Combat plus a die must beat defence plus a die. A hit kills, and a miss does nothing. Point at any piece to read its card."},
    {ROUND_OF_WOLF, TASK_MOVE, .button = "Next", .title = "Engagement",
     .text =
         "A piece that steps beside an enemy is engaged and must stop; crossed swords mark those squares. To leave in a later round it must roll to break away, and agility helps."},
    {ROUND_OF_WOLF, TASK_MOVE, .spot = SPOT_BUTTON, .title = "End your turn",
     .text =
         "Your wizard can move too, but he is safest behind his creatures. End your turn when you are ready."},

    {ROUND_OF_DRAGON, TASK_CHOOSE, .subject = DRAGON, .spot = SPOT_SPELL, .title = "Bluff",
     .text =
         "A real dragon will probably fail. An illusion always appears and fights just as well, and nobody else is told. Pick the Golden Dragon, as an Illusion."},
    {ROUND_OF_DRAGON, TASK_AIM, .title = "Cast it", .text = "Pick a square for your dragon."},
    {ROUND_OF_DRAGON, TASK_MOVE, .spot = SPOT_METER, .button = "Next", .title = "Law and chaos",
     .text =
         "Spells that work tip the world, and your dragon has tipped it to law. Each mark makes that side's spells 10% easier, for every wizard."},
    {ROUND_OF_DRAGON, TASK_MOVE, NEEDS_IDLE, DRAGON, SPOT_SQUARE, .title = "Fly and shoot",
     .text =
         "A dragon flies over everything, and can then breathe fire at anything in range and sight. Fly it towards the other wizard."},
    {ROUND_OF_DRAGON, TASK_MOVE, .spot = SPOT_BUTTON, .title = "End your turn",
     .text = "Move your other pieces if you like, then end your turn."},

    {ROUND_OF_HYDRA, TASK_CHOOSE, NEEDS_SUBJECT, HYDRA, SPOT_SPELL, DISBELIEVE,
     .title = "Call a bluff",
     .text =
         "That Hydra looks too good to be true. Disbelieve destroys an illusion at any distance. You never use it up, but it costs your spell for the round."},
    {ROUND_OF_HYDRA, TASK_AIM, NEEDS_SUBJECT, HYDRA, SPOT_SQUARE, .title = "Call a bluff",
     .text = "Pick the Hydra."},
    {ROUND_OF_HYDRA, TASK_MOVE, .button = "Play on", .title = "Now finish it",
     .text =
         "When a wizard dies, all of that side goes too. Hunt your rival down with your creatures, or get close enough for Lightning."},
};

static const Prompt WON = {
    .title = "Well cast!",
    .text =
        "That is all you need. The Spellbook has the rest: mounts, castles, spreading fire and more.",
    .button = "Back to the title"};
static const Prompt LOST = {
    .title = "So ends many a wizard",
    .text =
        "One lucky blow is enough, so keep him behind his creatures. You know all you need for a real match.",
    .button = "Back to the title"};

typedef struct {
    bool read[COUNT(LESSONS)];
    const Lesson *current; // NULL when there is none, and at the end
} Course;

static bool need_is_met(const Lesson *lesson, const Commander *commander) {
    if (lesson->need == NEEDS_NOTHING) return true;
    Square square = find(&commander->view, lesson->subject);
    if (square == NO_SQUARE || lesson->need == NEEDS_SUBJECT) return square != NO_SQUARE;
    const Piece *piece = &commander->view.state.top[square];
    if (lesson->need == NEEDS_IDLE) return !piece->spent;
    return commander->selected == piece->id && (lesson->need == NEEDS_SELECTED || !piece->spent);
}

static bool fits(const Lesson *lesson, const Commander *commander) {
    int32_t round = commander->view.state.round;
    bool due = lesson->button ? round >= lesson->round : round == lesson->round;
    return due && lesson->task == commander_task(commander) && need_is_met(lesson, commander);
}

static const char *marked_by(const Lesson *lesson) {
    return lesson->target ? lesson->target : lesson->subject;
}

static Prompt prompt_of(const Lesson *lesson, const View *view) {
    Prompt prompt = {.title = lesson->title,
                     .text = lesson->text,
                     .button = lesson->button,
                     .spot = lesson->spot};
    if (lesson->spot == SPOT_SPELL) prompt.spell = rules_find(view->rules, marked_by(lesson));
    if (lesson->spot == SPOT_SQUARE) prompt.square = find(view, marked_by(lesson));
    if (prompt.square == NO_SQUARE) prompt.spot = SPOT_NONE;
    return prompt;
}

static Prompt next_prompt(void *self, const Commander *commander) {
    Course *course = self;
    const View *view = &commander->view;
    course->current = NULL;
    if (commander_spell(commander)) course->read[0] = true; // to pick a spell is to begin
    if (view->state.phase == PHASE_OVER) return view->state.wizards[PUPIL].alive ? WON : LOST;
    for (size_t i = 0; i < COUNT(LESSONS); i++) {
        if (course->read[i] || !fits(&LESSONS[i], commander)) continue;
        course->current = &LESSONS[i];
        return prompt_of(course->current, view);
    }
    return (Prompt){0};
}

static void pressed(void *self, App *app) {
    Course *course = self;
    if (course->current)
        course->read[course->current - LESSONS] = true;
    else
        app_leave_match(app);
}

// Later lessons build on the three spells, so only those are insisted on.
static const char *objection(void *self, const Commander *commander, const Order *order) {
    (void)self;
    const View *view = &commander->view;
    int32_t round = view->state.round;
    Square hydra = find(view, HYDRA);
    if (order->kind == ORDER_CONCEDE || view->state.phase == PHASE_MOVE || round > ROUND_OF_HYDRA ||
        (round == ROUND_OF_HYDRA && hydra == NO_SQUARE))
        return NULL;
    if (view->state.phase == PHASE_CAST) {
        if (order->kind != ORDER_AIM) return "For this lesson, go through with the spell.";
        return round == ROUND_OF_HYDRA && order->targets[0] != hydra ? "Aim at the Hydra." : NULL;
    }
    if (round == ROUND_OF_WOLF &&
        (order->spell != rules_find(view->rules, WOLF) || order->illusion))
        return "For this lesson, choose a real Dire Wolf.";
    if (round == ROUND_OF_DRAGON &&
        (order->spell != rules_find(view->rules, DRAGON) || !order->illusion))
        return "For this lesson, choose the Golden Dragon as an illusion.";
    if (round == ROUND_OF_HYDRA && order->spell != rules_find(view->rules, DISBELIEVE))
        return "For this lesson, choose Disbelieve.";
    return NULL;
}

BattleGuide lessons_guide(void) {
    return (BattleGuide){memory_new(sizeof(Course)), next_prompt, pressed, objection, free};
}
