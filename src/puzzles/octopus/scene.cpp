#include "puzzles/octopus/scene.h"

#include "puzzles/octopus/level_overview.h"
#include "services/render/legend.h"

#include <QCoreApplication>

namespace glowgrid::render {
namespace {

struct OctopusSceneText {
    Q_DECLARE_TR_FUNCTIONS(OctopusScene)
};

Tint waveTint(octopus::Wave wave, octopus::Wave waves) {
    return Tint(firstWaveTint + std::uint64_t(255 - firstWaveTint) * (wave - 1) / std::max(1U, waves - 1));
}

std::shared_ptr<const Legend> legendOf(OctopusColour colour, Rules rules, octopus::Wave waves) {
    if (colour == OctopusColour::Wave && waves < 2) {
        return std::make_shared<Legend>(
            Legend{OctopusSceneText::tr("Wave"), {{flashingLook + 1, OctopusSceneText::tr("first")}}});
    }
    if (colour == OctopusColour::Wave) {
        return std::make_shared<Legend>(
            Legend{OctopusSceneText::tr("Wave"), {}, evenScale(1, waves), firstWaveTint});
    }
    Legend legend{OctopusSceneText::tr("Energy")};
    for (Look level = 0; level <= rules.threshold; ++level) {
        legend.samples.emplace_back(level, QString());
    }
    legend.samples.emplace_back(flashingLook, OctopusSceneText::tr("flash, above %1").arg(rules.threshold));
    legend.samples.emplace_back(fadingLook, OctopusSceneText::tr("fading"));
    return std::make_shared<Legend>(legend);
}

Plane<Look> looksOf(const Grid& levels, bool zerosFlashed) {
    Plane<Look> looks = levels;
    if (zerosFlashed) {
        std::ranges::replace(looks.cells(), Look(0), flashedLook);
    }
    return looks;
}

Look numbered(Look range, octopus::Wave wave) {
    return Look(range + (wave <= longestWaveLabel ? wave : 0));
}

Plane<Look> looksAfter(const octopus::Cascade& cascade, octopus::Wave wave, const Control& control) {
    Plane<Look> looks = cascade.levelsAfter(wave, control);
    std::ranges::transform(
        looks.cells(), cascade.waves().cells(), looks.cells().begin(), [wave](Look level, octopus::Wave own) {
            return own == 0 || own > wave ? level : numbered(own == wave ? flashingLook : spentLook, own);
        });
    return looks;
}

/// In a quarter of the memory.
std::function<std::uint64_t(Point)> countsAbove(std::uint64_t least, const Plane<std::uint64_t>& counts) {
    const auto kept = std::make_shared<Plane<std::uint16_t>>(counts.size());
    std::ranges::transform(counts.cells(), kept->cells().begin(),
                           [least](std::uint64_t count) { return std::uint16_t(count - least); });
    return [kept, least](Point cell) { return least + (*kept)[cell]; };
}

} // namespace

Scene levelScene(const octopus::Moment& moment, Lead lead, OctopusColour colour, const Control& control) {
    const Rules rules = moment.levels.rules();
    const Style& style = octopusStyleFor(colour).under(rules);
    Plane<Look> looks = looksOf(moment.levels, moment.step > 0);
    if (lead.cascade == nullptr) {
        Scene scene = makeScene(style, std::move(looks), control);
        scene.legend = legendOf(colour, rules, 0);
        return scene;
    }
    const octopus::Cascade& cascade = *lead.cascade;
    const auto tints = std::make_shared<Plane<Tint>>(looks.size());
    for (std::size_t i = 0; i < looks.cells().size(); ++i) {
        if (const octopus::Wave wave = cascade.waves().cells()[i]; wave > 0) {
            tints->cells()[i] = waveTint(wave, cascade.waveCount());
            looks.cells()[i] = colour == OctopusColour::Wave ? numbered(flashingLook, wave) : flashedLook;
        } else if (moment.step > 1 && cascade.before().cells()[i] == 0) {
            tints->cells()[i] = afterglowTint;
        } else if (lead.older != nullptr && lead.older->cells()[i] == 0) {
            tints->cells()[i] = emberTint;
        }
    }
    Scene scene = makeScene(style, std::move(looks), control, {tints, tints});
    scene.legend = legendOf(colour, rules, cascade.waveCount());
    if (scene.size().area() <= mostRipplingCells) {
        scene.earlier = std::make_shared<Plane<Look>>(
            looksOf(cascade.before(), moment.step > 1 && colour == OctopusColour::Level));
    }
    return scene;
}

Scene steppedScene(const std::shared_ptr<const Grid>& levels, Recycler<std::vector<Overview>>& overviews,
                   const Control& control) {
    Scene scene{&steppedOctopusStyle().under(levels->rules()), levels};
    scene.overview =
        overviews.share(levelOverview(*levels, overviews.take().value_or(std::vector<Overview>()), control));
    // The first sample, level 0, is a flash here, and nothing fades.
    Legend legend = *legendOf(OctopusColour::Level, levels->rules(), 0);
    legend.samples.erase(legend.samples.begin());
    legend.samples.pop_back();
    scene.legend = std::make_shared<Legend>(std::move(legend));
    return scene;
}

Scene waveScene(const octopus::Cascade& cascade, octopus::Wave wave, OctopusColour colour,
                const Control& control) {
    const Rules rules = cascade.before().rules();
    const bool byWave = colour == OctopusColour::Wave;
    const auto tints = std::make_shared<Plane<Tint>>(cascade.waves().size());
    std::ranges::transform(cascade.waves().cells(), tints->cells().begin(), [&](octopus::Wave own) -> Tint {
        if (own == 0 || own > wave) {
            return 0;
        }
        return byWave ? waveTint(own, cascade.waveCount())
                      : firstWaveTint - std::min<octopus::Wave>(wave - own, firstWaveTint - emberTint);
    });
    Scene scene = makeScene(octopusStyleFor(colour).under(rules), looksAfter(cascade, wave, control), control,
                            {tints, tints});
    scene.legend = legendOf(colour, rules, cascade.waveCount());
    if (!byWave && wave > 0 && scene.size().area() <= mostRipplingCells) {
        scene.earlier = std::make_shared<Plane<Look>>(looksAfter(cascade, wave - 1, control));
    }
    return scene;
}

Scene countScene(Plane<std::uint64_t> counts, const Control& control) {
    const auto [least, most] = std::ranges::minmax(counts.cells());
    const double scale = most > least ? fullShade / double(most - least) : 0;
    Plane<Look> looks(counts.size());
    for (int y = 0; y < counts.height(); ++y) {
        control.report(double(y) / counts.height());
        std::ranges::transform(counts.row(y), looks.row(y).begin(),
                               [scale, least = least](std::uint64_t count) {
                                   return Look(qRound(double(count - least) * scale));
                               });
    }
    Scene scene = makeScene(countStyle(), std::move(looks), control);
    if (most - least <= std::numeric_limits<std::uint16_t>::max()) {
        scene.numbers = countsAbove(least, counts);
    } else {
        scene.numbers = [kept = std::make_shared<Plane<std::uint64_t>>(std::move(counts))](Point cell) {
            return (*kept)[cell];
        };
    }
    scene.remark = [numbers = scene.numbers](Point cell) {
        return OctopusSceneText::tr("flashes so far: %1").arg(numbers(cell));
    };
    scene.legend = std::make_shared<Legend>(Legend{OctopusSceneText::tr("Flashes so far"),
                                                   {},
                                                   evenScale(least, most),
                                                   0,
                                                   most > least ? fullShade : Tint(0)});
    return scene;
}

} // namespace glowgrid::render
