#include "window/app/main_window.h"

#include "ui_main_window.h"
#include "window/app/menus.h"
#include "window/app/presentation.h"
#include "window/app/welcome_panel.h"
#include "window/debugger/debug_panel.h"
#include "window/explore/explore.h"
#include "window/panels/entry_table.h"
#include "window/panels/gallery.h"
#include "window/stamps/stamp_panel.h"
#include "window/teaching/teaching.h"
#include "window/widgets/icons.h"
#include "window/widgets/plain_text.h"

#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>

namespace glowgrid {
namespace {

constexpr auto geometryKey = "window/geometry";

std::unique_ptr<Ui::MainWindow> formOn(QMainWindow& window) {
    auto form = std::make_unique<Ui::MainWindow>();
    form->setupUi(&window);
    return form;
}

} // namespace

MainWindow::MainWindow()
    : ui_(formOn(*this)), tasks_(*ui_->notices), commands_(*ui_->menuBar, tasks_),
      workspace_(*ui_->documents, *ui_->pages, std::bind_front(&MainWindow::makePage, this)) {
    addCommands();
    layOut();
    connect(&opener_, &Opener::opened, &Session::addRecentFile);
    connect(&saver_, &Saver::saved, &Session::addRecentFile);
    connect(&preferences_, &Preferences::changed, &commands_, &Commands::refresh);
    connect(&workspace_, &Workspace::changed, this, &MainWindow::followWorkspace);
    followWorkspace();
    resize(size().boundedTo(screen()->availableSize() - QSize(20, 50)));
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
}

MainWindow::~MainWindow() {
    // Dialogs refer to the parts, so they go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    finishSettings();
}

std::unique_ptr<Page> MainWindow::makePage(std::unique_ptr<Tab> tab) {
    auto page = std::make_unique<Page>(ui_->pages, std::move(tab), commands_, tasks_, preferences_);
    connect(page.get(), &Page::changed, &commands_, &Commands::refresh);
    return page;
}

void MainWindow::addCommands() {
    menus::addFileCommands(commands_, workspace_, opener_, saver_);
    menus::addTabCommands(commands_, workspace_, saver_);
    menus::addEditCommands(commands_, workspace_, opener_);
    menus::addGridCommands(commands_, workspace_);
    menus::addToolCommands(commands_, workspace_);
    addStamps(commands_, workspace_, tasks_);
    menus::addViewCommands(commands_, workspace_, preferences_);
    menus::addRunCommands(commands_, workspace_);
    addExploreCommands(commands_, workspace_, tasks_, preferences_);
    addDebugCommands(commands_, workspace_, debugger_);
    (new Presentation(commands_, workspace_, preferences_, {ui_->menuBar, ui_->topBar}))
        ->setParent(&commands_);
    addTeaching(commands_, workspace_, opener_, saver_, tasks_);
    menus::addShareCommands(commands_, workspace_, exporter_);
    menus::addHelpCommands(commands_, workspace_);
}

void MainWindow::layOut() {
    setWindowIcon(icon("glowgrid"));
    commands_.addButtons(*ui_->leftButtons, {"gallery", "new", "open", "save", "export"});
    commands_.addButtons(*ui_->rightButtons, {"undo", "redo"});
    ui_->rightButtons->addSpacing(10);
    commands_.addButtons(*ui_->rightButtons, {"zoomOut", "fit", "zoomIn", "sidePanel", "search"});
    ui_->topRow->addStrut(fontMetrics().height() + 20);

    auto* gallery = new Gallery(commands_);
    ui_->pages->addWidget(gallery);
    connect(gallery, &Gallery::chosen, this,
            [this](const Example& example) { opener_.openExample(example); });
    gallery->addAction(tr("Back to the Grid"), Qt::Key_Escape, this, [this] { workspace_.cycle(0); });
    gallery->setFocus();
}

void MainWindow::followWorkspace() {
    const Page* const page = workspace_.current();
    setWindowTitle((page != nullptr ? asTitle(page->document().source().name) : tr("Examples and Lessons")) +
                   "[*]");
    setWindowModified(page != nullptr && page->document().modified());
    ui_->notices->setCurrentOwner(page != nullptr ? &page->document() : nullptr);
    // A tab bar always has a current tab, which must not look it behind the gallery.
    if (const QString look = page != nullptr ? "" : "QTabBar::tab:selected { border-color: transparent; }";
        look != ui_->documents->styleSheet()) {
        ui_->documents->setStyleSheet(look);
    }
    commands_.refresh();
}

void MainWindow::start(const QStringList& paths) {
    if (!session_.restore() && paths.empty()) {
        opener_.openExample(examples().front()).open<WelcomePanel>(commands_, opener_);
    }
    QList<Opener::File> files;
    for (const QString& path : paths) {
        path == "-" ? opener_.openStandardInput() : files.append({path});
    }
    debugger_.openAny(files);
    session_.offerRecovery();
}

void MainWindow::rescue() {
    for (const auto& page : workspace_.pages()) {
        page->tab().autosave.flush();
    }
    session_.record();
    finishSettings();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QList<QPointer<Page>> unsaved;
    for (const auto& page : workspace_.pages()) {
        if (page->document().modified()) {
            unsaved << page.get();
        }
    }
    event->setAccepted(!tasks_.running() && (mayClose_ || unsaved.empty()));
    if (tasks_.running()) {
        tasks_.whenIdle(*this, [this] { close(); });
    } else if (!event->isAccepted()) {
        saver_.leave(unsaved, [this] {
            mayClose_ = true;
            close();
        });
    } else {
        session_.record();
        for (const auto& page : workspace_.pages()) {
            page->simulation().cancel();
            page->tab().autosave.discard();
        }
        if (!isFullScreen()) {
            storeSetting(geometryKey, saveGeometry());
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
    tasks_.whenIdle(opener_, [this, files, text = event->mimeData()->text()] {
        files.empty() ? opener_.openText(text) : debugger_.openAny(files);
    });
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::StatusTip) {
        if (auto* page = qobject_cast<Page*>(ui_->pages->currentWidget())) {
            page->showStatusTip(static_cast<QStatusTipEvent*>(event)->tip());
        }
        return true;
    }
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
    // Outside dialogs Qt leaves Enter on a focused button unused.
    if (auto* button = qobject_cast<QPushButton*>(focusWidget());
        button != nullptr && event->type() == QEvent::KeyPress) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if ((press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter) && !press->isAutoRepeat()) {
            button->animateClick();
            return true;
        }
    }
    return QMainWindow::event(event);
}

} // namespace glowgrid
