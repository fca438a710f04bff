// QImageReader::text() will not do: it folds white space, misses chunks after the pixels, and drops those
// over libpng's 8 MB.

#include "services/io/png_text.h"

#include "services/io/glowgrid_file.h"
#include "services/io/text.h"

#include <QIODevice>
#include <QScopeGuard>
#include <QtEndian>

#include <zlib.h>

namespace glowgrid::io {
namespace {

constexpr QByteArrayView pngSignature("\x89PNG\r\n\x1a\n");

class ChunkFinder {
    Q_DECLARE_TR_FUNCTIONS(glowgrid::io::ChunkFinder)
public:
    ChunkFinder(QIODevice& png, const Control& control) : png_(png), control_(control) {}

    QByteArray find() {
        const QByteArray keyword = QByteArray(glowgridChunk) + '\0';
        for (read(pngSignature.size());;) {
            const QByteArray head = read(8);
            const QByteArray type = head.sliced(4);
            if (type == "IEND") {
                throw Error(
                    tr("This PNG holds no grid: it has no \"glowgrid\" text chunk. Only pictures that "
                       "Glowgrid exported have one, and editors and websites often strip it."));
            }
            const QByteArray data = read(qFromBigEndian<quint32>(head.data()));
            const auto checksum = qFromBigEndian<quint32>(read(4).constData());
            if ((type == "tEXt" || type == "zTXt" || type == "iTXt") && data.startsWith(keyword)) {
                if (checksum != crcOf(data, crcOf(type, 0))) {
                    throw damaged();
                }
                return textOf(type, data.sliced(keyword.size()));
            }
        }
    }

private:
    static Error damaged() {
        return Error(tr("This PNG is damaged or cut off, so no grid can be read from it."));
    }

    static uLong crcOf(const QByteArray& bytes, uLong before) {
        return crc32(before, reinterpret_cast<const Bytef*>(bytes.data()), uInt(bytes.size()));
    }

    QByteArray read(qint64 length) {
        control_.check();
        Text::checkSize(bytesRead_ += std::size_t(length));
        QByteArray bytes = png_.read(length);
        if (bytes.size() != length) {
            throw damaged();
        }
        return bytes;
    }

    /// `data` is what follows the keyword.
    QByteArray textOf(const QByteArray& type, const QByteArray& data) const {
        if (type != "iTXt") {
            return QString::fromLatin1(type == "tEXt" ? data : inflated(data.mid(1))).toUtf8();
        }
        // Whether and how it is compressed, then a language and a translated keyword.
        const qsizetype language = data.indexOf('\0', 2);
        const qsizetype translation = language < 0 ? -1 : data.indexOf('\0', language + 1);
        if (translation < 0) {
            throw damaged();
        }
        return data[0] == 0 ? data.sliced(translation + 1) : inflated(data.sliced(translation + 1));
    }

    /// Unlike qUncompress(), it stops at a limit.
    QByteArray inflated(QByteArray packed) const {
        z_stream stream{};
        stream.next_in = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_in = uInt(packed.size());
        int status = inflateInit(&stream);
        const auto end = qScopeGuard([&stream] { inflateEnd(&stream); });
        QByteArray text;
        QByteArray part(1 << 16, '\0');
        while (status == Z_OK) {
            control_.check();
            stream.next_out = reinterpret_cast<Bytef*>(part.data());
            stream.avail_out = uInt(part.size());
            status = inflate(&stream, Z_NO_FLUSH);
            Text::checkSize(stream.total_out);
            text.append(part.constData(), part.size() - qsizetype(stream.avail_out));
        }
        if (status != Z_STREAM_END) {
            throw damaged();
        }
        return text;
    }

    QIODevice& png_;
    const Control& control_;
    std::size_t bytesRead_ = 0;
};

} // namespace

bool startsAsPng(QIODevice& device) {
    return device.peek(pngSignature.size()) == pngSignature;
}

QByteArray glowgridChunkOf(QIODevice& png, const Control& control) {
    return ChunkFinder(png, control).find();
}

} // namespace glowgrid::io
