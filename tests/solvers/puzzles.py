"""Plain solvers for the tiny programs in the tests of `debug`, with room for a fault."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

Beam = tuple[int, int, int, int]

TURNS: dict[str, Callable[[int, int], list[tuple[int, int]]]] = {
    "/": lambda dx, dy: [(-dy, -dx)], "\\": lambda dx, dy: [(dy, dx)], ".": lambda dx, dy: [(dx, dy)],
    "|": lambda dx, dy: [(0, 1), (0, -1)] if dx else [(dx, dy)],
    "-": lambda dx, dy: [(1, 0), (-1, 0)] if dy else [(dx, dy)]}


def lit(rows: list[str], start: Beam = (0, 0, 1, 0),
        key: Callable[[Beam, bool], Hashable] = lambda beam, splits: beam) -> int:
    """A beam stops where its key has been seen; a key of None is not remembered."""
    seen: set[Hashable] = set()
    tiles, beams = set(), [start]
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


def entries(rows: list[str]) -> list[Beam]:
    width, height = len(rows[0]), len(rows)
    return ([(0, y, 1, 0) for y in range(height)] + [(x, 0, 0, 1) for x in range(width)] +
            [(width - 1, y, -1, 0) for y in range(height)] + [(x, height - 1, 0, -1) for x in range(width)])


def best(rows: list[str], **how: Any) -> int:
    return max(lit(rows, entry, **how) for entry in entries(rows))


def flashes(rows: list[str],
            around: Iterable[complex] = (-1 - 1j, -1j, 1 - 1j, -1, 1, -1 + 1j, 1j, 1 + 1j)) -> Iterator[int]:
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


def total(rows: list[str], **how: Any) -> int:
    return sum(count for _, count in zip(range(100), flashes(rows, **how)))


def sync(rows: list[str], **how: Any) -> int:
    return next(step for step, count in enumerate(flashes(rows, **how), 1) if count == len(rows) * len(rows[0]))


def read(path: str = "input.txt") -> list[str]:
    return open(path).read().split()
