#include "net/transport/session/thinker.h"

#include "sim/base/memory.h"

enum { STACK_SIZE = 8 << 20 }; // the same room on every system

struct Thinker {
    Bell *bell;
    SDL_Thread *thread;
    SDL_mutex *lock; // for the rest
    SDL_cond *changed;
    Thought *waiting, *decided;
    bool closing;
};

static void push(Thought **list, Thought *thought) {
    while (*list) list = &(*list)->next;
    thought->next = NULL;
    *list = thought;
}

static Thought *pop(Thought **list) {
    Thought *first = *list;
    if (first) *list = first->next;
    return first;
}

static int run(void *data) {
    Thinker *thinker = data;
    SDL_LockMutex(thinker->lock);
    while (!thinker->closing) {
        Thought *thought = pop(&thinker->waiting);
        if (!thought) {
            SDL_CondWait(thinker->changed, thinker->lock);
            continue;
        }
        SDL_UnlockMutex(thinker->lock);
        thought_decide(thought);
        SDL_LockMutex(thinker->lock);
        push(&thinker->decided, thought);
        bell_ring(thinker->bell);
    }
    SDL_UnlockMutex(thinker->lock);
    return 0;
}

Thinker *thinker_open(Bell *bell) {
    Thinker *thinker = memory_new(sizeof *thinker);
    *thinker = (Thinker){.bell = bell, .lock = SDL_CreateMutex(), .changed = SDL_CreateCond()};
    if (!thinker->lock || !thinker->changed) abort();
    return thinker;
}

void thinker_close(Thinker *thinker) {
    if (!thinker) return;
    SDL_LockMutex(thinker->lock);
    thinker->closing = true;
    SDL_CondSignal(thinker->changed);
    SDL_UnlockMutex(thinker->lock);
    SDL_WaitThread(thinker->thread, NULL);
    while (thinker->waiting) free(pop(&thinker->waiting));
    while (thinker->decided) free(pop(&thinker->decided));
    SDL_DestroyCond(thinker->changed);
    SDL_DestroyMutex(thinker->lock);
    free(thinker);
}

void thinker_add(Thinker *thinker, Thought *thought) {
    if (!thinker->thread) {
        thinker->thread = SDL_CreateThreadWithStackSize(run, "thinker", STACK_SIZE, thinker);
        if (!thinker->thread) abort();
    }
    SDL_LockMutex(thinker->lock);
    push(&thinker->waiting, thought);
    SDL_UnlockMutex(thinker->lock);
    SDL_CondSignal(thinker->changed);
}

Thought *thinker_take(Thinker *thinker) {
    SDL_LockMutex(thinker->lock);
    Thought *thought = pop(&thinker->decided);
    SDL_UnlockMutex(thinker->lock);
    return thought;
}
