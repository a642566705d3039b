LOCAL, NATIONAL, ABROAD = "local", "national", "abroad"
_STEP = {LOCAL: 100, NATIONAL: 200, ABROAD: 300}


def _require(condition, message):
    if not condition:
        raise ValueError(message)


def postage(grams, zone=LOCAL, *, discount=0, express=False):
    _require(grams > 0, "weight must be positive")
    _require(zone in _STEP, "unknown zone")
    full = (200 + -(-grams // 500) * _STEP[zone]) * (2 if express else 1)
    return full - min(full, discount)


def zone_of(sender, receiver):
    for width, zone in ((5, LOCAL), (2, NATIONAL)):
        if receiver.startswith(sender[:width]):
            return zone
    return ABROAD
