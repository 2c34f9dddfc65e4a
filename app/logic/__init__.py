"""Logic puzzles, solved by the simplest chain of reasoning, after Denis Berthier.

label      a statement that a solution makes true or false, such as "B6 is 2"
variable   labels of which exactly one is true
link       two labels that cannot both be true; the labels of a variable are all linked
candidate  a label that is still open; a *value* is one that is known to be true
target     the candidate that a chain eliminates
slot       a place that a player fills: a cell, a region, a point

`engine` knows only the first five. A module in `kinds` knows one puzzle. The rest joins the two.
"""
