#include "services/io/reader.h"
#include "support/suite.h"

using namespace glowgrid;

class SeveralGridsTest : public QObject {
    Q_OBJECT

    static std::vector<io::FoundGrid> choiceIn(QStringView text) {
        try {
            io::readText(text);
            return {};
        } catch (const io::SeveralGrids& several) {
            return several.grids();
        }
    }

private slots:
    void listsEachDifferentGridOnce() {
        const QString text =
            "small = '''\n123\n456\n789'''\n\nagain = ['123', '456', '789']\n\n# ./..\n# |..-\n";
        const std::vector<io::FoundGrid> grids = choiceIn(text);
        QCOMPARE(grids.size(), 2U);
        QCOMPARE(grids[0].description(), "line 2: 3×3, octopus");
        QCOMPARE(grids[1].description(), "line 8: 4×2, beam");
        QCOMPARE(grids[1].preview, "./..\n|..-\n");
        QCOMPARE(io::readText(text, {}, 1).grid.text(), "123\n456\n789\n");
        QCOMPARE(io::readText(text, {}, 2).grid.text(), "./..\n|..-\n");
        QVERIFY(io::readText(text, {}, 2).hasOtherContent);
        for (const int number : {0, 3}) {
            QVERIFY_THROWS_EXCEPTION(io::Error, io::readText(text, {}, number));
        }
    }

    // Or someone whose own input has a typo would be given the example's answers.
    void aDamagedGridIsOnTheList() {
        const QString text = "example:\n1234\n5678\n1234\n\nmine:\n1111\n22x2\n3333\n";
        const std::vector<io::FoundGrid> grids = choiceIn(text);
        QCOMPARE(grids.size(), 2U);
        QCOMPARE(grids[1].description(), "line 7: 4×3, octopus, damaged");
        try {
            io::readText(text, {}, 2);
            QFAIL("it was read");
        } catch (const io::Error& error) {
            QVERIFY2(error.message().startsWith("Line 8, column 3"), error.what());
        }
    }

    void oneGridIsNumberOne() {
        for (const char16_t* text : {u"12\n34", u"{\"glowgrid\": 1, \"rows\": [\"12\", \"34\"]}"}) {
            QCOMPARE(io::readText(text, {}, 1).grid.text(), "12\n34\n");
            QVERIFY_THROWS_EXCEPTION(io::Error, io::readText(text, {}, 2));
        }
    }
};

GLOWGRID_TEST(SeveralGridsTest)
#include "several_grids_test.moc"
