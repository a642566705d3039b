import datetime as dt
import itertools

LOAN_DAYS = 3 * 7
MAX_FINE = 500
_DAILY = 20


def due_date(borrowed, days=LOAN_DAYS, closed=None):
    for number in itertools.count(borrowed.toordinal() + days):
        day = dt.date.fromordinal(number)
        if day.isoweekday() < 6 and day not in (closed or []):
            return day


def fine(due, returned):
    return sorted([0, (returned.toordinal() - due.toordinal()) * _DAILY, MAX_FINE])[1]


def reminder_time(deadline):
    return dt.datetime.combine(deadline.date() - dt.timedelta(2), dt.time(9))
