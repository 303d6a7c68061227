"""Declaring an action: its steps, up to the point at which it waits in the Sequence."""

from __future__ import annotations

from rulestep.abilities import Use
from rulestep.core.commands import Command
from rulestep.core.decisions import Flow
from rulestep.core.rules import Rule
from rulestep.core.words import listing
from rulestep.games.kyoukai import gates, stats
from rulestep.games.kyoukai import rulebook as rules
from rulestep.games.kyoukai.choices import ask_for
from rulestep.games.kyoukai.host import LANGUAGE
from rulestep.games.kyoukai.opening import places, supported_zones, to_open, uses_the_field
from rulestep.games.kyoukai.passives import apply_passives
from rulestep.games.kyoukai.skills import skill_card, skill_user
from rulestep.games.kyoukai.table import PILES, PLAYERS, Game, Gate, Link
from rulestep.games.kyoukai.targets import is_near
from rulestep.games.kyoukai.traits import REPEATS_TARGETS
from rulestep.games.kyoukai.zones import BORDERS, SPOT

Rules = tuple[Rule, ...]


def declare(game: Game, command: Command, timing: Rules = ()) -> Flow:
    """`timing` is the rules that allow it at this moment, if it is a response."""
    table = game.table
    following, table.follow_up = table.follow_up, None
    if command.verb == "open":
        yield from _open(game, command, timing)
    elif command.verb == "skill":
        yield from _use_skill(game, command, following, timing)
    elif command.verb == "end":
        _end(game, command.player)
    else:
        gate = table.zones[command["gate"]]
        assert gate
        if command.verb == "attack":
            _attack(game, gate, command["target"], gate is following)
        else:
            _move(game, gate)


def _implied(game: Game, gate: Gate, rule: Rule) -> Use:
    """An action with no text of its own, to which a Passive can add some."""
    return Use(LANGUAGE.host, game, gate, gate.owner, rule, stamp=gate.journeys)


def _add(game: Game, link: Link, stat: str = "attack") -> None:
    sequence, gate = game.table.sequence, link.gate
    link.declared_at = gate.zone
    link.declared_stat = stats.current(game, gate, stat) if gate.zone and gate.print.has_stats else 0
    link.answers = sequence[-1] if sequence else None
    sequence.append(link)


def _pay(game: Game, link: Link, target: str | None, rule: Rule) -> Flow:
    use = link.use
    own_rule, use.rule, game.table.paying = use.rule, rule, link
    if target:
        use.names["target"] = [target]
    yield from use.ability.cost.run(use)
    if use.ability.details.targets > 1:
        yield from _further_targets(game, link)
    use.rule, use.ended, game.table.paying = own_rule, False, None


def _further_targets(game: Game, link: Link) -> Flow:
    use, details = link.use, link.use.ability.details
    repeats = REPEATS_TARGETS.of(game, link.gate)
    use.rule = rules.SEVERAL_TARGETS
    for _ in range(details.targets - 1):
        if link.gate is game.table.announced:
            with gates.standing(game.table, link.gate, link.declared_at):
                zones = details.target.get(use)
        else:
            zones = details.target.get(use)
        if zones := [zone for zone in zones if repeats or zone not in link.targets]:
            link.targets.append((yield from ask_for(use, "target", "one more target", zones)))
    game.emit(rules.SEVERAL_TARGETS, f"{use.name} has these targets: {listing(link.targets)}.", minor=True)


def _aim(link: Link) -> str:
    return f", targeting {listing(link.targets)}" if link.targets else ""


def _target_spot(link: Link) -> str | None:
    return SPOT[link.targets[0]] if link.targets else None


# Opening


def _open(game: Game, command: Command, also: Rules) -> Flow:
    table, player, zone = game.table, command.player, command["at"]
    gate = to_open(table, player, command["card"])
    assert gate
    opening = gate.print.open
    rest = (command["rest"] or zone) if opening.details.rests else None
    also += _rules_of_opening(game, gate, command["target"])
    supporters = _supporters(game, gate, zone, rest)
    gates.take_out(game, gate)
    link = Link("open", opening.use(game, gate), gate, zone, supporters=supporters)
    if opening.data.get("face-down"):
        gates.seal(game, gate)
    table.announced = gate
    if opening.cost:
        text = f"{PLAYERS[player]} shows {gate.name}, to be Opened at {zone}. Its cost comes first."
        game.emit(rules.OPEN, text, gate, SPOT[zone])
    yield from _pay(game, link, command["target"], rules.OPEN_PAY)
    table.sides[player].opened += 1
    link.supporters = ()
    if table.announced:
        _place(game, link, zone, rest, also)
    else:
        _add(game, link)
    if table.in_force.waiting:
        yield from apply_passives(game, (rules.PASSIVE_AFTER_OPENING,))


def _supporters(game: Game, gate: Gate, zone: str, rest: str | None) -> tuple[Gate, ...]:
    table, opening = game.table, gate.print.open
    if not uses_the_field(opening):
        return ()
    if rest and rest != zone:
        zones = [rest]
    elif opening.data.get("supported") is False or table.zones[zone]:
        zones = []
    else:
        zones = places(game, gate, supported_zones(table, gate.owner))[zone]
    return tuple(each for at in zones if (each := table.zones[at]))


def _place(game: Game, link: Link, zone: str, rest: str | None, also: Rules) -> None:
    """Steps 2 and 3."""
    table, gate, name = game.table, link.gate, PLAYERS[link.player]
    if occupant := table.zones[zone]:
        table.paying = link
        gates.send(game, occupant, "discard")
        table.paying = None
        text = f"{name} discards {occupant.name}, to Open {gate.name} in its zone."
        game.emit(rules.OPEN_OVERRIDE, text, SPOT[zone], occupant, also=(rules.PASSIVE,))
    table.announced = None
    gates.put(game, gate, zone, rested=rest == zone)
    _add(game, link)
    if rest == zone:
        free_choice = game.readings[rules.REST_ON_OPENING.id] == "either"
        posture = ", and rests it." if free_choice else ". It arrives Resting."
        also += (rules.OPEN_REST if free_choice else rules.ARRIVES_RESTING,)
    else:
        posture = "." if rest else ". Its Open Cost says that no Gate rests, so it is Ready."
    where = f" at {zone}{_aim(link)}{posture}"
    text = f"{name} Opens {gate.real.name}{' face-down' if gate.face else ''}{where}"
    secret = (link.player, f"{name} Opens a Gate face-down{where}") if gate.face else None
    rule = rules.OPEN if occupant or link.use.ability.data.get("supported") is False else rules.OPEN_PLACE
    game.emit(rule, text, gate, _target_spot(link), also=also, secret=secret)
    if rest and rest != zone and (neighbour := table.zones[rest]):
        neighbour.rested = True
        text = f"{name} rests {neighbour.name} for the Opening, so {gate.name} is Ready."
        game.emit(rules.OPEN_REST, text, neighbour, also=(rules.ARRIVES_READY,))


def _rules_of_opening(game: Game, gate: Gate, target: str | None) -> Rules:
    """What an Opening relies on besides the three steps."""
    opening, details = gate.print.open, gate.print.open.details
    also: list[Rule] = []
    if gate.owner != game.table.active:
        also.append(rules.FAST)
    if game.table.sequence and gate.print.type != "fast":
        also.append(rules.PASSIVE)
    if gate.print.type == "spirit":
        also += [rules.SPIRIT_CHOICE] if gate.print.opens_plainly else [rules.SPIRIT_CHOICE, rules.SPIRITS_PAY]
    if details.at or not details.rests or opening.data.get("supported") is False:
        also.append(rules.OPEN_OVERRIDE)
    if opening.data.get("face-down"):
        also += [rules.SEALED, rules.SEALED_HIDDEN]
    if details.target and (is_near(opening) or not details.target.has(opening.use(game, gate), target)):
        also.append(rules.ANNOUNCE)
    return tuple(also)


# The other actions


def _use_skill(game: Game, command: Command, following: Gate | None, also: Rules) -> Flow:
    table = game.table
    gate = skill_user(table, command.player, command["gate"])
    assert gate
    card = skill_card(gate, command["using"])
    assert card
    skill, pile = card.skill, PILES.get(gate.place)
    assert skill
    rule = rules.OFF_FIELD if pile else rules.SKILL_STEPS
    if gate is not following and not supported_zones(table, gate.owner):  # no Gate could be Opened now
        also += (rules.SKILL_PLACE if pile else rules.SKILL_TIMING,)
    link = Link("skill", skill.use(game, gate), gate, gate.zone)
    yield from _pay(game, link, command["target"], rule)
    uses = f"{PLAYERS[gate.owner]} uses the Skill of {gate.name}"
    if command["using"]:
        uses, also = f"{uses} that {card.name} gives it", (*also, rules.BRANCH_SKILL, rules.BRANCH_USE)
    if pile:
        text = f"{uses} from their {pile}{_aim(link)}. Nothing rests."
    elif not skill.details.rests:
        text, also = f"{uses}{_aim(link)}. Its cost says that it does not rest.", (*also, rules.SKILL_OVERRIDE)
    elif gate is following:
        text, also = f"{uses}{_aim(link)}, as the follow-up to its Move.", (*also, rules.FOLLOW_UP)
    else:
        text, gate.rested = f"{uses}{_aim(link)}, and rests it.", bool(gate.zone)
    gate.last_action = ""
    _add(game, link)
    game.emit(rule, text, gate, _target_spot(link), also=also)


def _attack(game: Game, gate: Gate, target: str, follows_move: bool) -> None:
    also, there = [rules.IMPLIED], game.table.zones[target]
    if not there or there.owner == gate.owner:
        also.append(rules.ANY_TARGET)
    if target not in BORDERS[gate.zone]:
        also.append(rules.PASSIVE)
    aim = f"{target}, where {there.name} stands" if there else f"{target}, which is empty"
    if follows_move:
        text = f"{gate.name} follows up its Move with an Attack on {aim}."
        also.append(rules.FOLLOW_UP)
    else:
        text, gate.rested = f"{PLAYERS[gate.owner]} rests {gate.name} to Attack {aim}.", True
    gate.last_action, use = "attack", _implied(game, gate, rules.ATTACK)
    use.names["target"] = [target]
    _add(game, Link("attack", use, gate))
    game.emit(rules.ATTACK, text, gate, SPOT[target], also=tuple(also))


def _move(game: Game, gate: Gate) -> None:
    gate.rested, gate.last_action = True, "move"
    _add(game, Link("move", _implied(game, gate, rules.MOVE), gate), "movement")
    text = f"{PLAYERS[gate.owner]} rests {gate.name} to Move. Where it goes is picked when the Move resolves."
    game.emit(rules.MOVE, text, gate, also=(rules.IMPLIED,))


def _end(game: Game, player: str) -> None:
    table = game.table
    use = Use(LANGUAGE.host, game, None, player, rules.END, cause="The end of the turn")
    also, table.phase, table.must_end = (rules.ENDS_TURN,) if table.must_end else (), "end", False
    table.sequence.append(Link("end", use, table.sides[player].entrant))
    text = f"{PLAYERS[player]} declares the end of the turn, which starts one last Sequence."
    game.emit(rules.END, text, also=also)
