"""The noise source has failed its tests: say so, and offer what is left."""

from dicetower.rules import events
from dicetower.ui.texts import N_
from dicetower.ui.widgets import CHOOSE_KEYS, Cancelled, Message, pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.ui.kernel import Ui

FAILURES = {"stuck": N_("stuck"), "biased": N_("biased"), "periodic": N_("periodic")}


async def run(ui: "Ui") -> None:
    say, source = ui.say, ui.dice_source
    ui.sound.play(ui.sound.REFUSED)
    offers_own = bool(ui.live.game and not ui.live.game.over)
    answers = ([say("Use our own dice")] if offers_own else []) + [say("Test it again")]
    title, answer = say("⚠ Cannot roll"), 0
    while source.failure:
        question = say("The noise source is %s, so the dice might not be fair.")
        message = Message(
            title, question % say(FAILURES[source.failure]), say(CHOOSE_KEYS), answers
        )
        message.cursor.go(answer)  # so that a second push tests again, and marks no game
        try:
            answer = await pick(ui, message)
        except Cancelled:
            return
        if offers_own and answer == 0:
            ui.live.play((events.OWN_DICE, 1))
            return
        source.start()
        title = say("⚠ It failed again")
        ui.sound.play(ui.sound.REFUSED if source.failure else ui.sound.WRITTEN)
