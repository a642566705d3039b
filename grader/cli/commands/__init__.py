"""One module for each command, with `add_arguments(parser, say)` and `run(args, say) -> int`."""
