#pragma once

// Pure functions of a contract and what was observed, so a verdict can be replayed with no process.

#include "debugger/judge/contract.h"

#include <span>

namespace glowgrid::debug {

enum class PartVerdict : std::uint8_t { NotPrinted, Agrees, Undecided, Wrong, Crash, Timeout };
enum class Verdict : std::uint8_t { Agrees, Fails, Unreached, Undecided };

constexpr bool isFailure(PartVerdict verdict) {
    return verdict >= PartVerdict::Wrong;
}

/// As in the JSON: `not-printed`, `fails`.
const char* name(PartVerdict verdict);
const char* name(Verdict verdict);

/// What one run shows of one part. NotPrinted means that it shows nothing.
struct Outcome {
    PartVerdict verdict = PartVerdict::NotPrinted;
    std::optional<Answer> got = {};
};

/// The number that a run printed there, unless the run was cut short and another may have taken its place.
const PrintedNumber* numberAt(const AnswerLocation& location, const Trial& trial, Part part);

/// One more number follows the same words.
bool isFollowedByItsLike(const AnswerLocation& location, const Trial& trial);

Outcome outcomeOf(const Contract& contract, const Trial& trial, Part part);
/// The first failure among the trials that count. A part agrees only if it does in all of them.
PartVerdict verdictOf(const Contract& contract, std::span<const Trial> trials, Part part);
Verdict verdictOf(PartVerdict one, PartVerdict two);

} // namespace glowgrid::debug
