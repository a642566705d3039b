class Kiln:
    MAX_CELSIUS = 1300
    built = 0

    def __init__(self, celsius=20):
        self.celsius = celsius
        self.built += 1
        self.serial = self.built

    @property
    def celsius(self):
        return self._celsius

    @celsius.setter
    def celsius(self, value):
        if value > self.MAX_CELSIUS:
            raise ValueError("too hot")
        self._celsius = value

    @property
    def fahrenheit(self):
        return self._celsius * 9 / 5 + 32

    @classmethod
    def from_fahrenheit(cls, degrees):
        return cls((degrees - 32) * 5 / 9)
