"""Leave out the steps that nothing later relies on."""

from collections.abc import Sequence

from .model import Model, as_bits
from .step import Step

FEW = 6  # a short whip with more targets lists only those that matter


def pruned(
    model: Model, steps: Sequence[Step], needed: int, all_singles: bool = False, ignored: int = 0
) -> tuple[list[Step], int]:
    """The steps that rule out the `needed` labels, with trials written out; and what they need in turn.

    The `ignored` labels were false before the first step.
    """
    fresh, gone = [], ignored  # what each step is the first to rule out
    for step in steps:
        fresh.append(ruled_out(model, step) & ~gone)
        gone |= fresh[-1]
    kept = []
    for step, first in zip(reversed(steps), reversed(fresh), strict=True):
        if first & needed or (all_singles and step.asserts):
            step, relied_on = _with_needs(model, step, needed)
            needed = needed & ~ruled_out(model, step) | relied_on
            kept.append(step)
    return kept[::-1], needed


def ruled_out(model: Model, step: Step) -> int:
    return model.links[step.asserts[0]] if step.asserts else as_bits(step.eliminates)


def leading_to(model: Model, steps: Sequence[Step]) -> list[Step]:
    """The last step, after those that it relies on."""
    last, needed = _with_needs(model, steps[-1], ruled_out(model, steps[-1]))
    return [*pruned(model, steps[:-1], needed)[0], last]


def _with_needs(model: Model, step: Step, wanted: int) -> tuple[Step, int]:
    """The labels that must be false already, for the step to hold."""
    members, links = model.members, model.links
    if step.asserts:
        return step, members[step.variables[0]] ^ 1 << step.asserts[0]
    if step.rule == "trial":
        steps, empty = step.replay() if step.replay else (step.steps, step.variables[0])
        supposed = links[step.eliminates[0]]
        kept, needed = pruned(model, steps, members[empty] & ~supposed, ignored=supposed)
        return step._replace(steps=kept, variables=(empty,), replay=None), needed & ~supposed
    if step.supports:  # only those that are wanted, since each has needs of its own
        used = [
            n for n in step.supports if as_bits(model.supports[n].targets) & wanted & as_bits(step.eliminates)
        ]
        targets = {label for n in used for label in model.supports[n].targets}
        step = step._replace(
            supports=tuple(used), eliminates=tuple(n for n in step.eliminates if n in targets)
        )
        return step, as_bits(label for n in used for label in model.supports[n].needs)
    if step.rule == "subset":
        covers = model.families[step.family].covers
        inside = as_bits(label for cover in step.covers for label in covers[cover][1])
        return step, sum(members[variable] for variable in step.variables) & ~inside
    if step.length == 1:
        step = step._replace(
            eliminates=tuple(
                label for label in step.eliminates if wanted >> label & 1 or len(step.eliminates) <= FEW
            )
        )
    needed, excluded = 0, model.linked_to_all(step.eliminates)
    for variable, _, right in step.chain:
        needed |= members[variable] & ~excluded & ~as_bits(right)
        excluded |= model.linked_to_all(right) & ~(members[variable] if len(right) > 1 else 0) if right else 0
    return step, needed
