#include "cli/program.h"

#include <QRegularExpression>

using namespace glowgrid;
using test::Outcome;
using test::run;

class UsageTest : public QObject {
    Q_OBJECT

    const QStringList commands_{"solve",    "beam",  "octopus", "generate", "diff",
                                "diagnose", "check", "render",  "improve",  "search"};

private slots:
    void hasHelpAndAVersion() {
        QVERIFY(run({"--version"}).out.contains(QRegularExpression(R"(^glowgrid-cli \d+\.\d+\.\d+\n$)")));
        const Outcome help = run({"--help"});
        QCOMPARE(help.status, 0);
        for (const QString& command : commands_) {
            QVERIFY(help.out.contains("\n  " + command + ' '));
            QVERIFY(run({command, "--help"}).out.contains("Usage: glowgrid-cli " + command));
        }
    }

    void refusesBadUsage() {
        QVERIFY(run({}).refusedFor("solve"));
        QVERIFY(run({"slove", "-"}).refusedFor("slove"));
        QVERIFY(run({"solve"}).refusedFor("FILE"));
        QVERIFY(run({"solve", "no such file"}).refusedFor("Cannot open no such file"));
        QVERIFY(run({"beam", "-", "--entry", "middle:1"}).refusedFor("left:0"));
        QVERIFY(run({"beam", "-", "--all", "--map"}).refusedFor("--map"));
        for (const char* steps : {"-1", "1.5", "0x10", "1000000000001", "99999999999999999999"}) {
            QVERIFY(run({"octopus", "-", "--steps", steps}).refusedFor("1000000000000"));
        }
        for (const char* size : {"0x5", "8193x1", "5", "5x5x5"}) {
            QVERIFY(run({"generate", "beam", "--size", size}).refusedFor("8192"));
        }
    }

    void reportsAFullStandardOutput() {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        test::start(process, {"generate", "beam", "--size", "5x5"});
        QVERIFY(test::finish(process).refusedFor("Cannot write"));
    }
};

GLOWGRID_TEST(UsageTest)
#include "usage_test.moc"
