// glowgrid-bench [GOOGLE BENCHMARK'S OPTIONS] [PUZZLE INPUT...]

#include "benchmarks/cases.h"
#include "glowgrid/core/random_grid.h"
#include "support/sandbox.h"

#include <QApplication>
#include <QLoggingCategory>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <map>

using namespace glowgrid;

namespace {

/// Collects the repetitions, which run interleaved, to print their medians in one table.
class Medians : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override {
        const benchmark::CPUInfo& cpu = context.cpu_info;
        std::printf("%d cores, load %.1f. Measuring takes a few minutes.\n\n", cpu.num_cpus,
                    cpu.load_avg.empty() ? 0 : cpu.load_avg.front());
        std::fflush(stdout);
        return true;
    }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                seconds_[run.run_name.function_name].push_back(run.real_accumulated_time / run.iterations);
            }
        }
    }

    void print(const std::vector<bench::Cases::Ratio>& ratios) {
        std::map<std::string, double> medians;
        for (auto& [name, seconds] : seconds_) {
            std::ranges::sort(seconds);
            const double median = medians[name] = seconds[seconds.size() / 2];
            const bool brief = median < 1e-3;
            std::printf("%-56s %9.2f %s\n", name.c_str(), median * (brief ? 1e6 : 1e3), brief ? "µs" : "ms");
        }
        std::puts("\nRatios of times");
        for (const auto& [dividend, divisor] : ratios) {
            if (medians.contains(dividend) && medians.contains(divisor)) {
                std::printf("%9.2f  %s : %s\n", medians[dividend] / medians[divisor], dividend.c_str(),
                            divisor.c_str());
            }
        }
    }

private:
    std::map<std::string, std::vector<double>> seconds_;
};

void addPuzzle(bench::Cases& cases, const std::string& name, const std::string& text) {
    const bool isBeam = Grid::fromText(text).kind() == Kind::Beam;
    (isBeam ? bench::addBeamPuzzle : bench::addOctopusPuzzle)(cases, "puzzle/" + name, text);
}

} // namespace

int main(int argc, char** argv) {
    const test::Sandbox sandbox;
    const QApplication application(argc, argv);
    // The offscreen platform remarks on every window.
    QLoggingCategory::setFilterRules("default.warning=false");

    // Defaults go first, so that the caller's options win.
    std::vector<std::string> words{argv[0], "--benchmark_repetitions=5", "--benchmark_min_time=0.05",
                                   "--benchmark_enable_random_interleaving=true"};
    words.insert(words.end(), argv + 1, argv + argc);
    std::vector<char*> arguments(words.size());
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    int count = int(arguments.size());
    benchmark::Initialize(&count, arguments.data());

    bench::Cases cases;
    addPuzzle(cases, "random 110x110", randomGrid(Kind::Beam, {110, 110}, 1).text());
    addPuzzle(cases, "random 10x10", randomGrid(Kind::Octopus, {10, 10}, 1).text());
    for (const std::filesystem::path path : std::span(arguments).subspan(1, count - 1)) {
        std::ifstream file(path, std::ios::binary);
        try {
            addPuzzle(cases, path.stem(), {std::istreambuf_iterator<char>(file), {}});
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s: %s\n", path.c_str(), file.is_open() ? error.what() : "cannot be read");
            return 2;
        }
    }
    bench::addBeamCases(cases);
    bench::addOctopusCases(cases);
    bench::addPictureCases(cases);
    bench::addWindowCases(cases);

    Medians medians;
    benchmark::RunSpecifiedBenchmarks(&medians);
    medians.print(cases.ratios());
    // They hold windows, which must go before the application does.
    benchmark::ClearRegisteredBenchmarks();
}
