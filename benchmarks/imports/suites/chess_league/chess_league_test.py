from unittest import TestCase, main

from chess_league import League, Standing


class LeagueTest(TestCase):
    @classmethod
    def setUpClass(cls):
        cls.league = League()
        for game in [("Rooks", "Pawns", "1-0"), ("Pawns", "Kings", "draw"), ("Rooks", "Kings", "0-1"), ("Forks", "Pins", "draw")]:
            cls.league.record(*game)

    def assertRaisesWithMessage(self, exception):
        return self.assertRaisesRegex(exception, r".+")

    def test_fields(self):
        self.assertEqual(Standing._fields, ("club", "played", "points"))

    def test_len(self):
        self.assertEqual(len(self.league), 5)
        self.assertFalse(League())

    def test_lookup(self):
        self.assertEqual(self.league["Kings"], Standing(club="Kings", played=2, points=1.5))

    def test_standing_unpacks(self):
        club, played, points = self.league["Rooks"]
        self.assertEqual((club, played, points), ("Rooks", 2, 1))

    def test_order_with_ties(self):
        self.assertEqual([s.club for s in self.league], ["Kings", "Rooks", "Forks", "Pawns", "Pins"])

    def test_unknown_club(self):
        with self.assertRaises(KeyError):
            self.league["Queens"]

    def test_bad_result(self):
        with self.assertRaisesWithMessage(ValueError):
            League().record("Rooks", "Pins", "2-0")


if __name__ == "__main__":
    main()
