// In a grid like a real input, an entry lights either a few tiles or one great loop and a few more.
//
// So a splitter is picked as the *hub*, one that lights much, and all that it lights, the *core*, is counted
// once. No entry can beat the core plus the length of what it lights outside it, which is a short walk. The
// entry with the highest bound then has it tightened: first by counting those tiles, which may cross, and
// then by checking that it does reach the hub. Once the highest bound is exact, that is the answer. A poor
// hub costs time and nothing else.

#include "glowgrid/beam/small_solve.h"

#include "glowgrid/beam/small_board.h"

#include <cstdlib>

namespace glowgrid::beam {
namespace {

using End = SmallBoard::End;
using Place = SmallBoard::Place;

/// Follows beams breadth first, from one splitter that is hit on its flat side to the next. A splitter that a
/// beam has passed end on counts as hit: with open edges, all that lies behind a beam is lit already.
class Search {
public:
    explicit Search(const SmallBoard& board)
        : board_(board), marks_(board.stopCount()), hits_(2 * board.stopCount() + 2) {}

    /// From an entry, or as if a beam had hit a splitter. Calls `visit` with the ends of each stretch, and
    /// `admit` with each splitter that is hit, which is lit only if that returns true.
    template <typename Visit, typename Admit>
    void run(End start, Visit visit, Admit admit) {
        const std::uint16_t mark = ++mark_;
        std::uint16_t* const marks = marks_.data();
        std::uint16_t* const hits = &hits_[0];
        std::size_t count = 0;
        const auto follow = [&](const End first) {
            Place from = board_.placeOf(first);
            End end = first;
            do {
                end = board_.facing(end);
                visit(from, board_.placeOf(end));
                if (end >= SmallBoard::blind) {
                    hits[count] = std::uint16_t(end);
                    count += std::size_t((end & SmallBoard::border) == 0);
                    return;
                }
                from = board_.placeOf(end);
                marks[end / 4] = mark; // Never read for a mirror.
                end ^= 1U;
            } while (end != first);
        };
        if ((start & SmallBoard::border) != 0) {
            follow(start);
        } else {
            hits[count++] = std::uint16_t(start);
        }
        for (std::size_t done = 0; done < count; ++done) {
            if (const unsigned stop = SmallBoard::stopOf(hits[done]);
                marks[stop] != mark && admit(hits[done])) {
                marks[stop] = mark;
                follow(4 * stop);
                follow(4 * stop + 1);
            }
        }
        hitCount_ = count;
    }

    /// These two are of the last run.
    bool lit(End splitter) const { return marks_[SmallBoard::stopOf(splitter)] == mark_; }
    std::size_t hitCount() const { return hitCount_; }

private:
    const SmallBoard& board_;
    /// By stop: the last run that lit it, so that nothing is cleared between runs.
    std::vector<std::uint16_t> marks_;
    std::uint16_t mark_ = 0;
    Stack<std::uint16_t> hits_;
    std::size_t hitCount_ = 0;
};

class SmallSolver {
public:
    SmallSolver(const SmallBoard& board, Size size)
        : board_(board), size_(size), core_(board), probe_(board), patience_(int(6 * board.stopCount())) {}

    std::optional<Answers> solve() {
        if (!findCore()) {
            return std::nullopt;
        }
        const auto claimOf = [this](int i) {
            return Claim::of(boundByLength(board_.entry(i)), i, Proof::Length);
        };
        std::array<Claim, 4 * SmallBoard::longestSide> room;
        room[0] = tightened(tightened(claimOf(0)));
        const Count part1 = room[0].most();
        std::size_t rivals = 1;
        for (int i = 1; i < entryCount(size_); ++i) {
            if (patience_ <= 0) {
                return std::nullopt;
            }
            room[rivals] = claimOf(i);
            rivals += std::size_t(room[rivals].most() > part1);
        }
        const auto claims = std::span(room).first(rivals);
        std::ranges::make_heap(claims);
        while (claims.front().proof() != Proof::Exact) {
            if (patience_ <= 0) {
                return std::nullopt;
            }
            std::ranges::pop_heap(claims);
            claims.back() = tightened(claims.back());
            std::ranges::push_heap(claims);
        }
        return Answers{part1, claims.front().most(), entryAt(claims.front().ordinal(), size_)};
    }

private:
    enum class Proof : std::uint8_t { Length, WithCore, Exact };

    /// The most that an entry can energize. The greatest claim is the highest, and then the first entry.
    struct Claim {
        static Claim of(Count most, int ordinal, Proof proof) {
            return {std::min(most, 0xffffU) << 16U | (~unsigned(ordinal) & 0x3fffU) << 2U | unsigned(proof)};
        }
        Count most() const { return packed >> 16U; }
        int ordinal() const { return int((~packed >> 2U) & 0x3fffU); }
        Proof proof() const { return Proof(packed & 3U); }
        friend auto operator<=>(Claim, Claim) = default;

        std::uint32_t packed;
    };

    template <typename Visit, typename Admit>
    void run(Search& search, End start, Visit visit, Admit admit) {
        search.run(start, visit, admit);
        patience_ -= int(search.hitCount());
    }

    /// As SmallBoard::shine(), for what a run lights.
    template <typename Admit>
    Count shine(Search& search, End start, const SmallBoard::Bits& lit, Admit admit,
                SmallBoard::Bits* all = nullptr) {
        constexpr int costInHits = 50;
        SmallBoard::Light light;
        run(
            search, start, [&light](Place from, Place to) { light.add(from, to); }, admit);
        patience_ -= costInHits;
        return board_.shine(light, lit, all);
    }

    /// A beam that has gone far is past its own approach, so the splitters that it hits next are tried as the
    /// hub.
    bool findCore() {
        const auto everything = [](End) { return true; };
        const auto litMuch = [&] { return core_.hitCount() > board_.stopCount() / 16; };
        for (int i = 0; i < entryCount(size_) && !litMuch() && patience_ > 0; ++i) {
            unsigned approach = board_.stopCount() / 64;
            run(
                probe_, board_.entry(i), [](Place, Place) {},
                [&](End splitter) {
                    if (approach > 0) {
                        --approach;
                    } else if (!litMuch() && patience_ > 0) {
                        hub_ = splitter;
                        coreCount_ = shine(core_, hub_, {}, everything, &coreTiles_);
                    }
                    return !litMuch();
                });
        }
        return litMuch();
    }

    Count boundByLength(End entry) {
        Count most = 0;
        bool joins = false;
        run(
            probe_, entry,
            [&most](Place from, Place to) {
                const auto apart = Count(std::abs(int(to) - int(from)));
                most += apart % SmallBoard::rowBits + apart / SmallBoard::rowBits;
            },
            [&](End splitter) {
                joins = joins || core_.lit(splitter);
                return !core_.lit(splitter);
            });
        return most + (joins ? coreCount_ : 0);
    }

    Claim tightened(Claim claim) {
        const End entry = board_.entry(claim.ordinal());
        if (claim.proof() == Proof::Length) {
            const Count more =
                shine(probe_, entry, coreTiles_, [&](End splitter) { return !core_.lit(splitter); });
            return Claim::of(coreCount_ + more, claim.ordinal(), Proof::WithCore);
        }
        const auto untilHub = [&](End) { return !probe_.lit(hub_); };
        run(
            probe_, entry, [](Place, Place) {}, untilHub);
        const Count exact = probe_.lit(hub_) ? claim.most() : shine(probe_, entry, {}, untilHub);
        return Claim::of(exact, claim.ordinal(), Proof::Exact);
    }

    const SmallBoard& board_;
    Size size_;
    /// Stands as it was after lighting the core.
    Search core_;
    Search probe_;
    End hub_ = 0;
    SmallBoard::Bits coreTiles_;
    Count coreCount_ = 0;
    /// In hits of splitters. Once it has gone, scoring every entry would have been as quick.
    int patience_;
};

} // namespace

std::optional<Answers> solveSmall(const Grid& grid) {
    grid.require(Kind::Beam);
    const SmallBoard board(grid);
    return board.holdsGrid() ? SmallSolver(board, grid.size()).solve() : std::nullopt;
}

} // namespace glowgrid::beam
