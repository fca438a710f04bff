#pragma once

#include "services/jobs/worker.h"
#include "window/teaching/passing_panel.h"
#include "window/teaching/search_overlay.h"

#include <QComboBox>
#include <QPushButton>
#include <QSlider>

namespace glowgrid {

/// Steps through the puzzle's algorithm pop by pop, for the fired entry or for the next step.
class SearchPanel : public PassingPanel {
    Q_OBJECT
public:
    static void open(Page& page);
    /// The page's, if it is on show. The step keys are then its own.
    static SearchPanel* inSight(const Page& page);
    ~SearchPanel() override;

    /// Past the end of a cascade lies the next step's.
    void step(Move move);
    void goToRepeat();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// What a search is of.
    struct Subject {
        std::uint64_t revision = 0;
        Entry entry;
        Time time = 0;
        int order = 0;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    explicit SearchPanel(Page& page);
    QWidget* makeButton(const QString& glyph, const QString& name, const std::function<void()>& press);
    void follow();
    void take(std::shared_ptr<Search> search, const QString& otherwise = {});
    void seek(std::size_t pops);
    void addList(const Search::List& list);

    const Puzzle& puzzle_;
    std::optional<Subject> subject_;
    std::shared_ptr<Search> search_;
    /// Steps that were asked for before the search was ready.
    std::size_t owed_ = 0;
    SearchOverlay overlay_;
    QComboBox* order_ = new QComboBox;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QPushButton* repeat_ = new QPushButton;
    Findings* words_ = new Findings;
    Worker worker_;
};

} // namespace glowgrid
