"""Text as it is compared when its accents and its capitals must not count."""

import unicodedata


def bare(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
