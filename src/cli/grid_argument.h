#pragma once

#include "cli/console.h"
#include "glowgrid/core/entry.h"
#include "services/io/reader.h"

#include <CLI/App.hpp>

namespace glowgrid::cli {

/// The grid that a command works on: its file, `--grid N` and, where it is simulated, `--rules`.
class GridArgument {
public:
    enum class Use : std::uint8_t {
        /// It runs by the file's rules, and by `--rules` over those.
        Simulated,
        /// The command is about the puzzle as it is given. A file's other rules are dropped, with a notice.
        AsThePuzzle
    };

    explicit GridArgument(Use use = Use::Simulated) : use_(use) {}

    /// As the required FILE.
    void declare(CLI::App& app);
    /// As an option such as `--input`; given() tells whether it was used.
    void declare(CLI::App& app, const std::string& option, const QString& help);

    bool given() const { return !path_.isEmpty(); }
    const QString& path() const { return path_; }

    /// Prints the reader's notices. Throws io::Error if the grid is not of the kind that is `needed`.
    Grid read(Console& console, std::optional<Kind> needed = {});

    /// After read(): what a Glowgrid file held beside the grid.
    const io::Details& details() const { return details_; }
    /// After read(): the flag's, else the file's, else left:0. Throws io::Error if the grid has no such
    /// entry.
    Entry entry(std::optional<Entry> flag, const Grid& grid) const;
    /// After read(): the flag's, else the file's.
    std::optional<std::uint64_t> step(std::optional<std::uint64_t> flag) const {
        return flag ? flag : details_.step;
    }

private:
    CLI::Option* addOptions(CLI::App& app);
    io::Reading readChosen(Console& console) const;

    Use use_;
    QString path_;
    io::GridNumber number_;
    std::optional<QString> rules_;
    io::Details details_;
};

} // namespace glowgrid::cli
