"""What an ability can be aimed at, and whether its cost can be paid."""

from __future__ import annotations

from collections.abc import Sequence

from rulestep.abilities import Ability, Use
from rulestep.core.decisions import Refusal
from rulestep.core.rules import Rule
from rulestep.games.kyoukai import rulebook as rules
from rulestep.games.kyoukai.traits import REPEATS_TARGETS
from rulestep.games.kyoukai.zones import BORDERS, TOUCHES, ZONES

ONLY_FAST = "Only a Fast Gate or a Fast Skill can be added to a Sequence"
_AIMED = {zone: f" target {zone}" for zone in ZONES}


def why_not_pay(use: Use, rule: Rule) -> Refusal | None:
    ability = use.ability
    if failing := ability.failing(use):
        return Refusal(rule, f"The cost of {use.name} is not met: {failing.opposite}.")
    if refusal := ability.cost.unmet(use):
        return Refusal(rule, f"The cost of {use.name} cannot be paid: {refusal.text}.")
    return None


def targets(use: Use) -> Sequence[str]:
    """The zones that can be its first target."""
    details = use.ability.details
    zones: Sequence[str] = details.target.get(use)
    if details.targets > 1 and len(zones) < details.targets and not REPEATS_TARGETS.of(use.game, use.card):
        return ()
    return zones


def target_words(use: Use) -> Sequence[str]:
    """The endings of the commands that aim an ability which has a target."""
    return [_AIMED[zone] for zone in dict.fromkeys(targets(use))]


def is_near(ability: Ability) -> bool:
    """Whether its target has to border its own Gate."""
    target = ability.data.get("target")
    return isinstance(target, dict) and target.get("bordering") == "self"


def why_not_target(use: Use, target: str | None) -> Refusal | None:
    selector, gate = use.ability.details.target, use.card
    if not selector:
        return Refusal(rules.TARGETS, f"{use.name} takes no target for this.") if target else None
    if target in targets(use):
        return None
    wanted = selector.noun.any().replace("this Gate", "it")
    if not target:
        return Refusal(rules.TARGETS, f"{use.name} has to target {wanted} as part of its cost.")
    if is_near(use.ability) and gate.zone and target not in BORDERS[gate.zone]:
        return not_bordering(gate.zone, target)
    return Refusal(rules.TARGETS, f"{use.name} has to target {wanted}, and {target} is not one.")


def not_bordering(zone: str, another: str) -> Refusal:
    why = "only touch at a corner" if another in TOUCHES[zone] else "share no edge"
    text = "A zone does not border itself." if zone == another else f"The zones {zone} and {another} {why}."
    return Refusal(rules.BORDERING, f"That needs a bordering zone. {text}")
