#include "services/export/pdf_writer.h"

#include "services/io/safe_file.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace glowgrid::exporting {

void savePdf(const QString& path, Sheet& sheet, const Film& film, const Control& control) {
    io::SafeFile file(path);
    // QPdfWriter ignores failed writes, so it writes here, and the file gets each page afterwards.
    QBuffer pending;
    pending.open(QIODevice::WriteOnly);
    const auto flush = [&] {
        file.write({pending.data().constData(), std::size_t(pending.size())});
        pending.buffer().clear();
        pending.seek(0);
    };
    QPdfWriter pdf(&pending);
    pdf.setCreator("Glowgrid");
    // Pages are a whole number of points, so a pixel is one point, and the picture fills its page exactly.
    pdf.setResolution(72);
    pdf.setPageSize(QPageSize(sheet.size(), {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    for (int page = 0; page < film.frames; ++page) {
        control.report(double(page) / film.frames);
        if (page > 0) {
            pdf.newPage();
        }
        const Frame frame = film.frame(page);
        painter.drawImage(0, 0, sheet.drawBoard(frame));
        sheet.paintSurround(painter, frame);
        flush();
    }
    painter.end();
    flush();
    control.check();
    file.commit();
}

} // namespace glowgrid::exporting
