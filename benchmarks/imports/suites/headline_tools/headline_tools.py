import re

SMALL_WORDS = {"a", "an", "and", "in", "of", "the"}


def headline(text):
    words = text.lower().split()
    return " ".join(w if i > 0 and w in SMALL_WORDS else w.capitalize() for i, w in enumerate(words))


def slug(text):
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")


def is_slug(text):
    return bool(text) and slug(text) == text
