import unittest

from imperial_length import (
    Length,
)


class LengthTest(unittest.TestCase):
    # Creating and showing
    def test_inches_carry_over(self):
        self.assertEqual(repr(Length(1, 27)), "Length(3, 3)")

    def test_str(self):
        self.assertEqual(str(Length(inches=70)), "5 ft 10 in")

    def test_metres(self):
        self.assertAlmostEqual(Length(5, 7).metres(), 1.7018, places=6)

    # Comparing
    def test_equal(self):
        self.assertEqual(Length(2), Length(0, 24))

    def test_not_equal(self):
        self.assertNotEqual(Length(2, 1), Length(2, 2))
        self.assertNotEqual(Length(0, 5), 5)

    def test_order(self):
        self.assertLess(Length(1, 11), Length(2))
        self.assertTrue(Length(3) >= Length(0, 36))

    def test_in_a_set(self):
        self.assertEqual(len({Length(1), Length(0, 12), Length(0, 13)}), 2)

    # Arithmetic
    def test_add(self):
        self.assertEqual(Length(1, 8) + Length(2, 7), Length(4, 3))

    def test_multiply_from_both_sides(self):
        self.assertEqual(Length(1, 5) * 3, Length(4, 3))
        self.assertEqual(3 * Length(1, 5), Length(4, 3))

    def test_cannot_add_number(self):
        with self.assertRaises(TypeError):
            Length(1) + 4


if __name__ == "__main__":
    unittest.main()
