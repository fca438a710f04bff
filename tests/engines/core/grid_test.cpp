#include "glowgrid/core/random_grid.h"
#include "glowgrid/core/transform.h"
#include "support/suite.h"

using namespace glowgrid;

class GridTest : public QObject {
    Q_OBJECT
private slots:
    void textRoundTrips() {
        for (const Kind kind : {Kind::Beam, Kind::Octopus}) {
            const Grid grid = randomGrid(kind, {7, 3}, 1, 0.8);
            QCOMPARE(Grid::fromText(grid.text()), grid);
        }
    }

    void refusesUncleanText() {
        for (const char* text : {"", "\n", "12\n3", "12\n345", "1.\n..", "12345\n12\n45", "12\n34567"}) {
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Grid::fromText(text));
        }
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Grid(Kind::Beam, {maxSide + 1, 1}));
    }

    void entriesRunLeftTopRightBottom() {
        const Size size{2, 1};
        std::string names;
        for (int i = 0; i < entryCount(size); ++i) {
            const Entry entry = entryAt(i, size);
            QCOMPARE(ordinal(entry, size), i);
            QCOMPARE(parseEntry(name(entry)), entry);
            names += name(entry) + ' ';
        }
        QCOMPARE(names, "left:0 top:0 top:1 right:0 bottom:0 bottom:1 ");
        for (const char* text : {"left", "left:", "left:-1", "left:1x", "up:0", "top:99999999999"}) {
            QVERIFY(!parseEntry(text));
        }
    }

    void opticsTurnWithTheGrid() {
        const Grid grid = Grid::fromText("/-.\n..|");
        QCOMPARE(transformed(grid, Transform::RotateClockwise).text(), ".\\\n.|\n-.\n");
        QCOMPARE(transformed(grid, Transform::RotateAnticlockwise).text(), ".-\n|.\n\\.\n");
        QCOMPARE(transformed(grid, Transform::FlipHorizontal).text(), ".-\\\n|..\n");
        QCOMPARE(transformed(grid, Transform::FlipVertical).text(), "..|\n\\-.\n");
        QCOMPARE(transformed(Grid::fromText("12"), Transform::RotateClockwise).text(), "1\n2\n");
    }

    void croppingPadsWithBlanks() {
        QCOMPARE(cropped(Grid::fromText("12\n34"), {1, -1, 2, 3}).text(), "00\n20\n40\n");
    }
};

GLOWGRID_TEST(GridTest)
#include "grid_test.moc"
