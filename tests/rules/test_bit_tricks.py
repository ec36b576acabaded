"""The referee's helpers that work on bits and bytes for a tower's sake, against plain Python."""

import sys
import unicodedata

from dicetower.rules.columns import count_rows
from dicetower.rules.grid import MAX_ROWS
from dicetower.rules.names import is_printable

REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def test_rows_are_counted_in_any_mask():
    every = (1 << MAX_ROWS) - 1
    for mask in (*range(0, every, 997), every):
        assert count_rows(mask) == mask.bit_count()


def test_every_character_is_printable_but_those_that_unicode_says_steer_text():
    for code in range(sys.maxunicode + 1):
        character = chr(code)
        steers = (
            unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
            or unicodedata.bidirectional(character) in REORDERING
            or code in (0xFFFE, 0xFFFF)  # which XML, and so a workbook, cannot hold
        )
        assert is_printable(f"é{character}") != steers, hex(code)
