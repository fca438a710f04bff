#include "window/app/menus.h"
#include "window/files/session.h"
#include "window/widgets/plain_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace glowgrid::menus {
namespace {

void addRecentMenu(Commands& commands, Opener& opener) {
    QMenu* const menu = commands.menu(Menu::File).addMenu(tr("Open &Recent"));
    QObject::connect(menu, &QMenu::aboutToShow, &opener, [menu, &opener] {
        menu->clear();
        const QStringList paths = Session::recentFiles();
        for (const QString& path : paths) {
            menu->addAction(asMenuText(path), &opener, [&opener, path] { opener.openFiles({{path}}); });
        }
        menu->addSeparator();
        menu->addAction(tr("&Clear List"), &Session::clearRecentFiles)->setEnabled(!paths.empty());
    });
}

void addTables(Commands& commands, Workspace& workspace, Exporter& exporter) {
    for (const Puzzle& puzzle : puzzles()) {
        for (const Table& table : puzzle.tables) {
            const Effect effect = workspace.onPage(
                [&exporter, &table](Page& page) { exporter.exportTable(page, table); },
                [&puzzle](const Page& page) { return &page.puzzle() == &puzzle && !page.conceals(); });
            commands.add(Menu::File, {{"table." + table.id, table.text, table.keys, effect}},
                         tr("Export &Table"));
        }
    }
}

} // namespace

void addFileCommands(Commands& commands, Workspace& workspace, Opener& opener, Saver& saver,
                     Exporter& exporter, const std::vector<Command>& moreStarts) {
    const auto create = [&] {
        const Page* const page = workspace.current();
        askNewGrid(workspace.window(), (page != nullptr ? page->puzzle() : puzzles().front()).kind,
                   std::bind_front(&Opener::create, &opener));
    };
    const Effect gallery{
        [&] { workspace.current() != nullptr ? workspace.show(nullptr) : workspace.cycle(0); },
        [&] { return !workspace.pages().empty(); }};
    commands.add(Menu::File, {
                                 {"new", tr("&New…"), "Ctrl+N", {create}, "new"},
                                 {"newFromClipboard",
                                  tr("New from Clip&board"),
                                  "Ctrl+Shift+O",
                                  {[&] { opener.openText(QGuiApplication::clipboard()->text()); }},
                                  "paste"},
                                 {"open", tr("&Open…"), "Ctrl+O", {[&] { opener.chooseFiles(); }}, "open"},
                                 {"gallery",
                                  tr("&Gallery"),
                                  "Ctrl+Shift+G",
                                  gallery,
                                  "gallery",
                                  {},
                                  [&] { return workspace.current() == nullptr; }},
                             });
    addRecentMenu(commands, opener);
    for (const Example& example : examples()) {
        commands.add(Menu::File,
                     {{"example." + example.file,
                       example.title,
                       {},
                       {[&] { opener.openExample(example); }},
                       {},
                       example.caption}},
                     tr("E&xamples"));
    }
    commands.add(Menu::File, moreStarts);
    commands.add(Menu::File, {
                                 {"save", tr("&Save"), "Ctrl+S",
                                  workspace.onPage([&](Page& page) { saver.save(page); }), "save"},
                                 {"saveAs", tr("Save &As…"), "Ctrl+Shift+S",
                                  workspace.onPage([&](Page& page) { saver.saveAs(page); })},
                             });
    commands.add(Menu::File,
                 {{"export", tr("&Export Picture…"), "Ctrl+E",
                   workspace.onPage([&](Page& page) { exporter.exportPicture(page); }, &Page::showsOutcome),
                   "export"}});
    addTables(commands, workspace, exporter);
}

} // namespace glowgrid::menus
