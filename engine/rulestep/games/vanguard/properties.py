"""What cards can make true of a unit or a player, apart from a unit's numbers."""

from __future__ import annotations

from collections.abc import Callable

from rulestep.abilities import Property
from rulestep.core.shapes import Text, Word
from rulestep.core.words import fold
from rulestep.games.vanguard.language import LANGUAGE, has_keyword
from rulestep.games.vanguard.table import Card, Game

_flag, _collection, _CARDS = LANGUAGE.flag, LANGUAGE.collection, LANGUAGE.pattern()
SKILLS = {"boost": "Boost", "intercept": "Intercept", "twin-drive": "Twin Drive", "triple-drive": "Triple Drive"}
# What the board shows on a unit that an effect has changed.
TAGS: dict[str, str] = {"resist": "Resist"}


def _named(name: str, label: str, base: Callable[[Game, Card], bool], hint: float = 1) -> Property[bool]:
    TAGS[name] = label
    return _flag(name, f"[has|have] {label}", f"{label}.", base, opposite=f"[loses|lose] {label}", hint=hint)


def _skill(name: str) -> Property[bool]:
    return _named(name, SKILLS[name], lambda game, card: card.print.skill == name)


def _unit(name: str, text: str, *, hint: float = 1) -> Property[bool]:
    TAGS[name] = name.replace("-", " ").capitalize()
    return _flag(name, text, f"A unit {text.replace('[its|their]', 'its')}.", hint=hint)


BOOST, INTERCEPT, TWIN_DRIVE, TRIPLE_DRIVE = map(_skill, SKILLS)
RESTRAINT = _named("restraint", "Restraint", lambda game, card: has_keyword(card, "restraint"), -1)
LORD = _named("lord", "Lord", lambda game, card: has_keyword(card, "lord"), -1)
UNHITTABLE = _unit("unhittable", "cannot be hit")
TAGS["unhittable"] = "Cannot be hit"
UNHITTABLE_BY = _collection("unhittable-by", _CARDS, "cannot be hit by {}", "The attackers that cannot hit a unit.")
CANNOT_ATTACK = _unit("cannot-attack", "cannot attack", hint=-1)
CANNOT_TARGET = _collection("cannot-target", _CARDS, "cannot attack {}", "The units that it may not attack.", hint=-1)
MAY_TARGET = _collection("may-target", _CARDS, "may also attack {}", "Back-row units that it may attack.")
CANNOT_BE_ATTACKED = _unit("cannot-be-attacked", "cannot be attacked")
CANNOT_BOOST = _unit("cannot-boost", "cannot boost", hint=-1)
CANNOT_BE_BOOSTED = _unit("cannot-be-boosted", "cannot be boosted", hint=-1)
CANNOT_INTERCEPT = _unit("cannot-intercept", "cannot intercept", hint=-1)
CANNOT_MOVE = _unit("cannot-move", "cannot move to another rear-guard circle", hint=-1)
STAYS_RESTED = _unit("stays-rested", "cannot stand in the stand phase", hint=-1)
BACK_ROW_ONLY = _unit("back-row-only", "cannot be ridden, or called or moved to the front row", hint=-1)
BACK_ROW_ATTACK = _unit("attacks-from-back-row", "can attack from the back row")
BACK_ROW_INTERCEPT = _unit("intercepts-from-back-row", "can intercept from the back row")
FIRST_TURN_ATTACK = _unit("attacks-on-first-turn", "can attack in the first turn of the game")
ANY_GRADE = _unit("called-at-any-grade", "can be called from the hand whatever your vanguard's grade")
DRIVE_CHECKS = _flag("drive-checks", "[makes|make] drive checks as a rear-guard", "A rear-guard makes drive checks.")
NO_DRIVE_CHECKS = _unit("no-drive-checks", "cannot make drive checks", hint=-1)
HITS_ANYWAY = _flag(
    "hits-anyway", "[sets|set] off abilities that wait for a hit even without one", "A miss counts as a hit for AUTOs."
)
_SWEEPS = {"column": "in one column", "front-row": "in the front row", "all": "on the field"}
BATTLES = _collection(
    "battles",
    Word("group of units", _SWEEPS),
    lambda group: f"[battles|battle] all of your opponent's units {_SWEEPS[group]} at once",
    "One attack is on every unit in the `column` of its target, in the `front-row`, or on `all` circles.",
)
ALSO_NAMED = _collection("also-named", Text(), "[is|are] also named {}", "A further name.")
ALSO_CLAN = _collection("also-clan", Text(), "[is|are] also of the clan {}", "A further clan.")
STATES = _collection("state", Text(), "[is|are] {}", "A state that only other cards give a meaning, such as blazing.")
STRIDE_GRADE = LANGUAGE.number(
    "stride-grade",
    "grade towards the cost of a stride",
    "Added to a grade when it pays for a stride.",
    0,
)

# Of a player
FINAL_RUSH = _flag("final-rush", "[is|are] in Final Rush", "A player is in Final Rush.")
WORLDS = {"dark-night": "Dark Night", "abyssal-dark-night": "Abyssal Dark Night", "stray-garden": "Stray Garden"}
WORLD = _collection(
    "world", Word("world", WORLDS), lambda world: f"[has|have] {WORLDS[world]} as World", "A player's World."
)
MAY_STRIDE = _flag("may-stride", "may stride", "A player may stride where the format bans it.")
MAY_MOVE_SIDEWAYS = _flag("may-move-sideways", "may also move rear-guards within a row", "In the main phase.")
CANNOT_RIDE = _collection("cannot-ride", _CARDS, "cannot ride {}", "What a player cannot ride at all.", hint=-1)
NO_NORMAL_RIDE = _flag("no-normal-ride", "cannot normal ride", "A player loses the turn's ride.", hint=-1)
CANNOT_GUARD_WITH = _collection(
    "cannot-guard-with",
    _CARDS,
    lambda cards: "cannot guard from the hand" + ("" if cards == "a card" else f" with {cards}"),
    "What a player cannot guard with.",
    hint=-1,
)
CANNOT_NORMAL_GUARD_WITH = _collection(
    "cannot-normal-guard-with",
    _CARDS,
    "cannot normal call {} to the guardian circle",
    "The same, but an effect can still call them.",
    hint=-1,
)
CANNOT_PLAY = _collection("cannot-play", _CARDS, "cannot play {}", "The orders that a player cannot play.", hint=-1)
_PARTNERS = {"different-name": " of a different name", "same-name": " of the same name", "any": ""}
MAY_ALCHEMAGIC = _collection(
    "alchemagic",
    Word("partner", _PARTNERS),
    lambda which: (
        f"may bind a normal order{_PARTNERS[which]} from the drop zone, to Alchemagic it with one being played"
    ),
    "A player may use Alchemagic.",
)
FREE_SOUL_BLAST = _flag(
    "alchemagic-without-soul-blast", "may leave the Soul Blast out of an Alchemagic's cost", "A discount."
)


def _count(name: str, label: str, manual: str, base: int, *, adding: str = "", setting: str = "") -> Property[int]:
    made = LANGUAGE.number(name, label, manual, base, sort="player")
    made.adding, made.setting = adding, setting
    return made


ENERGY_LIMIT = _count(
    "energy-limit",
    "as the most energy",
    "The most energy that a player may have; 0 for no limit.",
    0,
    setting="may have up to {:# energy}",
)
ORDER_LIMIT = _count(
    "order-limit",
    "order a turn",
    "How many orders a player may play in a turn.",
    1,
    adding="may play {:# more order/more orders}",
)
EXTRA_BLITZ = _count(
    "extra-blitz-orders",
    "blitz order a turn",
    "Blitz orders beyond the order limit.",
    0,
    adding="may play {:# more blitz order/more blitz orders}",
)
GUARD_TOGETHER = _count(
    "guard-together",
    "as the fewest cards to guard with from the hand at once",
    "A guard restriction.",
    1,
    setting="cannot guard from the hand with fewer than {:# card/cards} at once",
)
DRIVE_TRIGGER_POWER = _count(
    "drive-trigger-power", "power from each trigger in a drive check", "Added to the power that a trigger gives.", 0
)
ALCHEMAGIC_DISCOUNT = _count(
    "alchemagic-discount",
    "off the Counter Blast of an Alchemagic",
    "A discount.",
    0,
    adding="[takes|take] Counter Blast {} off an Alchemagic's cost",
)


def fits_any(game: Game, patterns: Property[tuple[Callable[[Card], bool], ...]], holder: object, card: Card) -> bool:
    return patterns.name in game.table.in_force.index and any(test(card) for test in patterns.of(game, holder))


def is_faceless(card: Card) -> bool:
    """It lies face down where that leaves it without a name, a grade or anything else."""
    return card.zone in ("locked", "bind-face-down") or (card.face_down and card.zone in ("damage", "order-zone"))


def names_of(game: Game, card: Card) -> list[str]:
    """Folded. A G unit has its heart's name too, and a Protect has none."""
    if is_faceless(card) or card.print.only_guards:
        return []
    names = [card.print.name, *ALSO_NAMED.of(game, card)]
    side = game.table.sides[card.owner]
    if side.hearts and card is side.field["vanguard"]:
        names.append(side.hearts[0].name)
    return list(map(fold, names))


def clans_of(game: Game, card: Card) -> frozenset[str]:
    more = ALSO_CLAN.of(game, card)
    return card.print.clans | set(map(fold, more)) if more else card.print.clans


def share_a_clan(game: Game, one: Card, other: Card) -> bool:
    """Cards with no clan count as one clan, unless each has a nation to give it some."""
    first, second = one.print, other.print
    if not (first.clan or second.clan or (first.nation and second.nation)):
        return True
    return bool(clans_of(game, one) & clans_of(game, other)) or first.cray_elemental or second.cray_elemental


def world_of(game: Game, player: str) -> str:
    worlds = WORLD.of(game, player)
    return str(worlds[-1]) if worlds else ""
