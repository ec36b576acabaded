"""From a TOML file, or a tower's untrusted JSON, to a checked ruleset.

The compiled form is the file's own data with its defaults filled in, as canonical JSON. So one
checker serves both, and comments and layout do not change a ruleset's key.
"""

import hashlib
import json
from functools import lru_cache
from pathlib import Path

from dicetower.rules import Ruleset
from dicetower.rules.grid import MAX_BYTES
from dicetower_host import text
from dicetower_host.texts import N_

from . import toml_text
from .coherence import check_coherence
from .errors import BadRulesetFile, Problem, UnusableRuleset
from .vocabulary import read_ruleset

MAX_FILE_BYTES = 128 * 1024


class _Compiled(Ruleset):
    """A tower cannot spare the heap to keep a ruleset's bytes; a PC can."""

    def __init__(self, compiled: bytes) -> None:
        super().__init__(compiled)
        self.compiled = compiled


def source(ruleset: Ruleset) -> bytes:
    """The compiled JSON of a ruleset that this package loaded."""
    assert isinstance(ruleset, _Compiled)
    return ruleset.compiled


def format_of(ruleset: Ruleset) -> int:
    return int(json.loads(source(ruleset))["format"])


def key_of(compiled: bytes) -> str:
    """The key of these bytes, whether or not they are a ruleset that this version can load."""
    return hashlib.sha256(compiled).hexdigest()[:16]


def compile_file(path: Path) -> Ruleset:
    try:
        data = toml_text.parse(text.read(path, MAX_FILE_BYTES))
        if not any(text.fold(key) == "name" for key in data):
            data["name"] = path.stem
        return compile_data(data)
    except Problem as problem:
        raise BadRulesetFile(path, problem) from None


@lru_cache(maxsize=64)
def from_compiled(compiled: bytes) -> Ruleset:
    """Check compiled JSON from a tower, a record or a backup as strictly as a file."""
    try:
        if len(compiled) > MAX_BYTES:
            raise Problem("", N_("it is over {most} bytes"), most=MAX_BYTES)
        try:
            data = json.loads(compiled)
        except (ValueError, RecursionError):
            raise Problem("", N_("it is not JSON")) from None
        return compile_data(data)
    except Problem as problem:
        raise UnusableRuleset(problem) from None


def compile_data(data: object) -> Ruleset:
    """Raises a `Problem`."""
    checked = read_ruleset(data)
    check_coherence(checked)
    compiled = json.dumps(
        checked, ensure_ascii=False, separators=(",", ":"), sort_keys=True
    ).encode()
    if len(compiled) > MAX_BYTES:
        fix = N_(
            "it compiles to {size} bytes and a tower takes {most}; use fewer ways or shorter labels"
        )
        raise Problem("", fix, size=len(compiled), most=MAX_BYTES)
    try:
        return _Compiled(compiled)
    except ValueError as error:
        fix = N_("a tower could not load it ({error}); use smaller points")
        raise Problem("", fix, error=error) from None
