#include "window/app/session.h"

#include "state/settings/settings.h"

#include <QFileInfo>
#include <QLocale>

namespace glowgrid {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr auto tabsKey = "session/tabs";
constexpr auto currentKey = "session/current";

/// What names a tab from one run to the next; empty if nothing does.
QString addressOf(const Source& source) {
    return source.path.isEmpty() ? source.example : source.path;
}

} // namespace

bool Session::restore() {
    QSettings settings;
    const bool known = settings.contains(currentKey);
    const QString current = settings.value(currentKey).toString();
    QList<Opener::File> files;
    const int count = settings.beginReadArray(tabsKey);
    for (int i = 0; i < count; ++i) {
        settings.setArrayIndex(i);
        const QString address = settings.value("address").toString();
        const auto example = std::ranges::find(examples(), address, &Example::file);
        if (example != examples().end()) {
            opener_.openExample(*example);
        } else {
            files.append(
                {address, parseEntry(settings.value("entry").toString().toStdString()).value_or(Entry())});
        }
    }
    opener_.openFiles(files);
    if (Tab* tab = workspace_.find([&](const Source& source) { return addressOf(source) == current; })) {
        workspace_.show(tab);
    }
    restored_ = true;
    connect(&workspace_, &Workspace::changed, this, &Session::record);
    return known;
}

void Session::record() const {
    if (!restored_) {
        return;
    }
    QList<Opener::File> tabs;
    for (const auto& tab : workspace_.tabs()) {
        if (const QString address = addressOf(tab->document.source()); !address.isEmpty()) {
            tabs.append({address, workspace_.positionOf(*tab).entry});
        }
    }
    const Tab* const tab = workspace_.current();
    changeSettings([tabs, current = tab != nullptr ? addressOf(tab->document.source())
                                                   : QString("")](QSettings& settings) {
        settings.setValue(currentKey, current);
        settings.remove(tabsKey);
        settings.beginWriteArray(tabsKey);
        for (int i = 0; i < tabs.size(); ++i) {
            settings.setArrayIndex(i);
            settings.setValue("address", tabs[i].path);
            settings.setValue("entry", QString::fromStdString(name(tabs[i].entry)));
        }
        settings.endArray();
    });
}

void Session::offerRecovery() {
    const RecoveryFiles files = RecoveryFile::claimAbandoned();
    QStringList names;
    for (const auto& file : files) {
        names << tr("“%1”").arg(file->name());
    }
    if (!files.empty()) {
        tasks_.notices().post(
            {.topic = Notice::Topic::Recovery,
             .tone = Notice::Tone::Warning,
             .text = tr("Glowgrid ended with unsaved work on %1.").arg(QLocale().createSeparatedList(names)),
             .choices = {{tr("Restore"), [this, files] { recover(files); }},
                         {tr("Discard"), [files] { std::ranges::for_each(files, &RecoveryFile::remove); }}}});
    }
}

void Session::recover(const RecoveryFiles& files) {
    std::vector<std::pair<std::shared_ptr<RecoveryFile>, RecoveryFile::Work>> restored;
    tasks_.run({tr("Restoring…"), tr("Some work was not restored.")}, [&](const Control& control) {
        std::exception_ptr failure;
        for (const auto& file : files) {
            control.check();
            try {
                restored.emplace_back(file, file->read());
            } catch (const io::Error&) {
                failure = std::current_exception();
            }
        }
        if (failure) {
            std::rethrow_exception(failure);
        }
    });
    for (auto& [file, work] : restored) {
        const Source source = work.source;
        Tab* const stale = workspace_.find(
            [&](const Source& open) { return open.path == source.path && open.name == source.name; });
        const Position position = stale != nullptr ? workspace_.positionOf(*stale) : Position();
        const Time start = puzzleOf(work.grid.kind()).firstTime();
        Tab& tab = workspace_.add(std::move(work.grid), source,
                                  Position{.time = start, .entry = position.entry}, file);
        tab.conflicts = !source.path.isEmpty() && QFileInfo(source.path).lastModified() > file->written();
        tab.document.undoStack().resetClean();
        if (stale != nullptr && !stale->document.modified()) {
            workspace_.remove(*stale);
        }
    }
}

QStringList Session::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void Session::addRecentFile(const QString& path) {
    changeSettings([path](QSettings& settings) {
        constexpr int mostRecent = 10;
        QStringList paths = settings.value(recentKey).toStringList();
        paths.prepend(path);
        paths.removeDuplicates();
        paths.removeAll(QString());
        settings.setValue(recentKey, paths.mid(0, mostRecent));
    });
}

void Session::clearRecentFiles() {
    changeSettings([](QSettings& settings) { settings.remove(recentKey); });
}

} // namespace glowgrid
