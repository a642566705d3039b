from itertools import product
from random import shuffle

COLOURS = ("amber", "blue", "coral", "green", "ivory", "plum")
BIRDS = ("crane", "finch", "heron", "owl", "tern")

_pool = ["%s-%s-%03d" % parts for parts in product(COLOURS, BIRDS, range(1000))]
shuffle(_pool)
_given = []


def new_alias():
    _given.append(_pool.pop())
    return _given[-1]


def is_taken(alias):
    return alias in _given
