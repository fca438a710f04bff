#include "debugger/mistakes/evidence.h"

#include <set>
#include <utility>

namespace glowgrid::debug {
namespace {

Answer leewayOf(Behaviour did, double tolerance) {
    return Answer(tolerance * double(std::abs(did.answer)));
}

Question questionOf(const SeenResult& seen, const Control& control, double tolerance = 0) {
    const Answer most = seen.did.answer + leewayOf(seen.did, tolerance);
    return {seen.grid, seen.part, seen.did.end == RunEnd::Answers ? std::optional(most) : std::nullopt,
            control};
}

/// Nothing if it would take too long to work out.
std::optional<Behaviour> predictionOf(const Way& way, const Question& question) {
    try {
        return way(question);
    } catch (const TooSlow&) {
        return std::nullopt;
    }
}

} // namespace

CandidateMistakes::CandidateMistakes(Kind kind, const Control& control)
    : kind_(kind), control_(control.quiet()) {
    for (const KnownMistake& known : catalogueOf(kind).mistakes) {
        for (const Way& way : known.ways) {
            ways_.push_back({&known, &way});
        }
    }
}

void CandidateMistakes::keepThoseThatReproduce(std::span<const SeenResult> results, double tolerance) {
    // Small grids cost least, and failures rule out most. To see that a way hangs takes long.
    std::vector<std::pair<Question, Behaviour>> all;
    for (const SeenResult& seen : results) {
        all.emplace_back(questionOf(seen, control_, tolerance), seen.did);
    }
    std::erase_if(all, [](const auto& seen) { return seen.first.right.undecided; });
    std::ranges::stable_sort(all, {}, [](const auto& seen) {
        const auto& [question, did] = seen;
        return std::tuple(question.grid.size().area() > 400, !question.claimed, did == rightly(question),
                          question.part, question.grid.size().area());
    });
    for (const auto& seen : all) {
        std::erase_if(ways_, [&](CandidateWay candidate) {
            const std::optional<Behaviour> predicted = predictionOf(*candidate.way, seen.first);
            const bool near =
                predicted && predicted->end == seen.second.end &&
                std::abs(predicted->answer - seen.second.answer) <= leewayOf(seen.second, tolerance);
            return predicted != seen.second && !near;
        });
    }
}

void CandidateMistakes::keepThoseThatExplainMost(std::span<const SeenResult> fresh,
                                                 std::span<const SeenResult> others) {
    struct Tally {
        int explained = 0;
        int missed = 0;
        int bothRight = 0;
        bool refuted = false;
    };
    const auto tallyOf = [&](const Way& way, std::span<const SeenResult> results) {
        Tally tally;
        for (auto seen = results.begin(); seen != results.end() && !tally.refuted; ++seen) {
            Question question = questionOf(*seen, control_);
            // A way that has passed both the solver's number and the right one need not go on.
            question.claimed =
                question.claimed ? std::max(question.claimed, question.right.answer) : std::nullopt;
            const std::optional<Behaviour> predicted = predictionOf(way, question);
            const bool right = seen->did == rightly(question);
            if (predicted == rightly(question)) {
                tally.bothRight += right ? 1 : 0;
            } else {
                ++(predicted == seen->did ? tally.explained : tally.missed);
                tally.refuted = right;
            }
        }
        return tally;
    };
    constexpr int fewest = 3;
    int most = fewest;
    std::vector<CandidateWay> best;
    for (const CandidateWay candidate : ways_) {
        const Tally tally = tallyOf(*candidate.way, fresh);
        if (tally.explained >= std::max(most, tally.missed) && tally.bothRight >= fewest && !tally.refuted &&
            !tallyOf(*candidate.way, others).refuted) {
            best.resize(tally.explained > most ? 0 : best.size());
            best.push_back(candidate);
            most = tally.explained;
        }
    }
    ways_ = best;
}

std::size_t CandidateMistakes::count() const {
    std::set<const KnownMistake*> mistakes;
    std::ranges::transform(ways_, std::inserter(mistakes, mistakes.end()), &CandidateWay::known);
    return mistakes.size();
}

bool CandidateMistakes::allWould(const Question& question, const std::function<bool(Behaviour)>& test) const {
    return !question.right.undecided && std::ranges::all_of(ways_, [&](CandidateWay candidate) {
        const std::optional<Behaviour> predicted = predictionOf(*candidate.way, question);
        return predicted && test(*predicted);
    });
}

bool CandidateMistakes::allFailOn(const Grid& grid, Part part) const {
    const Question question(grid, part, {}, control_);
    return allWould(question, [&](Behaviour did) { return did != rightly(question); });
}

bool CandidateMistakes::disagreeOn(const Grid& grid, Part part) const {
    if (count() < 2) {
        return false;
    }
    const Question question(grid, part, {}, control_);
    const std::optional<Behaviour> first = predictionOf(*ways_.front().way, question);
    return std::ranges::any_of(ways_, [&](CandidateWay other) {
        return other.known != ways_.front().known && predictionOf(*other.way, question) != first;
    });
}

std::vector<Mistake> CandidateMistakes::mistakes() const {
    std::vector<Mistake> found;
    const KnownMistake* last = nullptr;
    for (const auto [known, way] : ways_) {
        if (std::exchange(last, known) != known) {
            found.push_back(known->described(kind_, *way, control_));
        }
    }
    return found;
}

std::optional<Event> eventBehindFailures(std::span<const SeenResult> results, const Control& control) {
    std::optional<std::vector<Event>> common;
    std::vector<Event> onPassing;
    std::ptrdiff_t passed = 0;
    for (const SeenResult& seen : results) {
        std::vector<Event> events =
            catalogueOf(seen.grid.kind()).events(seen.grid, seen.part, control.quiet());
        if (isRight(seen, control)) {
            ++passed;
            onPassing.insert(onPassing.end(), events.begin(), events.end());
        } else if (common) {
            std::erase_if(*common,
                          [&](const Event& event) { return std::ranges::count(events, event) == 0; });
        } else {
            common = std::move(events);
        }
    }
    if (!common || common->empty() || passed == 0) {
        return std::nullopt;
    }
    const auto passing = [&](const Event& event) { return std::ranges::count(onPassing, event); };
    const Event rarest = std::ranges::min(*common, {}, passing);
    // A slip may change no count, so some grids on which it happens pass all the same.
    return 2 * passing(rarest) <= passed ? std::optional(rarest) : std::nullopt;
}

bool happensOn(const Event& event, const Grid& grid, Part part, const Control& control) {
    return std::ranges::count(catalogueOf(grid.kind()).events(grid, part, control.quiet()), event) > 0;
}

bool isRight(const SeenResult& result, const Control& control) {
    return result.did == rightly(questionOf(result, control.quiet()));
}

} // namespace glowgrid::debug
