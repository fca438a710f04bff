#pragma once

#include "services/puzzle/frame.h"

#include <QAbstractButton>

namespace glowgrid {

/// A large number between its name and its note. A click copies it.
class FigureButton : public QAbstractButton {
    Q_OBJECT
public:
    FigureButton();

    /// Without a figure it shows that one is awaited.
    void display(const QString& name, const std::optional<Figure>& figure);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont smallFont() const;
    QFont valueFont() const;

    QString name_;
    QString note_;
    bool hidden_ = false;
};

} // namespace glowgrid
