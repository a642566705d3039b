import unittest

from parking_garage import Garage, GarageError, GarageFull


class GarageTest(unittest.TestCase):
    def setUp(self):
        self.garage = Garage(3)

    def fill(self):
        for plate in ("ZX-1", "AB-2", "MN-3"):
            self.garage.park(plate)

    def test_starts_empty(self):
        self.assertEqual(self.garage.free, 3)
        self.assertEqual(self.garage.plates(), [])

    def test_bays_are_numbered_from_one(self):
        self.assertEqual(self.garage.park("ZX-1"), 1)
        self.assertEqual(self.garage.park("AB-2"), 2)

    def test_plates_in_any_order(self):
        self.fill()
        self.assertCountEqual(self.garage.plates(), ["MN-3", "ZX-1", "AB-2"])

    def test_freed_bay_is_reused(self):
        self.fill()
        self.garage.leave("AB-2")
        self.assertEqual(self.garage.park("QQ-4"), 2)

    def test_full(self):
        self.fill()
        with self.assertRaises(GarageFull) as err:
            self.garage.park("QQ-4")
        self.assertEqual(err.exception.capacity, 3)
        self.assertEqual(str(err.exception), "all 3 bays are taken")

    def test_full_is_a_garage_error(self):
        self.assertTrue(issubclass(GarageFull, GarageError))

    def test_same_car_twice(self):
        self.garage.park("ZX-1")
        with self.assertRaises(GarageError) as err:
            self.garage.park("ZX-1")
        self.assertEqual(type(err.exception), GarageError)
        self.assertEqual(err.exception.args[0], "already parked")

    def test_unknown_car(self):
        self.assertRaises(GarageError, self.garage.leave, "NO-0")
