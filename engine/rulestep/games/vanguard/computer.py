"""A computer player: it scores each legal move by rules of thumb, from what its player can see."""

from __future__ import annotations

from collections.abc import Callable

from rulestep.abilities import Ability, Use
from rulestep.core.actions import candidates
from rulestep.core.cards import take_all
from rulestep.core.commands import Command
from rulestep.games.vanguard import properties
from rulestep.games.vanguard.main_phase import SIDE_COLUMNS, chosen_act
from rulestep.games.vanguard.power import critical, power, shield
from rulestep.games.vanguard.table import BEHIND, FRONT_ROW, LOSING_DAMAGE, OTHER, VANGUARD, Card, Circle, Game, Side
from rulestep.games.vanguard.triggers import usual_power

# Doing nothing scores 0, so a move is made only if it scores more.
NEVER = -1.0
_TOP_GRADE = 3
_MOST_DRIVE_CHECKS = 3
_SAFE_DECK = 8
_MOST_ACTS = 12
_THINS_THE_DECK = {"draw", "soul-charge", "fetch", "search", "look"}
_IN_FRONT = {back: front for front, back in BEHIND.items()}


def choose(game: Game) -> str:
    def score(command: Command) -> float:
        if scorer := _SCORERS.get(command.verb):
            return scorer(game, game.table.sides[command.player], command)
        return NEVER if command.verb in ("end", "move", "draw-first", "additional-first") else 0

    return max(candidates(game, score), key=lambda text: score(game.parse(text)))


def _needed_to_ride(side: Side, card: Card) -> bool:
    grade = card.print.grade
    if side.ride_deck or card.print.type != "unit" or not side.grade < grade <= _TOP_GRADE:
        return False
    return card is next((each for each in side.hand if each.print.grade == grade), card)


def _worth(side: Side, card: Card) -> float:
    """How much it hurts to lose a card from the hand: about 1 to 10."""
    return (
        1 + card.print.shield / 10_000 + (3 if card.print.sentinel else 0) + (5 if _needed_to_ride(side, card) else 0)
    )


def _unit(side: Side, circle: str) -> Card:
    unit = side.any_unit(circle)
    assert unit
    return unit


def _start(game: Game, side: Side, command: Command) -> float:
    card = game.setup.library[command["card"].key]
    return float(card.power + (0 if card.trigger else 1_000_000))


def _mulligan(game: Game, side: Side, command: Command) -> float:
    returned = take_all(command["cards"], side.hand) or []
    kept = {card.print.grade for card in side.hand if card not in returned}
    wanted = {card.print.grade for card in side.hand} - {0}
    stuck = not side.ride_deck and not wanted >= {1, 2, 3}
    return NEVER if wanted - kept else sum(1 if card.print.trigger or stuck else -1 for card in returned)


def _ride(game: Game, side: Side, command: Command) -> float:
    cost, vanguard = command["discard"], _unit(side, VANGUARD).print
    card = command["card"].among(side.ride_deck if cost else side.hand).print
    if card.grade > vanguard.grade:
        return float(100 + card.power / 1_000 + (20 - _worth(side, cost.among(side.hand)) if cost else 0))
    return 50 if card.gift or (card.persona and card is vanguard) else NEVER


def _stride(game: Game, side: Side, command: Command) -> float:
    cost = sum(_worth(side, card) for card in take_all(command["discard"], side.hand) or [])
    return 4 - cost if len(side.deck) > _SAFE_DECK else NEVER


def _gift(game: Game, side: Side, command: Command) -> float:
    return float(
        (2 if command["form"] == "I" else 0)
        + (command["to"] in FRONT_ROW)
        - sum(gift.circle == command["to"] for gift in side.gifts) / 10
    )


def _call(game: Game, side: Side, command: Command) -> float:
    card, circle = command["card"].among(side.hand), command["to"]
    printed, enemy = card.print, game.table.sides[OTHER[command.player]]
    if game.table.turn == 1 or side.field[circle] or printed.sentinel or _needed_to_ride(side, card):
        return NEVER
    if printed.trigger and len(side.hand) < 6:
        return NEVER
    if circle in FRONT_ROW:
        behind = side.field.get(BEHIND.get(circle, ""))
        reach = printed.power + (behind.print.power if behind else 0 if circle in BEHIND else 5_000)
        fit = printed.skill != "boost" or (reach >= _unit(enemy, VANGUARD).print.power and len(side.hand) > 4)
        return 20 + printed.power / 1_000 - printed.shield / 5_000 if fit else NEVER
    if printed.skill == "boost" and side.field[_IN_FRONT[circle]] and len(side.hand) > 2:
        return float(10 + printed.power / 1_000 + (circle == "back-center"))
    return NEVER


def _swap(game: Game, side: Side, command: Command) -> float:
    front, back = (side.field[circle] for circle in SIDE_COLUMNS[command["column"]])
    if back and back.print.skill != "boost":
        return 40 if not front or front.print.skill == "boost" else NEVER
    has_attacker = any(card.print.type == "unit" and 1 < card.print.grade <= side.grade for card in side.hand)
    return 40 if front and not back and front.print.skill == "boost" and has_attacker else NEVER


def _words(ability: Ability) -> set[str]:
    return {effect.word for steps in (ability.cost, ability.effects) for effect in steps.walk()}


def _is_useful(use: Use, ability: Ability) -> bool:
    """Not if its first effect would find nothing, or it would thin a deck that is running out."""
    if _words(ability) & _THINS_THE_DECK and len(use.game.table.sides[use.player].deck) <= _SAFE_DECK:
        return False
    first = ability.effects.effects[0] if ability.effects else None
    if first and first.word in ("retire", "imprison", "lock", "give", "stand") and first.unmet and not ability.triggers:
        return not first.unmet(use)
    return True


def _activate(game: Game, side: Side, command: Command) -> float:
    card, ability = chosen_act(game, command)
    assert card and ability
    # Never the same one twice in a turn, and only so many, so that no loop holds it.
    if (card, ability) in game.table.activated or len(game.table.activated) >= _MOST_ACTS:
        return NEVER
    if ability.details.for_opponent:
        return 25 if side.field["front-left"] is None or side.field["front-right"] is None else NEVER
    costs = {effect.word for effect in ability.cost.effects}
    if card.zone == "hand" and "put" in costs:
        return 30 if side.grade < 2 and all(each.print.grade != 2 for each in side.hand) else NEVER
    idle = game.table.turn == 1
    if (idle and "give" in _words(ability)) or (not idle and card.circle and costs & {"rest", "retire", "to-soul"}):
        return NEVER
    return 5 if _is_useful(ability.use(game, card), ability) else NEVER


def _play(game: Game, side: Side, command: Command) -> float:
    card = command["card"].among(side.hand)
    if (text := card.print.play) and not _is_useful(text.use(game, card), text):
        return NEVER
    if game.table.battle:
        return 6 if _shield_wanted(game, side) else NEVER
    return 4 + bool(command["alchemagic"])


def _attack(game: Game, side: Side, command: Command) -> float:
    enemy = game.table.sides[OTHER[command.player]]
    attacker, target = _unit(side, command["attacker"]), _unit(enemy, command["target"])
    boost = power(game, _unit(side, command["boost"])) if command["boost"] else 0
    margin = power(game, attacker) + boost - power(game, target)
    driving = attacker.circle == VANGUARD
    if (driving and len(side.deck) <= _MOST_DRIVE_CHECKS) or (margin < 0 and not driving):
        return NEVER
    # The vanguard goes first, so that its triggers can go to rear-guards that have yet to attack.
    points = ((20, driving), (8, margin >= 0), (4, target.circle == VANGUARD), (1, boost))
    return 1 + sum(worth for worth, holds in points if holds) + target.print.grade / 100


def _target(game: Game) -> Card:
    assert game.table.battle
    return game.table.battle.targets[0]


def _shield_wanted(game: Game, side: Side) -> int:
    """The further shield that it would take to stop this attack, or 0 to let it through."""
    battle = game.table.battle
    assert battle
    attacker, target = battle.attacker, _target(game)
    if not battle.attacking or target in battle.gone or properties.UNHITTABLE.of(game, target):
        return 0
    gap, driving = power(game, attacker) - power(game, target) + 1, attacker.circle == VANGUARD
    if target.circle != VANGUARD:
        return gap if 0 < gap <= 5_000 and not driving and len(side.hand) > 4 else 0
    left = LOSING_DAMAGE - len(side.damage) - critical(game, attacker)
    if left <= driving:
        safe = gap + (usual_power(game) if driving else 0)
        return max(safe if safe <= _shield_held(game, side) else gap, 0)
    return gap if 0 < gap <= (10_000 if left <= 2 else 5_000) and not driving and len(side.damage) > 1 else 0


def _shield_held(game: Game, side: Side) -> int:
    """Of the cards that may guard now."""
    assert game.decision
    player, moves = game.decision.player, game.decision.moves
    offers = [
        offer for verb in ("guard", "intercept") if (select := moves[verb].selections) for offer in select(game, player)
    ]
    cards = {card for offer in offers for _, card in offer.options if card.zone != "g-zone"}
    return sum(shield(game, card) for card in cards)


def _is_perfect(card: Card) -> bool:
    return not card.circle and any("unhittable" in str(each.data) for each in card.print.abilities)


def _guard(game: Game, side: Side, command: Command) -> float:
    """One guardian at a time, unless an effect asks for more."""
    wanted, least = _shield_wanted(game, side), properties.GUARD_TOGETHER.of(game, command.player)
    if command.verb == "guard":
        cards = take_all(command.several, side.hand + side.g_zone) or []
    else:
        cards, least = [_unit(side, circle) for circle in command.several], 1
    if not wanted or len(cards) > least or command["for"] not in (None, _target(game).circle):
        return NEVER
    if any(map(_is_perfect, cards)):
        needed = wanted > 10_000 or wanted > _shield_held(game, side)
        return 50 if needed and len(side.hand) > 1 else NEVER
    total = sum(card.print.shield for card in cards)
    if not total or wanted > _shield_held(game, side):
        return NEVER
    waste, missed = max(total - wanted, 0), sum(_needed_to_ride(side, card) for card in cards)
    return 20 + min(total, wanted) / 5_000 - min(waste / 2_500, 9) - 8 * missed


def _trigger(game: Game, side: Side, command: Command) -> float:
    table, battle = game.table, game.table.battle
    unit, score = _unit(side, command["power"]), 0.0
    if command["heal"]:
        score += command["heal"].among(side.damage).face_down
    if command.player != table.active or not (battle and battle.attacking and battle.attacked):
        return score + (unit.circle == VANGUARD)
    margin = power(game, battle.attacker) - power(game, _target(game))
    reachable = margin + 2 * usual_power(game) >= 0 and not properties.UNHITTABLE.of(game, _target(game))

    def to_come(each: Card) -> bool:
        return each.circle in FRONT_ROW and (not each.rested or each.circle == command["stand"])

    if unit is battle.attacker and reachable and margin < 0:
        score += 3
    else:
        score += 2 if to_come(unit) else unit is battle.attacker
    if command["critical"]:
        chosen = _unit(side, command["critical"])
        score += 3 if chosen is battle.attacker and reachable else to_come(chosen)
    if command["stand"] and (chosen := _unit(side, command["stand"])).rested and chosen.zone != VANGUARD:
        score += 3 if chosen.circle in FRONT_ROW else 1
    return score


def _pay(game: Game, side: Side, command: Command) -> float:
    playing = game.table.playing
    if not (playing and playing.card):
        return 1
    ability = playing.ability
    costs, effects = ({each.word for each in steps.effects} for steps in (ability.cost, ability.effects))
    if "discard" in costs and effects == {"give"} and not _is_perfect(playing.card) and len(side.hand) < 6:
        return NEVER
    return 1 if _is_useful(ability.use(game, playing.card), ability) else NEVER


def _appeal(game: Game, player: str, thing: Card | Circle, hint: float) -> float:
    """Of picking one thing, against picking nothing."""
    side, battle = game.table.sides[thing.owner], game.table.battle
    if isinstance(thing, Circle):
        return 1 + (thing.circle in FRONT_ROW) + (4 if side.field[thing.circle] is None else 0)
    if not thing.circle:
        worth = _worth(side, thing) if thing.zone == "hand" and thing.owner == player else 1 + thing.print.grade
    else:
        fighting = battle and thing.owner == player and (thing is battle.attacker or thing in battle.targets)
        worth = 1 + thing.print.grade + (100 if fighting else 0) + (10 if thing.circle in FRONT_ROW else 0)
    return worth if (hint >= 0) == (thing.owner == player) else -worth


def _pick(game: Game, side: Side, command: Command) -> float:
    question = game.table.question
    assert question
    options = dict(question.options)
    picked = [options[str(word)] for word in command.several]
    if question.purpose == "call" and any(isinstance(each, Card) and each.print.type != "unit" for each in picked):
        return -1  # a call would only drop it
    return sum(_appeal(game, command.player, each, question.hint) for each in picked)


_SCORERS: dict[str, Callable[[Game, Side, Command], float]] = {
    "start": _start,
    "mulligan": _mulligan,
    "assist": lambda game, side, command: 200 if len(side.hand) > 2 else NEVER,
    "ride": _ride,
    "stride": _stride,
    "gift": _gift,
    "call": _call,
    "overdress": lambda game, side, command: 35,
    "xoverdress": lambda game, side, command: 35,
    "swap": _swap,
    "activate": _activate,
    "play": _play,
    "attack": _attack,
    "guard": _guard,
    "intercept": _guard,
    "trigger": _trigger,
    "pay": _pay,
    "choose": _pick,
    "target": _pick,
}
