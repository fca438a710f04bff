#include "puzzles/beam/faulty_solver.h"
#include "puzzles/beam/mistakes.h"
#include "services/puzzle/debug_words.h"

namespace glowgrid::debug {
namespace {

using beam::Ray;

/// One side or two, with its words.
struct Sides {
    beam::Directions headings;
    QString id;
    QString name;

    bool has(Entry entry) const { return headings.has(entry.heading()); }
};

std::vector<Sides> singleSides() {
    using enum Direction;
    return {{East, "left", tr("the left side")},
            {South, "top", tr("the top side")},
            {West, "right", tr("the right side")},
            {North, "bottom", tr("the bottom side")}};
}

std::vector<Sides> sidesAndPairs() {
    using enum Direction;
    using beam::Directions;
    std::vector<Sides> all = singleSides();
    all.push_back({Directions(West) | North, "right-bottom", tr("the right and bottom sides")});
    all.push_back({Directions(South) | North, "top-bottom", tr("the top and bottom sides")});
    all.push_back({Directions(East) | West, "left-right", tr("the left and right sides")});
    return all;
}

Way leavingOut(const std::function<bool(Entry, Size)>& leftOut) {
    return aiming([leftOut](Entry entry, Size size) {
        return leftOut(entry, size) ? std::nullopt
                                    : std::optional(Ray{firstTile(entry, size), entry.heading()});
    });
}

Way misplacing(const Sides& sides, const std::function<Ray(Ray)>& wrong) {
    return aiming([sides, wrong](Entry entry, Size size) {
        const Ray right{firstTile(entry, size), entry.heading()};
        return sides.has(entry) ? wrong(right) : right;
    });
}

Way countingOneMore(const Sides& sides) {
    return [inside = leavingOut([sides](Entry entry, Size) { return sides.has(entry); }),
            outside = leavingOut([sides](Entry entry, Size) { return !sides.has(entry); })](
               const Question& question) {
        return answering(std::max(inside(question).answer, outside(question).answer + 1));
    };
}

bool isLastOfSide(Entry entry, Size size) {
    return entry.index == sideLength(entry.side, size) - 1;
}

/// A chain of ifs gives each tile of the rim to the first side in `order` that has it.
Way oneEntryPerTile(std::array<Side, 4> order) {
    return leavingOut([order](Entry entry, Size size) {
        const Point tile = firstTile(entry, size);
        return entry.side != *std::ranges::find_if(order, [&](Side side) {
                   return !size.contains(tile - offset(Direction(side)));
               });
    });
}

void addSideMistakes(Catalogue& all, const QString& kind) {
    const auto family = [&kind](const QString& id, const QString& fix) {
        return Family{id, kind, fix, Part::Two};
    };
    for (const Sides& sides : sidesAndPairs()) {
        const Way without = leavingOut([sides](Entry entry, Size) { return sides.has(entry); });
        all.add(family("side-left-out", tr("Try all four sides, each heading inwards.")), sides.id,
                tr("The entries of %1 are left out").arg(sides.name), {without});
        if (!sides.has({Side::Left}) && !sides.has({Side::Top})) {
            const Family outside = family("side-starts-outside",
                                          tr("The last column is width − 1, and the last row height − 1."));
            all.add(outside, sides.id, tr("The entries of %1 start outside and end at once").arg(sides.name),
                    {without});
            all.add(outside, sides.id + "-counted",
                    tr("The entries of %1 start outside, and that place is counted").arg(sides.name),
                    {countingOneMore(sides)});
        }
        const QString inwards = tr("A beam from the left heads east, from the top south, from the right west "
                                   "and from the bottom north.");
        const auto turned = [&](int quarters) {
            return misplacing(sides, [quarters](Ray ray) {
                return Ray{ray.at, Direction((int(ray.heading) + quarters) % 4)};
            });
        };
        all.add(family("side-heads-along-the-edge", inwards), sides.id,
                tr("The entries of %1 head along the edge").arg(sides.name), {turned(1), turned(3)});
        all.add(family("side-heads-outwards", inwards), sides.id,
                tr("The entries of %1 head outwards").arg(sides.name), {turned(2)});
        all.add(family("side-x-and-y-swapped",
                       tr("Along the left and right sides y changes, and along the top and bottom x.")),
                sides.id, tr("x and y are swapped in the entries of %1").arg(sides.name),
                {misplacing(sides, [](Ray ray) {
                    return Ray{{ray.at.y, ray.at.x}, ray.heading};
                })});
        all.add(family("side-stays-at-a-corner",
                       tr("Use the loop's index in each entry, so that it runs along its side.")),
                sides.id, tr("All entries of %1 start at a corner").arg(sides.name),
                {leavingOut([sides](Entry entry, Size) { return sides.has(entry) && entry.index > 0; }),
                 leavingOut([sides](Entry entry, Size size) {
                     return sides.has(entry) && !isLastOfSide(entry, size);
                 })});
    }
}

void addCornerMistakes(Catalogue& all, const QString& kind) {
    using enum Side;
    const Family last{"last-index-left-out", kind,
                      tr("Let the loop over entries reach the last index: a range usually excludes its end."),
                      Part::Two};
    const Family first{"first-index-left-out", kind,
                       tr("Let the loop over entries start at 0: a corner tile has two entries."), Part::Two};
    std::vector<Sides> choices = singleSides();
    choices.insert(choices.begin(), {beam::Directions::fromBits(15), "all", tr("each side")});
    for (const Sides& sides : choices) {
        all.add(last, sides.id, tr("The last entry of %1 is left out").arg(sides.name),
                {leavingOut([sides](Entry entry, Size size) {
                    return sides.has(entry) && isLastOfSide(entry, size);
                })});
        all.add(first, sides.id, tr("The first entry of %1 is left out").arg(sides.name),
                {leavingOut([sides](Entry entry, Size) { return sides.has(entry) && entry.index == 0; })});
    }
    all.add(
        first, "and-last", tr("The first and the last entry of each side are left out"),
        {leavingOut([](Entry entry, Size size) { return entry.index == 0 || isLastOfSide(entry, size); })});

    const Family once{"corner-tried-once", kind,
                      tr("A corner tile has two entries: loop over each side by itself."), Part::Two};
    all.add(once, "rows", tr("Each corner is tried only from the left or right"),
            {oneEntryPerTile({Left, Right, Top, Bottom})});
    all.add(once, "columns", tr("Each corner is tried only from the top or bottom"),
            {oneEntryPerTile({Top, Bottom, Left, Right})});
    const QString chain = tr("Each corner is tried from one side only, the first of %1");
    all.add(once, "left-top-right-bottom", chain.arg(tr("left, top, right and bottom")),
            {oneEntryPerTile({Left, Top, Right, Bottom})});
    all.add(once, "top-right-bottom-left", chain.arg(tr("top, right, bottom and left")),
            {oneEntryPerTile({Top, Right, Bottom, Left})});
    all.add(once, "top-left-bottom-right", chain.arg(tr("top, left, bottom and right")),
            {oneEntryPerTile({Top, Left, Bottom, Right})});
}

void addLostMaximum(Catalogue& all) {
    Ways ways;
    for (const Sides& sides : singleSides()) {
        ways.push_back(leavingOut(
            [sides](Entry entry, Size size) { return !sides.has(entry) || !isLastOfSide(entry, size); }));
    }
    all.add({"last-entry-counted", tr("Look at how the best entry is kept."),
             tr("Inside the loop over entries, keep the greater of the best so far and this entry's count."),
             Part::Two},
            {}, tr("Only the last entry of a side counts"), ways);
}

void addKeptState(Catalogue& all) {
    const Family kept{"state-kept-between-entries", tr("Look at what one entry leaves behind for the next."),
                      tr("Start every entry with an empty visited set and no energized tiles."), Part::Two};
    all.add(kept, "energized", tr("The energized tiles of all entries pile up"),
            withRules<BeamRules>({{.litIsCleared = false}}));
    const auto inColumn = [](Entry entry) {
        return int(entry.side == Side::Top || entry.side == Side::Bottom);
    };
    const auto ranked = [](std::function<int(Entry)> rank) {
        return BeamRules{.visitedIsCleared = false, .rank = std::move(rank)};
    };
    all.add(kept, "visited", tr("The visited set is kept between entries"),
            withRules<BeamRules>(
                {ranked({}), ranked([=](Entry entry) { return inColumn(entry) * maxSide + entry.index; }),
                 ranked([=](Entry entry) { return -inColumn(entry) * maxSide + entry.index; }),
                 ranked(inColumn), ranked([=](Entry entry) { return -inColumn(entry); })}));
}

} // namespace

void addEntryMistakes(Catalogue& catalogue) {
    const QString kind = tr("Look at which entries part 2 tries.");
    addKeptState(catalogue);
    addSideMistakes(catalogue, kind);
    addCornerMistakes(catalogue, kind);
    addLostMaximum(catalogue);
}

} // namespace glowgrid::debug
