from abc import ABC, abstractmethod


class Vehicle(ABC):
    deposit = 20
    trips = []

    def __init__(self, code):
        self.code = code

    @abstractmethod
    def cost(self, minutes):
        ...

    def hire(self, minutes):
        self.trips.append(minutes)
        return self.cost(minutes)

    def __str__(self):
        return f"{type(self).__name__} {self.code}"


class Bike(Vehicle):
    def cost(self, minutes):
        return minutes * 0.1


class CargoBike(Bike):
    deposit = 50

    def __init__(self, code, boxes=1):
        super().__init__(code)
        self.boxes = boxes

    def cost(self, minutes):
        return super().cost(minutes) + 1.5 * self.boxes
