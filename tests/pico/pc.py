"""A PC that works with the emulated tower in the background, while someone plays on it."""

from unittest.mock import patch

from greenlet import greenlet

from dicetower_host import link

_TIMEOUT_MS = 500
_GLANCE_MS = 20


class BackgroundPc:
    """Runs `work(connection)` with the real client, as the tower's time passes.

    The work is a coroutine that gives way whenever it waits for the tower, so the two never run at
    once. An error in it is raised in whoever is running the tower.
    """

    def __init__(self, tower, work):
        self._tower = tower
        self._work = greenlet(lambda: work(self._connect()))
        self._timeout = tower.chip.mcu.clock.create_alarm(self._resume)
        tower.usb.on_data = self._resume
        self._timeout.schedule(0)

    @property
    def done(self):
        return self._work.dead

    def finish(self, most_ms=600_000):
        assert self._tower.run_until(lambda: self.done, most_ms, _GLANCE_MS), (
            "the PC never finished"
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """Stop working, wherever it has got to."""
        self._timeout.cancel()
        self._tower.usb.on_data = lambda: None

    def rest(self, ms):
        """For the work to call: wait this long, or until the tower sends something."""
        self._timeout.schedule(ms * 1e6)
        self._work.parent.switch()

    def _connect(self):
        """The client's tags start at random, which would make each run differ from the last."""
        with patch("secrets.randbits", return_value=round(self._tower.now_ms * 1000)):
            return link.Tower(self)

    def _resume(self):
        self._timeout.cancel()
        if not self.done:
            self._work.switch()

    # The client's port

    @property
    def in_waiting(self):
        return len(self._tower.usb.received)

    def write(self, data):
        self._tower.usb.write(data)

    def read(self, size):
        received = self._tower.usb.received
        if not received:
            self.rest(_TIMEOUT_MS)
        data = bytes(received[:size])
        del received[:size]
        return data


def memory_shortages(tower):
    """How often the heap has run out since power-on, as the tower reports it."""
    assert not tower.chip.restarts, "the tower crashed"
    replies = []
    BackgroundPc(tower, lambda connection: replies.append(connection.health())).finish()
    return getattr(replies[0], "memory_shortages", 0)
