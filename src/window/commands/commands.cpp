#include "window/commands/commands.h"

#include "state/settings/settings.h"
#include "window/widgets/icons.h"

#include <QLayout>
#include <QMenuBar>

namespace glowgrid {
namespace {

constexpr auto keysGroup = "keys";

bool holds(const std::function<bool()>& condition) {
    return !condition || condition();
}

QString nowOr(const std::function<QString()>& now, const QString& usual) {
    const QString value = now ? now() : QString();
    return value.isEmpty() ? usual : value;
}

bool succeeds(const Command& command, const QString& storedId) {
    return std::ranges::any_of(command.formerIds, [&](const QString& id) { return storedId.startsWith(id); });
}

void writeToolTip(QAction& action) {
    QString tip = bareText(action.text());
    if (!action.shortcut().isEmpty()) {
        tip += QStringLiteral(" (%1)").arg(action.shortcut().toString(QKeySequence::NativeText));
    }
    action.setToolTip(action.statusTip().isEmpty() ? tip : tip + '\n' + action.statusTip());
}

void bringUpToDate(const Command& command, QAction& action) {
    action.setVisible(holds(command.shown));
    action.setEnabled(holds(command.effect.possible));
    action.setChecked(command.checked && command.checked());
    if (const QString text = nowOr(command.textNow, command.text); text != action.text()) {
        action.setText(text);
        writeToolTip(action);
    }
    if (const QString glyph = nowOr(command.glyphNow, command.glyph); glyph != action.data().toString()) {
        action.setData(glyph);
        action.setIcon(icon(glyph));
    }
}

} // namespace

QList<QKeySequence> keysIn(const QString& text) {
    QList<QKeySequence> keys = QKeySequence::listFromString(text);
    keys.removeAll(QKeySequence());
    return keys;
}

QString standardKeys(QKeySequence::StandardKey standard, const QString& own) {
    QList<QKeySequence> keys = keysIn(own);
    for (const QKeySequence& key : QKeySequence::keyBindings(standard)) {
        // Few keyboards have keys past F12, and Backtab is another name for Shift+Tab.
        if (key[0].key() <= Qt::Key_F12 && key[0].key() != Qt::Key_Backtab && !keys.contains(key)) {
            keys << key;
        }
    }
    if (QSysInfo::productType() == "macos") {
        keys.removeIf(takenByMacOs);
    }
    return QKeySequence::listToString(keys);
}

bool takenByMacOs(const QKeySequence& key) {
    return keysIn("Ctrl+Tab; Ctrl+Shift+Tab; Ctrl+Space; Ctrl+H; Ctrl+M; Ctrl+Shift+Q; F11").contains(key);
}

QString bareText(QString menuText) {
    return menuText.remove('&').remove(u'…');
}

Commands::Commands(QMenuBar& bar, Tasks& tasks) : window_(*bar.window()), tasks_(tasks) {
    for (const auto& [menu, title] : {std::pair(Menu::File, tr("&File")),
                                      {Menu::Edit, tr("&Edit")},
                                      {Menu::View, tr("&View")},
                                      {Menu::Run, tr("&Run")},
                                      {Menu::Debug, tr("&Debug")},
                                      {Menu::Teach, tr("&Teach and Share")},
                                      {Menu::Help, tr("&Help")}}) {
        menus_[menu] = bar.addMenu(title);
    }
    QSettings settings;
    settings.beginGroup(keysGroup);
    for (const QString& id : settings.childKeys()) {
        rebound_[id] = keysIn(settings.value(id).toString());
    }
}

QList<QKeySequence> Commands::keysFor(const Command& command) const {
    // A key that the user has given away stays so when a later release makes it some command's usual one.
    QList<QKeySequence> usual = keysIn(command.keys);
    for (const QList<QKeySequence>& taken : rebound_) {
        usual.removeIf([&taken](const QKeySequence& key) { return taken.contains(key); });
    }
    QList<QKeySequence> keys = rebound_.value(command.id, usual);
    for (auto stored = rebound_.begin(); stored != rebound_.end(); ++stored) {
        if (succeeds(command, stored.key())) {
            keys += stored.value();
        }
    }
    return keys;
}

std::vector<const Commands::Listed*> Commands::withKey(const QKeySequence& key) const {
    std::vector<const Listed*> users;
    for (const Listed& listed : all_) {
        if (listed.action->shortcuts().contains(key)) {
            users.push_back(&listed);
        }
    }
    return users;
}

void Commands::rebind(const QString& id, const QList<QKeySequence>& keys) {
    for (QList<QKeySequence>& others : rebound_) {
        others.removeIf([&keys](const QKeySequence& key) { return keys.contains(key); });
    }
    rebound_[id] = keys;
    for (const Listed& listed : all_) {
        if (listed.command.id == id) {
            rebound_.removeIf(
                [&listed](const auto& stored) { return succeeds(listed.command, stored.key()); });
        }
        if (rebound_.contains(listed.command.id) &&
            rebound_[listed.command.id] == keysIn(listed.command.keys)) {
            rebound_.remove(listed.command.id);
        }
    }
    for (const Listed& listed : all_) {
        listed.action->setShortcuts(keysFor(listed.command));
        writeToolTip(*listed.action);
    }
    emit keysChanged();
    changeSettings([rebound = rebound_](QSettings& settings) {
        settings.remove(keysGroup);
        settings.beginGroup(keysGroup);
        for (auto one = rebound.begin(); one != rebound.end(); ++one) {
            settings.setValue(one.key(), QKeySequence::listToString(one.value()));
        }
    });
}

void Commands::add(Menu menu, const std::vector<Command>& group, const QString& submenu) {
    QMenu* home = menus_.at(menu);
    QString place = bareText(home->title());
    if (submenu.isEmpty()) {
        home->addSeparator();
    } else {
        const auto known = std::ranges::find(submenus_, submenu, &QMenu::title);
        home = known != submenus_.end() ? *known : submenus_.emplace_back(home->addMenu(submenu));
        place += " > " + bareText(submenu);
    }
    for (const Command& command : group) {
        home->addAction(createAction(command, place));
    }
}

void Commands::addWithoutMenu(const QString& place, const std::vector<Command>& group) {
    for (const Command& command : group) {
        createAction(command, place);
    }
}

QAction* Commands::createAction(const Command& command, const QString& place) {
    auto* action = new QAction(&window_);
    action->setObjectName(command.id);
    action->setShortcuts(keysFor(command));
    // Or macOS would move an action to the application's menu by the first word of its text.
    action->setMenuRole(command.id == "quit"
                            ? QAction::QuitRole
                            : (command.id == "about" ? QAction::AboutRole : QAction::NoRole));
    action->setStatusTip(command.tip);
    action->setCheckable(bool(command.checked));
    connect(action, &QAction::triggered, this, [this, index = all_.size()] { trigger(index); });
    // So that its keys work with no menu, and while a presentation hides the menus.
    window_.addAction(action);
    all_.push_back({command, action, place});
    bringUpToDate(command, *action);
    return action;
}

void Commands::trigger(std::size_t index) {
    tasks_.afterwards(*this, [this, index] {
        if (const Command& command = all_[index].command;
            holds(command.shown) && holds(command.effect.possible)) {
            command.effect.run();
        }
        refresh();
    });
}

void Commands::refresh() {
    for (const Listed& listed : all_) {
        bringUpToDate(listed.command, *listed.action);
    }
    for (QMenu* submenu : submenus_) {
        submenu->menuAction()->setEnabled(std::ranges::any_of(submenu->actions(), &QAction::isEnabled));
    }
}

QAction& Commands::action(const QString& id) const {
    const auto found = std::ranges::find(all_, id, [](const Listed& listed) { return listed.command.id; });
    return *all_.at(std::size_t(found - all_.begin())).action;
}

QToolButton* Commands::button(const QString& id, int iconSide) const {
    QAction* const followed = &action(id);
    auto* button = new QToolButton;
    button->setObjectName(id + "Button");
    button->setDefaultAction(followed);
    button->setIconSize({iconSide, iconSide});
    if (!followed->isVisible()) {
        button->hide();
    }
    connect(followed, &QAction::visibleChanged, button,
            [followed, button] { button->setVisible(followed->isVisible()); });
    return button;
}

QToolButton* Commands::textButton(const QString& id) const {
    QToolButton* const made = button(id);
    made->setProperty("look", "raised");
    made->setToolButtonStyle(Qt::ToolButtonTextOnly);
    return made;
}

QString Commands::withKeys(QString text) const {
    for (const auto& [command, action, place] : all_) {
        if (const QString mark = '{' + command.id + '}'; text.contains(mark)) {
            const QString key = action->shortcut().toString(QKeySequence::NativeText);
            text.replace(mark, key.isEmpty() ? tr("“%1”").arg(bareText(action->text())) : key);
        }
    }
    return text;
}

void Commands::addButtons(QLayout& layout, const QStringList& ids, int iconSide) const {
    for (const QString& id : ids) {
        layout.addWidget(button(id, iconSide));
    }
}

} // namespace glowgrid
