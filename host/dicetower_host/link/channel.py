"""One request, one reply, over a line that may drop, double or garble bytes."""

import binascii
import secrets
import time
from collections.abc import Callable
from typing import TypeVar

from dicetower.link import frames
from dicetower.link.verbs import RESTARTABLE
from dicetower_host.link import errors
from dicetower_host.link.ports import Port

T = TypeVar("T")

_SILENT_TRIES = 6  # in a row, with nothing like a reply
_RESTART_TRIES = 14  # the same, for a tower that has answered before: it may be restarting
_GARBLED_TRIES = 30
_MEMORY_TRIES = 3  # a tower that has run short drops what it can, so it may do better next time
_READS = (b"live", *RESTARTABLE)  # which are harmless to repeat
_WAITING_TRIES = 1200  # ten minutes of a tower that says it is working
# A busy tower reads slowly, and copies sent too soon would only queue up behind the first.
_BYTES_A_TIMEOUT = 512
_CHATTER_S = 0.5  # how long to listen to a board that talks of something else
_PROMPTS = (b">>> ", b"raw REPL")


def despite_shortage(errand: Callable[[], T]) -> T:
    """Do something that is harmless to repeat, and again if the tower runs short of memory."""
    for _ in range(_MEMORY_TRIES - 1):
        try:
            return errand()
        except errors.TowerRefusal as refusal:
            if refusal.code != "memory":
                raise
    return errand()


class Channel:
    def __init__(self, port: Port, name: str) -> None:
        self.name = name
        self._port = port
        self._reader = frames.Reader(frames.REPLY, frames.REPLY_LIMIT_BYTES)
        # A random start keeps this session's tags apart from the last one's.
        self._count = secrets.randbits(32)
        self._tries = _SILENT_TRIES
        self._heard = b""  # what came since the last sending

    def request(self, verb: str, *arguments: str | int | bytes) -> bytes:
        """Send a request until it is answered. The tower applies it once, however often sent."""
        if verb.encode() in _READS:
            return despite_shortage(lambda: self._request(verb, *arguments))
        return self._request(verb, *arguments)

    def _request(self, verb: str, *arguments: str | int | bytes) -> bytes:
        self._count = (self._count + 1) % 2**32
        tag = b"%08x" % self._count
        frame = frames.encode(frames.REQUEST, tag, verb.encode(), *map(_word, arguments))
        if len(frame) > frames.REQUEST_LIMIT_BYTES:
            raise errors.TowerRefusal("too_long")
        try:
            outcome, *words = self._exchange(tag, frame)
        except OSError as error:
            raise errors.LostTower(self.name) from error
        try:
            body = binascii.a2b_base64(b"".join(words), strict_mode=True)
        except binascii.Error:
            raise errors.Nonsense(verb) from None
        if outcome != b"ok":
            code, _, detail = body.decode(errors="replace").partition(" ")
            raise errors.TowerRefusal(code, detail)
        return body

    def _exchange(self, tag: bytes, frame: bytes) -> list[bytes]:
        silent = garbled = waiting = 0
        while silent < self._tries and garbled < _GARBLED_TRIES and waiting < _WAITING_TRIES:
            self._port.write(frame)
            reply = self._listen(tag, patience=1 + len(frame) // _BYTES_A_TIMEOUT)
            if reply and reply[0] != b"wait":
                self._tries = _RESTART_TRIES
                return reply
            if reply:
                silent, garbled, waiting = 0, 0, waiting + 1
            elif any(prompt in self._heard for prompt in _PROMPTS):
                raise errors.AtPrompt(self.name)
            elif tag in self._heard and frame.rstrip() not in self._heard:
                silent, garbled = 0, garbled + 1
            else:
                silent += 1
        raise (errors.Garbled if garbled == _GARBLED_TRIES else errors.NoAnswer)(self.name)

    def _listen(self, tag: bytes, patience: int) -> list[bytes] | None:
        """The words of the reply; `wait` or None if `patience` time-outs come first."""
        reply = None
        self._heard = b""
        started = time.monotonic()
        while patience:
            data = self._port.read(max(1, self._port.in_waiting))
            if not data:
                patience -= 1
                continue
            self._heard += data
            sound = self._reader.feed(data)
            for version, its_tag, *words in sound:
                if its_tag == tag:
                    _check_version(version)
                    reply = words
                    if words[0] != b"wait":
                        return reply
            chatter = not (sound or self._reader.in_frame)
            if chatter and time.monotonic() - started > _CHATTER_S:
                break
            if len(self._heard) > 4 * frames.REPLY_LIMIT_BYTES:
                break
        return reply


def _word(argument: str | int | bytes) -> bytes:
    if isinstance(argument, bytes):
        return binascii.b2a_base64(argument, newline=False)
    return str(argument).encode("ascii")


def _check_version(version: bytes) -> None:
    if version == frames.VERSION:
        return
    if not version.isdigit() or len(version) > 4:
        raise errors.Nonsense("hello")
    raise errors.OtherProtocol(int(version), int(frames.VERSION))
