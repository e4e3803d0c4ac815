"""Pictures of solutions: the one part of the scripts that knows particular problems."""

from . import camelot, duel, snakes

PICTURES = {"duel": duel.draw, "camelot": camelot.draw, "snakes": snakes.draw}
