#include "window/widgets/toast.h"

#include "window/widgets/announce.h"

namespace glowgrid {

Toast::Toast(QWidget* parent) : QLabel(parent) {
    markAsNotification(*this);
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    life_.setSingleShot(true);
    life_.callOnTimeout(this, &QWidget::hide);
}

void Toast::say(const QString& message) {
    using namespace std::chrono_literals;
    hide();
    setText(message);
    setAccessibleName(message);
    const int room = parentWidget()->width() - 24;
    setWordWrap(false);
    setWordWrap(sizeHint().width() > room);
    resize(wordWrap() ? QSize(room, heightForWidth(room)) : sizeHint());
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() - 6);
    setVisible(!message.isEmpty());
    life_.start(1500ms + int(message.size()) * 60ms);
    if (!message.isEmpty()) {
        announce(*this, message);
    }
}

} // namespace glowgrid
