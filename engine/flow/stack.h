/* stack.h: the machine stack and its frames. */
#ifndef ENGINE_FLOW_STACK_H
#define ENGINE_FLOW_STACK_H

#include "engine/flow/places.h"
#include "engine/flow/state.h"

/* The region and offset that a register points at; the region is NO_INDEX unless that is one place on a stack. */
Place stack_position(const Flow *flow, const State *state, unsigned number);

/* Gives the stack pointer an exact position again after an allocation of variable size, in a region of its own. */
void stack_settle(Flow *flow, State *state);
/* Marks the stack pointer as that of the activation at `depth`. */
void stack_enter_frame(Flow *flow, State *state, uint32_t depth);
/* Declares all below the stack pointer dead. */
void stack_release_below(Flow *flow, State *state);

/* NO_INDEX when no activation has this depth. */
uint32_t stack_region_of_frame(const Flow *flow, uint32_t depth);
/* If the number points into a caller's frame, that frame's mark. A pointer to an argument on the stack lacks it, having
 * been computed from the callee's stack pointer. */
Taint stack_outer_frame_mark(Flow *flow, const Number *number);
/* Cuts ranges on the stack to the frames that the pointer came from, since no object spans two. */
void stack_confine(Flow *flow, const State *state, const Number *address, Taint taint, unsigned size, Places *places);

#endif
