import abc


class Vehicle(metaclass=abc.ABCMeta):
    deposit = 20

    def __init__(self, code):
        self.code = code
        self._log = ()

    @property
    def trips(self):
        return list(self._log)

    @abc.abstractmethod
    def cost(self, minutes):
        raise NotImplementedError

    def hire(self, minutes):
        self._log += (minutes,)
        return self.cost(minutes)

    def __repr__(self):
        return self.__class__.__name__ + " " + self.code


class Bike(Vehicle):
    _extra = 0

    def cost(self, minutes):
        return minutes / 10 + self._extra


class CargoBike(Bike):
    deposit = 50

    def __init__(self, code, boxes=1):
        Bike.__init__(self, code)
        self._extra = boxes * 3 / 2
