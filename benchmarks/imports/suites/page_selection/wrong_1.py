class Pages:
    def __init__(self, spec=""):
        self.numbers = set()
        for part in filter(None, spec.split(",")):
            first, _, last = part.partition("-")
            first, last = int(first), int(last or first)
            if last < first:
                raise ValueError(f"backwards range {part}")
            self.numbers.update(range(first, last + 1))

    def __iter__(self):
        return iter(sorted(self.numbers))

    def __len__(self):
        return len(self.numbers)

    def __contains__(self, page):
        return page in self.numbers

    def __eq__(self, other):
        return isinstance(other, Pages) and self.numbers == other.numbers

    def __or__(self, other):
        self.numbers |= other.numbers
        return self

    def __repr__(self):
        return "Pages(%r)" % ",".join(map(str, self))
