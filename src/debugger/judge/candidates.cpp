#include "debugger/judge/candidates.h"

#include "debugger/judge/verdict.h"

#include <cmath>
#include <set>

namespace glowgrid::debug {
namespace {

/// More numbers than this after the same words are a log.
constexpr int mostStated = 8;

double logRatio(std::optional<Answer> a, std::optional<Answer> b) {
    return std::abs(
        std::log(double(std::max<Answer>(a.value_or(1), 1)) / double(std::max<Answer>(b.value_or(1), 1))));
}

bool isPrintedLast(const PrintedNumber& number, const AnswerLocation& location, const Trial& trial) {
    return std::ranges::none_of(trial.numbers, [&](const auto& item) {
        const PrintedNumber& last = item.second.back();
        return last.line > number.line && !last.looksLikeATime &&
               item.first.startsWith(standardErrorPrefix) == location.words.startsWith(standardErrorPrefix);
    });
}

class CandidateBuilder {
public:
    CandidateBuilder(AnswerLocation location, bool logged, Part part)
        : part_(part), found_{std::move(location)} {
        found_.logged = logged;
    }

    Candidate build(std::span<const Trial> trials, std::span<const Answer> answersElsewhere) {
        for (std::size_t i = 0; i < trials.size(); ++i) {
            const Trial& trial = trials[i];
            const PrintedNumber* number = found_.numbers.emplace_back(
                trial.role == Role::Small || !trial.truth[part_] ? nullptr
                                                                 : numberAt(found_.location, trial, part_));
            if (number == nullptr) {
                found_.missing += trial.counts() && trial.run.endedWell() && !trial.run.abridged ? 1 : 0;
                continue;
            }
            const auto before = std::ranges::find(trials.first(i), trial.grid, &Trial::grid) - trials.begin();
            if (const PrintedNumber* first = found_.numbers[std::size_t(before)];
                first != nullptr && first != number) {
                noisy_ = noisy_ || first->value != number->value;
                continue;
            }
            found_.sample = trial.counts() || found_.shown == 0 ? *number : found_.sample;
            found_.onlyWhenRunFails = found_.onlyWhenRunFails && !trial.run.endedWell();
            found_.printedLast = found_.printedLast &&
                                 (!trial.run.endedWell() || isPrintedLast(*number, found_.location, trial));
            found_.rightOn |= std::uint64_t(trial.counts() && isRight(trial, *number)) << i;
            found_.followedByItsLike =
                found_.followedByItsLike &&
                (!isRight(trial, *number) || isFollowedByItsLike(found_.location, trial));
            weigh(trial, *number);
        }
        found_.printedLast = found_.printedLast && !found_.onlyWhenRunFails;
        found_.varies = values_.size() > 1 && !noisy_ && !found_.sample.looksLikeATime;
        found_.aboutAnotherGrid =
            values_.size() == 1 && std::ranges::count(answersElsewhere, found_.sample.value) > 0;
        found_.evidence = evidence();
        return std::move(found_);
    }

private:
    /// Where both parts have one answer, meeting it says nothing of which is meant.
    bool isRight(const Trial& trial, const PrintedNumber& number) const {
        return number.value == trial.truth[part_] && number.value != trial.truth[otherPart(part_)];
    }

    void weigh(const Trial& trial, const PrintedNumber& number) {
        const Answer truth = *trial.truth[part_];
        values_.insert(number.value);
        if (isRight(trial, number)) {
            met_.insert(truth);
        }
        if (!trial.counts()) {
            found_.rightOnEasy += isRight(trial, number) ? 1 : 0;
            found_.leadOnEasy +=
                logRatio(number.value, trial.truth[otherPart(part_)]) - logRatio(number.value, truth);
            return;
        }
        ++found_.shown;
        wrong_ += number.value != truth ? 1 : 0;
        found_.right += isRight(trial, number) ? 1 : 0;
        found_.tooHigh += number.value > truth ? 1 : 0;
        rightForOther_ += number.value != truth && number.value == trial.truth[otherPart(part_)] ? 1 : 0;
        near_ += logRatio(number.value, truth) < 0.15 ? 1 : 0;
        found_.distance += logRatio(number.value, truth);
        found_.distanceFromOther += logRatio(number.value, trial.truth[otherPart(part_)]);
        // Some count downwards.
        errors_.insert(std::abs(number.value.value_or(0)) - truth);
        truths_.insert(truth);
    }

    Evidence evidence() const {
        const PrintedNumber& sample = found_.sample;
        if (rightForOther_ > found_.right || (found_.shown == 0 && found_.rightOnEasy == 0)) {
            return Evidence::None;
        }
        if (wrong_ == 0 && found_.right > 0 && met_.size() >= 2) {
            return Evidence::AlwaysRight;
        }
        // A log holds many numbers, of which one meets the truth now and then.
        const bool atAnEnd = found_.location.index == 0 || found_.location.index == -1;
        if (found_.right > 0 && met_.size() >= 2 && (!found_.logged || atAnEnd || found_.right > wrong_)) {
            return Evidence::SometimesRight;
        }
        if (found_.varies && truths_.size() >= 3 && errors_.size() == 1) {
            return Evidence::SameErrorEachTime;
        }
        if (noisy_ || sample.looksLikeATime || (found_.logged && found_.location.index != -1)) {
            return Evidence::None;
        }
        const bool near = found_.varies && found_.shown >= 3 && near_ * 4 >= found_.shown * 3 &&
                          found_.distance < found_.distanceFromOther;
        if (near && *truths_.rbegin() > *truths_.begin() * 3 / 2) {
            return Evidence::Follows;
        }
        if (sample.label == part_ && sample.declared && !found_.logged && !found_.aboutAnotherGrid) {
            return Evidence::Declared;
        }
        return near                                                              ? Evidence::Near
               : found_.rightOnEasy >= 2                                         ? Evidence::RightOnEasyGrids
               : found_.varies && sample.label == part_ && sample.aloneOnItsLine ? Evidence::Labelled
                                                                                 : Evidence::None;
    }

    Part part_;
    Candidate found_;
    std::set<std::optional<Answer>> values_;
    std::set<Answer> truths_;
    std::set<Answer> met_;
    std::set<Answer> errors_;
    int wrong_ = 0;
    int near_ = 0;
    int rightForOther_ = 0;
    bool noisy_ = false;
};

/// In a log: both ends, the largest, and wherever the true answer has stood.
std::set<int> indicesWorthALook(const QByteArray& words, int longest, std::span<const Trial> trials,
                                Part part) {
    std::set<int> indices;
    if (words.endsWith(anyWords) && !words.contains(' ')) {
        return part == Part::Two ? std::set{AnswerLocation::largest} : indices;
    }
    if (longest <= mostStated) {
        for (int index = -longest; index < longest; ++index) {
            indices.insert(index);
        }
        return indices;
    }
    indices = {0, -1, part == Part::Two ? AnswerLocation::largest : -2};
    for (const Trial& trial : trials) {
        const auto series = trial.numbers.find(words);
        if (trial.counts() && series != trial.numbers.end()) {
            const auto at = std::ranges::find(series->second, trial.truth[part], &PrintedNumber::value);
            indices.insert(at == series->second.end() ? 0 : int(at - series->second.begin()));
            // A total that stands still for a step is met early.
            indices.insert(at == series->second.end() ? 0 : int(at - series->second.begin()) + 1);
        }
    }
    return indices;
}

} // namespace

bool Candidate::showsTheSameAs(const Candidate& other) const {
    bool together = false;
    const bool same =
        std::ranges::equal(numbers, other.numbers, [&](const PrintedNumber* a, const PrintedNumber* b) {
            together = together || (a != nullptr && b != nullptr);
            return a == nullptr || b == nullptr || a->value == b->value;
        });
    return same && together;
}

std::vector<Candidate> candidatesFor(std::span<const Trial> trials, Part part,
                                     std::span<const Answer> answersElsewhere) {
    trials = trials.first(std::min<std::size_t>(trials.size(), 64));
    std::map<QByteArray, int> longest;
    for (const Trial& trial : trials) {
        for (const auto& [words, series] : trial.numbers) {
            longest[words] =
                std::max(longest[words], int(std::min<std::size_t>(series.size(), mostStated + 1)));
        }
    }
    std::vector<Candidate> candidates;
    for (const auto& [words, length] : longest) {
        for (const int index : indicesWorthALook(words, length, trials, part)) {
            const bool logged = length > mostStated || index == AnswerLocation::largest;
            candidates.push_back(
                CandidateBuilder({words, index}, logged, part).build(trials, answersElsewhere));
        }
    }
    return candidates;
}

} // namespace glowgrid::debug
