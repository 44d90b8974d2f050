/* arm64.h: all that the rest of the engine knows of AArch64: its registers, and how an instruction lifts to IR. */
#ifndef ENGINE_ARM64_ARM64_H
#define ENGINE_ARM64_ARM64_H

#include "engine/asm/program.h"
#include "engine/ir/ir.h"

/* IR register numbers. Vector register n is two of them: ARM64_V0 + 2n holds its low half, and the next its high. */
enum {
    ARM64_X0 = 0,
    ARM64_FP = 29,
    ARM64_LR = 30,
    ARM64_SP = 31,
    ARM64_NZCV = 32, /* in the low 4 bits, as IR_FLAG_N to IR_FLAG_V */
    ARM64_TPIDR = 33,
    ARM64_FPCR = 34,
    ARM64_FPSR = 35,
    ARM64_V0 = 36,
    ARM64_REGISTER_COUNT = ARM64_V0 + 64,
};

/* A register as users name it: its low `bytes` bytes, which for a whole vector register are 16. */
typedef struct {
    uint8_t number, bytes;
} Arm64Register;

/* Reads x0, w0, sp, fp, lr, nzcv, b0, h0, s0, d0, q0 or v0, in any letter case. */
bool arm64_register_parse(Text name, Arm64Register *result);
/* x0, sp, nzcv, or v0 for either half. The string is static. */
const char *arm64_register_name(unsigned number);

typedef enum {
    ARM64_ADDRESSING_NONE,
    ARM64_ADDRESSING_LITERAL,         /* label */
    ARM64_ADDRESSING_OFFSET,          /* [xN] and [xN, #imm] */
    ARM64_ADDRESSING_PRE_INDEX,       /* [xN, #imm]! */
    ARM64_ADDRESSING_POST_INDEX,      /* [xN], #imm */
    ARM64_ADDRESSING_POST_REGISTER,   /* [xN], xM */
    ARM64_ADDRESSING_REGISTER,        /* [xN, xM] */
    ARM64_ADDRESSING_SCALED_REGISTER, /* [xN, xM, lsl #k] */
    ARM64_ADDRESSING_EXTENDED,        /* [xN, wM, uxtw #k], sxtw and sxtx */
} Arm64Addressing;

/* An operand such as `table - 0x5000`, whose address lies outside its symbol's section. Zero if there is none. */
typedef struct {
    uint64_t symbol, address;
} Displacement;

typedef struct {
    IrCode code;
    const char *problem; /* why there is no code, or NULL */
    Text mnemonic;       /* as written, in lower case and with no suffix; for a raw word, as decoded */
    Arm64Addressing addressing;
    uint8_t base_register, index_register; /* of the address, where `addressing` has them */
    bool data_independent;                 /* Arm promises data-independent timing for it under PSTATE.DIT */
    Displacement displacement;
} Lifted;

/* Everything in the result lives in `arena` or in the program. Addresses are the image's own constants: `adrp` gives
 * a page, a load from the GOT gives its symbol's address, and `ldr x0, =value` gives the value. */
Lifted arm64_lift(Arena *arena, const Program *program, const Instruction *instruction);

/* The instruction for a report: as written with white space tidied, or a raw word's disassembly. */
const char *arm64_instruction_text(Arena *arena, const Instruction *instruction);

#endif
