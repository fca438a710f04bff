#include "cli/arguments.h"

#include "glowgrid/octopus/solve.h"
#include "services/platform/files.h"

namespace glowgrid::cli {
namespace {

/// Removes `text` up to and including `separator`, and reads that much as a number.
std::optional<int> takeNumber(std::string_view& text, std::string_view separators, int least, int most) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    const std::optional<int> number = numberFrom(least, most).parse(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    return number;
}

std::optional<Size> parseSize(std::string_view text) {
    const std::optional<int> width = takeNumber(text, "xX", 1, maxSide);
    const std::optional<int> height = takeNumber(text, "", 1, maxSide);
    return width && height ? std::optional(Size{*width, *height}) : std::nullopt;
}

std::optional<Rect> parseRegion(std::string_view text) {
    const std::optional<int> x = takeNumber(text, ",", 0, maxSide - 1);
    const std::optional<int> y = takeNumber(text, ",", 0, maxSide - 1);
    const std::optional<Size> size = parseSize(text);
    return x && y && size ? std::optional(Rect::of(*size, {*x, *y})) : std::nullopt;
}

} // namespace

Syntax<QString> anyText(const std::string& placeholder) {
    return {placeholder, tr("some text"), [](std::string_view text) {
                return text.empty() ? std::nullopt : std::optional(platform::fromSystemName(text));
            }};
}

Syntax<Kind> kindSyntax() {
    std::vector<std::pair<std::string, Kind>> kinds;
    for (const Puzzle& puzzle : puzzles()) {
        kinds.emplace_back(name(puzzle.kind), puzzle.kind);
    }
    return oneOf(kinds);
}

Syntax<Entry> entrySyntax() {
    return {"SIDE:INDEX", tr("left, top, right or bottom and an index, such as left:0,"), parseEntry};
}

Syntax<Size> sizeSyntax() {
    return {"WxH", tr("a width and a height from 1 to %1, such as 110x110,").arg(maxSide), parseSize};
}

Syntax<Rect> regionSyntax() {
    return {"X,Y,WxH", tr("a corner and a size, such as 0,0,20x10,"), parseRegion};
}

Syntax<std::uint64_t> stepSyntax() {
    return numberFrom<std::uint64_t>(0, octopus::maxStep);
}

Syntax<std::uint64_t> seedSyntax() {
    return numberFrom<std::uint64_t>(0, std::numeric_limits<std::uint64_t>::max());
}

Syntax<std::chrono::milliseconds> secondsSyntax() {
    const Syntax<double> seconds = numberFrom(0.001, 86400.0, "SECONDS");
    return {seconds.placeholder, seconds.expected, [seconds](std::string_view text) {
                const std::optional<double> value = seconds.parse(text);
                return value ? std::optional(std::chrono::milliseconds(std::llround(*value * 1000)))
                             : std::nullopt;
            }};
}

CLI::Option* addFlag(CLI::App& app, const std::string& name, bool& target, const QString& help) {
    return app.add_flag(name, target, help.toStdString());
}

} // namespace glowgrid::cli
