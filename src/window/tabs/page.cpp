#include "window/tabs/page.h"

#include "window/panels/entry_table.h"
#include "window/panels/results_panel.h"
#include "window/panels/speed_box.h"
#include "window/panels/status_line.h"
#include "window/panels/timeline.h"
#include "window/panels/tool_column.h"
#include "window/panels/why_panel.h"
#include "window/widgets/icons.h"
#include "window/widgets/toast.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QTabBar>

namespace glowgrid {
namespace {

constexpr int narrowestSidePanel = 240;
constexpr int widestUsualSidePanel = 420;

template <typename Layout>
Layout* tight(QWidget* owner = nullptr, int spacing = 0, auto... arguments) {
    auto* layout = new Layout(arguments..., owner);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

QFont fontOfSize(double points) {
    QFont font = QApplication::font();
    font.setPointSizeF(points);
    return font;
}

} // namespace

QString colouringCommand(const Puzzle& puzzle, const Colouring& colouring) {
    return QStringLiteral("colour.%1.%2").arg(io::toQString(name(puzzle.kind)), colouring.id);
}

Page::Page(QWidget* parent, std::unique_ptr<Tab> tab, const Commands& commands, Tasks& tasks,
           Preferences& preferences)
    : QWidget(parent), tab_(std::move(tab)), preferences_(preferences),
      view_(new GridView(*tab_, preferences)), editor_(std::make_unique<Editor>(*tab_, *view_, tasks)),
      toast_(new Toast(view_)), status_(new StatusLine(simulation(), *view_, commands)) {
    for (QSplitter* splitter : {boards_, halves_}) {
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
    }
    // From the outside in: each change of parent applies the style sheet anew to all that is inside.
    auto* column = tight<QVBoxLayout>(this);
    column->addWidget(halves_, 1);
    makeTimeBar(commands);
    makeStage(commands);
    makeSidePanel(commands);
    halves_->setStretchFactor(0, 1);
    column->addWidget(status_);
    setFocusProxy(view_);
    // Building a page and painting a large grid each take a frame or two, so input gets a turn between them.
    if (constexpr std::size_t largeGrid = 1U << 20U; document().grid().size().area() > largeGrid) {
        setUpdatesEnabled(false);
        QTimer::singleShot(std::chrono::milliseconds(1), this, [this] { setUpdatesEnabled(true); });
    }
    fitting_.setSingleShot(true);
    fitting_.callOnTimeout(this, &Page::fitTypeNow);

    connect(halves_, &QSplitter::splitterMoved, this,
            [this] { preferences_.sidePanelWidth.set(halves_->sizes().back()); });
    connect(&preferences, &Preferences::changed, this, &Page::arrange);
    connect(&tab_->model, &GridModel::modelReset, this, &Page::arrange);
    connect(&simulation(), &Simulation::refused, this,
            [this] { say(tr("Reveal the answer to the prediction first.")); });
    connect(&document(), &Document::refused, this, [this](Document::Lock lock) {
        say(lock == Document::Lock::Presenting ? tr("The grid cannot be edited while presenting. Esc leaves.")
                                               : tr("The grid cannot be edited during a prediction."));
    });
    connect(editor_.get(), &Editor::said, this, &Page::say);
    connect(view_, &GridView::softeningBegan, this, [this] {
        say(tr("Large flashes are softened at this speed. View > Soften Large Flashes turns that off."));
    });
    connect(&simulation(), &Simulation::failed, this, [&tasks](const io::Error& error) {
        tasks.notices().report(tr("The simulation has stopped."), error);
    });

    connect(&tab_->model, &GridModel::frameChanged, this, &Page::changed);
    connect(&tab_->model, &GridModel::resultsChanged, this, &Page::changed);
    connect(&simulation(), &Simulation::playbackChanged, this, &Page::changed);
    connect(&document().history(), &QUndoStack::indexChanged, this, &Page::changed);
    connect(view_, &GridView::selectionMoved, this, &Page::changed);
    connect(&editor_->toolbox(), &Toolbox::toolChanged, this, &Page::changed);
}

Page::~Page() {
    emit closing();
    // The widgets refer to the editor and the tab, so they go first, and without a word.
    blockSignals(true);
    panels_->disconnect(this);
    hide();
    delete halves_->widget(1);
    while (!children().empty()) {
        delete children().back();
    }
}

void Page::makeTimeBar(const Commands& commands) {
    auto* buttons = tight<QHBoxLayout>(nullptr, 1);
    commands.addButtons(*buttons, {"reset", "back", "previousWave"});
    commands.addButtons(*buttons, {"play"}, 28);
    commands.addButtons(*buttons, {"nextWave", "step", "end"});
    auto* speed = tight<QHBoxLayout>(nullptr, 4);
    speed->addWidget(new SpeedBox(simulation()), 1);
    commands.addButtons(*speed, {"goToTime"});
    auto* transport = tight<QBoxLayout>(nullptr, 6, QBoxLayout::TopToBottom);
    transport->setObjectName("transport");
    transport->addLayout(buttons);
    transport->addLayout(speed);
    transport->setAlignment(Qt::AlignVCenter);

    timeBar_ = new QFrame;
    timeBar_->setObjectName("timeBar");
    auto* row = tight<QBoxLayout>(timeBar_, 6, QBoxLayout::LeftToRight);
    row->setContentsMargins(8, 4, 8, 2);
    row->addLayout(transport);
    row->addWidget(new Timeline(*tab_, preferences_), 1);
}

void Page::makeStage(const Commands& commands) {
    QWidgetList tools;
    for (const char* id : {"brush", "eraser", "fill", "select", "stamps", "inspect"}) {
        tools << commands.button(id, 22);
    }
    tools_ = new ToolColumn(*editor_, tools);
    boards_->addWidget(view_);
    boardColumn_ = tight<QVBoxLayout>();
    boardColumn_->addLayout(banners_);
    boardColumn_->addWidget(boards_, 1);
    boardColumn_->addWidget(timeBar_);
    auto* stage = new QWidget;
    halves_->addWidget(stage);
    auto* row = tight<QHBoxLayout>(stage);
    row->addWidget(tools_);
    row->addLayout(boardColumn_, 1);
}

void Page::makeSidePanel(const Commands& commands) {
    auto* results =
        new ResultsPanel(*tab_, {commands.button("answer", 16), commands.button("showAnswers", 16)});
    connect(results, &ResultsPanel::said, this, &Page::say);
    results_ = results;

    // Two to a row. Each puzzle's buttons share the rows, as only one puzzle's are ever visible.
    colourings_ = new QWidget;
    auto* rows = tight<QVBoxLayout>(colourings_, 4);
    rows->setContentsMargins(10, 10, 10, 0);
    for (const Puzzle& any : puzzles()) {
        for (int i = 0; const Colouring& colouring : any.colourings) {
            if (i / 2 == rows->count()) {
                rows->addLayout(tight<QHBoxLayout>(nullptr, 4));
            }
            QToolButton* const button = commands.textButton(colouringCommand(any, colouring));
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            rows->itemAt(i++ / 2)->layout()->addWidget(button);
        }
    }

    auto* close = closeButton(tr("Close This Panel"));
    connect(close, &QToolButton::clicked, this, [this] { frontPanel()->dismiss(); });
    panels_->setCornerWidget(close);
    auto* side = new QWidget;
    side->setObjectName("sidePanel");
    side->setMinimumWidth(narrowestSidePanel);
    halves_->addWidget(side);
    sideColumn_ = tight<QVBoxLayout>(side);
    sideColumn_->addWidget(colourings_);
    sideColumn_->addWidget(results_);
    sideColumn_->addWidget(panels_, 1);
    addPermanentPanels();
    connect(panels_, &QTabWidget::currentChanged, this, &Page::arrange);
    connect(panels_, &QTabWidget::currentChanged, this, &Page::changed);
}

void Page::addPermanentPanels() {
    entries_ = new Panel(*this, tr("Entries"), Panel::Role::Permanent);
    auto* table = new EntryTable(*tab_);
    entries_->add(table, 1);
    entries_->setFocusProxy(table);
    const auto followPuzzle = [this] {
        panels_->setTabVisible(panels_->indexOf(entries_), puzzle().hasEntries && !conceals());
    };
    connect(&tab_->model, &GridModel::modelReset, table, followPuzzle);
    connect(&tab_->model, &GridModel::concealmentChanged, table, followPuzzle);

    auto* why = new Panel(*this, tr("Why"), Panel::Role::Permanent);
    why->add(new WhyPanel(*editor_));
    const auto raiseWhy = [this, why] {
        if (editor_->toolbox().tool() == ToolKind::Inspect && isVisible() && !frontPanelIsLarge()) {
            raise(*why);
        }
    };
    connect(&editor_->toolbox(), &Toolbox::toolChanged, why, raiseWhy);
    connect(view_, &GridView::cellPressed, why, raiseWhy);
    followPuzzle();
}

void Page::addBanner(QWidget* banner) {
    banners_->addWidget(banner);
}

Panel* Page::frontPanel() const {
    return preferences_.sidePanel() ? qobject_cast<Panel*>(panels_->currentWidget()) : nullptr;
}

bool Page::frontPanelIsLarge() const {
    return frontPanel() != nullptr && frontPanel()->role() == Panel::Role::Large;
}

void Page::raise(QWidget& widget) {
    preferences_.sidePanel.set(true);
    for (int i = 0; i < panels_->count(); ++i) {
        if (panels_->widget(i)->isAncestorOf(&widget)) {
            panels_->setCurrentIndex(i);
        }
    }
}

void Page::showEntries() {
    raise(*entries_);
    entries_->setFocus();
}

void Page::step(Move move) {
    if (frontPanel() == nullptr || !frontPanel()->step(move)) {
        simulation().move(move);
    }
}

void Page::togglePlaying() {
    if (frontPanel() == nullptr || !frontPanel()->togglePlaying()) {
        simulation().setPlaying(!simulation().playing());
    }
}

bool Page::playing() const {
    return simulation().playing() || (frontPanel() != nullptr && frontPanel()->playing());
}

void Page::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Page::keyPressEvent(QKeyEvent* event) {
    // From a panel too, Esc puts a stamp away or stops long work.
    event->key() == Qt::Key_Escape ? emit view_->escaped() : QWidget::keyPressEvent(event);
}

void Page::arrange() {
    const int usual = std::clamp(width() * 7 / 25, narrowestSidePanel, widestUsualSidePanel);
    const int wanted = preferences_.sidePanelWidth() > 0 ? preferences_.sidePanelWidth() : usual;
    const int side = presenting_ ? width() * 3 / 8 : wanted;
    halves_->widget(1)->setVisible(preferences_.sidePanel());
    halves_->setSizes({width() - side - halves_->handleWidth(), side});

    const bool large = frontPanelIsLarge();
    results_->setVisible(!large);
    colourings_->setVisible(!large && !presenting_);
    timeBar_->setVisible(!(large && presenting_));
    panels_->cornerWidget()->setVisible(!presenting_ && frontPanel() != nullptr &&
                                        frontPanel()->role() != Panel::Role::Permanent);

    // A grid with small cells, such as a real input, needs the height more than the timeline needs the width.
    constexpr int smallCell = 12;
    const Size grid = document().grid().size();
    const bool needsHeight = grid.height * smallCell > height() && 4 * grid.width < 5 * grid.height;
    const bool roomBeside = preferences_.sidePanel() && side >= 300 && height() >= 640;
    const bool beside = roomBeside && (needsHeight || presenting_);
    if (QVBoxLayout* const home = beside ? sideColumn_ : boardColumn_; home->indexOf(timeBar_) < 0) {
        const auto turn = [](QObject* layout, bool vertical) {
            qobject_cast<QBoxLayout*>(layout)->setDirection(vertical ? QBoxLayout::TopToBottom
                                                                     : QBoxLayout::LeftToRight);
        };
        turn(timeBar_->layout(), beside);
        turn(timeBar_->findChild<QObject*>("transport"), !beside);
        home->addWidget(timeBar_);
    }
    fitType();
}

void Page::say(const QString& message) {
    toast_->say(message);
}

void Page::showStatusTip(const QString& tip) {
    status_->showMessage(tip);
}

void Page::setPresenting(bool presenting) {
    if (std::exchange(presenting_, presenting) != presenting) {
        for (QWidget* widget : QWidgetList{tools_, status_, panels_->tabBar()}) {
            widget->setVisible(!presenting);
        }
        view_->setFillsRoom(presenting);
        // Large type must not ask for a window that is larger than the screen.
        halves_->setMinimumSize(presenting ? QSize(1, 1) : QSize(0, 0));
        setFont(fontOfSize(QApplication::font().pointSizeF() * (presenting ? 1.4 : 1)));
        results_->setFont(font());
        panels_->setFont(font());
        arrange();
        emit changed();
    }
}

void Page::fitType() {
    if (presenting_) {
        fitting_.start();
    }
}

void Page::fitTypeNow() {
    if (!presenting_ || frontPanel() == nullptr) {
        return;
    }
    constexpr double linesOnScreen = 27;
    const double smallest = QApplication::font().pointSizeF();
    const double largest = std::max(smallest, height() / linesOnScreen * 72 / logicalDpiY());
    results_->setFont(fontOfSize(std::max(smallest, largest * 0.7)));
    for (double size = frontPanelIsLarge() ? largest : largest * 0.7;; size *= 0.9) {
        panels_->setFont(fontOfSize(std::max(size, smallest)));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (size <= smallest || frontPanel()->fits()) {
            break;
        }
    }
}

} // namespace glowgrid
