#pragma once

#include "state/settings/preferences.h"
#include "state/tab/tab.h"
#include "window/widgets/gesture.h"

#include <QWidget>

namespace glowgrid {

/// A chart of activity over time that is also the scrubber.
class Timeline : public QWidget {
    Q_OBJECT
public:
    Timeline(Tab& tab, const Preferences& preferences);

    static std::vector<Gesture> gestures();
    /// Where `time` is drawn. Needs a frame.
    double xOf(Time time) const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Chart& chart() const { return *model_.frame()->chart; }
    QRectF plot() const;
    Time timeAt(double x) const;
    void seek(Time time);
    QString readOut(Time time) const;

    QColor colourAt(Time time) const;

    void paintHeading(QPainter& painter) const;
    void paintAxes(QPainter& painter, std::uint32_t top) const;
    void paintBars(QPainter& painter, std::uint32_t top) const;
    void paintMarks(QPainter& painter) const;
    void paintPlayhead(QPainter& painter) const;

    const GridModel& model_;
    Simulation& simulation_;
    const Preferences& preferences_;
    std::optional<double> hover_;
};

} // namespace glowgrid
