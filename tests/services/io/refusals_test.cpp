#include "glowgrid/core/random_grid.h"
#include "services/io/reader.h"
#include "support/suite.h"

#include <QRegularExpression>

using namespace glowgrid;

class RefusalsTest : public QObject {
    Q_OBJECT

    static io::Error errorFor(const QByteArray& bytes) {
        try {
            return io::Error("read as " + QString::fromStdString(io::readBytes(bytes).grid.text()));
        } catch (const io::Error& error) {
            return error;
        }
    }

private slots:
    void namesTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("pattern");
        const auto add = [](const char* name, const QByteArray& bytes, const char* pattern) {
            QTest::newRow(name) << bytes << pattern;
        };
        const auto addFile = [add](const char* name, const char* pattern) {
            add(name, test::contents(test::dataPath("refused/") + name), pattern);
        };
        addFile("cut-off-last-row.txt", "^Line 10, column 8: .*short.* 10 .* 7");
        addFile("energized-map.txt", "^Line 1, column 1: .*# map");
        addFile("mixed.txt", "^Line 2, column 1: .*mixed");
        addFile("short-row.txt", "^Line 4, column 10: .*short");
        addFile("short-rows-below.txt", "^Line 11, column 5: .*short");
        addFile("two-grids.txt",
                "^Line 14, column 1: .*several grids.*\n.*1. line 2: 10×10, octopus\n.*2. line 14: 10×10");
        addFile("typo-in-first-row.txt", "^Line 1, column 6: expected a digit.*'x'");
        add("empty", "", "empty");
        add("white space", " \r\n\t\n", "empty");
        add("prose", "Please log in to get your input.", "no grid");
        add("subscripts", "[1][2][3]\n[4][5][6]", "no grid");
        add("binary", QByteArray("GIF89a\x10\0\x10\0", 10), "binary");
        add("long first row", "1234\n123\n456\n", "^Line 1, column 4: .*long");
        add("short first row", "12\n123\n456\n", "^Line 1, column 3: .*short");
        add("number after a blank line", "123\n456\n\n16\n", "^Line 4, column 3: .*short");
        add("space in a row", "1234\n12 4\n1234\n", "^Line 2, column 3: .*' '");
        add("bracket in a row", "12]4\n1234\n", "^Line 1, column 3: .*']'");
        add("row with a remark", "123456\n123456\n123456 last one\n", "^Line 3, column 7");
        add("list with a remark", "1,2,3\n4,5,6\n7,8,9 last\n", "^Line 3, column 7");
        add("row with a label", "input: 123456\n123456\n123456\n", "^Line 1, column 1");
        add("badly damaged row", "1xxxx6\n123456\n123456\n", "^Line 1, column 2");
        add("autocorrected dash", "é\n  ..—.\n  ....\n", "^Line 2, column 5: .*'—'");
        add("level of two digits", "1,2,3\n4,10,6\n7,8,9", "^Line 2, column 4: .*single");
        add("empty field", "1,2,3\n4,,6\n7,8,9", "^Line 2, .*short");
        add("short row in a literal", "let s = \"12\n123456\n123456\";", "^Line 1, column 12: .*short");
        add("short row in a string", R"(s = "123456\n123456\n1")", "^Line 1, column 23: .*short");
        add("words among strings", R"(["1234", "oops", "1234"])", "several grids");
        add("long row with two mirrors", ".\\.\n\\\\..\n...\n", "^Line 2, column 4: .*long");
        add("typo among doubled", "\\\\\\\\.\n\\\\..\n...\n..\n", "^Line 4, .*short");
        add("map with dark rows", "....\n####\n....\n", "# map");
        add("map that is all lit", "##\n##\n", "# map");
        add("arrow map", ">\\.\n.v.\n", "arrows");
        add("decimals", "1.0,2.0\n3.0,4.0\n", "^Line 1, column 2: .*decimals");
        add("empty column", "1,,3\n4,,6\n", "^Line 1, column 3: .*empty");
        add("gaps in rows", "123 456\n789 123\n", "^Line 1, column 2: .*separator");
        add("one row commented out", "[\n\"123\",\n\"456\",\n// \"789\",\n]", "several grids");
        add("halves of a grid", "123\n456\n\n789\n", "If they are one grid");
        add("two strings in a list", R"(["12\n34", "56\n78"])", "several grids");
        add("program with tables but no grid",
            "import sys\nTURN = [[1, 0, 3, 2],\n [3, 2, 1, 0]]\nBITS = {\n \"0\": \"0000\",\n \"1\": "
            "\"0001\",\n}\n"
            "if c in '|-':\n  go(100)\n# -----\nprint(2023, 16)\n",
            "no grid");
        add("blank line between grids", "12\n34\n\n56\n78\n", "2. line 4: 2×2");
        add("grids of two sizes", "12\n34\n\n567\n789\n", "several grids");
        add("one of each kind", "12\n34\n\n..\n./\n", "several grids");
        add("two fences", "```\n12\n34\n```\n```\n56\n78\n```", "several grids");
        add("two variables", "a = \"12\\n34\"\nb = \"56\\n78\"\n", "several grids");
        add("two in one string", R"("12\n34\n\n56\n78")", "several grids");
        add("list of grids", "[[[1,2],[3,4]],[[5,6],[7,8]]]", "several grids");
    }

    void namesTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, pattern);
        const QString message = errorFor(bytes).message();
        QVERIFY2(message.contains(QRegularExpression(pattern)), qPrintable(message));
    }

    void noDamagedRowIsSkipped() {
        for (const Kind kind : {Kind::Beam, Kind::Octopus}) {
            for (const int width : {2, 3, 4, 10}) {
                const auto clean = QByteArray::fromStdString(randomGrid(kind, {width, 4}, 7, 0.5).text());
                for (qsizetype at = 0; at < clean.size(); ++at) {
                    for (const char* typo : {"", "x", "O", "?", "*", "_", " ", "#", "é", "(", "\"", "+"}) {
                        const QByteArray damaged = QByteArray(clean).replace(at, 1, typo);
                        QVERIFY2(clean[at] == '\n' || errorFor(damaged).place(), damaged);
                    }
                }
            }
        }
    }

    void marksThePlaceInALongLine() {
        const QByteArray row(300, '.');
        const io::Error error = errorFor(row + '\n' + QByteArray(row).replace(200, 1, "x") + '\n');
        QCOMPARE(error.place()->line, 2);
        QCOMPARE(error.place()->column, 201);
        QCOMPARE(error.place()->excerpt[error.place()->mark], u'x');
        QVERIFY(error.place()->excerpt.size() < 90);
    }

    void explainsFilesThatDoNotOpen() {
        QVERIFY_THROWS_EXCEPTION(io::Error, io::readFile(test::dataPath("no such file")));
        QVERIFY_THROWS_EXCEPTION(io::Error, io::readFile(test::dataPath("grids")));
    }
};

GLOWGRID_TEST(RefusalsTest)
#include "refusals_test.moc"
