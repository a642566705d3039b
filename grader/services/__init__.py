"""The uses of the kit. Each is one function, which prints nothing and returns data."""
