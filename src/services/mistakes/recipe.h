#pragma once

#include "services/mistakes/diagnose.h"

namespace glowgrid::debug {

/// What a faulty solver is asked.
struct Question {
    const Grid& grid;
    Part part = Part::One;
    std::optional<Answer> right;
    /// The user's number: a faulty part 2 need not wait for octopuses beyond it.
    Answer claimed = 0;
    Control control = {};
};

/// People make the same mistake in several ways, each with its own result.
using FaultyAnswers = std::vector<Answer>;
using Solve = std::function<FaultyAnswers(const Question&)>;

/// Thrown by a faulty solver in place of running for minutes.
struct TooSlow : std::exception {};

/// A known mistake and how to make it.
struct Recipe {
    QString id;
    QString title;
    QString fix;
    /// A tiny grid that shows it, and in which part.
    const char* example = "";
    Part examplePart = Part::One;
    Solve answers;

    Mistake described() const;
    /// Throws TooSlow.
    bool explains(const Question& question) const;
};

std::vector<Recipe> recipes(Kind kind);

/// All the answers of one way of going wrong for each of `ways`.
template <typename Ways, typename Solve>
FaultyAnswers forEachWay(const Ways& ways, Solve solve) {
    FaultyAnswers all;
    for (const auto& way : ways) {
        std::ranges::copy(solve(way), std::back_inserter(all));
    }
    return all;
}

template <typename Rules>
Solve withRules(const std::vector<Rules>& ways) {
    return [ways](const Question& q) {
        return forEachWay(ways, [&q](const Rules& rules) { return solveWith(rules, q); });
    };
}

inline Solve offBy(Answer error) {
    return [error](const Question& q) { return q.right ? FaultyAnswers{*q.right + error} : FaultyAnswers(); };
}

inline Solve onlyIn(Part part, const Solve& solve) {
    return [part, solve](const Question& q) { return q.part == part ? solve(q) : FaultyAnswers(); };
}

} // namespace glowgrid::debug
