"""Whatever an ability's question offers can be given as the answer, in the games that ask with `answer`."""

import pytest

from rulestep import start

ANY_PLAYER = [{"choose": {"from": "players", "choose": 1}}]
ANY_IN_HAND = [{"choose": {"from": "your-hand", "up-to": 1}}]
DUELISTS = {"phase": "action", "p1": {"character": "Hero"}, "p2": {"character": "Rival"}}
PLAYABLE = {"gate-ruler": ({"type": "event"}, {"p1": {}}), "duel": ({"type": "magic"}, DUELISTS)}


def answers(game, effects, *held):
    """Each is tried too."""
    card, position = PLAYABLE[game]
    cards = {"Odd": card | {"effects": effects}} | dict.fromkeys(held, card | {"effects": ANY_PLAYER})
    cards |= {name: {"type": "character", "hp": 20} for name in ("Hero", "Rival") if game == "duel"}
    playing = start(game, position | {"p1": position["p1"] | {"hand": ["Odd", *held]}}, cards=cards)
    playing.apply("p1 play Odd")
    playing.resolve()
    for command in playing.legal_actions():
        playing.fork().apply(command)
    return [command.removeprefix("p1 answer ") for command in playing.legal_actions()]


@pytest.mark.parametrize(("game", "players"), [("gate-ruler", ["p1", "exvader"]), ("duel", ["p1", "p2"])])
def test_a_player_can_be_chosen(game, players):
    assert answers(game, ANY_PLAYER) == players


@pytest.mark.parametrize("game", PLAYABLE)
@pytest.mark.parametrize("name", ["Done", "Yes", "No", "P1", "Exvader", "Left", "Exvader-left", "12"])
def test_a_card_named_like_another_answer_can_be_chosen(game, name):
    assert [word.strip('"') for word in answers(game, ANY_IN_HAND, name)] == [name, "done"]
