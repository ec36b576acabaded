"""The dice tumble, then settle one by one."""

from dicetower import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicetower.ui.kernel import Ui

_FRAME_MS = const(22)
_FIRST_LANDING = const(16)  # in frames
_BETWEEN_LANDINGS = const(2)
_SPIN = b"\1\5\2\6\3\5\4\1\3\6\2\4\6"  # fixed: what tumbles says nothing of the result


class Tumble:
    """Shows its first frame at once, so that the tower answers before the dice are drawn."""

    def __init__(self, ui: "Ui", faces: "Sequence[int]", held: int) -> None:
        self._ui = ui
        self._faces = list(faces)
        self._held = held
        self._rolling = [die for die in range(len(faces)) if not held >> die & 1]
        self._frame = 0
        self.spin()

    def spin(self) -> None:
        self._due_ms = self._ui.now_ms() + _FRAME_MS
        self._frame += 1
        for die in self._rolling:
            self._faces[die] = _SPIN[(self._frame + 5 * die) % len(_SPIN)]
        self._ui.show_dice(self._faces, self._held)

    async def settle(self, result: "Sequence[int]") -> None:
        ui = self._ui
        while self._rolling:
            await ui.pause_until(self._due_ms)
            if self._frame % _BETWEEN_LANDINGS == 0:
                landing = self._frame >= _FIRST_LANDING
                if landing:
                    die = self._rolling.pop(0)
                    self._faces[die] = result[die]
                ui.sound.play(ui.sound.LANDED if landing else ui.sound.RATTLE)
            self.spin()
        ui.active_ms = ui.now_ms()
        ui.guard_roll()
