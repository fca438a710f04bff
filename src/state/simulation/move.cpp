#include "state/simulation/move.h"

namespace glowgrid {

Position moved(Position from, Move move, const Frame* shown) {
    const Time time = shown != nullptr ? shown->time : from.time;
    const Time before = time - std::min<Time>(time, 1);
    const bool inStep = shown != nullptr && shown->wave;
    const Wave wave = inStep ? *shown->wave : 0;
    const bool wholeStep = move == Move::Forward || move == Move::Back;
    const bool forward = move == Move::Forward || move == Move::NextWave;
    from.time = time;
    from.wave.reset();
    if (forward && !inStep) {
        from.time = std::min(time + 1, latestTime);
        from.wave = wholeStep ? std::nullopt : std::optional<Wave>(0);
    } else if (move == Move::NextWave && wave < shown->waveCount) {
        from.wave = wave + 1;
    } else if (move == Move::Back || (move == Move::PreviousWave && inStep && wave == 0)) {
        from.time = before;
    } else if (move == Move::PreviousWave && time > 0) {
        from.wave = inStep ? wave - 1 : std::numeric_limits<Wave>::max();
    }
    return from;
}

} // namespace glowgrid
