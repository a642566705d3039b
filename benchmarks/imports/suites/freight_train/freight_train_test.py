import unittest

from freight_train import Wagon, count, turn_around, uncouple


def build(*loads):
    head = None
    for load in reversed(loads):
        head = Wagon(load, head)
    return head


class TestTrain(unittest.TestCase):
    def assertTrain(self, head, expected):
        found = []
        while head is not None and len(found) < 50:
            found.append(head.cargo)
            head = head.next
        self.assertListEqual(found, expected)

    def test_single_wagon(self):
        wagon = Wagon("coal")
        self.assertEqual(wagon.cargo, "coal")
        self.assertIsNone(wagon.next)

    def test_count(self):
        self.assertEqual(count(None), 0)
        self.assertEqual(count(Wagon("coal", Wagon("salt", Wagon("oil")))), 3)

    def test_turn_around(self):
        self.assertTrain(turn_around(build("coal", "salt", "oil")), ["oil", "salt", "coal"])

    def test_turn_around_reuses_wagons(self):
        first, last = Wagon("coal"), Wagon("salt")
        first.next = last
        self.assertIs(turn_around(first), last)
        self.assertIs(last.next, first)
        self.assertIsNone(first.next)

    def test_uncouple_neighbours(self):
        self.assertTrain(uncouple(build("oil", "coal", "coal", "salt"), "coal"), ["oil", "salt"])

    def test_uncouple_only_wagon(self):
        self.assertIsNone(uncouple(build("coal"), "coal"))
