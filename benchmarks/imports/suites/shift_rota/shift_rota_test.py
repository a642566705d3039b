import inspect
import unittest
from itertools import count, islice

import shift_rota


class RotaTest(unittest.TestCase):
    def test_rotate_is_a_generator(self):
        self.assertTrue(inspect.isgenerator(shift_rota.rotate(["red"])))

    def test_rotate_repeats(self):
        got = list(islice(shift_rota.rotate(["red", "gold"]), 5))
        self.assertEqual(got, ["red", "gold", "red", "gold", "red"])

    def test_rotate_nothing(self):
        with self.assertRaises(StopIteration):
            next(shift_rota.rotate([]))

    def test_short_last_batch(self):
        self.assertEqual(list(shift_rota.batches(range(5), 2)), [(0, 1), (2, 3), (4,)])

    def test_batches_are_lazy(self):
        gen = shift_rota.batches(count(1), 3)
        self.assertEqual(next(gen), (1, 2, 3))
        self.assertEqual(next(gen), (4, 5, 6))

    def test_bad_size(self):
        with self.assertRaisesRegex(ValueError, "at least 1"):
            list(shift_rota.batches([1], 0))

    def test_handovers(self):
        self.assertEqual(list(shift_rota.handovers(iter("AABCC"))), [("A", "B"), ("B", "C")])
