"""Refusing cards whose parts make no sense together."""

from __future__ import annotations

from typing import Any

from rulestep.abilities import Ability, Selector
from rulestep.core import cards
from rulestep.core.errors import MalformedError, Path
from rulestep.core.shapes import Data
from rulestep.core.words import capital, fold, listing
from rulestep.games.kyoukai.prints import STATS, TYPES, WITH_STATS
from rulestep.games.kyoukai.table import PILES
from rulestep.games.kyoukai.targets import is_near
from rulestep.games.kyoukai.words.piles import SENDING
from rulestep.games.kyoukai.zones import ZONES

_PASSIVE_KEYS = ("when", "before", "instead-of", "always")


def _forbid(senseless: object, cause: str, *path: str | int) -> None:
    if senseless:
        raise MalformedError(cause, path)


def check_card(name: str, data: Data) -> None:
    kind = data.get("type")
    if not kind:
        filler = fold(name) == fold(cards.BLANK) and data.keys() <= {"basis", "remark"}
        _forbid(not filler, f'"type" is missing; expected {listing(TYPES, "or")}')
        return
    for stat in STATS:
        _forbid(data.get(stat) and kind not in WITH_STATS, f"a {capital(kind)} Gate has no Stats", stat)
    _forbid("limit" in data and kind == "entrant", "a deck always has exactly one Entrant", "limit")
    if opening := data.get("open"):
        _check_opening(opening, kind)
    if skill := data.get("skill"):
        _check_skill(name, skill, kind)


def is_dormant(skill: Data) -> bool:
    """Effects on a Passive with no trigger. The replay format allows it, and its text says that they never happen."""
    return skill.get("type") == "passive" and not skill.keys() & {"when", "before", "instead-of"}


def _check_opening(opening: Data, kind: str) -> None:
    _forbid(kind == "entrant", "an Entrant starts on the field, and is never Opened", "open")
    for key in _PASSIVE_KEYS:
        _forbid(key in opening, f"only a Passive Skill has {key}", "open", key)
    _forbid("targets" in opening and "target" not in opening, "targets needs target", "open", "targets")
    if opening.get("head-start"):
        _forbid(kind != "spirit", "only a Spirit can have head-start", "open")
        _forbid(len(opening) > 1, "a Gate with head-start is never Opened, so add nothing to it", "open")


def _check_skill(name: str, skill: Data, kind: str) -> None:
    place = skill.get("from", "field")
    _forbid(kind == "entrant" and place != "field", "an Entrant never leaves the field", "skill", "from")
    _forbid(kind == "spirit" and place == "hand", "a Spirit is never in the hand", "skill", "from")
    _forbid("targets" in skill and "target" not in skill, "targets needs target", "skill", "targets")
    if skill.get("type") != "passive":
        for key in _PASSIVE_KEYS:
            _forbid(key in skill, f"only a Passive Skill has {key}; add type: passive", "skill", key)
        _forbid(place == "anywhere", "say from which one place this Skill is used", "skill", "from")
        _forbid(place in PILES and fold(name) in ZONES, "a command could not tell this name from the zone")
        return
    _forbid("cost" in skill, "a Passive Skill is never used, so it has no cost", "skill", "cost")
    if not is_dormant(skill):
        _forbid("target" in skill, "a Passive has no cost to pick a target in", "skill", "target")
        _forbid("instead-of" not in skill and not skill.get("effects"), "a trigger needs effects to set off", "skill")


def check_ability(ability: Ability, kind: str, key: str) -> None:
    """What only shows once it is built."""
    place, path = ability.details.place, (key,)
    if key == "skill" and is_dormant(dict(ability.data)):
        return
    strikes = any(each.word == "strike" and each.arguments[1].text is None for each in ability.effects.walk())
    _forbid(
        strikes and kind not in WITH_STATS and place != "branch", "strike needs a Gate with Stats", *path, "effects"
    )
    if place in PILES and ability.details.kind == "skill":
        _check_pile_skill(ability, path)


def _is_self(part: Any) -> bool:
    return isinstance(part, Selector) and part.is_self


def _check_pile_skill(skill: Ability, path: Path) -> None:
    stays = {"discard": "discard", "shatter": "shattered", "take": "hand"}
    moving = [
        each.word for each in skill.cost.effects if each.word in (*SENDING, "place") and _is_self(each.arguments[0])
    ]
    cause = "a Skill used from a pile needs one cost that stops its reuse, such as {shatter: self}"
    _forbid(len(moving) != 1 or stays.get(moving[0]) == skill.details.place, cause, *path, "cost")
    _forbid(is_near(skill), "a Gate that is off the field borders nothing", *path, "target")
