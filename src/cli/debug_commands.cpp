#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/grid_argument.h"
#include "services/debug/check.h"
#include "services/debug/compare.h"

namespace glowgrid::cli {
namespace {

CLI::Option* addPart(CLI::App& app, debug::Part& part, const QString& help) {
    return addValue(app, "--part", part,
                    oneOf<debug::Part>({{"1", debug::Part::One}, {"2", debug::Part::Two}}), help);
}

QString indented(const QString& text) {
    return "    " + text.trimmed().replace("\n", "\n    ");
}

QString indented(const Grid& grid) {
    return indented(QString::fromStdString(grid.text()));
}

Json jsonOf(const debug::Mistake& mistake) {
    const debug::Example& example = mistake.example;
    return Json::object({{"id", mistake.id},
                         {"title", mistake.title},
                         {"fix", mistake.fix},
                         {"example", Json::object({{"grid", Json::rows(example.grid.text())},
                                                   {"part", int(example.part)},
                                                   {"expected", example.expected},
                                                   {"got", example.got}})}});
}

void showMistakes(Report& report, const std::vector<debug::Mistake>& likely) {
    report.add("likely", Json::array(likely, jsonOf));
    for (const auto& [id, title, fix, example] : likely) {
        report.line({});
        report.line(tr("Likely: %1. %2").arg(title, fix));
        report.line(tr("It turns part %1 of this grid from %2 into %3:")
                        .arg(int(example.part))
                        .arg(example.expected)
                        .arg(example.got));
        report.line(indented(example.grid));
    }
}

class DiffCommand : public Command {
public:
    void declare(CLI::App& app) override {
        file_.declare(app);
        addValue(app, "OUTPUT", output_, anyText(""),
                 tr("What your solver printed: a # map, an arrow map, coordinates, or grids under \"After "
                    "step N\"; "
                    "- for standard input"))
            ->required();
        addValue(app, "--entry", entry_, entrySyntax(), tr("Where its beam came in (default: left:0)"));
        addValue(app, "--coordinates", axes_,
                 oneOf<debug::Axes>({{"x,y", debug::Axes::XY}, {"row,column", debug::Axes::RowColumn}}),
                 tr("How to read pairs (default: by their labels, or what fits better)"));
    }

    Report run(Console& console, bool /*json*/) override {
        if (file_.path() == "-" && output_ == "-") {
            throw io::Error(tr("Only one of FILE and OUTPUT can be standard input."));
        }
        const Grid grid = file_.read(console, entry_ || axes_ ? std::optional(Kind::Beam) : std::nullopt);
        const debug::CompareOptions options{file_.entry(entry_, grid), axes_};
        const debug::Comparison comparison = namingFile(output_, [&] {
            return debug::compare(grid, console.readText(output_), options, console.control());
        });
        Report report;
        report.add("match", comparison.match());
        report.add("form", std::array{"hash-map", "arrow-map", "coordinates",
                                      "step-grids"}[std::size_t(comparison.form)]);
        if (comparison.axes) {
            report.add("coordinates", comparison.axes == debug::Axes::XY ? "x,y" : "row,column");
        }
        report.add("missing", comparison.missing);
        report.add("extra", comparison.extra);
        report.add("different", comparison.different);
        report.line(comparison.reading);
        report.line(comparison.summary);
        if (const auto& first = comparison.first) {
            report.add("first", Json::object({{"x", first->at.x}, {"y", first->at.y}}));
            const bool timeless = grid.kind() == Kind::Beam && first->time == 0;
            report.add(grid.kind() == Kind::Beam ? "tick" : "step", timeless ? Json() : Json(first->time));
            report.add("cause", first->cause);
            report.line(first->cause);
            report.status = Status::Differs;
        }
        return report;
    }

private:
    GridArgument file_;
    QString output_;
    std::optional<Entry> entry_;
    std::optional<debug::Axes> axes_;
};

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
            report.line(tr("The check command can find faults that are on no list."));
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

class CheckCommand : public Command {
public:
    explicit CheckCommand(const QStringList& command) : solver_{command} {}

    void declare(CLI::App& app) override {
        addValue(app, "KIND", options_.kind, kindSyntax(), tr("Which puzzle"))->required();
        addPart(app, options_.part, tr("Which part it solves (default: 1)"));
        input_.declare(app, "--input", tr("Your own grid, tried first; - for standard input"));
        addValue(app, "--as", solver_.inputName, anyText("NAME"),
                 tr("Run it in a scratch folder, where the grid has this name"));
        addValue(app, "--answer", solver_.answerPattern, anyText("REGEX"),
                 tr("The answer is in the last match, or in its first group"));
        auto* size = addValue(app, "--size", size_, sizeSyntax(), tr("Use only grids of this size"));
        addFlag(app, "--any-shape", anyShape_,
                tr("Use any rectangle (default: square beam grids, 10x10 octopus grids)"))
            ->excludes(size);
        addValue(app, "--random", options_.randomGrids, numberFrom(0, 1'000'000),
                 tr("How many random grids (default: %1)").arg(options_.randomGrids));
        addValue(app, "--seed", options_.seed, seedSyntax(), tr("For the random grids (default: 1)"));
        addValue(app, "--timeout", solver_.timeLimit, secondsSyntax(),
                 tr("The limit for one run (default: %1)").arg(solver_.timeLimit.count() / 1000));
        addValue(app, "--shrink-timeout", options_.shrinkLimit, secondsSyntax(),
                 tr("The limit for shrinking (default: %1)").arg(options_.shrinkLimit.count() / 1000));
        app.footer(tr("End the line with -- COMMAND..., your solver; no shell reads it. {} in it stands for "
                      "a file that\n"
                      "holds the grid; without {} the grid goes to standard input. The answer is the last "
                      "integer printed.\n"
                      "  glowgrid-cli check beam --input input.txt -- python3 day16.py {}")
                       .toStdString());
    }

    Report run(Console& console, bool /*json*/) override {
        if (solver_.command.isEmpty()) {
            throw io::Error(
                tr("Give your solver's command after --, as in: check beam -- python3 day16.py {}"));
        }
        if (input_.given()) {
            options_.input = input_.read(console);
        }
        options_.shape = size_       ? debug::Shape::Fixed
                         : anyShape_ ? debug::Shape::Any
                                     : debug::Shape::LikeThePuzzle;
        options_.size = size_.value_or(Size());
        Console::catchInterrupts();
        const debug::CheckResult result = debug::check(
            solver_, options_, console.control(),
            [&console](const debug::CheckProgress& progress) { console.setActivity(progress.text); });
        for (const QString& note : result.notes) {
            console.tell(note);
        }
        Report report;
        report.add("verdict", std::array{"agrees", "wrong", "crash", "timeout",
                                         "no-answer"}[std::size_t(result.verdict)]);
        report.add("runs", result.runs);
        report.add("summary", result.summary);
        report.line(result.summary);
        if (result.failure) {
            showFailure(report, *result.failure);
        }
        return report;
    }

private:
    static void showFailure(Report& report, const debug::Failure& failure) {
        report.status = Status::Differs;
        report.add("grid", Json::rows(failure.grid.text()));
        report.add("expected", failure.expected);
        report.add("got", failure.run.answer);
        report.add("minimal", failure.minimal);
        report.add("stdout", failure.run.standardOutput);
        report.add("stderr", failure.run.standardError);
        report.line(indented(failure.grid));
        if (!failure.run.standardError.trimmed().isEmpty()) {
            report.line(tr("Its standard error:"));
            report.line(indented(failure.run.standardError));
        }
        showMistakes(report, failure.likely);
    }

    debug::Solver solver_;
    debug::CheckOptions options_;
    GridArgument input_{GridArgument::Use::AsThePuzzle};
    std::optional<Size> size_;
    bool anyShape_ = false;
};

} // namespace

std::vector<NamedCommand> debugCommands(const QStringList& solverCommand) {
    return {{"diff", tr("Find where your solver's printed output first goes wrong"),
             std::make_shared<DiffCommand>()},
            {"diagnose", tr("Name the known mistakes that give your wrong number"),
             std::make_shared<DiagnoseCommand>()},
            {"check", tr("Run your solver on many grids, and shrink one that it fails"),
             std::make_shared<CheckCommand>(solverCommand)}};
}

} // namespace glowgrid::cli
