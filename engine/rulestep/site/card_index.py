"""The data behind the name box and the card pages: an index of every card, and the details of those that have any."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from rulestep.core.cards import Card, Print
from rulestep.core.ruleset import Ruleset
from rulestep.core.shapes import Data, filled
from rulestep.site.glossary import terms_of
from rulestep.site.prose import RULE_LINK, Page

# The keys of a card by which the box can filter, in the order in which it offers them.
FILTERS = ("type", "era", "nation", "clan", "path", "faction", "element", "grade", "level", "trigger", "plays")
_FACE = ("type", "stats", "marks", "basis", "plays", "notes", "assumed", "unknown")
_ASIDE = re.compile(r"<[^>]*>|\"[^\"]*\"")  # a quoted name may hold any word


def card_data(page: Page, ruleset: Ruleset) -> tuple[Data, Data]:
    """The index holds a column for each fact, and each distinct value once, which keeps 12,000 cards small."""
    library, rules_of = ruleset.library, _RuleFinder(page, ruleset)
    cards = list(library.prints(pool=True))
    faces = [ruleset.print_json(card) for card in cards]
    facts = [_facts(card) for card in cards]
    index = {
        "keys": [card.key for card in cards],
        "numbers": [" ".join(library.source.numbers(card) if library.source else ()) for card in cards],
        "face": {key: _column(face.get(key) for face in faces) for key in _FACE},
        "facts": {
            key: _column(each.get(key) for each in facts)
            for key in (*FILTERS, "race")
            if any(key in each for each in facts)
        },
        "rules": _column(rules_of(" ".join([face["type"].partition(",")[0], *face["marks"]])) for face in faces),
    }
    appearances = _appearances(page, ruleset)
    details = {}
    for card, face in zip(cards, faces, strict=True):
        seen = appearances.get(card.key, {})
        rules = [*rules_of(" ".join(face["text"]).replace(card.name, "")), *seen.get("rules", ())]
        own = {"text": face["text"], "remark": face.get("remark"), "rules": list(dict.fromkeys(rules))}
        details[card.key] = filled(seen | own)
    return index, filled(details)


def _facts(card: Print) -> Data:
    return card.data | filled({"type": getattr(card, "type", None), "plays": card.plays})


def _column(values: Iterable[object]) -> Data:
    places: dict[str, int] = {}
    at = [places.setdefault(json.dumps(value), len(places)) for value in values]
    return {"values": list(map(json.loads, places)), "at": at}


def _appearances(page: Page, ruleset: Ruleset) -> dict[str, Data]:
    """For each card: its decks, the rulings and replays that name it, and the rules by which it acts in them."""
    found: dict[str, Data] = defaultdict(lambda: defaultdict(list))
    for name in ruleset.decks:
        for listed in ruleset.deck(name, ruleset.library).entries():
            found[listed.name]["decks"].append(name)
    for entry in page.catalogue.entries.values():
        if entry.ruleset is not ruleset:
            continue
        own = entry.run.replay.setup.cards
        for card in entry.cards:
            if card.key not in own:
                kind = "rulings" if entry.kind == "ruling" else "replays"
                found[card.key][kind].append([entry.url, entry.text("question") or entry.title])
        for event in (event for played in entry.run.every_step() for event in played.events):
            if isinstance(card_of := event.source, Card) and card_of.print.key not in own:
                claimed = [rule.id for rule in event.rules if rule in entry.claimed]
                if card_of.name in entry.title + entry.text("question"):
                    found[card_of.print.key]["rules"] += claimed
    return found


class _RuleFinder:
    """The rules that define the words of a text: by the glossary, and by the terms that a rule sets in bold."""

    def __init__(self, page: Page, ruleset: Ruleset) -> None:
        self.rule_of: dict[str, str] = {}
        for entry in terms_of(page.project / "docs", ruleset.id):
            if link := RULE_LINK.search(entry.text):
                self.rule_of |= dict.fromkeys((name.lower() for name in entry.names), link[1])
        for rule in ruleset.book.in_order():
            for term in re.findall(r"\*\*(.+?)\*\*", rule.text):
                self.rule_of.setdefault(term.lower(), rule.id)
        words = "|".join(map(re.escape, sorted(self.rule_of, key=len, reverse=True)))
        self._pattern = re.compile(rf"\b({words})s?\b")
        self._find = cache(self._rules)

    def __call__(self, text: str) -> list[str]:
        return self._find(text)

    def _rules(self, text: str) -> list[str]:
        terms = self._pattern.findall(_ASIDE.sub("", text).lower()) if self.rule_of else []
        return list(dict.fromkeys(self.rule_of[term] for term in terms))
