#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace glowgrid::bench {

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

} // namespace glowgrid::bench
