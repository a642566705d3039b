class River:
    def __init__(self, name, km, tributaries=None):
        self.name = name
        self.km = km
        self.tributaries = list(tributaries or [])

    def total_km(self):
        return self.km + sum(t.total_km() for t in self.tributaries)

    def __iter__(self):
        yield self
        for tributary in self.tributaries:
            yield from tributary

    def find(self, name):
        return next((river for river in self if river.name == name), None)


def route(river, name):
    if river.name == name:
        return [name]
    for tributary in river.tributaries:
        found = route(tributary, name)
        if found:
            return [river.name] + found
    return []
