#pragma once

#include <QLabel>
#include <QTimer>

namespace glowgrid {

/// A passing message over the foot of its parent. Unlike a notice it moves nothing, so it may come
/// mid-stroke.
class Toast : public QLabel {
    Q_OBJECT
public:
    explicit Toast(QWidget* parent);

    /// An empty message takes the last one away.
    void say(const QString& message);

private:
    QTimer life_;
};

} // namespace glowgrid
