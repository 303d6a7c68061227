"""An ability being used, and all that the language asks of the game that it runs in."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulestep.core.by_hand import UNNAMED_CAUSE
from rulestep.core.cards import Card
from rulestep.core.decisions import Asking, Flow
from rulestep.core.rules import Rule
from rulestep.core.words import capital

Thing = Any  # a card, a player's id, or whatever else a game's selectors give, such as a zone


@dataclass(slots=True, eq=False)
class Happening:
    """Something that has happened or, for a replacement to change, is about to."""

    kind: str
    roles: dict[str, Any]
    prevented: bool = False


@dataclass(slots=True, eq=False)
class Use:
    """What every word's meaning is given."""

    host: Host
    game: Any
    card: Any  # whose ability it is; None for an effect applied by hand
    player: str  # "you"
    rule: Rule  # what its events cite, unless a word knows better
    ability: Any = None
    names: dict[str, Any] = field(default_factory=dict)  # a list of things, or a number
    happening: Happening | None = None  # what set it off
    stamp: int = 0  # `Host.stamp` of its card when it began
    did: bool = True  # whether the last effect did anything
    changed: bool = False  # whether any has
    ended: bool = False
    paying: bool = False  # a cost is being carried out
    rounds: int = 0  # of its loops
    context: Any = None  # the game's own, such as the link that is resolving
    cause: str = capital(UNNAMED_CAUSE)  # its name, if it has no card

    @property
    def name(self) -> str:
        """Its source, fit to open a sentence."""
        return str(self.card.name) if self.card else self.cause

    @property
    def name_mid_sentence(self) -> str:
        return UNNAMED_CAUSE if self.name == capital(UNNAMED_CAUSE) else self.name

    def emit(self, text: str, target: Any = None, *, also: tuple[Rule, ...] = (), minor: bool = False) -> None:
        self.game.emit(self.rule, text, self.card, None if target is self.card else target, also=also, minor=minor)


class Question(NamedTuple):
    """Things to choose, one at a time. `least` can always be met."""

    player: str
    options: Sequence[Thing]
    least: int
    most: int
    sort: str
    what: str  # "up to 2 cards from your hand"
    purpose: str  # the word that asks: "retire"
    hint: float  # above 0 if being chosen is good for a thing's owner, and below if it is bad
    paying: bool
    key: Callable[[Thing], object] | None = None  # no two of those chosen may share it
    fits: Callable[[Sequence[Thing]], bool] | None = None  # true of those chosen, and of any fewer
    due: int = 0  # what a cost's things must count as in all. See `Host.counts_as`

    def open_after(self, chosen: Sequence[Thing]) -> list[Thing]:
        """What can be chosen next."""
        if len(chosen) >= self.most:
            return []
        key = self.key or (lambda thing: thing)
        taken = [key(each) for each in chosen]
        left = [each for each in self.options if key(each) not in taken]
        return [each for each in left if self.fits([*chosen, each])] if self.fits else left


class Host:
    """A game's side of the language. It keeps no state: that is all on the table."""

    this = "this card"
    card_noun = "card"

    # What a game has to give

    def rule(self, ability: Any) -> Rule:
        """What an ability's events cite. `ability` is None for a lasting change read from a position."""
        raise NotImplementedError

    def printed(self, card: Any) -> Sequence[Any]:
        """The abilities printed on a card."""
        raise NotImplementedError

    def holder(self, game: Any, card: Any, ability: Any) -> Thing | None:
        """The card if the ability works where it is now, and None if not. For a lent ability, its borrower."""
        raise NotImplementedError

    def choose(self, use: Use, question: Question) -> Asking[list[Thing]]:
        raise NotImplementedError

    def confirm(self, use: Use, player: str, what: str, hint: float) -> Asking[bool]:
        """`what` completes "You may". `hint` is above 0 if agreeing looks good for the player."""
        raise NotImplementedError

    def option(self, use: Use, player: str, texts: Sequence[str]) -> Asking[int]:
        """The index of one of several effects."""
        raise NotImplementedError

    def places(self, table: Any) -> Mapping[str, Sequence[Any]]:
        """Every card by the name of its place, so that a position can point at one."""
        raise NotImplementedError

    # What it may change

    def prepare(self, data: Mapping[str, Any], scope: Any) -> Any:
        """Reads the game's own keys of an ability, before the rest is built. The result is `Ability.details`."""
        return None

    def awake(self, listeners: list[Any]) -> list[Any]:
        """Only for speed: it may leave out any of `InForce.index` for which `holder` is sure to give None."""
        return listeners

    def text(self, ability: Any) -> str:
        return str(ability.plain_text)

    def controller(self, thing: Thing) -> str:
        return thing if isinstance(thing, str) else str(thing.owner)

    def opponents(self, game: Any, player: str) -> list[str]:
        return [each for each in game.ruleset.players if each != player]

    def called(self, game: Any, thing: Thing) -> str:
        """A thing's name in the log."""
        return str(game.ruleset.players.get(thing, thing) if isinstance(thing, str) else thing.name)

    def stamp(self, card: Any) -> int:
        """A number that changes when the card becomes a new one by the rules, so that `self` no longer finds it."""
        return 0

    def follows(self, use: Use) -> bool:
        """Whether an ability keeps track of its own card, which it has just acted on and may have moved."""
        return True

    def choosable(self, use: Use, options: list[Thing], paying: bool) -> list[Thing]:
        """Without those that this use may not choose."""
        return options

    def counts_as(self, use: Use, thing: Thing, purpose: str) -> int:
        """The most things that it may be counted as, when a cost takes several."""
        return 1

    def can_hold(self, use: Use, thing: Thing) -> bool:
        """Whether a lasting change can be given to it where it is."""
        return True

    def can_last(self, use: Use, until: str) -> bool:
        """Whether anything can begin now that is to last for this duration."""
        return True

    def nothing(self, use: Use, what: str) -> None:
        """Reports that an effect found nothing to act on."""
        use.emit(f"{use.name} needs {what}, and finds none, so that part does nothing.")

    def unmet(self, use: Use, condition: str) -> None:
        """Reports that an `if` did not hold."""
        use.emit(f'{use.name} asks whether "{condition}". That is not so.', minor=True)

    def gave(self, use: Use, thing: Thing, text: str, properties: Iterable[Any]) -> Flow | None:
        """Reports a lasting change. `text` is such as "gets +2 power until end of turn"."""
        name = self.called(use.game, thing)
        use.emit(f"{use.name}: {capital(name)} {text}.", thing if isinstance(thing, Card) else None)
        return None

    def between_effects(self, use: Use) -> Flow | None:
        """Called after each effect while triggered abilities wait, for a game that plays them at once."""
        return None

    def replacing(self, use: Use) -> None:
        """Reports that a `before` or `instead-of` ability applies."""
        use.emit(f"The ability of {use.name} applies.", minor=True)

    def first_replacement(self, game: Any, uses: Sequence[Use]) -> Asking[Use]:
        """Which of several applies next: the turn player's, unless the game asks somebody."""
        yield from ()
        return next((use for use in uses if use.player == game.table.active), uses[0])
