#include "glowgrid/panels/figure_button.h"

#include "glowgrid/widgets/icons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

namespace glowgrid {
namespace {

constexpr QMargins figurePadding(8, 5, 4, 5);

} // namespace

FigureButton::FigureButton(int noteLines) : noteLines_(noteLines) {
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
    setText(figure ? figure->value : QString());
    setAttribute(Qt::WA_TransparentForMouseEvents, !figure);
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
    const int height =
        QFontMetrics(smallFont()).height() * (1 + noteLines_) + QFontMetrics(valueFont()).height();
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
    painter.drawText(inside.adjusted(0, line + middle.height(), 0, 0), Qt::TextWordWrap, note_);
    if (underMouse() || hasFocus()) {
        glowgrid::icon("copy").paint(&painter, {inside.right() - line, inside.y(), line, line});
    }

    // A long number shrinks, and past all reason breaks in two, but never loses a digit.
    const QString value = text().isEmpty() ? QStringLiteral("…") : text();
    QFont fitting = valueFont();
    const double share = (middle.width() - 3) / QFontMetricsF(fitting).horizontalAdvance(value);
    fitting.setPointSizeF(fitting.pointSizeF() * std::clamp(share, 0.42, 1.0));
    painter.setFont(fitting);
    painter.setPen(palette().text().color());
    painter.drawText(middle, Qt::AlignVCenter | Qt::TextWrapAnywhere, value);
}

} // namespace glowgrid
