#include "cli/program.h"
#include "support/save_file.h"

#include <QTemporaryDir>

using namespace glowgrid;

/// With a script in the place of ffmpeg.
class RenderVideoTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QByteArray realPath_ = qgetenv("PATH");

    QString video() const { return folder_->filePath("out.mp4"); }
    QStringList arguments() const { return {"render", "@grids/beam-ring.txt", "-o", video(), "--no-soften"}; }

    void installFfmpeg(const QByteArray& encoder, const QByteArray& body) const {
        const QString path = folder_->filePath("ffmpeg");
        test::saveFile(path, ("#!/bin/sh\nPATH='" + realPath_ + "'\ncase \"$*\" in *-encoders*) echo ' V " +
                              encoder + " H.264'; exit;; esac\n" + body + "\n")
                                 .toStdString());
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    bool refusedFor(const QString& cause) const {
        return test::run(arguments()).refusedFor(cause) && test::contents(video()) == "old";
    }

    static bool isRunning(const QByteArray& id) {
        QFile status("/proc/" + id + "/stat");
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z");
    }

private slots:
    void init() {
        folder_.emplace();
        qputenv("PATH", QFile::encodeName(folder_->path()));
        test::saveFile(video(), "old");
    }
    void cleanup() { qputenv("PATH", realPath_); }

    void saysWhatIsMissing() {
        QVERIFY(refusedFor("needs the program ffmpeg"));
        installFfmpeg("libx264rgb", "");
        QVERIFY(refusedFor("without the encoder libx264"));
    }

    void aFailureKeepsTheOldFile() {
        installFfmpeg("libx264", "echo 'No space left' >&2; exit 1");
        QVERIFY(refusedFor("ffmpeg failed: No space left"));
        installFfmpeg("libx264", "cat >/dev/null; exit 3");
        QVERIFY(refusedFor("status 3"));
        installFfmpeg("libx264", "cat >/dev/null");
        QVERIFY(refusedFor("no video"));
    }

    void aStuckFfmpegEndsWithGlowgrid() {
        for (const auto end : {&QProcess::terminate, &QProcess::kill}) {
            const QString mark = folder_->filePath("id");
            test::saveFile(mark, "");
            installFfmpeg("libx264", "echo $$ >'" + QFile::encodeName(mark) + "'; exec sleep 600");
            QProcess process;
            const QByteArray temporary = qgetenv("TMPDIR");
            qputenv("TMPDIR", QFile::encodeName(folder_->path()));
            test::start(process, arguments());
            temporary.isEmpty() ? qunsetenv("TMPDIR") : qputenv("TMPDIR", temporary);
            QTRY_VERIFY_WITH_TIMEOUT(test::contents(mark).endsWith('\n'), 120'000);
            const QByteArray id = test::contents(mark).trimmed();
            QVERIFY(isRunning(id));
            (process.*end)();
            QCOMPARE(test::finish(process).status, -1);
            QTRY_VERIFY_WITH_TIMEOUT(!isRunning(id), 120'000);
            QCOMPARE(test::contents(video()), "old");
        }
    }
};

GLOWGRID_TEST(RenderVideoTest)
#include "render_video_test.moc"
