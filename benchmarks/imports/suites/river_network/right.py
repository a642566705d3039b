class River:
    def __init__(self, name, km, tributaries=()):
        self.name, self.km = name, km
        self.tributaries = [*tributaries]

    def _paths(self):
        stack = [(self,)]
        while stack:
            path = stack.pop()
            yield path
            stack.extend((t,) + path for t in reversed(path[0].tributaries))

    def __iter__(self):
        return iter([path[0] for path in self._paths()])

    def total_km(self):
        return sum(river.km for river in self)

    def find(self, name):
        for river in self:
            if river.name == name:
                return river


def route(river, name):
    for path in river._paths():
        if path[0].name == name:
            return [r.name for r in path]
    return []
