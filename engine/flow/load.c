#include "engine/flow/memory.h"
#include "engine/flow/merge.h"
#include "engine/flow/sections.h"

enum {
    /* A load that may be from this many positions looks at each; with more, only their taint is kept. */
    POSITION_LIMIT = 32,
    STRIDED_POSITION_LIMIT = 256,
    TABLE_ENTRY_LIMIT = 2048,
    REGIONS_PER_STEP = 64,
};

Stain memory_address_stain(Flow *flow, const Value *address) {
    Taints *taints = flow->taints;
    Taint inputs = taint_subtract(taints, value_taint(taints, address), flow->regions.marks);
    Taint taint = taint_union(taints, taint_subtract(taints, inputs, flow->secrets.pointers),
                              taint_intersect(taints, inputs, flow->secrets.declared));
    return (Stain){taint, taint ? address->origin : 0};
}

static Stain gap_stain(Flow *flow, uint32_t region, int64_t start, int64_t end) {
    return (Stain){start < end ? region_initial_taint(flow, region, start, end) : UNTAINTED, 0};
}

Stain memory_stain(Flow *flow, const State *state, uint32_t region, int64_t start, int64_t end) {
    const Cells *cells = memory_cells(state->memory, region);
    Stain live = {0};
    Stain dead = {region_at(flow, region)->ever_stored, 0};
    bool any_live = false;
    int64_t at = start;
    for (uint32_t i = cells_find(cells, start); cells && i < cells->count && cells->items[i].start < end; i++) {
        const Cell *cell = &cells->items[i];
        int64_t from = cell->start > start ? cell->start : start;
        int64_t to = cell->end < end ? cell->end : end;
        stain_add(flow, &live, gap_stain(flow, region, at, cell->keeps_initial ? to : from));
        at = to;
        /* No object includes a saved register, so a range that covers one has only been drawn too wide. */
        if (cell->is_saved && end - start > 8 * (int64_t)POSITION_LIMIT)
            continue;
        Cell part = cell_slice(flow, cell, from, to);
        Stain stain = stain_of(flow, &part.value);
        stain.taint = taint_union(flow->taints, stain.taint, number_marks(flow, &part.value.number));
        stain_add(flow, cell->kind == CELL_DEAD ? &dead : &live, stain);
        any_live |= cell->kind != CELL_DEAD;
    }
    stain_add(flow, &live, gap_stain(flow, region, at, end));
    if (!any_live)
        stain_add(flow, &live, dead);
    return live;
}

typedef struct {
    uint64_t region, size;
    Range offsets;
} TableKey;

static Variable describe_table(Flow *flow, Place place, unsigned size) {
    uint32_t count = range_count(place.offsets);
    Place *entries = NEW_ARRAY(flow->arena, Place, count);
    Range range = range_full();
    for (uint32_t i = 0; i < count; i++) {
        int64_t entry = region_initial_value(flow, place.region, range_member(place.offsets, i), size).number.constant;
        uint32_t region = size == 8 ? region_of_address(flow, (uint64_t)entry) : NO_INDEX;
        entries[i] =
            (Place){region, range_only(entry - (region == NO_INDEX ? 0 : (int64_t)region_at(flow, region)->address))};
        range = i ? range_hull(range, range_only(entry)) : range_only(entry);
    }
    Variable variable = variable_create(&flow->variables, range);
    variable_info(&flow->variables, variable)->places = entries;
    variable_info(&flow->variables, variable)->place_count = count;
    return variable;
}

/* One entry of a constant table, which knows all that it may be, as a jump through the table will need. */
static Number table_entry(Flow *flow, Place place, unsigned size) {
    const Section *section = &flow->program->sections.items[region_at(flow, place.region)->section];
    place.offsets = range_clamp(place.offsets, 0, (Wide)section->size - size);
    if (range_is_empty(place.offsets) || !range_has_at_most(place.offsets, TABLE_ENTRY_LIMIT))
        return number_unknown(&flow->variables, 8 * size);
    TableKey key = {place.region, size, place.offsets};
    Variable model = map_get(&flow->tables, (Text){(const char *)&key, sizeof key});
    if (model == NO_INDEX) {
        model = describe_table(flow, place, size);
        sections_note_table(flow, place);
        map_put(flow->arena, &flow->tables, (Text){arena_copy(flow->arena, &key, 1, sizeof key), sizeof key}, model);
    }
    const VariableInfo *table = variable_info(&flow->variables, model);
    if (range_is_single(table->range))
        return number_constant((uint64_t)table->range.low);
    Variable entry = variable_create(&flow->variables, table->range);
    *variable_info(&flow->variables, entry) = *table;
    return number_of(entry);
}

/* A pointer from a table needs the marks that it would have as a constant. */
static Taint marks_of_entries(Flow *flow, const Number *entry) {
    const VariableInfo *info = number_sole_variable(&flow->variables, entry);
    Taint marks = UNTAINTED;
    uint32_t last = NO_INDEX;
    for (uint32_t i = 0; info && info->range.high >= (int64_t)PROGRAM_BASE && i < info->place_count; i++) {
        uint32_t region = info->places[i].region;
        if (region != NO_INDEX && region != last)
            marks = taint_union(flow->taints, marks, address_mark(flow, region_at(flow, last = region)->address));
    }
    return marks;
}

/* Looks at each position, to keep lanes apart and to learn what the number can be. */
static Value load_each(Flow *flow, const State *state, Place place, unsigned size) {
    const Cells *cells = memory_cells(state->memory, place.region);
    Value result = {0};
    Value stale = {0};
    Places places;
    places_clear(&places);
    Range range = range_full();
    unsigned noise_bits = 0;
    uint32_t found = 0;
    for (uint32_t i = 0; i < range_count(place.offsets); i++) {
        int64_t offset = range_member(place.offsets, i);
        Value value;
        if (!cells_value(flow, cells, place.region, offset, offset + size, &value)) {
            merge_taints(flow, &stale, &value, size);
            continue;
        }
        merge_taints(flow, &result, &value, size);
        if (noise_bits || facts_is_noise(&state->facts, &value.number)) {
            noise_bits = 8 * size;
        } else {
            Number sum = facts_unwrap(&state->facts, &value.number);
            range = found ? range_hull(range, facts_range(&state->facts, &sum)) : facts_range(&state->facts, &sum);
            if (size == 8 && !places_of_number(flow, &state->facts, &sum, &places))
                noise_bits = 64;
        }
        found++;
    }
    if (!found)
        result = stale;
    if (noise_bits || !found)
        result.number = number_unknown(&flow->variables, 8 * size);
    else
        result.number = range_is_single(range) ? number_constant((uint64_t)range.low)
                                               : number_of(merge_variable(flow, range, &places));
    return result;
}

static Value load_inexact(Flow *flow, const State *state, Place place, unsigned size) {
    const Cells *cells = memory_cells(state->memory, place.region);
    int64_t end = place.offsets.high + size;
    uint32_t first = cells_find(cells, place.offsets.low);
    bool is_pristine = !cells || first == cells->count || cells->items[first].start >= end;
    bool is_strided = place.offsets.stride > size;
    bool is_constant = region_is_constant(flow, place.region);
    Value value;
    if ((!is_pristine || (is_strided && !is_constant)) &&
        range_has_at_most(place.offsets, is_strided ? STRIDED_POSITION_LIMIT : POSITION_LIMIT)) {
        value = load_each(flow, state, place, size);
    } else {
        Stain stain = memory_stain(flow, state, place.region, place.offsets.low, end);
        value = value_tainted(number_unknown(&flow->variables, 8 * size), size, stain.taint, stain.origin);
        const Region *region = region_at(flow, place.region);
        bool is_listed = is_constant && !flow->program->sections.items[region->section].contents_unknown;
        bool is_set = end > region->first_input || (region->kind != REGION_STACK && region->kind != REGION_HEAP);
        if (is_pristine && is_listed && !stain.taint) {
            value.number = table_entry(flow, place, size);
            value_add_taint(flow->taints, &value, size, marks_of_entries(flow, &value.number));
        } else if (is_pristine && size == 8 && is_set) {
            Variable pointer = variable_create(&flow->variables, range_full());
            variable_info(&flow->variables, pointer)->region = region_any_child(flow, place.region);
            variable_info(&flow->variables, pointer)->source = place;
            value.number = number_of(pointer);
        }
    }
    if (!is_pristine && value_taint(flow->taints, &value))
        value_add_taint(flow->taints, &value, size, flow->regions.blurred);
    return value;
}

static bool is_plain_pointer(const Flow *flow, const Number *number) {
    const VariableInfo *base = number_sole_variable(&flow->variables, number);
    return base && base->region != NO_INDEX && (base->is_pointer || base->source.region != NO_INDEX);
}

static Value load_place(Flow *flow, const State *state, Place place, unsigned size) {
    if (!range_is_single(place.offsets))
        return load_inexact(flow, state, place, size);
    Value value;
    const Cells *cells = memory_cells(state->memory, place.region);
    cells_value(flow, cells, place.region, place.offsets.low, place.offsets.low + size, &value);
    /* Two loads from one of many objects need not give the same number. */
    if (region_at(flow, place.region)->is_many && cells && !is_plain_pointer(flow, &value.number))
        value.number = merge_unrelated_copy(flow, &state->facts, &value.number);
    return value;
}

static bool has_inexact_kin(const Flow *flow, const Region *region) {
    for (; region->kind == REGION_INPUT && region->parent != NO_INDEX; region = region_at(flow, region->parent))
        if (region_at(flow, region->parent)->any_child != NO_INDEX)
            return true;
    return false;
}

/* Whether the chains of pointers to two inputs differ only where one of them was read from an inexact offset. */
static bool may_be_same_object(const Flow *flow, uint32_t a, uint32_t b) {
    while (a != b) {
        const Region *first = region_at(flow, a);
        const Region *second = region_at(flow, b);
        if (first->kind != REGION_INPUT || second->kind != REGION_INPUT || first->depth != second->depth ||
            first->parent == NO_INDEX || second->parent == NO_INDEX ||
            (first->parent_offset != second->parent_offset && region_at(flow, first->parent)->any_child != a &&
             region_at(flow, second->parent)->any_child != b))
            return false;
        a = first->parent;
        b = second->parent;
    }
    return true;
}

void memory_add_aliases(Flow *flow, const State *state, Places *places) {
    for (uint32_t i = 0, count = places->count; i < count; i++) {
        Place place = places->items[i];
        const Region *region = region_at(flow, place.region);
        if (!has_inexact_kin(flow, region))
            continue;
        flow->steps += flow->regions.all.count / REGIONS_PER_STEP;
        for (uint32_t other = 0; other < flow->regions.all.count; other++) {
            const Region *alias = region_at(flow, other);
            /* The contents on entry have an exact name only in an object that is not one of many. */
            if (other != place.region && alias->depth == region->depth &&
                may_be_same_object(flow, place.region, other) &&
                (memory_cells(state->memory, other) || (region->is_many && alias->is_pointer && !alias->is_many)))
                places_add(places, (Place){other, place.offsets});
        }
    }
    if (places->overflowed)
        sink_incomplete(flow, "this address may point into too many objects");
}

Value memory_load_value(Flow *flow, const State *state, const Value *address, unsigned size) {
    Places places;
    places_of_address(flow, state, address, size, &places);
    memory_add_aliases(flow, state, &places);
    Value value = load_place(flow, state, places.items[0], size);
    for (uint32_t i = 1; i < places.count; i++) {
        Value other = load_place(flow, state, places.items[i], size);
        merge_alternatives(flow, &state->facts, &value, &other, size);
    }
    if (number_is_constant(&value.number))
        return value_public(value.number);
    Stain chosen = memory_address_stain(flow, address);
    value_add_taint(flow->taints, &value, size, chosen.taint);
    /* Data that is an input in its own right starts a path here, which explains more than the address's path would. */
    Origin previous = value.origin || origin_secrecy(chosen.origin) != SECRECY_SECRET ? value.origin : chosen.origin;
    value.origin = flow_trace(flow, previous, value_taint(flow->taints, &value));
    return value;
}
