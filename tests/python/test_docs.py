"""The examples in the docs work."""

import re

import pytest

from deckfish.cards.cardfile import CardFile
from deckfish.cards.catalogue import Catalogue
from deckfish.files.document import parse_document
from deckfish.registry import rules_of
from tests.helpers import ROOT, position_of

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, pages=PAGES):
    pattern = re.compile(f"^```{language}\n(.*?)^```", re.S | re.M)
    return [block for page in pages for block in pattern.findall(page.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: "python")
def test_python_examples_run(code, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(code, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize(
    "text",
    [b for b in blocks("yaml") if re.search("^game:", b, re.M) and "\nplayers:" in b],
    ids=lambda text: text[:20],
)
def test_position_examples_load(text):
    assert position_of(text).legal_moves


@pytest.mark.parametrize("text", blocks("yaml", [ROOT / "docs" / "cards.md"]), ids=lambda text: text[:20])
def test_card_examples_compile(text):
    cards = CardFile.of(parse_document(text, "cards.md"), "buddyfight")
    catalogue = Catalogue(rules_of("buddyfight"), [cards])
    assert all(len(catalogue.find(name).abilities[-1].code) > 2 for name in cards.index)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
