"""A robot that uses the tower as a person does: it reads the screen, presses and turns."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from dicetower import keys
from dicetower.flows import naming
from dicetower.flows.which_game import HOUSE_RULES
from dicetower_host import rulesets, texts
from dicetower_host.robot.reader import Reading, read
from dicetower_host.rulesets.menu import GROUPS
from dicetower_host.virtual.panel import Panel

_GLANCE_MS = 10
_PATIENCE_MS = 40_000
_AFTER_ROLL_MS = 450  # the tower ignores ROLL for a moment after a roll or a box
_LONGEST_LIST = 120
_LONGEST_TURN = 2000  # in moves; a first turn includes every draw of coefficients
_texts = cache(texts.tower_share)


class Stuck(AssertionError):
    """The screen does not show what the robot needs."""


class Player:
    """`language` is the tower's. The seed decides the robot's whims, not the dice."""

    def __init__(self, panel: Panel, seed: int = 0, language: str = "en") -> None:
        self.panel = panel
        self.language = language
        self.presses = 0
        self.knob_steps = 0
        self._random = Random(seed)
        self._own_dice = False

    # Eyes

    @property
    def screen(self) -> Reading:
        return read(self.panel.screen())

    def wait_for(self, sight: str | Callable[[Reading], object]) -> Reading:
        """Watch until the screen shows a text, or passes a test, and holds still."""
        passes = (
            (lambda screen: self.translate(sight) in screen) if isinstance(sight, str) else sight
        )
        waited, before = 0, None
        while waited < _PATIENCE_MS:
            screen = self.screen
            if passes(screen) and screen == before:
                return screen
            pause = _GLANCE_MS if passes(screen) else min(_GLANCE_MS + waited // 4, 100)
            self.panel.wait(pause)
            waited, before = waited + pause, screen
        raise Stuck(f"waited in vain for {sight!r}, on this screen:\n{self.screen}")

    def translate(self, english: str) -> str:
        """What the screen shows for this. Labels and sights are put through it by themselves."""
        return _texts(self.language).get(english, english).replace("\xa0", " ")

    # Hands

    def press(self, key: int) -> None:
        self.presses += 1
        self.panel.press(key)

    def turn(self, detents: int) -> None:
        self.knob_steps += abs(detents)
        self.panel.turn(detents)

    def push(self, key: int = keys.PUSH) -> Reading:
        """Press a button, and wait for another screen."""
        before = _body(self.screen)
        self.press(key)
        return self.wait_for(lambda screen: _body(screen) != before)

    def back(self) -> Reading:
        return self.push(keys.BACK)

    def point_at(self, label: str) -> None:
        """Turn the knob to the line that starts with these words."""
        label = self.translate(label)
        for _ in range(_LONGEST_LIST):
            screen = self.wait_for(lambda screen: screen.cursor is not None)
            assert screen.cursor is not None
            places = [n for n, line in enumerate(screen.lines) if _has_label(line, label)]
            if screen.cursor in places:
                return
            steps = places[0] - screen.cursor if places else 1
            self.turn(steps - (steps > 1 and not screen.lines[screen.cursor + 1]))  # large text
        raise Stuck(f"no line says {label!r}:\n{self.screen}")

    def _step_down(self) -> Reading:
        before = _body(self.screen)
        self.turn(1)
        return self.wait_for(lambda screen: _body(screen) != before)

    def whole_list(self) -> list[str]:
        """Every line of the list on the screen, from the cursor round to it again."""
        lines = [self.screen.selected]
        for _ in range(_LONGEST_LIST):
            self.turn(1)
            if (line := self.wait_for(lambda screen: screen.selected).selected) == lines[0]:
                return lines
            lines.append(line)
        raise Stuck(f"the list has no end:\n{self.screen}")

    def choose(self, *labels: str) -> Reading:
        """Pick an item by its label, then one on the next screen, and so on."""
        for label in labels:
            self.point_at(label)
            self.push()
        return self.screen

    def spell(self, name: str) -> None:
        """Enter a name on the knob's keyboard."""
        for typed, letter in enumerate(name):
            letter = naming.SPACE if letter == " " else letter
            capitals_due = typed == 0 or name[typed - 1] in " -"
            if letter not in (naming.UPPER if capitals_due else naming.LOWER):
                self._type(naming.SHIFT)
            self._type(letter)
        self.push(keys.ROLL)

    def _type(self, letter: str) -> None:
        here = naming.LOWER.index(self.wait_for(lambda screen: screen.title).title[-1].lower())
        count = len(naming.LOWER)
        self.turn((naming.LOWER.index(letter.lower()) - here + count // 2) % count - count // 2)
        self.wait_for(lambda screen: screen.title[-1:].lower() == letter.lower())
        self.push()

    def hold(self, mask: int) -> None:
        """Press HOLD buttons until just these dice are held."""
        held = self.panel.dice().held
        for die in range(6):
            if (held ^ mask) >> die & 1:
                self.press(die)

    def roll(self) -> Reading:
        """Press ROLL and wait for the dice to settle, or for the reason why not."""
        self.panel.wait(_AFTER_ROLL_MS)
        self.push(keys.ROLL)
        return self._settled()

    def enter_dice(self, faces: Sequence[int]) -> None:
        """In own-dice mode, type these faces. The tower may then ask how many rolls they took."""
        for face in faces:
            self.press(keys.HOLDS[face - 1])

    def _settled(self) -> Reading:
        rolling = self.translate("Rolling…")
        return self.wait_for(lambda screen: rolling not in screen)

    # Whole tasks

    def new_game(
        self,
        title: str,
        players: Sequence[str],
        computers: Sequence[str] = (),
        own: bool = False,
        pad: bool = False,
    ) -> None:
        """From the main menu, start the ruleset of this title. `computers` are levels."""
        if self.wait_for(lambda screen: screen.title).title == "Language/Langue":
            self.choose(self.translate("English"))
        self.choose("New game")
        self.choose_ruleset(title)
        known = self._unseat_everyone()
        for name in players:
            if name in known:
                self.choose(name)
            else:
                self.choose("New player")
                self.spell(name)
        for level in computers:
            self.choose(f"Computer, {level}")
        if own:
            self.choose("Own dice")
        if pad:
            self.choose("Score pad")
        if self.translate("Who starts?") in self.choose(self.translate("Start")):
            self.push()
        if self.translate("What day is it?") in self.screen:
            self.push()

    def choose_ruleset(self, title: str) -> Reading:
        """Among the recent ones if it is there, and else in its group."""
        if not any(_has_label(line, title) for line in self.screen.lines):
            names = {ruleset.title(self.language): ruleset.name for ruleset in rulesets.builtins()}
            groups = (group for group in GROUPS if names.get(title) in GROUPS[group])
            self.choose(next(groups, HOUSE_RULES))
        return self.choose(title)

    def _unseat_everyone(self) -> list[str]:
        """Go down the list of names, and return them."""
        names: list[str] = []
        self.point_at("Start")
        while True:
            line = self._step_down().selected
            if _has_label(line, self.translate("New player")):
                return names
            names.append(line.split("  ")[0])
            if line.endswith("✓"):
                self.push()

    @property
    def sees_ranking(self) -> bool:
        return self.screen.footer.startswith(self.translate("⊙ go on"))

    @property
    def sees_pad(self) -> bool:
        """Whether the score pad is waiting for a box."""
        return bool(re.search(r" \d+/\d+  ~?-?\d+$", self.screen.title))

    def play_game(self) -> Reading:
        """Play for everyone until the final ranking, which it leaves on the screen."""
        while not self.sees_ranking:
            self.play_turn()
        return self.screen

    def play_turn(self) -> None:
        """Play, or watch a computer play, until the dice are handed on."""
        handover = self.translate("Turn %d/%d").split()[0] + " "
        for _ in range(_LONGEST_TURN):
            self.play_move()
            if (
                self.sees_ranking
                or self.sees_pad
                or re.match(handover + r"\d+/", self.screen.title)
            ):
                return
        raise Stuck(f"the turn has no end:\n{self.screen}")

    def play_move(self) -> None:
        """Do the one thing that the screen asks for."""
        screen = self._settled()
        if self.sees_ranking:  # a slow tower may show it only now
            return
        if screen.title.startswith("▣") or screen.lines[0].startswith("▣"):
            self.panel.wait(300)
        elif (
            self.translate("Press ROLL") in screen or self.translate("Press ROLL to draw") in screen
        ):
            self._own_dice = False
            self.roll()
        elif (
            self.translate("Enter your dice with HOLD") in screen
            or self.translate("HOLD 1 to 6: each die's face") in screen
        ):
            self._own_dice = True
            self.enter_dice([self._random.randint(1, 6)])
            self.panel.wait(5 * _GLANCE_MS)
        elif self.translate("HOLD the die for this column") in screen:
            self._pick_a_die()
        elif re.search("[○●]$", screen.title) and not self._is_question(screen):
            self._play_dice(screen)
        else:
            self.push()
            self._settled()

    def _is_question(self, screen: Reading) -> bool:
        footers = [
            self.translate("⊙ OK"),
            self.translate("⊙ choose   ↩ back"),
            self.translate("Which column?   ↩ back"),
        ]
        footers += [
            self.translate("Which pair was set aside?"),
            self.translate("How many rolls?   ↩ erase"),
        ]
        return screen.footer.startswith("★") or any(footer in screen for footer in footers)

    def _pick_a_die(self) -> None:
        faces, held = self.panel.dice()
        free = [die for die, face in enumerate(faces) if face and not held >> die & 1]
        self.push(self._random.choice(free))

    def _play_dice(self, screen: Reading) -> None:
        whim = self._random.random()
        for label, likelihood in (
            (self.translate("Buron: roll again, free"), 1.0),
            (self.translate("Choice: pick the pair later"), 0.4),
            (self.translate("Call a box"), 0.2),
            (self.translate("★ Joker (%d left)").split("(")[0], 0.01),
        ):
            if label in screen and whim < likelihood:
                self.choose(label.strip())
                return
        faces = [face for face in self.panel.dice().faces if face]
        face, count = max(Counter(faces).items(), key=lambda item: item[::-1])
        straight = set(faces) >= {2, 3, 4, 5} and len(set(faces)) >= 5
        content = count == len(faces) or straight or whim > 0.8
        if screen.title.endswith("●") and not content and not self._own_dice:
            self.hold(sum(1 << die for die, shown in enumerate(faces) if shown == face))
            if self.translate("⊙ OK") not in self.roll():
                return
            self.push()
        passed = []
        while (line := self.screen.selected).endswith("▸") and line not in passed:
            passed.append(line)
            self._step_down()
        if line in passed:  # no box is open until one is called
            self.point_at("Call a box")
        self.push()


def _body(screen: Reading) -> object:
    """All but the footer, where the odds appear a moment after the rest."""
    return screen.title, screen.lines, screen.cursor


def _has_label(line: str, label: str) -> bool:
    """Whether the line's left part is this label, or this label and a remark in brackets."""
    return line.split("  ")[0] == label or line.startswith(label + " (")
