from collections import namedtuple

Standing = namedtuple("Standing", "club played points")


class League:
    def __init__(self):
        self.table = {}

    def record(self, home, away, result):
        scores = {"1-0": (1, 0), "0-1": (0, 1), "draw": (0.5, 0.5)}
        if result not in scores:
            raise ValueError(f"bad result: {result}")
        for club, points in zip((home, away), scores[result]):
            old = self.table.get(club, Standing(club, 0, 0))
            self.table[club] = Standing(club, old.played + 1, old.points + points)

    def __getitem__(self, club):
        return self.table[club]

    def __len__(self):
        return len(self.table)

    def __iter__(self):
        return iter(sorted(self.table.values(), key=lambda s: -s.points))
