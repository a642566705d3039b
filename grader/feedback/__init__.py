"""Facts put into sentences: in a language, and with the numbers that a paper gives."""
