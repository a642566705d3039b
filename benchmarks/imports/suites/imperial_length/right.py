class Length:
    def __init__(self, feet=0, inches=0):
        self._total = 12 * feet + inches

    def _parts(self):
        return self._total // 12, self._total % 12

    def __eq__(self, other):
        return isinstance(other, Length) and self._total == other._total

    def __lt__(self, other):
        return self._total < other._total

    def __le__(self, other):
        return self._total <= other._total

    def __hash__(self):
        return self._total

    def __add__(self, other):
        if isinstance(other, Length):
            return Length(inches=self._total + other._total)
        raise TypeError("can only add lengths")

    def __mul__(self, factor):
        return Length(inches=self._total * factor)

    def __rmul__(self, factor):
        return self * factor

    def __repr__(self):
        return "Length(%d, %d)" % self._parts()

    def __str__(self):
        return "%d ft %d in" % self._parts()

    def metres(self):
        return self._total * 254 / 10000
