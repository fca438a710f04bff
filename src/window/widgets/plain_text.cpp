#include "window/widgets/plain_text.h"

#include <QTextDocument>

namespace glowgrid {

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    label->setText(text);
    return label;
}

QString asMenuText(QString text) {
    return text.replace('&', "&&");
}

QString asToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpacePre);
}

QString asTitle(QString text) {
    return text.replace("[*]", "[*][*]");
}

} // namespace glowgrid
