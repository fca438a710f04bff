#pragma once

#include "state/simulation/controller.h"
#include "window/panels/figure_button.h"

class QBoxLayout;

namespace glowgrid {

/// The figures of the moment, and the answers to both parts.
class ResultsPanel : public QWidget {
    Q_OBJECT
public:
    /// Each command gets a button under the answers.
    ResultsPanel(Controller& controller, const QList<QAction*>& commands);

signals:
    void said(const QString& message);

private:
    QBoxLayout* addCard();
    FigureButton* addFigure(QBoxLayout& card, const QString& objectName);
    void showFrame();
    void showAnswers();

    Controller& controller_;
    QList<FigureButton*> figures_;
    FigureButton* part1_;
    FigureButton* part2_;
};

} // namespace glowgrid
