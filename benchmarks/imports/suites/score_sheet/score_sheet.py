def parse_line(line):
    team, separator, points = line.partition(":")
    if not separator or not points.strip().isdigit():
        raise ValueError(f"cannot read {line.strip()!r}")
    return team.strip().lower(), int(points)


def totals(lines):
    result = {}
    for line in lines:
        if line.strip() and not line.startswith("#"):
            team, points = parse_line(line)
            result[team] = result.get(team, 0) + points
    return result


def load(path):
    with open(path, encoding="utf-8") as sheet:
        return totals(sheet)


def winners(scores):
    return {team for team, points in scores.items() if points == max(scores.values())}
