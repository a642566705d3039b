def _expand(part):
    ends = [int(n) for n in part.split("-")]
    if ends != sorted(ends):
        raise ValueError(part + " runs backwards")
    return range(ends[0], ends[-1] + 1)


class Pages:
    def __init__(self, spec=""):
        self._pages = tuple(sorted({n for part in spec.split(",") if part for n in _expand(part)}))

    def _spec(self):
        return ",".join(str(n) for n in self._pages)

    def __getitem__(self, index):
        return self._pages[index]

    def __len__(self):
        return len(self._pages)

    def __eq__(self, other):
        return isinstance(other, Pages) and self._pages == other._pages

    def __or__(self, other):
        return Pages(self._spec() + "," + other._spec())

    def __repr__(self):
        return f"Pages('{self._spec()}')"
