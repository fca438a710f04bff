#include "cli/debug_report.h"

#include "cli/arguments.h"

namespace glowgrid::cli {
namespace {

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

} // namespace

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

} // namespace glowgrid::cli
