"""What a copy finds around it: a clock, data files and libraries, the same on every run."""
