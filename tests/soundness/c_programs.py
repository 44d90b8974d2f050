"""Random, memory-safe functions in C, for oracle.py. Each keeps public and secret data apart, but for some slips."""

from dataclasses import dataclass

HEADER = r"""
#include <stdarg.h>
#include <stdint.h>
typedef uint64_t u64;
void *memcpy(void *, const void *, unsigned long), *memmove(void *, const void *, unsigned long);
void *memset(void *, int, unsigned long);
extern uint8_t state[256], key[256];
struct record { uint32_t used; uint8_t data[64]; uint16_t low : 5, high : 9; int64_t last; };
static const uint8_t TABLE[16] = {3, 200, 7, 0, 15, 9, 255, 1, 128, 4, 31, 2, 64, 6, 12, 5};
#define PROBE(value) __asm__ volatile("mov xzr, %x0\n\tnop" : : "r"((u64)(value)) : "x16")
#define SHOW(value) ((void)((volatile uint8_t *)open)[(uint8_t)(value)])
#define KEEP(value) ({ u64 kept = (u64)(value); __asm__("" : "+r"(kept)); kept; })
#define BLUR(value) ({ u64 blurred = (value); __asm__("rbit %0, %0\n\trbit %0, %0" : "+r"(blurred)); blurred; })
#define APART static __attribute__((noinline, unused))
APART void copy(uint8_t *to, const uint8_t *from, int count) { while (count-- > 0) *to++ = *from++; }
APART void mix(uint8_t *restrict to, const uint8_t *from, u64 count) {
    for (u64 i = 0; i < count; i++) to[i] ^= from[i];
}
APART void fill(uint8_t *to, u64 value, unsigned count) {
    if (count) { fill(to + 1, value >> 1, count - 1); *to = value; }
}
APART u64 fold(const uint8_t *from, u64 count) {
    return count < 2 ? *from : fold(from, count / 2) * 3 ^ fold(from + count / 2, count / 2);
}
APART u64 tenth(u64 a, u64 b, u64 c, u64 d, u64 e, u64 f, u64 g, u64 h, u64 i, u64 j) { return a + j; }
APART u64 either(u64 which, u64 b, u64 c, u64 d, u64 e, u64 f, u64 g, u64 h, u64 i, u64 j) {
    volatile u64 own[2] = {h, 7}, *chosen = which & 1 ? &own[which >> 1 & 1] : which & 2 ? &i : &j;
    return *chosen;
}
APART u64 pick(unsigned index, ...) {
    va_list list;
    va_start(list, index);
    while (index--) (void)va_arg(list, u64);
    u64 value = va_arg(list, u64);
    va_end(list);
    return value;
}
APART u64 twice(u64 value) { return 2 * value; }
APART u64 none(u64 value) { return 5; }
static u64 (*const STEPS[2])(u64) __attribute__((unused)) = {twice, none};
"""
TYPES = "uint8_t int8_t uint16_t int16_t uint32_t int32_t uint64_t int64_t uint32_t uint64_t".split()
CONSTANTS = [0, 1, 1, 2, 3, 4, 5, 7, 8, 15, 16, 17, 31, 32, 63, 64, 127, 128, 255, 256, 0x7FFFFFFF, 0xFFFFFFFF, -1, -8]
ROOM = 64  # the bytes in each array, at least
LARGEST_INDEX = 32


@dataclass
class Array:
    name: str
    size: int = 1  # of an element


@dataclass
class Pool:
    """The places that hold data of one secrecy."""

    variables: list
    arrays: list
    pointer: str


class CFunction:
    def __init__(self, name, random):
        self.name, self.random = name, random
        self.slip_rate = random.choice([0, 0.03, 0.1])
        self.has_slipped = False
        self.budget = random.choice([4, 8, 14])
        self.indices = ["count"]  # variables that are at most LARGEST_INDEX
        self.public = Pool(["a", "b"], [Array("open"), Array("state")], "near")
        self.secret = Pool(["word"], [Array("hidden"), Array("key"), Array("out")], "far")

    def pick(self, *choices):
        return self.random.choice(choices)

    def chance(self, probability):
        return self.random.random() < probability

    def readable(self, pool):
        """A pool whose data may flow into this one, or by a slip may not."""
        if pool is self.secret:
            return self.pick(self.public, self.secret, self.secret)
        if self.chance(self.slip_rate):
            self.has_slipped = True
            return self.secret
        return pool

    def index(self, size, depth=1):
        count, value = ROOM // size, self.expression(self.public, depth)
        choices = [self.random.randrange(count), f"{value} & {count - 1}", f"{value} % {count - 1}"]
        choices.append(f"(uint32_t){value} % {count - self.pick(1, 2)}")
        choices.append(f"({value} < {count} ? {value} : {count - 1})")
        if size == 1:
            counter = self.indices[-1]
            choices += [counter, counter, f"{LARGEST_INDEX} - {counter}", f"{counter} + {self.random.randrange(31)}"]
        return self.pick(*choices, f"{self.indices[-1]} & {count - 1}")

    def element(self, pool, depth=1):
        array = self.pick(*pool.arrays, Array(pool.pointer))
        index = self.index(array.size, depth)
        return self.roundabout_element(array, index) if self.chance(0.04) else f"{array.name}[{index}]"

    def roundabout_element(self, array, index):
        """The same element, by way of an address that lies far outside the array."""
        if self.chance(0.3):
            self.has_slipped = True  # the analysis can't bound a blurred index
            index = f"({self.pick('int8_t', 'int16_t', 'int32_t')})BLUR({index})"
        name, distance = array.name, self.pick(0, 0x1800, 0x5000, -0x5000)
        moved = f"((__typeof__(&*{name}))KEEP((u64){name} - {distance * array.size}))"
        return f"{self.pick(moved, f'({name} - {distance})')}[(int64_t)KEEP(({index}) + (u64){distance})]"

    def buffer(self, pool):
        return self.pick(*[f"(uint8_t *){array.name}" for array in pool.arrays], pool.pointer)

    def length(self):
        bounded = f"({self.expression(self.public, 1)} & {self.pick(7, 31)})"
        return self.pick(self.pick(1, 4, 7, 16, 24, 32), bounded, "count", self.indices[-1])

    def expression(self, pool, depth=2):
        if not depth or self.chance(0.2):
            variable = self.pick(*self.readable(pool).variables)
            return f"(u64){self.pick(variable, variable, variable, self.pick(*self.indices), self.pick(*CONSTANTS))}"
        if self.chance(0.25):
            return f"(u64){self.element(self.readable(pool), depth - 1)}"
        a, b, kind = self.expression(pool, depth - 1), self.expression(pool, depth - 1), self.pick(*TYPES)
        forms = [f"{a} {self.pick('+', '+', '-', '-', '^', '&', '|', '*')} {b}"] * 4
        forms += [f"({kind})({a} + {b})", f"({kind}){a} >> {self.pick(1, 3, 7)}", f"{a} << {self.pick(1, 3, 8, 32)}"]
        forms.append(f"{a} & {self.pick(*CONSTANTS)}")
        if pool is self.public:
            forms += [f"({self.condition(depth - 1)} ? {a} : {b})", f"TABLE[{a} & 15]"]
            forms.append(f"({kind}){a} {self.pick('/', '%')} {self.pick(3, 7, 8, 10, 168, f'(int)(({b} & 7) + 1)')}")
        return f"(u64)({self.pick(*forms)})"

    def condition(self, depth=1):
        kind, operator = self.pick(*TYPES), self.pick("<", "<=", ">", ">=", "==", "!=")
        right = self.pick(self.pick(*CONSTANTS), self.expression(self.public, depth))
        test = f"({kind}){self.expression(self.public, depth)} {operator} ({kind}){right}"
        return f"({test} {self.pick('&&', '||')} {self.condition(0)})" if self.chance(0.2) else test

    def assignment(self, pool):
        target = self.pick(self.pick(*pool.variables), self.element(pool))
        return f"{target} {self.pick('=', '=', '^=', '|=')} {self.expression(pool)};"

    def loop(self, pool):
        if len(self.indices) > 3:
            return self.assignment(pool)
        i, kind, bound = f"i{len(self.indices)}", self.pick(*TYPES), self.length()
        head = self.pick(
            f"for ({kind} {i} = 0, end = {bound}; {i} < end; {i} += {self.pick(1, 1, 2, 3)})",
            f"for ({kind} {i} = 0, end = {bound}; {i} != end; {i}++)",
            f"for ({kind} {i} = {bound}; {i}--;)",
            f"for (int {i} = {bound}; {i} >= 0; {i} -= {self.pick(1, 4)})",
        )
        self.indices.append(i)
        body = self.block(self.random.randint(1, 3))
        if self.chance(0.2):
            body = f"{{ if ({self.condition()}) {self.pick('break', 'continue')}; {body} }}"
        self.indices.pop()
        return f"{head} {body}"

    def bulk(self, pool):
        to, source = f"{self.buffer(pool)} + {self.pick(0, 0, 8, 'count')}", self.buffer(self.readable(pool))
        length, value = self.length(), self.expression(pool, 1)
        return self.pick(
            f"memmove({to}, {source}, {length});",
            f"memset({to}, {value}, {length});",
            f"{{ u64 n = {length}; uint8_t copied[n + 1]; memcpy(copied, {source}, n); memcpy({to}, copied, n); }}",
            f"{self.pick('copy', 'mix')}({to}, {source}, {length});",
            f"fill({to}, {value}, {length});",
            f"for (uint8_t *p = {to}, *q = {source}, *end = p + {length}; p {self.pick('<', '!=')} end;) *p++ += *q++;",
        )

    def call(self, pool):
        public, value = self.expression(self.public, 1), self.expression(pool, 1)
        others = ", ".join(self.expression(pool, 0) for _ in range(9))
        result = self.pick(
            f"fold({self.buffer(self.readable(pool))}, {self.length()})",
            f"tenth({others}, {value})",
            f"pick({self.pick(f'{public} % 10', f'{public} & 8', f'{public} & 9')}, {others}, {value})",
            f"either({public}, {others})",
            f"STEPS[{public} & 1]({value})",
        )
        return f"{self.pick(*pool.variables)} = {result};"

    def choose_pointer(self, pool):
        a, b, test = self.buffer(pool), self.buffer(pool), self.condition()
        masked = f"(uint8_t *)((u64){a} ^ (((u64){a} ^ (u64){b}) & -(u64)({test})))"
        return f"{pool.pointer} = {self.pick(f'{test} ? {a} : {b}', a, masked)};"

    def conditional(self, _):
        return f"if ({self.condition()}) {self.block(2)} else {self.block(self.pick(0, 1))}"

    def switch(self, pool):
        first = self.pick(0, 0, 3, -2)
        cases = [f"case {first + n}: {self.assignment(pool)} {self.pick('break;', 'break;', '')}" for n in range(6)]
        return f"switch (({self.pick(*TYPES)}){self.expression(self.public, 1)} % 9) {{ {' '.join(cases)} }}"

    def observe(self, pool):
        probe = f"PROBE({self.pick(*pool.variables, *self.indices)});"
        return self.pick(probe, f"SHOW({self.expression(self.public, 1)});")

    def block(self, count):
        kinds = [self.assignment] * 4 + [self.loop] * 3 + [self.bulk, self.observe, self.conditional] * 2
        kinds += [self.call, self.choose_pointer, self.switch]
        statements = []
        for _ in range(count):
            self.budget -= 1
            kind = self.pick(*kinds) if self.budget > 0 else self.assignment
            statements.append(kind(self.pick(self.public, self.secret)))
        return "{\n" + "\n".join(statements) + "\n}"

    def declarations(self, pool, prefix):
        for number in range(self.random.randint(1, 3)):
            kind = self.pick("", "", "volatile ") + self.pick(*TYPES)
            yield f"{kind} {prefix}{number} = {self.pick(*pool.variables, 0)};"
            pool.variables.append(f"{prefix}{number}")
        for number in range(self.random.randint(1, 2)):
            size, name = self.pick(1, 1, 4, 8), f"{prefix}_array{number}"
            alignment = self.pick("", "", "", "__attribute__((aligned(64)))")
            yield f"uint{8 * size}_t {name}[{ROOM // size}] {alignment} = {{0}};"
            pool.arrays += [Array(name, size)] * 2
        if self.chance(0.3):
            yield f"struct record {prefix}_record = {{0}};"
            pool.arrays.append(Array(f"{prefix}_record.data"))
            pool.variables += [f"{prefix}_record.{field}" for field in ("used", "low", "high", "last")]
        yield f"uint8_t *{pool.pointer} = (uint8_t *){self.pick(*pool.arrays).name};"

    def text(self):
        parameters = "uint8_t *out, uint8_t *hidden, uint8_t *open, u64 count, u64 word, u64 a, u64 b"
        lines = [*self.declarations(self.public, "p"), *self.declarations(self.secret, "s")]
        if self.chance(0.8):
            lines.append(self.pick(f"if (count > {LARGEST_INDEX}) return 0;", f"count &= {LARGEST_INDEX - 1};"))
        lines.append(self.block(max(2, self.budget // 2)))
        lines += [f"SHOW({self.element(self.readable(self.public))});" for _ in range(3)]
        lines += [f"PROBE({variable}); SHOW({variable});" for variable in self.public.variables]
        return f"u64 {self.name}({parameters}) {{\n" + "\n".join(lines) + f"\nreturn {self.element(self.secret)};\n}}\n"
