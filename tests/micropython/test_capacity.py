"""How much a Pico holds beside the firmware and the coach's table, on littlefs itself."""

import json

import pytest

from dicetower.journal import lines, pack_files, packs
from dicetower.rules import events
from dicetower_host import rulesets
from tests.support import micropython, rig, store

ROLL = (events.ROLL, 1, 2, 3, 4, 6)
# The longest game without undo: three rolls in every turn.
LONGEST = [
    event
    for row in range(13)
    for _ in range(2)
    for event in (ROLL, ROLL, ROLL, (events.WRITE, 0, row, 0, 0))
]


def flash_with_games(count):
    """One game as the table stores it, packed so many times."""
    live = store.power_on(store.new_flash(rulesets.BUILTIN_NAMES))
    live.start(store.key("yahtzee"), ["Jean-Louis", "Éloïse"])
    store.play(live, LONGEST)
    live.log.merge()
    data = live.store.flash.files[live.log.name]
    flash, entry = live.store.flash, packs.Entry(lines.from_bytes(data), 0, len(data))
    entry.sum_up(live.game.outcome())
    for _ in range(count):
        pack_files.add(flash, pack_files.newest(flash), entry)
    live.delete(live.header.id)
    return live.store.flash


@pytest.mark.parametrize(
    ("played", "big"), [(3, "yams"), pytest.param(1000, "yams-pari", marks=pytest.mark.soak)]
)
def test_a_thousand_games_fit_beside_the_coach_and_none_runs_out_of_room(tmp_path, played, big):
    image = tmp_path / "flash"
    rig.make_image(image, flash_with_games(1000 - played).files)
    script = {"games": played, "small": store.key("yahtzee"), "small_events": LONGEST}
    script |= {"big": store.key(big), "big_events": store.random_events(big, 4)}
    output = micropython.run(micropython.DEVICE / "capacity.py", image, stdin=json.dumps(script))
    report = json.loads(output)
    print(f"\n{report['games']} games and the coach leave {report['spare'] // 1024} KB to spare")

    assert report["games"] == 1000
    assert report["refused"] == "full"
    assert report["ended"] == len(report["warned"])
    assert not report["warned"][0] and report["warned"].count(True) >= 3
