"""Which Gates can be Opened, and where. The list of Openings and each refusal are built from the same checks."""

from __future__ import annotations

from rulestep.abilities import Ability, Use
from rulestep.core.cards import Ref, distinct
from rulestep.core.commands import Command
from rulestep.core.decisions import Refusal
from rulestep.core.words import capital
from rulestep.games.kyoukai import rulebook as rules
from rulestep.games.kyoukai.gates import standing
from rulestep.games.kyoukai.prints import SEALED_GATE
from rulestep.games.kyoukai.table import Game, Gate, Table
from rulestep.games.kyoukai.targets import ONLY_FAST, target_words, why_not_pay, why_not_target
from rulestep.games.kyoukai.traits import BARS_SUMMONS, MAKES_WAY, OPENS_FAST
from rulestep.games.kyoukai.zones import BORDERS

Places = dict[str, list[str]]  # a zone -> those of the Ready Gates beside it
_FIELD_WORDS = {f"selector {word}" for word in ("your-gates", "your-entrant", "gates", "neighbours")}


def to_open(table: Table, player: str, ref: Ref) -> Gate | None:
    return ref.among(table.pile(player, "hand")) or ref.among(table.pile(player, "spirit-deck"))


def is_fast(game: Game, gate: Gate) -> bool:
    return gate.print.type == "fast" or OPENS_FAST.of(game, gate)


def _why_not_open(game: Game, gate: Gate) -> Refusal | None:
    """Whatever the zone."""
    card, opening = gate.print, gate.print.open
    if not card.type or card.name == SEALED_GATE:
        return Refusal(rules.TYPES, f"{gate.name} only stands for some other card, so it cannot be Opened.")
    if game.table.sequence and not is_fast(game, gate):
        return Refusal(rules.RESPONSES, f"{ONLY_FAST}, and {gate.name} is a {capital(card.type)} Gate.")
    if card.opens_plainly or "depends on its zone" in opening.details.facts:
        return None
    if opening.data.get("head-start"):
        return Refusal(rules.HEAD_START, f"{gate.name} enters during set-up, if you go second, or not at all.")
    return why_not_pay(opening.use(game, gate), rules.SPIRITS_PAY if card.type == "spirit" else rules.OPEN_PAY)


def supported_zones(table: Table, player: str) -> Places:
    """Each empty zone that borders a Ready Gate of the player's."""
    zones = table.zones
    found: Places = {}
    for gate in filter(None, zones.values()):
        if not gate.rested and gate.owner == player:
            zone = gate.zone
            for each in BORDERS[zone]:
                if not zones[each]:
                    found.setdefault(each, []).append(zone)
    return found


def places(game: Game, gate: Gate, supported: Places) -> Places:
    """Where a Gate may be Opened, once every card has had its say, and the neighbours that could rest for it."""
    table, opening = game.table, gate.print.open
    found = supported if gate.print.opens_plainly else _under_its_cost(game, gate, supported)
    index = table.in_force.index
    if MAKES_WAY.name in index:
        found = found | {each.zone: _ready_around(table, each) for each in giving_way(game, gate)}
    if BARS_SUMMONS.name in index and (barred := _barred(game, gate)):
        found = {zone: ready for zone, ready in found.items() if zone not in barred}
    if found and opening.details.at:
        fits = opening.details.at.test(opening.use(game, gate))
        found = {zone: ready for zone, ready in found.items() if fits(zone)}
    if "depends on its zone" in opening.details.facts:
        use = opening.use(game, gate)
        found = {zone: ready for zone, ready in found.items() if not _why_not_pay_there(use, zone)}
    return found


def _under_its_cost(game: Game, gate: Gate, supported: Places) -> Places:
    table, opening = game.table, gate.print.open
    if uses_the_field(opening):
        spare = {zone for zone in set().union(*supported.values()) if _can_be_spared(game, gate, zone)}
        supported = {zone: left for zone, ready in supported.items() if (left := [x for x in ready if x in spare])}
    if not gate.print.needs_support:
        return {zone: supported.get(zone, []) for zone, there in table.zones.items() if not there}
    return supported


def uses_the_field(opening: Ability) -> bool:
    """Whether its cost might rest or remove the Gate that supports it."""
    return bool(opening.cost) and (
        "uses the field" in opening.details.facts or not _FIELD_WORDS.isdisjoint(opening.words)
    )


def _can_be_spared(game: Game, gate: Gate, zone: str) -> bool:
    table, opening = game.table, gate.print.open
    table.reserved = table.zones[zone]
    refusal = opening.cost.unmet(opening.use(game, gate))
    table.reserved = None
    return not refusal


def giving_way(game: Game, gate: Gate) -> list[Gate]:
    """The Gates that can be discarded to Open this one in their zone."""
    own = game.table.gates(gate.owner)
    return [
        each for each in own if each.print.type != "entrant" and any(fits(gate) for fits in MAKES_WAY.of(game, each))
    ]


def _ready_around(table: Table, gate: Gate) -> list[str]:
    return [each.zone for each in table.neighbours(gate.zone) if each.owner == gate.owner and not each.rested]


def _barred(game: Game, gate: Gate) -> dict[str, Gate]:
    if gate.print.type != "summon" and not gate.print.open.data.get("face-down"):
        return {}
    bars = [each for each in game.table.gates(gate.owner) if BARS_SUMMONS.of(game, each)]
    return {zone: each for each in bars for zone in BORDERS[each.zone]}


def _why_not_pay_there(use: Use, zone: str) -> Refusal | None:
    if "depends on its zone" not in use.ability.details.facts:
        return None
    with standing(use.game.table, use.card, zone):
        return why_not_pay(use, rules.OPEN_PAY)


def _chooses_rest(game: Game, gate: Gate) -> bool:
    return game.readings[rules.REST_ON_OPENING.id] == "either" and gate.print.open.details.rests


def legal_openings(game: Game, player: str) -> list[str]:
    table, piles = game.table, game.table.sides[player].piles
    if not table.sequence:
        gates = piles["hand"] + piles["spirit-deck"]
    elif table.additions.get(player) == 0:
        return []
    elif OPENS_FAST.name in table.in_force.index:
        gates = [gate for gate in piles["hand"] + piles["spirit-deck"] if is_fast(game, gate)]
    else:
        gates = [gate for gate in piles["hand"] if gate.print.type == "fast"]
    if not gates:
        return []
    commands: list[str] = []
    supported = supported_zones(table, player)
    if not supported and MAKES_WAY.name not in table.in_force.index:
        gates = [gate for gate in gates if not gate.print.needs_support]
    for word, gate in distinct(gates):
        # Few zones fit an `at`, so for such a Gate they are the cheaper thing to rule out first.
        found = places(game, gate, supported) if gate.print.open.details.at else None
        if found != {} and not _why_not_open(game, gate):
            commands += _commands(game, gate, f"{player} open {word} at ", found or places(game, gate, supported))
    return commands


def _commands(game: Game, gate: Gate, start: str, found: Places) -> list[str]:
    opening, chooses, zones = gate.print.open, _chooses_rest(game, gate), game.table.zones
    use = opening.use(game, gate) if found and opening.details.target else None
    if not (use or chooses):
        return [start + zone for zone in found]
    commands: list[str] = []
    for zone, ready in found.items():
        heads = [f"{start}{zone} rest {each}" for each in (zone, *ready)] if chooses else [start + zone]
        if use:  # `standing`, without the cost of a context manager in the engine's busiest loop
            occupant, zones[zone], gate.zone = zones[zone], gate, zone
            targets = target_words(use)
            zones[zone], gate.zone = occupant, ""
            heads = [head + target for head in heads for target in targets]
        commands += heads
    return commands


def why_not_respond(table: Table, player: str) -> Refusal | None:
    if table.sequence and table.additions.get(player) == 0:
        return Refusal(rules.LIMITED, "A cost has limited this Sequence, and you cannot add any more to it.")
    return None


def open_refusal(game: Game, command: Command) -> Refusal | None:
    table, player, zone, rest = game.table, command.player, command["at"], command["rest"]
    if not (gate := to_open(table, player, command["card"])):
        return Refusal(rules.OPEN, f"There is no such copy of {command['card'].name} in your hand or Spirit Deck.")
    if refusal := why_not_respond(table, player) or _why_not_open(game, gate):
        return refusal
    supported = supported_zones(table, player)
    ready = places(game, gate, supported).get(zone)
    if ready is None:
        return _explain_place(game, gate, zone, supported)
    if (
        rest
        and not (rest in ready and _chooses_rest(game, gate))
        and (refusal := _why_not_rest(game, gate, zone, rest))
    ):
        return refusal
    opening = gate.print.open
    if not (opening.details.target or command["target"]):
        return None
    with standing(table, gate, zone):
        return why_not_target(opening.use(game, gate), command["target"])


def _explain_place(game: Game, gate: Gate, zone: str, supported: Places) -> Refusal:
    table = game.table
    occupant = table.zones[zone]
    if occupant and occupant not in giving_way(game, gate):
        return Refusal(rules.ONE_PER_ZONE, f"{occupant.name} is at {zone}, and a zone holds only one Gate.")
    if not occupant and zone not in supported and gate.print.needs_support:
        own = sum(each.owner == gate.owner for each in table.neighbours(zone))
        resting = (
            " The Gates that you have there are Resting." if own > 1 else " The Gate that you have there is Resting."
        )
        return Refusal(rules.OPEN_PLACE, f"No Ready Gate of yours borders {zone}.{resting if own else ''}")
    if bar := _barred(game, gate).get(zone):
        return Refusal(rules.OPEN_OVERRIDE, f"Your {bar.name} at {bar.zone} stops you from Opening a Summon beside it.")
    use = gate.print.open.use(game, gate)
    if use.ability.details.at and not use.ability.details.at.has(use, zone):
        wanted = use.ability.details.at.noun.any()
        return Refusal(rules.OPEN_OVERRIDE, f"{gate.name} can be Opened only in {wanted}, and {zone} is not one.")
    paid_first = f"The cost is paid first, and would leave no Ready Gate of yours beside {zone}."
    return _why_not_pay_there(use, zone) or Refusal(rules.ANNOUNCE, paid_first)


def _why_not_rest(game: Game, gate: Gate, zone: str, rest: str) -> Refusal | None:
    """For anything but a Ready neighbour that may be rested."""
    if not gate.print.open.details.rests:
        return Refusal(rules.OPEN_OVERRIDE, f"{gate.name}'s Open Cost says that no Gate rests for it.")
    if rest == zone:
        return None
    if not _chooses_rest(game, gate):
        return Refusal(rules.ARRIVES_RESTING, "Under this reading the new Gate always arrives Resting itself.")
    neighbour = game.table.zones[rest]
    if not neighbour or rest not in BORDERS[zone]:
        text = f"Rest the new Gate, or one that borders {zone}. There is no such Gate at {rest}."
        return Refusal(rules.OPEN_REST, text)
    if neighbour.owner != gate.owner:
        return Refusal(rules.REST_OWN, f"{neighbour.name} is your opponent's, and you have to rest a Gate of your own.")
    if neighbour.rested:
        return Refusal(rules.REST_OWN, f"{neighbour.name} is Resting already, so it cannot be rested for this.")
    return Refusal(rules.ANNOUNCE, f"The cost rests {neighbour.name} first, so it cannot be rested again in step 3.")
