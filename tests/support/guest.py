"""A player at a virtual tower whose dice a test can load. The others come from a seed."""

from random import Random

import pytest

from dicetower.app import App
from dicetower_host import rulesets
from dicetower_host.robot.player import Player
from dicetower_host.virtual.tower import SteppedTower
from tests.support import rig


class Guest(Player):
    def __init__(self, language="en", odds=True, questions=False, **tower_options):
        self._loaded = []
        self._questions = questions
        self._dice = Random(tower_options.get("seed", 0))
        self.tower = SteppedTower(firmware=self._firmware, **tower_options)
        super().__init__(self.tower)
        if not odds:
            self.show_odds(False)
        if language == "fr":
            self.choose("Settings", "Language/Langue")
            self.back()
            self.language = language

    def _firmware(self, board):
        app = App(board, questions=self._questions)
        fair = app.dice_source.faces

        def faces(count):
            fair(count)  # which may refuse
            rolled = [self._dice.randint(1, 6) for _ in range(count)]
            if self._loaded:
                rolled = [int(face) for face in self._loaded.pop(0)]
                assert len(rolled) == count
            return rolled

        app.dice_source.faces = faces
        return app

    @property
    def game(self):
        return self.tower.app.live.game

    @property
    def faces(self):
        return "".join(str(face or "_") for face in self.tower.dice().faces).rstrip("_")

    def start(self, ruleset, *players, **options):
        self.new_game(rulesets.load(ruleset).title(self.language), players, **options)
        return self

    def show_odds(self, on):
        """Working them out at every key is most of what a long game costs."""
        self.tower.app.live.store.configure({"show_odds": on})

    def load(self, *rolls):
        self._loaded += rolls

    def throw(self, faces, keep=None):
        """Roll these faces, after holding the dice under the `x`s of `keep`."""
        if keep is not None:
            self.hold(sum(1 << die for die, mark in enumerate(keep) if mark == "x"))
        self.load(faces)
        return self.roll()

    def draw_coefficients(self):
        """Play the draw of a 36-column game: each group of columns gets ×7, ×4, ×2."""
        for _ in range(12):
            self.throw("6311")
            for die in range(3):
                self.press(die)
            self.push()
        return self

    def menu(self, *labels):
        """Open the game's menu, in or between turns, and choose from it."""
        between_turns = self.translate("↻ sheet  ⊙ menu") in self.screen
        if self.sees_pad:
            self.roll()
        elif between_turns or self.translate("↩ erase   ⊙ menu") in self.screen:
            self.push()
        elif self.game.turn.rolls > self.game.turn.tower_rolls:
            self.choose("Game menu")
        else:
            self.back()
        return self.choose(*labels)

    def look(self):
        """The screen once the odds and any hint have had time to show."""
        self.tower.wait(1500)
        return self.screen

    def restart(self):
        """Cut the power, and check that the tower comes back to the same dice and words."""
        before, faces = self.screen, self.faces
        self.tower.power_cycle()
        assert (self.screen.title, self.faces) == (before.title, faces)
        assert self.screen.lines == before.lines


class PicoWGuest(Guest):
    def _firmware(self, board):
        board.system.heap_bytes = rig.PICO_W_HEAP_BYTES
        return super()._firmware(board)


def quick_or_soak(*quick):
    """Every built-in ruleset as a test's parameter. All but these are left to the soak."""
    return [
        pytest.param(name, marks=() if name in quick else pytest.mark.soak)
        for name in rulesets.BUILTIN_NAMES
    ]
