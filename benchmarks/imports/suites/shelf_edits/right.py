from collections import deque


def drop_repeats(shelf):
    doomed = [i for i, item in enumerate(shelf) if shelf.index(item) < i]
    for i in reversed(doomed):
        del shelf[i]
    return len(doomed)


def shift(shelf, steps=1):
    ring = deque(shelf)
    ring.rotate(steps)
    shelf.clear()
    shelf.extend(ring)


def pad_rows(rows, fill=None):
    for row in rows:
        while any(len(other) > len(row) for other in rows):
            row.append(fill)
