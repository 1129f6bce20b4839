"""Made-up texts that say the same in other words come to the same card."""

import pytest

from tests.importing.buddyfight.rows import meaning

# A sentence with a gap, and the ways to fill it.
SAME = {
    "If {}, this card gets power+700.": [
        ("there are seven or more cards in your drop zone", "your drop zone has at least seven cards"),
        ("you have less life than your opponent", "your opponent's life is greater than yours"),
        ("this card has seven or more souls", "this card's soul has seven cards or more"),
        ("you have a <Gnat> equipped", "you are equipped with a <Gnat>", "a <Gnat> is equipped"),
        ("you have 7 life or less and you have no <Gnat>", "you have 7 life or less and no <Gnat>"),
        ('you have "Wick" or "Lamp" on your field', 'you have a card named "Wick" or "Lamp" on your field'),
    ],
    "When {}, you gain 7 life.": [
        ("this card is attacked", "your opponent attacks this card"),
        ("this card attacks and deals damage", "this card's attack deals damage to your opponent"),
        ("your <Gnat> is destroyed", "one of your <Gnat> is destroyed"),
    ],
    "When this card moves, {}.": [
        ("put the top seven cards of your deck into your drop zone", "drop the top seven cards of your deck"),
        ("if it is your turn, draw six cards", "draw six cards if it is your turn", "if it's your turn draw six cards"),
        ("discard all cards from your hand", "discard your hand"),
        ("for this turn, it gets power-700", "reduce its power by 700 until the end of the turn"),
        (
            "reveal the top six cards of your deck, put one of them into your hand, and put the rest into your gauge",
            "reveal six cards from the top of your deck, put one into your hand, and the others into your gauge",
        ),
    ],
    "This card {}.": [
        ("gets power+700 and defense+700 during your turn", "gets power and defense +700 while it is your turn"),
        (
            "cannot be destroyed by effects, and its abilities cannot be nullified",
            "cannot be destroyed and its abilities cannot be nullified by card effects",
        ),
    ],
}


@pytest.mark.parametrize(("sentence", "ways"), [(sentence, ways) for sentence in SAME for ways in SAME[sentence]])
def test_other_words_have_the_same_meaning(sentence, ways):
    first, *others = (meaning(sentence.format(way)) for way in ways)
    assert first
    assert others == [first] * len(others)
