#include "puzzles/beam/mistakes.h"

namespace glowgrid::debug {

/// Each was found by a search for the grid that shows most of the mistakes that those before it do not.
/// All are square, as many solvers count on that.
std::vector<Grid> beamTestGrids() {
    return {
        Grid::fromText("..-.\\.\n.\\.\\\\|\n\\-.-|-\n-./||.\n..-/-.\n..|/.."),
        Grid::fromText("\\/|...\n|.-.\\.\n......\n-/\\\\-.\n/...\\.\n\\../-."),
        Grid::fromText("|./.\\.\n\\...|.\n..\\./.\n/.|.|.\n......\n/.-..."),
        Grid::fromText("......\n......\n......\n.....-\n......\n......"),
        Grid::fromText("......\n......\n...-..\n......\n......\n...\\.."),
        Grid::fromText("..|/.\\\n...\\..\n.\\\\..|\n..|../\n...\\\\.\n..-./."),
        Grid::fromText("......\n\\.\\...\n......\n......\n......\n..\\.|."),
        Grid::fromText("...|.\\\n......\n......\n......\n......\n......"),
        Grid::fromText(
            "...|........\n|..-........\n............\n............\n-.|.........\n..-..\\......\n..........."
            ".\n/..../......\n............\n............\n............\n-..........."),
        Grid::fromText(".\\/\\/\\/\\/\\/\\\n.........../\n.\\/\\/\\/\\/\\/"
                       ".\n............\n............\n............\n............\n............\n............"
                       "\n............\n............\n............"),
    };
}

} // namespace glowgrid::debug
