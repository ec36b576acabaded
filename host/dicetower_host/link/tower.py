"""A tower at the other end of the cable: one method a request."""

import datetime as dt
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import TypeVar

from dicetower.journal import NEWER, is_pack
from dicetower.journal.codec import is_id
from dicetower.journal.volumes import is_game
from dicetower.link import frames
from dicetower.rules import Ruleset
from dicetower.rules.grid import MAX_BYTES
from dicetower.rules.names import oldest_format
from dicetower_host import rulesets
from dicetower_host.link import games, ports, replies
from dicetower_host.link.channel import Channel, despite_shortage
from dicetower_host.link.errors import (
    NEWER_RULESET,
    LinkError,
    Nonsense,
    NoTower,
    SeveralTowers,
    TowerRefusal,
)
from dicetower_host.link.replies import Health, Hello, ListedRuleset, Live, Status, Volume
from dicetower_host.record import Record

T = TypeVar("T")
Progress = Callable[[int, int], None]  # done, total
Setting = bool | int | str

MAX_STORED_BYTES = 16 * 1024 * 1024  # the most flash that a Pico's chip can address


def no_progress(done: int, total: int) -> None:
    pass


class Tower:
    def __init__(self, port: ports.Port, name: str = "the port") -> None:
        """Shakes hands over a port that is already open."""
        self.port_name = name
        self._channel = Channel(port, name)
        hello = self._ask(Hello, "hello")
        self.ruleset_format = hello.ruleset_format
        self.firmware, self.id = hello.firmware, hello.id
        self.takes_packs = "restore" in (hello.verbs or ())
        self._rulesets_verb = (
            "all_rulesets" if "all_rulesets" in (hello.verbs or ()) else "rulesets"
        )
        self.takes_studies = "study" in (hello.verbs or ())
        self.game_format = hello.game_format
        self._has_rulesets: set[str] = set()

    # Reports

    def status(self) -> Status:
        status = self._ask(Status, "status")
        game = status.game
        if game and not 0 <= game.player < len(game.players) == len(game.totals):
            raise Nonsense("status")
        return status

    def health(self) -> Health:
        return self._ask(Health, "health")

    def live(self) -> Live:
        """Cheap enough to ask many times a second."""
        return self._ask(Live, "live")

    def noise(self) -> bytes:
        """One unbroken run of raw samples, eight a byte, the earliest highest."""
        return self._channel.request("noise")

    # Settings and players

    def set_clock(self, now: dt.datetime) -> None:
        self._channel.request("clock", games.to_seconds(now))

    def settings(self) -> dict[str, Setting]:
        return self._ask(dict[str, Setting], "settings")

    def configure(self, changes: Mapping[str, Setting]) -> None:
        """Make all the changes or none."""
        lines = [
            f"{name}={str(value).lower() if isinstance(value, bool) else value}"
            for name, value in changes.items()
        ]
        self._channel.request("configure", "\n".join(lines).encode(errors="replace"))

    def players(self) -> list[str]:
        return self._ask(list[str], "players")

    def set_players(self, names: Sequence[str]) -> None:
        if oldest_format(list(names)) > self.game_format:
            raise TowerRefusal(NEWER)
        self._upload("".join(f"{name}\n" for name in names).encode())
        self._channel.request("remember")

    # Rulesets

    def rulesets(self) -> list[ListedRuleset]:
        return self._ask(list[ListedRuleset], self._rulesets_verb)

    def ruleset(self, key: str) -> Ruleset:
        """One that is listed, or that a stored game uses."""
        ruleset = rulesets.from_compiled(self.ruleset_source(key))
        if ruleset.key != key:
            raise Nonsense("ruleset")
        return ruleset

    def ruleset_source(self, key: str) -> bytes:
        """Its compiled form, as the tower gives it: release 1.0.0 may give a part of it."""
        if not is_id(key):
            raise Nonsense("rulesets")
        compiled = b""
        while len(compiled) <= MAX_BYTES:
            piece = self._channel.request("ruleset", key, len(compiled))
            compiled += piece
            if len(piece) < frames.READ_BYTES:
                break
        return compiled

    def ensure_ruleset(self, ruleset: Ruleset) -> None:
        """Give the tower a sound copy for a game's sake, without listing it."""
        if ruleset.key not in self._has_rulesets:
            self._send_ruleset(ruleset, listed=False)
            self._has_rulesets.add(ruleset.key)

    def install_ruleset(self, ruleset: Ruleset) -> None:
        """List it, in place of any other of its name."""
        self._send_ruleset(ruleset, listed=True)
        self.clean()

    def remove_ruleset(self, name: str) -> None:
        self._channel.request("remove", name.encode(errors="replace"))
        self.clean()

    def use_ruleset(self, name: str) -> None:
        """Make it the one that a new game offers first."""
        self.configure({"ruleset": name})

    def clean(self) -> None:
        """Free the rulesets that neither the list nor any game needs."""
        self._has_rulesets.clear()
        self._channel.request("clean")

    def _send_ruleset(self, ruleset: Ruleset, *, listed: bool) -> None:
        if rulesets.format_of(ruleset) > self.ruleset_format:
            raise TowerRefusal(NEWER_RULESET, ruleset.name)

        def send() -> None:
            self._upload(rulesets.source(ruleset))
            self._channel.request("install", int(listed))

        despite_shortage(send)

    # Games

    def volumes(self) -> list[Volume]:
        """The files that hold games: the packs, oldest first, then the games in progress."""
        volumes = self._ask(list[Volume], "volumes")
        for name, size, _ in volumes:
            if size < 0 or not (name.isascii() and (is_pack(name) or is_game(name))):
                raise Nonsense("volumes")
        if sum(volume.size for volume in volumes) > MAX_STORED_BYTES:
            raise Nonsense("volumes")
        return volumes

    def read(self, volume: Volume, offset: int) -> bytes:
        return self._channel.request("read", volume.name, offset)

    def prune(self, pack: Volume) -> int:
        """Drop a pack, which the tower does only if it still stands so. Returns its games."""
        return self._ask(int, "prune", *pack)

    def push(self, record: Record, progress: Progress = no_progress) -> str:
        """Have the tower referee and store a game: "stored", "extended" or "same"."""
        if self.game_format == 1:  # such a tower can do without the game's labels
            record = replace(record, event="", note="")
        if record.format > self.game_format:
            raise TowerRefusal(NEWER)
        data = games.to_bytes(record)
        self.ensure_ruleset(record.ruleset)

        def send() -> str:
            self._upload(data, progress)
            return self._ask(str, "push")

        outcome = despite_shortage(send)
        if outcome not in ("stored", "extended", "same"):
            raise Nonsense("push")
        return outcome

    def add_pack(self, pack: bytes, its_rulesets: Iterable[Ruleset]) -> None:
        """Store a pack of refereed games that are all new to a tower that `takes_packs`."""
        for ruleset in its_rulesets:
            self.ensure_ruleset(ruleset)
        self._upload(pack)
        self._channel.request("restore")

    # The coach's tables, by their ruleset's key

    def coach_tables(self) -> dict[str, int]:
        """Each with its size in bytes."""
        return self._ask(dict[str, int], "coaches")

    def install_coach_table(self, key: str, data: bytes, progress: Progress = no_progress) -> None:
        """Whole or not at all. It needs `Status.spare_bytes` of room, beside any it replaces."""
        self._upload(data, progress)
        self._channel.request("coach", key)

    def install_study(self, key: str, data: bytes) -> None:
        """For a tower that `takes_studies`."""
        self._upload(data)
        self._channel.request("study", key)

    def remove_coach_table(self, key: str) -> None:
        if not is_id(key):
            raise Nonsense("coaches")
        self._channel.request("uncoach", key)

    def _upload(self, data: bytes, progress: Progress = no_progress) -> None:
        self._channel.request("begin", len(data))
        for offset in range(0, len(data), frames.PUT_BYTES):
            piece = data[offset : offset + frames.PUT_BYTES]
            self._channel.request("put", offset, piece)
            progress(offset + len(piece), len(data))

    def _ask(self, form: type[T], verb: str, *arguments: str | int) -> T:
        return replies.parse(self._channel.request(verb, *arguments), form, verb)


@contextmanager
def connect(port: str | None = None) -> Iterator[Tower]:
    """The tower at a device or pyserial URL, or else the only one that is plugged in."""
    with ExitStack() as open_ports:
        towers, failures = [], []
        for name in [port] if port else ports.candidates():
            try:
                with ExitStack() as trial:
                    towers.append(Tower(trial.enter_context(ports.open_port(name)), name))
                    open_ports.push(trial.pop_all())
            except LinkError as failure:
                failures.append(failure)
        if len(towers) > 1:
            raise SeveralTowers([tower.port_name for tower in towers])
        if failures and not towers:
            raise failures[0]
        if not towers:
            raise NoTower()
        yield towers[0]
