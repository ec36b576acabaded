"""Runs the app under the watchdog, and starts it again if it crashes or hangs."""

import gc

from dicetower import const
from dicetower.board import Board
from dicetower.drivers.watchdog import Watchdog

SKIP_RESUME_AFTER = 2  # failures in a row: the open game may be their cause
GIVE_UP_AFTER = 3
HEALTHY_AFTER_MS = 30_000  # a run this long ends a row of failures
_LONGEST_SLEEP_MS = const(2000)
_NEEDED_BYTES = const(180 * 1024)  # what the firmware and a game take


class Supervisor:
    """Call `play` inside `with`. A function around it would take a frame of the app's stack.

    The block ends with a restart, or at MicroPython's prompt, where mpremote can reach the board.
    """

    def __init__(self) -> None:
        self._watchdog = Watchdog()
        self._board: Board | None = None

    def __enter__(self) -> "Supervisor":
        self._watchdog.start()
        return self

    def play(self) -> None:
        """Returns only if the last run hung, which is then reported like a crash."""
        watchdog = self._watchdog
        board = self._board = Board()
        if watchdog.has_bitten:
            return
        garbage_bytes = max(4096, (board.system.heap_bytes - _NEEDED_BYTES) // 2)
        gc.threshold(garbage_bytes)  # type: ignore[attr-defined]
        from dicetower.app import App  # here, so that a failure to load it is a crash too

        step = App(board, resume=watchdog.failures() < SKIP_RESUME_AFTER, questions=True).step

        on_probation = watchdog.failures() > 0
        feed, wait = watchdog.feed, board.wait
        while True:
            feed()
            sleep_ms = step()
            if sleep_ms > 0:
                wait(min(sleep_ms, _LONGEST_SLEEP_MS))
            if on_probation and board.clock.now_ms() > HEALTHY_AFTER_MS:
                on_probation = False
                watchdog.set_failures(0)

    def __exit__(self, _: object, failure: "BaseException | None", __: object) -> bool:
        board, watchdog = self._board, self._watchdog
        try:
            if not board:
                return False
            board.buzzer.tone(0)
            if failure is not None and not isinstance(failure, Exception):  # Ctrl-C, or a restart
                return False
            self._report(board, failure)
        finally:
            watchdog.stop()
            if board:
                board.close()
        watchdog.set_failures(0)
        return True

    def _report(self, board: Board, failure: "Exception | None") -> None:
        gc.collect()  # the app is garbage now, and the failure may be that memory ran out
        from dicetower import crash

        watchdog = self._watchdog
        watchdog.feed()
        failures = watchdog.failures() + 1
        watchdog.set_failures(failures)
        restarting = failures < GIVE_UP_AFTER and not crash.needs_update(failure)
        crash.report(board, failure, restarting)
        if restarting:
            watchdog.restart()
