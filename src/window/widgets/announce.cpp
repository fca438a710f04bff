#include "window/widgets/announce.h"

#include <QAccessibleWidget>

namespace glowgrid {
namespace {

constexpr auto notificationMark = "notification";

QAccessibleInterface* makeNotification(const QString& /*className*/, QObject* object) {
    const bool marked =
        object != nullptr && object->isWidgetType() && object->property(notificationMark).toBool();
    return marked ? new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification) : nullptr;
}

} // namespace

void markAsNotification(QWidget& widget) {
    QAccessible::installFactory(makeNotification);
    widget.setProperty(notificationMark, true);
}

void announce(QWidget& widget, const QString& text) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&widget, text);
#else
    // Qt passes no alert on to AT-SPI. There a notification is read as it appears, which showing it has told.
    Q_UNUSED(text)
    QAccessibleEvent event(&widget, QAccessible::Alert);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace glowgrid
