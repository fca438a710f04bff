#include "services/puzzle/debug_words.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace glowgrid::debug {

QString tr(const char* text) {
    return QCoreApplication::translate("glowgrid::debug", text);
}

QString spelled(Point point) {
    return tr("x=%1, y=%2").arg(point.x).arg(point.y);
}

QString spelled(Size size) {
    return tr("%1×%2").arg(size.width).arg(size.height);
}

QString spelled(Direction direction) {
    return std::array{tr("east"), tr("south"), tr("west"), tr("north")}[std::size_t(direction)];
}

QString withoutTerminalCodes(QString text) {
    static const QRegularExpression codes(R"(\x1b\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f-\x9f])");
    return text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n').remove(codes);
}

} // namespace glowgrid::debug
