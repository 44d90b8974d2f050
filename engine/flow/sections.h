/* sections.h: which section an address is meant to be in. The constant of a sum usually tells, but a part of a sum can
 * lie in a neighbour: `table[i - 0x5000]` may be computed as `table - 0x5000` plus `i`. */
#ifndef ENGINE_FLOW_SECTIONS_H
#define ENGINE_FLOW_SECTIONS_H

#include "engine/flow/places.h"

/* Notes that a pointer into the section at `from` has come to look like one into the section at `to`. */
void sections_note_move(Flow *flow, uint64_t from, uint64_t to);

/* Likewise for `result`, which is `pointer` plus or minus something. */
static inline void sections_note_sum(Flow *flow, const Number *pointer, const Number *result) {
    if (number_holds_global(pointer))
        sections_note_move(flow, (uint64_t)pointer->constant, (uint64_t)result->constant);
}

/* Likewise for a word of initial data, such as `.quad table - 0x5000`. */
void sections_note_word(Flow *flow, const Section *holder, int64_t offset, const Number *word);

/* Likewise for the entries of a constant table that are distances to other sections. */
void sections_note_table(Flow *flow, Place entries);

/* Far from any section a sum's constant does not tell which is meant, so this adds each that `place` reaches. */
void sections_add_if_far(Flow *flow, Place place, uint64_t constant, Places *places);

/* For the places of a finished address: adds the sections that it may have been moved from, and replaces a place that
 * misses its section altogether by those that it reaches. */
void sections_resolve(Flow *flow, Places *places);

static inline bool region_is_behind_global(const Flow *flow, uint32_t region) {
    uint32_t holder = region_at(flow, region)->parent;
    return holder != NO_INDEX && region_at(flow, holder)->kind == REGION_GLOBAL;
}

/* A writable global may hold any pointer, and that includes the one that its file gives it. For each place behind such
 * a global, adds the same offsets from there. */
void sections_add_initial_targets(Flow *flow, Places *places);

#endif
