#pragma once

#include "services/jobs/worker.h"
#include "window/explore/link.h"
#include "window/explore/marks.h"

namespace glowgrid::explore {

/// Marks, on both pages of a Link, the cells in which they differ.
class DifferenceMarks : public QObject, private Overlay {
    Q_OBJECT
public:
    explicit DifferenceMarks(Link& link);
    ~DifferenceMarks() override;

    /// Nothing until it is known.
    std::optional<std::size_t> count() const;
    /// Puts cross-hairs on a cell for as long as the leader stands at `time`.
    void point(std::optional<Point> cell, Time time);

signals:
    void counted();

private:
    struct Marks {
        render::Scene scene;
        std::size_t count = 0;
    };

    void paint(QPainter& painter, const Camera& camera) override;
    QString describe(Point cell) const override;
    void compare(const Link::FramePtr& leaders, const Link::FramePtr& followers);
    void proceed();
    void repaint() const;

    Link& link_;
    std::optional<Marks> marks_;
    std::optional<Point> pointed_;
    Time pointedAt_ = 0;
    MarkPainter painter_;
    /// Waits for the running comparison, which playback would otherwise cancel for ever.
    Worker::Work next_;
    Worker worker_;
};

} // namespace glowgrid::explore
