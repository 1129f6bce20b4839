"""Translating many rows, on all cores where that pays."""

from collections.abc import Generator, Sequence
from functools import lru_cache, partial

from deckfish.arguments import available_cores
from deckfish.importing.draft import Draft, Rejected, Row, Translator
from deckfish.processes import process_pool

BATCH = 100  # rows; fewer than two batches are done before a worker has loaded the grammar
MOST_WORKERS = 8


def drafts(
    kind: type[Translator], names: frozenset[str], rows: Sequence[Row]
) -> Generator[Draft | Rejected, None, None]:
    """One for each row, in order."""
    translate = partial(_translate, kind, names)
    # Each batch carries all the names, so their number must not grow with the rows.
    size = max(BATCH, len(rows) // 200)
    batches = [rows[first : first + size] for first in range(0, len(rows), size)]
    workers = min(available_cores(), MOST_WORKERS, len(rows) // BATCH)
    if workers < 2:
        yield from (draft for row in rows for draft in translate([row]))
        return
    with process_pool(workers) as pool:
        for batch in [pool.submit(translate, batch) for batch in batches]:
            yield from batch.result()


def _translate(kind: type[Translator], names: frozenset[str], rows: Sequence[Row]) -> list[Draft | Rejected]:
    translator, results = _translator(kind, names), list[Draft | Rejected]()
    for row in rows:
        try:
            results.append(translator.translate(row))
        except Rejected as cause:
            results.append(cause)
    return results


@lru_cache(maxsize=1)
def _translator(kind: type[Translator], names: frozenset[str]) -> Translator:
    return kind(sorted(names))
