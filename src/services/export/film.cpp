#include "services/export/film.h"

#include "services/export/calm.h"
#include "services/io/error.h"
#include "services/render/beam_scene.h"
#include "services/render/count_scene.h"
#include "services/render/octopus_scene.h"

#include <QCoreApplication>

#include <cmath>

namespace glowgrid::exporting {
namespace {

struct FilmText {
    Q_DECLARE_TR_FUNCTIONS(Film)
};

constexpr std::uint64_t mostFrames = 20'000;
constexpr double defaultRate = 10;
constexpr double longestDefaultTravel = 8;

/// Spreads the moments `first` to `last` over frames. GIF counts in hundredths of a second, and viewers
/// slow down frames shorter than two, so high speeds skip moments instead.
class Pace {
public:
    Pace(std::uint64_t first, std::uint64_t last, double speed) : first_(first), last_(last) {
        constexpr double framesPerSecond = 25;
        if (std::isnan(speed) || speed < 0.01 || speed > double(octopus::maxStep)) {
            throw io::Error(FilmText::tr("The speed must be from 0.01 to 10^12 a second."));
        }
        stride_ = std::uint64_t(std::max(1.0, std::round(speed / framesPerSecond)));
        frameTime_ = std::chrono::milliseconds(10 * std::max(2L, std::lround(100 * double(stride_) / speed)));
        frames_ = (last - first + stride_ - 1) / stride_ + 1;
        if (frames_ > mostFrames) {
            throw io::Error(
                FilmText::tr("That would be %L1 frames, and the limit is %L2. Raise the speed or show less.")
                    .arg(frames_)
                    .arg(mostFrames));
        }
    }

    Film film(std::function<Shot(std::uint64_t)> shotAt) const {
        return {int(frames_), frameTime_, [*this, shotAt = std::move(shotAt)](int frame) {
                    return shotAt(std::min(first_ + frame * stride_, last_));
                }};
    }

private:
    std::uint64_t first_;
    std::uint64_t last_;
    std::uint64_t stride_ = 1;
    std::uint64_t frames_ = 1;
    std::chrono::milliseconds frameTime_{};
};

Shot beamShot(const Grid& grid, Entry entry, const beam::Tracer& tracer, const Control& control) {
    const QString from = QString::fromStdString(name(entry));
    return {render::beamScene(grid, tracer, control),
            FilmText::tr("%1 · tick %2 · %3 energized").arg(from).arg(tracer.tick()).arg(tracer.energized()),
            entry};
}

Film beamFilm(const Grid& grid, const Options& options, const Control& control) {
    const Entry entry = options.entry;
    if (!fits(entry, grid.size())) {
        throw io::Error(FilmText::tr("This grid has no entry %1.").arg(QString::fromStdString(name(entry))));
    }
    const bool animated = options.format == Format::Gif;
    if (animated && options.sweep) {
        return Pace(0, entryCount(grid.size()) - 1, options.speed.value_or(defaultRate))
            .film([&grid, control = control.quiet()](std::uint64_t number) {
                const Entry swept = entryAt(int(number), grid.size());
                beam::Tracer tracer(grid, swept);
                tracer.finish(control);
                return beamShot(grid, swept, tracer, control);
            });
    }
    const auto tracer = std::make_shared<beam::Tracer>(grid, entry);
    tracer->advanceTo(options.tick.value_or(beam::Tick(-1)), control);
    const beam::Tick last = tracer->tick();
    return Pace(animated ? 0 : last, last,
                options.speed.value_or(std::max(defaultRate, last / longestDefaultTravel)))
        .film([&grid, entry, tracer, control = control.quiet()](std::uint64_t tick) {
            if (tick < tracer->tick()) {
                *tracer = beam::Tracer(grid, entry);
            }
            tracer->advanceTo(beam::Tick(tick), control);
            return beamShot(grid, entry, *tracer, control);
        });
}

Film octopusFilm(const Grid& grid, const Options& options, const Control& control) {
    const bool animated = options.format == Format::Gif;
    const octopus::Step last =
        options.lastStep.value_or(animated ? options.firstStep + defaultAnimatedSteps : 0);
    const octopus::Step first = animated ? options.firstStep : last;
    if (first > last || last > octopus::maxStep) {
        throw io::Error(
            FilmText::tr("The last step must be from the first step to %L1.").arg(octopus::maxStep));
    }
    const Pace pace(first, last, options.speed.value_or(defaultRate));
    const auto history = std::make_shared<octopus::History>(grid);
    history->extend(last, control);
    return pace.film([history, counts = options.flashCounts, control = control.quiet()](octopus::Step step) {
        const octopus::Moment moment = history->at(step, control);
        return Shot{counts ? render::countScene(history->flashCounts(step, control), control)
                           : render::levelScene(moment, control),
                    FilmText::tr("step %1 · %2 flashed · %3 in all")
                        .arg(step)
                        .arg(moment.flashes)
                        .arg(QString::fromStdString(octopus::toString(moment.total))),
                    {}};
    });
}

} // namespace

Film shoot(const Grid& grid, const Options& options, const Control& control) {
    const bool beam = grid.kind() == Kind::Beam;
    const Film film = beam ? beamFilm(grid, options, control) : octopusFilm(grid, options, control);
    // One beam's travel only ever gets brighter.
    const bool mayFlicker = film.frames > 1 && (!beam || options.sweep);
    return mayFlicker && options.softenFlashes ? calmed(film, !options.speed, control) : film;
}

} // namespace glowgrid::exporting
