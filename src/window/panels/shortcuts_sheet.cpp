#include "window/panels/shortcuts_sheet.h"

#include "ui_shortcuts_dialog.h"

#include <QMenuBar>

namespace glowgrid {
namespace {

struct ShortcutsSheet {
    Q_DECLARE_TR_FUNCTIONS(ShortcutsSheet)
public:
    static QList<QStringList> keys() {
        return {{tr("Move the cursor"), tr("Arrows; Ctrl for 10 cells; Home, End")},
                {tr("Select"), tr("Shift+arrows")},
                {tr("Write a cell"), tr(". / \\ - | or a digit")},
                {tr("Use the tool; draw a line"), tr("Enter; Shift+Enter")},
                {tr("Fire a beam"), tr("Arrow off the edge, then Enter")},
                {tr("Drop a paste or selection; stop work"), tr("Esc")},
                {tr("Move between the window's parts"), tr("Tab, Shift+Tab")}};
    }
    static QList<QStringList> gestures() {
        return {{tr("Draw a line"), tr("Shift-click")},
                {tr("Pick the brush"), tr("Right-click")},
                {tr("Zoom"), tr("Ctrl+wheel, or pinch")},
                {tr("Pan"), tr("Wheel, Shift+wheel or middle-drag")},
                {tr("Lengthen or shorten the timeline"), tr("Wheel over it")}};
    }

    void addSection(const QString& title, const QList<QStringList>& rows) const {
        auto* section = new QTreeWidgetItem(tree, {title});
        QFont bold = tree->font();
        bold.setBold(true);
        section->setFont(0, bold);
        for (const QStringList& row : rows) {
            new QTreeWidgetItem(section, row);
        }
    }

    QTreeWidget* tree;
};

QList<QStringList> shortcutsIn(const QMenu& menu) {
    QList<QStringList> rows;
    const auto add = [&rows](const QString& prefix, const QAction& action) {
        if (!action.shortcut().isEmpty()) {
            rows.append({QString(prefix + action.text()).remove('&').remove(u'…'),
                         action.shortcut().toString(QKeySequence::NativeText)});
        }
    };
    for (const QAction* action : menu.actions()) {
        add({}, *action);
        for (const QAction* inner :
             action->menu() != nullptr ? action->menu()->actions() : QList<QAction*>()) {
            add(action->text() + ": ", *inner);
        }
    }
    return rows;
}

} // namespace

void showShortcuts(QMenuBar& menus) {
    QDialog dialog(menus.window());
    Ui::ShortcutsDialog form;
    form.setupUi(&dialog);
    const ShortcutsSheet sheet{form.sheet};
    sheet.addSection(ShortcutsSheet::tr("Keys on the grid"), ShortcutsSheet::keys());
    sheet.addSection(ShortcutsSheet::tr("Mouse"), ShortcutsSheet::gestures());
    for (const QAction* menu : menus.actions()) {
        sheet.addSection(menu->text().remove('&'), shortcutsIn(*menu->menu()));
    }
    form.sheet->expandAll();
    form.sheet->setColumnWidth(0, dialog.width() / 2);
    dialog.exec();
}

} // namespace glowgrid
