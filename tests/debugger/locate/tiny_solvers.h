#pragma once

#include <QByteArray>

#include <vector>

/// Right solvers, in which the tests plant faults. Each prints part 1 and then part 2, on a line each.
namespace glowgrid::test::tiny {

struct Planted {
    const char* file;
    const char* right;
    /// A text of the right solver, and what the faulty one has in its place.
    std::vector<std::pair<const char*, const char*>> slips;
    /// The faulty line, or any of several.
    std::vector<int> lines = {};
    const char* mistake = "";

    QByteArray faulty() const {
        QByteArray source = right;
        for (const auto& [sound, wrong] : slips) {
            if (!source.contains(sound)) {
                qFatal("The solver has no %s", sound);
            }
            source.replace(sound, wrong);
        }
        return source;
    }
};

inline constexpr auto beamInPython = R"(rows = open("input.txt").read().split()
width, height = len(rows[0]), len(rows)

def energized(start):
    seen = set()
    tiles = set()
    beams = [start]
    while beams:
        x, y, dx, dy = beams.pop()
        if not (0 <= x < width and 0 <= y < height):
            continue
        if (x, y, dx, dy) in seen:
            continue
        seen.add((x, y, dx, dy))
        tiles.add((x, y))
        tile = rows[y][x]
        if tile == "/":
            ways = [(-dy, -dx)]
        elif tile == "\\":
            ways = [(dy, dx)]
        elif tile == "|" and dx:
            ways = [(0, 1), (0, -1)]
        elif tile == "-" and dy:
            ways = [(1, 0), (-1, 0)]
        else:
            ways = [(dx, dy)]
        for a, b in ways:
            beams.append((x + a, y + b, a, b))
    return len(tiles)

print(energized((0, 0, 1, 0)))
best = 0
for i in range(width):
    best = max(best, energized((0, i, 1, 0)), energized((i, 0, 0, 1)))
    best = max(best, energized((width - 1, i, -1, 0)))
    best = max(best, energized((i, height - 1, 0, -1)))
print(best)
)";

inline constexpr auto octopusInPython =
    R"(AROUND = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]

def step(grid):
    raised = [(x, y) for y in range(10) for x in range(10)]
    flashed = []
    for x, y in raised:
        grid[y][x] += 1
        if grid[y][x] == 10:
            flashed.append((x, y))
            raised += [(x + a, y + b) for a, b in AROUND if 0 <= x + a < 10 and 0 <= y + b < 10]
    for x, y in flashed:
        grid[y][x] = 0
    return len(flashed)

def part1(grid):
    return sum(step(grid) for _ in range(100))

def part2(grid):
    steps = 1
    while step(grid) < 100:
        steps += 1
    return steps

levels = [[int(cell) for cell in row] for row in open("input.txt").read().split()]
print(part1([row[:] for row in levels]))
print(part2(levels))
)";

inline constexpr auto beamInC = R"(#include <stdio.h>
#include <string.h>

char rows[200][200];
char seen[200][200][4];
int size;
const int DX[] = {1, 0, -1, 0}, DY[] = {0, 1, 0, -1};

void shine(int x, int y, int way) {
    while (x >= 0 && y >= 0 && x < size && y < size && !seen[y][x][way]) {
        const char tile = rows[y][x];
        seen[y][x][way] = 1;
        if (tile == '/') {
            way = 3 - way;
        } else if (tile == '\\') {
            way ^= 1;
        } else if (tile == (way % 2 ? '-' : '|')) {
            shine(x, y, (way + 1) % 4);
            way = (way + 3) % 4;
        }
        x += DX[way];
        y += DY[way];
    }
}

int energized(int x, int y, int way) {
    int count = 0;
    memset(seen, 0, sizeof seen[0] * size);
    shine(x, y, way);
    for (int i = 0; i < size * size; i++)
        count += memchr(seen[i / size][i % size], 1, 4) != NULL;
    return count;
}

int main(void) {
    FILE *file = fopen("input.txt", "r");
    int best = 0;
    while (fscanf(file, "%s", rows[size]) == 1) size++;
    printf("%d\n", energized(0, 0, 0));
    for (int i = 0; i < size; i++) {
        int counts[] = {energized(0, i, 0), energized(i, 0, 1), energized(size - 1, i, 2), energized(i, size - 1, 3)};
        for (int way = 0; way < 4; way++) {
            if (counts[way] > best) best = counts[way];
        }
    }
    printf("%d\n", best);
}
)";

inline constexpr auto octopusInRust = R"(fn raise(grid: &mut Vec<Vec<u32>>, x: usize, y: usize) {
    grid[y][x] += 1;
    if grid[y][x] == 10 {
        for b in y.saturating_sub(1)..=(y + 1).min(9) {
            for a in x.saturating_sub(1)..=(x + 1).min(9) {
                raise(grid, a, b);
            }
        }
    }
}

fn step(grid: &mut Vec<Vec<u32>>) -> usize {
    for i in 0..100 {
        raise(grid, i % 10, i / 10);
    }
    grid.iter_mut().flatten().filter(|level| **level > 9).map(|level| *level = 0).count()
}

fn main() {
    let text = std::fs::read_to_string("input.txt").unwrap();
    let mut grid: Vec<Vec<u32>> = text.lines().map(|row| row.bytes().map(|c| c as u32 - 48).collect()).collect();
    let mut first = grid.clone();
    println!("{}", (0..100).map(|_| step(&mut first)).sum::<usize>());
    println!("{}", (1..).find(|_| step(&mut grid) == 100).unwrap());
}
)";

inline constexpr auto octopusInJava = R"(import java.nio.file.*;

public class Solver {
    static int raise(int[][] grid, int x, int y) {
        if (x < 0 || y < 0 || x > 9 || y > 9 || ++grid[y][x] != 10) {
            return 0;
        }
        int flashes = 1;
        for (int i = 0; i < 9; i++) {
            flashes += raise(grid, x + i % 3 - 1, y + i / 3 - 1);
        }
        return flashes;
    }

    public static void main(String[] arguments) throws Exception {
        String[] rows = Files.readString(Path.of("input.txt")).split("\\s+");
        int[][] grid = new int[10][10];
        for (int i = 0; i < 100; i++) grid[i / 10][i % 10] = rows[i / 10].charAt(i % 10) - '0';
        int total = 0;
        for (int step = 1;; step++) {
            int flashes = 0;
            for (int i = 0; i < 100; i++) flashes += raise(grid, i % 10, i / 10);
            for (int i = 0; i < 100; i++) if (grid[i / 10][i % 10] > 9) grid[i / 10][i % 10] = 0;
            total += flashes;
            if (step == 100) System.out.println(total);
            if (flashes == 100) {
                System.out.println(step);
                break;
            }
        }
    }
}
)";

inline constexpr auto octopusInGo = R"(package main

import (
	"fmt"
	"os"
	"strings"
)

func raise(grid *[100]int, x, y int) int {
	if x < 0 || y < 0 || x > 9 || y > 9 {
		return 0
	}
	grid[y*10+x]++
	if grid[y*10+x] != 10 {
		return 0
	}
	flashes := 1
	for i := 0; i < 9; i++ {
		flashes += raise(grid, x+i%3-1, y+i/3-1)
	}
	return flashes
}

func main() {
	text, _ := os.ReadFile("input.txt")
	var grid [100]int
	for i, cell := range strings.Join(strings.Fields(string(text)), "") {
		grid[i] = int(cell - '0')
	}
	total := 0
steps:
	for step := 1; ; step++ {
		flashes := 0
		for i := range grid {
			flashes += raise(&grid, i%10, i/10)
		}
		for i := range grid {
			if grid[i] > 9 {
				grid[i] = 0
			}
		}
		total += flashes
		if step == 100 {
			fmt.Println(total)
		}
		if flashes == 100 {
			fmt.Println(step)
			break steps
		}
	}
}
)";

inline constexpr auto octopusInJavaScript =
    R"(const grid = require("fs").readFileSync("input.txt", "utf8").match(/\d/g).map(Number)

function raise(x, y) {
  if (x < 0 || y < 0 || x > 9 || y > 9)
    return
  if (++grid[y * 10 + x] === 10) {
    for (let i = 0; i < 9; i++) raise(x + i % 3 - 1, y + Math.floor(i / 3) - 1)
  }
}

let total = 0, step = 0, flashes = 0
while (flashes < 100) {
  grid.forEach((_, i) => raise(i % 10, Math.floor(i / 10)))
  flashes = grid.filter(level => level > 9).length
  grid.forEach((level, i) => grid[i] = level > 9 ? 0 : level)
  total += flashes
  if (++step === 100) console.log(`${total}`)
}
console.log(`${step}`)
)";

} // namespace glowgrid::test::tiny
