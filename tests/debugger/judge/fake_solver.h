#pragma once

#include "debugger/judge/debug.h"
#include "debugger/mistakes/catalogue.h"
#include "support/suite.h"

namespace glowgrid::test {

/// A solver that is a function, so that the judge is tested with no process.
class FakeSolver : public debug::Runner {
public:
    using Program = std::function<debug::Observation(const debug::RunRequest&)>;

    FakeSolver(Kind kind, std::optional<Grid> own, Program program)
        : inputs_{{kind, "input.txt", std::move(own)}}, program_(std::move(program)) {}

    const std::vector<debug::InputLocation>& inputs() const override { return inputs_; }
    debug::FileContents filesRead() const override { return files; }
    debug::Observation run(const debug::RunRequest& request, const Control& /*control*/) override {
        debug::Observation seen = program_(request);
        if (seen.ranAway() || seen.took > request.timeLimit) {
            seen = {.ending = debug::Ending::TimedOut,
                    .standardOutput = seen.ranAway() ? seen.standardOutput : QByteArray(),
                    .took = request.timeLimit,
                    .abridged = seen.abridged};
        }
        return seen;
    }

    debug::FileContents files;

private:
    std::vector<debug::InputLocation> inputs_;
    Program program_;
};

/// Smaller than a real input, to keep the tests quick.
inline Grid ownGrid(Kind kind, int side = 24) {
    return debug::demandingGrid(kind, kind == Kind::Beam ? Size{side, side} : Size{10, 10}, 41, {});
}

inline debug::DebugResult debugged(const Grid& own, FakeSolver::Program program,
                                   const debug::DebugJob& job = {}, debug::FileContents files = {}) {
    auto solver = std::make_unique<FakeSolver>(own.kind(), own, std::move(program));
    solver->files = std::move(files);
    return debug::debugSolver({std::move(solver)}, job);
}

/// Prints each part after its label for as long as it gets that far.
inline FakeSolver::Program solverWith(const debug::Way& way,
                                      const std::array<QByteArray, 2>& labels = {"Part 1: ", "Part 2: "}) {
    return [way, labels](const debug::RunRequest& request) {
        debug::Observation seen;
        for (const debug::Part part : debug::bothParts) {
            debug::Behaviour did{debug::RunEnd::Hangs};
            try {
                did = way({request.grid, part, debug::expectedAnswer(request.grid, part, 5000), {}, {}});
            } catch (const debug::TooSlow&) {
                did.end = debug::RunEnd::Hangs;
            }
            if (did.end == debug::RunEnd::Hangs) {
                seen.ending = debug::Ending::TimedOut;
                break;
            }
            if (did.end == debug::RunEnd::Crashes) {
                seen.status = 1;
                seen.standardError = "IndexError: list index out of range\n";
                break;
            }
            seen.standardOutput += labels[std::size_t(part) - 1] + QByteArray::number(did.answer) + '\n';
        }
        return seen;
    };
}

/// "agrees wrong", for parts 1 and 2.
inline QString verdicts(const debug::DebugResult& result) {
    return result.verdict == debug::Verdict::Unreached
               ? "unreached"
               : QString(name(result.parts[debug::Part::One].verdict)) + u' ' +
                     name(result.parts[debug::Part::Two].verdict);
}

/// "side-left-out/bottom", for each mistake that is named.
inline QStringList named(const debug::PartResult& part) {
    QStringList names;
    for (const debug::Mistake& mistake :
         part.failure ? part.failure->likely : std::vector<debug::Mistake>()) {
        names << mistake.id + u'/' + mistake.member;
    }
    return names;
}

inline QString hintAt(const debug::PartResult& part, debug::Stage stage) {
    const auto hint = std::ranges::find(part.hints, stage, &debug::Hint::stage);
    return hint == part.hints.end() ? QString() : hint->text;
}

} // namespace glowgrid::test
