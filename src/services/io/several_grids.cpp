#include "services/io/several_grids.h"

#include <algorithm>

namespace glowgrid::io {
namespace {

QString listOfGrids(const std::vector<FoundGrid>& grids, const Place& second) {
    constexpr std::size_t mostListed = 30;
    QString list =
        SeveralGrids::tr("Line %1, column %2: there are several grids, and the second starts here.")
            .arg(second.line)
            .arg(second.column);
    for (std::size_t i = 0; i < std::min(grids.size(), mostListed); ++i) {
        list += QString("\n  %1. %2").arg(i + 1).arg(grids[i].description());
    }
    if (grids.size() > mostListed) {
        list += SeveralGrids::tr("\n  and so on, up to %1").arg(grids.size());
    }
    const auto likeAPart = [&grids](const FoundGrid& grid) {
        return grid.size.width == grids.front().size.width && grid.size.height < grid.size.width;
    };
    if (std::ranges::all_of(grids, likeAPart)) {
        list += SeveralGrids::tr("\nIf they are one grid, remove what stands between the rows.");
    }
    return list;
}

} // namespace

QString FoundGrid::description() const {
    return SeveralGrids::tr("line %1: %2×%3, %4")
               .arg(line)
               .arg(size.width)
               .arg(size.height)
               .arg(QString::fromUtf8(name(kind))) +
           (damaged ? SeveralGrids::tr(", damaged") : QString());
}

SeveralGrids::SeveralGrids(std::vector<FoundGrid> grids, const Place& second)
    : Error(listOfGrids(grids, second), second), grids_(std::move(grids)) {}

} // namespace glowgrid::io
