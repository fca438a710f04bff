#include "window/explore/line.h"

#include "window/widgets/plain_text.h"

#include <QEvent>
#include <QPainter>

namespace glowgrid::explore {

Line::Line(const char* look) {
    setTextFormat(Qt::PlainText);
    setProperty("look", look);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Line::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

bool Line::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(sizeHint().width() > width() ? asToolTip(text()) : QString());
    }
    return QLabel::event(event);
}

QToolButton* withWords(QToolButton* button) {
    button->setProperty("look", "raised");
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    return button;
}

} // namespace glowgrid::explore
