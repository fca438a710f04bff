// On a grid of any size, most of what is lit hangs on one large part of the circuit, and an entry lights all
// of that or none of it by way of that part. It is counted once for all such entries, so each entry is
// followed only through what is left. Where that turns out to be much, runs of entries take over.

#include "glowgrid/beam/reach.h"

#include "glowgrid/beam/circuit.h"
#include "glowgrid/beam/run_count.h"
#include "glowgrid/core/memory.h"

namespace glowgrid::beam {
namespace {

class ReachCounter {
public:
    ReachCounter(const Grid& grid, const Control& control)
        : control_(control), circuit_(buildCircuit(grid, control.quiet())),
          counts_(blankPlane<std::uint16_t>(grid.size(), control)), marked_(grid.size().area()),
          shared_(marked_.size()), visited_(circuit_.parts.size()), belowHub_(visited_.size()),
          feedsHub_(visited_.size()) {}

    Plane<std::uint16_t> count() && {
        const PartId hub = circuit_.hub;
        for (PartId part = hub; part < circuit_.parts.size(); ++part) {
            feedsHub_[part] = part == hub || std::ranges::any_of(circuit_.fedBy(part), [this](PartId fed) {
                                  return bool(feedsHub_[fed]);
                              });
        }
        const auto sharers = std::uint16_t(
            std::ranges::count_if(circuit_.leads, [this](PartId lead) { return bool(feedsHub_[lead]); }));
        gather(hub, false);
        forEachTile([&](std::size_t tile) {
            shared_[tile] = true;
            counts_.cells()[tile] = sharers;
        });
        for (const PartId part : gathered_) {
            belowHub_[part] = true;
        }
        const std::size_t area = circuit_.size.area();
        const std::size_t entries = circuit_.leads.size();
        bool triedRuns = false;
        for (std::size_t entry = 0; entry < entries; ++entry) {
            control_.report(double(entry) / double(entries));
            addEntry(circuit_.leads[entry]);
            if (!triedRuns && tilesFollowed_ > 4 * area) {
                triedRuns = true;
                if (auto counts = countByTileWithRuns(circuit_, entries * area / 16, control_.quiet())) {
                    return std::move(*counts);
                }
            }
        }
        return std::move(counts_);
    }

private:
    void addEntry(PartId lead) {
        const bool shares = feedsHub_[lead];
        gather(lead, shares);
        forEachTile([&](std::size_t tile) {
            ++tilesFollowed_;
            if (!marked_[tile] && !(shares && shared_[tile])) {
                marked_[tile] = true;
                ++counts_.cells()[tile];
            }
        });
        forEachTile([this](std::size_t tile) { marked_[tile] = false; });
    }

    /// Fills `gathered_` with a part and all that it lights.
    void gather(PartId first, bool skipHub) {
        gathered_.clear();
        const auto visit = [&](PartId part) {
            if (!visited_[part] && !(skipHub && belowHub_[part])) {
                visited_[part] = true;
                gathered_.push_back(part);
            }
        };
        visit(first);
        for (std::size_t next = 0; next < gathered_.size();) {
            std::ranges::for_each(circuit_.fedBy(gathered_[next++]), visit);
        }
        for (const PartId part : gathered_) {
            visited_[part] = false;
        }
    }

    template <typename Visit>
    void forEachTile(Visit visit) const {
        for (const PartId part : gathered_) {
            for (const auto& [from, to] : circuit_.stretchesOf(part)) {
                control_.check();
                const std::size_t stride = from.y() == to.y() ? 1 : counts_.width();
                const std::size_t last = counts_.indexOf(std::max(from, to).point());
                for (std::size_t tile = counts_.indexOf(std::min(from, to).point()); tile <= last;
                     tile += stride) {
                    visit(tile);
                }
            }
        }
    }

    const Control& control_;
    Circuit circuit_;
    Plane<std::uint16_t> counts_;
    /// By tile: counted for this entry; lit by the hub.
    std::vector<bool> marked_;
    std::vector<bool> shared_;
    /// By part.
    std::vector<bool> visited_;
    std::vector<bool> belowHub_;
    std::vector<bool> feedsHub_;
    std::vector<PartId> gathered_;
    std::size_t tilesFollowed_ = 0;
};

} // namespace

Plane<std::uint16_t> entriesPerTile(const Grid& grid, const Control& control) {
    return ReachCounter(grid, control).count();
}

} // namespace glowgrid::beam
