import unittest
from datetime import date, datetime, timedelta

from loan_dates import LOAN_DAYS, MAX_FINE, due_date, fine, reminder_time


class DueDateTests(unittest.TestCase):
    def test_default_period(self):
        start = date(2024, 3, 4)
        self.assertEqual(due_date(start) - start, timedelta(days=LOAN_DAYS))

    def test_leap_day(self):
        self.assertEqual(due_date(date(2024, 2, 22), days=7), date(2024, 2, 29))

    def test_weekend_moves_to_monday(self):
        for days in (5, 6, 7):
            with self.subTest(days=days):
                self.assertEqual(due_date(date(2024, 3, 4), days), date(2024, 3, 11))

    def test_closed_friday(self):
        self.assertEqual(due_date(date(2024, 3, 8), closed={date(2024, 3, 29)}), date(2024, 4, 1))

    def test_reminder(self):
        self.assertEqual(reminder_time(datetime(2025, 1, 1, 17, 30)), datetime(2024, 12, 30, 9))


class FineTests(unittest.TestCase):
    DUE = date(2024, 5, 10)

    def test_early(self):
        self.assertEqual(fine(self.DUE, date(2024, 5, 1)), 0)

    def test_three_days_late(self):
        self.assertEqual(fine(self.DUE, date(2024, 5, 13)), 60)

    def test_capped(self):
        self.assertEqual(fine(self.DUE, date(2025, 1, 1)), MAX_FINE)
