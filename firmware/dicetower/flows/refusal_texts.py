"""The words for each rule that can refuse a move."""

from dicetower.ui.texts import N_

# The screens offer only legal moves, so most of the referee's rules never need words here.
_RULES = {
    "own_dice": N_("This game uses your own dice. Enter them with HOLD."),
    "nothing_to_undo": N_("Only the last box can be taken back, and only until the next roll."),
    "game_over": N_("The game is over."),
    "first_roll_all": N_("The first roll is of all the dice. Press ROLL."),
    "no_rolls_left": N_("No rolls left. Pick a box with the knob, then push it."),
    "all_kept": N_("Every die is held. Free one, or pick a box."),
    "kept_locked": N_("In this game a die once kept stays kept."),
    "roll_closes_all": N_("Another roll would leave no open box. Pick one now."),
    "call_or_write": N_("Another roll would leave no open box. Call one first, or write now."),
    "place_first": N_("Give each column a die with HOLD, then push the knob."),
    "between_turns": N_("That must wait until this turn is over."),
    "last_player": N_("The last player cannot leave. Stop the game instead."),
    "tower_roll_stands": N_("The tower rolled these dice, and its rolls stand."),
    "dice_missing": N_("A die is missing. Press HOLD 1 to 6 for its face."),
    "box_empty": N_("No box has been written yet."),
    "too_many_corrections": N_("This game has had too many corrections."),
    "table_full": N_("The table is full: a game has at most 16 players."),
    "computer_box": N_("A computer's box cannot be taken back."),
    "computer_dice": N_("A computer player needs the tower's dice."),
    "no_coach": N_("A Pico W has too little memory for hints, odds or computer players."),
    "game_too_big": N_("A Pico W has too little memory for so many players of this game."),
}
_OTHER_RULE = N_("The rules do not allow that now.")


def english(rule: str) -> str:
    return _RULES.get(rule, _OTHER_RULE)
