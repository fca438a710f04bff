#include "cli/arguments.h"
#include "cli/command.h"
#include "glowgrid/beam/search.h"
#include "glowgrid/octopus/search.h"
#include "services/io/rules_text.h"

namespace glowgrid::cli {
namespace {

class SearchCommand : public Command {
public:
    void declare(CLI::App& app) override {
        addValue(app, "KIND", kind_, kindSyntax(), tr("Which puzzle"))->required();
        addValue(app, "--size", hunt_.size, sizeSyntax(), tr("Columns by rows"))->required();
        addValue(app, "--goal", goal_,
                 oneOf<Goal>({{"most-lit", Goal::MostLit},
                              {"slowest-sync", Goal::SlowestSync},
                              {"longest-period", Goal::LongestPeriod}}),
                 tr("For beams the most tiles lit from left:0; for octopuses either of the others"))
            ->required();
        addValue(app, "--optics", optics_, numberFrom(0, maxSide * maxSide),
                 tr("The most optics that a beam grid may have (default: half its shorter side)"));
        addValue(app, "--seconds", hunt_.time, secondsSyntax(),
                 tr("How long to look (default: 10); Ctrl+C stops sooner and keeps the result"));
        addValue(app, "--tries", hunt_.tries, numberFrom<std::uint64_t>(1, 1'000'000'000'000),
                 tr("Stop after about N grids, with the same result for the same seed and threads"));
        addValue(app, "--threads", hunt_.threads, numberFrom(1, 256), tr("How many (default: one a core)"));
        addValue(app, "--seed", hunt_.seed, seedSyntax(), tr("Another seed looks elsewhere (default: 1)"));
        addValue(app, "--rules", rules_, anyText("NAME=VALUE,..."),
                 tr("Other rules: edges=wrap; for octopuses also neighbours=4 and threshold=1 to 9"));
    }

    Report run(Console& console, bool json) override {
        requireSense();
        Hunt hunt = hunt_;
        hunt.rules = rules_ ? io::withRules({}, kind_, *rules_) : Rules();
        hunt.time = hunt.time || hunt.tries ? hunt.time : std::chrono::seconds(10);
        hunt.watch = [&](const Record& record) { console.setActivity(summary(record)); };
        Console::catchInterrupts();
        const Record record = search(hunt, console.control());

        Report report;
        if (record.grid) {
            showPicture(report, "grid", record.grid->text(), json);
        } else {
            report.add("grid", Json());
            report.status = Status::Undecided;
        }
        report.add("value", record.grid ? Json(record.value) : Json());
        report.add("tried", record.tried);
        report.line(summary(record));
        return report;
    }

private:
    enum class Goal : std::uint8_t { MostLit, SlowestSync, LongestPeriod };

    void requireSense() const {
        if ((goal_ == Goal::MostLit) != (kind_ == Kind::Beam)) {
            throw io::Error(kind_ == Kind::Beam
                                ? tr("The goal for beams is most-lit.")
                                : tr("The goal for octopuses is slowest-sync or longest-period."));
        }
        if (kind_ == Kind::Octopus && optics_) {
            throw io::Error(tr("--optics is for beams."));
        }
        if (kind_ == Kind::Octopus && hunt_.size.area() > octopus::maxSearchCells) {
            throw io::Error(tr("An octopus search takes up to %1 cells, and this size has %2.")
                                .arg(octopus::maxSearchCells)
                                .arg(hunt_.size.area()));
        }
    }

    int optics() const { return optics_.value_or((std::min(hunt_.size.width, hunt_.size.height) + 1) / 2); }

    Record search(const Hunt& hunt, const Control& control) const {
        switch (goal_) {
        case Goal::SlowestSync: return octopus::search(hunt, octopus::Goal::SlowestSync, control);
        case Goal::LongestPeriod: return octopus::search(hunt, octopus::Goal::LongestPeriod, control);
        case Goal::MostLit: break;
        }
        return beam::searchMostLit(hunt, optics(), control);
    }

    QString summary(const Record& record) const {
        const QString tried = tr("Grids tried: %1").arg(record.tried);
        if (!record.grid) {
            return (goal_ == Goal::SlowestSync ? tr("None synchronised. %1")
                                               : tr("None repeated without synchronising. %1"))
                .arg(tried);
        }
        switch (goal_) {
        case Goal::SlowestSync: return tr("All flash first in step %1. %2").arg(record.value).arg(tried);
        case Goal::LongestPeriod: return tr("It repeats with period %1. %2").arg(record.value).arg(tried);
        case Goal::MostLit: break;
        }
        return tr("Energized from left:0: %1. Optics allowed: %2. %3")
            .arg(record.value)
            .arg(optics())
            .arg(tried);
    }

    Kind kind_ = Kind::Beam;
    Goal goal_ = Goal::MostLit;
    Hunt hunt_;
    std::optional<int> optics_;
    std::optional<QString> rules_;
};

} // namespace

NamedCommand searchCommand() {
    return {"search", tr("Hunt for a record grid"), std::make_shared<SearchCommand>()};
}

} // namespace glowgrid::cli
