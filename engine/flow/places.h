/* places.h: where a number may point. Pointers are recognised by their use: any input may turn out to be one. */
#ifndef ENGINE_FLOW_PLACES_H
#define ENGINE_FLOW_PLACES_H

#include "engine/flow/flow.h"

enum { PLACE_LIMIT = 48 };

typedef struct {
    Place items[PLACE_LIMIT];
    uint32_t count;
    bool overflowed; /* some were left out */
    bool confined;   /* a range was cut to its frame, on the ground of memory safety */
} Places;

static inline void places_clear(Places *places) {
    places->count = 0;
    places->overflowed = places->confined = false;
}

/* Single offsets are kept apart while there is room; others are merged within their region. */
void places_add(Places *places, Place place);

/* Adds what a sum with no wrap may be, assuming nothing about whether it is a pointer. Returns false if that can't be
 * told, as when either of two inputs in it could be the pointer. */
bool places_of_number(Flow *flow, const Facts *facts, const Number *sum, Places *places);

/* Where an access of `size` bytes at this address may start: at least one place, within the offset limits.
 * Learns which inputs are pointers. */
void places_of_address(Flow *flow, const State *state, const Value *address, unsigned size, Places *places);

/* Adds every object that a value may point into, for handing it to unknown code. Learns nothing. */
void places_maybe_pointed_at(Flow *flow, const State *state, const Value *value, Places *places);

/* The addresses that a jump to this number may reach. False if they can't be listed. */
bool places_jump_targets(Flow *flow, const Facts *facts, const Number *target, Addresses *addresses);

/* The marks of the section at this address and of its homes; MARK_GLOBAL stands for all that are constant. */
Taint address_mark(Flow *flow, uint64_t address);

/* Whether the number holds a global's address, which an offset may have moved to before the first section. */
static inline bool number_holds_global(const Number *number) {
    uint64_t lowest = PROGRAM_BASE - UINT32_MAX;
    return (uint64_t)number->constant - lowest < PROGRAM_LIMIT - lowest;
}

static inline Taint number_global_mark(Flow *flow, const Number *number) {
    return number_holds_global(number) ? address_mark(flow, (uint64_t)number->constant) : UNTAINTED;
}

/* The marks for a value that is about to lose its number, from which it could be told where it points. */
Taint number_marks(Flow *flow, const Number *number);

static inline Taint numbers_marks(Flow *flow, const Number *a, const Number *b) {
    return taint_union(flow->taints, number_marks(flow, a), number_marks(flow, b));
}

#endif
