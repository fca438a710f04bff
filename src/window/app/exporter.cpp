#include "window/app/exporter.h"

#include "window/app/saver.h"
#include "window/panels/dialogs.h"
#include "window/panels/export_dialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace glowgrid {

exporting::Options Exporter::shown() const {
    const Position& position = editor_.controller().position();
    exporting::Options options;
    options.softenFlashes = editor_.controller().softening();
    options.entry = position.entry;
    options.colouring = position.colouring;
    options.wave = position.wave;
    if (const Rect selection = editor_.view().selection(); !selection.empty()) {
        options.area = selection;
    }
    if (position.time != theEnd) {
        options.time = position.time;
    }
    return options;
}

void Exporter::writeFile(const QString& ending, const Write& write) {
    const QString suffix = QFileInfo(ending).suffix();
    const QString path = askSavePath(editor_.view().window(), tr("Export"), workspace_.suggestPath(ending),
                                     tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    const QString name = QFileInfo(path).fileName();
    if (!path.isEmpty() &&
        tasks_.run({tr("Exporting “%1”…").arg(name), tr("“%1” was not exported.").arg(name)},
                   [&, grid = editor_.document().snapshot()](const Control& control) {
                       write(*grid, path, control);
                   })) {
        emit said(tr("Exported “%1” (%2).")
                      .arg(name, QLocale().formattedDataSize(QFileInfo(path).size(), 1,
                                                             QLocale::DataSizeSIFormat)));
    }
}

void Exporter::exportPicture() {
    editor_.controller().setPlaying(false);
    exporting::Options suggested = shown();
    suggested.format = lastFormat_;
    ExportDialog dialog(editor_.document().snapshot(), suggested, editor_.view().window());
    if (dialog.exec() == QDialog::Accepted) {
        const exporting::Options options = dialog.options();
        lastFormat_ = options.format;
        writeFile('.' + options.format->suffix, [&options](const Grid& grid, const QString& path,
                                                           const Control& control) {
            if (const auto* named = exporting::formatOf(path); named != nullptr && named != options.format) {
                throw io::Error(tr(
                    "Its name ends like another format than the one chosen. Export again to change either."));
            }
            exporting::savePicture(grid, options, path, control);
        });
    }
}

void Exporter::copyPicture() {
    if (const auto image =
            tasks_.get({tr("Drawing the picture…"), tr("No picture was copied.")},
                       [grid = editor_.document().snapshot(), options = shown()](const Control& control) {
                           return exporting::picture(*grid, options, control);
                       })) {
        QGuiApplication::clipboard()->setImage(*image);
        emit said(tr("Copied the picture."));
    }
}

std::optional<Time> Exporter::askSteps(const QString& title, Time most) const {
    const Time now = editor_.controller().position().time;
    return askCount(editor_.view().window(), title, tr("The table covers step 1 up to step"),
                    now > 0 ? now : exporting::defaultAnimatedSteps, most);
}

void Exporter::exportTable(std::size_t index) {
    const Table& table = puzzleOf(editor_.document().grid()).tables.at(index);
    if (const auto steps = table.mostSteps > 0
                               ? askSteps(QString(table.text).remove('&').remove(u'…'), table.mostSteps)
                               : Time()) {
        writeFile('-' + table.id + ".csv",
                  [&](const Grid& grid, const QString& path, const Control& control) {
                      table.save(grid, *steps, path, control);
                  });
    }
}

} // namespace glowgrid
