class GarageError(Exception):
    pass


class GarageFull(GarageError):
    def __init__(self, capacity):
        super().__init__(f"all {capacity} bays are taken")
        self.capacity = capacity


class Garage:
    def __init__(self, capacity):
        self.bays = [None] * capacity

    @property
    def free(self):
        return self.bays.count(None)

    def park(self, plate):
        if plate in self.bays:
            raise GarageError("already parked")
        if not self.free:
            raise GarageFull(len(self.bays))
        index = self.bays.index(None)
        self.bays[index] = plate
        return index + 1

    def leave(self, plate):
        if plate not in self.bays:
            raise GarageError("unknown plate")
        self.bays[self.bays.index(plate)] = None

    def plates(self):
        return [plate for plate in self.bays if plate is not None]
