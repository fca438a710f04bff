// Where each entry lights a large region of its own, neighbouring entries mostly light nearly the same. So
// with the entries in the right order, those that light any one part are a few *runs* of that order, often
// one.
//
// The runs are passed down the feeds. Each tile then adds 1 where a run that lights it begins, and takes 1
// off where it ends, and a running sum gives every count. That is one pass over the grid for all entries.
//
// In a repeating pattern the entries round the border take turns among a few families, which the order must
// part. It tells them by min-hashing: two entries agree in the least hash of the parts that they light about
// as often as they have a part in common.

#include "glowgrid/beam/run_count.h"

#include "glowgrid/core/pace.h"
#include "glowgrid/core/random.h"

#include <bit>
#include <limits>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace glowgrid::beam {
namespace {

using Signature = std::array<float, 8>;

/// By part.
Stack<Signature> signaturesOf(const Circuit& circuit, const Control& control) {
    Stack<Signature> signatures(circuit.parts.size());
    Random random(0);
    Pace pace;
    for (PartId part = 0; part < circuit.parts.size(); ++part) {
        Signature signature;
        signature.fill(std::numeric_limits<float>::max());
        for (const PartId fed : circuit.fedBy(part)) {
            for (std::size_t i = 0; i < signature.size(); ++i) {
                signature[i] = std::min(signature[i], signatures[fed][i]);
            }
        }
        // A part has a hash for just one place in the signature.
        const std::uint64_t bits = random.bits();
        float& least = signatures.push(signature)[bits % signature.size()];
        least = std::min(least, float(std::int32_t(bits >> 33U)));
        if (pace.due(circuit.fedBy(part).size() + 1)) {
            control.check();
        }
    }
    return signatures;
}

/// Ordinals, clockwise.
std::vector<int> roundTheBorder(Size size) {
    std::vector<int> ordinals(entryCount(size));
    std::iota(ordinals.begin(), ordinals.end(), 0);
    std::reverse(ordinals.begin(), ordinals.begin() + size.height);
    std::reverse(ordinals.end() - size.width, ordinals.end());
    return ordinals;
}

/// Ordinals, family by family and round the border within each. An entry joins the family whose last member
/// is most like it.
std::vector<int> likeBesideLike(const Circuit& circuit, const Control& control) {
    const Stack<Signature> signatures = signaturesOf(circuit, control);
    std::vector<int> order = roundTheBorder(circuit.size);
    std::vector<std::size_t> familyOf(order.size());
    std::vector<Signature> lastOfFamily;
    std::unordered_map<float, std::size_t> lastFamilyWith;
    for (const int entry : order) {
        const Signature& signature = signatures[circuit.leads[entry]];
        std::size_t family = lastOfFamily.size();
        int mostAlike = int(signature.size()) / 2 - 1;
        for (const float hash : signature) {
            if (const auto found = lastFamilyWith.find(hash); found != lastFamilyWith.end()) {
                const int alike = std::transform_reduce(signature.begin(), signature.end(),
                                                        lastOfFamily[found->second].begin(), 0, std::plus(),
                                                        std::equal_to());
                family = alike > mostAlike ? found->second : family;
                mostAlike = std::max(mostAlike, alike);
            }
        }
        lastOfFamily.resize(std::max(lastOfFamily.size(), family + 1));
        lastOfFamily[family] = signature;
        familyOf[entry] = family;
        for (const float hash : signature) {
            lastFamilyWith[hash] = family;
        }
    }
    std::ranges::stable_sort(order, {}, [&](int entry) { return familyOf[entry]; });
    return order;
}

/// Places in the order of entries.
struct Run {
    std::uint16_t first = 0;
    std::uint16_t end = 0;

    friend bool operator==(Run a, Run b) {
        return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
    }
};

/// Sets of entries in four bytes. One of a single run is that run; one of several says where they are kept.
class RunSets {
public:
    using Set = Run;

    explicit RunSets(std::size_t room) : runs_(room), room_(room) {}

    static bool isRun(Set set) { return set.first < several; }
    /// In order. `set` must outlive them.
    std::span<const Run> runsOf(const Set& set) const {
        const std::size_t at = std::size_t(set.first - several) << 16U | set.end;
        return isRun(set) ? std::span(&set, 1) : runs_.between(at + 1, at + 1 + runs_[at].end);
    }

    /// None if it is out of room.
    std::optional<Set> united(Set one, Set other) {
        if (one == Set() || one == other) {
            return other;
        }
        if (isRun(one) && isRun(other) && one.first <= other.end && other.first <= one.end) {
            return Run{std::min(one.first, other.first), std::max(one.end, other.end)};
        }
        std::span<const Run> some = runsOf(one);
        std::span<const Run> more = runsOf(other);
        const std::size_t at = runs_.size();
        if (at + some.size() + more.size() >= room_) {
            return std::nullopt;
        }
        runs_.push({});
        while (!some.empty() || !more.empty()) {
            auto& earlier = more.empty() || (!some.empty() && some[0].first < more[0].first) ? some : more;
            const Run run = earlier[0];
            earlier = earlier.subspan(1);
            if (Run& last = runs_[runs_.size() - 1]; runs_.size() > at + 1 && run.first <= last.end) {
                last.end = std::max(last.end, run.end);
            } else {
                runs_.push(run);
            }
        }
        runs_[at].end = std::uint16_t(runs_.size() - at - 1);
        return runs_[at].end == 1 ? runs_.top()
                                  : Set{std::uint16_t(several + (at >> 16U)), std::uint16_t(at)};
    }

private:
    static constexpr unsigned several = entryCount({maxSide, maxSide});

    /// Each set's follow one whose `end` is their number.
    Stack<Run> runs_;
    std::size_t room_;
};

class RunCounter {
public:
    RunCounter(const Circuit& circuit, std::size_t patience, const Control& control)
        : circuit_(circuit), control_(control), patience_(patience), order_(likeBesideLike(circuit, control)),
          sets_(std::min(patience, 4 * circuit.size.area() + 1024 * circuit.leads.size())),
          litBy_(blankVector<Set>(circuit.parts.size(), control)), steps_(order_.size() + 1) {}

    std::optional<std::vector<Count>> count() {
        if (!passDown() || !countTiles()) {
            return std::nullopt;
        }
        std::vector<Count> counts(order_.size());
        Count sum = 0;
        for (std::size_t place = 0; place < order_.size(); ++place) {
            counts[order_[place]] = sum += steps_[place];
        }
        return counts;
    }

    std::optional<Plane<std::uint16_t>> countByTile() {
        if (!passDown()) {
            return std::nullopt;
        }
        auto tiles = blankTiles();
        auto counts = blankPlane<std::uint16_t>(circuit_.size, control_);
        for (PartId part = 0; part < circuit_.parts.size() && work_ <= patience_; ++part) {
            const std::span<const Run> runs = sets_.runsOf(litBy_[part]);
            const int entries = std::transform_reduce(runs.begin(), runs.end(), 0, std::plus(),
                                                      [](Run run) { return run.end - run.first; });
            paint(part, tiles, [&](std::size_t tile, Set before) {
                int gained = entries;
                forEachCommon(runs, before, [&](Run common) { gained -= common.end - common.first; });
                counts[{int(tile % tiles.width()), int(tile / tiles.width())}] += std::uint16_t(gained);
            });
        }
        return work_ <= patience_ ? std::optional(std::move(counts)) : std::nullopt;
    }

private:
    using Set = RunSets::Set;

    /// A cache line wider than the grid, or a column of 1024 tiles would fall in one set of the cache.
    Plane<Set> blankTiles() const {
        return blankPlane<Set>({circuit_.size.width + 16, circuit_.size.height}, control_);
    }

    bool include(PartId part, Set entries) {
        const std::optional<Set> all = sets_.united(litBy_[part], entries);
        litBy_[part] = all.value_or(Set());
        if (pace_.due()) {
            control_.check();
        }
        return all.has_value();
    }

    bool passDown() {
        bool fits = true;
        for (std::size_t place = 0; place < order_.size() && fits; ++place) {
            fits = include(circuit_.leads[order_[place]], {std::uint16_t(place), std::uint16_t(place + 1)});
        }
        for (PartId part = circuit_.parts.size(); fits && part-- > 0;) {
            fits = std::ranges::all_of(circuit_.fedBy(part),
                                       [&](PartId fed) { return include(fed, litBy_[part]); });
        }
        return fits;
    }

    // A tile lies on two parts at most, so it need remember only one set.
    bool countTiles() {
        constexpr PartId partsAhead = 8;
        auto tiles = blankTiles();
        for (PartId part = 0; part < circuit_.parts.size() && work_ <= patience_; ++part) {
            for (const Stretch coming :
                 circuit_.stretchesOf(std::min(part + partsAhead, circuit_.parts.size() - 1))) {
                prefetch(&tiles[coming.to.point()]);
            }
            const std::span<const Run> runs = sets_.runsOf(litBy_[part]);
            const Count touched = paint(part, tiles, [&](std::size_t, Set before) {
                forEachCommon(runs, before, [this](Run common) { add(common, Count(-1)); });
            });
            for (const Run run : runs) {
                add(run, touched);
            }
        }
        return work_ <= patience_;
    }

    /// Calls `gain(tile, set before)` for each tile to which the part brings another set, and counts those.
    template <typename Gain>
    Count paint(PartId part, Plane<Set>& tiles, Gain gain) {
        const Set set = litBy_[part];
        Count touched = 0;
        Pace pace;
        for (const auto [from, to] : circuit_.stretchesOf(part)) {
            const std::size_t stride = from.x() == to.x() ? tiles.width() : 1;
            const std::size_t last = tiles.indexOf(std::max(from, to).point());
            for (std::size_t i = tiles.indexOf(std::min(from, to).point()); i <= last; i += stride) {
                if (const Set before = std::exchange(tiles.cells()[i], set); before != set) {
                    ++touched;
                    gain(i, before);
                }
            }
            if (pace.due()) {
                control_.check();
            }
        }
        if (pace_.due(touched)) {
            control_.report(double(part) / circuit_.parts.size());
        }
        return touched;
    }

    /// Visits the runs of entries that light a tile both ways.
    template <typename Visit>
    void forEachCommon(std::span<const Run> runs, const Set& other, Visit visit) {
        if (other == Set()) {
            return;
        }
        const std::span<const Run> before = sets_.runsOf(other);
        work_ += runs.size() + before.size();
        for (std::size_t i = 0, j = 0; i < runs.size() && j < before.size();) {
            const Run common{std::max(runs[i].first, before[j].first), std::min(runs[i].end, before[j].end)};
            if (common.first < common.end) {
                visit(common);
            }
            ++(runs[i].end <= before[j].end ? i : j);
        }
    }

    void add(Run run, Count tiles) {
        steps_[run.first] += tiles;
        steps_[run.end] -= tiles;
    }

    const Circuit& circuit_;
    const Control& control_;
    Pace pace_;
    std::size_t patience_;
    std::size_t work_ = 0;
    std::vector<int> order_;
    RunSets sets_;
    /// By part.
    std::vector<Set> litBy_;
    /// By place: how much higher the count is than at the place before.
    std::vector<Count> steps_;
};

} // namespace

std::optional<std::vector<Count>> countWithRuns(const Circuit& circuit, std::size_t patience,
                                                const Control& control) {
    return RunCounter(circuit, patience, control).count();
}

std::optional<Plane<std::uint16_t>> countByTileWithRuns(const Circuit& circuit, std::size_t patience,
                                                        const Control& control) {
    return RunCounter(circuit, patience, control).countByTile();
}

} // namespace glowgrid::beam
