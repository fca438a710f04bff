#include "cli/program.h"

#include <QImageReader>
#include <QTemporaryDir>

using namespace glowgrid;
using test::Outcome;
using test::run;

class RenderCommandTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    Outcome render(const QByteArray& grid, const char* name, const QStringList& options = {}) {
        return run(QStringList{"render", "-", "--json", "-o", folder_->filePath(name)} + options, grid);
    }

private slots:
    void init() { folder_.emplace(); }

    void writesEachFormatWithNoDisplay() {
        for (const char* name : {"out.png", "out.svg", "out.GIF"}) {
            const Outcome outcome = render(".\\.\n...", name, {"--cell", "30", "--caption"});
            QCOMPARE(outcome.status, 0);
            QCOMPARE(outcome.err, "");
            QCOMPARE(QImage(folder_->filePath(name)).size(),
                     QSize(outcome.json()["width"].toInt(), outcome.json()["height"].toInt()));
        }
    }

    void animatesWhatIsAskedFor() {
        const auto frames = [this](const QByteArray& grid, const QStringList& options) {
            return render(grid, "out.gif", options).status == 0
                       ? QImageReader(folder_->filePath("out.gif")).imageCount()
                       : 0;
        };
        QCOMPARE(frames(".....", {}), 6);
        QCOMPARE(frames(".....", {"--steps", "3"}), 4);
        QCOMPARE(frames(".....", {"--entry", "top:2"}), 2);
        QCOMPARE(frames(".....", {"--sweep"}), 12);
        QCOMPARE(frames("123", {"--from-step", "5", "--steps", "11", "--flash-counts"}), 7);
    }

    void refusesWhatItCannotDraw() {
        QVERIFY(render("..", "out.jpg").refusedFor(".png, .svg, .gif"));
        QVERIFY(render("..", "out.png", {"--sweep"}).refusedFor(".gif"));
        QVERIFY(render("..", "out.png", {"--region", "1,0,2x1"}).refusedFor("2×1"));
        QVERIFY(render("..", "out.png", {"--entry", "top:2"}).refusedFor("0 to 1"));
        QVERIFY(render("12", "out.png", {"--entry", "top:0"}).refusedFor("beam grid"));
        QVERIFY(render("12", "out.gif", {"--from-step", "5", "--steps", "4"}).refusedFor("step"));
        QVERIFY(render(QByteArray(100, '.'), "out.png", {"--cell", "256"}).refusedFor("16384"));
        QVERIFY(render("..", "missing/out.png").refusedFor("folder"));
        QVERIFY(QDir(folder_->path()).isEmpty());
    }
};

GLOWGRID_TEST(RenderCommandTest)
#include "render_command_test.moc"
