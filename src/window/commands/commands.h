#pragma once

#include "window/widgets/tasks.h"

#include <QMenu>
#include <QToolButton>

#include <map>

class QMenuBar;

namespace glowgrid {

/// What a command does, and when it can.
struct Effect {
    std::function<void()> run;
    std::function<bool()> possible = {};
};

/// Everything about one thing that the user can ask for. Its functions are asked again at each refresh().
struct Command {
    /// Stable, as rebound keys are stored under it.
    QString id;
    QString text;
    /// Its usual keys, in Qt's notation: "Ctrl+Shift+Z; Ctrl+Y".
    QString keys = {};
    Effect effect = {};
    /// One of resources/icons.
    QString glyph = {};
    QString tip = {};
    /// Makes it a switch.
    std::function<bool()> checked = {};
    /// For a command that only some grids have.
    std::function<bool()> shown = {};
    /// Where the text or the glyph changes with the moment. Empty means the usual one.
    std::function<QString()> textNow = {};
    std::function<QString()> glyphNow = {};
    /// What else people call it, for the search.
    QString keywords = {};
    /// The starts of the ids of removed commands. Keys that the user gave those now belong to this one.
    QStringList formerIds = {};
};

enum class Menu : std::uint8_t { File, Edit, View, Run, Debug, Teach, Help };

/// The window's commands, from which its menus, buttons and searchable list are made.
class Commands : public QObject {
    Q_OBJECT
public:
    struct Listed {
        Command command;
        QAction* action = nullptr;
        /// "File", "Edit > Transform" or "Tools".
        QString place;

        QString keysText() const {
            return QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText);
        }
    };

    /// A command that is given while a task runs waits for it.
    Commands(QMenuBar& bar, Tasks& tasks);

    QMenu& menu(Menu menu) const { return *menus_.at(menu); }
    /// One group, under a separator. With `submenu` it goes into that, which is made where it is first named.
    void add(Menu menu, const std::vector<Command>& group, const QString& submenu = {});
    /// For commands that have a button or are only ever used by key. The search and F1 list them under
    /// `place`.
    void addWithoutMenu(const QString& place, const std::vector<Command>& group);
    /// Brings every action's state up to date.
    void refresh();

    const std::vector<Listed>& all() const { return all_; }
    QAction& action(const QString& id) const;
    /// The commands that have this key.
    std::vector<const Listed*> withKey(const QKeySequence& key) const;
    /// Stores the choice, and takes the keys from any command that had them.
    void rebind(const QString& id, const QList<QKeySequence>& keys);
    /// `text` with each `{id}` replaced by that command's key, or by its name if it has none.
    QString withKeys(QString text) const;
    /// It follows its command, down to being hidden with it.
    QToolButton* button(const QString& id, int iconSide = 20) const;
    QToolButton* textButton(const QString& id) const;
    void addButtons(QLayout& layout, const QStringList& ids, int iconSide = 20) const;

signals:
    void keysChanged();

private:
    QList<QKeySequence> keysFor(const Command& command) const;
    QAction* createAction(const Command& command, const QString& place);
    void trigger(std::size_t index);

    QWidget& window_;
    Tasks& tasks_;
    std::map<Menu, QMenu*> menus_;
    QList<QMenu*> submenus_;
    std::vector<Listed> all_;
    /// The user's own keys, by id.
    QMap<QString, QList<QKeySequence>> rebound_;
};

QList<QKeySequence> keysIn(const QString& text);
/// `own`, and then the other keys that this system has for the same thing, less those that it keeps for
/// itself.
QString standardKeys(QKeySequence::StandardKey standard, const QString& own);
/// Such a key never reaches a program there. Qt's Ctrl is Cmd.
bool takenByMacOs(const QKeySequence& key);
/// Without the mnemonic's mark and the dots.
QString bareText(QString menuText);

} // namespace glowgrid
