#pragma once

#include "glowgrid/octopus/field.h"

#include <bit>
#include <numeric>

namespace glowgrid::octopus {

/// A hash of each state of a run, in 16 MiB at most. It can prove that a state is new, never that it is not.
class Fingerprints {
public:
    void add(const Field& field) {
        if (prints_.size() < most) {
            prints_.push_back(of(field));
        }
    }

    bool mayHold(const Field& field) const {
        return prints_.size() == most || std::ranges::find(prints_, of(field)) != prints_.end();
    }

private:
    static constexpr std::size_t most = 1U << 22U;

    /// One digit of the levels tells states apart well enough.
    static std::uint32_t of(const Field& field) {
        const auto mixed = [](Word hash, Word word) {
            return (std::rotl(hash, 29) + word) * 0x9e3779b97f4a7c15U;
        };
        const auto words = field.planes().words(0);
        std::array<Word, blockWords> lanes{};
        for (std::size_t first = 0; first < words.size(); first += blockWords) {
            for (std::size_t lane = 0; lane < blockWords; ++lane) {
                lanes[lane] = mixed(lanes[lane], words[first + lane]);
            }
        }
        return std::uint32_t(std::accumulate(lanes.begin(), lanes.end(), Word(0), mixed) >> 32U);
    }

    std::vector<std::uint32_t> prints_;
};

} // namespace glowgrid::octopus
