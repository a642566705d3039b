"""Exercises whose numbers vary: `# vary` in the solution, and `<<NAME>>` in the texts."""
