#include "services/export/ffmpeg.h"
#include "services/export/writers.h"
#include "services/io/safe_file.h"
#include "services/platform/files.h"

#include <QDir>
#include <QTemporaryDir>

#include <cmath>
#include <numeric>

namespace glowgrid::exporting {
namespace {

struct VideoText {
    Q_DECLARE_TR_FUNCTIONS(Video)
};

constexpr const char* h264Encoder = "libx264";
constexpr const char* vp9Encoder = "libvpx-vp9";

/// An encoder may run ahead of its bit rate by this much.
constexpr int bufferSeconds = 3;

/// Players guess at the colours of a video that does not name them, and many take nothing but 4:2:0.
constexpr const char* webColours =
    "scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd,format=yuv420p,"
    "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";

void requireEncoder(const char* encoder, const Control& control) {
    if (!Ffmpeg({"-encoders"}, control).finish().contains(' ' + QByteArray(encoder) + ' ')) {
        throw io::Error(
            VideoText::tr("This ffmpeg was built without the encoder %1. Install one that has it, "
                          "or export another format.")
                .arg(encoder));
    }
}

void copyInto(io::SafeFile& file, const QString& path, const Control& control) {
    constexpr qint64 chunk = 1 << 20;
    QFile video(path);
    bool sound = video.open(QIODevice::ReadOnly) && video.size() > 0;
    while (sound && !video.atEnd()) {
        control.check();
        const QByteArray bytes = video.read(chunk);
        file.write({bytes.constData(), std::size_t(bytes.size())});
        sound = !bytes.isEmpty();
    }
    if (!sound) {
        throw io::Error(VideoText::tr("ffmpeg left no video that can be read."));
    }
}

/// For how many of the video's frames every picture stays, at least.
int repeatsIn(const Animation& animation) {
    int repeats = 0;
    for (const Picture& picture : animation.pictures) {
        repeats = std::gcd(repeats, animation.framesIn(picture.length));
    }
    return repeats;
}

/// A video of cuts has no motion to follow, so the more cells it has, the coarser each picture is stored:
/// from `fine` up to 1,500 cells to `coarse` from 12,000. A cap on the bit rate would starve the busy
/// stretches.
int quantiserFor(const Output& output, int fine, int coarse) {
    const double share =
        std::clamp(std::log2(double(output.compositor.layout().area.size().area()) / 1500) / 3, 0.0, 1.0);
    return fine + int(share * (coarse - fine));
}

void encode(const Output& output, const QString& encoding, const QString& path, const Control& control) {
    // ffmpeg repeats a picture far more cheaply than it takes it in again.
    const Animation& animation = output.animation;
    const int repeats = repeatsIn(animation);
    const QSize size = output.compositor.layout().size;
    // Without -xerror, it takes a failure to write the end of the file for a success.
    const QString arguments =
        QStringLiteral(
            "-y -xerror -f rawvideo -pixel_format rgb32 -video_size %1x%2 -framerate %3/%4 -i pipe:0 %5")
            .arg(size.width())
            .arg(size.height())
            .arg(animation.rate)
            .arg(repeats)
            .arg(encoding);
    Ffmpeg ffmpeg(arguments.split(' ') << "file:" + path, control);
    output.compositor.play(animation, control, [&](const QImage& picture, std::chrono::milliseconds length) {
        for (int left = animation.framesIn(length); left > 0; left -= repeats) {
            ffmpeg.write({picture.constBits(), picture.sizeInBytes()});
        }
    });
    ffmpeg.finish();
}

/// `encoding` is ffmpeg's options for the encoder, and `limit` those that keep it to %1 bits a second.
void saveVideo(const Output& output, const QString& encoding, const QString& limit, const Control& control) {
    constexpr int mostAttempts = 3;
    io::SafeFile file(output.path);
    // ffmpeg goes back to write the index, so it needs a file of its own.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw io::Error(VideoText::tr("Cannot make a folder in %1: %2.")
                            .arg(QDir::tempPath(), platform::asClause(folder.errorString())));
    }
    const QString video = folder.filePath("video");
    const std::optional<qint64> most = output.animation.mostBytes;
    const double seconds = std::chrono::duration<double>(output.animation.length()).count();
    double bitRate = 0.97 * 8 * double(most.value_or(0)) / (seconds + bufferSeconds);
    for (int attempt = 1;; ++attempt) {
        encode(output, encoding + (most ? limit.arg(qint64(bitRate)) : QString()), video, control);
        const qint64 bytes = QFileInfo(video).size();
        if (!most || bytes < *most) {
            break;
        }
        if (attempt == mostAttempts) {
            throw io::Error(VideoText::tr("The video does not fit in %1 MB. Choose a smaller frame.")
                                .arg(*most / 1'000'000));
        }
        bitRate *= 0.85 * double(*most) / double(bytes);
    }
    copyInto(file, video, control);
    file.commit();
}

} // namespace

void requireMp4Tools(const Control& control) {
    requireEncoder(h264Encoder, control);
}

void saveMp4(const Output& output, const Control& control) {
    constexpr int mostBFrames = 16;
    QString encoding =
        QStringLiteral("-vf %1,fps=%2 -f mp4 -movflags +faststart -c:v %3 -preset veryfast -g 600 ")
            .arg(webColours)
            .arg(output.animation.rate)
            .arg(h264Encoder);
    if (output.animation.mostBytes) {
        // This mode of quantising keeps bands out of dark gradients.
        encoding += "-crf 18 -aq-mode 3";
    } else if (output.animation.smooth) {
        encoding += "-crf 20";
    } else {
        // Nothing refers to a B-frame, so with the repeats as those, the references hold earlier pictures.
        encoding +=
            QStringLiteral("-qp %1 -refs 8 -bf %2 -x264-params b-adapt=0:b-pyramid=none:scenecut=0:weightp=0")
                .arg(quantiserFor(output, 22, 39))
                .arg(std::min(repeatsIn(output.animation) - 1, mostBFrames));
    }
    saveVideo(output, encoding, QStringLiteral(" -maxrate %1 -bufsize %1*") + QString::number(bufferSeconds),
              control);
}

void requireWebmTools(const Control& control) {
    requireEncoder(vp9Encoder, control);
}

void saveWebm(const Output& output, const Control& control) {
    // Repeats would push earlier pictures out of VP9's few references, so they are left to the player.
    QString encoding = QStringLiteral("-vf %1 -f webm -c:v %2 -row-mt 1 -g 600 ").arg(webColours, vp9Encoder);
    if (output.animation.smooth || output.animation.mostBytes) {
        encoding += "-deadline realtime -cpu-used 6 -crf 28";
    } else {
        encoding += QStringLiteral("-deadline good -cpu-used 5 -lag-in-frames 0 -crf %1 -qmin %1 -qmax %1")
                        .arg(quantiserFor(output, 28, 54));
    }
    saveVideo(output, encoding + " -b:v 0", " -b:v %1", control);
}

} // namespace glowgrid::exporting
