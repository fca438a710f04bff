#include "cli/arguments.h"
#include "cli/command.h"
#include "glowgrid/core/random_grid.h"

namespace glowgrid::cli {
namespace {

class GenerateCommand : public Command {
public:
    void declare(CLI::App& app) override {
        addValue(app, "KIND", kind_, kindSyntax(), tr("Which puzzle"))->required();
        addValue(app, "--size", size_, sizeSyntax(), tr("Columns by rows"))->required();
        addValue(app, "--seed", seed_, seedSyntax(), tr("The same seed gives the same grid (default: 1)"));
        addValue(app, "--density", density_, numberFrom(0.0, 1.0, "SHARE"),
                 tr("The share of cells drawn at random, 0 to 1 (default: beam 0.1, octopus 1)"));
    }

    Report run(Console& /*console*/, bool json) override {
        const Grid grid = randomGrid(kind_, size_, seed_, density_);
        Report report;
        describeGrid(report, grid);
        report.add("seed", seed_);
        showPicture(report, "grid", grid.text(), json);
        return report;
    }

private:
    Kind kind_ = Kind::Beam;
    Size size_;
    std::uint64_t seed_ = 1;
    std::optional<double> density_;
};

} // namespace

NamedCommand generateCommand() {
    return {"generate", tr("Print a random grid"), std::make_shared<GenerateCommand>()};
}

} // namespace glowgrid::cli
