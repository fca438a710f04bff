#include "services/puzzle/puzzle.h"
#include "window/app/desk.h"
#include "window/app/main_window.h"
#include "window/panels/brush_palette.h"
#include "window/panels/debug_panel.h"
#include "window/panels/entry_table.h"
#include "window/panels/gallery.h"
#include "window/panels/results_panel.h"
#include "window/panels/speed_box.h"
#include "window/panels/status_line.h"
#include "window/panels/timeline.h"
#include "window/panels/why_panel.h"
#include "window/widgets/action_button.h"
#include "window/widgets/icons.h"

#include <QScrollArea>

namespace glowgrid {
namespace {

enum class Panel : std::uint8_t { Entries, Why, Debug };

void addButtons(QBoxLayout& layout, std::initializer_list<QAction*> actions, int iconSide = 20) {
    for (QAction* action : actions) {
        layout.addWidget(actionButton(action, iconSide));
    }
}

QWidget* scrolling(QWidget* panel) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 10, 10, 10);
    column->addWidget(panel);
    column->addStretch(1);
    auto* area = new QScrollArea;
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(page);
    return area;
}

void dressActions(Desk& desk) {
    desk.window.setWindowIcon(icon("glowgrid"));
    for (QAction* action : desk.window.findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
        if (const QString glyph = action->property("glyph").toString(); !glyph.isEmpty()) {
            action->setIcon(icon(glyph));
        }
        nameAction(*action, action->text());
        // So that shortcuts still work while a presentation hides the menus.
        desk.window.addAction(action);
    }
}

void buildTopBar(Desk& desk) {
    const Ui::MainWindow& ui = desk.ui;
    QBoxLayout& row = *ui.topRow;
    addButtons(row, {ui.galleryAction, ui.newAction, ui.openAction, ui.saveAction, ui.exportAction});
    row.addSpacing(10);
    row.addWidget(desk.tabBar, 1, Qt::AlignBottom);
    row.addSpacing(10);
    addButtons(row, {ui.undoAction, ui.redoAction});
    row.addSpacing(10);
    addButtons(row, {ui.zoomOutAction, ui.fitAction, ui.zoomInAction});
    row.addStrut(desk.window.fontMetrics().height() + 20);
}

void buildStage(Desk& desk) {
    const Ui::MainWindow& ui = desk.ui;
    addButtons(*ui.toolColumn,
               {ui.brushAction, ui.eraserAction, ui.fillAction, ui.selectAction, ui.inspectAction}, 22);
    ui.toolColumn->addSpacing(10);
    ui.toolColumn->addWidget(new BrushPalette(desk.editor));
    ui.toolColumn->addStretch();
    ui.stageColumn->insertWidget(0, desk.view, 1);
    ui.workPage->setFocusProxy(desk.view);
    ui.workPage->setStretchFactor(0, 1);

    auto* transport = new QVBoxLayout;
    auto* upper = new QHBoxLayout;
    auto* lower = new QHBoxLayout;
    auto* lengths = new QVBoxLayout;
    auto* speed = new SpeedBox(desk.controller);
    auto* timeline = new Timeline(desk.controller);
    ui.timeRow->addLayout(transport);
    ui.timeRow->addWidget(timeline, 1);
    ui.timeRow->addLayout(lengths);
    transport->addStretch();
    transport->addLayout(upper);
    transport->addLayout(lower);
    transport->addStretch();
    upper->setSpacing(1);
    lower->setSpacing(4);
    lengths->setSpacing(0);
    addButtons(*upper, {ui.resetAction, ui.backAction, ui.previousWaveAction});
    addButtons(*upper, {ui.playAction}, 28);
    addButtons(*upper, {ui.nextWaveAction, ui.stepAction, ui.endAction});
    lower->addWidget(speed, 1);
    addButtons(*lower, {ui.goToTimeAction});
    addButtons(*lengths, {ui.shorterAction, ui.longerAction}, 16);
    wireRunCommands(desk, *timeline, *speed);
}

void buildSidebar(Desk& desk) {
    const Ui::MainWindow& ui = desk.ui;
    auto* results = new ResultsPanel(desk.controller, {ui.answerAction, ui.flashCountsAction});
    auto* entries = new EntryTable(desk.controller);
    auto* debug = new DebugPanel(desk.editor);
    ui.sideColumn->insertWidget(0, results);
    ui.panels->addTab(entries, MainWindow::tr("Entries"));
    ui.panels->addTab(scrolling(new WhyPanel(desk.editor)), MainWindow::tr("Why"));
    ui.panels->addTab(scrolling(debug), MainWindow::tr("Debug my solver"));
    QObject::connect(results, &ResultsPanel::said, desk.toast, &Toast::say);
    QObject::connect(debug, &DebugPanel::offered, &desk.opener, [&desk, debug](const Evidence& evidence) {
        desk.tasks.whenIdle(desk.opener, [&desk, debug, evidence] {
            desk.opener.openOffered(evidence.grid, evidence.name, evidence.note);
            debug->present(evidence);
        });
    });

    const auto raise = [&ui](Panel panel) { ui.panels->setCurrentIndex(int(panel)); };
    desk.on(ui.inspectAction, [raise] { raise(Panel::Why); });
    QObject::connect(desk.view, &GridView::cellPressed, &desk.window, [&desk, raise] {
        if (desk.editor.tool() == ToolKind::Inspect) {
            raise(Panel::Why);
        }
    });
    desk.on(ui.entriesAction, [raise, entries] {
        raise(Panel::Entries);
        entries->setFocus();
    });
    for (QAction* action : ui.debugMenu->actions()) {
        desk.on(action, [raise, debug, page = DebugPanel::Page(ui.debugMenu->actions().indexOf(action))] {
            raise(Panel::Debug);
            debug->open(page);
        });
    }
    desk.onDocument([&desk, &ui] {
        const Document* const document = desk.model.document();
        for (QAction* action : ui.debugMenu->actions() + QList{ui.entriesAction}) {
            action->setEnabled(document != nullptr);
        }
        if (document != nullptr) {
            ui.entriesAction->setVisible(puzzleOf(document->grid().kind()).hasEntries);
            ui.panels->setTabVisible(int(Panel::Entries), ui.entriesAction->isVisible());
        }
    });
}

void buildGallery(Desk& desk) {
    const Ui::MainWindow& ui = desk.ui;
    auto* gallery = new Gallery({ui.newAction, ui.newFromClipboardAction, ui.openAction});
    ui.pages->addWidget(gallery);
    QObject::connect(gallery, &Gallery::chosen, &desk.opener, &Opener::openExample);
    gallery->addAction(MainWindow::tr("Leave the Gallery"), Qt::Key_Escape, &desk.window,
                       [&desk] { desk.workspace.cycle(0); });
}

} // namespace

void layOut(Desk& desk) {
    dressActions(desk);
    buildTopBar(desk);
    buildStage(desk);
    buildSidebar(desk);
    buildGallery(desk);
    new StatusLine(*desk.ui.statusBar, desk.editor);
}

} // namespace glowgrid
