#pragma once

#include "glowgrid/octopus/field.h"

#include <bit>
#include <numeric>

namespace glowgrid::octopus {

/// A hash of each state of a run, in 16 MiB at most. It can prove that a state is new, never that it is not.
/// It proves nothing of a small grid, which goes many steps at a stride and is as soon stepped again as
/// hashed.
class Fingerprints {
public:
    void add(const Field& field) {
        if (prints_.size() < most && !field.planes().layout().small()) {
            prints_.push_back(of(field));
        }
    }

    bool mayHold(const Field& field) const {
        return field.planes().layout().small() || prints_.size() == most ||
               std::ranges::find(prints_, of(field)) != prints_.end();
    }

private:
    static constexpr std::size_t most = 1U << 22U;

    /// One digit of the levels tells states apart well enough. A sum of running sums weighs each word by its
    /// place.
    static std::uint32_t of(const Field& field) {
        const auto words = field.planes().words(0);
        std::array<Word, blockWords> sums{};
        std::array<Word, blockWords> weighed{};
        for (std::size_t first = 0; first < words.size(); first += blockWords) {
            for (std::size_t lane = 0; lane < blockWords; ++lane) {
                weighed[lane] += sums[lane] += words[first + lane];
            }
        }
        const auto mixed = [](Word hash, Word word) {
            return (std::rotl(hash, 29) + word) * 0x9e3779b97f4a7c15U;
        };
        const Word hash = std::accumulate(sums.begin(), sums.end(), Word(0), mixed);
        return std::uint32_t(std::accumulate(weighed.begin(), weighed.end(), hash, mixed) >> 32U);
    }

    std::vector<std::uint32_t> prints_;
};

} // namespace glowgrid::octopus
