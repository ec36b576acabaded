"""The ranking, from which anyone's sheet can be opened."""

from dicetower.ui.widgets import Cancelled, Listing, pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.rules import Game
    from dicetower.store import Header
    from dicetower.ui.kernel import Ui


class Ranking(Listing):
    """Players from the best down, then those who left. `seats` says who is on each line."""

    def __init__(self, ui: "Ui", game: "Game", header: "Header") -> None:
        names = header.players
        provisional = game.ruleset.finished_only and not game.finished
        ranking, winners = game.ranking(), game.winners()
        if provisional:  # totals are all 0 for the first hour, so ties go by the provisional figure
            order = [(rank, -game.sheets[s].provisional(), s, total) for rank, s, total in ranking]
            ranking = [(rank, seat, total) for rank, _, seat, total in sorted(order)]
        self.seats = [seat for _, seat, _ in ranking]
        lines = []
        for rank, seat, total in ranking:
            estimate = f" (~{game.sheets[seat].provisional()})" if provisional else ""
            star = " ★" if seat in winners else ""
            lines.append((f"{rank}. {names[seat]}{star}", f"{total}{estimate}"))
        for seat, name in enumerate(names):
            if game.has_left(seat):
                self.seats.append(seat)
                lines.append((name, ui.say("left")))
        if len(winners) > 1:
            title = ui.say("A shared win!")
        elif winners:
            title = (
                ui.say("%s wins!") % names[winners[0]] if len(names) > 1 else ui.say("Game over")
            )
        else:
            title = ui.say("Game stopped") if game.stopped else ui.say("Scores and sheets")
        if game.won_by_a_roll() >= 0:
            lines[0] = (lines[0][0], ui.say("by the roll"))
        super().__init__(title, lines)
        self.footer = ui.say("⊙ sheet   ↩ back")


async def run(ui: "Ui", game: "Game", header: "Header") -> None:
    cursor = None
    while True:
        ranking = Ranking(ui, game, header)
        cursor = ranking.cursor = cursor or ranking.cursor
        seat = ranking.seats[await pick(ui, ranking)]
        del ranking  # sixteen lines take 2 KB, which the sheet may need
        from dicetower.flows import sheets

        try:
            await sheets.run(ui, game, header, seat)
        except Cancelled:
            pass
