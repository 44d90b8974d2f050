/* arithmetic.h: the IR's pure operations on numbers. */
#ifndef ENGINE_FLOW_ARITHMETIC_H
#define ENGINE_FLOW_ARITHMETIC_H

#include "engine/flow/facts.h"
#include "engine/ir/ir.h"

/* The result of `op`, any pure operation but IR_SELECT, where `ops` holds `op` and gives its operands' widths.
 * Operands that the operation does not have are ignored. */
Number arithmetic_apply(const Facts *facts, const IrOp *ops, const IrOp *op, const Number *a, const Number *b,
                        const Number *c);

/* a + factor * b, in `width` bits. */
Number arithmetic_add(const Facts *facts, const Number *a, const Number *b, int64_t factor, unsigned width);
Number arithmetic_shift_right(const Facts *facts, const Number *number, uint64_t wanted, unsigned width,
                              bool is_signed);
/* Of unsigned words. */
Number arithmetic_divide(const Facts *facts, const Number *a, const Number *b, unsigned width);
Number arithmetic_mask(const Facts *facts, const Number *number, uint64_t mask, unsigned width);

#endif
