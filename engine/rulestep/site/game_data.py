"""What the pages' scripts need to know about a game, without starting the engine."""

from __future__ import annotations

from collections.abc import Iterator

from rulestep.core.lab_guide import lab_guide
from rulestep.core.ruleset import Ruleset
from rulestep.replay.schema import game_schemas
from rulestep.replay.situations import situations
from rulestep.site.prose import ASSETS
from rulestep.site.staging_area import Output


def game_data(ruleset: Ruleset) -> Iterator[Output]:
    rules, readings = ruleset.book.in_order(), [each.to_json() for each in ruleset.book.readings.values()]
    about = {"id": ruleset.id, "title": ruleset.title, "readings": readings}
    book = {"rules": [rule.to_json() for rule in rules], "not-covered": [gap.to_json() for gap in ruleset.book.gaps]}
    yield f"{ruleset.id}/rules.json", about | {"credit": ruleset.credit} | book
    index = {rule.id: {"number": rule.number, "title": rule.title, "basis": rule.basis} for rule in rules}
    names = {"players": dict(ruleset.players), "phases": dict(ruleset.phases)}
    names["eras"] = {era.id: era.title for era in ruleset.book.eras}
    yield f"{ASSETS}/games/{ruleset.id}.json", about | names | {"rules": index}


def play_data(ruleset: Ruleset) -> Iterator[Output]:
    """For Play and the Lab."""
    kit = {
        "cards": {card.key: card.data for card in ruleset.library},
        "matches": dict(ruleset.matches),
        "decks": list(ruleset.decks),
    }
    yield f"{ASSETS}/games/{ruleset.id}.kit.json", kit
    schemas = {name: schema for name, schema in game_schemas(ruleset).items() if name in ("card", "position")}
    lab = {"situations": situations(ruleset), "plain": dict(lab_guide(ruleset).plain), "schemas": schemas}
    yield f"{ASSETS}/games/{ruleset.id}.lab.json", lab
