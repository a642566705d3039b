"""From a copy and an exercise to a result: points and facts, with no sentence."""
