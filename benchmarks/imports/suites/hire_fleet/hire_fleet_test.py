import unittest

from hire_fleet import Bike, CargoBike, Vehicle


class CommonChecks:
    def test_is_a_vehicle(self):
        self.assertIsInstance(self.make("V1"), Vehicle)

    def test_trips_are_per_vehicle(self):
        one, two = self.make("V1"), self.make("V2")
        one.hire(12)
        self.assertEqual(one.trips, [12])
        self.assertEqual(two.trips, [])


class BikeTest(CommonChecks, unittest.TestCase):
    make = Bike

    def test_cost(self):
        self.assertAlmostEqual(Bike("B1").hire(33), 3.3)

    def test_vehicle_is_abstract(self):
        self.assertRaises(TypeError, Vehicle, "V0")


class CargoBikeTest(CommonChecks, unittest.TestCase):
    make = CargoBike

    def test_cost(self):
        self.assertAlmostEqual(CargoBike("C1", boxes=2).hire(10), 4.0)

    def test_deposits(self):
        self.assertEqual([Bike.deposit, CargoBike.deposit], [20, 50])

    def test_str(self):
        self.assertEqual(str(CargoBike("C7")), "CargoBike C7")

    def test_new_kind_of_vehicle(self):
        class Scooter(Vehicle):
            def cost(self, minutes):
                return 7

        self.assertEqual(Scooter("S1").hire(3), 7)
