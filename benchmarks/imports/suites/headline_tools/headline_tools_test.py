import unittest

from headline_tools import *


class HeadlineTests(unittest.TestCase):
    def check(self, function, cases):
        for text, expected in cases:
            with self.subTest(text=text):
                self.assertEqual(function(text), expected)

    def test_headline(self):
        self.check(headline, [("storm hits coast", "Storm Hits Coast"), ("", ""), ("  BIG\tnews ", "Big News")])

    def test_first_word_is_always_capital(self):
        self.assertEqual(headline("the end of the line"), "The End of the Line")

    def test_every_small_word(self):
        for word in sorted(SMALL_WORDS):
            self.assertEqual(headline(f"x {word} y"), f"X {word} Y")

    def test_apostrophe(self):
        self.assertEqual(headline("it's raining"), "It's Raining")

    def test_slug(self):
        self.check(slug, [("Top 10 Soups!", "top-10-soups"), ("this -- that", "this-that"), ("???", "")])

    def test_is_slug(self):
        self.assertIs(is_slug("top-10"), True)
        self.assertIs(is_slug("Top 10"), False)
        self.assertFalse(is_slug(""))

    @unittest.skipUnless("shorten" in globals(), "optional part not attempted")
    def test_shorten(self):
        self.assertEqual(shorten("storm hits coast", 13), "storm hits...")
