// Any bytes give a grid that reads back the same once saved, or an error whose place is in the text.

#include "services/io/reader.h"

using namespace glowgrid;

namespace {

void require(bool holds, const char* what) {
    if (!holds) {
        qFatal("%s", what);
    }
}

std::optional<Grid> gridOrSoundError(const QByteArray& bytes) {
    try {
        return io::readBytes(bytes).grid;
    } catch (const io::Error& error) {
        if (const auto& place = error.place()) {
            require(place->line >= 1 && place->line <= bytes.size(), "the line is outside the text");
            require(place->column >= 1 && place->mark <= place->excerpt.size(),
                    "the mark is outside the line");
            require(!place->excerpt.contains(u'\n'), "the excerpt has several lines");
        }
        return std::nullopt;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (const std::optional<Grid> grid = gridOrSoundError({data, qsizetype(size)})) {
        const io::Reading again = io::readBytes(QByteArray::fromStdString(grid->text()));
        require(again.grid == *grid && !again.hasOtherContent, "the saved grid reads back differently");
    }
    return 0;
}
