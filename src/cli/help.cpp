#include "cli/help.h"

namespace glowgrid::cli {
namespace {

std::string helpRow(const std::string& name, const std::string& description) {
    constexpr std::size_t column = 30;
    const std::string head = "  " + name;
    return head +
           (head.size() < column ? std::string(column - head.size(), ' ') : '\n' + std::string(column, ' ')) +
           description + '\n';
}

std::string helpSection(const std::string& title, const std::string& rows) {
    return rows.empty() ? rows : '\n' + title + ":\n" + rows;
}

} // namespace

std::string helpText(const CLI::App* app, const std::string& name, CLI::AppFormatMode /*mode*/) {
    std::string usage = "Usage: " + name + " [OPTIONS]";
    std::string positionals;
    std::string options;
    for (const CLI::Option* option : app->get_options()) {
        const std::string value = option->get_type_size() != 0 && !option->get_type_name().empty()
                                      ? ' ' + option->get_type_name()
                                      : "";
        if (option->nonpositional()) {
            options +=
                helpRow(option->get_name(false, true) + value + (option->get_required() ? " REQUIRED" : ""),
                        option->get_description());
        } else {
            usage +=
                option->get_required() ? ' ' + option->get_name(true) : " [" + option->get_name(true) + ']';
            positionals += helpRow(option->get_name(true) + value, option->get_description());
        }
    }
    std::string commands;
    for (const CLI::App* command : app->get_subcommands({})) {
        commands += helpRow(command->get_name(), command->get_description());
    }
    return app->get_description() + '\n' + usage + (commands.empty() ? "\n" : " SUBCOMMAND\n") +
           helpSection("Positionals", positionals) + helpSection("Options", options) +
           helpSection("Subcommands", commands) +
           (app->get_footer().empty() ? "" : '\n' + app->get_footer() + '\n');
}

} // namespace glowgrid::cli
