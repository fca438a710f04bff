#include "window/panels/figure_button.h"

#include "state/simulation/concealment.h"
#include "window/widgets/icons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

namespace glowgrid {
namespace {

constexpr QMargins figurePadding(8, 5, 4, 5);

/// Long text shrinks rather than lose a digit.
QFont shrunkToFit(QFont font, const QString& text, int width, double leastShare) {
    const double share = (width - 3) / std::max(1.0, QFontMetricsF(font).horizontalAdvance(text));
    font.setPointSizeF(font.pointSizeF() * std::clamp(share, leastShare, 1.0));
    return font;
}

} // namespace

FigureButton::FigureButton() {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setToolTip(tr("Click to copy"));
    connect(this, &QAbstractButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(text()); });
}

void FigureButton::display(const QString& name, const std::optional<Figure>& figure) {
    name_ = name;
    note_ = figure ? figure->note : QString();
    hidden_ = figure && figure->text() == hiddenFigure().text();
    setText(figure ? figure->text() : QString());
    setAttribute(Qt::WA_TransparentForMouseEvents, !figure || hidden_);
    setAccessibleName(QStringLiteral("%1: %2 %3").arg(name_, text(), note_).trimmed());
    update();
}

QFont FigureButton::smallFont() const {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    return small;
}

QFont FigureButton::valueFont() const {
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.9);
    large.setWeight(QFont::DemiBold);
    return large;
}

QSize FigureButton::sizeHint() const {
    const int height = QFontMetrics(smallFont()).height() * 2 + QFontMetrics(valueFont()).height();
    return QSize(0, height).grownBy(figurePadding);
}

void FigureButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (underMouse() || hasFocus()) {
        painter.setPen(hasFocus() ? QPen(palette().windowText(), 1, Qt::DashLine) : Qt::NoPen);
        painter.setBrush(palette().midlight());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    const QRect inside = rect().marginsRemoved(figurePadding);
    const int line = QFontMetrics(smallFont()).height();
    const QRect middle(inside.x(), inside.y() + line, inside.width(), QFontMetrics(valueFont()).height());
    painter.setFont(smallFont());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(inside, 0, name_);
    painter.setFont(shrunkToFit(smallFont(), note_, inside.width(), 0.6));
    painter.drawText(inside.adjusted(0, line + middle.height(), 0, 0), Qt::AlignVCenter, note_);
    if (underMouse() || hasFocus()) {
        glowgrid::icon("copy").paint(&painter, {inside.right() - line, inside.y(), line, line});
    }

    const QString value = text().isEmpty() ? QStringLiteral("…") : text();
    painter.setFont(shrunkToFit(hidden_ ? font() : valueFont(), value, middle.width(), 0.42));
    painter.setPen((hidden_ ? palette().placeholderText() : palette().text()).color());
    painter.drawText(middle, Qt::AlignVCenter | Qt::TextWrapAnywhere, value);
}

} // namespace glowgrid
