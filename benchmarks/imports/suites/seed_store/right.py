from collections import Counter, defaultdict


def restock(store, delivery):
    totals = Counter(store)
    for name, packets in delivery:
        totals[name] += packets
    store.update(totals)


def take(store, order):
    missing = Counter(order) - Counter(store)
    if missing:
        raise KeyError(next(iter(missing)))
    left = Counter(store) - Counter(order)
    store.clear()
    store.update(left)
    return sum(order.values())


def running_low(store, limit=3):
    return sorted(filter(lambda name: store[name] <= limit, store))


def by_amount(store):
    result = defaultdict(set)
    for name in store:
        result[store[name]].add(name)
    return result
