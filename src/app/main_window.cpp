#include "glowgrid/app/main_window.h"

#include "glowgrid/app/desk.h"
#include "glowgrid/model/kind_traits.h"
#include "glowgrid/panels/brush_palette.h"
#include "glowgrid/panels/debug_panel.h"
#include "glowgrid/panels/entry_table.h"
#include "glowgrid/panels/gallery.h"
#include "glowgrid/panels/results_panel.h"
#include "glowgrid/panels/shortcuts_sheet.h"
#include "glowgrid/panels/speed_box.h"
#include "glowgrid/panels/status_line.h"
#include "glowgrid/panels/timeline.h"
#include "glowgrid/panels/why_panel.h"
#include "glowgrid/widgets/action_button.h"
#include "glowgrid/widgets/icons.h"
#include "glowgrid/widgets/plain_text.h"

#include <QComboBox>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>

namespace glowgrid {
namespace {

constexpr auto geometryKey = "window/geometry";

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

} // namespace

MainWindow::MainWindow() : ui_(std::make_unique<Ui::MainWindow>()) {
    ui_->setupUi(this);
    desk_ = std::make_unique<Desk>(*this, *ui_);
    dressActions();
    buildTopBar();
    buildStage();
    buildSidebar();
    buildGallery();
    new StatusLine(*ui_->statusBar, desk_->editor);
    wireFileCommands(*desk_);
    wireEditCommands(*desk_);
    wireAppearance(*desk_);
    wireHelp();
    connect(&desk_->editor, &Editor::said, desk_->toast, &Toast::say);
    connect(&desk_->exporter, &Exporter::said, desk_->toast, &Toast::say);
    connect(&desk_->workspace, &Workspace::changed, this, &MainWindow::followWorkspace);
    desk_->model.setDocument(nullptr);
    followWorkspace();
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
}

MainWindow::~MainWindow() {
    // The widgets refer to the desk, so they go first.
    desk_->view->clearFocus();
    delete ui_->statusBar;
    delete ui_->central;
}

void MainWindow::dressActions() {
    setWindowIcon(icon("glowgrid"));
    for (QAction* action : findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
        if (const QString glyph = action->property("glyph").toString(); !glyph.isEmpty()) {
            action->setIcon(icon(glyph));
        }
        nameAction(*action, action->text());
        // So that shortcuts still work while a presentation hides the menus.
        addAction(action);
    }
}

void MainWindow::buildTopBar() {
    QBoxLayout& row = *ui_->topRow;
    addButtons(row,
               {ui_->galleryAction, ui_->newAction, ui_->openAction, ui_->saveAction, ui_->exportAction});
    row.addSpacing(10);
    row.addWidget(desk_->tabBar, 1, Qt::AlignBottom);
    row.addSpacing(10);
    addButtons(row, {ui_->undoAction, ui_->redoAction});
    row.addSpacing(10);
    addButtons(row, {ui_->zoomOutAction, ui_->fitAction, ui_->zoomInAction});
    row.addStrut(fontMetrics().height() + 20);
}

void MainWindow::buildStage() {
    addButtons(*ui_->toolColumn,
               {ui_->brushAction, ui_->eraserAction, ui_->fillAction, ui_->selectAction, ui_->inspectAction},
               22);
    ui_->toolColumn->addSpacing(10);
    ui_->toolColumn->addWidget(new BrushPalette(desk_->editor));
    ui_->toolColumn->addStretch();
    ui_->stageColumn->insertWidget(0, desk_->view, 1);
    ui_->workPage->setFocusProxy(desk_->view);
    ui_->workPage->setStretchFactor(0, 1);

    auto* transport = new QVBoxLayout;
    auto* upper = new QHBoxLayout;
    auto* lower = new QHBoxLayout;
    auto* lengths = new QVBoxLayout;
    auto* speed = new SpeedBox(desk_->controller);
    auto* timeline = new Timeline(desk_->controller);
    ui_->timeRow->addLayout(transport);
    ui_->timeRow->addWidget(timeline, 1);
    ui_->timeRow->addLayout(lengths);
    transport->addStretch();
    transport->addLayout(upper);
    transport->addLayout(lower);
    transport->addStretch();
    upper->setSpacing(1);
    lower->setSpacing(4);
    lengths->setSpacing(0);
    addButtons(*upper, {ui_->resetAction, ui_->backAction, ui_->previousWaveAction});
    addButtons(*upper, {ui_->playAction}, 28);
    addButtons(*upper, {ui_->nextWaveAction, ui_->stepAction, ui_->endAction});
    lower->addWidget(speed, 1);
    addButtons(*lower, {ui_->goToTimeAction});
    addButtons(*lengths, {ui_->shorterAction, ui_->longerAction}, 16);
    wireRunCommands(*desk_, *timeline, *speed);
}

void MainWindow::buildSidebar() {
    auto* results = new ResultsPanel(desk_->controller, {ui_->answerAction, ui_->flashCountsAction});
    auto* entries = new EntryTable(desk_->controller);
    auto* debug = new DebugPanel(desk_->editor);
    ui_->sideColumn->insertWidget(0, results);
    ui_->panels->addTab(entries, tr("Entries"));
    ui_->panels->addTab(scrolling(new WhyPanel(desk_->editor)), tr("Why"));
    ui_->panels->addTab(scrolling(debug), tr("Debug my solver"));
    connect(results, &ResultsPanel::said, desk_->toast, &Toast::say);
    connect(debug, &DebugPanel::gridOffered, &desk_->opener,
            [this](const Grid& grid, const QString& name, const QString& note) {
                desk_->tasks.whenIdle(desk_->opener,
                                      [=, this] { desk_->opener.openOffered(grid, name, note); });
            });

    const auto raise = [this](Panel panel) { ui_->panels->setCurrentIndex(int(panel)); };
    desk_->on(ui_->inspectAction, [raise] { raise(Panel::Why); });
    connect(desk_->view, &GridView::cellPressed, this, [this, raise] {
        if (desk_->editor.tool() == ToolKind::Inspect) {
            raise(Panel::Why);
        }
    });
    desk_->on(ui_->entriesAction, [raise, entries] {
        raise(Panel::Entries);
        entries->setFocus();
    });
    for (QAction* action : ui_->debugMenu->actions()) {
        desk_->on(action, [raise, debug, page = DebugPanel::Page(ui_->debugMenu->actions().indexOf(action))] {
            raise(Panel::Debug);
            debug->open(page);
        });
    }
    desk_->onDocument([this] {
        const Document* const document = desk_->model.document();
        for (QAction* action : ui_->debugMenu->actions() + QList{ui_->entriesAction}) {
            action->setEnabled(document != nullptr);
        }
        if (document != nullptr) {
            ui_->entriesAction->setVisible(traitsOf(document->grid().kind()).hasEntries);
            ui_->panels->setTabVisible(int(Panel::Entries), ui_->entriesAction->isVisible());
        }
    });
}

void MainWindow::buildGallery() {
    auto* gallery = new Gallery({ui_->newAction, ui_->newFromClipboardAction, ui_->openAction});
    ui_->pages->addWidget(gallery);
    connect(gallery, &Gallery::chosen, &desk_->opener, &Opener::openExample);
    gallery->addAction(tr("Leave the Gallery"), Qt::Key_Escape, this, [this] { desk_->workspace.cycle(0); });
}

void MainWindow::wireHelp() {
    desk_->on(ui_->shortcutsAction, [this] { showShortcuts(*ui_->menuBar); });
    desk_->on(ui_->aboutAction, [this] {
        QMessageBox::about(
            this, tr("About Glowgrid"),
            tr("Glowgrid %1\n\nBeams and flashing octopuses on a grid, after Advent of Code 2023 day 16 "
               "and 2021 day 11.")
                .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::followWorkspace() {
    const Tab* const tab = desk_->workspace.current();
    setWindowTitle(tab != nullptr ? asTitle(tab->document.source().name) + "[*]" : tr("Gallery") + "[*]");
    setWindowModified(tab != nullptr && tab->document.modified());
    ui_->galleryAction->setChecked(tab == nullptr);
    ui_->galleryAction->setEnabled(!desk_->workspace.tabs().empty());
    if (const int page = tab != nullptr ? 0 : 1; page != ui_->pages->currentIndex()) {
        ui_->pages->setCurrentIndex(page);
        ui_->pages->currentWidget()->setFocus();
    }
}

void MainWindow::start(const QStringList& paths) {
    const bool returning = desk_->session.restore();
    if (!returning && paths.empty()) {
        desk_->opener.openExample(examples().front());
        Document* const example = desk_->model.document();
        ui_->notices->post(
            {Notice::Topic::Hint, Notice::Tone::Information, traitsOf(example->grid().kind()).hint, example});
    }
    QList<Opener::File> files;
    for (const QString& path : paths) {
        path == "-" ? desk_->opener.openStandardInput() : files.append({path});
    }
    desk_->opener.openFiles(files);
    desk_->session.offerRecovery();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const auto& tabs = desk_->workspace.tabs();
    event->setAccepted(!desk_->tasks.running() && std::ranges::all_of(tabs, [this](const auto& tab) {
        return desk_->saver.mayLeave(*tab);
    }));
    if (event->isAccepted()) {
        desk_->controller.cancel();
        desk_->session.record();
        for (const auto& tab : tabs) {
            tab->autosave.discard();
        }
        if (!isFullScreen()) {
            QSettings().setValue(geometryKey, saveGeometry());
        }
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    QList<Opener::File> files;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            files.append({url.toLocalFile()});
        }
    }
    // A copy, or the editor that the text came from would delete it; and later, so that it is not kept
    // waiting.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    desk_->tasks.whenIdle(desk_->opener, [this, files, text = event->mimeData()->text()] {
        files.empty() ? desk_->opener.openText(text) : desk_->opener.openFiles(files);
    });
}

bool MainWindow::event(QEvent* event) {
    // Space and the page keys are the window's shortcuts, but a focused control that uses them comes first.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        const QWidget* const focus = focusWidget();
        const bool pressable = qobject_cast<const QAbstractButton*>(focus) != nullptr ||
                               qobject_cast<const QComboBox*>(focus) != nullptr;
        const bool pages = press->key() == Qt::Key_PageUp || press->key() == Qt::Key_PageDown;
        if ((press->key() == Qt::Key_Space && pressable) ||
            (pages && qobject_cast<const EntryTable*>(focus) != nullptr)) {
            event->accept();
            return true;
        }
    }
    return QMainWindow::event(event);
}

} // namespace glowgrid
