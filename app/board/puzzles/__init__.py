"""Four ways to play on a board: predict, paint, fill and repair.

A *puzzle* is what was set, and the *work* is what the student has done to it. A *play* is the two together
under one mode's rules: it judges, draws and gives hints. `modes.py` is the table of them.
"""
