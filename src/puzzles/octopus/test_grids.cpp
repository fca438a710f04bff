#include "puzzles/octopus/mistakes.h"

namespace glowgrid::debug {

/// Both are 10×10 and synchronise, as solvers count on that: the first as late as a real input, and the
/// second before part 1 ends.
std::vector<Grid> octopusTestGrids() {
    return {
        Grid::fromText("1021503449\n9759060036\n0314601967\n7985404052\n4803375700\n0176627271\n8406112189\n6"
                       "280786836\n7181263605\n7045833950"),
        Grid::fromText("5473133852\n0583698822\n6662919648\n1294682826\n4465527532\n2872948828\n9907112834\n9"
                       "366773963\n7337598637\n2690787788"),
    };
}

} // namespace glowgrid::debug
