"""Map files. `reading.read_land` is the way in. NumPy and shapely load only for a file of shapes."""
