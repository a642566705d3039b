class Wagon:
    __slots__ = ("cargo", "next")

    def __init__(self, cargo, next=None):
        self.cargo, self.next = cargo, next


def _wagons(head):
    return [head] + _wagons(head.next) if head else []


def _couple(wagons):
    for wagon, behind in zip(wagons, wagons[1:] + [None]):
        wagon.next = behind
    return wagons[0] if wagons else None


def count(head):
    return len(_wagons(head))


def turn_around(head):
    return _couple(_wagons(head)[::-1])


def uncouple(head, cargo):
    return _couple([w for w in _wagons(head) if w.cargo != cargo])
