"""From printed words to one tree for each sentence."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from itertools import islice

from lark import Token, Tree
from lark.exceptions import LarkError

from deckfish.importing.buddyfight.mending import mendings
from deckfish.importing.buddyfight.regrouping import Phrase as Phrase
from deckfish.importing.buddyfight.regrouping import regrouped
from deckfish.importing.buddyfight.synonyms import WORDS
from deckfish.importing.buddyfight.words import sentences, tokens
from deckfish.importing.parsing import LONGEST_ABILITY, Unread
from deckfish.importing.predicting import Predictor
from deckfish.importing.wording import Speller

LONGEST_SENTENCE = 110  # words and marks; the longest printed one has about 90
MOST_JOINTS = 16  # commas, ands and ors in a sentence, each of which multiplies its readings
LONGEST_NUMBER = 8  # digits
SHORT_SLIPS = (2, 3, 4)  # letters
MOST_MENDINGS = 6

_UNKNOWN = "unknown word "
_TOO_LONG = "too long"
_LITERAL = re.compile(r'"([^" ][^"\n]*)"')
# Words of card text that the grammar lacks, and that are one slip from a word that it has.
_OTHER_WORDS = "cards order sealed stood times turned lease moved again immediately entered owned"


@cache
def _grammar() -> tuple[Predictor, frozenset[str], Speller]:
    parts = ("sentences", "effects", "conditions", "nouns")
    text = "\n".join((files(__package__) / f"{part}.lark").read_text(encoding="utf-8") for part in parts)
    text = re.sub(r"^(?://|%ignore).*", "", text, flags=re.MULTILINE)
    words = frozenset(word for phrase in _LITERAL.findall(text) for word in phrase.split())
    text = _LITERAL.sub(lambda phrase: _word_by_word(phrase[1].split()), text)
    return Predictor(text + '\n%ignore " "'), words, Speller(words | WORDS, _OTHER_WORDS.split())


def _word_by_word(words: list[str]) -> str:
    """Within a longer phrase an article may be left out, and `in` and `on` are one."""
    loose = {"the": '"the"?', "a": '"a"?', "in": "_in", "on": "_in"} if len(words) > 1 else {}
    return "(" + " ".join(loose.get(word, f'"{word}"') for word in words) + ")"


def _plainest(word: str) -> str:
    _, known, speller = _grammar()
    if word in known or word in WORDS or not word.isalpha():
        return word
    singular = word.removesuffix("s")
    readings = (singular, speller.correct(word), speller.correct(singular))
    return next((each for each in readings if each in known or each in WORDS), readings[1])


def parse(text: str) -> list[Phrase]:
    words = tokens(text)
    if len(words) > LONGEST_ABILITY:
        raise Unread("too long")
    trees = [_read(sentence) for sentence in sentences([_plainest(word) for word in words])]
    for tree in trees:
        if isinstance(tree, str):
            raise Unread(tree)
    return [tree for tree in trees if not isinstance(tree, str)]


def _read(sentence: str) -> Phrase | str:
    tree = _respelled(sentence)
    if isinstance(tree, str) and tree != _TOO_LONG:
        mended = map(_parse, islice(mendings(sentence), MOST_MENDINGS))
        return next((each for each in mended if not isinstance(each, str)), tree)
    return tree


def _respelled(sentence: str) -> Phrase | str:
    """A word too short for the speller is taken to lack a letter, if just one such word makes a sentence."""
    tree = _parse(sentence)
    slip = tree.removeprefix(_UNKNOWN) if isinstance(tree, str) and tree.startswith(_UNKNOWN) else ""
    if len(slip) not in SHORT_SLIPS or not slip.isalpha():
        return tree
    meant = {
        word
        for word in _grammar()[1]
        for form in (word, f"{word}s")
        if slip in (form[:n] + form[n + 1 :] for n in range(len(form)))
    }
    trees = [_parse(re.sub(rf"(?<!\S){slip}(?!\S)(?![^{{<]*[}}>])", word, sentence)) for word in meant]
    found = [each for each in trees if not isinstance(each, str)]
    return found[0] if len(found) == 1 else tree


@lru_cache(maxsize=8192)
def _parse(sentence: str) -> Phrase | str:
    """The tree, or why there is none."""
    parser, known, _ = _grammar()
    words = re.sub(r"\{[^{}]+\}|<[^<>]+>", "0", sentence).split()
    if len(words) > LONGEST_SENTENCE or sum(word in (",", "and", "or") for word in words) > MOST_JOINTS:
        return _TOO_LONG
    for word in words:
        if word not in known and not (word.isascii() and word.isdigit() and len(word) <= LONGEST_NUMBER):
            return _UNKNOWN + word
    try:
        return regrouped(parser.parse(sentence))
    except LarkError as error:
        place = getattr(error, "pos_in_stream", None) or 0
        return f"no reading at: {sentence[max(place - 25, 0) : place]}|{sentence[place : place + 25]}"


def parts(phrase: Phrase, *kinds: str) -> list[Phrase]:
    """The phrases directly within it, or only those of some kinds."""
    return [child for child in phrase.children if isinstance(child, Tree) and (not kinds or child.data in kinds)]


def part(phrase: Phrase, *kinds: str) -> Phrase | None:
    return next(iter(parts(phrase, *kinds)), None)


def said(phrase: Phrase | None) -> str:
    """The words that the grammar keeps of it."""
    return " ".join(phrase.scan_values(lambda value: isinstance(value, Token))) if phrase else ""


def numbers(phrase: Phrase) -> list[int]:
    return [int(child) for child in phrase.children if isinstance(child, Token) and child.type == "NUMBER"]


def quoted(phrase: Phrase, kind: str = "NAME") -> list[str]:
    """The names, or with `TAG` the worlds and attributes, anywhere in it."""
    return [token[1:-1].strip() for token in phrase.scan_values(lambda value: getattr(value, "type", "") == kind)]


def spelled(kind: str, word: str) -> Phrase:
    """The phrase that the grammar would make of one word."""
    return Phrase(kind, [Token("WORD", word)])
