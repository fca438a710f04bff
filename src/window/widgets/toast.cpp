#include "window/widgets/toast.h"

#include <QAccessible>

namespace glowgrid {

Toast::Toast(QWidget* parent) : QLabel(parent) {
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    life_.setSingleShot(true);
    life_.callOnTimeout(this, &QWidget::hide);
}

void Toast::say(const QString& message) {
    using namespace std::chrono_literals;
    setText(message);
    adjustSize();
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - 2 * height());
    setVisible(!message.isEmpty());
    life_.start(1500ms + int(message.size()) * 60ms);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace glowgrid
