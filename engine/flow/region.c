#include "engine/flow/flow.h"
#include "engine/flow/sections.h"

enum {
    /* Pointers are followed one by one to this depth; below it, objects with the same last two offsets are merged. */
    EXACT_DEPTH = 8,
    /* Inputs are told apart in units of this many bytes, except where a secret starts or ends. */
    INPUT_GRAIN = 4,
    RECALL_INITIAL_VALUE = 0x200, /* plus the size */
    STACK_ALIGNMENT_BITS = 4,
    HEAP_ALIGNMENT_BITS = 3,
};

typedef struct {
    enum { KEY_SECTION, KEY_CHILD, KEY_DEEP_CHILD, KEY_SITE } kind;
    uint32_t owner;
    int64_t first, second;
} RegionKey;

Taint mark_taint(Flow *flow, int64_t mark) {
    return taint_of(flow->taints, (Extent){MARKS_REGION, mark, mark + 1});
}

uint32_t region_create(Flow *flow, RegionKind kind) {
    uint32_t index = flow->regions.all.count;
    Region *region = NEW(flow->arena, Region);
    *region =
        (Region){.kind = kind, .next_overlap = index, .is_pointer = kind != REGION_INPUT && kind != REGION_RUNTIME};
    region->section = region->parent = region->first_child = region->next_sibling = region->any_child = NO_INDEX;
    region->first_input = kind == REGION_INPUT || kind == REGION_NAMES ? INT64_MIN : INT64_MAX;
    PUSH(flow->arena, &flow->regions.all, region);
    if (kind == REGION_GLOBAL || kind == REGION_NAMES)
        return index;
    region->base = variable_create(&flow->variables, range_full());
    VariableInfo *base = variable_info(&flow->variables, region->base);
    base->region = index;
    base->is_pointer = region->is_pointer;
    base->alignment_bits = kind == REGION_STACK ? STACK_ALIGNMENT_BITS : kind == REGION_HEAP ? HEAP_ALIGNMENT_BITS : 0;
    return index;
}

void regions_start(Flow *flow) {
    region_create(flow, REGION_NAMES);
    region_create(flow, REGION_NAMES);
    region_at(flow, region_create(flow, REGION_RUNTIME))->is_many = true;
    flow->regions.marks = taint_of(flow->taints, (Extent){MARKS_REGION, 0, OFFSET_LIMIT});
    flow->regions.blurred = mark_taint(flow, MARK_BLURRED);
    flow->regions.global_mark = mark_taint(flow, MARK_GLOBAL);
    secrets_changed(flow);
}

static uint32_t region_for_key(Flow *flow, RegionKind kind, RegionKey key, bool *created) {
    uint32_t region = map_get(&flow->regions.by_key, (Text){(const char *)&key, sizeof key});
    *created = region == NO_INDEX;
    if (*created) {
        region = region_create(flow, kind);
        map_put(flow->arena, &flow->regions.by_key, (Text){arena_copy(flow->arena, &key, 1, sizeof key), sizeof key},
                region);
    }
    return region;
}

uint32_t region_for_site(Flow *flow, RegionKind kind, uint32_t context, uint32_t instruction, bool *created) {
    return region_for_key(flow, kind, (RegionKey){KEY_SITE, context, instruction, kind}, created);
}

/* The section nearest to an address, since a compiler may keep a pointer that lies a little outside its object. */
static uint32_t nearest_section(const Program *program, uint64_t address) {
    uint32_t after = 0;
    for (uint32_t end = program->sections.count; after < end;) {
        uint32_t middle = after + (end - after) / 2;
        if (program->sections.items[middle].address <= address)
            after = middle + 1;
        else
            end = middle;
    }
    if (!after || after == program->sections.count)
        return after ? after - 1 : 0;
    const Section *before = &program->sections.items[after - 1];
    uint64_t end = before->address + before->size;
    return address < end || address - end < before[1].address - address ? after - 1 : after;
}

static bool is_stack_guard(const Program *program, const Section *section) {
    uint32_t symbol = program_symbol_at(program, section->address);
    return symbol != NO_INDEX && strcmp(program->symbols.items[symbol].name, "__stack_chk_guard") == 0;
}

uint32_t region_of_address(Flow *flow, uint64_t address) {
    if (address < PROGRAM_BASE - OFFSET_LIMIT || address >= PROGRAM_LIMIT || !flow->program->sections.count)
        return NO_INDEX;
    uint32_t index = nearest_section(flow->program, address);
    const Section *section = &flow->program->sections.items[index];
    if (address - section->address + UINT32_MAX > section->size + 2 * (uint64_t)UINT32_MAX)
        return NO_INDEX;
    bool created;
    uint32_t region = region_for_key(flow, REGION_GLOBAL, (RegionKey){.kind = KEY_SECTION, .owner = index}, &created);
    if (created) {
        Region *global = region_at(flow, region);
        global->section = index;
        if (section->external && is_stack_guard(flow->program, section))
            flow->guard_region = region;
        global->address = section->address;
        global->first_input = (section->writable || section->external) && region != flow->guard_region &&
                                      !flow->is_public_data(flow, section)
                                  ? INT64_MIN
                                  : INT64_MAX;
    }
    return region;
}

bool region_is_constant(const Flow *flow, uint32_t region) {
    const Region *global = region_at(flow, region);
    return global->kind == REGION_GLOBAL && global->first_input == INT64_MAX;
}

static void adopt(Flow *flow, uint32_t parent, uint32_t child, int64_t offset) {
    Region *above = region_at(flow, parent);
    Region *below = region_at(flow, child);
    below->parent = parent;
    below->parent_offset = offset;
    below->depth = above->depth + 1;
    below->is_many = above->is_many;
    below->next_sibling = above->first_child;
    above->first_child = child;
    if (above->is_raw)
        region_make_raw(flow, child);
}

static void note_pointer_bytes(Flow *flow, Region *region, Extent extent) {
    Taint bytes = taint_of(flow->taints, extent);
    if (taint_includes(flow->taints, region->pointer_bytes, bytes))
        return;
    region->pointer_bytes = taint_union_exact(flow->taints, region->pointer_bytes, bytes);
    if (region->is_pointer && region->kind == REGION_INPUT) {
        flow->secrets.pointers = taint_union_exact(flow->taints, flow->secrets.pointers, bytes);
        secrets_changed(flow);
    }
}

uint32_t region_child(Flow *flow, uint32_t parent, int64_t offset) {
    const Region *above = region_at(flow, parent);
    bool is_deep = above->depth >= EXACT_DEPTH;
    bool is_input = offset >= above->first_input;
    RegionKey key = {KEY_CHILD, parent, offset, 0};
    /* An input is never merged with the runtime's memory, which is public. */
    if (is_deep)
        key = (RegionKey){KEY_DEEP_CHILD, is_input << 1 | above->is_raw, offset, above->parent_offset};
    bool created;
    uint32_t child = region_for_key(flow, is_input ? REGION_INPUT : REGION_RUNTIME, key, &created);
    Region *below = region_at(flow, child);
    if (created) {
        adopt(flow, parent, child, offset);
        below->is_many |= is_deep;
        variable_info(&flow->variables, below->base)->source = (Place){parent, range_only(offset)};
    }
    if (created || is_deep)
        note_pointer_bytes(flow, below, (Extent){parent, offset, offset + 8});
    return child;
}

uint32_t region_any_child(Flow *flow, uint32_t parent) {
    Region *above = region_at(flow, parent);
    if (above->depth >= EXACT_DEPTH || parent == ELSEWHERE_REGION)
        return parent;
    if (above->any_child == NO_INDEX) {
        above->any_child = region_create(flow, above->first_input == INT64_MAX ? REGION_RUNTIME : REGION_INPUT);
        adopt(flow, parent, above->any_child, 0);
        region_at(flow, above->any_child)->is_many = true;
    }
    return above->any_child;
}

void region_mark_pointer(Flow *flow, uint32_t region) {
    Region *pointed = region_at(flow, region);
    if (pointed->is_pointer)
        return;
    pointed->is_pointer = variable_info(&flow->variables, pointed->base)->is_pointer = true;
    PUSH(flow->arena, &flow->regions.seen_pointers, region);
    flow->learnt_late |= pointed->was_doubted;
    if (pointed->kind != REGION_INPUT)
        return;
    flow->secrets.pointers = taint_union_exact(flow->taints, flow->secrets.pointers, pointed->pointer_bytes);
    secrets_changed(flow);
}

void regions_forget_pointers(Flow *flow, uint32_t kept) {
    Indices *seen = &flow->regions.seen_pointers;
    if (seen->count == kept)
        return;
    while (seen->count > kept) {
        Region *region = region_at(flow, seen->items[--seen->count]);
        region->is_pointer = variable_info(&flow->variables, region->base)->is_pointer = false;
    }
    flow->secrets.pointers = UNTAINTED;
    for (uint32_t i = 0; i < kept; i++) {
        const Region *region = region_at(flow, seen->items[i]);
        if (region->kind == REGION_INPUT)
            flow->secrets.pointers = taint_union_exact(flow->taints, flow->secrets.pointers, region->pointer_bytes);
    }
    secrets_changed(flow);
}

void region_make_raw(Flow *flow, uint32_t region) {
    Region *raw = region_at(flow, region);
    raw->is_raw = true;
    flow->secrets.raw =
        taint_union_exact(flow->taints, flow->secrets.raw, taint_of(flow->taints, (Extent){region, 0, INT64_MAX}));
    secrets_changed(flow);
    for (uint32_t child = raw->first_child; child != NO_INDEX; child = region_at(flow, child)->next_sibling)
        region_make_raw(flow, child);
}

Value region_pointer(Flow *flow, uint32_t region, int64_t offset) {
    return value_tainted(number_plus(number_of(region_at(flow, region)->base), offset), 8,
                         mark_taint(flow, MARK_REGION + (int64_t)region), 0);
}

Taint region_initial_taint(Flow *flow, uint32_t region, int64_t start, int64_t end) {
    Taint taint = UNTAINTED;
    uint32_t member = region;
    do {
        Region *object = region_at(flow, member);
        bool is_first_read = object->read_start == object->read_end;
        object->read_start = is_first_read || start < object->read_start ? start : object->read_start;
        object->read_end = is_first_read || end > object->read_end ? end : object->read_end;
        if (end > object->first_input) {
            Extent extent = {member, start > object->first_input ? start : object->first_input, end};
            taint = taint_union(flow->taints, taint, taint_of(flow->taints, extent));
        } else if (object->kind == REGION_GLOBAL && flow->secrets.declared) {
            Taint bytes = taint_of(flow->taints, (Extent){member, start, end});
            taint = taint_intersect(flow->taints, bytes, flow->secrets.declared);
        }
        member = object->next_overlap;
    } while (member != region);
    return taint;
}

static bool is_uniformly_declared(Flow *flow, Taint taint) {
    const Secrets *secrets = &flow->secrets;
    return (!taint_overlaps(flow->taints, taint, secrets->declared) ||
            taint_includes(flow->taints, secrets->declared, taint)) &&
           (!taint_overlaps(flow->taints, taint, secrets->exempt) ||
            taint_includes(flow->taints, secrets->exempt, taint));
}

static Number constant_contents(Flow *flow, const Section *section, int64_t offset, unsigned size) {
    if (offset < 0 || (uint64_t)offset + size > section->size)
        return number_unknown(&flow->variables, 8 * size);
    uint64_t word = 0;
    for (unsigned i = 0; section->bytes && i < size; i++)
        word |= (uint64_t)section->bytes[offset + i] << 8 * i;
    Number contents = number_constant(word);
    sections_note_word(flow, section, offset, &contents);
    return contents;
}

static Number initial_number(Flow *flow, uint32_t region, int64_t offset, unsigned size) {
    const Region *object = region_at(flow, region);
    if (region_is_constant(flow, region) && !flow->program->sections.items[object->section].contents_unknown)
        return constant_contents(flow, &flow->program->sections.items[object->section], offset, size);
    if (offset < object->first_input && (object->kind == REGION_STACK || object->kind == REGION_HEAP))
        return number_unknown(&flow->variables, 8 * size);
    if (size == 8) {
        uint32_t child = region == ELSEWHERE_REGION ? region : region_child(flow, region, offset);
        if (!object->is_many)
            return number_of(region_at(flow, child)->base);
        Variable one_of_many = variable_create(&flow->variables, range_full());
        VariableInfo *info = variable_info(&flow->variables, one_of_many);
        info->region = child;
        info->source = (Place){region, range_only(offset)};
        return number_of(one_of_many);
    }
    if (object->is_many)
        return number_unknown(&flow->variables, 8 * size);
    Number key = {.constant = offset, .wrap = region};
    Variable variable = variable_recall(&flow->variables, &key, RECALL_INITIAL_VALUE + size);
    if (variable == NO_INDEX) {
        variable = number_unknown(&flow->variables, 8 * size).addends[0].variable;
        variable_remember(&flow->variables, &key, RECALL_INITIAL_VALUE + size, variable);
    }
    return number_of(variable);
}

Value region_initial_value(Flow *flow, uint32_t region, int64_t offset, unsigned size) {
    Value value = value_public(initial_number(flow, region, offset, size));
    for (unsigned at = 0; at < size; at += INPUT_GRAIN) {
        unsigned end = at + INPUT_GRAIN < size ? at + INPUT_GRAIN : size;
        Taint taint = region_initial_taint(flow, region, offset + at, offset + end);
        bool is_uniform = !taint || is_uniformly_declared(flow, taint);
        for (unsigned i = at; i < end; i++)
            value.bytes[i] = is_uniform ? taint : region_initial_taint(flow, region, offset + i, offset + i + 1);
        /* A constant that is declared secret stands for any secret. */
        if (taint && number_is_constant(&value.number))
            value.number = number_unknown(&flow->variables, 8 * size);
    }
    return value;
}
