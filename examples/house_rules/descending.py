"""torreon play three-towers --house examples/house_rules/descending.py"""

from torreon.house.three_towers import Rule


class Descending(Rule):
    name = "descending"
    text = (
        "Towers run from high to low: each die is lower than the one under it, and leaves room "
        "for those still to come. A six may be the first die, so no tower is ever secured."
    )

    def fits(self, below: tuple[int, ...], value: int) -> bool:
        still_to_come: int = self.game.settings["height"] - len(below) - 1
        leaves_room = not still_to_come or value > still_to_come or self.game.settings["dead_ends"]
        return leaves_room and (not below or value < below[-1])
