#pragma once

#include <QLabel>
#include <QToolButton>

namespace glowgrid::explore {

/// One line of plain text that is cut short where it lacks room, so that the boards beside it never move.
class Line : public QLabel {
    Q_OBJECT
public:
    /// One of the style sheet's looks.
    explicit Line(const char* look = "plain");

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
};

/// A command's button, made to show its text.
QToolButton* withWords(QToolButton* button);

} // namespace glowgrid::explore
