#pragma once

#include "state/simulation/frame.h"

namespace glowgrid {

/// Turns one kind's engine into frames of one grid, remembering enough to make the next frame cheap.
/// It lives on the worker thread, and stays usable after Cancelled.
class Driver {
public:
    virtual ~Driver() = default;

    /// The engine's share of frame(), so that full speed can spend its time there.
    virtual void runTo(const Position& position, const Control& control) = 0;
    virtual Frame frame(const Position& position, const Control& control) = 0;
    /// Simulates a little more of what the chart lacks, and returns the fuller chart.
    virtual std::shared_ptr<const Chart> extendChart(const Position& position, const Control& control) = 0;
};

using Publish = std::function<void(Answers)>;

/// One kind's simulation.
struct Engine {
    /// Where a newly opened grid stands.
    Time firstTime = 0;
    /// An edit changes the past too, so the view returns to time 0.
    bool editsRewind = false;
    /// The grid must outlive the driver.
    std::unique_ptr<Driver> (*makeDriver)(const Grid& grid) = nullptr;
    /// Publishes once or more. Each rise in `effort`, from 0, searches ten times as long.
    void (*answer)(const Grid& grid, int effort, const Control& control, const Publish& publish) = nullptr;
};

const Engine& engineOf(Kind kind);
const Engine& beamEngine();
const Engine& octopusEngine();

inline constexpr int mostChartBars = 2000;

/// Runs from `position` as fast as the engine can, and hands over a frame about as often as a screen
/// could show one. Returns at the end of time.
void runFlatOut(Driver& driver, Position position, const Control& control,
                const std::function<void(Frame)>& show);

/// A horizon that still holds `time`: `horizon` itself, or a round number further on.
Time horizonHolding(Time time, Time horizon);

} // namespace glowgrid
