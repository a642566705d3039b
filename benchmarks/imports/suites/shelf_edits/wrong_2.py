def drop_repeats(shelf):
    kept = list(dict.fromkeys(shelf))
    removed = len(shelf) - len(kept)
    shelf[:] = kept
    return removed


def shift(shelf, steps=1):
    if shelf:
        shelf[:] = shelf[-steps:] + shelf[:-steps]


def pad_rows(rows, fill=None):
    width = max(map(len, rows), default=0)
    for row in rows:
        row.extend([fill] * (width - len(row)))
