class Kiln:
    MAX_CELSIUS = 1300
    built = 0

    def __init__(self, celsius=20):
        self._write(celsius)
        self.serial = Kiln.built = Kiln.built + 1

    def _write(self, degrees):
        if not degrees <= Kiln.MAX_CELSIUS:
            raise ValueError("too hot")
        self.__reading = degrees

    celsius = property(lambda self: self.__reading, _write)
    fahrenheit = property(lambda self: 32 + 1.8 * self.__reading)

    @staticmethod
    def from_fahrenheit(degrees):
        return Kiln((degrees - 32) / 1.8)
