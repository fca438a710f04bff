#include "cli/table_argument.h"

#include "services/platform/files.h"

namespace glowgrid::cli {

void TableArgument::declare(CLI::App& app, const std::string& name, const QString& help) {
    addValue(app, name, path_, anyText("PATH"), tr("%1; - prints only that").arg(help));
}

QString TableArgument::path() const {
    return path_ == "-" ? "/dev/stdout" : path_.value_or(QString());
}

bool tableIsTheOutput(std::initializer_list<TableArgument> tables, bool resultAskedFor) {
    const auto printed = std::ranges::count_if(tables, [](const TableArgument& table) {
        return table.given() && platform::destinationOf(table.path()).descriptor == 1;
    });
    if (printed > (resultAskedFor ? 0 : 1)) {
        throw io::Error(tr("A table on standard output cannot share it with another table, --json or --map. "
                           "Give the table a file."));
    }
    return printed > 0;
}

} // namespace glowgrid::cli
