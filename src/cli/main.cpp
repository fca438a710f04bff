#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/help.h"
#include "puzzles/shipped.h"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace glowgrid::cli {
namespace {

/// Removes what follows `--` in a command that runs a solver. CLI11 must not see it, as it gives `{}` and
/// `[…]` meanings of its own.
QStringList takeSolverCommand(std::span<char*>& arguments) {
    const auto is = [](std::string_view word) {
        return [word](const char* argument) { return argument == word; };
    };
    const auto runner =
        std::min(std::ranges::find_if(arguments, is("check")), std::ranges::find_if(arguments, is("debug")));
    const auto dashes = std::find_if(runner, arguments.end(), is("--"));
    QStringList command(dashes, arguments.end());
    arguments = {arguments.begin(), dashes};
    return command.mid(1);
}

Status runCommandLine(std::span<char*> arguments, Console& console) {
    const QStringList solver = takeSolverCommand(arguments);
    const std::vector commands{
        debugCommand(solver), solveCommand(),  beamCommand(),     octopusCommand(),
        generateCommand(),    diffCommand(),   diagnoseCommand(), testsCommand(),
        checkCommand(solver), renderCommand(), improveCommand(),  searchCommand(),
    };

    CLI::App app(tr("Beams (Advent of Code 2023, day 16) and octopuses (2021, day 11), with no display.")
                     .toStdString(),
                 "glowgrid-cli");
    app.formatter_fn(helpText);
    app.set_version_flag("--version", "glowgrid-cli " GLOWGRID_VERSION);
    app.require_subcommand(0, 1);
    bool json = false;
    const QString jsonHelp = tr("Print the result as one JSON object");
    addFlag(app, "--json", json, jsonHelp);
    for (const auto& [name, purpose, command] : commands) {
        CLI::App& subcommand = *app.add_subcommand(name, purpose.toStdString());
        command->declare(subcommand);
        addFlag(subcommand, "--json", json, jsonHelp);
    }
    app.footer(tr("Exit status: 0 done, 1 a difference was found, 2 bad input or usage, 3 undecided.")
                   .toStdString());
    try {
        app.parse(int(arguments.size()), arguments.data());
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Status::Done;
    } catch (const CLI::ParseError& error) {
        throw io::Error(tr("%1\nRun it with --help for the usage.").arg(QString::fromUtf8(error.what())));
    }
    const auto chosen =
        std::ranges::find_if(commands, [&app](const NamedCommand& c) { return app.got_subcommand(c.name); });
    if (chosen == commands.end()) {
        throw io::Error(tr("Choose a command.\n%1").arg(QString::fromStdString(app.help()).trimmed()));
    }
    const Report report = chosen->command->run(console, json);
    json ? console.print(Json::object(report.members).text() + '\n') : console.print(report.text);
    return report.status;
}

} // namespace
} // namespace glowgrid::cli

int main(int argc, char** argv) {
    using namespace glowgrid;
    addShippedPuzzles();
    cli::Console console;
    cli::Status status = cli::Status::BadInput;
    try {
        status = cli::runCommandLine({argv, std::size_t(argc)}, console);
    } catch (const Cancelled&) {
        console.tell(cli::tr("Interrupted."));
    } catch (const io::Error& error) {
        console.tell(error);
    } catch (const std::bad_alloc&) {
        console.tell(cli::tr("There is not enough memory for this."));
    } catch (const std::exception& error) {
        console.tell(QString::fromUtf8(error.what()));
    }
    console.passOnInterrupt();
    return int(status);
}
