// Who flashes in a step does not depend on the order in which flashes are passed on, so this kernel does not
// go wave by wave (a large grid has dozens, most of them nearly empty). It sweeps down the rows and up again.
// Each row sees the newest flashes of the row before it, so a sweep carries a cascade any distance its way.
// That finds nearly all; from then on a vector of cells is looked at only if a flash has appeared next to it.
// Those are listed without a branch and taken in rounds, so the processor works on several at once.
//
// Along a row a cascade takes no rounds at all. Once bitwise adders have added the rows above and below, a
// cell that lacks one raise flashes if either cell beside it does, so flashes flood runs of such cells: one
// way by the carry of an addition, the other by doubling shifts.

#include "glowgrid/octopus/large_kernel.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "glowgrid/octopus/large_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h.
#include "glowgrid/octopus/board-inl.h"

HWY_BEFORE_NAMESPACE();
namespace glowgrid::octopus::HWY_NAMESPACE {

/// The vectors to look at in the next round, each once.
class Agenda {
public:
    HWY_INLINE Agenda(Flashes& flashes, int firstRow, Spot down)
        : down_(down), listed_(flashes.listed()), current_(flashes.list(0, firstRow)),
          next_(flashes.list(1, firstRow)), end_(next_) {}

    HWY_INLINE void bar(Spot at, bool barred) { listed_[at.flash] = std::uint8_t(barred); }
    HWY_INLINE void add(Spot at, bool wanted) {
        const std::uint8_t listed = listed_[at.flash];
        listed_[at.flash] = listed | std::uint8_t(wanted);
        *end_ = at;
        end_ += std::uint8_t(wanted) > listed;
    }
    /// Lists what the `fresh` flashes at the ends of words may have raised: this vector and those beside it.
    HWY_INLINE void addBeside(Spot at, Bits fresh) {
        if (HWY_LIKELY(!any(fresh & hn::Set(tag, Word(1) | Word(1) << (wordBits - 1))))) {
            return;
        }
        add(at, true);
        HWY_ALIGN Word words[lanes];
        hn::Store(fresh, tag, words);
        if ((words[0] & 1U) != 0) {
            addColumn(at + onward * -1);
        }
        if (words[lanes - 1] >> (wordBits - 1) != 0) {
            addColumn(at + onward);
        }
    }

    HWY_INLINE std::size_t size() const { return std::size_t(end_ - next_); }
    HWY_INLINE std::span<const Spot> beginRound() {
        std::swap(current_, next_);
        return {current_, std::exchange(end_, next_)};
    }

private:
    HWY_INLINE void addColumn(Spot middle) {
        for (const Spot at : {middle + down_ * -1, middle, middle + down_}) {
            // Two bands may share a piece of the border, so that is only read.
            if (listed_[at.flash] == 0) {
                add(at, true);
            }
        }
    }

    Spot down_;
    std::uint8_t* listed_;
    Spot* current_;
    Spot* next_;
    Spot* end_;
};

template <Neighbours neighbours>
void workThrough(Agenda agenda, const Board<neighbours> board, const std::stop_token& stop) {
    for (auto round = agenda.beginRound(); !round.empty() && !stop.stop_requested();
         round = agenda.beginRound()) {
        // Backwards, so that rounds go down and up in turn.
        for (std::size_t left = round.size(); left > 0; --left) {
            const Spot at = round[left - 1];
            const Bits flashed = board.flooded(at);
            const Bits fresh = flashed ^ board.flashes(at);
            board.setFlashes(at, flashed);
            agenda.bar(at, false);
            agenda.add(at + board.down() * -1, any(fresh));
            agenda.add(at + board.down(), any(fresh));
            agenda.addBeside(at, fresh);
        }
    }
}

/// Floods each vector of a row, and calls `gained(spot, fresh flashes)`.
template <int reach, Neighbours neighbours, typename Gained>
HWY_INLINE void sweepRow(const Board<neighbours>& board, int y, Gained gained) {
    Spot at = board.spot(y, 0);
    Bits flashed = board.template flooded<reach>(at);
    for (int vector = 1; vector <= board.vectors(); ++vector, at = at + onward) {
        // The next reads come before this write, as a read that straddles a recent write would wait for it.
        const Bits next = vector < board.vectors() ? board.template flooded<reach>(at + onward) : flashed;
        gained(at, flashed ^ board.flashes(at));
        board.setFlashes(at, flashed);
        flashed = next;
    }
}

template <Neighbours neighbours>
void settleBandWith(const BitPlanes& levels, Flashes& flashes, Rows rows, const std::stop_token& stop) {
    if (stop.stop_requested()) {
        return;
    }
    const Board<neighbours> board(levels, flashes);
    const Rows inner{rows.first + int(rows.first > 0),
                     rows.end - int(rows.end < levels.layout().size().height)};
    Agenda agenda(flashes, rows.first, board.down());
    for (int y = rows.first; y < rows.end; ++y) {
        const bool seam = y < inner.first || y >= inner.end;
        flashes.unsettled()[y] = seam ? ~Flashes::BlockSet(0) : 0;
        for (int vector = 0; vector < board.vectors(); ++vector) {
            const Spot at = board.spot(y, vector);
            board.setFlashes(at, risen(board.levels(at)).over);
            agenda.bar(at, seam);
        }
    }
    // For as long as most vectors gain flashes, sweeping is quicker than listing them.
    const auto most = std::size_t(std::max(0, inner.end - inner.first) * board.vectors() * 5 / 8);
    do {
        for (const Spot at : agenda.beginRound()) {
            agenda.bar(at, false);
        }
        // Few floods are long, and the way back finishes those.
        constexpr int shortReach = 4;
        for (int y = inner.first; y < inner.end; ++y) {
            sweepRow<shortReach>(board, y, [](Spot, Bits) HWY_ATTR {});
        }
        for (int y = inner.end - 1; y >= inner.first; --y) {
            sweepRow<wordBits>(board, y, [&](Spot at, Bits fresh) HWY_ATTR {
                agenda.add(at + board.down(), any(fresh));
                agenda.addBeside(at, fresh);
            });
        }
    } while (agenda.size() > most && !stop.stop_requested());
    workThrough(agenda, board, stop);
}

template <Neighbours neighbours>
void settleRestWith(const BitPlanes& levels, Flashes& flashes, const std::stop_token& stop) {
    const Board<neighbours> board(levels, flashes);
    Agenda agenda(flashes, 0, board.down());
    for (int y = 0; y < levels.layout().size().height; ++y) {
        const Flashes::BlockSet blocks = std::exchange(flashes.unsettled()[y], 0);
        for (int vector = 0; blocks != 0 && vector < board.vectors(); ++vector) {
            agenda.bar(board.spot(y, vector), false);
            agenda.add(board.spot(y, vector), (blocks >> (vector * lanes / blockWords) & 1U) != 0);
        }
    }
    workThrough(agenda, board, stop);
}

template <Neighbours neighbours>
std::uint32_t dischargeWith(BitPlanes& levels, Flashes& flashes, Rows rows) {
    const Board<neighbours> board(levels, flashes);
    const Energy<Bits> bias = everywhere(biasFor(flashes.rules()), hn::Zero(tag), hn::Set(tag, ~Word(0)));
    const std::span<Word> ones = levels.words(0);
    Bits count = hn::Zero(tag);
    // A few rows go down one column at a time, so that the sum of a row serves three.
    constexpr int rowsAtOnce = 8;
    for (int first = rows.first; first < rows.end; first += rowsAtOnce) {
        for (int vector = 0; vector < board.vectors(); ++vector) {
            Spot at = board.spot(first, vector);
            Sum<Bits> above = board.across(at + board.down() * -1);
            Sum<Bits> own = board.across(at);
            for (int y = first; y < std::min(first + rowsAtOnce, rows.end); ++y, at = at + board.down()) {
                const Sum<Bits> below = board.across(at + board.down());
                const Energy<Bits> before = board.levels(at);
                const Energy<Bits> total = raised(
                    risen(before), above, neighbours == Neighbours::Eight ? own : board.along(at), below);
                // Where edges wrap, the border is lit too.
                const Bits flashed = board.flashes(at) & cellsOf(before);
                store(reset(total, flashed, cellsOf(before) ^ flashed, bias), &ones[at.level], ones.size());
                count = count + hn::PopulationCount(flashed);
                above = own;
                own = below;
            }
        }
    }
    return std::uint32_t(hn::GetLane(hn::SumOfLanes(tag, count)));
}

using enum Neighbours;

void settleBand(const BitPlanes& levels, Flashes& flashes, Rows rows, const std::stop_token& stop) {
    (flashes.rules().neighbours == Eight ? settleBandWith<Eight> : settleBandWith<Four>)(levels, flashes,
                                                                                         rows, stop);
}

void settleRest(const BitPlanes& levels, Flashes& flashes, const std::stop_token& stop) {
    (flashes.rules().neighbours == Eight ? settleRestWith<Eight> : settleRestWith<Four>)(levels, flashes,
                                                                                         stop);
}

std::uint32_t discharge(BitPlanes& levels, Flashes& flashes, Rows rows) {
    return (flashes.rules().neighbours == Eight ? dischargeWith<Eight> : dischargeWith<Four>)(levels, flashes,
                                                                                              rows);
}

} // namespace glowgrid::octopus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace glowgrid::octopus {

HWY_EXPORT(settleBand);
HWY_EXPORT(settleRest);
HWY_EXPORT(discharge);

void settleBand(const BitPlanes& levels, Flashes& flashes, Rows rows, const std::stop_token& stop) {
    HWY_DYNAMIC_DISPATCH(settleBand)(levels, flashes, rows, stop);
}

void settleRest(const BitPlanes& levels, Flashes& flashes, const std::stop_token& stop) {
    HWY_DYNAMIC_DISPATCH(settleRest)(levels, flashes, stop);
}

std::uint32_t discharge(BitPlanes& levels, Flashes& flashes, Rows rows) {
    return HWY_DYNAMIC_DISPATCH(discharge)(levels, flashes, rows);
}

} // namespace glowgrid::octopus
#endif
