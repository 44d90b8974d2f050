#include "engine/flow/remainder.h"

#include "engine/flow/arithmetic.h"

enum {
    KEPT_STEPS = 32,
    KEPT_DIVISIONS = 4,
    /* A product with less than this stays a sum, whose quotient has a relation that bounds the remainder. */
    LEAST_RECIPROCAL = 1 << 24,
    LONGEST_SHIFT = 100,
};

typedef unsigned __int128 Product;

/* The word floor(dividend * multiplier / 2^shift), which each step of a division is. */
typedef struct {
    Number dividend;
    uint64_t least, most; /* of the dividend, on the path that multiplied it */
    bool is_noise;
    Product multiplier; /* below 2^65, and below 2^64 unless the shift is over 64 */
    unsigned shift;
    Variable shifted; /* the step that this one is a shift of, or 0 */
} Step;

/* What a division instruction was given, and what it would leave. */
typedef struct {
    Number dividend, divisor;
    Variable quotient;
    unsigned width;
    Range remainder;
} Division;

/* The latest steps, with the variable that stands for each, and the latest divisions. */
struct DivisionSteps {
    Variable results[KEPT_STEPS];
    Step steps[KEPT_STEPS];
    Division divisions[KEPT_DIVISIONS];
    uint32_t count, division_count;
};

static DivisionSteps *kept_steps(Variables *variables) {
    if (!variables->division_steps)
        variables->division_steps = NEW(variables->arena, DivisionSteps);
    return variables->division_steps;
}

static uint64_t step_at(const Step *step, uint64_t dividend) {
    Product low = (Product)dividend * (uint64_t)step->multiplier;
    return (uint64_t)(step->multiplier >> 64 ? (dividend + (low >> 64)) >> (step->shift - 64) : low >> step->shift);
}

static unsigned step_bits(const Step *step) {
    return bits_needed(step_at(step, step->most));
}

static Number remember(Variables *variables, Step step) {
    Number result = step.is_noise || step_bits(&step) == 64
                        ? number_unknown(variables, step_bits(&step))
                        : number_in(variables, range_between((int64_t)step_at(&step, step.least),
                                                             (int64_t)step_at(&step, step.most)));
    if (number_is_constant(&result))
        return result;
    DivisionSteps *kept = kept_steps(variables);
    uint32_t slot = kept->count++ % KEPT_STEPS;
    kept->results[slot] = result.addends[0].variable;
    kept->steps[slot] = step;
    return result;
}

static const Step *recall(const DivisionSteps *kept, Variable variable) {
    for (uint32_t i = 0; i < KEPT_STEPS && i < kept->count; i++)
        if (kept->results[i] == variable)
            return &kept->steps[i];
    return NULL;
}

/* The step whose word the number is, or NULL. */
static const Step *step_of(const DivisionSteps *kept, const Number *number) {
    if (number->count != 1 || number->constant || number->addends[0].factor != 1)
        return NULL;
    const Step *step = recall(kept, number->addends[0].variable);
    return step && (!number->wrap || step_bits(step) <= number->wrap) ? step : NULL;
}

static bool multiply(const Facts *facts, const IrOp *op, const Number *a, const Number *b, Number *result) {
    if (number_is_constant(a))
        return !number_is_constant(b) && multiply(facts, op, b, a, result);
    if (!number_is_constant(b) || b->constant + (uint64_t)LEAST_RECIPROCAL <= 2 * (uint64_t)LEAST_RECIPROCAL)
        return false;
    Step step = {*a, 0, ir_mask(facts_bits(facts, a)), facts_is_noise(facts, a), (uint64_t)b->constant, 0, 0};
    if (!step.is_noise) {
        Number sum = facts_unwrap(facts, a);
        Range range = facts_range(facts, &sum);
        if (range.low >= 0) {
            step.least = (uint64_t)range.low;
            step.most = (uint64_t)range.high;
        }
    }
    if (op->opcode == IR_MUL ? step.most * step.multiplier > ir_mask(op->width)
                             : op->opcode == IR_SMULH && (step.most | step.multiplier) >> (op->width - 1))
        return false;
    step.shift = op->opcode == IR_MUL ? 0 : op->width;
    *result = remember(facts->variables, step);
    return true;
}

/* The same shift of the same step gives the same variable. */
static bool shift_step(Variables *variables, const Number *number, Step step, uint64_t amount, Number *result) {
    if (!amount || amount > LONGEST_SHIFT - step.shift)
        return false;
    step.shift += (unsigned)amount;
    step.shifted = number->addends[0].variable;
    const DivisionSteps *kept = variables->division_steps;
    for (uint32_t i = 0; i < KEPT_STEPS; i++)
        if (kept->steps[i].shifted == step.shifted && kept->steps[i].shift == step.shift) {
            *result = number_of(kept->results[i]);
            return true;
        }
    *result = remember(variables, step);
    return true;
}

/* A reciprocal that is a bit too long for a word is applied as t + (x - t) / 2, where t is x times its other bits.
 * That is a step, so the half is that step less t. */
static bool halve_difference(const Facts *facts, const Number *number, unsigned width, Number *result) {
    for (uint32_t i = 0; i < number->count; i++) {
        Addend addend = number->addends[i];
        const Step *step = addend.factor == -1 ? recall(facts->variables->division_steps, addend.variable) : NULL;
        if (!step || step->shift > 64 || step->multiplier >> step->shift || step->most > ir_mask(width))
            continue;
        Number part = number_of(addend.variable);
        Number difference = arithmetic_add(facts, &step->dividend, &part, -1, width);
        if (!number_equal(&difference, number))
            continue;
        Step whole = *step;
        whole.multiplier += (Product)1 << whole.shift++;
        whole.shifted = 0;
        Number mean = remember(facts->variables, whole);
        *result = arithmetic_add(facts, &mean, &part, -1, width);
        return true;
    }
    return false;
}

/* Whether the step is the quotient by `divisor` for every dividend that it may have had. */
static bool divides_by(const Step *step, uint64_t divisor) {
    Product one = (Product)1 << step->shift;
    Product overshoot = divisor * step->multiplier - one;
    return divisor * step->multiplier >= one && overshoot <= (one - 1) / step->most;
}

static bool is_same_word(const Facts *facts, const Number *a, const Number *b) {
    if (number_equal(a, b))
        return true;
    Number left = facts_unwrap(facts, a);
    Number right = facts_unwrap(facts, b);
    return number_equal(&left, &right);
}

/* A named quotient has a relation that bounds the remainder, so only anonymous ones are kept. */
static bool divide(const Facts *facts, const IrOp *op, const Number *a, const Number *b, Number *result) {
    bool is_signed = op->opcode == IR_SDIV;
    Number divisor = facts_extend(facts, b, op->width, is_signed);
    Range divisors = facts_range(facts, &divisor);
    if (divisors.low < 1 || divisors.high < 2)
        return false;
    Number dividend = is_signed ? facts_extend(facts, a, op->width, true) : *a;
    bool may_be_negative = is_signed && facts_range(facts, &dividend).low < 0;
    *result = may_be_negative ? number_unknown(facts->variables, op->width)
                              : arithmetic_divide(facts, &dividend, b, op->width);
    if (result->count && variable_is_anonymous(result->addends[0].variable)) {
        DivisionSteps *kept = kept_steps(facts->variables);
        Range remainder = range_between(may_be_negative ? 1 - divisors.high : 0, divisors.high - 1);
        kept->divisions[kept->division_count++ % KEPT_DIVISIONS] =
            (Division){*a, *b, result->addends[0].variable, op->width, remainder};
    }
    return true;
}

static const Division *recall_division(const DivisionSteps *kept, Variable quotient, unsigned width) {
    for (uint32_t i = 0; i < KEPT_DIVISIONS; i++)
        if (kept->divisions[i].quotient == quotient && kept->divisions[i].width == width)
            return &kept->divisions[i];
    return NULL;
}

/* A quotient times its divisor is the dividend less the remainder. */
static bool multiply_back(const Facts *facts, const Number *quotient, const Number *divisor, unsigned width,
                          Number *result) {
    Number alone = number_of(quotient->addends[0].variable);
    const Division *division = recall_division(facts->variables->division_steps, alone.addends[0].variable, width);
    if (!division || number_is_constant(divisor) || !number_equal(quotient, &alone) ||
        !number_equal(divisor, &division->divisor))
        return false;
    Number remainder = number_in(facts->variables, division->remainder);
    *result = arithmetic_add(facts, &division->dividend, &remainder, -1, width);
    return true;
}

/* whole + sign * multiple, if that takes a divisor times its quotient from `whole`. An even divisor's powers of two
 * may have been shifted out of the dividend first. */
static bool take_remainder(const Facts *facts, const Number *whole, const Number *multiple, int sign, unsigned width,
                           Number *result) {
    int64_t divisor = -(int64_t)sign * multiple->addends[0].factor;
    if (multiple->count != 1 || multiple->constant || divisor < 2 || (multiple->wrap && multiple->wrap < width))
        return false;
    const DivisionSteps *kept = facts->variables->division_steps;
    const Division *division = recall_division(kept, multiple->addends[0].variable, width);
    if (division && number_is_constant(&division->divisor) && division->divisor.constant == divisor &&
        number_equal(whole, &division->dividend)) {
        *result = number_truncate(number_in(facts->variables, division->remainder), width);
        return true;
    }
    const Step *step = recall(kept, multiple->addends[0].variable);
    for (unsigned twos = 0; step && divisor % ((int64_t)1 << twos) == 0; twos++) {
        if (!divides_by(step, (uint64_t)divisor >> twos))
            continue;
        Number dividend = arithmetic_shift_right(facts, whole, twos, width, false);
        if (!is_same_word(facts, &dividend, &step->dividend))
            return false;
        *result = number_truncate(number_in(facts->variables, range_between(0, divisor - 1)), width);
        return true;
    }
    return false;
}

/* Clearing a step's low bits shifts it down and up again. */
static bool clear_low_bits(const Facts *facts, const Number *number, uint64_t mask, unsigned width, Number *result) {
    const Step *step = mask ? step_of(facts->variables->division_steps, number) : NULL;
    unsigned zeros = step ? (unsigned)__builtin_ctzll(mask) : 0;
    Number quotient;
    if (!step || (mask | ir_mask(zeros)) != ir_mask(width) || mask >> zeros == 1 ||
        !shift_step(facts->variables, number, *step, zeros, &quotient))
        return false;
    *result = arithmetic_add(facts, &(Number){0}, &quotient, (int64_t)1 << zeros, width);
    return true;
}

static bool shift_right(const Facts *facts, const IrOp *op, const Number *number, uint64_t amount, Number *result) {
    const Step *step = step_of(facts->variables->division_steps, number);
    if (!step)
        return op->opcode == IR_LSHR && amount == 1 && halve_difference(facts, number, op->width, result);
    unsigned room =
        op->opcode == IR_EXTRACT ? (unsigned)amount + op->width : op->width - (unsigned)(op->opcode == IR_ASHR);
    return step_bits(step) <= room && shift_step(facts->variables, number, *step, amount, result);
}

bool remainder_apply(const Facts *facts, const IrOp *op, const Number *a, const Number *b, Number *result) {
    if (op->opcode == IR_UDIV || op->opcode == IR_SDIV)
        return divide(facts, op, a, b, result);
    if ((op->opcode == IR_MUL || op->opcode == IR_UMULH || op->opcode == IR_SMULH) && multiply(facts, op, a, b, result))
        return true;
    if (!facts->variables->division_steps)
        return false;
    switch ((IrOpcode)op->opcode) {
    case IR_MUL: return multiply_back(facts, a, b, op->width, result) || multiply_back(facts, b, a, op->width, result);
    case IR_LSHR:
    case IR_ASHR: return number_is_constant(b) && shift_right(facts, op, a, (uint64_t)b->constant, result);
    case IR_EXTRACT: return shift_right(facts, op, a, op->constant, result);
    case IR_AND: return number_is_constant(b) && clear_low_bits(facts, a, (uint64_t)b->constant, op->width, result);
    case IR_SUB: return take_remainder(facts, a, b, -1, op->width, result);
    case IR_ADD:
        return take_remainder(facts, a, b, 1, op->width, result) || take_remainder(facts, b, a, 1, op->width, result);
    default: return false;
    }
}
