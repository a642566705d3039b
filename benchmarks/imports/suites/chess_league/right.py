from typing import NamedTuple


class Standing(NamedTuple):
    club: str
    played: int
    points: float


class League:
    _RESULTS = ("0-1", "draw", "1-0")

    def __init__(self):
        self._scores = {}

    def record(self, home, away, result):
        share = self._RESULTS.index(result) / 2
        self._scores.setdefault(home, []).append(share)
        self._scores.setdefault(away, []).append(1 - share)

    def __getitem__(self, club):
        scores = self._scores[club]
        return Standing(club, len(scores), sum(scores))

    def __len__(self):
        return len(self._scores)

    def __iter__(self):
        for club in sorted(sorted(self._scores), key=lambda c: self[c].points, reverse=True):
            yield self[club]
