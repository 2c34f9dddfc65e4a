"""Maps, and the fewest colors that they need.

region    what takes one color; regions are numbered from 0
piece     a connected part of a country; a region is a country or, if the rules say so, one piece
border    two regions that share a stretch of boundary, and so are neighbors; a corner is not one
land      pieces and what touches what, before any rules
map       the regions and borders that a land has under some rules
graph     a map's names and borders alone
sketch    a land painted on a grid of cells
given     a color that the puzzle fixes; the *work* is the colors that a player adds
chain     all the regions in two colors that can be reached from one of them (a Kempe chain)
witness   regions that alone need a number of colors
"""
