#include "debugger/project/grid_span.h"
#include "debugger/project/languages.h"
#include "debugger/project/project.h"
#include "debugger/project/save_watch.h"
#include "debugger/project/solvers.h"
#include "services/io/error.h"
#include "support/save_file.h"
#include "support/systems.h"

#include <thread>

using namespace glowgrid;
using namespace glowgrid::debug;

class ProjectTest : public QObject {
    Q_OBJECT

    struct Folder {
        QTemporaryDir made;

        QString path(const QString& name = {}) const {
            return QDir::cleanPath(QDir(made.path()).canonicalPath() + u'/' + name);
        }
        QString add(const QString& name, const QByteArray& text = "x") const {
            QDir().mkpath(QFileInfo(path(name)).path());
            test::saveFile(path(name), text.toStdString());
            return path(name);
        }
    };

    static QByteArray inForm(const Grid& grid, const QByteArray& form) {
        const QByteArrayList pieces = form.split('@');
        QByteArrayList rows = QByteArray::fromStdString(grid.text()).trimmed().split('\n');
        for (QByteArray& row : rows) {
            row = QString::fromLatin1(row)
                      .split("", Qt::SkipEmptyParts)
                      .join(QString::fromLatin1(pieces[1]))
                      .toLatin1();
            row.replace("\\", pieces.size() > 4 ? "\\\\" : "\\");
        }
        return pieces[0] + rows.join(pieces[2]) + pieces[3];
    }

private slots:
    void plantsAGridInTheFormOfTheOld() {
        const std::array beams{Grid::fromText("\\.|..\n.-../\n..\\\\.\n|...\\\n/.-.."),
                               Grid::fromText("\\\\/\n.|\\\n--.")};
        const std::array octopuses{test::sampleGrid("octopus-example.txt"), Grid::fromText("019\n887\n123")};
        // Before, between cells, between rows and after; a fifth piece doubles the backslashes.
        const std::vector<std::pair<QByteArray, bool>> forms{{"@@\n@\n", true},
                                                             {"\xEF\xBB\xBF@@\r\n@", true},
                                                             {"x = r'''@@\n@'''\n# -----\n", true},
                                                             {"g = [\n  \"@@\",\n  \"@\"]@", true},
                                                             {"s = \"@@\\n@\";@", true},
                                                             {"g.add(\"@@\");\n g.add(\"@\");@", true},
                                                             {"const g =\n    \\\\@@\n    \\\\@\n;", true},
                                                             {"\"\"\"\n  |@@\n  |@\n\"\"\"", true},
                                                             {"@@\n@", false},
                                                             {"s = '@@@'", false},
                                                             {"g = [[@, @],\n     [@]]", false},
                                                             {"int g[] = {@,@,\n@};", false}};
        for (const auto& [form, isBeam] : forms) {
            const auto& [old, other] = isBeam ? beams : octopuses;
            QByteArray text = inForm(old, form);
            const std::vector<GridSpan> spans = findGridSpans(text);
            QVERIFY2(spans.size() == 1 && spans[0].grid == old, text.constData());
            QCOMPARE(text.replace(spans[0].begin, spans[0].end - spans[0].begin, spans[0].written(other)),
                     inForm(other, form));
        }
    }

    void knowsAGridWithoutLineEndsByItsSize() {
        Grid beam(Kind::Beam, {110, 110});
        std::ranges::copy(std::array<Cell, 3>{1, 2, 3}, beam.cells().begin() + 200);
        const std::vector<GridSpan> spans = findGridSpans(inForm(beam, "s = r'@@@'"));
        QVERIFY(spans.size() == 1 && spans[0].grid == beam);
    }

    void takesNothingElseForAGrid() {
        for (const QByteArray& text :
             {QByteArray("# -----\n").repeated(5), QByteArray("1721\n9790\n3661\n").repeated(70),
              QByteArray("//////////\nint a = 1234567890;\n"), QByteArray()}) {
            QVERIFY2(findGridSpans(text).empty(), text.constData());
        }
    }

    void takesTheRepositoryButLinksToInstalledPackages() {
        const Folder home;
        home.add(".git/objects/pack");
        home.add("2023/solve.py");
        home.add("2023/__pycache__/solve.pyc");
        home.add("venv/pyvenv.cfg");
        QFile::link(home.path(), home.path("2023/loop"));
        const Project project = surveyProject(home.path("2023"));
        QCOMPARE(project.root, home.path());
        QCOMPARE(nearestFiles(project), QStringList(home.path("2023/solve.py")));
        QVERIFY(project.covers(home.path("2023/new")) && !project.covers(home.path("venv/pyvenv.cfg")) &&
                !project.covers(home.path() + "-old"));
    }

    void copiesLessOfALargeProject() {
        const Folder home;
        home.add(".git/HEAD");
        home.add("day/solve.py");
        home.add("target/CACHEDIR.TAG");
        QFile::resize(home.add("target/huge"), maxProjectBytes + 1);
        QCOMPARE(surveyProject(home.path("day")).root, home.path());
        QFile::resize(home.add("film.mp4"), maxProjectBytes + 1);
        QCOMPARE(surveyProject(home.path("day")).root, home.path("day"));
        QCOMPARE(surveyProject(home.path()).root, "");
    }

    void splitsACommandLine() {
        Invocation how;
        // On Windows a backslash belongs to a path.
        how.setLine(test::onWindows ? "~/bin/py 'a \"b\" ~' 'c \" d'\" e\" '' x~ <\"in 1.txt\" {} '$(id)|'"
                                    : "~/bin/py 'a \"b\" ~' \"c \\\" d\"\\ e '' x~ <in\\ 1.txt {} '$(id)|'");
        QCOMPARE(how.command, QStringList({QDir::homePath() + "/bin/py", "a \"b\" ~", "c \" d e", "", "x~",
                                           "{}", "$(id)|"}));
        QCOMPARE(how.standardInput, "in 1.txt");
        Invocation again;
        again.setLine(how.line());
        QVERIFY(again == how);
        how.setLine("bin\\day16");
        QCOMPARE(how.command, QStringList(test::onWindows ? "bin\\day16" : "binday16"));
        how.setLine("PART=2 ./solve");
        QCOMPARE(how.line(), "env PART=2 ./solve");
        for (const char* line : {"a 'b", "a <", "make && ./a", "cat x | a", "a > b"}) {
            QVERIFY_THROWS_EXCEPTION(io::Error, how.setLine(line));
        }
    }

    void runsASourceFromWhereItsFilesAreFound() {
        const Folder home;
        home.add("deep/input.txt");
        QCOMPARE(usualWay(home.add("deep/a.py", "open('input.txt')"), home.path()).folder, home.path("deep"));
        QCOMPARE(usualWay(home.add("deep/b.py", "open('deep/input.txt')")).folder, home.path());
        QVERIFY_THROWS_EXCEPTION(io::Error, usualWay(home.add("notes.txt")));
    }

    void listsTheSolversInAFolder_data() {
        // Each file is `name=text`; those that are to be listed start with a star.
        QTest::addColumn<QStringList>("files");
        QTest::newRow("a year") << QStringList{"day13.py=mirror", "day15.py=x", "*day16.py=beam",
                                               "util.py=x"};
        QTest::newRow("two years") << QStringList{"2021/day16.py=packet", "*2021/day11.py=flash",
                                                  "2023/day11.py=galaxy", "2023/day12.py=x"};
        QTest::newRow("a class") << QStringList{"*ann.py=flash",           "*bo.js=x",
                                                "*cy/main.py=import cave", "cy/cave.py=flash",
                                                "*di/Day.java=void main(", "di/Cave.java=flash"};
        QTest::newRow("a class by number")
            << QStringList{"*01.py=flash", "*02.py=flash", "*03.py=x", "*11.py=flash", "*12.py=flash"};
        QTest::newRow("tests and tools")
            << QStringList{"*solve.py=beam", "test_solve.py=beam", "fetch.py=x", "setup.py=x"};
        QTest::newRow("only tests") << QStringList{"*test_cave.py=flash"};
        QTest::newRow("none") << QStringList{"notes.txt=beam"};
    }

    void listsTheSolversInAFolder() {
        QFETCH(QStringList, files);
        const Folder home;
        QStringList expected;
        for (const QString& file : files) {
            const QString path =
                home.add(file.section(u'=', 0, 0).remove(u'*'), file.section(u'=', 1).toUtf8());
            expected += file.startsWith(u'*') ? QStringList(path) : QStringList();
        }
        QStringList found;
        std::ranges::transform(findSolvers(home.path()), std::back_inserter(found), &FoundSolver::path);
        QCOMPARE(found, expected);
    }

    void watchesTheSolverAndItsInputFirst() {
        const Folder home;
        home.add(".git/HEAD");
        home.add("picture.png");
        const QStringList files{home.add("day16.py"), home.add("input16.txt"), home.add("day15.py")};
        QCOMPARE(filesToWatch(usualWay(files.front())), files);
    }

    void waitsForAnEditorToPutTheFileBack() {
        const Folder home;
        const QString path = home.add("solve.py");
        const SaveWatch watch({path});
        QFile::remove(path);
        const std::jthread editor([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(600));
            home.add("solve.py", "new");
        });
        QVERIFY(watch.wait({}));
        QCOMPARE(test::contents(path), "new");
    }
};

GLOWGRID_TEST(ProjectTest)
#include "project_test.moc"
