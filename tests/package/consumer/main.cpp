#include <glowgrid/beam/scores.h>
#include <glowgrid/octopus/solve.h>

#include <iostream>

int main() {
    using namespace glowgrid;
    const auto beams = beam::solve(Grid::fromText(".\\.\n.-.\n"));
    const auto flashes = octopus::solve(Grid::fromText("99\n98\n"), 1000);
    std::cout << beams.part1 << ' ' << octopus::toString(flashes.part1) << '\n';
}
