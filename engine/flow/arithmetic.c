#include "engine/flow/arithmetic.h"

#include "engine/flow/condition.h"

enum {
    RECALL_QUOTIENT = 0x10000, /* times one or two, plus the divisor */
    RECALL_LOW_BITS = 0x100,   /* plus their count */
    /* Rounding to a larger power of two than this is a cipher's business, and no loop's. */
    LARGEST_ROUNDING_BITS = 13,
    /* Unknowns below 2^this get an exact range, since they may be indices. */
    SMALL_BITS = 16,
};

static const Number ZERO = {0};

static unsigned smaller(unsigned a, unsigned b) {
    return a < b ? a : b;
}

static unsigned larger(unsigned a, unsigned b) {
    return a > b ? a : b;
}

static Number unknown(const Facts *facts, unsigned bits, unsigned width) {
    return number_unknown(facts->variables, smaller(bits, width));
}

/* A sum that agrees with the word in its low `width` bits. */
static Number sum_within(const Facts *facts, const Number *number, unsigned width) {
    return number->wrap && number->wrap < width ? facts_unwrap(facts, number) : *number;
}

Number arithmetic_add(const Facts *facts, const Number *a, const Number *b, int64_t factor, unsigned width) {
    Number left = sum_within(facts, a, width);
    Number right = sum_within(facts, b, width);
    Number sum;
    if (number_combine(&left, &right, factor, &sum))
        return number_truncate(sum, width);
    if (width < 64 || facts_is_noise(facts, &left) || facts_is_noise(facts, &right)) {
        unsigned bits = facts_bits(facts, &right) + bits_needed((uint64_t)factor - 1);
        return unknown(facts, larger(facts_bits(facts, &left), bits) + 1, width);
    }
    /* Too many addends: the first stays, being the oldest and so the likeliest to be a pointer. */
    Range total = range_scale(facts_range(facts, &right), factor);
    Number kept = number_constant((uint64_t)left.constant);
    if (left.count) {
        kept.addends[kept.count++] = left.addends[0];
        number_combine(&left, &kept, -1, &left);
        total = range_add(total, facts_range(facts, &left));
    }
    right = number_in(facts->variables, total);
    number_combine(&kept, &right, 1, &sum);
    return sum;
}

static Number multiply(const Facts *facts, const Number *a, const Number *b, unsigned width) {
    if (number_is_constant(b))
        return arithmetic_add(facts, &ZERO, a, ir_signed((uint64_t)b->constant, width), width);
    if (number_is_constant(a))
        return multiply(facts, b, a, width);
    unsigned bits = facts_bits(facts, a) + facts_bits(facts, b);
    if (bits > SMALL_BITS || bits > width)
        return unknown(facts, bits, width);
    Number left = facts_unwrap(facts, a);
    Number right = facts_unwrap(facts, b);
    Range x = facts_range(facts, &left);
    Range y = facts_range(facts, &right);
    if (x.low < 0 || y.low < 0)
        return unknown(facts, bits, width);
    if (range_is_single(x) || range_is_single(y))
        return arithmetic_add(facts, &ZERO, range_is_single(x) ? &right : &left, range_is_single(x) ? x.low : y.low,
                              width);
    return number_in(facts->variables, range_of_wide((Wide)x.low * y.low, (Wide)x.high * y.high, 1));
}

/* A new quotient in `range`, which remembers that dividend - divisor * quotient is a remainder. */
static Number quotient(const Facts *facts, const Number *dividend, int64_t divisor, Range range) {
    /* A negative dividend has one quotient when read as signed and another when not, and their ranges differ. */
    uint32_t kind = divisor < RECALL_QUOTIENT ? RECALL_QUOTIENT * (range.low < 0 ? 1 : 2) + (uint32_t)divisor : 0;
    Variable known = kind ? variable_recall(facts->variables, dividend, kind) : NO_INDEX;
    if (known != NO_INDEX && variable_info(facts->variables, known)->related_at != NO_INDEX &&
        range_includes(variable_range(facts->variables, known), range)) {
        variable_info(facts->variables, known)->related_at = facts->variables->fork_count;
        return number_of(known);
    }
    Number result = number_in(facts->variables, range);
    if (kind && result.count)
        variable_remember(facts->variables, dividend, kind, result.addends[0].variable);
    VariableInfo *info = number_sole_variable(facts->variables, &result);
    Fact remainder = {.range = range_of_wide(-(Wide)dividend->constant, (Wide)divisor - 1 - dividend->constant, 1)};
    if (info && number_combine(dividend, &result, -divisor, &remainder.form)) {
        remainder.form.constant = 0;
        info->relations = arena_copy(facts->variables->arena, &remainder, 1, sizeof remainder);
        info->relation_count = 1;
    }
    return result;
}

/* Shifts a sum that does not wrap, if the bits that are lost come from its constant alone. */
static bool shift_addends(const Facts *facts, const Number *sum, unsigned amount, Number *result) {
    Facts none;
    facts_start(&none, facts->variables);
    *result = *sum;
    result->constant >>= amount;
    for (uint32_t i = 0; i < sum->count; i++) {
        if ((unsigned)__builtin_ctz((uint32_t)sum->addends[i].factor) < amount)
            return false;
        result->addends[i].factor >>= amount;
    }
    return range_span(range_scale(facts_range(&none, result), (int64_t)1 << amount)) != UINT64_MAX;
}

Number arithmetic_shift_right(const Facts *facts, const Number *number, uint64_t wanted, unsigned width,
                              bool is_signed) {
    if (wanted >= width && !is_signed)
        return ZERO;
    unsigned amount = wanted < width ? (unsigned)wanted : width - 1;
    if (!amount)
        return *number;
    if (amount > SMALL_BITS * 2 || facts_is_noise(facts, number)) {
        unsigned bits = facts_bits(facts, number);
        if (!is_signed || bits < width)
            return number_unknown_result(facts->variables, number, amount,
                                         bits > amount ? smaller(bits, width) - amount : 0);
        return number_truncate(number_plus(unknown(facts, width - amount, width), INT64_MIN >> (64 - width + amount)),
                               width);
    }
    Number sum = facts_extend(facts, number, width, is_signed);
    Range range = facts_range(facts, &sum);
    if (range.low < 0 && !is_signed)
        return quotient(facts, &sum, (int64_t)1 << amount, range_between(0, (int64_t)(UINT64_MAX >> amount)));
    Number result;
    if (!shift_addends(facts, &sum, amount, &result))
        result = quotient(facts, &sum, (int64_t)1 << amount, range_between(range.low >> amount, range.high >> amount));
    return range.low < 0 ? number_truncate(result, width) : result;
}

Number arithmetic_divide(const Facts *facts, const Number *a, const Number *b, unsigned width) {
    if (!number_is_constant(b) || b->constant <= 0 || facts_is_noise(facts, a))
        return unknown(facts, facts_bits(facts, a), width);
    Number sum = facts_extend(facts, a, width, false);
    Range range = facts_range(facts, &sum);
    if (b->constant == 1)
        return sum;
    if (range.low < 0)
        return quotient(facts, &sum, b->constant, range_between(0, (int64_t)(UINT64_MAX / (uint64_t)b->constant)));
    return quotient(facts, &sum, b->constant, range_between(range.low / b->constant, range.high / b->constant));
}

/* The low bits of a sum as a variable that is the same each time, so that a pointer's tag is tested only once. */
static Number remembered_low_bits(const Facts *facts, const Number *sum, unsigned bits) {
    Variable variable = variable_recall(facts->variables, sum, RECALL_LOW_BITS + bits);
    if (variable == NO_INDEX) {
        uint64_t known_value;
        unsigned known = number_known_low_bits(facts->variables, sum, &known_value);
        Range pattern = {(int64_t)known_value, (int64_t)known_value + ((int64_t)1 << known), (uint64_t)1 << known};
        variable = variable_create(facts->variables, range_extend(pattern, 0, (int64_t)ir_mask(bits)));
        variable_remember(facts->variables, sum, RECALL_LOW_BITS + bits, variable);
    }
    return number_of(variable);
}

static Number keep_low_bits(const Facts *facts, const Number *sum, Range range, unsigned bits) {
    if (range.low >> bits == range.high >> bits)
        return number_plus(*sum, (int64_t)(0 - ((uint64_t)range.low & ~ir_mask(bits))));
    if (bits == 8 || bits == 16 || bits == 32)
        return number_truncate(*sum, bits);
    return bits <= LARGEST_ROUNDING_BITS ? remembered_low_bits(facts, sum, bits) : unknown(facts, bits, 64);
}

static bool may_be_pointer(const Facts *facts, const Number *sum, Range range) {
    for (uint32_t i = 0; i < sum->count && range_is_vast(range); i++) {
        const VariableInfo *info = variable_info(facts->variables, sum->addends[i].variable);
        if (info && sum->addends[i].factor == 1 && (info->region != NO_INDEX || info->place_count))
            return true;
    }
    return false;
}

static Number round_down(const Facts *facts, const Number *sum, Range range, unsigned bits) {
    uint64_t low_value;
    if (number_known_low_bits(facts->variables, sum, &low_value) >= bits)
        return number_plus(*sum, -(int64_t)(low_value & ir_mask(bits)));
    /* A frame that aligns itself further works alike from any aligned start, so it is followed from one of them. */
    VariableInfo *sole = number_sole_variable(facts->variables, sum);
    if (sole && sole->alignment_bits >= 4) {
        sole->realigned_bits = larger(sole->realigned_bits, bits);
        return number_plus(*sum, -(int64_t)((uint64_t)sum->constant & ir_mask(bits)));
    }
    if (may_be_pointer(facts, sum, range)) {
        Number low_bits = remembered_low_bits(facts, sum, bits);
        return arithmetic_add(facts, sum, &low_bits, -1, 64);
    }
    Number units = quotient(facts, sum, (int64_t)1 << bits, range_between(range.low >> bits, range.high >> bits));
    return arithmetic_add(facts, &ZERO, &units, (int64_t)1 << bits, 64);
}

/* As number_known_low_bits, for code that puts an index into the low bits of an address in a frame that it aligned. */
static unsigned known_address_bits(const Facts *facts, const Number *number, uint64_t *value) {
    const VariableInfo *base = number->count ? variable_info(facts->variables, number->addends[0].variable) : NULL;
    if (!base || !base->realigned_bits || number->wrap || number->addends[0].factor != 1)
        return number_known_low_bits(facts->variables, number, value);
    Number offset = number_without(number, number->addends[0].variable);
    unsigned known = smaller(number_known_low_bits(facts->variables, &offset, value), base->realigned_bits);
    *value &= ir_mask(known);
    return known;
}

/* Clearing low bits of a pointer moves it down by no more than they are worth. */
static Number clear_pointer_bits(const Facts *facts, const Number *pointer, uint64_t cleared) {
    uint64_t low_value;
    bool is_known = known_address_bits(facts, pointer, &low_value) >= bits_needed(cleared);
    Number distance = is_known ? number_constant(low_value & cleared)
                               : number_in(facts->variables, range_between(0, (int64_t)cleared));
    return arithmetic_add(facts, pointer, &distance, -1, 64);
}

/* Any number whose bits lie within `mask`. */
static Number bits_within(const Facts *facts, uint64_t mask) {
    if (!mask)
        return ZERO;
    unsigned zeros = (unsigned)__builtin_ctzll(mask);
    uint64_t units = mask >> zeros;
    if (mask >> SMALL_BITS)
        return unknown(facts, bits_needed(mask), 64);
    Number result = units & (units + 1) ? number_in(facts->variables, range_between(0, (int64_t)units))
                                        : unknown(facts, bits_needed(units), 64);
    result.addends[0].factor <<= zeros;
    return result;
}

Number arithmetic_mask(const Facts *facts, const Number *number, uint64_t mask, unsigned width) {
    if (number_is_constant(number))
        return number_constant((uint64_t)number->constant & mask);
    uint64_t possible = ir_mask(smaller(facts_bits(facts, number), width));
    if (!(possible & ~mask))
        return *number;
    bool is_noise = facts_is_noise(facts, number);
    /* A narrow selector is masked once to be checked, and again to be used. */
    if (is_noise && (mask == UINT8_MAX || mask == UINT16_MAX))
        return number_unknown_result(facts->variables, number, mask, bits_needed(mask));
    if (!(possible & mask) || is_noise)
        return bits_within(facts, possible & mask);
    uint64_t low_value;
    if (number_known_low_bits(facts->variables, number, &low_value) >= bits_needed(mask))
        return number_constant(low_value & mask);

    Number sum = sum_within(facts, number, bits_needed(mask));
    sum.wrap = 0;
    Range range = facts_range(facts, &sum);
    if (range_is_single(range))
        return number_constant((uint64_t)range.low & mask);
    unsigned zeros = (unsigned)__builtin_ctzll(mask);
    uint64_t occupied = range.low >= 0 ? ir_mask(bits_needed((uint64_t)range.high)) : UINT64_MAX;
    uint64_t filled = mask | ir_mask(zeros);
    if (!(occupied & ~filled))
        filled = UINT64_MAX;
    if ((filled & (filled + 1)) && !(~mask >> LARGEST_ROUNDING_BITS) && may_be_pointer(facts, &sum, range))
        return clear_pointer_bits(facts, &sum, ~mask);
    if ((filled & (filled + 1)) || zeros > LARGEST_ROUNDING_BITS)
        return bits_within(facts, mask & possible & occupied);
    if (filled != UINT64_MAX) {
        sum = keep_low_bits(facts, &sum, range, bits_needed(filled));
        if (!zeros)
            return sum;
        sum = facts_unwrap(facts, &sum);
        range = facts_range(facts, &sum);
    }
    return zeros ? round_down(facts, &sum, range, zeros) : sum;
}

/* `or` and `xor` add, when the one operand lies wholly within low bits of the other that are known. */
static bool combine_disjoint(const Facts *facts, const Number *high, const Number *low, unsigned width,
                             Number *result) {
    uint64_t known_value;
    unsigned known = known_address_bits(facts, high, &known_value);
    unsigned bits = facts_bits(facts, low);
    uint64_t fixed_value;
    unsigned fixed = number_known_low_bits(facts->variables, low, &fixed_value);
    if (known < bits || (known_value & ir_mask(bits) & (fixed_value | ~ir_mask(fixed))))
        return false;
    *result = arithmetic_add(facts, high, low, 1, width);
    return true;
}

/* Setting low bits of a pointer moves it up by no more than they are worth. */
static bool set_pointer_bits(const Facts *facts, const Number *pointer, const Number *bits, Number *result) {
    if (pointer->wrap || !may_be_pointer(facts, pointer, facts_direct_range(facts, pointer)))
        return false;
    Number sum = facts_unwrap(facts, bits);
    Range range = facts_range(facts, &sum);
    if (!range_within(range, 0, (int64_t)ir_mask(LARGEST_ROUNDING_BITS)))
        return false;
    Number distance = number_in(facts->variables, range_between(0, range.high));
    *result = arithmetic_add(facts, pointer, &distance, 1, 64);
    return true;
}

static Number combine_bits(const Facts *facts, IrOpcode opcode, const Number *a, const Number *b, unsigned width) {
    if (number_equal(a, b))
        return opcode == IR_XOR ? ZERO : *a;
    if (number_is_constant(a))
        return combine_bits(facts, opcode, b, a, width);
    if (opcode == IR_AND && number_is_constant(b))
        return arithmetic_mask(facts, a, (uint64_t)b->constant, width);
    unsigned bits_a = facts_bits(facts, a);
    unsigned bits_b = facts_bits(facts, b);
    if (opcode == IR_AND)
        return unknown(facts, smaller(bits_a, bits_b), width);
    if (number_is_constant(b) && ((uint64_t)b->constant | ir_mask(bits_a)) == (uint64_t)b->constant)
        return opcode == IR_OR ? *b : arithmetic_add(facts, b, a, -1, width);
    Number result;
    if (smaller(bits_a, bits_b) <= SMALL_BITS && !facts_is_noise(facts, a) && !facts_is_noise(facts, b)) {
        if (combine_disjoint(facts, a, b, width, &result) || combine_disjoint(facts, b, a, width, &result))
            return result;
        if (opcode == IR_OR && width == 64 &&
            set_pointer_bits(facts, bits_a > bits_b ? a : b, bits_a > bits_b ? b : a, &result))
            return result;
    }
    return unknown(facts, larger(bits_a, bits_b), width);
}

static Number extract(const Facts *facts, const Number *number, unsigned from, unsigned width, unsigned whole) {
    if (!from)
        return width == 1 ? arithmetic_mask(facts, number, 1, whole) : number_truncate(*number, width);
    if (facts_is_noise(facts, number)) {
        unsigned bits = facts_bits(facts, number);
        return unknown(facts, bits > from ? bits - from : 0, width);
    }
    /* A test of the top bit is a comparison. */
    if (width == 1 && from == whole - 1)
        return condition_compare(facts, number, IR_IF_LT, &ZERO, whole);
    if (width == 1 && facts_bits(facts, number) == from + 1) {
        Number bit = number_constant((uint64_t)1 << from);
        return condition_compare(facts, number, IR_IF_HS, &bit, whole);
    }
    Number shifted = arithmetic_shift_right(facts, number, from, whole, false);
    return from + width == whole ? shifted : extract(facts, &shifted, 0, width, whole);
}

/* Shifting a pointer right and back rounds it down, which the quotient's relation remembers. */
static bool undo_quotient(const Facts *facts, const Number *number, unsigned bits, Number *rounded) {
    const VariableInfo *info = number->constant ? NULL : number_sole_variable(facts->variables, number);
    int64_t divisor = (int64_t)1 << bits;
    Number dividend;
    if (!info || info->relation_count != 1 || range_span(info->relations->range) != (uint64_t)divisor - 1 ||
        !number_combine(&info->relations->form, number, divisor, &dividend) ||
        number_factor(&dividend, number->addends[0].variable))
        return false;
    dividend = number_plus(dividend, (int64_t)(0 - (uint64_t)info->relations->range.low));
    Range range = facts_range(facts, &dividend);
    if (!may_be_pointer(facts, &dividend, range))
        return false;
    *rounded = round_down(facts, &dividend, range, bits);
    return true;
}

static Number shift_left(const Facts *facts, const Number *a, const Number *b, unsigned width) {
    if (!number_is_constant(b))
        return unknown(facts,
                       facts_bits(facts, b) > 6 ? 64 : facts_bits(facts, a) + (unsigned)ir_mask(facts_bits(facts, b)),
                       width);
    if ((uint64_t)b->constant >= width)
        return ZERO;
    if (b->constant > SMALL_BITS)
        return unknown(facts, facts_bits(facts, a) + (unsigned)b->constant, width);
    Number rounded;
    if (width == 64 && undo_quotient(facts, a, (unsigned)b->constant, &rounded))
        return rounded;
    return arithmetic_add(facts, &ZERO, a, (int64_t)1 << b->constant, width);
}

static Number flags_of_sum(const Facts *facts, const Number *a, const Number *b, const Number *carry, unsigned width) {
    if (!number_equal(carry, &ZERO))
        return unknown(facts, 4, 4);
    int64_t addend = ir_signed((uint64_t)b->constant, width);
    /* Adding a constant sets the flags as subtracting its negation does, but for 0 and the least number. */
    if (number_is_constant(b) && addend && addend != INT64_MIN >> (64 - width)) {
        Number negated = number_constant((uint64_t)-addend & ir_mask(width));
        return condition_flags_of_difference(facts, a, &negated, width);
    }
    if (facts_is_noise(facts, a) || facts_is_noise(facts, b))
        return unknown(facts, 4, 4);
    Number sum = arithmetic_add(facts, a, b, 1, width);
    return condition_flags_of_result(facts, &sum, width);
}

static Number sign_extend(const Facts *facts, const Number *number, unsigned from, unsigned width) {
    if (!facts_is_noise(facts, number))
        return number_truncate(facts_extend(facts, number, from, true), width);
    if (facts_bits(facts, number) < from)
        return *number;
    return number_truncate(number_plus(unknown(facts, from, from), (int64_t) ~(ir_mask(from) >> 1)), width);
}

Number arithmetic_apply(const Facts *facts, const IrOp *ops, const IrOp *op, const Number *a, const Number *b,
                        const Number *c) {
    unsigned width = op->width;
    unsigned operand_width = ops[op->a].width;
    switch ((IrOpcode)op->opcode) {
    case IR_ADD: return arithmetic_add(facts, a, b, 1, width);
    case IR_SUB: return arithmetic_add(facts, a, b, -1, width);
    case IR_NOT: return arithmetic_add(facts, &(Number){.constant = -1}, a, -1, width);
    case IR_MUL: return multiply(facts, a, b, width);
    case IR_UMULH: return unknown(facts, larger(facts_bits(facts, a) + facts_bits(facts, b), width) - width, width);
    case IR_UDIV: return arithmetic_divide(facts, a, b, width);
    case IR_AND:
    case IR_OR:
    case IR_XOR: return combine_bits(facts, op->opcode, a, b, width);
    case IR_SHL: return shift_left(facts, a, b, width);
    case IR_LSHR:
    case IR_ASHR:
        if (number_is_constant(b))
            return arithmetic_shift_right(facts, a, (uint64_t)b->constant, width, op->opcode == IR_ASHR);
        return unknown(facts, facts_bits(facts, a), width);
    case IR_CLZ:
    case IR_POPCOUNT: return number_in(facts->variables, range_between(0, width));
    case IR_EQ: return condition_compare(facts, a, IR_IF_EQ, b, operand_width);
    case IR_ULT: return condition_compare(facts, a, IR_IF_LO, b, operand_width);
    case IR_SLT: return condition_compare(facts, a, IR_IF_LT, b, operand_width);
    case IR_ZEXT: return *a;
    case IR_SEXT: return sign_extend(facts, a, operand_width, width);
    case IR_EXTRACT: return extract(facts, a, (unsigned)op->constant, width, operand_width);
    case IR_CONCAT: return number_equal(a, &ZERO) ? *b : unknown(facts, facts_bits(facts, a) + ops[op->b].width, width);
    case IR_FLAGS_ADD: return flags_of_sum(facts, a, b, c, operand_width);
    case IR_FLAGS_SUB: return condition_flags_of_difference(facts, a, b, operand_width);
    case IR_FLAGS_OF: return condition_flags_of_result(facts, a, operand_width);
    case IR_TEST: return condition_test(facts, a, (IrCondition)op->constant);
    default: return unknown(facts, width, width);
    }
}
