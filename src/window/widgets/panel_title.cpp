#include "window/widgets/panel_title.h"

#include "window/widgets/icons.h"
#include "window/widgets/plain_text.h"

#include <QBoxLayout>
#include <QToolButton>

namespace glowgrid {

QToolButton* closeButton(const QString& tip, const std::function<void()>& close) {
    auto* button = new QToolButton;
    button->setObjectName("closePanel");
    button->setIcon(icon("close"));
    button->setIconSize({14, 14});
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    QObject::connect(button, &QToolButton::clicked, button, close, Qt::QueuedConnection);
    return button;
}

QWidget* panelTitle(const QString& title, const std::function<void()>& close) {
    QLabel* const heading = plainLabel(title);
    heading->setProperty("look", "heading");
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->addWidget(heading, 1);
    row->addWidget(closeButton(QWidget::tr("Close This Panel"), close));
    return bar;
}

} // namespace glowgrid
