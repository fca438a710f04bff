// Any bytes give a grid that reads back the same once saved, a true choice of grids, or an error whose place
// is in the text.

#include "services/io/reader.h"

using namespace glowgrid;

namespace {

void require(bool holds, const char* what) {
    if (!holds) {
        qFatal("%s", what);
    }
}

std::optional<io::Reading> readingOrSoundError(const QByteArray& bytes, io::GridNumber number = {}) {
    try {
        return io::readBytes(bytes, {}, number);
    } catch (const io::SeveralGrids& several) {
        require(!number && several.grids().size() > 1, "there is nothing to choose");
        const io::FoundGrid& last = several.grids().back();
        std::optional<io::Reading> chosen = readingOrSoundError(bytes, int(several.grids().size()));
        require(chosen ? chosen->grid.size() == last.size && !last.damaged : last.damaged,
                "the chosen grid is not the listed one");
        return chosen;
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
    if (const std::optional<io::Reading> first = readingOrSoundError({data, qsizetype(size)})) {
        const io::Reading asText = io::readBytes(QByteArray::fromStdString(first->grid.text()));
        require(asText.grid.text() == first->grid.text() && !asText.hasOtherContent,
                "the saved text reads back differently");
        const io::Reading asFile = io::readText(io::glowgridText(first->grid, first->details));
        require(asFile.grid == first->grid && asFile.details == first->details,
                "the saved Glowgrid file reads back differently");
    }
    return 0;
}
