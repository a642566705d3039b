import random

COLOURS = ("amber", "blue", "coral", "green", "ivory", "plum")
BIRDS = ("crane", "finch", "heron", "owl", "tern")

issued = set()


def new_alias():
    while True:
        alias = f"{random.choice(COLOURS)}-{random.choice(BIRDS)}-{random.randrange(1000)}"
        if alias not in issued:
            issued.add(alias)
            return alias


def is_taken(alias):
    return alias in issued
