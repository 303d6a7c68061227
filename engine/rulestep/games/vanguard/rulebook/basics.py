"""Cards, the playmat, decks and setting up."""

from rulestep.games.vanguard.rulebook.book import BOOK

UNITS = BOOK.rule("cards.units")
SKILLS = BOOK.rule("cards.skills")
NOT_UNITS = BOOK.rule("cards.not-units")
TEXT_WINS = BOOK.rule("cards.text-wins")
AS_FAR_AS_POSSIBLE = BOOK.rule("cards.as-far-as-possible")
ERAS = BOOK.rule("cards.eras")
BLANK = BOOK.rule("cards.blank")

ERA = BOOK.reading("era")

CANNOT_WINS = BOOK.rule("cards.cannot-wins")
NAMES = BOOK.rule("cards.names")

CIRCLES = BOOK.rule("table.circles")
COLUMNS = BOOK.rule("table.columns")
ZONES = BOOK.rule("table.zones")
SOUL = BOOK.rule("table.soul")
HIDDEN = BOOK.rule("table.hidden")
HAND_SIZE = BOOK.rule("table.hand-size")
NEW_CARD = BOOK.rule("table.new-card")

SIZE = BOOK.rule("deck.size")
COPIES = BOOK.rule("deck.copies")
TRIGGER_COUNT = BOOK.rule("deck.triggers")
HEALS = BOOK.rule("deck.heals")
OVERS = BOOK.rule("deck.over")
SENTINELS = BOOK.rule("deck.sentinels")
ONE_CLAN = BOOK.rule("deck.clan")
G_DECK = BOOK.rule("deck.g-units")
TRIGGER_KINDS = BOOK.rule("deck.trigger-kinds")
TRIGGER_CAPS = BOOK.rule("deck.trigger-caps")
RIDE_DECK = BOOK.rule("deck.ride-deck")
GRADE_MIX = BOOK.rule("deck.grade-mix")

RIDE_DECK_COUNT = BOOK.reading("ride-deck")

REGALIS_LIMIT = BOOK.rule("deck.regalis-piece")

FIRST_VANGUARD = BOOK.rule("setup.first-vanguard")
FIRST_PLAYER = BOOK.rule("setup.first-player")
WHO_STARTS = BOOK.reading("who-starts")
OPENING_HAND = BOOK.rule("setup.hand")
MULLIGAN = BOOK.rule("setup.mulligan")
MULLIGAN_ORIGINAL = BOOK.rule("setup.mulligan-original")
MULLIGAN_LATER = BOOK.rule("setup.mulligan-later")
STAND_UP = BOOK.rule("setup.stand-up")
