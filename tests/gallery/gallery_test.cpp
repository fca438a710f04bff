#include "glowgrid/beam/scores.h"
#include "glowgrid/octopus/cascade.h"
#include "glowgrid/octopus/solve.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <set>

using namespace glowgrid;
using octopus::Outcome;

/// One test for each example. A caption's numbers are read from the caption itself.
class GalleryTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<std::size_t>;

    struct Example {
        Grid grid;
        Entry entry;
        Numbers numbers;

        std::size_t area() const { return grid.size().area(); }
        std::size_t width() const { return std::size_t(grid.width()); }
        std::size_t height() const { return std::size_t(grid.height()); }
        std::size_t count(Tile tile) const {
            return std::size_t(std::ranges::count(grid.cells(), Cell(tile)));
        }
        std::size_t splitters() const { return count(Tile::Horizontal) + count(Tile::Vertical); }
        octopus::Verdict verdict() const { return octopus::solve(grid, 200'000).part2; }

        /// The headings of the beams that leave the grid.
        std::vector<Direction> departures() const {
            const beam::Trace trace = beam::trace(grid, entry);
            std::vector<Direction> found;
            for (int i = 0; i < entryCount(grid.size()); ++i) {
                const Entry edge = entryAt(i, grid.size());
                const Point tile = firstTile(edge, grid.size());
                const Direction out = opposite(edge.heading());
                if (std::ranges::any_of(allDirections, [&](Direction in) {
                        return trace.headings[tile].has(in) && beam::exits(grid.tile(tile), in).has(out);
                    })) {
                    found.push_back(out);
                }
            }
            return found;
        }
    };

    Example open(const QString& file) {
        opened_.insert(file);
        const QJsonObject item = items_.value(file);
        Example example{Grid::fromText(test::contents(folder_.filePath(file)).toStdString()),
                        parseEntry(item["entry"].toString().toStdString()).value_or(Entry{}),
                        {}};
        const QString caption = item["caption"].toString().remove(',');
        for (const auto& number : QRegularExpression("\\d+").globalMatch(caption)) {
            example.numbers.push_back(number.captured().toULongLong());
        }
        return example;
    }

    QDir folder_{EXAMPLES_DIR};
    QMap<QString, QJsonObject> items_;
    std::set<QString> opened_;

private slots:
    void initTestCase() {
        for (const auto item :
             QJsonDocument::fromJson(test::contents(folder_.filePath("gallery.json"))).array()) {
            items_[item.toObject()["file"].toString()] = item.toObject();
        }
        QCOMPARE(items_.keys(), folder_.entryList({"*.txt"}, QDir::Files, QDir::Name));
    }

    void lantern() {
        const Example example = open("lantern.txt");
        const beam::Scores scores = beam::scoreEntries(example.grid);
        QCOMPARE(example.numbers, Numbers{scores.of(example.entry)});
        QCOMPARE(scores.best, example.entry);
    }

    void firstMirror() {
        const Example example = open("first-mirror.txt");
        QCOMPARE(example.count(Tile::Empty), example.area() - 1);
        QCOMPARE(example.entry.heading(), Direction::East);
        QCOMPARE(example.departures(), std::vector{Direction::South});
    }

    void ring() {
        const Example example = open("ring.txt");
        QCOMPARE(example.splitters(), 1);
        QVERIFY(example.departures().empty());
    }

    void splitterTree() {
        const Example example = open("splitter-tree.txt");
        QCOMPARE(example.numbers, Numbers{example.departures().size()});
        int rows = 0;
        for (int y = 0; y < example.grid.height(); ++y) {
            rows += int(std::ranges::count(example.grid.row(y), Cell(Tile::Horizontal)) > 0);
        }
        QCOMPARE(rows, 4);
    }

    void maze() {
        const Example example = open("maze.txt");
        const beam::Trace trace = beam::trace(example.grid, example.entry);
        QCOMPARE(example.splitters(), 0);
        QCOMPARE(example.numbers, Numbers{example.area()});
        QCOMPARE(trace.energized, example.area());
        QCOMPARE(trace.lastTick, example.area());
    }

    void fullField() {
        const Example example = open("full-field.txt");
        const beam::Scores scores = beam::scoreEntries(example.grid);
        QCOMPARE(example.numbers,
                 (Numbers{example.width(), example.height(), scores.counts.size(), scores.part2()}));
        QCOMPARE(scores.best, example.entry);
    }

    void cascade() {
        const Example example = open("cascade.txt");
        const octopus::Cascade cascade(example.grid);
        QCOMPARE(cascade.flashesIn(1), 1);
        QCOMPARE(cascade.waves()[Point(example.grid.width() / 2, example.grid.height() / 2)], 1);
        QCOMPARE(example.numbers, Numbers{octopus::Field(example.grid).step() - 1});
    }

    void earlySync() {
        const Example example = open("early-sync.txt");
        QCOMPARE(example.verdict().outcome, Outcome::Syncs);
        QCOMPARE(example.numbers, (Numbers{example.area(), example.verdict().step}));
    }

    void slowSync() {
        const Example example = open("slow-sync.txt");
        QCOMPARE(example.verdict().outcome, Outcome::Syncs);
        QCOMPARE(example.numbers, (Numbers{example.width(), example.height(), example.verdict().step}));
    }

    void neverInStep() {
        const Example example = open("never-in-step.txt");
        const octopus::Verdict verdict = example.verdict();
        QCOMPARE(verdict.outcome, Outcome::Never);
        QCOMPARE(example.numbers, (Numbers{verdict.cycle.start, verdict.cycle.period}));
    }

    void longCycle() {
        const Example example = open("long-cycle.txt");
        QCOMPARE(example.numbers, (Numbers{example.area(), example.verdict().cycle.period}));
    }

    void spiral() {
        const Example example = open("spiral.txt");
        const octopus::Verdict verdict = example.verdict();
        QCOMPARE(example.numbers, (Numbers{example.width(), example.height()}));
        QCOMPARE(verdict.outcome, Outcome::Never);
        octopus::Field field(example.grid);
        for (octopus::Step step = 0; step < verdict.cycle.start + verdict.cycle.period; ++step) {
            QVERIFY(field.step() > 0);
        }

        // A wave travels if those that are about to flash lie next to those that just have.
        const Grid before = field.grid();
        field.step();
        const Grid after = field.grid();
        int fronts = 0;
        int followed = 0;
        for (int y = 0; y < before.height(); ++y) {
            for (int x = 1; x < before.width(); ++x) {
                if ((before[{x - 1, y}] == 0) != (before[{x, y}] == 0)) {
                    ++fronts;
                    followed += int(after[{x - 1, y}] == 0 || after[{x, y}] == 0);
                }
            }
        }
        // A band has two edges, and only the leading one is followed.
        QVERIFY2(followed * 3 > fronts, qPrintable(QString("%1 of %2").arg(followed).arg(fronts)));
    }

    void everyExampleIsDescribedAndChecked() {
        for (const QString& file : items_.keys()) {
            QVERIFY2(opened_.contains(file), qPrintable(file));
            const QJsonObject item = items_[file];
            const Example example = open(file);
            QVERIFY(!item["title"].toString().isEmpty());
            QVERIFY(item["caption"].toString().endsWith('.'));
            QVERIFY(example.grid.kind() == Kind::Beam ? item["entry"] == name(example.entry).c_str() &&
                                                            fits(example.entry, example.grid.size())
                                                      : item["step"].toInt(-1) >= 0);
        }
    }
};

GLOWGRID_TEST(GalleryTest)
#include "gallery_test.moc"
