"""The players that the tower remembers, and the last line-up."""

from dicetower.journal import documents
from dicetower.rules import names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from . import Header, Store

MAX_NAMES = 48
FILE = "players"


class Players:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self.names: list[str] = []
        self.line_up: list[str] = []  # of the last game started, in playing order
        self.computers: dict[int, str] = {}  # its seats that the tower played, with their levels
        self.own_dice = False  # it was started with the table's own
        self.paper = False  # and with the tower as a score pad
        self._rows = documents.load_rows(store.flash, FILE)
        for kind, name, level in self._rows:
            if kind == "name":
                self.names.append(name)
            elif kind == "seat":
                if level:
                    self.computers[len(self.line_up)] = level
                self.line_up.append(name)
            else:
                self.own_dice, self.paper = True, kind == "paper"

    def set_names(self, new: "Sequence[str]") -> None:
        """Replace the remembered names. ValueError says what is wrong with them."""
        if len(new) > MAX_NAMES:
            raise ValueError(f"the tower remembers at most {MAX_NAMES} players")
        for name in new:
            problem = names.problem(name) or (new.count(name) > 1 and "is given twice")
            if problem:
                raise ValueError(f"a name {problem}")
        self.names = list(new)
        self._save()

    def remember(self, header: "Header", own_dice: bool, paper: bool = False) -> None:
        """Note a game's line-up."""
        people = [name for seat, name in enumerate(header.players) if seat not in header.computers]
        self.line_up, self.computers = header.players, header.computers
        self.own_dice, self.paper = own_dice or paper, paper
        self.add(people, header.players)

    def add(self, people: "Sequence[str]", playing: "Sequence[str]") -> None:
        """New names push out the oldest that are not playing."""
        self.names += [name for name in people if name not in self.names]
        idle = [name for name in self.names if name not in playing]
        while len(self.names) > MAX_NAMES:
            self.names.remove(idle.pop(0))
        self._save()

    def rename(self, old: str, new: str) -> None:
        """Where `new` is listed already, `old` was somebody else, and stays."""
        for listed in (self.names, self.line_up):
            if old in listed and new not in listed:
                listed[listed.index(old)] = new
        self._save()

    def _save(self) -> None:
        rows = [["name", name, ""] for name in self.names]
        rows += [["seat", name, self.computers.get(at, "")] for at, name in enumerate(self.line_up)]
        if self.own_dice:
            rows.append(["paper" if self.paper else "own_dice", "", ""])
        if rows != self._rows:
            version = 2 if self.paper else names.oldest_format(self.names + self.line_up)
            documents.save_rows(self._store.flash, FILE, rows, version)
            self._rows = rows
            self._store.revision += 1
