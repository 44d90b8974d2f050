/* Follows one concrete run beside the abstract one, through random operations, branches and joins. At every step the
 * concrete word must be among those that the abstract number allows, and no condition that it meets may be ruled out.
 */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "engine/flow/arithmetic.h"
#include "engine/flow/condition.h"
#include "engine/flow/merge.h"
#include "engine/flow/remainder.h"

enum { RANGE_TRIALS = 100000, RUNS = 20000, STEPS = 24, WORD_COUNT = 4 };

static uint64_t draw(uint64_t *random) {
    uint64_t value = *random += 0x9e3779b97f4a7c15U;
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9U;
    value = (value ^ value >> 27) * 0x94d049bb133111ebU;
    return value ^ value >> 31;
}

static uint64_t draw_word(uint64_t *random) {
    static const unsigned EDGES[] = {3, 7, 8, 15, 16, 31, 32, 56, 62, 63};
    uint64_t edge = UINT64_C(1) << EDGES[draw(random) % COUNT_OF(EDGES)];
    switch (draw(random) % 6) {
    case 0: return draw(random);
    case 1: return edge + draw(random) % 7 - 4;
    case 2: return draw(random) % 7 - 3 - edge;
    case 3: return 0 - draw(random) % 20;
    default: return draw(random) % 40;
    }
}

static bool holds(Range range, int64_t member) {
    return range.low <= member && member <= range.high &&
           (!range.stride || ((uint64_t)member - (uint64_t)range.low) % range.stride == 0);
}

static Range draw_range_around(uint64_t *random, int64_t member) {
    uint64_t stride = draw(random) % 2 ? 1 : 1 + draw(random) % 16;
    Wide low = member - (Wide)stride * (draw_word(random) >> draw(random) % 64);
    Wide high = member + (Wide)stride * (draw_word(random) >> draw(random) % 64);
    return range_of_wide(low, high, stride);
}

static void assert_holds(Range range, uint64_t member) {
    assert_true(holds(range, (int64_t)member));
    assert_true(holds(range, range.high));
    assert_int_equal(range.stride == 0, range_is_single(range));
}

static void ranges_keep_their_members(void **state) {
    (void)state;
    uint64_t random = 1;
    for (unsigned trial = 0; trial < RANGE_TRIALS; trial++) {
        uint64_t x = draw_word(&random);
        uint64_t y = draw_word(&random);
        Range a = draw_range_around(&random, (int64_t)x);
        Range also = draw_range_around(&random, (int64_t)x);
        Range b = draw_range_around(&random, (int64_t)y);
        assert_holds(range_add(a, b), x + y);
        assert_holds(range_scale(a, (int64_t)y), x * y);
        assert_holds(range_hull(a, b), x);
        assert_holds(range_hull(a, b), y);
        assert_holds(range_meet(a, also), x);
        assert_holds(range_clamp(a, also.low, also.high), x);
        assert_holds(range_extend(a, b.low, b.high), x);
        assert_true(!range_includes(b, a) || holds(b, (int64_t)x));
        Wide product = (Wide)(int64_t)x * (int64_t)y;
        if (y && product == (int64_t)product)
            assert_holds(range_divide(draw_range_around(&random, (int64_t)product), (int64_t)y), x);
    }
}

typedef struct {
    Number number;
    uint64_t value;
} Word;

/* Where `is_taken` is false, the concrete run has gone elsewhere and the values mean nothing. */
typedef struct {
    Facts facts;
    Word words[WORD_COUNT];
    bool is_taken;
} Path;

typedef struct {
    Flow flow;
    uint64_t random;
    unsigned run;
} Trial;

static Word constant(uint64_t value) {
    return (Word){number_constant(value), value};
}

static Word narrowed(Word word, unsigned width) {
    return (Word){number_truncate(word.number, width), word.value & ir_mask(width)};
}

static void check_word(const Trial *trial, const Path *path, Word word) {
    Number sum = facts_unwrap(&path->facts, &word.number);
    uint64_t low_bits;
    unsigned known = number_known_low_bits(path->facts.variables, &word.number, &low_bits);
    if (path->is_taken &&
        (!holds(facts_range(&path->facts, &sum), (int64_t)word.value) || (word.value & ir_mask(known)) != low_bits ||
         bits_needed(word.value) > facts_bits(&path->facts, &word.number)))
        fail_msg("run %u rules out %#llx", trial->run, (unsigned long long)word.value);
}

/* Applies `op` to operands of `width` bits. */
static Word apply(const Path *path, IrOp op, unsigned width, Word a, Word b) {
    op.a = op.b = 0;
    op.c = 1;
    const IrOp ops[] = {{.width = (uint8_t)width}, {.width = 1}, op};
    uint64_t value = ir_compute(ops, &ops[2], a.value, b.value, 0);
    if (number_is_constant(&a.number) && number_is_constant(&b.number))
        return constant(ir_compute(ops, &ops[2], (uint64_t)a.number.constant, (uint64_t)b.number.constant, 0));
    Word result = {.value = value};
    if (!remainder_apply(&path->facts, &ops[2], &a.number, &b.number, &result.number))
        result.number = arithmetic_apply(&path->facts, ops, &ops[2], &a.number, &b.number, &(Number){0});
    return result;
}

static Word draw_operand(Trial *trial, const Path *path, unsigned width, bool may_be_constant) {
    bool is_constant = may_be_constant && draw(&trial->random) % 2;
    return narrowed(is_constant ? constant(draw_word(&trial->random)) : path->words[draw(&trial->random) % WORD_COUNT],
                    width);
}

static unsigned draw_width(Trial *trial) {
    static const unsigned WIDTHS[] = {8, 16, 32, 32, 32, 64, 64, 64};
    return WIDTHS[draw(&trial->random) % COUNT_OF(WIDTHS)];
}

static Word draw_truth(Trial *trial, const Path *path) {
    static const IrOpcode TESTS[] = {IR_FLAGS_SUB, IR_FLAGS_SUB, IR_FLAGS_ADD, IR_FLAGS_OF, IR_EQ, IR_ULT, IR_SLT};
    unsigned width = draw_width(trial);
    Word a = draw_operand(trial, path, width, false);
    Word b = draw_operand(trial, path, width, true);
    IrOpcode opcode = TESTS[draw(&trial->random) % COUNT_OF(TESTS)];
    if (opcode == IR_EQ || opcode == IR_ULT || opcode == IR_SLT)
        return apply(path, (IrOp){.opcode = opcode, .width = 1}, width, a, b);
    Word flags = apply(path, (IrOp){.opcode = opcode, .width = 4}, width, a, opcode == IR_FLAGS_OF ? constant(0) : b);
    IrOp test = {.opcode = IR_TEST, .width = 1, .constant = draw(&trial->random) % (IR_IF_LE + 1)};
    return apply(path, test, 4, flags, constant(0));
}

static Word draw_remainder(Trial *trial, const Path *path, IrOp division) {
    unsigned width = division.width;
    Word a = draw_operand(trial, path, width, false);
    Word b = draw_operand(trial, path, width, true);
    Word multiple =
        apply(path, (IrOp){.opcode = IR_MUL, .width = division.width}, width, apply(path, division, width, a, b), b);
    return apply(path, (IrOp){.opcode = IR_SUB, .width = division.width}, width, a, multiple);
}

static Word draw_result(Trial *trial, const Path *path) {
    static const IrOpcode OPCODES[] = {IR_ADD, IR_ADD,  IR_SUB,     IR_SUB,  IR_MUL,   IR_UDIV, IR_UMULH,
                                       IR_AND, IR_AND,  IR_OR,      IR_XOR,  IR_SHL,   IR_LSHR, IR_ASHR,
                                       IR_NOT, IR_SEXT, IR_EXTRACT, IR_TEST, IR_SMULH, IR_SDIV};
    unsigned width = draw_width(trial);
    IrOp op = {.opcode = OPCODES[draw(&trial->random) % COUNT_OF(OPCODES)], .width = (uint8_t)width};
    if (op.opcode == IR_TEST)
        return draw_truth(trial, path);
    if ((op.opcode == IR_UDIV || op.opcode == IR_SDIV) && draw(&trial->random) % 2)
        return draw_remainder(trial, path, op);
    if (op.opcode == IR_SEXT && width < 64) {
        op.width = width < 32 && draw(&trial->random) % 2 ? 32 : 64;
    } else if (op.opcode == IR_SEXT || op.opcode == IR_EXTRACT) {
        op = (IrOp){.opcode = IR_EXTRACT, .constant = draw(&trial->random) % width};
        op.width = (uint8_t)(draw(&trial->random) % 2 ? 1 : 1 + draw(&trial->random) % (width - op.constant));
    }
    Word a = draw_operand(trial, path, width, false);
    Word b = ir_operand_count(op.opcode) > 1 ? draw_operand(trial, path, width, true) : constant(0);
    return apply(path, op, width, a, b);
}

static bool take_side(const Trial *trial, Path *path, Word truth, bool side) {
    path->is_taken &= truth.value == side;
    bool is_possible = number_is_constant(&truth.number) ? truth.number.constant == side
                                                         : condition_assume(&path->facts, &truth.number, side);
    if (path->is_taken && !is_possible)
        fail_msg("run %u rules out the side that it takes", trial->run);
    return is_possible;
}

static void join(Trial *trial, Path *path, const Path *other, uint32_t fork) {
    Merger merger;
    merger_start(&merger, &trial->flow, &path->facts, &other->facts);
    merger.fork = fork;
    for (unsigned i = 0; i < WORD_COUNT; i++) {
        Value merged = value_public(path->words[i].number);
        merge_values(&merger, &merged, &(Value){.number = other->words[i].number}, 0);
        path->words[i] = (Word){merged.number, (path->is_taken ? path : other)->words[i].value};
    }
    facts_join(&path->facts, &other->facts, fork);
    path->is_taken |= other->is_taken;
}

static void follow(Trial *trial, Path *path, unsigned steps);

static void branch(Trial *trial, Path *path, unsigned steps) {
    Word truth = draw_truth(trial, path);
    if (!steps) {
        if (path->is_taken)
            take_side(trial, path, truth, truth.value);
        return;
    }
    Path other = *path;
    uint32_t fork = ++trial->flow.variables.fork_count;
    bool has_first = take_side(trial, path, truth, true);
    bool has_second = take_side(trial, &other, truth, false);
    if (has_first)
        follow(trial, path, draw(&trial->random) % steps);
    if (has_second)
        follow(trial, &other, draw(&trial->random) % steps);
    if (has_first && has_second)
        join(trial, path, &other, fork);
    else if (has_second)
        *path = other;
}

static void follow(Trial *trial, Path *path, unsigned steps) {
    for (unsigned step = 0; step < steps; step++) {
        if (draw(&trial->random) % 3) {
            Word result = draw_result(trial, path);
            path->words[draw(&trial->random) % WORD_COUNT] = result;
        } else {
            branch(trial, path, draw(&trial->random) % 2 ? 0 : (steps + 2) / 4);
        }
        check_word(trial, path, path->words[draw(&trial->random) % WORD_COUNT]);
    }
}

static Path start_trial(Trial *trial, unsigned run) {
    static const Program NO_PROGRAM;
    Arena *arena = arena_create(0);
    *trial = (Trial){.flow = {.arena = arena, .variables.arena = arena, .program = &NO_PROGRAM}, .run = run};
    trial->random = run * UINT64_C(0x100000001b3);
    variable_create(&trial->flow.variables, range_full());
    return (Path){.facts.variables = &trial->flow.variables, .is_taken = true};
}

/* An unknown word that has this value in the concrete run. */
static Word draw_input(Trial *trial, uint64_t value) {
    Variables *variables = &trial->flow.variables;
    Range range = draw(&trial->random) % 2 ? range_full() : draw_range_around(&trial->random, (int64_t)value);
    return (Word){draw(&trial->random) % 4 ? number_of(variable_create(variables, range))
                                           : number_unknown(variables, bits_needed(value)),
                  value};
}

static void numbers_allow_the_concrete_run(void **state) {
    (void)state;
    static Trial trial;
    for (unsigned run = 0; run < RUNS; run++) {
        Path path = start_trial(&trial, run);
        for (unsigned i = 0; i < WORD_COUNT; i++)
            path.words[i] = draw_input(&trial, draw_word(&trial.random));
        follow(&trial, &path, STEPS);
        for (unsigned i = 0; i < WORD_COUNT; i++)
            check_word(&trial, &path, path.words[i]);
        arena_destroy(trial.flow.arena);
    }
}

static Word checked(const Trial *trial, const Path *path, IrOpcode opcode, unsigned width, Word a, Word b) {
    Word result =
        apply(path, (IrOp){.opcode = opcode, .width = (uint8_t)width}, width, narrowed(a, width), narrowed(b, width));
    check_word(trial, path, result);
    return result;
}

/* Divides as a compiler does, but with a reciprocal that is often too short or off by one. */
static Word divide_roughly(Trial *trial, const Path *path, Word dividend, uint64_t divisor, unsigned width) {
    bool is_long = draw(&trial->random) % 2;
    unsigned shift = bits_needed(divisor - 1) - 1;
    if (shift && draw(&trial->random) % 4 == 0)
        shift = draw(&trial->random) % shift;
    uint64_t error = draw(&trial->random) % 4 ? 0 : draw(&trial->random) % 3 - 1;
    Word reciprocal =
        constant(((uint64_t)(((Wide)1 << (width + shift + is_long)) / divisor) + 1 + error) & ir_mask(width));
    Word high = checked(trial, path, width == 64 ? IR_UMULH : IR_MUL, 64, dividend, reciprocal);
    if (width < 64)
        high = checked(trial, path, IR_LSHR, 64, high, constant(width));
    if (is_long) {
        Word rest = checked(trial, path, IR_SUB, width, dividend, high);
        high = checked(trial, path, IR_ADD, width, high, checked(trial, path, IR_LSHR, width, rest, constant(1)));
    }
    return checked(trial, path, draw(&trial->random) % 8 ? IR_LSHR : IR_ASHR, width, high, constant(shift));
}

static void remainders_are_bounded_only_by_true_reciprocals(void **state) {
    (void)state;
    static Trial trial;
    unsigned bounded = 0;
    unsigned wrong = 0;
    for (unsigned run = 0; run < RUNS; run++) {
        Path path = start_trial(&trial, run);
        unsigned width = draw(&trial.random) % 2 ? 32 : 64;
        unsigned twos = draw(&trial.random) % 2 ? 0 : draw(&trial.random) % 4;
        uint64_t odd = 3 + 2 * (draw(&trial.random) % 100);
        uint64_t divisor = odd << twos;
        /* A poor reciprocal fails first on large dividends that are next to a multiple. */
        uint64_t value =
            ((~draw_word(&trial.random) & ir_mask(width)) >> twos) / odd * divisor - draw(&trial.random) % 2;
        Word whole = narrowed(draw_input(&trial, value & ir_mask(width)), width);
        Word dividend = checked(&trial, &path, IR_LSHR, width, whole, constant(twos));
        Word quotient = divide_roughly(&trial, &path, dividend, odd, width);
        Word multiple = checked(&trial, &path, IR_MUL, width, quotient, constant(divisor));
        Word remainder = checked(&trial, &path, IR_SUB, width, whole, multiple);
        Number sum = facts_unwrap(&path.facts, &remainder.number);
        bounded += range_within(facts_range(&path.facts, &sum), 0, (int64_t)divisor - 1);
        wrong += remainder.value >= divisor;
        arena_destroy(trial.flow.arena);
    }
    assert_true(bounded > RUNS / 2 && wrong > RUNS / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranges_keep_their_members),
        cmocka_unit_test(numbers_allow_the_concrete_run),
        cmocka_unit_test(remainders_are_bounded_only_by_true_reciprocals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
