"""The practice site: static files, built here. `browser` is the part that runs in the page."""

LIBRARIES = ("numpy", "scipy", "pandas", "matplotlib")  # compiled, and fetched when needed
DRAWING = "drawing.py"  # beside a statement: what to draw at each step
