#include "services/export/export.h"
#include "services/io/reader.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace glowgrid;
using namespace glowgrid::exporting;

class ReopeningTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("out.png");

    io::Reading reopened(const Grid& grid, const Options& options) const {
        savePicture(grid, options, path_);
        return io::readFile(path_);
    }

private slots:
    void aPngHoldsTheGridWithAllThatGoesWithIt() {
        const Grid grid = io::readText(uR"({"glowgrid": 1, "rows": ["99", "18"],
                                            "rules": {"edges": "wrap", "neighbours": 4}})")
                              .grid;
        io::Details details{.step = 77,
                            .title = "Tore ✓",
                            .note = "<b>two</b>\n\n  lines",
                            .question = QJsonObject{{"ask", "flashes"}}};
        const io::Reading back = reopened(grid, {.time = 3, .details = details});
        QVERIFY(back.grid == grid);
        QCOMPARE(back.grid.rules().neighbours, Neighbours::Four);
        details.step = 3;
        QVERIFY(back.details == details);
        QCOMPARE(QImage(path_), picture(back.grid, {.time = back.details.step}));
    }

    void aBeamKeepsItsEntryAndTickAndAFinishedOneStaysFinished() {
        const Grid grid = Grid::fromText("..\\\n...\n");
        const Entry entry{Side::Right, 1};
        QVERIFY((reopened(grid, {.entry = entry, .time = 0}).details == io::Details{entry, 0}));
        QVERIFY((reopened(grid, {.entry = entry, .time = 2}).details == io::Details{entry, 2}));
        QVERIFY((reopened(grid, {.entry = entry}).details == io::Details{entry}));
        QVERIFY((reopened(grid, {.entry = entry, .time = 500}).details == io::Details{entry}));
    }

    void aPartHoldsTheWholeGridUnlessThatIsLeftOut() {
        const Grid grid = Grid::fromText("1234\n5678\n");
        QVERIFY(reopened(grid, {.area = Rect{1, 1, 2, 1}}).grid == grid);
        QVERIFY_THROWS_EXCEPTION(io::Error, reopened(grid, {.withGrid = false}));
        QVERIFY(QImage(path_).textKeys().isEmpty());
    }
};

GLOWGRID_TEST(ReopeningTest)
#include "reopening_test.moc"
