#include "window/tabs/page.h"

#include "window/panels/entry_table.h"
#include "window/panels/results_panel.h"
#include "window/panels/speed_box.h"
#include "window/panels/status_line.h"
#include "window/panels/timeline.h"
#include "window/panels/tool_column.h"
#include "window/panels/why_panel.h"
#include "window/widgets/toast.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScrollArea>
#include <QTabBar>

namespace glowgrid {
namespace {

constexpr double presentationScale = 1.4;
constexpr int narrowestSidePanel = 232;
constexpr int widestUsualSidePanel = 360;

template <typename Layout>
Layout* tight(QWidget* owner = nullptr, int spacing = 0) {
    auto* layout = new Layout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

QString colouringCommand(const Puzzle& puzzle, const Colouring& colouring) {
    return QStringLiteral("colour.%1.%2").arg(io::toQString(name(puzzle.kind)), colouring.id);
}

Page::Page(std::unique_ptr<Tab> tab, const Commands& commands, Toolbox& toolbox, Tasks& tasks,
           Preferences& preferences)
    : tab_(std::move(tab)), preferences_(preferences), view_(new GridView(*tab_, preferences)),
      editor_(std::make_unique<Editor>(*tab_, *view_, toolbox, tasks)), toast_(new Toast(view_)),
      status_(new StatusLine(simulation(), *view_)) {
    for (QSplitter* splitter : {boards_, halves_}) {
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
    }
    halves_->addWidget(makeStage(commands));
    halves_->addWidget(makeSidePanel(commands));
    halves_->setStretchFactor(0, 1);
    auto* column = tight<QVBoxLayout>(this);
    column->addWidget(halves_, 1);
    column->addWidget(status_);
    setFocusProxy(view_);

    connect(halves_, &QSplitter::splitterMoved, this,
            [this] { preferences_.sidePanelWidth.set(halves_->sizes().back()); });
    connect(&preferences, &Preferences::changed, this, &Page::sizeSidePanel);
    connect(&simulation(), &Simulation::refused, this,
            [this] { say(tr("That waits until you reveal the outcome.")); });
    connect(&document(), &Document::refused, this, [this](Document::Lock lock) {
        say(lock == Document::Lock::Presenting ? tr("The grid cannot be edited while presenting. Esc leaves.")
                                               : tr("The grid cannot be edited during a prediction."));
    });
    connect(editor_.get(), &Editor::said, this, &Page::say);
    connect(view_, &GridView::softeningBegan, this,
            [this] { say(tr("Large flashes are softened at this speed. The View menu turns that off.")); });
    connect(&simulation(), &Simulation::failed, this, [&tasks](const io::Error& error) {
        tasks.notices().report(tr("The simulation has stopped."), error);
    });

    connect(&tab_->model, &GridModel::frameChanged, this, &Page::changed);
    connect(&tab_->model, &GridModel::resultsChanged, this, &Page::changed);
    connect(&simulation(), &Simulation::playbackChanged, this, &Page::changed);
    connect(&document().history(), &QUndoStack::indexChanged, this, &Page::changed);
    connect(view_, &GridView::selectionMoved, this, &Page::changed);
}

Page::~Page() {
    emit closing();
    // The widgets refer to the editor and the tab, so they go first, and without a word.
    blockSignals(true);
    hide();
    delete halves_->widget(1);
    while (!children().empty()) {
        delete children().back();
    }
}

QWidget* Page::makeStage(const Commands& commands) {
    QWidgetList tools;
    for (const char* id : {"brush", "eraser", "fill", "select", "inspect"}) {
        tools << commands.button(id, 22);
    }
    tools_ = new ToolColumn(*editor_, tools);
    boards_->addWidget(view_);
    auto* column = tight<QVBoxLayout>();
    column->addLayout(banners_);
    column->addWidget(boards_, 1);
    column->addWidget(makeTimeBar(commands));
    auto* stage = new QWidget;
    auto* row = tight<QHBoxLayout>(stage);
    row->addWidget(tools_);
    row->addLayout(column, 1);
    return stage;
}

QWidget* Page::makeTimeBar(const Commands& commands) {
    auto* upper = tight<QHBoxLayout>(nullptr, 1);
    commands.addButtons(*upper, {"reset", "back", "previousWave"});
    commands.addButtons(*upper, {"play"}, 28);
    commands.addButtons(*upper, {"nextWave", "step", "end"});
    auto* lower = tight<QHBoxLayout>(nullptr, 4);
    lower->addWidget(new SpeedBox(simulation()), 1);
    commands.addButtons(*lower, {"goToTime"});
    auto* transport = tight<QVBoxLayout>(nullptr, 8);
    transport->addStretch();
    transport->addLayout(upper);
    transport->addLayout(lower);
    transport->addStretch();
    auto* lengths = tight<QVBoxLayout>();
    commands.addButtons(*lengths, {"shorter", "longer"}, 16);

    auto* bar = new QFrame;
    bar->setObjectName("timeBar");
    auto* row = tight<QHBoxLayout>(bar, 10);
    row->setContentsMargins(8, 4, 8, 2);
    row->addLayout(transport);
    row->addWidget(new Timeline(*tab_, preferences_), 1);
    row->addLayout(lengths);
    return bar;
}

QWidget* Page::makeSidePanel(const Commands& commands) {
    QList<QToolButton*> buttons{commands.button("answer", 16), commands.button("showAnswers", 16)};
    for (const Puzzle& any : puzzles()) {
        for (const Colouring& colouring : any.colourings) {
            if (!colouring.glyph.isEmpty()) {
                buttons << commands.button(colouringCommand(any, colouring), 16);
            }
        }
    }
    auto* results = new ResultsPanel(*tab_, buttons);
    connect(results, &ResultsPanel::said, this, &Page::say);

    entries_ = new EntryTable(*tab_);
    panels_->addTab(entries_, tr("Entries"));
    auto* why = new WhyPanel(*editor_);
    addPanel(why, tr("Why"));
    const auto followPuzzle = [this] {
        panels_->setTabVisible(panels_->indexOf(entries_), puzzle().hasEntries && !conceals());
    };
    followPuzzle();
    connect(&tab_->model, &GridModel::modelReset, why, followPuzzle);
    connect(&tab_->model, &GridModel::concealmentChanged, why, followPuzzle);
    const auto raiseWhy = [this, why] {
        if (editor_->toolbox().tool() == ToolKind::Inspect && isVisible() && !panelHasAllRoom()) {
            raise(*why);
        }
    };
    connect(&editor_->toolbox(), &Toolbox::toolChanged, why, raiseWhy);
    connect(view_, &GridView::cellPressed, why, raiseWhy);

    auto* side = new QWidget;
    side->setObjectName("sidePanel");
    side->setMinimumWidth(narrowestSidePanel);
    auto* column = tight<QVBoxLayout>(side);
    column->addWidget(results);
    column->addWidget(panels_, 1);
    connect(panels_, &QTabWidget::currentChanged, results,
            [this, results] { results->setHidden(panelHasAllRoom()); });
    return side;
}

void Page::addBanner(QWidget* banner) {
    banners_->addWidget(banner);
}

void Page::addPanel(QWidget* panel, const QString& title, Room room) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 10, 10, 10);
    column->addWidget(panel);
    column->addStretch(1);
    auto* area = new QScrollArea;
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->setProperty("whole", room == Room::Whole);
    connect(panel, &QObject::destroyed, area, &QObject::deleteLater, Qt::QueuedConnection);
    panels_->addTab(area, title);
}

void Page::removePanel(QWidget& panel) {
    for (int i = 0; i < panels_->count(); ++i) {
        if (QWidget* const area = panels_->widget(i); area->isAncestorOf(&panel)) {
            if (area->isAncestorOf(QApplication::focusWidget())) {
                view_->setFocus();
            }
            panels_->removeTab(i);
            area->deleteLater();
        }
    }
}

bool Page::panelHasAllRoom() const {
    return panels_->currentWidget() != nullptr && panels_->currentWidget()->property("whole").toBool();
}

void Page::raise(QWidget& panel) {
    preferences_.sidePanel.set(true);
    for (int i = 0; i < panels_->count(); ++i) {
        if (panels_->widget(i)->isAncestorOf(&panel)) {
            panels_->setCurrentIndex(i);
        }
    }
}

void Page::showEntries() {
    raise(*entries_);
    entries_->setFocus();
}

void Page::sizeSidePanel() {
    const int usual = std::clamp(width() / 4, narrowestSidePanel, widestUsualSidePanel);
    const int wanted = preferences_.sidePanelWidth() > 0 ? preferences_.sidePanelWidth() : usual;
    const int side = presenting_ ? qRound(usual * presentationScale) : wanted;
    halves_->widget(1)->setVisible(preferences_.sidePanel());
    halves_->setSizes({width() - side - halves_->handleWidth(), side});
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
        // The size is set both ways, as some widgets keep a style sheet's font after it has gone.
        setStyleSheet(QStringLiteral("* { font-size: %1pt; }")
                          .arg(QApplication::font().pointSizeF() * (presenting ? presentationScale : 1)));
        sizeSidePanel();
    }
}

} // namespace glowgrid
