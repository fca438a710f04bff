#include "services/io/several_grids.h"

namespace glowgrid::io {
namespace {

QString listOfGrids(const std::vector<FoundGrid>& grids) {
    constexpr std::size_t mostListed = 30;
    QString list = SeveralGrids::tr("There are several grids in this text:");
    for (std::size_t i = 0; i < std::min(grids.size(), mostListed); ++i) {
        list += QString("\n  %1. %2").arg(i + 1).arg(grids[i].description());
    }
    if (grids.size() > mostListed) {
        list += SeveralGrids::tr("\n  and so on, up to %1").arg(grids.size());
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

SeveralGrids::SeveralGrids(std::vector<FoundGrid> grids)
    : Error(listOfGrids(grids)), grids_(std::move(grids)) {}

} // namespace glowgrid::io
