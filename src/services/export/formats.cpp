#include "services/export/formats.h"

#include "services/export/gif_writer.h"
#include "services/export/png_writer.h"
#include "services/export/svg_writer.h"

#include <QFileInfo>

namespace glowgrid::exporting {

std::span<const Format> formats() {
    const auto tr = [](const char* text) { return QCoreApplication::translate("Format", text); };
    static const std::array all{Format{"png", tr("Picture"), false, 16384, savePng},
                                Format{"svg", tr("Drawing"), false, 0, saveSvg},
                                Format{"gif", tr("Animation"), true, 4096, saveGif, true}};
    return all;
}

const Format* formatOf(const QString& path) {
    const auto found = std::ranges::find(formats(), QFileInfo(path).suffix().toLower(), &Format::suffix);
    return found == formats().end() ? nullptr : &*found;
}

} // namespace glowgrid::exporting
