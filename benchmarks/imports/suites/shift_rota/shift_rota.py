def rotate(teams):
    while teams:
        yield from teams


def batches(items, size):
    if size < 1:
        raise ValueError("size must be at least 1")
    batch = []
    for item in items:
        batch.append(item)
        if len(batch) == size:
            yield tuple(batch)
            batch = []
    if batch:
        yield tuple(batch)


def handovers(shifts):
    previous = None
    for team in shifts:
        if previous is not None and team != previous:
            yield previous, team
        previous = team
