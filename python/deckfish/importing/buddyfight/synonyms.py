"""Other ways to say what the grammar says in one way."""

import re

from deckfish.importing.wording import NUMBER_WORDS

_SAME_WORDS = {
    "a": "an",
    "is": "are",
    "have": "has",
    "do": "does",
    "more": "greater higher above larger bigger",
    "less": "below fewer lower lesser smaller",
    "ability": "abilities",
    "buddy": "buddies",
    "player": "fighter fighters",
    "on": "onto",
    "center": "centre",
    "defense": "defence",
    "call cost": "callcost",
    "cast cost": "castcost",
    "equip cost": "equipcost",
    "crossnize": "crozznize",
    "when": "whenever",
    "choose": "select selects pick picks",
    "put": "send sends sent place places placed",
    "gain": "recover recovers regain",
    "take": "receive receives",
    "deal": "inflict",
    "nullify": "negate",
    "nullified": "negated",
    "reduce": "decrease",
    "reduced": "decreased",
    "rest": "rested",
    "stand": "standing",
    "field": "stage",
    "open": "empty vacant",
    "that": "which",
    "those": "these",
    "remain": "stay stays",
    ".": "!",
    ",": ";",
}
FORMS = {word: plainest for plainest, words in _SAME_WORDS.items() for word in words.split()}
FORMS |= {word: str(value) for word, value in NUMBER_WORDS.items()}

_ZONE = "field|center|left|right|hand|deck|gauge|dropzone|life"
_SPAN = r"\d+(?: or more| or less)?"
_MOVED = r"(destroyed|discarded|returned|put)((?: (?:into|to) \w+ (?:hand|gauge|dropzone))?)"
_PLAY = "cast|call|equip|use|set"
_WITHIN_CLAUSE = r"(?:(?!you |opponent (?!'s)|it |and |or (?!more|less)|if |that )[^\s,.]+ )+"
# In the order in which they are applied. A name or a tag is `\0` here, and no rewording may reorder two of them.
_REWORDINGS = (
    # Slips of the pen
    (r"(this|the|a|your|of|to|into|from|on|in|and) \1", r"\1"),
    (r"' / >", ""),  # the end of an icon's tag
    (r"(owner|opponent|player) ?s? '", r"\1 's"),
    (r"drop zone", "dropzone"),
    (r"life link", "lifelink"),
    (r"(?:can|may) not|can ' t|is unable to", "cannot"),
    (r"do(?:es)?n ' t", "do not"),
    (r"won ' t", "will not"),
    (r"isn ' t|aren ' t", "is not"),
    (r"(you|they) ' re", r"\1 is"),
    (r"it 's (call|cast|equip|transform|ride|soul|card name|owner|power|critical|defense|size)", r"its \1"),
    (r"(it|there) 's", r"\1 is"),
    (r"20 ([1-9])", r"2\1"),
    # Players
    (r"his or her|his / her|his or(?= dropzone)|his|her", "their"),
    (r"he or she", "they"),
    (r"(?:your|the) opponent", "opponent"),
    (r"a opponent(?! 's)", "opponent"),
    (r"yourself", "you"),
    (r"(?:both|all|every) player", "each player"),
    (r"(you and opponent) (?:each|both)", r"\1"),
    (rf"(of|on|in|into|from|to|if) you ({_ZONE})", r"\1 your \2"),
    (r", you life", ", your life"),
    (r"(of|on|in|into|from|enter) opponent (field|center|deck|hand|dropzone)", r"\1 opponent 's \2"),
    (r"your own", "your"),
    (r"you (?:may choose to|can choose to|may also)", "you may"),
    # Cards and places
    (r"this (?:monster|item|spell)(?: card)?", "this card"),
    (r"(this|that) (card|monster) soul", r"\1 \2 's soul"),
    (r"this hand card is dropped", "this card is discarded"),
    (r"this hand card", "this card from your hand"),
    (
        r"(discard|drop) (?:all of |all )?(your|their) (?:entire |whole )?hand(?: card)?",
        r"discard all card from \2 hand",
    ),
    (r"the remaining card|the remainder", "the rest"),
    (r"(left|center|right) (?:area|position)", r"\1"),
    (r"(hand|deck) zone", r"\1"),
    (r"life point|life total", "life"),
    (r"(?:amongst|from within|out of) (them|those card)", r"from among \1"),
    (r"among the (?:revealed card|card revealed)", "among them"),
    (r"except(?: for)?|excluding|besides|aside from", "other than"),
    (r"whose (?:card )?name (?:contain|include|have) \0", "with \0 in its card name"),
    (r"(name|attribute) and (this card in its soul|\0 in|\d+ or (?:more|less) soul)", r"\1 with \2"),
    (r"currently", ""),
    # Numbers
    (r"(\d+) (soul|card|power|critical|defense|monster|item|spell|\0) or (more|less)", r"\1 or \3 \2"),
    (r"(?:at least|no less than) (\d+)", r"\1 or more"),
    (r"(?:at most|no more than) (\d+)", r"\1 or less"),
    (r"(\d+) or over", r"\1 or more"),
    (r"(\d+) or under", r"\1 or less"),
    (r"(?<!have up to )a (?:total of up to|maximum of)", "up to"),
    (r"a single", "a"),
    (r"(?:a additional|a extra|another) (\d+) (card|damage|life|gauge)", r"\1 \2"),
    (r"(\d+) (?:more|extra|additional) (card|damage|life|gauge)", r"\1 \2"),
    (r"draw (?:another|a extra) card", "draw a card"),
    (r"equivalent to|equal in number to", "equal to"),
    (r"the amount of (?=card|soul|monster|\0)(\S+)", r"the number of \1"),
    (r"(choose|put|add) ((?:up to )?\d+) (,|into|and put|from among them)", r"\1 \2 of them \3"),
    (r"of them from among them", "of them"),
    (r"(discard \d+) \.", r"\1 card ."),
    (r"(put|and) the others?(?: card)? (into|on the (?:top|bottom))", r"\1 the rest \2"),
    (r"(have|there is) (?:both|either) (a|\0)", r"\1 \2"),
    (r"((?:up to )?1) each of \0 and \0", "\\1 \0 and \\1 \0"),
    (r"different (?:type|kind) of", "different"),
    (
        rf"if (your|opponent 's) (dropzone|hand|deck) (?:have|is) ({_SPAN})(?: card)?(?= ,| and| \.)",
        r"if there is \3 card in \1 \2",
    ),
    (rf"(this|that) card 's soul (?:have|is) ({_SPAN})(?: card)?(?= ,| and| \.)", r"\1 card have \2 soul"),
    (rf"if ({_SPAN}) ,", r"if there is \1 ,"),
    (r"(pay \d+ (?:gauge|life)) (&|or) (\d+ (?:gauge|life))", r"\1 \2 pay \3"),
    (r"(deal \d+ damage to (?:you|opponent)) (?:, )?and (\d+ damage)", r"\1 and deal \2"),
    (r"neither player", "neither you nor opponent"),
    (r"for each of its soul|for each soul in it", "for each card in its soul"),
    (r"(with (?:power|defense|critical) \d+ or (?:more|less)) and ((?:power|defense|critical) \d+)", r"\1 with \2"),
    # Deeds
    (r"(card|discarded|revealed|it) was (a|\0|size|not a)", r"\1 is \2"),
    (rf"if (a [^,.]*?) (?:was {_MOVED}(?: by this effect)?|is {_MOVED} by this effect) ,", r"if you \2\4 \1\3\5 ,"),
    (r"if (?:it|that card|that monster) was destroyed(?: by this effect)? ,", "if you destroyed ,"),
    (r"the called (monster|card)", r"that \1"),
    (r"(?:back )?in any order (on the (?:top|bottom) of (?:your|the) deck)", r"\1"),
    (r"deck and shuffle \.", "deck ."),
    (r"equip you with", "equip"),
    (r"(opponent|each player) put ((?:the top|\d+|a) [^,.]*?of) their deck", r"put \2 \1 's deck"),
    (r"(call|put|return|equip) it from (?:your|the) dropzone", r"\1 it"),
    (r"call this card on top of(?= [^.]*&| a [^.]*field$)", "put this card on top of"),
    (r"enter (the|your|opponent 's) (left or right)", r"enter \1 field on \1 \2"),
    (r"(destroyed|attack|field) or (discarded|dropped|destroyed)(?= from| ,)", r"\1 or is \2"),
    (r"destroyed by (?:a )?attack (?:or|nor) (?:by )?(?:a )?(?:card )?effect(?= ,| \.| and)", "destroyed"),
    (r"even if a monster is (?:in|on) your center", "even if there is a monster in your center"),
    (r"you buddy call this card", "this card is buddy called"),
    (
        r"you (?:may|can) only call this card (?:to|on|in) (?:the|your) left or right",
        "you cannot call this card to the center",
    ),
    (rf"you cannot ({_PLAY}) (this card|this ability) unless", r"you may only \1 \2 if"),
    # Times
    (r"(?:only )?(?:once|1 time) (?:only )?(?:per|a|each|every|during each|in a) turn", "once per turn"),
    (r"(?:each|every) ((?:main |attack |final )phase|turn)", r"each player 's \1"),
    (r"each of (your|opponent 's) (turn|(?:main|attack|final) phase)", r"\1 \2"),
    (r"either player 's (turn|(?:main|attack|final) phase)", r"each player 's \1"),
    (r"(?:each|every) time", "when"),
    (r"as long as", "while"),
    (r"(?:until (?:the )?end|for the (?:rest|duration)) of (?:the |this |that )?(turn|battle)", r"for this \1"),
    (r"(?:for|during) that (turn|battle)", r"for this \1"),
    (r"for the (turn|battle)(?= ,| \.)|in this (turn|battle)", r"for this \1\2"),
    (r"battle (?:in that|where)", "battle that"),
    (r"after that|afterward|and after that", "then"),
    (r"if you (?:did|do so|have done so)(?= ,)|if you do so", "if you do"),
    (r"if you did not(?= ,)", "if you do not"),
    (r"(of (?:the|a) battle) (this card (?:link |was )?attacked)", r"\1 that \2"),
    (r"due to", "by"),
    (r"only use ability", "only use this ability"),
    (rf"you (may|can) ({_PLAY}) (this card|this ability|\0) only", r"you \1 only \2 \3"),
    # Marks
    (r"\. &", "&"),
    (r"(release condition)s? \.", r"\1"),
    (r", (and|or|nor|then|into|equal|&)", r"\1"),
    (r"(then|&) ,", r"\1"),
    # A cause that comes last, and goes for all before it
    (
        r"(cannot be (?:(?!by )[^\s.]+ )+?)(and (?:its|their) ability cannot be nullified) (?:, )?(by [^,.\0]+(?<! ))",
        r"\1\3 \2 \3",
    ),
    # A second verb without its subject
    (
        rf"(if|when) (you|opponent|your buddy|this card|that card|it) ((?:is|have|do not have) {_WITHIN_CLAUSE})"
        r"and (have|do not have|is)",
        r"\1 \2 \3and \2 \4",
    ),
)
_PATTERNS = [(re.compile(rf"(?<!\S)(?:{pattern})(?!\S)"), words) for pattern, words in _REWORDINGS]
WORDS = frozenset(word for pattern, _ in _REWORDINGS for word in re.findall(r"[a-z]{3,}", pattern))


def reworded(text: str) -> str:
    for pattern, words in _PATTERNS:
        text = pattern.sub(words, text)
    return " ".join(text.split())
