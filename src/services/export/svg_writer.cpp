#include "services/export/svg_writer.h"

#include "services/export/svg_light.h"
#include "services/io/safe_file.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace glowgrid::exporting {
namespace {

/// What `paint` draws, as SVG elements without a document around them.
std::string svgElements(const std::function<void(QPainter&)>& paint) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    const QByteArray& document = buffer.data();
    const qsizetype start = document.indexOf(document.contains("Gradient") ? "<defs>" : "<g ");
    // A viewer without our font would otherwise fall back on one with serifs.
    static const QRegularExpression family(R"(font-family="[^"]*\K")");
    return QString::fromUtf8(document.mid(start, document.lastIndexOf("</svg>") - start))
        .replace(family, ", sans-serif\"")
        .toStdString();
}

void writeLight(io::SafeFile& file, const Sheet& sheet, const render::Scene& scene, const Control& control) {
    constexpr int rowsAtOnce = 128;
    SvgLight light(scene, sheet.cell());
    file.write("<defs>" + light.bloomFilter(sheet.size()) + "</defs>\n<g filter=\"url(#bloom)\">\n");
    const Rect area = sheet.area();
    for (int y = 0; y < area.height; ++y) {
        control.report(0.5 * y / area.height);
        for (int x = 0; x < area.width; ++x) {
            light.add(area.origin() + Point{x, y}, sheet.board().topLeft() + QPoint(x, y) * sheet.cell());
        }
        if ((y + 1) % rowsAtOnce == 0 || y + 1 == area.height) {
            file.write(light.take());
        }
    }
    file.write("</g>\n");
}

} // namespace

void saveSvg(const QString& path, Sheet& sheet, const Film& film, const Control& control) {
    io::SafeFile file(path);
    const Frame shot = film.frame(0);
    file.write(QStringLiteral(
                   R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                   R"(width="%1" height="%2" viewBox="0 0 %1 %2">)")
                   .arg(sheet.size().width())
                   .arg(sheet.size().height())
                   .toStdString());
    const render::Scene scene = sheet.sceneOf(shot);
    file.write(svgElements([&](QPainter& painter) {
        painter.fillRect(QRect({}, sheet.size()), QColor(scene.style->palette().surround));
        painter.fillRect(sheet.board(), QColor(scene.style->palette().board));
    }));
    writeLight(file, sheet, scene, control);
    file.write(svgElements([&](QPainter& painter) { sheet.paintSurround(painter, shot); }));

    const Rect area = sheet.area();
    const int side = sheet.cell();
    std::map<render::Sprite, std::string> ids;
    for (int y = 0; y < area.height; ++y) {
        control.report(0.5 + 0.5 * y / area.height);
        std::string row;
        for (int x = 0; x < area.width; ++x) {
            const auto sprite = render::Sprite::of(scene, area.origin() + Point{x, y}, side);
            std::string& id = ids[sprite];
            if (id.empty()) {
                id = 'c' + std::to_string(ids.size());
                row += "<defs><g id=\"" + id + "\">" +
                       svgElements([&](QPainter& painter) { sprite.paint(painter, *scene.style, side); }) +
                       "</g></defs>\n";
            }
            row += "<use xlink:href=\"#" + id + "\" x=\"" + std::to_string(sheet.board().x() + x * side) +
                   "\" y=\"" + std::to_string(sheet.board().y() + y * side) + "\"/>\n";
        }
        file.write(row);
    }
    file.write("</svg>\n");
    control.check();
    file.commit();
}

} // namespace glowgrid::exporting
