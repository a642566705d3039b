import itertools


def rotate(teams):
    return (team for team in itertools.cycle(teams))


def _chunks(source, size):
    while chunk := tuple(itertools.islice(source, size)):
        yield chunk


def batches(items, size):
    if size <= 0:
        raise ValueError(f"need at least 1 per batch, got {size}")
    return _chunks(iter(items), size)


def handovers(shifts):
    left, right = itertools.tee(key for key, _ in itertools.groupby(shifts))
    next(right, None)
    yield from zip(left, right)
