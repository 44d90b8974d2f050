#include "engine/flow/places.h"

#include "engine/flow/activation.h"
#include "engine/flow/sections.h"
#include "engine/flow/stack.h"

enum { JUMP_TARGET_LIMIT = 2048, STEPS_PER_TARGET = 2, SINGLE_PLACE_LIMIT = 32, CHILDREN_PER_STEP = 128 };

static const Range ANYWHERE = {-OFFSET_LIMIT, OFFSET_LIMIT, 1};

void places_add(Places *places, Place place) {
    for (uint32_t i = 0; i < places->count; i++) {
        Place *known = &places->items[i];
        if (known->region != place.region)
            continue;
        if (range_includes(known->offsets, place.offsets))
            return;
        if (places->count >= SINGLE_PLACE_LIMIT || known->offsets.stride || place.offsets.stride) {
            known->offsets = range_hull(known->offsets, place.offsets);
            return;
        }
    }
    if (places->count < PLACE_LIMIT)
        places->items[places->count++] = place;
    else
        places->overflowed = true;
}

static Range shift_offsets(Range offsets, Range distance) {
    Range moved = range_add(offsets, distance);
    if (range_span(moved) != UINT64_MAX)
        return moved;
    moved = range_clamp(moved, (Wide)offsets.low + distance.low, (Wide)offsets.high + distance.high);
    return range_is_empty(moved) ? range_full() : moved;
}

static bool may_lead_to_memory(const VariableInfo *info) {
    for (uint32_t i = 0; i < info->place_count; i++)
        if (info->places[i].region != NO_INDEX)
            return true;
    return info->region != NO_INDEX;
}

static bool leads_only_to_pointers(const Flow *flow, const VariableInfo *info) {
    if (info->region != NO_INDEX)
        return region_at(flow, info->region)->is_pointer;
    for (uint32_t i = 0; i < info->place_count; i++)
        if (info->places[i].region != NO_INDEX && !region_at(flow, info->places[i].region)->is_pointer)
            return false;
    return true;
}

/* The addends of a sum that may be the pointer in it: those known to be pointers, if there are any. */
typedef struct {
    Variable items[NUMBER_MAX_ADDENDS];
    uint32_t count;
    uint32_t global; /* the region that the constant points into, or NO_INDEX */
    bool is_certain;
    bool has_stranger; /* a word of which nothing is known could be the pointer instead */
} Bases;

static Bases find_bases(Flow *flow, const Facts *facts, const Number *sum) {
    Bases bases = {.global = region_of_address(flow, (uint64_t)sum->constant)};
    bases.is_certain = bases.global != NO_INDEX;
    for (uint32_t i = 0; i < sum->count; i++) {
        Variable variable = sum->addends[i].variable;
        const VariableInfo *info = variable_info(&flow->variables, variable);
        if (sum->addends[i].factor != 1)
            continue;
        if (!info || !may_lead_to_memory(info)) {
            bases.has_stranger |=
                !bases.is_certain && range_span(variable_range(&flow->variables, variable)) == UINT64_MAX;
            continue;
        }
        bool is_certain = leads_only_to_pointers(flow, info);
        Number alone = number_of(variable);
        if (!is_certain && (bases.is_certain || range_within(facts_range(facts, &alone), INT32_MIN, UINT32_MAX)))
            continue;
        if (is_certain && !bases.is_certain)
            bases = (Bases){.global = NO_INDEX, .is_certain = true};
        bases.items[bases.count++] = variable;
    }
    return bases;
}

static void add_places_of_bases(Flow *flow, const Facts *facts, const Number *sum, const Bases *bases, Places *places) {
    if (bases->global != NO_INDEX) {
        Number offset = number_plus(*sum, -(int64_t)region_at(flow, bases->global)->address);
        Place place = {bases->global, facts_offset_range(facts, &offset)};
        places_add(places, place);
        sections_add_if_far(flow, place, (uint64_t)sum->constant, places);
    }
    for (uint32_t i = 0; i < bases->count; i++) {
        const VariableInfo *info = variable_info(&flow->variables, bases->items[i]);
        Number rest = number_without(sum, bases->items[i]);
        Range distance = facts_offset_range(facts, &rest);
        if (info->region != NO_INDEX)
            places_add(places, (Place){info->region, distance});
        for (uint32_t j = 0; j < info->place_count; j++)
            places_add(places, (Place){info->places[j].region, shift_offsets(info->places[j].offsets, distance)});
    }
}

bool places_of_number(Flow *flow, const Facts *facts, const Number *sum, Places *places) {
    Bases bases = find_bases(flow, facts, sum);
    uint32_t count = bases.count + (bases.global != NO_INDEX);
    if (!count)
        places_add(places, (Place){NO_INDEX, facts_range(facts, sum)});
    add_places_of_bases(flow, facts, sum, &bases, places);
    return count <= 1 && !places->overflowed;
}

static void add_whole_unless_present(Places *places, uint32_t region) {
    for (uint32_t i = 0; i < places->count; i++)
        if (places->items[i].region == region)
            return;
    places_add(places, (Place){region, ANYWHERE});
}

static Taint section_mark(Flow *flow, uint32_t region) {
    return region_is_constant(flow, region) ? flow->regions.global_mark
                                            : mark_taint(flow, MARK_REGION + (int64_t)region);
}

Taint address_mark(Flow *flow, uint64_t address) {
    uint32_t region = region_of_address(flow, address);
    if (region == NO_INDEX)
        return flow->regions.global_mark;
    Taint marks = section_mark(flow, region);
    FOR_EACH (uint32_t, home, region_at(flow, region)->homes)
        marks = taint_union(flow->taints, marks, section_mark(flow, *home));
    return marks;
}

Taint number_marks(Flow *flow, const Number *number) {
    Taint global = number_global_mark(flow, number);
    return global ? global : stack_outer_frame_mark(flow, number);
}

/* A constant may be declared secret, or hold a pointer to any other global. */
static void add_globals(Flow *flow, const State *state, Places *places) {
    for (uint32_t i = 0; i < places->count; i++)
        if (places->items[i].region != NO_INDEX && region_is_constant(flow, places->items[i].region))
            return;
    for (uint32_t region = 0; region < flow->regions.all.count; region++) {
        if (region_at(flow, region)->kind != REGION_GLOBAL)
            continue;
        Taint whole = taint_of(flow->taints, (Extent){region, INT64_MIN, INT64_MAX});
        if (memory_cells(state->memory, region) || taint_overlaps(flow->taints, whole, flow->secrets.declared))
            add_whole_unless_present(places, region);
    }
}

static void add_marked_places(Flow *flow, const State *state, Extent marks, Places *places) {
    for (int64_t mark = marks.start; mark < marks.end; mark++) {
        if (mark == MARK_GLOBAL) {
            add_globals(flow, state, places);
        } else if (mark >= MARK_REGION) {
            add_whole_unless_present(places, (uint32_t)(mark - MARK_REGION));
        } else if (mark >= MARK_FRAME) {
            uint32_t region = stack_region_of_frame(flow, (uint32_t)(mark - MARK_FRAME));
            if (region != NO_INDEX)
                add_whole_unless_present(places, region);
        }
    }
}

/* A value's taint names every pointer that it can have been computed from, however wildly. */
static void add_places_by_taint(Flow *flow, const State *state, Taint taint, bool only_known_pointers, Places *places) {
    uint32_t visited = 0;
    for (uint32_t i = 0; i < taint_extent_count(flow->taints, taint); i++) {
        Extent extent = taint_extent(flow->taints, taint, i);
        if (extent.region == MARKS_REGION) {
            add_marked_places(flow, state, extent, places);
            continue;
        }
        if (!only_known_pointers && extent.region != REGISTERS_REGION && extent.end - extent.start == 8)
            region_child(flow, extent.region, extent.start);
        else if (!only_known_pointers && extent.region != REGISTERS_REGION && extent.end - extent.start > 8)
            region_any_child(flow, extent.region);
        const Region *holder = region_at(flow, extent.region);
        for (uint32_t child = holder->first_child; child != NO_INDEX; child = region_at(flow, child)->next_sibling) {
            Region *object = region_at(flow, child);
            flow->steps += ++visited % CHILDREN_PER_STEP == 0;
            bool is_held = child == holder->any_child ||
                           (object->parent_offset >= extent.start && object->parent_offset + 8 <= extent.end);
            if (object->kind != REGION_INPUT || !is_held)
                continue;
            if (object->is_pointer || !only_known_pointers)
                add_whole_unless_present(places, child);
            else
                object->was_doubted = true;
        }
    }
}

/* A whole word that came of masking may be the distance to another buffer. */
static bool has_wild_addend(const Flow *flow, const Number *sum) {
    for (uint32_t i = 0; i < sum->count; i++) {
        const VariableInfo *info = variable_info(&flow->variables, sum->addends[i].variable);
        if (sum->addends[i].factor == 1 && (!info || info->region == NO_INDEX) &&
            range_span(variable_range(&flow->variables, sum->addends[i].variable)) == UINT64_MAX)
            return true;
    }
    return false;
}

/* That buffer may be an argument which is never used as a pointer in any other way. */
static void add_argument_buffers(Flow *flow, Taint taint, Places *places) {
    for (uint32_t child = region_at(flow, REGISTERS_REGION)->first_child; child != NO_INDEX;
         child = region_at(flow, child)->next_sibling) {
        const Region *object = region_at(flow, child);
        if (object->kind == REGION_INPUT && taint_includes(flow->taints, taint, object->pointer_bytes))
            add_whole_unless_present(places, child);
    }
}

/* Drops plain numbers, such as a null pointer, and tells whether some place says nothing of where in its region. */
static bool keep_memory_places(Places *places) {
    bool is_vague = false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < places->count; i++) {
        Place place = places->items[i];
        is_vague |= range_is_vast(place.offsets);
        place.offsets = range_clamp(place.offsets, ANYWHERE.low, ANYWHERE.high);
        if (range_is_empty(place.offsets))
            place.offsets = ANYWHERE;
        if (place.region != NO_INDEX)
            places->items[kept++] = place;
    }
    places->count = kept;
    return is_vague;
}

/* Code finds an object by counting back from the heap pointer, which may since have moved to another nursery. */
static void add_earlier_nurseries(Flow *flow, Places *places) {
    for (uint32_t i = 0; i < places->count; i++) {
        Place place = places->items[i];
        const Region *region = region_at(flow, place.region);
        if (place.offsets.low >= 8 || place.offsets.low <= ANYWHERE.low)
            continue;
        for (uint32_t j = 0; j < region->continues.count; j++) {
            Place earlier = region->continues.items[j];
            places_add(places, (Place){earlier.region, range_add(earlier.offsets, place.offsets)});
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < places->count; i++)
        if (places->items[i].offsets.high >= 8 || !region_at(flow, places->items[i].region)->continues.count)
            places->items[kept++] = places->items[i];
    places->count = kept ? kept : places->count;
}

/* An inexact access mixes a pointer with the data around it, which is no pointer for that. */
static bool is_blurred_choice(Flow *flow, Variable base, Taint taint) {
    return variable_info(&flow->variables, base)->place_count &&
           taint_includes(flow->taints, taint, flow->regions.blurred);
}

/* Then the pointer in the sum may be a masked one, and the input only its index. */
static bool comes_of_another_pointer(Flow *flow, Taint taint) {
    return taint_overlaps(flow->taints, taint,
                          taint_subtract(flow->taints, flow->regions.marks, flow->regions.blurred));
}

void places_of_address(Flow *flow, const State *state, const Value *address, unsigned size, Places *places) {
    places_clear(places);
    const VariableInfo *sole = number_sole_variable(&flow->variables, &address->number);
    int64_t offset = address->number.constant;
    if (sole && sole->region != NO_INDEX && !sole->place_count && offset > -OFFSET_LIMIT && offset < OFFSET_LIMIT &&
        !region_is_behind_global(flow, sole->region)) {
        if (!flow->has_strayed)
            region_mark_pointer(flow, sole->region);
        places->items[places->count++] = (Place){sole->region, range_only(offset)};
        if (offset < 8 && state->nursery.region)
            add_earlier_nurseries(flow, places);
        return;
    }
    Number sum = facts_unwrap(&state->facts, &address->number);
    Bases bases = find_bases(flow, &state->facts, &sum);
    add_places_of_bases(flow, &state->facts, &sum, &bases, places);
    bool is_vague = keep_memory_places(places);
    sections_resolve(flow, places);
    Taint taint = value_taint(flow->taints, address);
    bool is_proof = bases.is_certain ||
                    (bases.count == 1 && !bases.has_stranger && !is_blurred_choice(flow, bases.items[0], taint) &&
                     (sum.count == 1 || !comes_of_another_pointer(flow, taint)));
    for (uint32_t i = 0; i < places->count; i++) {
        if (is_proof && !flow->has_strayed)
            region_mark_pointer(flow, places->items[i].region);
        else
            region_at(flow, places->items[i].region)->was_doubted = true;
    }
    add_earlier_nurseries(flow, places);
    if (!places->count || bases.has_stranger) {
        add_places_by_taint(flow, state, taint, false, places);
        add_whole_unless_present(places, ELSEWHERE_REGION);
    } else if (is_vague) {
        add_places_by_taint(flow, state, taint, true, places);
    }
    if (is_vague && has_wild_addend(flow, &sum))
        add_argument_buffers(flow, taint, places);
    sections_add_initial_targets(flow, places);
    stack_confine(flow, state, &sum, taint, size, places);
    if (places->overflowed)
        sink_incomplete(flow, "this address may point into too many objects");
}

void places_maybe_pointed_at(Flow *flow, const State *state, const Value *value, Places *places) {
    places_clear(places);
    if (facts_bits(&state->facts, &value->number) <= 32)
        return;
    Bases bases = find_bases(flow, &state->facts, &value->number);
    add_places_of_bases(flow, &state->facts, &value->number, &bases, places);
    Taint taint = value_taint(flow->taints, value);
    if (keep_memory_places(places) || !places->count)
        add_places_by_taint(flow, state, taint, true, places);
    sections_resolve(flow, places);
    sections_add_initial_targets(flow, places);
    add_earlier_nurseries(flow, places);
    for (uint32_t i = 0; i < places->count; i++)
        if (region_at(flow, places->items[i].region)->kind != REGION_HEAP || !flow->activation->convention->heap_object)
            places->items[i].offsets = range_between(places->items[i].offsets.low, OFFSET_LIMIT);
    stack_confine(flow, state, &value->number, taint, 1, places);
}

static bool add_targets(Flow *flow, Range range, uint64_t start, int64_t factor, Addresses *addresses) {
    if (!range_has_at_most(range, JUMP_TARGET_LIMIT))
        return false;
    /* Each target gets a copy of the state, which costs more than an instruction does. */
    flow->steps += range_count(range) * (uint64_t)STEPS_PER_TARGET;
    for (uint32_t i = 0; i < range_count(range); i++) {
        uint64_t address = start + (uint64_t)range_member(range, i) * (uint64_t)factor;
        uint32_t known = 0;
        while (known < addresses->count && addresses->items[known] != address)
            known++;
        if (known == addresses->count)
            PUSH(flow->arena, addresses, address);
    }
    return true;
}

bool places_jump_targets(Flow *flow, const Facts *facts, const Number *target, Addresses *addresses) {
    Number sum = facts_unwrap(facts, target);
    const VariableInfo *info = sum.count == 1 ? variable_info(&flow->variables, sum.addends[0].variable) : NULL;
    if (!info || !info->place_count)
        return add_targets(flow, facts_range(facts, &sum), 0, 1, addresses);
    int64_t factor = sum.addends[0].factor;
    for (uint32_t i = 0; i < info->place_count; i++) {
        Place place = info->places[i];
        const Region *region = place.region == NO_INDEX ? NULL : region_at(flow, place.region);
        if (region && region->kind != REGION_GLOBAL)
            return false;
        uint64_t start = (uint64_t)sum.constant + (region ? region->address : 0) * (uint64_t)factor;
        if (!add_targets(flow, place.offsets, start, factor, addresses))
            return false;
    }
    return true;
}
