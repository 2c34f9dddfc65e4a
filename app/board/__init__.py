"""N/Z boards: can three colors paint the points so that joined points differ?

A board is rows × columns of *cells* ("squares" to users), and a size always counts cells.
Each cell holds a diagonal: N joins top left to bottom right, Z joins top right to bottom left.
An *open* cell (?) has none yet; the others are then *clues*.
The cells' corners are *points*, and the diagonals cut the board into *triangles*.
A *block* is 2×2 cells, named by its top-left cell. It is *odd* if it holds an odd number of N.
A *place* is (row, column), counted from 0. Words for people count from 1.
"""
