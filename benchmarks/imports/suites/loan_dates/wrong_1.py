from datetime import timedelta

LOAN_DAYS = 21
MAX_FINE = 500


def due_date(borrowed, days=LOAN_DAYS, closed=()):
    due = borrowed + timedelta(days=days)
    if due.weekday() >= 5 or due in closed:
        due += timedelta(days=1)
    return due


def fine(due, returned):
    late = max(0, (returned - due).days)
    return min(late * 20, MAX_FINE)


def reminder_time(deadline):
    return (deadline - timedelta(days=2)).replace(hour=9, minute=0, second=0)
