import unittest

from parcel_rates import (
    ABROAD,
    LOCAL,
    NATIONAL,
    postage,
    zone_of,
)


class ParcelRatesTest(unittest.TestCase):
    def test_light_local_parcel(self):
        self.assertEqual(postage(120), 300)

    def test_exactly_one_step(self):
        self.assertEqual(postage(500, NATIONAL), 400)

    def test_just_over_one_step(self):
        self.assertEqual(postage(501, zone=ABROAD), 800)

    def test_discount_comes_after_express(self):
        self.assertEqual(postage(grams=100, express=True, discount=50), 550)

    def test_options_are_keyword_only(self):
        with self.assertRaises(TypeError):
            postage(100, LOCAL, True)

    def test_same_district(self):
        self.assertEqual(zone_of("XA-1040", "XA-1099"), LOCAL)

    def test_other_district(self):
        self.assertEqual(zone_of("XA-1040", "XA-7740"), NATIONAL)

    def test_other_country(self):
        self.assertEqual(zone_of("XA-1040", "XB-1040"), ABROAD)

    def test_zero_weight(self):
        with self.assertRaises(ValueError) as err:
            postage(0)
        self.assertEqual(type(err.exception), ValueError)
        self.assertEqual(err.exception.args[0], "weight must be positive")

    def test_unknown_zone(self):
        with self.assertRaises(ValueError) as err:
            postage(10, "moon")
        self.assertEqual(type(err.exception), ValueError)
        self.assertEqual(err.exception.args[0], "unknown zone")
