"""Finding each answer in a copy, whatever its student called it and wherever they put it."""
