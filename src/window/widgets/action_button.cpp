#include "window/widgets/action_button.h"

#include <QAction>

namespace glowgrid {

QToolButton* actionButton(QAction* action, int iconSide) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName().replace("Action", "Button"));
    button->setDefaultAction(action);
    button->setIconSize({iconSide, iconSide});
    QObject::connect(action, &QAction::visibleChanged, button,
                     [action, button] { button->setVisible(action->isVisible()); });
    return button;
}

void nameAction(QAction& action, const QString& text) {
    action.setText(text);
    QString tip = QString(text).remove('&').remove(u'…');
    if (!action.shortcut().isEmpty()) {
        tip += QStringLiteral(" (%1)").arg(action.shortcut().toString(QKeySequence::NativeText));
    }
    action.setToolTip(action.statusTip().isEmpty() ? tip : tip + '\n' + action.statusTip());
}

} // namespace glowgrid
