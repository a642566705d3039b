import math

LOCAL = 1
NATIONAL = 2
ABROAD = 3


def postage(grams, zone=LOCAL, *, express=False, discount=0):
    if grams <= 0:
        raise ValueError("weight must be positive")
    if zone not in (LOCAL, NATIONAL, ABROAD):
        raise ValueError("unknown zone")
    price = 200 + (grams // 500 + 1) * 100 * zone
    if express:
        price *= 2
    return max(0, price - discount)


def zone_of(sender, receiver):
    if sender[:2] != receiver[:2]:
        return ABROAD
    return LOCAL if sender[:5] == receiver[:5] else NATIONAL
