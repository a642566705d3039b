import random
import unittest

from guest_alias import BIRDS, COLOURS, is_taken, new_alias


class GuestAliasTest(unittest.TestCase):
    pattern = r"^[a-z]+-[a-z]+-\d{3}$"

    def test_shape(self):
        for _ in range(100):
            self.assertRegex(new_alias(), self.pattern)

    def test_words_come_from_the_lists(self):
        colour, bird, _ = new_alias().split("-")
        self.assertIn(colour, COLOURS)
        self.assertIn(bird, BIRDS)

    def test_two_aliases_differ(self):
        self.assertNotEqual(new_alias(), new_alias())

    def test_colours_vary(self):
        colours = {new_alias().split("-")[0] for _ in range(40)}
        self.assertGreater(len(colours), 1)

    def test_alias_is_remembered(self):
        self.assertIs(is_taken(new_alias()), True)
        self.assertIs(is_taken("grey-goose-000"), False)

    def test_unique_even_with_the_same_seed(self):
        self.addCleanup(random.seed)
        random.seed(2718)
        first = new_alias()
        random.seed(2718)
        second = new_alias()
        self.assertNotEqual(first, second, msg="an alias was handed out twice")
