#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/debug_report.h"
#include "cli/grid_argument.h"

namespace glowgrid::cli {
namespace {

class DiagnoseCommand : public Command {
public:
    void declare(CLI::App& app) override {
        using Limits = std::numeric_limits<debug::Answer>;
        file_.declare(app);
        addPart(app, part_, tr("Which part you solved"))->required();
        addValue(app, "--answer", got_, numberFrom(Limits::min(), Limits::max()),
                 tr("The number that you got"))
            ->required();
    }

    Report run(Console& console, bool /*json*/) override {
        const debug::Diagnosis diagnosis =
            debug::diagnose(file_.read(console), part_, got_, console.control());
        Report report;
        report.add("correct", diagnosis.expected.undecided ? Json() : Json(diagnosis.correct));
        report.add("expected", diagnosis.expected.answer);
        report.line(diagnosis.summary);
        showMistakes(report, diagnosis.likely);
        report.add("untried", Json::array(diagnosis.untried));
        if (!diagnosis.correct && diagnosis.likely.empty()) {
            report.line(tr("The debug command can find faults that are on no list."));
        }
        report.status = diagnosis.correct              ? Status::Done
                        : diagnosis.expected.undecided ? Status::Undecided
                                                       : Status::Differs;
        return report;
    }

private:
    GridArgument file_{GridArgument::Use::AsThePuzzle};
    debug::Part part_ = debug::Part::One;
    debug::Answer got_ = 0;
};

} // namespace

NamedCommand diagnoseCommand() {
    return {"diagnose", tr("Name the known mistakes that give your wrong number"),
            std::make_shared<DiagnoseCommand>()};
}

} // namespace glowgrid::cli
