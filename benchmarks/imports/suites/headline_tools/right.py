import string

SMALL_WORDS = frozenset("the of in and an a".split())
_KEEP = string.ascii_lowercase + string.digits


def headline(text):
    result = ""
    for word in text.lower().split():
        if not result or word not in SMALL_WORDS:
            word = word[0].upper() + word[1:]
        result += word + " "
    return result.rstrip()


def slug(text):
    return "-".join("".join(c if c in _KEEP else " " for c in text.lower()).split())


def is_slug(text):
    return all(part and set(part) <= set(_KEEP) for part in text.split("-"))
