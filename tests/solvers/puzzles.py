"""Plain solvers for the tiny programs in the tests of `debug`, with room for a fault."""

TURNS = {"/": lambda dx, dy: [(-dy, -dx)], "\\": lambda dx, dy: [(dy, dx)], ".": lambda dx, dy: [(dx, dy)],
         "|": lambda dx, dy: [(0, 1), (0, -1)] if dx else [(dx, dy)],
         "-": lambda dx, dy: [(1, 0), (-1, 0)] if dy else [(dx, dy)]}


def lit(rows, start=(0, 0, 1, 0), key=lambda beam, splits: beam):
    """A beam stops where its key has been seen; a key of None is not remembered."""
    seen, tiles, beams = set(), set(), [start]
    while beams:
        x, y, dx, dy = beam = beams.pop()
        if 0 <= y < len(rows) and 0 <= x < len(rows[0]):
            ways = TURNS[rows[y][x]](dx, dy)
            mark = key(beam, len(ways) > 1)
            if mark is None or mark not in seen:
                seen.add(mark)
                tiles.add((x, y))
                beams += [(x + a, y + b, a, b) for a, b in ways]
    return len(tiles)


def entries(rows):
    width, height = len(rows[0]), len(rows)
    return ([(0, y, 1, 0) for y in range(height)] + [(x, 0, 0, 1) for x in range(width)] +
            [(width - 1, y, -1, 0) for y in range(height)] + [(x, height - 1, 0, -1) for x in range(width)])


def best(rows, **how):
    return max(lit(rows, entry, **how) for entry in entries(rows))


def flashes(rows, around=(-1 - 1j, -1j, 1 - 1j, -1, 1, -1 + 1j, 1j, 1 + 1j)):
    """How many flash in each step, for ever."""
    level = {x + y * 1j: int(cell) for y, row in enumerate(rows) for x, cell in enumerate(row)}
    near = {cell: [cell + step for step in around if cell + step in level] for cell in level}
    while True:
        raised, flashed = list(level), []
        for cell in raised:
            level[cell] += 1
            if level[cell] == 10:
                flashed.append(cell)
                raised += near[cell]
        level.update(dict.fromkeys(flashed, 0))
        yield len(flashed)


def total(rows, **how):
    return sum(count for _, count in zip(range(100), flashes(rows, **how)))


def sync(rows, **how):
    return next(step for step, count in enumerate(flashes(rows, **how), 1) if count == len(rows) * len(rows[0]))


def read(path="input.txt"):
    return open(path).read().split()
