"""What is in force, as a position writes it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from rulestep.abilities.english import Noun
from rulestep.abilities.grammar import Grammar, Nested
from rulestep.abilities.in_force import Lasting
from rulestep.abilities.lasting_words import Duration, Gift, build_change, build_left_behind
from rulestep.abilities.parts import NUMBER, Constant, Scope
from rulestep.abilities.use import Thing
from rulestep.core import limits
from rulestep.core.shapes import Data, Flag, ListOf, Named, Record, Shape, Text, Whole, filled
from rulestep.core.words import unknown

_GONE = -1  # the stamp of a card that has become a new one since


class Saving:
    """`shape` is a position's key for it. A card is pointed at by its place: `p1.hand`, then `p1.hand#2`."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar, self.duration = grammar, Duration(grammar)
        held = Record({"sort": Text(), "things": ListOf(Text()), "number": Whole(-limits.NUMBER)}, ["sort"])
        entry = {
            "to": (Text(), "The place of the card that was changed, or a player"),
            "give": (Gift(grammar, {}), "The change"),
            "ability": (Nested(grammar), "An ability that is in force by itself"),
            "once": (Flag(), "That ability is set off only once"),
            "until": (self.duration, "When it ends"),
            "player": (Text(), "Whose effect it was"),
            "source": (Text(), "The name of what made it"),
            "card": (Text(), "The place of the card that made it"),
            "card-moved": (Flag(), "That card has become a new one since"),
            "names": (Named(held), "What the ability's names stand for"),
        }
        self.shape: Shape = ListOf(Record(entry, ["player"]))

    def _addresses(self, table: Any) -> dict[str, Thing]:
        places = self.grammar.host.places(table).items()
        return {
            f"{place}#{nth}" if nth > 1 else place: card for place, cards in places for nth, card in enumerate(cards, 1)
        }

    def write(self, table: Any, lasting: Sequence[Lasting] | None = None) -> list[Data]:
        """Everything in force, or the part of it for which the game has no shorter key."""
        lasting = table.in_force.lasting if lasting is None else lasting
        address = {card: place for place, card in self._addresses(table).items()} if lasting else {}
        return [self._write(each, address) for each in lasting]

    def _write(self, lasting: Lasting, address: Mapping[Thing, str]) -> Data:
        counted = "{" in str(text := self.grammar.durations.get(lasting.until, "")) or callable(text)
        data: Data = {"player": lasting.player, "source": lasting.source, "once": lasting.once}
        data["until"] = {lasting.until: lasting.left} if counted else lasting.until
        if change := lasting.change:
            value = change.data
            if self.grammar.properties[change.property].kind == "number":
                value = {"becomes": lasting.amount} if change.sets else lasting.amount
            data |= {"to": address.get(lasting.holder, lasting.holder), "give": {change.property: value}}
        if lasting.ability:
            data["ability"] = dict(lasting.ability.data)
        if lasting.card in address and (lasting.ability or lasting.amount is None or isinstance(lasting.holder, str)):
            data |= {
                "card": address[lasting.card],
                "card-moved": self.grammar.host.stamp(lasting.card) != lasting.stamp,
            }
        data["names"] = {}
        for name, binding in lasting.captured.items():
            held = lasting.names.get(binding.slot)
            things = [address.get(each, each) for each in held] if isinstance(held, list | tuple) else []
            value = {"number": held} if isinstance(held, int) else {"things": [x for x in things if isinstance(x, str)]}
            data["names"][name] = {"sort": binding.sort, **value}
        return filled(data)

    def lay_out(self, table: Any, entries: Sequence[Data], players: Sequence[str], *path: str | int) -> None:
        """Called once every card is on the table. Errors carry `path`, the key's place in the position."""
        cards = self._addresses(table) if entries else {}
        for index, data in enumerate(entries):
            for lasting in self._read(data, cards, players, Scope((*path, index), set(self.grammar.needs))):
                table.in_force.add(lasting)

    def _read(self, data: Data, cards: Mapping[str, Thing], players: Sequence[str], scope: Scope) -> list[Lasting]:
        def find(address: str, key: str, among: Sequence[str] = ()) -> Thing:
            if address not in cards and address not in among:
                raise (scope / key).error(unknown("card's place", address, [*cards, *among]))
            return cards.get(address, address)

        grammar = self.grammar
        if data["player"] not in players:
            raise (scope / "player").error(unknown("player", data["player"], players))
        if ("ability" in data) == ("give" in data) or ("give" in data) != ("to" in data):
            raise scope.error("write either to and give, or ability")
        names: Data = {}
        for name, held in data.get("names", {}).items():
            sort = held["sort"]
            things = [find(each, "names") if sort == "card" else each for each in held.get("things", ())]
            noun = grammar.selectors.nouns.get(sort, sort)
            slot = scope.bind(name, sort, Noun.the(f"that {noun}", noun)).slot
            names[slot] = held.get("number", 0) if sort == NUMBER else things
        card = find(data["card"], "card") if "card" in data else None
        until, left, _ = self.duration.parts(data.get("until", ""))

        def made(**more: Any) -> Lasting:
            source, rule = data.get("source", "an effect"), grammar.host.rule(None)
            stamp = _GONE if data.get("card-moved") or not card else grammar.host.stamp(card)
            return Lasting(source, card, data["player"], rule, until, left, names=dict(names), stamp=stamp, **more)

        if "ability" in data:
            ability, captured = build_left_behind(grammar, data["ability"], scope / "ability")
            return [made(ability=ability, captured=captured, once=data.get("once", False))]
        holder, to = find(data["to"], "to", players), grammar.cards.build("self", scope)
        changes = [build_change(grammar, name, value, to, scope / "give") for name, value in data["give"].items()]
        return [
            made(holder=holder, change=each, captured=each.captured, amount=_amount(each.value)) for each in changes
        ]


def _amount(part: Any) -> Any:
    return part.value if isinstance(part, Constant) else None
