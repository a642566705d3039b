"""Pure tools that read Python code without running it."""
