#include "cli/program.h"
#include "support/systems.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace glowgrid;
using test::Outcome;
using test::run;

class DebugCommandsTest : public QObject {
    Q_OBJECT

    static QString firstLikely(const Outcome& outcome) {
        return outcome.json().value("likely")[0]["id"].toString();
    }

    static QString verdict(const QStringList& arguments) {
        return run(QStringList{"check", "--json", "--random", "5"} + arguments).json()["verdict"].toString();
    }

private slots:
    void comparesBeamOutput() {
        const QString grid = "@grids/beam-ring.txt";
        const QByteArray right = run({"beam", grid, "--entry", "top:1", "--map"}).out.toUtf8();
        const Outcome same = run({"diff", grid, "-", "--entry", "top:1", "--json"}, right);
        QCOMPARE(same.status, 0);
        QCOMPARE(same.json()["match"], true);

        const Outcome differs = run({"diff", grid, "-", "--json"}, "0,0\n");
        QCOMPARE(differs.status, 1);
        QCOMPARE(differs.json()["match"], false);
        QCOMPARE(differs.json()["first"].toObject(), (QJsonObject{{"x", 1}, {"y", 0}}));
        QCOMPARE(differs.json()["missing"], 7);
        QCOMPARE(differs.json()["extra"], 0);
        QVERIFY(run({"diff", grid, "-"}, "Part 1: 8").refusedFor("map"));
    }

    void comparesOctopusOutput() {
        const Outcome outcome = run({"diff", "@grids/octopus-zeros.txt", "-", "--json"},
                                    "After step 1:\n111\n111\n\nAfter step 2:\n222\n232\n");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.json()["step"], 2);
        QCOMPARE(outcome.json()["first"].toObject(), (QJsonObject{{"x", 1}, {"y", 1}}));
    }

    void saysWhatItGuessedAboutAnOutput() {
        const Outcome outcome =
            run({"diff", "@grids/octopus-example.txt", "@outputs/octopus-counted-from-0.txt", "--json"});
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.err.contains("counted from 0"));
        QCOMPARE(outcome.json()["notices"].toArray().size(), 1);
    }

    void diagnosesANumber() {
        const auto diagnose = [](const char* answer) {
            return run(
                {"diagnose", "@grids/octopus-example.txt", "--part", "2", "--answer", answer, "--json"});
        };
        QCOMPARE(diagnose("195").status, 0);
        QCOMPARE(diagnose("195").json()["correct"], true);
        const Outcome wrong = diagnose("95");
        QCOMPARE(wrong.status, 1);
        QCOMPARE(wrong.json()["expected"], 195);
        QCOMPARE(firstLikely(wrong), "part-2-after-part-1");
        QCOMPARE(diagnose("-7").json()["likely"], QJsonValue(QJsonArray()));
    }

    void writesATestPack() {
        const QTemporaryDir parent;
        for (const QString kind : {"beam", "octopus"}) {
            const QString folder = parent.filePath("new/" + kind);
            const Outcome outcome = run({"tests", kind, "-o", folder, "--json"});
            QCOMPARE(outcome.status, 0);
            const QJsonObject answers =
                QJsonDocument::fromJson(test::contents(folder + "/answers.json")).object();
            QCOMPARE(outcome.json()["answers"], answers);
            const QString file = kind + "-01.txt";
            const QJsonObject solved = run({"solve", folder + '/' + file, "--json"}).json();
            QCOMPARE(answers[file].toObject(),
                     (QJsonObject{{"part1", solved["part1"]}, {"part2", solved["part2"]}}));
        }
        QVERIFY(run({"tests", "beam"}).refusedFor("--output"));
        QVERIFY(run({"tests", "beam", "-o", "/dev/null/pack"}).refusedFor("Cannot make"));
    }

    void shrinksAWrongSolver() {
        const Outcome outcome = run({"check", "beam", "--input", "@grids/beam-110.txt", "--json", "--",
                                     SAMPLE_SOLVER_PROGRAM, "1", "no-direction", "{}"});
        QCOMPARE(outcome.status, 1);
        const QJsonObject result = outcome.json();
        QCOMPARE(result["verdict"], "wrong");
        QVERIFY(result["runs"].toInt() > 1 && result["got"].toInt() < result["expected"].toInt());
        const QByteArray grid = result["grid"].toVariant().toStringList().join(u'\n').toUtf8();
        QCOMPARE(run({"solve", "-", "--json"}, grid).json()["part1"], result["expected"]);
        QCOMPARE(firstLikely(outcome), "visited-without-direction");
    }

    void givesEveryVerdict() {
        QCOMPARE(run({"check", "octopus", "--part", "2", "--random", "5", "--", SAMPLE_SOLVER_PROGRAM, "2",
                      "none"})
                     .status,
                 0);
        QCOMPARE(verdict({"beam", "--", SAMPLE_SOLVER_PROGRAM, "1", "none"}), "agrees");
        QCOMPARE(verdict(QStringList{"beam", "--"} + test::inPython("raise SystemExit(1)")), "crash");
        QCOMPARE(verdict(QStringList{"beam", "--"} + test::inPython("pass")), "no-answer");
        QCOMPARE(verdict(QStringList{"beam", "--timeout", "0.05", "--"} +
                         test::inPython("import time; time.sleep(600)")),
                 "timeout");
        QVERIFY(run({"check", "beam"}).refusedFor("after --"));
        QVERIFY(run({"check", "beam", "--", "./no-such-program"}).refusedFor("Cannot start"));
    }

    void fitsRealSolvers() {
        QCOMPARE(
            verdict({"beam", "--as", "day16.txt", "--", SAMPLE_SOLVER_PROGRAM, "1", "none", "day16.txt"}),
            "agrees");
        QCOMPARE(verdict({"beam", "--answer", "Answer: (\\d+)", "--", SAMPLE_SOLVER_PROGRAM, "1", "timed"}),
                 "agrees");
        QCOMPARE(verdict({"beam", "--any-shape", "--", SAMPLE_SOLVER_PROGRAM, "1", "square-only"}), "crash");
        QCOMPARE(verdict({"beam", "--size", "5x4", "--", SAMPLE_SOLVER_PROGRAM, "1", "square-only"}),
                 "crash");
    }

    void interruptionEndsTheSolverAndClearsUp() {
        const QTemporaryDir folder;
        const QString note = folder.filePath("note");
        QProcess process;
        test::start(process,
                    {"check", "beam", "--unconfined", "--timeout", "600", "--", "sh", "-c",
                     R"(echo "/proc/$$ $1" >"$0.new"; mv "$0.new" "$0"; exec sleep 600)", note, "{}"});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(note), 60'000);
        process.terminate();
        QCOMPARE(test::finish(process).status, -1);
        for (const QByteArray& path : test::contents(note).trimmed().split(' ')) {
            QVERIFY2(!QFileInfo::exists(path), path);
        }
    }
};

GLOWGRID_TEST(DebugCommandsTest)
#include "debug_commands_test.moc"
