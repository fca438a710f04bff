#include "window/app/saver.h"

#include "state/document/grid_file.h"
#include "window/app/opener.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace glowgrid {
namespace {

/// The question, with a safe choice, a destructive one and Cancel.
QMessageBox::ButtonRole ask(QWidget* parent, const QString& question, const QString& safe,
                            const QString& destructive) {
    QMessageBox box(QMessageBox::NoIcon, QApplication::applicationDisplayName(), {}, QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.addButton(destructive, QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(safe, QMessageBox::AcceptRole));
    box.exec();
    return box.buttonRole(box.clickedButton());
}

} // namespace

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter) {
    const QFileInfo suggested(suggestion);
    QFileDialog dialog(parent, title, suggested.path(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suggested.suffix());
    dialog.selectFile(suggested.fileName());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

Saver::Saver(Workspace& workspace, Tasks& tasks) : workspace_(workspace), tasks_(tasks) {
    connect(&workspace, &Workspace::added, this, &Saver::guard);
    connect(&workspace, &Workspace::closeRequested, this, &Saver::close);
}

void Saver::guard(Tab& tab) {
    Document* const document = &tab.document;
    connect(&tab.watch, &FileWatch::changed, this, [this, &tab] {
        tab.conflicts = true;
        tasks_.whenIdle(tab.document, [this, &tab] { followDisk(tab); });
    });
    connect(&tab.watch, &FileWatch::vanished, this, [this, document] {
        document->undoStack().resetClean();
        tasks_.notices().post(
            {Notice::Topic::Disk, Notice::Tone::Warning,
             tr("“%1” is no longer on the disk. The grid is still here: save it to keep it.")
                 .arg(document->source().name),
             document});
    });
    connect(&tab.autosave, &Autosave::failed, this, [this, document](const io::Error& error) {
        tasks_.notices().post({Notice::Topic::Recovery, Notice::Tone::Warning,
                               tr("Unsaved work would not survive a crash. %1").arg(error.message()),
                               document});
    });
}

bool Saver::save(Tab& tab) {
    const Source source = tab.document.source();
    if (source.path.isEmpty()) {
        return saveAs(tab);
    }
    const bool changed = QFile::exists(source.path) && (tab.conflicts || tab.watch.outOfDate());
    if (!changed && !source.hasOtherContent) {
        return write(tab, source.path);
    }
    const QString question =
        changed ? tr("“%1” has changed on the disk. Overwriting it loses those changes.")
                : tr("“%1” holds more than a grid. Overwriting it loses everything else in it.");
    switch (ask(tasks_.notices().window(), question.arg(source.name), tr("Save &As…"), tr("&Overwrite"))) {
    case QMessageBox::AcceptRole: return saveAs(tab);
    case QMessageBox::DestructiveRole: return write(tab, source.path);
    default: return false;
    }
}

bool Saver::saveAs(Tab& tab) {
    const Source& source = tab.document.source();
    const QString suggestion = source.path.isEmpty() || source.hasOtherContent
                                   ? workspace_.suggestPath(source.hasOtherContent ? "-grid.txt" : ".txt")
                                   : source.path;
    const QString path = askSavePath(tasks_.notices().window(), tr("Save As"), suggestion, {});
    return !path.isEmpty() && write(tab, path);
}

bool Saver::write(Tab& tab, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const bool written = tasks_.run({tr("Saving “%1”…").arg(name), tr("“%1” was not saved.").arg(name)},
                                    [&path, grid = tab.document.snapshot()](const Control& control) {
                                        io::SafeFile file(path);
                                        writeRows(file, *grid, control);
                                        file.commit();
                                    });
    if (written) {
        tab.watch.watch(path);
        tab.conflicts = false;
        tab.document.undoStack().setClean();
        tab.document.setSource({name, path});
        tasks_.notices().withdraw(Notice::Topic::Disk, &tab.document);
        emit saved(path);
    }
    return written;
}

bool Saver::mayLeave(Tab& tab) {
    if (!tab.document.modified()) {
        return true;
    }
    workspace_.show(&tab);
    const auto choice = ask(tasks_.notices().window(),
                            tr("“%1” has changes that are not saved.").arg(tab.document.source().name),
                            tr("&Save"), tr("&Discard"));
    return choice == QMessageBox::DestructiveRole || (choice == QMessageBox::AcceptRole && save(tab));
}

void Saver::close(Tab& tab) {
    if (mayLeave(tab)) {
        workspace_.remove(tab);
    }
}

void Saver::followDisk(Tab& tab) {
    // The change may have been our own save.
    if (!tab.conflicts) {
        return;
    }
    if (!tab.document.modified()) {
        reload(tab);
    } else {
        tasks_.notices().post({Notice::Topic::Disk,
                               Notice::Tone::Warning,
                               tr("“%1” has changed on the disk, and has unsaved changes here too.")
                                   .arg(tab.document.source().name),
                               &tab.document,
                               {{tr("Reload"), [this, &tab] { reload(tab); }},
                                {tr("Keep Mine"), [&tab] { tab.conflicts = false; }}}});
    }
}

void Saver::reload(Tab& tab) {
    Document& document = tab.document;
    Source source = document.source();
    Edit edit;
    QStringList sentences;
    if (tasks_.run({tr("Reading “%1”…").arg(source.name),
                    tr("“%1” has changed on the disk, but was not reloaded.").arg(source.name)},
                   [&, before = document.snapshot()](const Control& control) {
                       io::Reading reading = io::readFile(source.path, control);
                       source.hasOtherContent = reading.hasOtherContent;
                       sentences = reading.notices;
                       edit = editBetween(*before, std::move(reading.grid), control);
                   })) {
        if (!edit.empty()) {
            document.show({});
            document.apply(tr("Reload"), std::move(edit));
        }
        tab.conflicts = false;
        document.undoStack().setClean();
        document.setSource(source);
        tasks_.notices().withdraw(Notice::Topic::Disk, &document);
        postReading(tasks_.notices(), document, sentences);
    }
}

} // namespace glowgrid
