"""What changed between two editions of a game: the rules that differ, and the rulings whose answer flips."""

from __future__ import annotations

from itertools import combinations

from rulestep import games
from rulestep.core.rules import ERA, Edition, Rule, Rulebook
from rulestep.core.words import counted
from rulestep.site.catalogue import Entry
from rulestep.site.markup import Content, Html, tag
from rulestep.site.prose import Page, badge
from rulestep.site.replay_blocks import other_answer


def changes(page: Page, game: str) -> Html:
    """Every pair is written out. The menus show one at a time, and without scripts all show."""
    book = games.ruleset(game).book
    menus = [_menu(label, book.editions, book.editions[at]) for label, at in (("From", -2), ("To", -1))]
    about = [tag("p", tag("b", each.title), ". ", page.inline(each.about)) for each in book.editions if each.about]
    pairs = (_pair(page, book, *pair) for pair in combinations(book.editions, 2))
    same = tag("p", "Choose two different ones.", data_pair="", hidden=True)
    return tag("div", about, tag("rulestep-changes", tag("div.rs-filters", menus), same, pairs))


def _menu(label: str, editions: list[Edition], chosen: Edition) -> Html:
    options = (tag("option", each.title, value=each.id, selected=each is chosen) for each in editions)
    return tag("label.rs-field", tag("span", label), tag("select", options, name=label.lower()))


def _pair(page: Page, book: Rulebook, one: Edition, other: Edition) -> Html:
    rulings = page.catalogue.of(book.game, "ruling")
    flipped = [each for each in rulings if each.standings[one.id].differs_from(each.standings[other.id])]
    return tag(
        "section",
        tag("h2", f"{one.title} and {other.title}"),
        tag("h3", f"{counted(len(flipped), 'ruling')} with another answer"),
        (_flipped(page, entry, one, other) for entry in flipped),
        _readings(page, book, one, other),
        _only_in(page, book, one, other),
        _only_in(page, book, other, one),
        data_pair=f"{one.id} {other.id}",
    )


def _flipped(page: Page, entry: Entry, *editions: Edition) -> Html:
    def answer(edition: Edition) -> Content:
        reversal = entry.standings[edition.id].reversal
        return other_answer(page, reversal) if reversal else page.inline(entry.text("answer"))

    return _contrast(page.link(entry.url, entry.heading), {edition.title: answer(edition) for edition in editions})


def _readings(page: Page, book: Rulebook, *editions: Edition) -> Content:
    differing = [
        _contrast(
            page.rule_link(reading.rule),
            {each.title: page.inline(reading.options[each.readings.get(name, reading.default)]) for each in editions},
        )
        for name, reading in book.readings.items()
        if name != ERA and len({each.readings.get(name, reading.default) for each in editions}) > 1
    ]
    heading = f"{counted(len(differing), 'rule')} that {'differs' if len(differing) == 1 else 'differ'}"
    return differing and [tag("h3", heading), differing]


def _contrast(subject: Html, sides: dict[str, Content]) -> Html:
    terms = (tag("div", tag("dt", title), tag("dd", text)) for title, text in sides.items())
    return tag("div.rs-ruling", tag("p.rs-question", subject), tag("dl.rs-contrast", terms))


def _only_in(page: Page, book: Rulebook, edition: Edition, other: Edition) -> Content:
    def holds(rule: Rule, where: Edition) -> bool:
        return any(era.id == where.id for era in rule.eras)

    def line(rule: Rule) -> Html:
        house = rule.basis == "house" and [" ", badge("house")]
        return tag("p.rs-quoted", tag("b", page.rule_link(rule)), house, " ", page.inline(rule.text))

    folds, count = [], 0
    for section in book.sections.values():
        if rules := [rule for rule in section.rules if holds(rule, edition) and not holds(rule, other)]:
            count += len(rules)
            summary = tag("summary", f"{section.title} ({len(rules)})")
            # A whole mechanic that the other lacks is folded, so that the changes to shared ones stand out.
            folds.append(tag("details.rs-plain", summary, map(line, rules), open=len(rules) < len(section.rules)))
    return folds and [tag("h3", f"{counted(count, 'rule')} in {edition.title} but not in {other.title}"), folds]
