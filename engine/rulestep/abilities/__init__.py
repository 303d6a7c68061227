"""The ability language. It knows no game.

An ability is data, read by `language.ability` and built once by `language.ability.make`:

    when: {hits: {target: {grade: 3}}}          # or `before`, `instead-of`; or `always`; or none, if it is used
    if: {count: {of: your-hand, at-most: 3}}
    cost: [{discard: {from: your-hand, choose: 1}}]
    effects:
      - call: {from: your-deck, grade: {at-most: 2}, up-to: 1, as: ally}
      - give: {to: ally, power: 5000, until: end-of-turn}
      - later: {when: turn-ends, effects: [{retire: ally}]}

To bind a game to it (tests/abilities/skirmish.py is a whole small example):

1. Subclass `Host`: where abilities work, how a player is asked, what is cited. Make `Language(host)`.
2. Give the table `in_force: InForce`, and `enrol` every card once. Call `expire` when a duration ends, and `forget`
   when a card becomes a new one. `language.saving` writes what is in force into a position and reads it back.
3. Declare the game's words with `.selectors.word`, `.filters.word`, `.values.word`, `.conditions.word` and
   `.effects.word`, or as other words with `.shorthand`. A meaning gets a `Use` and its arguments worked out: lists
   of things, numbers and tests. A cost is any list of effects: see `Steps.unmet`.
4. Declare properties with `number`, `flag` and `collection`, and read them only by `of` and `reasons`.
5. Declare each `happening`, and raise it in the one function that does the deed: `propose` before, for
   replacements, and `happened` after. Play what is in `in_force.waiting` when the game's rules say so:
   `use = triggered.use(game)`, then `ability.failing(use)`, `ability.cost.unmet(use)`, `ability.cost.run(use)` and
   `ability.effects.run(use)`. An ability that a player uses starts from `ability.use(game, card)`.
6. Wrap the card's shape in `Translated` to keep reading the words of earlier releases.
"""

from rulestep.abilities.ability import Ability
from rulestep.abilities.conditions import Condition
from rulestep.abilities.effects import Effect, Steps, sentence
from rulestep.abilities.english import Amount, Noun, Statement, article
from rulestep.abilities.grammar import one_or_list
from rulestep.abilities.happenings import Role
from rulestep.abilities.in_force import InForce, Lasting, Triggered
from rulestep.abilities.language import Language, Translated, words_used
from rulestep.abilities.parts import Fields, Part, Scope, Unevaluated
from rulestep.abilities.properties import Property, Reason
from rulestep.abilities.selectors import Selector
from rulestep.abilities.use import Happening, Host, Question, Thing, Use

__all__ = [
    "Ability",
    "Amount",
    "Condition",
    "Effect",
    "Fields",
    "Happening",
    "Host",
    "InForce",
    "Language",
    "Lasting",
    "Noun",
    "Part",
    "Property",
    "Question",
    "Reason",
    "Role",
    "Scope",
    "Selector",
    "Statement",
    "Steps",
    "Thing",
    "Translated",
    "Triggered",
    "Unevaluated",
    "Use",
    "article",
    "one_or_list",
    "sentence",
    "words_used",
]
