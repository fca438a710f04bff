#include "services/export/png_writer.h"

#include "services/io/safe_file.h"

#include <QBuffer>

namespace glowgrid::exporting {
namespace {

/// Refuses bytes once the work is cancelled, which ends the encoding of a large PNG early.
class CancellableBuffer : public QBuffer {
public:
    explicit CancellableBuffer(std::stop_token stop) : stop_(std::move(stop)) {}

protected:
    qint64 writeData(const char* data, qint64 length) override {
        return stop_.stop_requested() ? -1 : QBuffer::writeData(data, length);
    }

private:
    std::stop_token stop_;
};

} // namespace

void savePng(const QString& path, Sheet& sheet, const Film& film, const Control& control) {
    io::SafeFile file(path);
    QImage image = sheet.draw(film.frame(0));
    if (film.glowgridText) {
        image.setText(io::glowgridChunk, film.glowgridText());
    }
    control.report(0.5);
    CancellableBuffer buffer(control.stop);
    const bool encoded = image.save(&buffer, "PNG");
    control.check();
    if (!encoded) {
        throw std::bad_alloc();
    }
    file.write({buffer.data().constData(), std::size_t(buffer.size())});
    file.commit();
}

} // namespace glowgrid::exporting
