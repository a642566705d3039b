class GarageError(Exception):
    """Base of all garage problems."""


class GarageFull(GarageError):
    def __init__(self, size):
        self.capacity = size

    def __str__(self):
        return "all %d bays are taken" % self.capacity


class Garage:
    def __init__(self, capacity):
        self._size = capacity
        self._where = {}

    def _open_bays(self):
        return set(range(1, self._size + 1)) - set(self._where.values())

    @property
    def free(self):
        return len(self._open_bays())

    def park(self, plate):
        if plate in self._where:
            raise GarageError("already parked")
        bays = self._open_bays()
        if not bays:
            raise GarageFull(self._size)
        self._where[plate] = min(bays)
        return self._where[plate]

    def leave(self, plate):
        if self._where.pop(plate, None) is None:
            raise GarageError(f"{plate} is not here")

    def plates(self):
        return sorted(self._where)
