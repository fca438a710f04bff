#pragma once

#include "cli/console.h"
#include "cli/json.h"

#include <CLI/App.hpp>

namespace glowgrid::cli {

enum class Status : std::uint8_t { Done = 0, Differs = 1, BadInput = 2, Undecided = 3 };

/// A result in both its forms.
struct Report {
    std::string text;
    Json::Members members;
    Status status = Status::Done;

    void add(std::string key, Json value) { members.emplace_back(std::move(key), std::move(value)); }
    void line(const QString& words) { text += printable(words).toStdString() + '\n'; }
};

/// With --json the picture is one more member; without it, it is all that is printed.
inline void showPicture(Report& report, const std::string& key, std::string picture, bool json) {
    if (json) {
        report.add(key, Json::rows(picture));
    }
    report.text = std::move(picture);
}

inline void describeGrid(Report& report, const Grid& grid) {
    report.add("kind", name(grid.kind()));
    report.add("width", grid.width());
    report.add("height", grid.height());
}

/// A subcommand. It holds the values of its own arguments.
class Command {
public:
    virtual ~Command() = default;
    virtual void declare(CLI::App& app) = 0;
    /// `json` says which form will be printed, so that a large result need not be made twice.
    virtual Report run(Console& console, bool json) = 0;
};

struct NamedCommand {
    std::string name;
    QString purpose;
    std::shared_ptr<Command> command;
};

NamedCommand solveCommand();
NamedCommand beamCommand();
NamedCommand octopusCommand();
NamedCommand generateCommand();
NamedCommand diffCommand();
NamedCommand diagnoseCommand();
NamedCommand testsCommand();
/// `solverCommand` is what follows `--`.
NamedCommand checkCommand(const QStringList& solverCommand);
NamedCommand debugCommand(const QStringList& solverCommand);
NamedCommand renderCommand();
NamedCommand improveCommand();
NamedCommand searchCommand();

} // namespace glowgrid::cli
