/* region.h: the objects that memory is divided into, what they hold on entry, and how secret that is.
 * Distinct regions don't overlap. A byte of an input is named by its region and offset. */
#ifndef ENGINE_FLOW_REGION_H
#define ENGINE_FLOW_REGION_H

#include "engine/flow/value.h"

typedef struct Flow Flow;

typedef enum {
    REGION_NAMES,   /* no memory: see REGISTERS_REGION and MARKS_REGION */
    REGION_INPUT,   /* behind a pointer that the entry point was given */
    REGION_GLOBAL,  /* a section */
    REGION_STACK,   /* the entry's frames, or those below an allocation of variable size */
    REGION_HEAP,    /* what one place in the code allocates */
    REGION_RUNTIME, /* public memory of the language's runtime, and all that it points to */
} RegionKind;

enum {
    /* Names the registers' values on entry, 8 offsets to each. */
    REGISTERS_REGION,
    /* Marks travel in a value's taint and tell its history. They are no inputs. */
    MARKS_REGION,
    /* Whatever is reached through a pointer of which nothing is known. */
    ELSEWHERE_REGION,
};

/* Offsets in MARKS_REGION. A pointer that has been through arithmetic too wild to follow still has its marks. */
enum {
    MARK_BLURRED,          /* merged with others, because an address was not exact */
    MARK_GLOBAL,           /* computed from the address of a constant */
    MARK_ENTRY_ARGUMENTS,  /* as MARK_FRAME, of the entry point's caller */
    MARK_FRAME,            /* plus a depth of calls: computed from that activation's stack pointer */
    MARK_REGION = 1 << 16, /* plus a region: computed from a pointer to it */
};

typedef struct {
    RegionKind kind;
    Variable base;       /* the pointer to offset 0; none for a global */
    uint64_t address;    /* of a global */
    uint32_t section;    /* likewise */
    Indices homes;       /* likewise: the other sections that a pointer which seems to be into it may have come from */
    const char *name;    /* of an input that no location names, such as the result of an unknown function */
    int64_t first_input; /* the bytes from this offset up are inputs; below it they are public or not yet written */

    /* An input's pointer lies in `parent`; the frames below a variable allocation hang from `parent` at the offset. */
    uint32_t parent, first_child, next_sibling, depth;
    int64_t parent_offset;
    uint32_t any_child;    /* stands for the children whose pointers were read from an inexact offset */
    uint32_t next_overlap; /* a ring of regions that may be one buffer */
    Number definition;     /* of a stack region's base, in terms of its parent's */

    bool is_many;                 /* it stands for several objects, so no store replaces what was there */
    bool is_pointer;              /* its base has been used as a pointer */
    bool was_doubted;             /* its base was one of several addends, none yet known to be the pointer */
    bool is_raw;                  /* its bytes are secret unless used as pointers, and so are its children's */
    Taint pointer_bytes;          /* the inputs that hold its base */
    int64_t read_start, read_end; /* of the bytes that have been read as they were on entry */
    ARRAY(Place) continues;       /* of a nursery: the words of earlier ones that its offset 0 may be */
    int64_t left_at;              /* of a nursery: the end of the most that it held when allocation moved on, or 0 */
    Taint ever_stored;            /* of a heap */
} Region;

typedef struct {
    ARRAY(Region *) all;
    Map by_key;
    Indices seen_pointers; /* those that region_mark_pointer changed, in order */
    Taint marks, blurred, global_mark;
} Regions;

/* Which inputs are secret. */
typedef struct {
    Taint declared;
    Taint raw;           /* secret, but for `pointers` and `exempt` */
    Taint exempt;        /* public, whatever else is said of them */
    Taint pointers;      /* the inputs that have been used as pointers */
    Secrecy otherwise;   /* of all other inputs */
    bool trust_pointers; /* whether `pointers` are public rather than `otherwise` */

    uint32_t epoch;
    ARRAY(uint32_t) cached; /* by taint: the epoch, above a Secrecy */
} Secrets;

void regions_start(Flow *flow);
uint32_t region_create(Flow *flow, RegionKind kind);
/* One region for each key; `*created` says whether it is new. */
uint32_t region_for_site(Flow *flow, RegionKind kind, uint32_t context, uint32_t instruction, bool *created);
/* The section that holds an address, or ends at it; NO_INDEX if there is none. */
uint32_t region_of_address(Flow *flow, uint64_t address);
/* What the pointer that lies at this offset on entry points to. */
uint32_t region_child(Flow *flow, uint32_t parent, int64_t offset);
uint32_t region_any_child(Flow *flow, uint32_t parent);
void region_mark_pointer(Flow *flow, uint32_t region);
/* Undoes region_mark_pointer, for all but the first `kept` of `seen_pointers`. */
void regions_forget_pointers(Flow *flow, uint32_t kept);
void region_make_raw(Flow *flow, uint32_t region);
/* Whether the code can't change it. */
bool region_is_constant(const Flow *flow, uint32_t region);
/* A pointer into a region that is no input. */
Value region_pointer(Flow *flow, uint32_t region, int64_t offset);

Taint mark_taint(Flow *flow, int64_t mark);
/* The inputs that these bytes hold on entry. */
Taint region_initial_taint(Flow *flow, uint32_t region, int64_t start, int64_t end);
/* What `size` bytes, at most 8, hold on entry. */
Value region_initial_value(Flow *flow, uint32_t region, int64_t offset, unsigned size);

/* Call after changing the flow's Secrets. */
void secrets_changed(Flow *flow);
Secrecy secrecy_of_uncached(Flow *flow, Taint taint);
/* The inputs in `taint` that have this secrecy. */
Taint secrets_select(Flow *flow, Taint taint, Secrecy secrecy);

#endif
