#include "services/export/export.h"
#include "services/render/flash_guard.h"
#include "support/file_size_limit.h"
#include "support/save_file.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace glowgrid;
using namespace glowgrid::exporting;

class VideoTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("-a video; $(x).out");

    static QByteArray outputOf(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.start(program, QStringList{"-v", "error"} + arguments);
        process.waitForFinished(-1);
        return process.readAllStandardOutput();
    }

    std::vector<QImage> decoded(const Grid& grid, const Options& options) const {
        const QSize size = savePicture(grid, options, path_).pixels;
        const QByteArray bytes =
            outputOf("ffmpeg", {"-i", path_, "-sws_flags", "accurate_rnd+full_chroma_int", "-f", "rawvideo",
                                "-pix_fmt", "rgb32", "-"});
        std::vector<QImage> pictures;
        const qsizetype each = qsizetype(4) * size.width() * size.height();
        for (qsizetype at = 0; at + each <= bytes.size(); at += each) {
            pictures.push_back(QImage(reinterpret_cast<const uchar*>(bytes.constData() + at), size.width(),
                                      size.height(), QImage::Format_RGB32)
                                   .copy());
        }
        return pictures;
    }

    static double meanDifference(const QImage& a, const QImage& b) {
        double sum = 0;
        for (qsizetype i = 0; i < a.sizeInBytes(); ++i) {
            sum += std::abs(a.constBits()[i] - b.constBits()[i]);
        }
        return sum / (3.0 * a.width() * a.height());
    }

    static bool flashesWhenRepeated(const std::vector<QImage>& pictures, QRect board, std::size_t rate = 60) {
        render::FlashGuard guard(render::FlashGuard::Use::File);
        for (std::size_t i = 0; i < pictures.size() + 120; ++i) {
            guard.watch(render::FlashGuard::sample(pictures[i % pictures.size()], board),
                        std::chrono::milliseconds(i * 1000 / rate));
        }
        return guard.tripped();
    }

private slots:
    // After a skip in initTestCase(), Qt 6.4 would run nothing of the next class either.
    void init() {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            QSKIP("ffmpeg is not installed");
        }
    }

    void playsWhatWasDrawnInAFormThatBrowsersTake_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("codec");
        QTest::newRow("mp4") << ".mp4"
                             << "h264";
        QTest::newRow("webm") << ".webm"
                              << "vp9";
    }
    void playsWhatWasDrawnInAFormThatBrowsersTake() {
        QFETCH(QString, name);
        QFETCH(QString, codec);
        // 3 cells of 15 pixels make both sides odd.
        const Grid grid = Grid::fromText("876\n987\n585\n");
        const Options options{.format = formatOf(name), .cell = 15, .softenFlashes = false, .time = 2};
        const std::vector<QImage> pictures = decoded(grid, options);
        QCOMPARE(pictures.size(), 18U);
        std::size_t shown = 0;
        playPicture(grid, options, [&](const Outline& outline, const QImage& drawn, auto) {
            QCOMPARE(outline.frames, 18);
            const QImage& got = pictures.at(shown++);
            QCOMPARE_LT(meanDifference(drawn, got), 7);
            // Thin lines lose some colour, but a wrong range or matrix would shift all of it.
            const auto blurred = [](const QImage& image) {
                return image.scaled(4, 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            };
            QCOMPARE_LT(meanDifference(blurred(drawn), blurred(got)), 3);
        });
        QCOMPARE(shown, pictures.size());

        const QJsonValue stream = QJsonDocument::fromJson(
            outputOf("ffprobe", {"-show_streams", "-of", "json", path_}))["streams"][0];
        QCOMPARE(stream["codec_name"].toString(), codec);
        QCOMPARE(stream["pix_fmt"].toString(), "yuv420p");
        QCOMPARE(stream["color_space"].toString(), "bt709");
        QCOMPARE(stream["color_range"].toString(), "tv");
        QCOMPARE(stream["r_frame_rate"].toString(), "60/1");
        QCOMPARE(stream["width"].toInt(), 74);
    }

    void aSweepGivesEachEntryItsTime() {
        Options options{.format = formatOf(".mp4"), .cell = 8, .softenFlashes = false, .sweep = true};
        const Grid grid = Grid::fromText("..");
        QCOMPARE(decoded(grid, options).size(), 36U);
        options.holdEnd = true;
        QCOMPARE(decoded(grid, options).size(), 36U + 90);
    }

    void whatIsDecodedDoesNotFlash() {
        const Grid inUnison(Kind::Octopus, {6, 6});
        const QRect board(14, 14, 24, 24);
        Options options{.format = formatOf(".mp4"), .cell = 4, .speed = 50, .loop = Cycle{10, 10}};
        QVERIFY(!flashesWhenRepeated(decoded(inUnison, options), board));
        options.softenFlashes = false;
        QVERIFY(flashesWhenRepeated(decoded(inUnison, options), board));
    }

    void aWholeRunHasItsLengthAndFrameAndDoesNotFlash() {
        const std::vector<QImage> pictures =
            decoded(test::sampleGrid("octopus-example.txt"),
                    {.format = formatOf(".mp4"), .frame = QSize(96, 96), .seconds = 3});
        QCOMPARE(pictures.size(), 90U);
        QCOMPARE(pictures.front().size(), QSize(96, 96));
        QVERIFY(!flashesWhenRepeated(pictures, {}, 30));
    }

    void aTemporaryFolderThatFillsUpKeepsTheOldFile() {
        for (const char* name : {".webm", ".mp4"}) {
            const Options options{.format = formatOf(name), .cell = 20, .softenFlashes = false, .time = 3};
            const Grid grid = Grid::fromText("876\n987\n");
            savePicture(grid, options, path_);
            const auto needed = std::size_t(QFileInfo(path_).size());
            test::saveFile(path_, "old");
            QVERIFY_THROWS_EXCEPTION(
                io::Error, test::withFileSizeLimit(needed / 2, [&] { savePicture(grid, options, path_); }));
            QCOMPARE(test::contents(path_), "old");
        }
    }

    void cancellingKeepsTheOldFile() {
        test::saveFile(path_, "old");
        std::stop_source source;
        const Control stopHalfWay{source.get_token(), [&source](double done) {
                                      if (done >= 0.5) {
                                          source.request_stop();
                                      }
                                  }};
        const Options options{.format = formatOf(".webm"), .cell = 4, .softenFlashes = false};
        QVERIFY_THROWS_EXCEPTION(Cancelled, savePicture(Grid::fromText("...."), options, path_, stopHalfWay));
        QCOMPARE(test::contents(path_), "old");
        QCOMPARE(QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }
};

GLOWGRID_TEST(VideoTest)
#include "video_test.moc"
