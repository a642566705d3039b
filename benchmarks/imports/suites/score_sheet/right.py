import re
from collections import Counter
from pathlib import Path

_LINE = re.compile(r"([^:]*?)\s*:\s*(\d+)")


def parse_line(line):
    match = _LINE.fullmatch(line.strip())
    if match is None:
        raise ValueError("cannot read '%s'" % line.strip())
    return match[1].lower(), int(match[2])


def totals(lines):
    tally = Counter()
    for team, points in (parse_line(l) for l in lines if l.strip() and l[0] != "#"):
        tally[team] += points
    return dict(tally)


def load(path):
    return totals(Path(path).read_text(encoding="utf-8").splitlines())


def winners(scores):
    best = max(scores.values(), default=None)
    return set(team for team in scores if scores[team] == best)
