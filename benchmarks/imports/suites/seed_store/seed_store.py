def restock(store, delivery):
    for name, packets in delivery:
        store[name] = store.get(name, 0) + packets


def take(store, order):
    for name, packets in order.items():
        if store.get(name, 0) < packets:
            raise KeyError(name)
    for name, packets in order.items():
        store[name] -= packets
        if store[name] == 0:
            del store[name]
    return sum(order.values())


def running_low(store, limit=3):
    return [name for name, packets in store.items() if packets <= limit]


def by_amount(store):
    groups = {}
    for name, packets in store.items():
        groups.setdefault(packets, set()).add(name)
    return groups
