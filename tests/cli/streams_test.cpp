#include "cli/program.h"
#include "support/save_file.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace glowgrid;

/// What the command line does with standard streams, odd names and hopeless waits.
class StreamsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// The shell sets up what QProcess cannot. In `script`, $0 is the program and $1 a small beam grid.
    test::Outcome inShell(const QString& script) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start("sh", {"-c", script, GLOWGRID_CLI_PROGRAM, test::dataPath("grids/beam-ring.txt")});
        return test::finish(process);
    }

private slots:
    void aTableOnAnOpenStreamIsAddedToIt() {
        for (const QString target : {"/dev/stdout >>log", "- >>log", "/dev/fd/3 3>>log"}) {
            test::saveFile(folder_.filePath("log"), "earlier\n");
            QCOMPARE(inShell(R"("$0" beam "$1" --csv )" + target).status, 0);
            const QByteArray log = test::contents(folder_.filePath("log"));
            QVERIFY2(log.startsWith("earlier\nentry,side,index,energized\nleft:0,") &&
                         !log.contains("Energized"),
                     log);
            QVERIFY(!QFile::exists(folder_.filePath("-")));
        }
        QVERIFY(test::run({"beam", "@grids/beam-ring.txt", "--csv", "-", "--json"}).refusedFor("share"));
        QVERIFY(test::run({"octopus", "-", "--steps", "1", "--csv-steps", "-", "--csv-cells", "-"}, "9")
                    .refusedFor("share"));
    }

    void namesNeverSteerTheTerminal() {
        const test::Outcome missing = test::run({"solve", "\x1b]0;title\x07"});
        QVERIFY(missing.refusedFor(R"(\x1b]0;title\x07)") && !missing.err.contains('\x1b'));
        const test::Outcome drawn =
            test::run({"render", "@grids/beam-ring.txt", "-o", folder_.filePath("\x1b[2J.png")});
        QVERIFY(drawn.out.contains(R"(\x1b[2J.png)") && !drawn.out.contains('\x1b'));
    }

    void opensANameThatIsNotUtf8() {
        const test::Outcome read =
            inShell(R"sh(name=$(printf 'caf\351'); cp "$1" "$name"; "$0" solve "$name")sh");
        QCOMPARE(read.out, test::run({"solve", "@grids/beam-ring.txt"}).out);
        QVERIFY(inShell(R"sh("$0" beam "$1" --csv "$(printf 'th\351')")sh")
                    .refusedFor(R"(th\xe9: its name is not UTF-8)"));
    }

    void aHopelessCountSaysSoAndTakesALimit() {
        const QString path = folder_.filePath("large.txt");
        test::saveFile(path, test::run({"generate", "octopus", "--size", "300x300"}).out.toStdString());
        const QStringList count{"octopus", path, "--steps", "1000000000000"};
        const test::Outcome limited = test::run(count + QStringList{"--max-steps", "50", "--json"});
        QCOMPARE(limited.status, 3);
        QVERIFY(limited.json()["flashes"].isNull() && limited.json()["steps_tried"] == 50);

        QProcess process;
        test::start(process, count);
        process.setReadChannel(QProcess::StandardError);
        QVERIFY(process.waitForReadyRead(120'000));
        process.kill();
        QVERIFY(
            test::finish(process).err.contains(QRegularExpression("about \\d+ (days|years)\\. --max-steps")));
    }
};

GLOWGRID_TEST(StreamsTest)
#include "streams_test.moc"
