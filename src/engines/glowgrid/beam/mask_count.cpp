// The way of counting whose time does not depend on how the parts are joined.
//
// Each part gets a mask of the entries that light it, 512 entries at a time, by passing masks down the feeds.
// A tile lies on two parts at most, so the union of two masks says who lights it. Bitwise adders then sum
// those unions over all tiles, for all 512 entries at once.

#include "glowgrid/beam/mask_count.h"

#include "glowgrid/beam/mask.h"
#include "glowgrid/core/pace.h"

namespace glowgrid::beam {
namespace {

/// The parts that a tile lies on, each as its number + 1; 0 for none.
using Owners = std::array<PartId, 2>;

Plane<Owners> ownersOfTiles(const Circuit& circuit, const Control& control) {
    auto owners = blankPlane<Owners>(circuit.size, control);
    Pace pace;
    for (PartId part = 0; part < circuit.parts.size(); ++part) {
        for (const auto [from, to] : circuit.stretchesOf(part)) {
            const std::size_t stride = from.x() == to.x() ? owners.width() : 1;
            const std::size_t last = owners.indexOf(std::max(from, to).point());
            for (std::size_t tile = owners.indexOf(std::min(from, to).point()); tile <= last;
                 tile += stride) {
                Owners& own = owners.cells()[tile];
                own[int(own[0] != 0 && own[0] != part + 1)] = part + 1;
                if (pace.due()) {
                    control.check();
                }
            }
        }
    }
    return owners;
}

/// Who lights each part, among one batch of entries. A dark part has no mask, and a part with one lit feeder
/// borrows that feeder's, which spares most of the memory traffic.
class PartMasks {
public:
    using Slot = std::uint32_t;
    static constexpr Slot dark = 0;

    PartMasks(const Circuit& circuit, const Control& control)
        : circuit_(circuit), control_(control), slots_(blankVector<Slot>(circuit.parts.size() + 1, control)),
          masks_(slots_.size()), holders_(slots_.size()) {}

    void passDown(std::span<const PartId> leads) {
        std::ranges::fill(slots_, dark);
        masks_.truncate(0);
        holders_.truncate(0);
        masks_.push({});
        holders_.push(circuit_.parts.size());
        for (std::size_t bit = 0; bit < leads.size(); ++bit) {
            ownMask(leads[bit]).set(bit);
        }
        Pace pace;
        for (PartId part = std::ranges::max(leads) + 1; part-- > 0;) {
            const Slot slot = slots_[part + 1];
            for (const PartId fed : slot == dark ? std::span<const PartId>() : circuit_.fedBy(part)) {
                if (slots_[fed + 1] == dark) {
                    slots_[fed + 1] = slot;
                } else if (slots_[fed + 1] != slot) {
                    Mask& own = ownMask(fed);
                    own = own | masks_[slot];
                }
                if (pace.due()) {
                    control_.check();
                }
            }
        }
    }

    /// For an element of Owners.
    Slot slotOf(PartId owner) const { return slots_[owner]; }
    const Mask& operator[](Slot slot) const { return masks_[slot]; }

private:
    Mask& ownMask(PartId part) {
        Slot& slot = slots_[part + 1];
        if (holders_[slot] != part) {
            masks_.push(masks_[slot]);
            slot = holders_.size();
            holders_.push(part);
        }
        return masks_[slot];
    }

    const Circuit& circuit_;
    const Control& control_;
    std::vector<Slot> slots_;
    Stack<Mask> masks_;
    /// The part that may write to each mask.
    Stack<PartId> holders_;
};

} // namespace

std::vector<Count> countWithMasks(const Circuit& circuit, const Control& control) {
    const Plane<Owners> owners = ownersOfTiles(circuit, control);
    PartMasks masks(circuit, control);
    std::vector<std::array<PartMasks::Slot, 2>> lit(owners.width());
    constexpr std::size_t tilesAhead = 24;
    std::vector<Count> counts;
    for (std::span<const PartId> rest = circuit.leads; !rest.empty();) {
        const auto batch = rest.first(std::min(rest.size(), Mask::bits));
        rest = rest.subspan(batch.size());
        masks.passDown(batch);
        MaskSum sum;
        for (int y = 0; y < owners.height(); ++y) {
            control.report((double(counts.size()) + double(batch.size()) * y / owners.height()) /
                           double(circuit.leads.size()));
            std::size_t count = 0;
            for (const auto [one, other] : owners.row(y)) {
                const auto slots = lit[count] = {masks.slotOf(one), masks.slotOf(other)};
                count += std::size_t((slots[0] | slots[1]) != PartMasks::dark);
            }
            for (std::size_t i = 0; i < count; ++i) {
                for (const PartMasks::Slot coming : lit[std::min(i + tilesAhead, count - 1)]) {
                    prefetch(&masks[coming]);
                }
                sum.add(masks[lit[i][0]] | masks[lit[i][1]]);
            }
        }
        for (std::size_t bit = 0; bit < batch.size(); ++bit) {
            counts.push_back(sum.at(bit));
        }
    }
    return counts;
}

} // namespace glowgrid::beam
