"""Answers the PC a few milliseconds at a time, so that play never waits for it."""

import json
from binascii import b2a_base64

from dicetower import const
from dicetower.journal import FULL, NEWER, StoreError
from dicetower.journal.lines import ENOSPC
from dicetower.rules import ReplayError
from dicetower.unloading import Unloader

from . import frames
from .verbs import MEMORY, RESTARTABLE, VERBS, Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from dicetower.entropy import DiceSource
    from dicetower.hal import Board
    from dicetower.live import LiveGame

    Job = Generator[None, None, bytes]  # does a slice at each `next`, and returns the reply's body

_STEP_BYTES = const(64)  # read in one step; each takes the Pico 70 µs
_STEP_MS = const(3)
_STEP_TRIES = const(40)  # as well as the time, for a simulated clock stands still during a step
_NEXT_REQUEST_MS = const(10)  # how long after a reply the next request is expected
_COACH_WAITS_MS = const(200)  # after a heavy request, in case another follows
_GONE_MS = const(1000)  # a PC that stops in mid-frame for this long has gone
_UPLOAD_KEPT_MS = const(10_000)  # an upload that has not grown for this long is abandoned


class Link:
    def __init__(self, live: "LiveGame", board: "Board", dice_source: "DiceSource") -> None:
        self.needs_heap = False  # for the PC's work, so the coach should make way
        self.may_begin = True  # or else a new request waits, for the heap that the coach is using
        self.context = Context(live, board, dice_source)
        self._serial = board.serial
        self._now_ms = board.clock.now_ms
        self._incoming = memoryview(bytearray(_STEP_BYTES))
        self._reader = frames.Reader(frames.REQUEST, frames.REQUEST_LIMIT_BYTES)
        self._tag = b""  # of the request in hand, or last answered
        self._job: Job | None = None
        self._heavy = False  # the latest request needs the heap that the coach takes
        self._heavy_ms = 0  # when such a one was last in hand
        self._restartable: list[bytes] | None = None  # the request, if it changes nothing
        self._reply = b""  # kept, so that a request sent again is not applied again
        self._unsent: memoryview | None = None
        self._active_ms = -_NEXT_REQUEST_MS
        self._upload_ms = 0  # when the upload was last worked on

    def step(self) -> bool:
        """True if there is more to do at once. MemoryError if dropping its own was not enough."""
        try:
            return self._step()
        except MemoryError:
            if self.context.store.unsettled and not self._job:
                raise
            self.release()
            self.context.store.revision += 1  # the request may have been carried out
            return True

    def is_idle(self) -> bool:
        """The PC would lose nothing if the tower restarted now."""
        arriving = self._reader.in_frame and self._now_ms() - self._active_ms < _GONE_MS
        return not (self._job or self._unsent or self.context.upload or arriving)

    def give_way(self) -> None:
        """Free the heap that a restartable request has taken. It starts again afterwards."""
        context = self.context
        if self._restartable and context.unloader:
            self._job = self._serving(self._restartable)
            context.unloader.unload()
            context.unloader = None
        if not context.unloader:
            context.store.spare_heap()

    def release(self) -> None:
        """Count a MemoryError, and drop all that can be spared. This allocates nothing.

        The next steps answer `memory` to the request in hand, and remove any upload.
        """
        context = self.context
        context.memory_shortages += 1
        self._job, self.needs_heap, context.unloader = None, False, None
        context.packs_seen.clear()
        context.store.release()
        if context.upload:
            context.upload.spent = True
            context.why_no_upload = MEMORY

    def _step(self) -> bool:
        context, now_ms = self.context, self._now_ms()
        count = self._serial.read(self._incoming)
        if count:
            self._active_ms, needed_heap = now_ms, self.needs_heap
            for frame in self._reader.feed(bytes(self._incoming[:count])):
                self._take(frame[0], frame[1], frame[2:])
            if self.needs_heap and not needed_heap:
                return True  # so that it is freed before the work starts
        upload = context.upload
        if self.needs_heap and (upload or (self._job and self._heavy)):
            self._heavy_ms = now_ms
        elif self.needs_heap and now_ms - self._heavy_ms > _COACH_WAITS_MS:
            self.needs_heap = False
        if context.store.unsettled:
            context.store.settle()
        elif self._job:
            self._work(self._job, now_ms + _STEP_MS)
        elif upload and (upload.spent or now_ms - self._upload_ms > _UPLOAD_KEPT_MS):
            context.drop_upload()
        elif context.packs_seen and now_ms - self._upload_ms > _UPLOAD_KEPT_MS:
            context.packs_seen.clear()
        elif self._tag and not self._reply:  # its job was dropped
            self._answer(b"no", MEMORY.encode())
        elif self._unsent:
            self._send(self._unsent, now_ms + _STEP_MS)
        else:
            return bool(count) or self.needs_heap or now_ms - self._active_ms < _NEXT_REQUEST_MS
        return True

    def _take(self, version: bytes, tag: bytes, words: "list[bytes]") -> None:
        if len(tag) != 8 or tag.strip(b"0123456789abcdef"):
            return
        if version != frames.VERSION:
            self._unsent = memoryview(_reply(tag, b"no", b"version"))
        elif self._job:
            self._unsent = memoryview(_reply(tag, b"wait", b""))
        elif tag == self._tag:
            self._unsent = self._unsent or memoryview(self._reply)
        else:
            self._tag, self._reply, self._unsent = tag, b"", None
            self._job = self._serving(words)
            # An upload, or a request of `managing`, may take 30 KB of heap.
            self._heavy = bool(self.context.upload) or words[0] not in map(str.encode, VERBS)
            self.needs_heap |= self._heavy
            self._restartable = words if words[0] in RESTARTABLE else None

    def _serving(self, request: "list[bytes]") -> "Job":
        verb, *words = [word.decode() for word in request]
        unloader = self.context.unloader = Unloader()
        verbs = VERBS
        try:
            if verb not in verbs:
                from .managing import VERBS as verbs

                yield
            if verb not in verbs or verbs[verb][1] != len(words):
                raise StoreError("unknown")
            answer = verbs[verb][0](self.context, *words)
            del verbs  # which frees `managing`, unless the answer still needs it
            if hasattr(answer, "send"):  # a generator
                answer = yield from answer  # type: ignore[misc]
        finally:
            unloader.unload()
        if verb in ("begin", "put"):
            self._upload_ms = self._now_ms()
        yield
        return answer if isinstance(answer, bytes) else json.dumps(answer).encode()

    def _work(self, job: "Job", until_ms: int) -> None:
        if self._unsent:  # a `wait`
            self._send(self._unsent, until_ms)
        if not (self.context.unloader or self.may_begin):
            return
        try:
            for _ in range(_STEP_TRIES):
                next(job)
                if self._now_ms() >= until_ms:
                    break
        except StopIteration as end:
            self._answer(b"ok", end.value)
        except StoreError as error:
            self._answer(b"no", " ".join(error.args).strip().encode())
        except ReplayError as error:
            self._answer(b"no", _referee_reason(error).encode())
        except ValueError:
            self._answer(b"no", b"invalid")
        except OSError as error:
            self._answer(b"no", FULL.encode() if error.args[0] == ENOSPC else b"hardware")
        self._active_ms = self._now_ms()

    def _answer(self, outcome: bytes, body: bytes) -> None:
        self._job = self.context.unloader = None
        self._reply = _reply(self._tag, outcome, body)
        self._unsent = memoryview(self._reply)
        self._active_ms = self._now_ms()

    def _send(self, unsent: memoryview, until_ms: int) -> None:
        for _ in range(_STEP_TRIES):
            count = self._serial.write(unsent)
            now_ms = self._now_ms()
            if count:
                unsent = unsent[count:]
                self._active_ms = now_ms
            if not unsent or now_ms >= until_ms:
                break
        self._unsent = unsent if unsent and now_ms - self._active_ms < _GONE_MS else None
        if self._restartable and self._reply and not self._unsent:
            self._tag = self._reply = b""  # it may take a kilobyte, and can be worked out again


def _referee_reason(error: ReplayError) -> str:
    if error.reason == ReplayError.ILLEGAL:
        return f"illegal {error.rule}"
    return NEWER if error.reason == ReplayError.NEWER else "invalid"


def _reply(tag: bytes, outcome: bytes, body: bytes) -> bytes:
    return frames.encode(frames.REPLY, tag, outcome, b2a_base64(body, newline=False))
