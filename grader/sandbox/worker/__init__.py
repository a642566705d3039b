"""The process that loads and calls a student's code. It imports nothing else of the kit."""
