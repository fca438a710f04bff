#include "window/app/presentation.h"

#include "window/teaching/search_panel.h"

#include <QApplication>
#include <QKeyEvent>

namespace glowgrid {

Presentation::Presentation(Commands& commands, Workspace& workspace, Toolbox& toolbox,
                           Preferences& preferences, QWidgetList surroundings)
    : commands_(commands), workspace_(workspace), toolbox_(toolbox), preferences_(preferences),
      surroundings_(std::move(surroundings)) {
    const auto switchPace = [this](Page& page) {
        preferences_.presentByWave.set(!preferences_.presentByWave());
        page.say(pageKeys(page));
    };
    commands.add(Menu::View,
                 {{.id = "presentation",
                   .text = tr("&Presentation Mode"),
                   .keys = "F11",
                   .effect = {[this] { toggle(); }},
                   .tip = tr("The grid on the whole screen, safe from edits"),
                   .checked = [this] { return presenting(); }},
                  {.id = "presentByWave",
                   .text = tr("Present &Wave by Wave"),
                   .keys = "W",
                   .effect = workspace.onPage(switchPace),
                   .tip = tr("Whether Page Up and Page Down go by waves or by whole steps in a presentation"),
                   .checked = [this] { return preferences_.presentByWave(); },
                   .shown = workspace.ifPage([](const Page& page) { return page.puzzle().hasWaves; })}});
    connect(&workspace, &Workspace::changed, this, &Presentation::dressPages);
    // With the tools out of sight, a stray letter would leave a click doing nothing.
    connect(&toolbox, &Toolbox::toolChanged, this, [this] {
        if (presenting() && toolbox_.tool() != ToolKind::Inspect) {
            toolbox_.take(ToolKind::Inspect);
        }
    });
}

void Presentation::toggle() {
    const bool begins = !presenting();
    toolbox_.take(std::exchange(toolBefore_, begins ? std::optional(toolbox_.tool()) : std::nullopt)
                      .value_or(ToolKind::Inspect));
    begins ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
    for (QWidget* widget : surroundings_) {
        widget->setVisible(!begins);
    }
    dressPages();
    QWidget* const window = workspace_.window();
    window->setWindowState(window->windowState().setFlag(Qt::WindowFullScreen, begins));
    if (Page* page = workspace_.current(); page != nullptr && begins) {
        page->setFocus();
        QTimer::singleShot(std::chrono::milliseconds(400), page, [this, page] {
            page->say(presenting() ? pageKeys(*page) + ' ' + tr("Esc leaves.") : QString());
        });
    }
}

void Presentation::dressPages() {
    for (const auto& page : workspace_.pages()) {
        page->document().setLocked(Document::Lock::Presenting, presenting());
    }
    if (Page* page = workspace_.current()) {
        page->setPresenting(presenting());
    }
}

bool Presentation::byWave(const Page& page) const {
    return preferences_.presentByWave() && page.puzzle().hasWaves && SearchPanel::inSight(page) == nullptr;
}

QString Presentation::pageKeys(const Page& page) const {
    if (SearchPanel::inSight(page) != nullptr) {
        return tr("Page Down presents the next pop.");
    }
    const QString sentence = tr("Page Down presents the next %1.")
                                 .arg(byWave(page) ? tr("wave") : page.puzzle().words.timeName.toLower());
    const QString key = commands_.action("presentByWave").shortcut().toString(QKeySequence::NativeText);
    return page.puzzle().hasWaves && !key.isEmpty() ? tr("%1 %2 changes that.").arg(sentence, key) : sentence;
}

bool Presentation::eventFilter(QObject* watched, QEvent* event) {
    const auto* const widget = qobject_cast<QWidget*>(watched);
    if (widget == nullptr) {
        return false;
    }
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        return takeKey(*static_cast<QKeyEvent*>(event), widget->window() == workspace_.window());
    case QEvent::DragEnter:
    case QEvent::Drop: event->ignore(); return true;
    default: return false;
    }
}

bool Presentation::takeKey(QKeyEvent& key, bool inWindow) {
    const Page* const page = workspace_.current();
    const bool forward = key.key() == Qt::Key_PageDown;
    const bool pages = (forward || key.key() == Qt::Key_PageUp) && key.modifiers() == Qt::NoModifier &&
                       inWindow && page != nullptr;
    if (!pages && key.key() != Qt::Key_Escape) {
        return false;
    }
    key.accept();
    if (key.type() == QEvent::ShortcutOverride) {
        return true;
    }
    if (!pages) {
        // Not as a command, which would wait for a task. A dialog gets the key too, and closes.
        toggle();
        commands_.refresh();
        return inWindow;
    }
    commands_.action(byWave(*page) ? (forward ? "nextWave" : "previousWave") : (forward ? "step" : "back"))
        .trigger();
    return true;
}

} // namespace glowgrid
