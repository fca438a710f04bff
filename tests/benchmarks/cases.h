#pragma once

#include "glowgrid/core/control.h"

#include <benchmark/benchmark.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace glowgrid::bench {

/// The most seconds from a stop request to the end of `work`, over requests spread along its run.
double slowestCancel(const std::function<void(const Control&)>& work);

/// The benchmarks to run, and the ratios between them to print afterwards.
class Cases {
public:
    struct Ratio {
        std::string dividend;
        std::string divisor;
    };

    /// Times `work(input)`. The input is made on first use, off the clock, and kept for the repetitions.
    template <typename Make, typename Work>
    void add(const std::string& name, Make make, Work work) {
        const auto input = std::make_shared<std::optional<decltype(make())>>();
        benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
            if (!*input) {
                input->emplace(make());
            }
            for ([[maybe_unused]] const auto iteration : state) {
                benchmark::DoNotOptimize(work(**input));
            }
        })->UseRealTime();
    }
    /// Times `work(input, control)`, and separately how long it takes to cancel.
    template <typename Make, typename Work>
    void addCancellable(const std::string& name, Make make, Work work) {
        add(name, make, [=](const auto& input) { return work(input, Control{}); });
        addOnce(name + "/cancel", [=] {
            const auto input = make();
            return slowestCancel([&](const Control& control) { work(input, control); });
        });
    }
    /// For a worst case, which `seconds` measures itself.
    static void addOnce(const std::string& name, const std::function<double()>& seconds);
    void compare(std::string dividend, std::string divisor) {
        ratios_.push_back({std::move(dividend), std::move(divisor)});
    }

    const std::vector<Ratio>& ratios() const { return ratios_; }

private:
    std::vector<Ratio> ratios_;
};

/// From a grid's text to both answers.
void addBeamPuzzle(Cases& cases, const std::string& name, const std::string& text);
void addOctopusPuzzle(Cases& cases, const std::string& name, const std::string& text);

void addBeamCases(Cases& cases);
void addOctopusCases(Cases& cases);
/// These need a QApplication.
void addPictureCases(Cases& cases);
void addWindowCases(Cases& cases);

} // namespace glowgrid::bench
