#include "puzzles/beam/tables.h"
#include "puzzles/octopus/tables.h"
#include "services/export/export.h"
#include "support/file_size_limit.h"
#include "support/save_file.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace glowgrid;
using namespace glowgrid::exporting;

class FailureTest : public QObject {
    Q_OBJECT

    using Export = std::function<void(const Control&)>;

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("out");
    Grid beam_ = test::sampleGrid("beam-110.txt");
    Grid octopuses_ = test::sampleGrid("octopus-example.txt");

    std::vector<Export> everyExport() {
        std::vector<Export> all{std::bind_front(saveEntryScores, beam_, path_),
                                std::bind_front(saveFlashesPerStep, octopuses_, 100, path_),
                                std::bind_front(saveFlashesPerCell, octopuses_, 100, path_)};
        for (const Format* format : {formatOf(".png"), formatOf(".svg"), formatOf(".gif")}) {
            all.emplace_back(std::bind_front(savePicture, octopuses_, Options{format}, path_));
        }
        all.emplace_back(std::bind_front(savePicture, octopuses_,
                                         Options{.format = formatOf(".pdf"), .cell = 4, .time = 3}, path_));
        return all;
    }

    bool onlyTheOldFileIsThere() const {
        return test::contents(path_) == "old" &&
               QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden) == QStringList{"out"};
    }

    QString refusal(const Grid& grid, const Options& options) const {
        try {
            savePicture(grid, options, path_);
            return {};
        } catch (const io::Error& error) {
            return QString(error.message()).remove(QLocale().groupSeparator());
        }
    }

private slots:
    void init() { test::saveFile(path_, "old"); }

    void cancellingKeepsTheOldFile() {
        for (const Export& save : everyExport()) {
            std::stop_source source;
            const auto stopHalfWay = [&source](double done) {
                if (done >= 0.5) {
                    source.request_stop();
                }
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, save({source.get_token(), stopHalfWay}));
            QVERIFY(onlyTheOldFileIsThere());
        }
    }

    void aFullDiskKeepsTheOldFile() {
        for (const Export& save : everyExport()) {
            QVERIFY_THROWS_EXCEPTION(io::Error, test::withFileSizeLimit(200, [&save] { save({}); }));
            QVERIFY(onlyTheOldFileIsThere());
        }
    }

    void absurdSizesAreRefusedWithTheLimit() {
        QVERIFY(refusal(beam_, {.cell = 200}).contains("16384"));
        QVERIFY(refusal(beam_, {.format = formatOf(".gif"), .cell = 40}).contains("4096"));
        QVERIFY(refusal(beam_, {.cell = 1'000'000'000}).contains("256"));
        QVERIFY(refusal(Grid(Kind::Beam, {1025, 1024}), {formatOf(".svg")}).contains("1048576"));
        QVERIFY(refusal(octopuses_, {.format = formatOf(".gif"), .time = 1'000'000}).contains("20000"));
        QVERIFY(refusal(octopuses_, {.format = formatOf(".pdf"), .time = 500}).contains("limit is 500"));
        QVERIFY(refusal(octopuses_, {.format = formatOf(".gif"), .waves = true, .time = latestTime})
                    .contains("20000"));
        QVERIFY_THROWS_EXCEPTION(io::Error, saveFlashesPerStep(octopuses_, longestStepTable + 1, path_));
        QVERIFY(onlyTheOldFileIsThere());
    }

    void optionsThatDoNotFitAreRefused() {
        QVERIFY(refusal(beam_, {.area = Rect{100, 0, 11, 1}}).contains("inside the 110×110 grid"));
        QVERIFY(refusal(beam_, {.entry = {Side::Top, 110}}).contains("top:110"));
        QVERIFY(refusal(beam_, {.format = formatOf(".gif"), .speed = 0}).contains("speed"));
        QVERIFY(refusal(octopuses_, {.format = formatOf(".gif"), .from = 5, .time = 4}).contains("step"));
    }
};

GLOWGRID_TEST(FailureTest)
#include "failure_test.moc"
