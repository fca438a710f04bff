#include "services/puzzle/puzzle.h"
#include "window/app/desk.h"
#include "window/widgets/plain_text.h"

#include <QClipboard>

namespace glowgrid {
namespace {

void fillRecentMenu(Desk& desk) {
    QMenu& menu = *desk.ui.recentMenu;
    menu.clear();
    const QStringList paths = Session::recentFiles();
    for (const QString& path : paths) {
        desk.on(menu.addAction(asMenuText(path)), [&desk, path] { desk.opener.openFiles({{path}}); });
    }
    menu.addSeparator();
    menu.addAction(Session::tr("&Clear List"), &Session::clearRecentFiles)->setEnabled(!paths.empty());
}

void fillExamplesMenu(Desk& desk) {
    for (const Example& example : examples()) {
        QAction* const action = desk.ui.examplesMenu->addAction(example.title);
        action->setStatusTip(example.caption);
        desk.on(action, [&desk, &example] { desk.opener.openExample(example); });
    }
}

void updateFileCommands(const Desk& desk) {
    const Ui::MainWindow& ui = desk.ui;
    const Document* const document = desk.model.document();
    for (QAction* action :
         {ui.saveAction, ui.saveAsAction, ui.exportAction, ui.closeAction, ui.tablesMenu->menuAction()}) {
        action->setEnabled(document != nullptr);
    }
    const bool entries = document != nullptr && puzzleOf(document->grid().kind()).hasEntries;
    ui.exportScoresAction->setEnabled(entries);
    ui.exportStepsAction->setEnabled(document != nullptr && !entries);
    ui.exportCellsAction->setEnabled(document != nullptr && !entries);
}

} // namespace

void wireFileCommands(Desk& desk) {
    const Ui::MainWindow& ui = desk.ui;
    desk.on(ui.newAction, [&desk] {
        const Document* const document = desk.model.document();
        if (const auto wanted =
                askNewGrid(&desk.window, document != nullptr ? document->grid().kind() : Kind::Beam)) {
            desk.opener.create(*wanted);
        }
    });
    desk.on(ui.newFromClipboardAction,
            [&desk] { desk.opener.openText(QGuiApplication::clipboard()->text()); });
    desk.on(ui.openAction, [&desk] { desk.opener.chooseFiles(); });
    desk.on(ui.galleryAction,
            [&desk](bool show) { show ? desk.workspace.show(nullptr) : desk.workspace.cycle(0); });
    desk.on(ui.saveAction, [&desk] { desk.saver.save(*desk.workspace.current()); });
    desk.on(ui.saveAsAction, [&desk] { desk.saver.saveAs(*desk.workspace.current()); });
    desk.on(ui.closeAction, [&desk] { desk.saver.close(*desk.workspace.current()); });
    desk.on(ui.quitAction, [&desk] { desk.window.close(); });
    desk.on(ui.nextTabAction, [&desk] { desk.workspace.cycle(1); });
    desk.on(ui.previousTabAction, [&desk] { desk.workspace.cycle(-1); });
    desk.on(ui.exportAction, [&desk] { desk.exporter.exportPicture(); });
    desk.on(ui.exportScoresAction, [&desk] { desk.exporter.exportTable(0); });
    desk.on(ui.exportStepsAction, [&desk] { desk.exporter.exportTable(0); });
    desk.on(ui.exportCellsAction, [&desk] { desk.exporter.exportTable(1); });

    QObject::connect(&desk.opener, &Opener::opened, &Session::addRecentFile);
    QObject::connect(&desk.saver, &Saver::saved, &Session::addRecentFile);
    QObject::connect(ui.recentMenu, &QMenu::aboutToShow, &desk.session, [&desk] { fillRecentMenu(desk); });
    fillExamplesMenu(desk);
    desk.onDocument([&desk] { updateFileCommands(desk); });
}

} // namespace glowgrid
