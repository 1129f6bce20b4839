"""The words that the exact solver's shortcuts were written for. A card with any other turns them off for its match."""

from functools import lru_cache

from deckfish.solving.words import bit_words, known_words, words_in
from deckfish.vanguard.card import VanguardCard
from deckfish.vanguard.vocabulary import VOCABULARY

_CIRCLES = "vanguard mate front_left front_right back_center back_left back_right"

# List a word here only once the shortcuts are right for it.
_KNOWN = known_words(
    {
        "When": "act always placed ridden legions attacks boosts attacked intercepts drive_checked damage_checked hits "
        "retired locked put_into_damage strides turn_starts ride_phase_starts main_starts battle_phase_starts "
        "battle_ends turn_ends",
        "Verb": "choose draw soul_charge top_to_damage mill look reveal shuffle forbid_guard extra_turn win "
        "counter_blast counter_charge soul_blast heal bind to_deck to_deck_top to_deck_bottom retire discard drop "
        "to_hand to_soul to_damage turn_face_up turn_face_down call ride to_legion modify give stand rest lock "
        "keep_locked unlock delete",
        "option": "amount player guards face_down power critical shield drive grant lose add_clan until ability",
        "word": "turn battle boost intercept twin_drive triple_drive lord restraint cannot_be_hit grade_0 grade_1 "
        "grade_2 grade_3 grade_4 grade_5 sentinels intercepts",
        "Fact": "damage generation hand_size deck_size turn main_phase legion boosted vanguard_attacked attack_hit "
        "battles",
        "Stat": "power critical shield drive keywords clan grade standing heart",
        "Zone": f"{_CIRCLES} hand deck soul face_up_damage face_down_damage drop face_up_bind face_down_bind guardian "
        "g_deck g_face_up looked revealed heart trigger_zone locked attacking attacked boosting boosted same_column",
        "from": f"{_CIRCLES} guardian locked trigger_zone soul drop face_up_damage face_up_bind",
        "Keyword": "boost intercept twin_drive triple_drive lord restraint cannot_be_hit sentinel forerunner "
        "every_clan",
        "Trait": "legion generation_break",
        "trigger": "critical draw stand heal",
    }
)


@lru_cache(maxsize=4096)
def is_familiar(card: VanguardCard) -> bool:
    words = [word for ability in card.abilities for word in words_in(VOCABULARY, ability)]
    words += [("trigger", card.trigger)] if card.trigger else []
    return _KNOWN.issuperset((*bit_words(VOCABULARY, "Keyword", card.keywords), *words))
