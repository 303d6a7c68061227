"""The cost of a stride, where an ability asks for it."""

from __future__ import annotations

from rulestep.abilities import Use
from rulestep.core.decisions import Asking, Refusal
from rulestep.games.vanguard import choices, zones
from rulestep.games.vanguard.language import LANGUAGE, cited
from rulestep.games.vanguard.ride_phase import stride_grades
from rulestep.games.vanguard.rulebook import extras
from rulestep.games.vanguard.table import Card
from rulestep.games.vanguard.words.piles import why


def _too_few_grades(use: Use, total: int) -> Refusal | None:
    if (held := stride_grades(use.game, use.game.table.sides[use.player].hand)) < total:
        return Refusal(extras.STRIDE_GRADES, f"it takes a total grade of {total}, and your hand comes to {held}")
    return None


@LANGUAGE.effects.word(
    "discard-grades",
    LANGUAGE.values,
    "discard cards whose grades add up to {} or more",
    "From your hand, with grades counted as for a stride.",
    unmet=_too_few_grades,
    hint=-1,
)
def _discard_grades(use: Use, total: int) -> Asking[bool]:
    if total < 1 or _too_few_grades(use, total):
        return False
    game, paid = use.game, list[Card]()
    while (due := total - stride_grades(game, paid)) > 0:
        left = [card for card in game.table.sides[use.player].hand if card not in paid]
        what = f"cards to discard, for {due} more in grades"
        paid += yield from choices.pick(
            game, use.player, left, what, extras.STRIDE_GRADES, most=len(left), purpose="discard", hint=-1
        )
    zones.discard(game, paid, cited(use), why(use), use)
    return True
