#pragma once

#include "cli/arguments.h"

namespace glowgrid::cli {

/// An option that names a CSV file to write; `-` is standard output.
class TableArgument {
public:
    void declare(CLI::App& app, const std::string& name, const QString& help);

    bool given() const { return path_.has_value(); }
    QString path() const;

private:
    std::optional<QString> path_;
};

/// Whether one of the tables takes standard output, and so is all that is printed. Throws io::Error if that
/// would mix it with another table, or with a result that was asked for.
bool tableIsTheOutput(std::initializer_list<TableArgument> tables, bool resultAskedFor);

} // namespace glowgrid::cli
