#include "window/dialogs/shortcuts_sheet.h"

#include "ui_shortcuts_dialog.h"
#include "window/dialogs/questions.h"

namespace glowgrid {

void showShortcuts(QWidget* parent, const std::vector<GestureGroup>& groups, const Commands& commands) {
    auto* dialog = new QDialog(parent);
    Ui::ShortcutsDialog form;
    form.setupUi(dialog);
    const auto addRow = [sheet = form.sheet](const QString& title, const QStringList& row) {
        QTreeWidgetItem* section = sheet->findItems(title, Qt::MatchExactly).value(0);
        if (section == nullptr) {
            section = new QTreeWidgetItem(sheet, {title});
            QFont bold = sheet->font();
            bold.setBold(true);
            section->setFont(0, bold);
        }
        new QTreeWidgetItem(section, row);
    };
    for (const auto& [title, gestures] : groups) {
        for (const auto& [effect, how] : gestures) {
            addRow(title, {effect, how});
        }
    }
    for (const auto& [command, action, place] : commands.all()) {
        if (!action->shortcuts().empty()) {
            addRow(place, {bareText(command.text),
                           QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)});
        }
    }
    form.sheet->expandAll();
    form.sheet->setColumnWidth(0, dialog->width() / 2);
    openDialog(dialog);
}

} // namespace glowgrid
