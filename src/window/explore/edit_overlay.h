#pragma once

#include "services/jobs/worker.h"
#include "window/explore/edit_chart.h"
#include "window/tabs/page.h"

namespace glowgrid::explore {

/// An EditChart on a page's board. Pointing at a cell previews its change, and a click makes it.
class EditOverlay : public QObject, private Overlay {
    Q_OBJECT
public:
    explicit EditOverlay(Page& page);
    ~EditOverlay() override;

    /// Null takes it away.
    void show(std::shared_ptr<const EditChart> chart);
    /// The chart no longer holds. It stays for a blink, in which a small grid's next one replaces it.
    void outdate();

    /// On the starting grid, as one undo step.
    void apply(const Proposal& proposal);
    /// "splitter |: 8,801 lit, 52 more".
    QString inWords(const Proposal& proposal) const;

private:
    void paint(QPainter& painter, const Camera& camera) override;
    QString describe(Point cell) const override;
    const render::Scene* standIn() const override;
    bool press(Point cell) override;

    /// A chart is of the starting grid, so it says nothing of a later step's cells.
    bool inSight() const;
    bool brushInHand() const;
    void aim(std::optional<Point> cell);

    Page& page_;
    std::shared_ptr<const EditChart> chart_;
    QTimer outdated_;
    std::optional<Proposal> aimed_;
    std::optional<render::Scene> preview_;
    MarkPainter painter_;
    Worker worker_;
};

} // namespace glowgrid::explore
