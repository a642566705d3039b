import copy
import unittest

import seed_store as store

START = {"pea": 3, "kale": 8, "bean": 3, "leek": 1}


class SeedStoreTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.stock = copy.deepcopy(START)

    def test_restock_in_place(self):
        self.assertIsNone(store.restock(self.stock, [("pea", 2), ("dill", 4), ("dill", 1)]))
        self.assertDictEqual(self.stock, {**START, "pea": 5, "dill": 5})

    def test_take(self):
        data = [({"pea": 1}, 1), ({"kale": 2, "bean": 1}, 3), ({}, 0)]
        for number, (order, expected) in enumerate(data, start=1):
            with self.subTest(f"order {number}", order=order):
                actual = store.take(dict(START), order)
                self.assertEqual(actual, expected, msg=f"take gave {actual}, expected {expected}")

    def test_sold_out_is_removed(self):
        store.take(self.stock, {"leek": 1})
        self.assertNotIn("leek", self.stock)

    def test_failed_order_changes_nothing(self):
        with self.assertRaises(KeyError) as err:
            store.take(self.stock, {"kale": 2, "leek": 5})
        self.assertEqual(err.exception.args[0], "leek")
        self.assertEqual(self.stock, START)

    def test_running_low(self):
        self.assertCountEqual(store.running_low(self.stock), ["leek", "pea", "bean"])
        self.assertCountEqual(store.running_low(self.stock, limit=1), ["leek"])

    def test_by_amount(self):
        self.assertEqual(store.by_amount(self.stock), {1: {"leek"}, 3: {"pea", "bean"}, 8: {"kale"}})
