#include "window/app/opener.h"

#include "glowgrid/core/random_grid.h"

#include <QFileDialog>

namespace glowgrid {

void postReading(Notices& notices, Document& document, const QStringList& sentences) {
    notices.withdraw(Notice::Topic::Reading, &document);
    if (!sentences.empty()) {
        notices.post({Notice::Topic::Reading, Notice::Tone::Information, sentences.join(' '), &document});
    }
}

Tab& Opener::add(io::Reading reading, Source source, const std::optional<Position>& position) {
    Tab& tab = workspace_.add(std::move(reading.grid), std::move(source), position);
    postReading(tasks_.notices(), tab.document, reading.notices);
    return tab;
}

void Opener::openFiles(const QList<File>& files) {
    Notice problems{.tone = Notice::Tone::Warning, .text = {}};
    QStringList failures;
    for (const File& file : files) {
        const QFileInfo info(file.path);
        const QString path = info.absoluteFilePath();
        if (Tab* open =
                workspace_.find([&](const Source& source) { return QFileInfo(source.path) == info; })) {
            workspace_.show(open);
            continue;
        }
        std::optional<io::Reading> reading;
        const QString failure = tr("“%1” was not opened.").arg(info.fileName());
        // Errors are gathered, as each task would withdraw the notice of the one before.
        tasks_.run({tr("Reading “%1”…").arg(info.fileName()), failure}, [&](const Control& control) {
            try {
                reading = io::readFile(path, control);
            } catch (const io::Error& error) {
                failures << failure + ' ' + error.message();
                problems.excerpt = error.markedLine();
            }
        });
        if (reading) {
            // A pipe, such as a shell's <(…), is no place to save to or to read again.
            const Source source{info.fileName(), info.isFile() ? path : QString(), reading->hasOtherContent};
            const Position position{.time = puzzleOf(reading->grid.kind()).firstTime(), .entry = file.entry};
            add(std::move(*reading), source, position);
            emit opened(source.path);
        }
    }
    if (!failures.empty()) {
        constexpr int mostShown = 4;
        problems.text = failures.last(std::min<qsizetype>(failures.size(), mostShown)).join('\n');
        if (failures.size() > mostShown) {
            problems.text.prepend(tr("%1 files were not opened. The last of them:").arg(failures.size()) +
                                  '\n');
        }
        tasks_.notices().post(problems);
    }
}

void Opener::chooseFiles() {
    QList<File> files;
    for (const QString& path :
         QFileDialog::getOpenFileNames(tasks_.notices().window(), tr("Open"), workspace_.folder())) {
        files.append({path});
    }
    openFiles(files);
}

QString Opener::unusedName(const QString& name) const {
    QString candidate = name;
    for (int number = 2; workspace_.find([&](const Source& source) { return source.name == candidate; });
         ++number) {
        candidate = QStringLiteral("%1 (%2)").arg(name, QString::number(number));
    }
    return candidate;
}

void Opener::addUnsaved(std::optional<io::Reading> reading, const QString& name) {
    if (reading) {
        add(std::move(*reading), {unusedName(name)}).document.undoStack().resetClean();
    }
}

void Opener::openText(const QString& text) {
    addUnsaved(tasks_.get({tr("Reading the text…"), tr("That text was not opened.")},
                          [&text](const Control& control) { return io::readText(text, control); }),
               tr("Pasted"));
}

void Opener::openStandardInput() {
    addUnsaved(tasks_.get({tr("Reading standard input…"), tr("Standard input was not opened.")},
                          io::readStandardInput),
               tr("Standard input"));
}

void Opener::openExample(const Example& example) {
    Tab* const open = workspace_.find([&](const Source& source) { return source.example == example.file; });
    if (open != nullptr && !open->document.modified()) {
        workspace_.show(open);
        return;
    }
    Grid grid = example.load();
    const Position position{.time = std::max(example.step, puzzleOf(grid.kind()).firstTime()),
                            .entry = example.entry};
    workspace_.add(std::move(grid), {.name = unusedName(example.title), .example = example.file}, position);
}

void Opener::openOffered(const Grid& grid, const QString& name, const QString& note) {
    for (const auto& tab : workspace_.tabs()) {
        if (tab->document.source().name.startsWith(name) && tab->document.grid() == grid) {
            workspace_.show(tab.get());
            postReading(tasks_.notices(), tab->document, {note});
            return;
        }
    }
    add({grid, {note}}, {unusedName(name)});
}

void Opener::create(const NewGrid& wanted) {
    auto grid = tasks_.get({tr("Making the grid…"), tr("The grid was not made.")}, [&wanted](const Control&) {
        return wanted.fill ? randomGrid(wanted.kind, wanted.size, wanted.fill->seed, wanted.fill->density)
                           : Grid(wanted.kind, wanted.size);
    });
    if (grid) {
        QUndoStack& history =
            workspace_.add(std::move(*grid), {unusedName(tr("Untitled"))}).document.undoStack();
        wanted.fill ? history.resetClean() : history.setClean();
    }
}

} // namespace glowgrid
