#include "services/export/film.h"

#include "services/export/calm.h"
#include "services/io/error.h"
#include "services/puzzle/puzzle.h"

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
        if (std::isnan(speed) || speed < 0.01 || speed > double(latestTime)) {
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

    Film film(std::function<Frame(std::uint64_t)> shotAt) const {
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

io::Details detailsAt(const Frame& shown, const Puzzle& puzzle, io::Details details) {
    const bool asOpened = puzzle.evolves ? shown.time == 0 : shown.atEnd;
    details.entry = shown.entry;
    details.step = asOpened ? std::nullopt : std::optional(shown.time);
    return details;
}

} // namespace

Film shoot(const Grid& grid, const Options& options, const Control& control) {
    requireEntry(options.entry, grid);
    const Puzzle& puzzle = puzzleOf(grid);
    const bool animated = options.format->animated;
    const std::shared_ptr<Driver> driver = puzzle.makeDriver(grid);
    const auto frameAt = [driver, options, animated, quiet = control.quiet()](Time time, Entry entry) {
        return driver->frame({.time = time,
                              .wave = animated ? std::nullopt : options.wave,
                              .entry = entry,
                              .colouring = options.colouring},
                             quiet);
    };

    Film film;
    if (animated && options.sweep) {
        film = Pace(0, entryCount(grid.size()) - 1, options.speed.value_or(defaultRate))
                   .film([frameAt, size = grid.size()](Time number) {
                       return frameAt(theEnd, entryAt(int(number), size));
                   });
    } else {
        Time last = options.time.value_or(animated && puzzle.evolves ? options.from + defaultAnimatedSteps
                                                                     : puzzle.firstTime());
        last = puzzle.evolves ? last : frameAt(last, options.entry).time;
        const Time first = animated ? options.from : last;
        if (first > last || last > latestTime) {
            throw io::Error(
                FilmText::tr("The last step must be from the first step to %L1.").arg(latestTime));
        }
        const double rate =
            puzzle.evolves ? defaultRate : std::max(defaultRate, double(last) / longestDefaultTravel);
        film =
            Pace(first, last, options.speed.value_or(rate)).film([frameAt, entry = options.entry](Time time) {
                return frameAt(time, entry);
            });
        driver->runTo({.time = last, .entry = options.entry}, control);
    }
    if (options.withGrid) {
        film.glowgridText = [&grid, film, details = options.details, quiet = control.quiet()] {
            return io::glowgridText(grid, detailsAt(film.frame(film.frames - 1), puzzleOf(grid), details),
                                    quiet);
        };
    }
    // One beam's travel only ever gets brighter.
    const bool mayFlicker = film.frames > 1 && (puzzle.evolves || options.sweep);
    return mayFlicker && options.softenFlashes
               ? calmed(film, Sheet(grid.size(), options), !options.speed, control)
               : film;
}

} // namespace glowgrid::exporting
