"""The largest kits, which several test files read."""

from torreon.engine import load

LARGEST_THREE_TOWERS = load(
    "three-towers", players=6, sides=20, height=6, towers=6, plots=8, zombie=True
)
LARGEST_TOWERS = load("towers", players=8, towers=8, markers=200, dice=5, defence=5, supply=999)
# The longer language, the shorter paper and the longest names.
HARDEST = {
    "language": "es",
    "paper": "letter",
    "names": ("W" * 40, "Íñigo María de la Concepción Goñi Muñoz"),
}
