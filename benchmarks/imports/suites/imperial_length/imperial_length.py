from functools import total_ordering


@total_ordering
class Length:
    def __init__(self, feet=0, inches=0):
        self.feet, self.inches = divmod(feet * 12 + inches, 12)

    def __eq__(self, other):
        if not isinstance(other, Length):
            return NotImplemented
        return (self.feet, self.inches) == (other.feet, other.inches)

    def __lt__(self, other):
        return (self.feet, self.inches) < (other.feet, other.inches)

    def __hash__(self):
        return hash((self.feet, self.inches))

    def __add__(self, other):
        if not isinstance(other, Length):
            return NotImplemented
        return Length(self.feet + other.feet, self.inches + other.inches)

    def __mul__(self, factor):
        return Length(self.feet * factor, self.inches * factor)

    __rmul__ = __mul__

    def __repr__(self):
        return f"Length({self.feet}, {self.inches})"

    def __str__(self):
        return f"{self.feet} ft {self.inches} in"

    def metres(self):
        return self.feet * 0.3048 + self.inches * 0.0254
