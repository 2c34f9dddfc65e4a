"""Finding the fewest colors, and the proof that fewer fail. `fewest` is the way in."""
