"""A restart for the sake of the heap comes at a harmless moment, and forgets nothing."""

import datetime as dt

from dicetower_host.link import Tower
from tests.support.guest import PicoWGuest
from tests.support.link import Requests

HOUR_MS = 3_600_000


class RestartedGuest(PicoWGuest):
    """The virtual board never restarts by itself: `obey` does what the firmware has asked."""

    def __init__(self, **options):
        self.asked = []
        super().__init__(**options)

    def _firmware(self, board):
        board.system.carried = self.asked.pop() if self.asked else (0, 0)
        board.system.restart = self.asked.append
        return super()._firmware(board)

    def obey(self):
        assert len(self.asked) == 1
        self.tower.power_cycle()

    def pause_and_play_again(self):
        self.menu("Pause: main menu")
        self.obey()
        return self.choose("Play again", "Start")


def test_a_player_s_date_holds_for_sixteen_hours_however_many_restarts():
    guest = RestartedGuest(questions=True).start("yams", "Ada")
    guest.obey()
    guest.tower.app.store.configure({"blank_minutes": 0})
    guest.tower.now_ms += 15 * HOUR_MS
    assert "Press ROLL" in guest.pause_and_play_again()
    guest.obey()
    guest.tower.now_ms += 2 * HOUR_MS
    assert guest.pause_and_play_again().title == "What day is it?"


def test_a_pc_s_date_is_kept_even_at_midnight():
    guest = RestartedGuest(questions=True)
    Tower(guest.tower.port).configure({"language": "en"})
    guest.start("yams", "Ada").obey()
    Tower(guest.tower.port).set_clock(dt.datetime(2026, 12, 25))
    assert "Press ROLL" in guest.pause_and_play_again()
    date = dt.datetime(1970, 1, 1) + dt.timedelta(seconds=guest.tower.app.live.header.date)
    assert f"{date:%F %R}" == "2026-12-25 00:00"


def test_the_self_test_s_orientation_is_kept():
    guest = RestartedGuest(build="matrix")
    guest.tower.app.board.dice.set_orientation(8)
    guest.start("yams", "Ada").obey()
    assert guest.tower.app.board.dice.orientation == 8


def test_a_restart_that_waited_for_a_pc_spares_a_game_s_set_up():
    guest = RestartedGuest().start("yams", "Ada")
    guest.obey()
    Requests(guest.tower).upload(b"never used")
    guest.menu("Pause: main menu")
    guest.choose("New game")
    guest.tower.wait(15_000)
    assert not guest.asked
    guest.back()
    assert guest.asked


def test_half_a_frame_does_not_hold_a_restart_back_for_ever():
    guest = RestartedGuest()
    guest.tower.port.write(b">1 5f3a")
    guest.start("yams", "Ada").tower.wait(2000)
    assert guest.asked
