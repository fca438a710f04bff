#include "puzzles/beam/tables.h"
#include "puzzles/octopus/tables.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace glowgrid;
using namespace glowgrid::exporting;

class TablesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("out.csv");

private slots:
    void listsEveryEntryInOrder() {
        saveEntryScores(Grid::fromText(".|"), path_);
        QCOMPARE(test::contents(path_),
                 "entry,side,index,energized\nleft:0,left,0,2\ntop:0,top,0,1\ntop:1,top,1,1\n"
                 "right:0,right,0,1\nbottom:0,bottom,0,1\nbottom:1,bottom,1,1\n");
    }

    void listsTheFlashesOfEveryStep() {
        saveFlashesPerStep(test::sampleGrid("octopus-example.txt"), 20'000, path_);
        const QByteArrayList lines = test::contents(path_).trimmed().split('\n');
        QCOMPARE(lines.size(), 20'001);
        QCOMPARE(lines.first(3), (QByteArrayList{"step,flashes,total", "1,0,0", "2,35,35"}));
        QVERIFY(lines[100].endsWith(",1656") && lines[195].startsWith("195,100,"));
    }

    void listsTheFlashesOfEveryCell() {
        saveFlashesPerCell(Grid::fromText("09\n00"), 1, path_);
        QCOMPARE(test::contents(path_), "x,y,flashes\n0,0,0\n1,0,1\n0,1,0\n1,1,0\n");
        saveFlashesPerCell(Grid::fromText("0"), 1'000'000'000'000, path_);
        QCOMPARE(test::contents(path_), "x,y,flashes\n0,0,100000000000\n");
    }
};

GLOWGRID_TEST(TablesTest)
#include "tables_test.moc"
