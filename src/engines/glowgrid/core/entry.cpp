#include "glowgrid/core/entry.h"

#include <charconv>

namespace glowgrid {
namespace {

constexpr std::array<std::string_view, 4> sideNames{"left", "top", "right", "bottom"};

} // namespace

int ordinal(Entry entry, Size size) {
    int before = 0;
    for (int side = 0; side < int(entry.side); ++side) {
        before += sideLength(Side(side), size);
    }
    return before + entry.index;
}

Entry entryAt(int ordinal, Size size) {
    Entry entry{Side::Left, ordinal};
    while (entry.side != Side::Bottom && !fits(entry, size)) {
        entry = {Side(int(entry.side) + 1), entry.index - sideLength(entry.side, size)};
    }
    return entry;
}

std::string name(Entry entry) {
    return std::string(sideNames[std::size_t(entry.side)]) + ':' + std::to_string(entry.index);
}

std::optional<Entry> parseEntry(std::string_view text) {
    const auto colon = text.find(':');
    const auto side = std::ranges::find(sideNames, text.substr(0, colon));
    if (colon == std::string_view::npos || side == sideNames.end()) {
        return std::nullopt;
    }
    int index = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + colon + 1, end, index);
    if (error != std::errc{} || stop != end || index < 0) {
        return std::nullopt;
    }
    return Entry{Side(side - sideNames.begin()), index};
}

} // namespace glowgrid
