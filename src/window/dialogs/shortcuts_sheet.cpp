#include "window/dialogs/shortcuts_sheet.h"

#include "services/puzzle/puzzle.h"
#include "ui_shortcuts_dialog.h"
#include "window/dialogs/questions.h"

#include <QKeyEvent>

namespace glowgrid {
namespace {

/// The grid and the focus chain handle these themselves, and a command would take them away.
bool belongsToTheGrid(QKeyCombination key) {
    constexpr std::array moves{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    constexpr std::array others{Qt::Key_Home,   Qt::Key_End, Qt::Key_Return,   Qt::Key_Enter,
                                Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Backspace};
    const Qt::KeyboardModifiers held = key.keyboardModifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier);
    if (std::ranges::count(moves, key.key()) > 0) {
        return !(held & ~Qt::ControlModifier);
    }
    return !held &&
           (std::ranges::count(others, key.key()) > 0 || (key.key() < 128 && kindWith(char(key.key()))));
}

class ShortcutsSheet : public QDialog, Ui::ShortcutsDialog {
    Q_DECLARE_TR_FUNCTIONS(ShortcutsSheet)
public:
    ShortcutsSheet(QWidget* parent, const std::vector<GestureGroup>& groups, Commands& commands)
        : QDialog(parent), commands_(commands) {
        setupUi(this);
        resize(size().boundedTo(parent->size()));
        for (const auto& [title, gestures] : groups) {
            for (const auto& [effect, how] : gestures) {
                addRow(title, {effect, how});
            }
        }
        for (const Commands::Listed& listed : commands.all()) {
            rows_[addRow(listed.place, {bareText(listed.command.text), listed.keysText()})] = &listed;
        }
        sheet->expandAll();
        sheet->setColumnWidth(0, width() * 9 / 20);
        connect(filter, &QLineEdit::textChanged, this, &ShortcutsSheet::narrow);
        connect(sheet, &QTreeWidget::currentItemChanged, this, [this] { propose({}); });
        connect(sheet, &QTreeWidget::doubleClicked, key, qOverload<>(&QWidget::setFocus));
        key->installEventFilter(this);
        connect(assign, &QPushButton::clicked, this, [this] { rebind({key->keySequence()}); });
        connect(none, &QPushButton::clicked, this, [this] { rebind({}); });
        connect(usual, &QPushButton::clicked, this, [this] { rebind(keysIn(chosen()->command.keys)); });
        propose({});
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            key->setFocus();
        } else {
            QDialog::keyPressEvent(event);
        }
    }

    /// The field would wait a second for more presses to add to its sequence; only one is meant.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == key && event->type() == QEvent::KeyRelease && !key->keySequence().isEmpty()) {
            propose(key->keySequence()[key->keySequence().count() - 1]);
        }
        return QDialog::eventFilter(watched, event);
    }

private:
    QTreeWidgetItem* addRow(const QString& title, const QStringList& row) {
        QTreeWidgetItem* section = sheet->findItems(title, Qt::MatchExactly).value(0);
        if (section == nullptr) {
            section = new QTreeWidgetItem(sheet, {title});
            QFont bold = sheet->font();
            bold.setBold(true);
            section->setFont(0, bold);
        }
        return new QTreeWidgetItem(section, row);
    }

    void narrow(const QString& query) {
        sheet->setCurrentItem(nullptr);
        for (int i = 0; i < sheet->topLevelItemCount(); ++i) {
            QTreeWidgetItem& section = *sheet->topLevelItem(i);
            section.setHidden(true);
            for (int j = 0; j < section.childCount(); ++j) {
                QTreeWidgetItem& row = *section.child(j);
                row.setHidden(
                    !matches(QStringList{section.text(0), row.text(0), row.text(1)}.join(' '), query));
                section.setHidden(section.isHidden() && row.isHidden());
                if (!row.isHidden() && !query.isEmpty() && chosen() == nullptr && rows_.contains(&row)) {
                    sheet->setCurrentItem(&row);
                }
            }
        }
    }

    const Commands::Listed* chosen() const { return rows_.value(sheet->currentItem()); }

    void propose(const QKeySequence& wanted) {
        key->setKeySequence(wanted);
        QStringList rivals;
        for (const Commands::Listed* rival : commands_.withKey(wanted)) {
            rivals << QStringList(rival != chosen() ? 1 : 0, bareText(rival->command.text));
        }
        const bool reserved = !wanted.isEmpty() && belongsToTheGrid(wanted[0]);
        const QString name = wanted.toString(QKeySequence::NativeText);
        if (chosen() == nullptr) {
            advice->setText(tr("Choose a command to change its key."));
        } else if (reserved) {
            advice->setText(tr("%1 is needed on the grid. Press another key.").arg(name));
        } else if (!rivals.empty()) {
            advice->setText(
                tr("%1 is already the key of “%2”, which would lose it.").arg(name, rivals.join("”, “")));
        } else {
            advice->setText(tr("Click in the field and press the new key for “%1”.")
                                .arg(bareText(chosen()->command.text)));
        }
        binding->setEnabled(chosen() != nullptr);
        assign->setEnabled(!wanted.isEmpty() && !reserved);
        assign->setText(rivals.empty() ? tr("Assign") : tr("Take It"));
    }

    void rebind(const QList<QKeySequence>& keys) {
        commands_.rebind(chosen()->command.id, keys);
        for (auto row = rows_.begin(); row != rows_.end(); ++row) {
            row.key()->setText(1, row.value()->keysText());
        }
        propose({});
        sheet->setFocus();
    }

    Commands& commands_;
    QHash<QTreeWidgetItem*, const Commands::Listed*> rows_;
};

} // namespace

void showShortcuts(QWidget* parent, const std::vector<GestureGroup>& groups, Commands& commands) {
    openDialog(new ShortcutsSheet(parent, groups, commands));
}

} // namespace glowgrid
