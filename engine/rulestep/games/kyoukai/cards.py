"""Gates in a file: their shape, building them, and their text."""

from __future__ import annotations

from rulestep.abilities import Ability, Translated, sentence
from rulestep.core.board import Description, Stat
from rulestep.core.shapes import Data, Record, Text, Whole, Word
from rulestep.core.words import capital
from rulestep.games.kyoukai.card_checks import check_ability, check_card, is_dormant
from rulestep.games.kyoukai.host import LANGUAGE, OPENING, SKILL
from rulestep.games.kyoukai.prints import STATS, TYPES, WITH_STATS, Print
from rulestep.games.kyoukai.released_words import translate
from rulestep.games.kyoukai.table import PILES
from rulestep.games.kyoukai.words import links, piles  # noqa: F401 - these and their imports declare every word

NUMBER = Whole(0, 9999)
CARD = Translated(
    Record(
        {
            "type": (Word("type of Gate", TYPES), "The type of Gate"),
            "attack": (NUMBER, "The damage that its Attack deals"),
            "defense": (NUMBER, "The damage that it can absorb in each Sequence"),
            "movement": (NUMBER, "The most zones that it can Move"),
            "open": (OPENING, "Its Open Cost and Open Effect"),
            "skill": (SKILL, "Its Skill"),
            "path": (Text(), "Its Path; generic if left out"),
            "limit": (Whole(1, 40), "The most copies that a deck may have, if the card says"),
        }
    ),
    translate,
    ["open", "skill"],
)
_PLAIN_OPENING = {"target", "targets", "effects", "face-down", "label"}
_WORKS = {pile: f"Works from your {name}." for pile, name in PILES.items()} | {
    "branch": "Its host has this Skill while it is Branched.",
    "sealed": "Works while this Gate is Sealed.",
}


def make_print(name: str, data: Data) -> Print:
    check_card(name, data)
    kind, skill_data = data.get("type", ""), data.get("skill")
    opening = LANGUAGE.ability.make(data.get("open", {}), "open", facts=["opening"])
    check_ability(opening, kind, "open")
    skill = None
    if skill_data:
        facts = ["dormant", *LANGUAGE.needs.keys() - {"opening"}] if is_dormant(skill_data) else []
        skill = LANGUAGE.ability.make(skill_data, "skill", facts=facts if "effects" in skill_data else [])
        check_ability(skill, kind, "skill")
    return Print(
        name,
        data,
        type=kind,
        has_stats=kind in WITH_STATS,
        stats={stat: data.get(stat, 0) for stat in STATS},
        open=opening,
        skill=skill,
        used_from=skill.details.place if skill and skill.details.kind == "skill" else None,
        fast_skill=bool(skill and skill.details.fast),
        skill_rests=bool(skill and skill.details.rests),
        needs_support=opening.data.get("supported", True),
        passive_from=skill.details.place.replace("sealed", "field") if skill and skill.hooks else None,
        opens_plainly=bool(kind) and opening.data.keys() <= _PLAIN_OPENING,
    )


def describe(card: Print) -> Description:
    data, text = card.data, []
    if cost := _cost_text(card.open):
        text.append(f"Open Cost: {cost}")
    if card.open.effects:
        text.append(f"Open Effect: {card.open.effects.sentences}")
    if card.skill:
        text.append(_skill_text(card.skill))
    facts = [f"Path: {data['path']}."] if "path" in data else []
    facts += [f"Limit: {data['limit']} to a deck."] if "limit" in data else []
    facts += [f"ID: {data['id']}."] if "id" in data else []
    if facts:
        text.append(" ".join(facts))
    numbers = [Stat(capital(stat), short, card.stats[stat]) for stat, short in STATS.items() if card.has_stats]
    return Description(f"{capital(card.type)} Gate", numbers, text, ["Fast"] if card.type == "fast" else [])


def _cost_text(ability: Ability) -> str:
    data, details, parts = ability.data, ability.details, []
    if data.get("head-start"):
        parts.append("If you go second, this begins the game Ready, beside your Entrant.")
    if ability.condition:
        parts.append(sentence(f"only if {ability.condition.text}"))
    unsupported = ", even with no Ready Gate beside it" if data.get("supported") is False else ""
    if details.at or unsupported:
        parts.append(f"Open this {f'only in {details.at.noun.any()}' if details.at else 'in any zone'}{unsupported}.")
    if data.get("face-down"):
        parts.append("Open this face-down, as a Sealed Gate.")
    if ability.cost:
        parts.append(ability.cost.sentences)
    if not details.rests:
        parts.append("No Gate rests for this.")
    if details.target:
        noun = details.target.noun
        parts.append(f"Target {noun.any() if details.targets == 1 else noun.some(str(details.targets), True)}.")
    return " ".join(parts)


def _skill_text(skill: Ability) -> str:
    data = skill.data
    kind = f"{capital(data.get('type', 'normal'))} Skill" + (f", {data['class']}" if "class" in data else "")
    parts = [f"{data['name']} ({kind})." if "name" in data else f"{kind}.", _WORKS.get(skill.details.place, "")]
    if skill.details.kind == "skill":
        cost, effect = _cost_text(skill), skill.effects.sentences or "None."
        parts.append(f"Cost: {cost} Effect: {effect}" if cost else effect)
    elif skill.timing:
        parts += [skill.always.sentences, skill.effect_text]
    else:
        parts.append(skill.plain_text if skill.always else "")
        if skill.effects:
            parts.append(f"Nothing sets this off, so it never happens: {skill.effects.sentences}")
    return " ".join(filter(None, parts))
