// Which prompt is up, and what its button does.
#include "game/battle/parts/parts.h"

#include <stdio.h>

typedef enum { TOPIC_NONE, TOPIC_LESSON, TOPIC_OUTCOME, TOPIC_FALL, TOPIC_HINT } Topic;

// Empty unless something has been seen to kill your wizard.
static void describe_fall(char text[NARRATION_SIZE], const Scene *scene) {
    text[0] = '\0';
    if (scene->fatal.target.id)
        narration_death(text, scene->rules, &scene->shown, &scene->lineup, &scene->fatal);
}

static Prompt outcome_prompt(Battle *battle) {
    const Scene *scene = &battle->feed.scene;
    SeatSet winners = scene->shown.winners;
    Seat you = scene->lineup.you;
    bool won = seats_have(winners, you);
    char fall[NARRATION_SIZE] = "";
    char outcome[NARRATION_SIZE];
    if (!won) describe_fall(fall, scene);
    narration_outcome(outcome, &scene->lineup, winners);
    snprintf(battle->verdict, sizeof battle->verdict, "%s%s%s.", fall, fall[0] ? "\n" : "",
             outcome);
    const char *title = !winners || you == NO_SEAT ? "The match is over"
                        : won                      ? "Victory!"
                                                   : "Defeat";
    return (Prompt){.title = title, .text = battle->verdict, .button = "See the result"};
}

static Prompt fall_prompt(Battle *battle) {
    describe_fall(battle->verdict, &battle->feed.scene);
    return (Prompt){.title = "You are beaten", .text = battle->verdict, .button = "Watch the rest"};
}

// The match plays on behind this news, so it does not wait for the scene to rest.
static bool fall_is_news(const Battle *battle) {
    const Scene *scene = &battle->feed.scene;
    const State *latest = &battle->feed.mirror->position.state;
    bool ends_the_match = latest->phase == PHASE_OVER && latest->round == scene->shown.round &&
                          state_living(latest) == state_living(&scene->shown);
    return scene->fatal.target.id && !battle->fall_read && !ends_the_match &&
           !seats_have(state_living(&scene->shown), scene->lineup.you);
}

static Topic choose_prompt(Battle *battle, Prompt *prompt) {
    const Feed *feed = &battle->feed;
    const BattleGuide *guide = &battle->guide;
    if (fall_is_news(battle)) {
        *prompt = fall_prompt(battle);
        return TOPIC_FALL;
    }
    if (scene_busy(&feed->scene) || feed->stale) return TOPIC_NONE;
    if (guide->prompt) *prompt = guide->prompt(guide->self, &feed->commander);
    if (prompt->text) return TOPIC_LESSON;
    if (feed->scene.shown.phase != PHASE_OVER) {
        *prompt = hint_prompt(&battle->hint, &feed->commander.view, &feed->scene.lineup);
        return TOPIC_HINT;
    }
    if (feed->missed_from >= 0) return TOPIC_NONE; // it would hide the offer to watch
    *prompt = outcome_prompt(battle);
    return TOPIC_OUTCOME;
}

static void follow_hint(Battle *battle) {
    Commander *commander = &battle->feed.commander;
    if (!feed_commanding(&battle->feed)) return;
    const Order *order = hint_order(&battle->hint, &commander->view);
    commander_adopt(commander, order);
    battle_send(battle, order);
}

void prompt_part(Battle *battle) {
    const BattleGuide *guide = &battle->guide;
    Prompt prompt = {0};
    Topic topic = choose_prompt(battle, &prompt);
    if (battle->prompted != (prompt.text && prompt.button)) {
        battle->prompted = !battle->prompted;
        battle_focus_task(battle);
    }
    if (!prompt_draw(battle->ui, &battle->layout, &battle->feed.commander.view, &prompt,
                     battle->choice_box))
        return;
    switch (topic) {
    case TOPIC_LESSON:
        if (guide->pressed) guide->pressed(guide->self, battle->app);
        break;
    case TOPIC_OUTCOME: battle_show_result(battle); break;
    case TOPIC_FALL: battle->fall_read = true; break;
    case TOPIC_HINT: follow_hint(battle); break;
    case TOPIC_NONE: break;
    }
}
