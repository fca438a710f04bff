#include "window/app/main_window.h"

#include "state/settings/settings.h"
#include "window/app/desk.h"
#include "window/panels/entry_table.h"
#include "window/panels/shortcuts_sheet.h"
#include "window/widgets/plain_text.h"

#include <QComboBox>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>

namespace glowgrid {
namespace {

constexpr auto geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow() : ui_(std::make_unique<Ui::MainWindow>()) {
    ui_->setupUi(this);
    desk_ = std::make_unique<Desk>(*this, *ui_);
    layOut(*desk_);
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
    finishSettings();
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
        // A tab bar always has a current tab, which must not look it behind the gallery.
        desk_->tabBar->setStyleSheet(tab != nullptr ? ""
                                                    : "QTabBar::tab:selected { border-color: transparent; }");
        ui_->pages->currentWidget()->setFocus();
    }
}

void MainWindow::start(const QStringList& paths) {
    const bool returning = desk_->session.restore();
    if (!returning && paths.empty()) {
        desk_->opener.openExample(examples().front());
        ui_->notices->post({Notice::Topic::Hint, Notice::Tone::Information,
                            tr("This is an example to play with. Click an arrow on its edge, or drop your "
                               "own puzzle input here."),
                            desk_->model.document()});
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
