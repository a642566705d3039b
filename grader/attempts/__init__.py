"""Running the checks of a question on one program, through pytest and a worker."""
