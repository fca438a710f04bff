#include "window/explore/comparison.h"

#include "window/explore/line.h"
#include "window/explore/rules.h"
#include "window/explore/side_label.h"
#include "window/widgets/panel_title.h"

#include <QGridLayout>
#include <QMouseEvent>

namespace glowgrid::explore {

QString Comparison::obstacle(const Page& left, const Page& right) {
    const Size leftSize = left.document().grid().size();
    const Size rightSize = right.document().grid().size();
    const QString& leftName = left.document().source().name;
    const QString& rightName = right.document().source().name;
    if (&left.puzzle() != &right.puzzle()) {
        return tr("Only grids of one puzzle can stand side by side. “%1” is of %2 and “%3” is of %4.")
            .arg(leftName, left.puzzle().words.subtitle, rightName, right.puzzle().words.subtitle);
    }
    if (leftSize != rightSize) {
        return tr("Only grids of one size can stand side by side. “%1” is %2 and “%3” is %4.")
            .arg(leftName, toText(leftSize), rightName, toText(rightSize));
    }
    if (!left.showsOutcome() || !right.showsOutcome()) {
        return tr("A grid whose outcome is being predicted cannot stand beside another.");
    }
    return {};
}

Comparison::Comparison(Page& left, Page& right, Workspace& workspace, const Commands& commands)
    : workspace_(workspace), pages_{&left, &right}, summary_(new Line),
      link_(std::make_unique<Link>(left, right)), marks_(std::make_unique<DifferenceMarks>(*link_)) {
    auto* table = new QGridLayout(this);
    table->setContentsMargins({});
    table->setHorizontalSpacing(1);
    table->setVerticalSpacing(0);
    for (int side = 0; side < 2; ++side) {
        labels_[side] = new SideLabel(*pages_[side]);
        labels_[side]->installEventFilter(this);
        table->addWidget(labels_[side], 0, side);
        table->addWidget(&pages_[side]->view(), 1, side);
        table->setColumnStretch(side, 1);
        watch(*pages_[side]);
    }
    table->addWidget(makeStrip(commands), 2, 0, 1, 2);
    table->setRowStretch(1, 1);

    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(100));
    pause_.callOnTimeout(this, &Comparison::findParting);
    connect(&worker_, &Worker::failed, this, [this](const io::Error& error) {
        failure_ = error.message();
        describe();
    });
    connect(marks_.get(), &DifferenceMarks::counted, this, &Comparison::describe);
    connect(link_.get(), &Link::outlasted, this, [this](Time time) {
        Page& longer = link_->follower();
        workspace_.show(&longer);
        longer.simulation().seek(time);
        longer.simulation().setPlaying(true);
    });
    connect(&workspace, &Workspace::changed, this, &Comparison::followWorkspace);
    followWorkspace();
    forgetParting();
}

Comparison::~Comparison() {
    workspace_.disconnect(this);
    for (Page* page : pages_) {
        page->disconnect(this);
        page->view().removeEventFilter(this);
        page->view().viewport()->removeEventFilter(this);
    }
    marks_.reset();
    link_.reset();
    for (Page* page : pages_) {
        page->boards().insertWidget(0, &page->view());
        page->view().show();
        RulesBanner::of(*page).setMuted(false);
        if (page == workspace_.current()) {
            page->setFocus();
        } else if (page->simulation().presence() == Simulation::Presence::Shown) {
            page->simulation().setPresence(Simulation::Presence::Hidden);
        }
    }
}

QWidget* Comparison::makeStrip(const Commands& commands) {
    auto* strip = new QFrame;
    strip->setObjectName("timeBar");
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(12, 3, 6, 3);
    row->addWidget(summary_, 1);
    row->addWidget(withWords(commands.button("firstDifference")));
    row->addWidget(closeButton(tr("End Side by Side"), [&commands] { commands.action("alone").trigger(); }));
    return strip;
}

void Comparison::watch(Page& page) {
    RulesBanner::of(page).setMuted(true);
    page.view().installEventFilter(this);
    page.view().viewport()->installEventFilter(this);
    connect(&page, &Page::closing, this, [this] { delete this; });
    connect(&page.document(), &Document::edited, this, [this, &page] { followEdit(page); });
    connect(&page.tab().model, &GridModel::concealmentChanged, this, [this, &page] {
        if (!page.showsOutcome()) {
            delete this;
        }
    });
    connect(&page, &Page::changed, this, [this] {
        if (link_->leader().simulation().position().entry != entry_) {
            forgetParting();
        }
    });
}

void Comparison::followWorkspace() {
    Page* const current = workspace_.current();
    const bool shown = std::ranges::count(pages_, current) > 0;
    for (int side = 0; side < 2; ++side) {
        if (Simulation& simulation = pages_[side]->simulation();
            shown || simulation.presence() == Simulation::Presence::Shown) {
            simulation.setPresence(shown ? Simulation::Presence::Shown : Simulation::Presence::Hidden);
        }
        labels_[side]->setInHand(pages_[side] == current);
    }
    // This also comes in the middle of a stroke on the other side, when that marks its document as modified.
    if (shown && parentWidget() != &current->boards()) {
        current->boards().insertWidget(0, this);
        show();
        link_->lead(*current);
    }
}

bool Comparison::eventFilter(QObject* watched, QEvent* event) {
    const GridView& leftView = pages_[0]->view();
    Page& page =
        *pages_[watched == &leftView || watched == leftView.viewport() || watched == labels_[0] ? 0 : 1];
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress) {
        page.setPresenting(workspace_.current()->presenting());
        link_->lead(page);
    }
    // Moving to the other page hides the views for a moment, which would cut a drag short.
    const bool released =
        type == QEvent::MouseButtonRelease && static_cast<QMouseEvent*>(event)->buttons() == Qt::NoButton;
    const Qt::FocusReason reason =
        type == QEvent::FocusIn ? static_cast<QFocusEvent*>(event)->reason() : Qt::NoFocusReason;
    if ((released || reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) &&
        &page != workspace_.current()) {
        QTimer::singleShot(0, this, [this, &page] {
            if (isVisible()) {
                workspace_.show(&page);
            }
        });
    }
    return type == QEvent::MouseButtonPress && qobject_cast<SideLabel*>(watched) != nullptr;
}

void Comparison::followEdit(Page& edited) {
    if (obstacle(*pages_[0], *pages_[1]).isEmpty()) {
        forgetParting();
        return;
    }
    delete this;
    edited.say(tr("The two grids no longer match in size or puzzle, so side by side has ended."));
}

void Comparison::forgetParting() {
    entry_ = link_->leader().simulation().position().entry;
    worker_.cancel();
    parting_.reset();
    failure_.clear();
    goWhenFound_ = false;
    marks_->point({}, 0);
    pause_.start();
    describe();
}

void Comparison::findParting() {
    if (const auto find = whatIfOf(pages_[0]->puzzle()).findParting) {
        worker_.start([this, find, entry = entry_, left = pages_[0]->document().snapshot(),
                       right = pages_[1]->document().snapshot()](const Job& job) {
            job.deliver([this, parting = find(*left, *right, entry, job.control)] { showParting(parting); });
        });
    }
}

void Comparison::showParting(const Parting& parting) {
    parting_ = parting;
    marks_->point(parting.outcome == Parting::Outcome::Parts ? std::optional(parting.cell) : std::nullopt,
                  parting.time);
    describe();
    if (std::exchange(goWhenFound_, false) && isVisible()) {
        goToParting();
    }
}

void Comparison::goToParting() {
    goWhenFound_ = !parting_;
    if (!parting_ || parting_->outcome != Parting::Outcome::Parts) {
        link_->leader().say(parting_ ? verdict() : QString());
        return;
    }
    const Parting parting = *parting_;
    if (link_->outlastedAt(parting.time)) {
        workspace_.show(&link_->follower());
    }
    link_->leader().simulation().seek(parting.time);
    link_->leader().view().jumpTo(parting.cell);
}

QString Comparison::verdict() const {
    const Puzzle& puzzle = pages_[0]->puzzle();
    const QString unit = puzzle.words.timeName.toLower();
    if (!parting_) {
        return failure_.isEmpty() && whatIfOf(puzzle).findParting != nullptr
                   ? tr("Looking for where they part…")
                   : failure_;
    }
    switch (parting_->outcome) {
    case Parting::Outcome::Parts:
        return tr("They part in %1 %L2, at %3.").arg(unit).arg(parting_->time).arg(toText(parting_->cell));
    case Parting::Outcome::Undecided:
        return tr("They do not part by %1 %L2, where the search ends.").arg(unit).arg(parting_->time);
    case Parting::Outcome::Never: break;
    }
    return tr("They never part.");
}

void Comparison::describe() {
    const std::optional<std::size_t> count = marks_->count();
    summary_->setText(
        (verdict() + (count ? tr(" Cells that differ now: %L1.").arg(*count) : QString())).trimmed());
}

} // namespace glowgrid::explore
