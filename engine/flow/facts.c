#include "engine/flow/facts.h"

#include "engine/ir/ir.h"

enum {
    /* How many facts may be chained to bound one sum. */
    SUBSTITUTION_DEPTH = 2,
    /* An anonymous variable with this many bits is no index into a buffer on the stack. */
    NOISE_BITS = 17,
    LONGEST_GAP = 1 << 20,
    RECALL_ZERO_EXTENDED = 'z',
    RECALL_SIGN_EXTENDED = 's',
};

static unsigned index_slot(Variable variable) {
    return variable * 0x9e3779b1U >> (32 - FACT_INDEX_BITS);
}

static FactSet may_mention(const Facts *facts, Variable variable) {
    return facts->by_variable[index_slot(variable)];
}

/* Removes the oldest member of a set that is not empty. */
static const Fact *take_oldest(const Facts *facts, FactSet *set) {
    const Fact *fact = &facts->items[__builtin_ctz(*set)];
    *set &= *set - 1;
    return fact;
}

static void index_fact(Facts *facts, uint32_t position) {
    const Number *form = &facts->items[position].form;
    for (uint32_t i = 0; i < form->count; i++)
        facts->by_variable[index_slot(form->addends[i].variable)] |= 1U << position;
    if (form->count == 1 && form->addends[0].factor == 1 && !form->constant)
        facts->about_one_variable |= 1U << position;
}

void facts_start(Facts *facts, Variables *variables) {
    memset(facts, 0, offsetof(Facts, items));
    facts->variables = variables;
}

void facts_copy(Facts *to, const Facts *from) {
    memcpy(to, from, offsetof(Facts, items) + from->count * sizeof(Fact));
}

static const Fact *find_fact(const Facts *facts, const Number *form) {
    for (FactSet rest = may_mention(facts, form->addends[0].variable); rest;) {
        const Fact *fact = take_oldest(facts, &rest);
        if (number_equal(&fact->form, form))
            return fact;
    }
    return NULL;
}

static inline Range narrowed_range(const Facts *facts, Variable variable) {
    for (FactSet rest = may_mention(facts, variable) & facts->about_one_variable; rest;) {
        const Fact *fact = take_oldest(facts, &rest);
        if (fact->form.addends[0].variable == variable)
            return fact->range;
    }
    return variable_range(facts->variables, variable);
}

typedef struct {
    Wide low, high;
    uint64_t stride;
} WideRange;

static inline WideRange add_up(const Facts *facts, const Number *sum) {
    WideRange total = {sum->constant, sum->constant, 0};
    for (uint32_t i = 0; i < sum->count; i++) {
        Range range = narrowed_range(facts, sum->addends[i].variable);
        int64_t factor = sum->addends[i].factor;
        total.low += (Wide)factor * (factor < 0 ? range.high : range.low);
        total.high += (Wide)factor * (factor < 0 ? range.low : range.high);
        total.stride = common_divisor(total.stride, range.stride * (uint64_t)(factor < 0 ? -factor : factor));
    }
    return total;
}

Range facts_direct_range(const Facts *facts, const Number *sum) {
    WideRange total = add_up(facts, sum);
    return range_of_wide(total.low, total.high, total.stride);
}

/* That a sum avoids a few values is kept as a range of the sum turned so that they are the least of all words. */
static bool is_gap(const Fact *fact) {
    return fact->range.high == INT64_MAX && fact->range.low < INT64_MIN + LONGEST_GAP && fact->range.stride == 1;
}

/* The values of `sum` that a fact rules out; empty if it is no gap in that sum. */
static Range gap_in(const Fact *fact, const Number *sum) {
    int64_t first = (int64_t)((uint64_t)sum->constant - (uint64_t)fact->form.constant + (uint64_t)INT64_MIN);
    if (!is_gap(fact) || !number_same_addends(&fact->form, sum) || first > INT64_MAX - LONGEST_GAP)
        return range_between(1, 0);
    return range_between(first, first + (fact->range.low - INT64_MIN) - 1);
}

static Range trim(Range range, Range gap) {
    if (range_is_empty(gap) || range_is_empty(range))
        return range;
    if (range.low >= gap.low && range.low <= gap.high)
        return range_clamp(range, (Wide)gap.high + 1, INT64_MAX);
    return range.high >= gap.low && range.high <= gap.high ? range_clamp(range, INT64_MIN, (Wide)gap.low - 1) : range;
}

static Range trim_gaps(const Facts *facts, const Number *sum, Range range) {
    FactSet rest = sum->count ? may_mention(facts, sum->addends[0].variable) & ~facts->about_one_variable : 0;
    while (rest)
        range = trim(range, gap_in(take_oldest(facts, &rest), sum));
    return range;
}

static Range derive(const Facts *facts, const Number *sum, const Fact *skipped, int depth);

/* Variables are bounded by older ones, as a counter is by a length. Searching the other way too would mostly find the
 * counters of loops that are long over. */
static bool brings_in_newer(const Fact *fact, const Number *sum, Variable cancelled) {
    for (uint32_t i = 0; i < fact->form.count; i++) {
        Variable other = fact->form.addends[i].variable;
        if (!variable_is_anonymous(other) && (variable_is_anonymous(cancelled) || other > cancelled) &&
            !number_factor(sum, other))
            return true;
    }
    return false;
}

/* Bounds `sum` by cancelling its addend `shared` against `fact`: scale * sum = multiple * fact + rest. */
static Range substitute(const Facts *facts, const Number *sum, Range known, Addend shared, const Fact *fact,
                        int depth) {
    int64_t in_fact = number_factor(&fact->form, shared.variable);
    if (!in_fact || brings_in_newer(fact, sum, shared.variable))
        return known;
    bool divides = shared.factor % in_fact == 0;
    int64_t scale = divides ? 1 : in_fact;
    int64_t multiple = divides ? shared.factor / in_fact : shared.factor;
    Number rest = *sum;
    /* Dividing by the scale afterwards is only right if the scaled sum does not wrap. */
    if (!divides &&
        (range_span(range_scale(known, scale)) == UINT64_MAX || !number_combine(&(Number){0}, sum, scale, &rest)))
        return known;
    if (!number_combine(&rest, &fact->form, -multiple, &rest) || rest.count > sum->count + 1)
        return known;
    /* A longer sum is rarely a step on the way to a shorter one. */
    depth = rest.count > sum->count ? 1 : depth;
    Range scaled = range_add(range_scale(fact->range, multiple), derive(facts, &rest, fact, depth - 1));
    if (!divides || range_span(scaled) != UINT64_MAX)
        return range_meet(known, range_divide(scaled, scale));
    /* A fact that bounds only one side overflows on the other, unless its own variables bound that. */
    Range tighter = range_meet(fact->range, facts_direct_range(facts, &fact->form));
    if (range_is_empty(tighter))
        return known;
    return range_meet(known, range_add(range_scale(tighter, multiple), facts_direct_range(facts, &rest)));
}

static Range tighten(const Facts *facts, const Number *sum, Range known, const Fact *skipped, int depth) {
    for (uint32_t i = 0; i < sum->count && known.low < known.high; i++) {
        Addend addend = sum->addends[i];
        const VariableInfo *info = variable_info(facts->variables, addend.variable);
        for (uint32_t j = 0; info && j < info->relation_count && known.low < known.high; j++)
            if (&info->relations[j] != skipped)
                known = substitute(facts, sum, known, addend, &info->relations[j], depth);
        FactSet rest = may_mention(facts, addend.variable) & ~facts->about_one_variable;
        while (rest && known.low < known.high) {
            const Fact *fact = take_oldest(facts, &rest);
            if (is_gap(fact))
                known = trim(known, gap_in(fact, sum));
            else if (fact != skipped)
                known = substitute(facts, sum, known, addend, fact, depth);
        }
    }
    return known;
}

/* Uses a fact that is about these very addends, or their negation. */
static Range match(const Number *sum, Range known, const Fact *fact) {
    int64_t factor = fact->form.addends[0].factor == sum->addends[0].factor ? 1 : -1;
    Number rest;
    if (fact->form.count != sum->count || is_gap(fact) || !number_combine(sum, &fact->form, -factor, &rest) ||
        rest.count)
        return known;
    Range tight = range_meet(known, range_add(range_scale(fact->range, factor), range_only(rest.constant)));
    return range_is_empty(tight) ? known : tight;
}

static Range derive(const Facts *facts, const Number *sum, const Fact *skipped, int depth) {
    Range direct = facts_direct_range(facts, sum);
    if (!depth) {
        FactSet rest = sum->count < 2 ? 0
                                      : may_mention(facts, sum->addends[0].variable) &
                                            may_mention(facts, sum->addends[sum->count - 1].variable);
        while (rest)
            direct = match(sum, direct, take_oldest(facts, &rest));
        return direct;
    }
    Range tight = tighten(facts, sum, direct, skipped, depth);
    /* Facts that contradict each other mean that the path can't be taken, so any answer will do. */
    return range_is_empty(tight) ? range_only(direct.low) : tight;
}

Range facts_range(const Facts *facts, const Number *sum) {
    return sum->count ? derive(facts, sum, NULL, SUBSTITUTION_DEPTH) : range_only(sum->constant);
}

Range facts_offset_range(const Facts *facts, const Number *sum) {
    Range range = facts_range(facts, sum);
    if (range_span(range) != UINT64_MAX)
        return range;
    WideRange total = add_up(facts, sum);
    Range saturated = range_clamp(range, total.low, total.high);
    return range_is_empty(saturated) ? range : saturated;
}

/* Takes a position out of a set, and moves the later ones down. */
static FactSet close_up(FactSet set, uint32_t position) {
    FactSet earlier = (1U << position) - 1;
    return (set & earlier) | (set >> 1 & ~earlier);
}

static void forget(Facts *facts, uint32_t position) {
    memmove(&facts->items[position], &facts->items[position + 1], (--facts->count - position) * sizeof(Fact));
    facts->about_one_variable = close_up(facts->about_one_variable, position);
    for (size_t i = 0; i < COUNT_OF(facts->by_variable); i++)
        facts->by_variable[i] = close_up(facts->by_variable[i], position);
}

/* Facts on data and gaps go first, then relations, and facts on one named variable last; among equals, the oldest. */
static void evict_one(Facts *facts) {
    uint32_t victim = 0;
    int lowest_worth = INT32_MAX;
    for (uint32_t i = 0; i < facts->count; i++) {
        const Number *form = &facts->items[i].form;
        const VariableInfo *info = variable_info(facts->variables, form->addends[form->count - 1].variable);
        int worth =
            !info || info->comparison || is_gap(&facts->items[i]) ? 0 : 1 + (form->count == 1 && i < FACT_LIMIT / 2);
        if (worth < lowest_worth) {
            lowest_worth = worth;
            victim = i;
        }
    }
    forget(facts, victim);
}

static void record(Facts *facts, const Number *form, Range range) {
    const Fact *known = find_fact(facts, form);
    if (known) {
        facts->items[known - facts->items].range = range;
        return;
    }
    if (facts->count == FACT_LIMIT)
        evict_one(facts);
    facts->items[facts->count] = (Fact){*form, range};
    index_fact(facts, facts->count++);
}

bool facts_assume(Facts *facts, const Number *sum, Range range) {
    Range before = facts_range(facts, sum);
    Range after = trim_gaps(facts, sum, range_meet(before, range));
    if (range_is_empty(after))
        return false;
    if (after.low == before.low && after.high == before.high)
        return true;
    Number form = *sum;
    form.wrap = 0;
    Range shifted = range_of_wide((Wide)after.low - sum->constant, (Wide)after.high - sum->constant, after.stride);
    if (range_span(shifted) == UINT64_MAX) {
        record(facts, &form, after);
        return true;
    }
    form.constant = 0;
    after = shifted;
    Addend first = form.addends[0];
    if (form.count > 1 || (first.factor != 1 && range_span(facts_direct_range(facts, &form)) == UINT64_MAX)) {
        record(facts, &form, after);
        return true;
    }
    after = range_meet(narrowed_range(facts, first.variable), range_divide(after, first.factor));
    if (range_is_empty(after))
        return false;
    form = number_of(first.variable);
    record(facts, &form, after);
    return true;
}

bool facts_exclude(Facts *facts, const Number *sum, Range gap) {
    Range before = facts_range(facts, sum);
    Range after = trim(before, gap);
    if (after.low != before.low || after.high != before.high)
        return facts_assume(facts, sum, after);
    if (before.low > gap.high || before.high < gap.low || !range_within(gap, -LONGEST_GAP / 4, LONGEST_GAP / 4) ||
        variable_is_anonymous(sum->addends[sum->count - 1].variable))
        return true;
    /* A gap that touches this one becomes part of it. */
    for (FactSet rest = may_mention(facts, sum->addends[0].variable); rest;) {
        const Fact *fact = take_oldest(facts, &rest);
        Range known = gap_in(fact, sum);
        if (range_is_empty(known) || known.low > gap.high + 1 || known.high < gap.low - 1 ||
            range_span(known) >= LONGEST_GAP / 4)
            continue;
        if (known.low <= gap.low && known.high >= gap.high)
            return true;
        gap = range_hull(gap, known);
        forget(facts, (uint32_t)(fact - facts->items));
        break;
    }
    Number turned = number_plus(number_plus(*sum, -gap.low), INT64_MIN);
    turned.wrap = 0;
    if (facts->count < FACT_LIMIT)
        record(facts, &turned, range_between(INT64_MIN + (gap.high - gap.low) + 1, INT64_MAX));
    return true;
}

/* Adds to `joined` as much of `fact` as also holds under `other`, if that says more than the variables do alone. */
static void keep_if_informative(Facts *joined, const Fact *fact, const Facts *other, uint32_t fork) {
    const Fact *twin = find_fact(other, &fact->form);
    if (!twin && number_is_foreign(joined->variables, &fact->form, &(Number){0}, fork))
        return;
    Range range = range_hull(fact->range, twin ? twin->range : facts_range(other, &fact->form));
    Range alone = facts_direct_range(joined, &fact->form);
    if (joined->count < FACT_LIMIT && (range.low > alone.low || range.high < alone.high))
        record(joined, &fact->form, range);
}

void facts_join(Facts *into, const Facts *other, uint32_t fork) {
    if (into->count == other->count && memcmp(into->items, other->items, into->count * sizeof(Fact)) == 0)
        return;
    Facts joined;
    facts_start(&joined, into->variables);
    for (uint32_t i = 0; i < into->count; i++)
        keep_if_informative(&joined, &into->items[i], other, fork);
    for (uint32_t i = 0; i < other->count; i++)
        if (!find_fact(into, &other->items[i].form))
            keep_if_informative(&joined, &other->items[i], into, fork);
    facts_copy(into, &joined);
}

static bool is_mentioned(const Facts *facts, Variable variable) {
    for (FactSet rest = may_mention(facts, variable); rest;)
        if (number_factor(&take_oldest(facts, &rest)->form, variable))
            return true;
    return false;
}

static Variable recall_extension(const Facts *facts, const Number *low_bits, bool is_signed) {
    return variable_recall(facts->variables, low_bits, is_signed ? RECALL_SIGN_EXTENDED : RECALL_ZERO_EXTENDED);
}

bool facts_is_noise(const Facts *facts, const Number *number) {
    if (!number->count)
        return false;
    /* Anonymous variables sort last, so a named one in first place may be a pointer that the noise is added to. */
    Variable last = number->addends[number->count - 1].variable;
    if (!variable_is_anonymous(last) || anonymous_bits(last) < NOISE_BITS || is_mentioned(facts, last))
        return false;
    if (number->wrap)
        return !facts->count || (recall_extension(facts, number, false) == NO_INDEX &&
                                 recall_extension(facts, number, true) == NO_INDEX);
    const VariableInfo *first = variable_info(facts->variables, number->addends[0].variable);
    return !first || !first->is_pointer;
}

unsigned facts_bits(const Facts *facts, const Number *number) {
    if (!number->count)
        return bits_needed((uint64_t)number->constant);
    unsigned limit = number->wrap ? number->wrap : 64;
    Addend last = number->addends[number->count - 1];
    if (variable_is_anonymous(last.variable) && !may_mention(facts, last.variable)) {
        unsigned own = anonymous_bits(last.variable);
        if (own == 64 || (number->count == 1 && last.factor == 1 && !number->constant))
            return own < limit ? own : limit;
    }
    WideRange total = add_up(facts, number);
    if (total.low < 0 || total.high > INT64_MAX)
        return limit;
    unsigned bits = bits_needed((uint64_t)total.high);
    return bits < limit ? bits : limit;
}

/* Moves a sum by whole turns of its wrap to lie in the turn that starts at `least`, if it lies in one. */
static bool fit_in_turn(const Facts *facts, Number *sum, unsigned width, int64_t least) {
    Range range = facts_range(facts, sum);
    Wide turn = ((Wide)range.low - least) >> width;
    if (turn != ((Wide)range.high - least) >> width)
        return false;
    *sum = number_plus(*sum, (int64_t)(0 - ((uint64_t)turn << width)));
    sum->wrap = 0;
    return true;
}

/* A quotient is related to the extension of its dividend, while the remainder is taken from the dividend itself. This
 * puts the one for the other, which leaves the low bits as they are. */
static bool extend_remainder(const Facts *facts, const Number *low_bits, int64_t least, Number *result) {
    /* What is assumed of noise is found again only through an extension of its own. */
    if (variable_is_anonymous(low_bits->addends[low_bits->count - 1].variable))
        return false;
    for (uint32_t i = 0; low_bits->count > 1 && i < low_bits->count; i++) {
        Addend addend = low_bits->addends[i];
        const VariableInfo *info = variable_info(facts->variables, addend.variable);
        if (!info || info->relation_count != 1 || addend.factor >= 0)
            continue;
        Number dividend = number_without(low_bits, addend.variable);
        Number quotient = number_of(addend.variable);
        for (int is_signed = 0; is_signed < 2; is_signed++) {
            Variable extension = recall_extension(facts, &dividend, is_signed);
            Number extended = number_of(extension);
            if (extension != NO_INDEX && number_combine(&extended, &quotient, addend.factor, result) &&
                fit_in_turn(facts, result, low_bits->wrap, least))
                return true;
        }
    }
    return false;
}

Number facts_extend(const Facts *facts, const Number *number, unsigned width, bool is_signed) {
    if (width == 64 && !number->wrap)
        return *number;
    if (number->wrap && number->wrap < width)
        return facts_extend(facts, number, number->wrap, false);
    Number low_bits = number_truncate(*number, width);
    if (!low_bits.count)
        return is_signed ? number_constant((uint64_t)ir_signed((uint64_t)low_bits.constant, width)) : low_bits;
    low_bits.wrap = width;

    int64_t least = is_signed ? -((int64_t)1 << (width - 1)) : 0;
    Number fitted = low_bits;
    if (fit_in_turn(facts, &fitted, width, least) || extend_remainder(facts, &low_bits, least, &fitted))
        return fitted;
    Variable other = recall_extension(facts, &low_bits, !is_signed);
    if (other != NO_INDEX) {
        Number same = number_of(other);
        if (range_within(facts_range(facts, &same), 0, (int64_t)ir_mask(width - 1)))
            return same;
    }
    Variable own = recall_extension(facts, &low_bits, is_signed);
    if (own == NO_INDEX) {
        uint64_t known_value;
        unsigned known = number_known_low_bits(facts->variables, &low_bits, &known_value);
        if (known + 1 >= width)
            known = known_value = 0;
        Range pattern = {(int64_t)known_value, (int64_t)known_value + ((int64_t)1 << known), (uint64_t)1 << known};
        own = variable_create(facts->variables, range_extend(pattern, least, least + (int64_t)ir_mask(width)));
        variable_remember(facts->variables, &low_bits, is_signed ? RECALL_SIGN_EXTENDED : RECALL_ZERO_EXTENDED, own);
    }
    return number_of(own);
}

Number facts_unwrap(const Facts *facts, const Number *number) {
    if (!number->wrap)
        return *number;
    if (facts_is_noise(facts, number))
        return number_unknown(facts->variables, facts_bits(facts, number));
    return facts_extend(facts, number, number->wrap, false);
}
