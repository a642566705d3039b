import unittest

from kiln_control import Kiln


class KilnTestCase(unittest.TestCase):
    def setUp(self):
        Kiln.built = 0
        self.kiln = Kiln()

    def test_01_default(self):
        """A new kiln is at room temperature."""
        self.assertEqual(self.kiln.celsius, 20)

    def test_02_fahrenheit_follows(self):
        """Fahrenheit follows a change in Celsius."""
        self.kiln.celsius = 901
        self.assertAlmostEqual(self.kiln.fahrenheit, 1653.8)

    def test_03_read_only(self):
        with self.assertRaises(AttributeError):
            self.kiln.fahrenheit = 100

    def test_04_limit_is_allowed(self):
        self.kiln.celsius = Kiln.MAX_CELSIUS
        self.assertEqual(self.kiln.celsius, 1300)

    def test_05_too_hot(self):
        with self.assertRaises(ValueError) as err:
            self.kiln.celsius = Kiln.MAX_CELSIUS + 1
        self.assertEqual(err.exception.args[0], "too hot")
        self.assertEqual(self.kiln.celsius, 20, "the old value must be kept")

    def test_06_serial_numbers(self):
        second = Kiln(100)
        self.assertEqual((self.kiln.serial, second.serial), (1, 2))
        self.assertEqual(Kiln.built, 2)

    def test_07_from_fahrenheit(self):
        kiln = Kiln.from_fahrenheit(1000)
        self.assertIsInstance(kiln, Kiln)
        self.assertAlmostEqual(kiln.celsius, 537.78, delta=0.01)

    @unittest.skip("extra credit")
    def test_08_kelvin(self):
        self.assertAlmostEqual(self.kiln.kelvin, 293.15)
