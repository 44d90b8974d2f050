#include "engine/flow/sections.h"

#include <string.h>

enum { PAGE_BYTES = 1 << 12, REFERENCES_PER_STEP = 4 };

static const Section *section_of(const Flow *flow, uint32_t region) {
    return &flow->program->sections.items[region_at(flow, region)->section];
}

static void add_home(Flow *flow, uint32_t region, uint32_t home) {
    Indices *homes = &region_at(flow, region)->homes;
    FOR_EACH (uint32_t, known, *homes)
        if (*known == home)
            return;
    if (home != region)
        PUSH(flow->arena, homes, home);
}

void sections_note_move(Flow *flow, uint64_t from, uint64_t to) {
    /* The page that `adrp` gives is not yet a pointer into anything. */
    if (from == to || (from % PAGE_BYTES == 0 && to - from < PAGE_BYTES))
        return;
    uint32_t home = region_of_address(flow, from);
    if (home == NO_INDEX || to - section_of(flow, home)->address < section_of(flow, home)->size)
        return;
    uint32_t landed = region_of_address(flow, to);
    if (landed == NO_INDEX || landed == home)
        return;
    add_home(flow, landed, home);
    FOR_EACH (uint32_t, earlier, region_at(flow, home)->homes)
        add_home(flow, landed, *earlier);
}

static uint32_t first_reference_from(const Section *table, int64_t offset) {
    uint32_t first = 0;
    for (uint32_t end = table->reference_count; first < end;) {
        uint32_t middle = first + (end - first) / 2;
        if ((int64_t)(table->references[middle].address - table->address) < offset)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

static const Reference *reference_at(const Section *holder, int64_t offset) {
    uint32_t i = first_reference_from(holder, offset);
    bool is_there = i < holder->reference_count && holder->references[i].address == holder->address + (uint64_t)offset;
    return is_there ? &holder->references[i] : NULL;
}

void sections_note_word(Flow *flow, const Section *holder, int64_t offset, const Number *word) {
    const Reference *reference = number_holds_global(word) ? reference_at(holder, offset) : NULL;
    if (reference)
        sections_note_move(flow, reference->symbol, (uint64_t)word->constant);
}

void sections_note_table(Flow *flow, Place entries) {
    const Section *table = section_of(flow, entries.region);
    for (uint32_t i = first_reference_from(table, entries.offsets.low); i < table->reference_count; i++) {
        const Reference *entry = &table->references[i];
        if ((int64_t)(entry->address - table->address) > entries.offsets.high)
            break;
        uint32_t target = region_of_address(flow, entry->target);
        if (entry->is_distance && target != NO_INDEX && !section_of(flow, target)->executable)
            add_home(flow, entries.region, target);
    }
}

static Range offsets_within(const Flow *flow, Place place, const Section *section) {
    int64_t distance = (int64_t)(region_at(flow, place.region)->address - section->address);
    return range_clamp(range_add(place.offsets, range_only(distance)), 0, section->size);
}

static bool add_if_reached(Flow *flow, Place place, const Section *section, Places *places) {
    Range offsets = offsets_within(flow, place, section);
    if (!range_is_empty(offsets))
        places_add(places, (Place){region_of_address(flow, section->address), offsets});
    return !range_is_empty(offsets);
}

static bool add_all_reached(Flow *flow, Place place, Places *places) {
    bool reaches_any = false;
    FOR_EACH (Section, section, flow->program->sections)
        reaches_any |= add_if_reached(flow, place, section, places);
    return reaches_any;
}

void sections_add_if_far(Flow *flow, Place place, uint64_t constant, Places *places) {
    const Section *nearest = section_of(flow, place.region);
    if (constant - nearest->address + PAGE_BYTES > nearest->size + 2 * (uint64_t)PAGE_BYTES &&
        range_within(place.offsets, -OFFSET_LIMIT, OFFSET_LIMIT))
        add_all_reached(flow, place, places);
}

static bool misses_its_section(const Flow *flow, Place place) {
    return (place.offsets.high < 0 || place.offsets.low > (int64_t)section_of(flow, place.region)->size) &&
           range_span(place.offsets) <= UINT32_MAX;
}

static bool is_in_doubt(const Flow *flow, Place place) {
    const Region *region = region_at(flow, place.region);
    return region->kind == REGION_GLOBAL && (region->homes.count || misses_its_section(flow, place));
}

void sections_resolve(Flow *flow, Places *places) {
    bool has_doubt = false;
    for (uint32_t i = 0; i < places->count; i++)
        has_doubt |= is_in_doubt(flow, places->items[i]);
    if (!has_doubt)
        return;
    Places given = *places;
    places->count = 0;
    FOR_EACH_OF (Place, place, given.items, given.count) {
        if (is_in_doubt(flow, *place) && misses_its_section(flow, *place) && add_all_reached(flow, *place, places))
            continue;
        places_add(places, *place);
        FOR_EACH (uint32_t, home, region_at(flow, place->region)->homes)
            add_if_reached(flow, *place, section_of(flow, *home), places);
    }
}

static void add_from_section_at(Flow *flow, uint64_t address, uint64_t pointer, Range offsets, Places *places) {
    uint32_t region = region_of_address(flow, address);
    if (region == NO_INDEX)
        return;
    Range moved = range_add(offsets, range_only((int64_t)(pointer - region_at(flow, region)->address)));
    moved = range_clamp(moved, -OFFSET_LIMIT, OFFSET_LIMIT);
    if (!range_is_empty(moved))
        places_add(places, (Place){region, moved});
}

/* The symbol's section and the one that the pointer lands in differ if it has been moved. */
static void add_target(Flow *flow, const Section *holder, const Reference *word, Range offsets, Places *places) {
    uint64_t pointer;
    if (!word || word->size != sizeof pointer)
        return;
    memcpy(&pointer, holder->bytes + (word->address - holder->address), sizeof pointer);
    if (region_of_address(flow, pointer) == NO_INDEX)
        return;
    add_from_section_at(flow, word->symbol, pointer, offsets, places);
    add_from_section_at(flow, pointer, pointer, offsets, places);
}

void sections_add_initial_targets(Flow *flow, Places *places) {
    for (uint32_t i = 0, count = places->count; i < count; i++) {
        Place place = places->items[i];
        const Region *object = region_at(flow, place.region);
        if (!region_is_behind_global(flow, place.region))
            continue;
        const Section *holder = section_of(flow, object->parent);
        if (place.region != region_at(flow, object->parent)->any_child) {
            add_target(flow, holder, reference_at(holder, object->parent_offset), place.offsets, places);
            continue;
        }
        flow->steps += holder->reference_count / REFERENCES_PER_STEP;
        FOR_EACH_OF (Reference, word, holder->references, holder->reference_count)
            add_target(flow, holder, word, place.offsets, places);
    }
}
