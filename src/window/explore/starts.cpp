#include "services/puzzle/what_if.h"
#include "window/dialogs/questions.h"
#include "window/explore/explore.h"
#include "window/explore/start_dialog.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QImageReader>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>

namespace glowgrid::explore {
namespace {

constexpr qint64 mostPixels = 50'000'000;
constexpr int longestPicturedSide = 1024;
constexpr int usualPicturedSide = 96;

QImage shrunk(const QImage& picture, int longerSide) {
    const QSize size = QSizeF(picture.size())
                           .scaled(longerSide, longerSide, Qt::KeepAspectRatio)
                           .toSize()
                           .expandedTo({1, 1});
    return picture.scaled(size.boundedTo(picture.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage readPicture(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        throw io::Error(tr("It is not a file."));
    }
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); qint64(size.width()) * size.height() > mostPixels) {
        throw io::Error(tr("It has %1×%2 pixels, and the limit is %L3 in all.")
                            .arg(size.width())
                            .arg(size.height())
                            .arg(mostPixels));
    }
    const QImage picture = reader.read();
    if (picture.isNull()) {
        throw io::Error(tr("It cannot be read as a picture: %1.").arg(reader.errorString().toLower()));
    }
    return shrunk(picture, longestPicturedSide).convertToFormat(QImage::Format_ARGB32);
}

/// What is see-through is dark either way.
QImage onBlack(QImage picture, bool inverted) {
    if (inverted) {
        picture.invertPixels();
    }
    QImage flat(picture.size(), QImage::Format_RGB32);
    flat.fill(Qt::black);
    QPainter(&flat).drawImage(flat.rect(), picture);
    return flat;
}

/// The first puzzle's that has it, or null.
template <typename Function>
Function offered(Function WhatIf::*way) {
    const auto found = std::ranges::find_if(
        puzzles(), [way](const Puzzle& puzzle) { return whatIfOf(puzzle).*way != nullptr; });
    return found != puzzles().end() ? whatIfOf(*found).*way : nullptr;
}

struct Starter {
    Workspace& workspace;
    Opener& opener;
    Tasks& tasks;

    void ask(StartDialog* dialog, const std::function<QString()>& name) const {
        openDialog(dialog, [*this, dialog, name] {
            tasks.run(
                {tr("Making the grid…"), tr("The grid was not made.")}, opener,
                [make = dialog->proposed()](const Control&) { return make(); },
                [*this, tabName = name()](Grid grid) { opener.openUnsaved(std::move(grid), tabName); });
        });
    }

    void fromWord() const {
        auto* dialog = new StartDialog(workspace.window(), tr("New from a Word"));
        auto* word = new QLineEdit;
        dialog->fields().addRow(tr("The beam &writes"), word);
        QObject::connect(word, &QLineEdit::textChanged, dialog, [dialog](const QString& text) {
            dialog->propose([text] { return offered(&WhatIf::fromWord)(text); });
        });
        word->setText(tr("GLOW"));
        word->selectAll();
        word->setFocus();
        ask(dialog, [word] { return word->text().simplified(); });
    }

    void choosePicture() const {
        askPaths(workspace.window(), tr("New from a Picture"), workspace.folder(), Wanted::File,
                 [*this](const QStringList& paths) { fromPicture(paths.front()); });
    }

    void fromPicture(const QString& path) const {
        const QFileInfo file(path);
        tasks.run(
            {tr("Reading “%1”…").arg(file.fileName()),
             tr("No grid was made from “%1”.").arg(file.fileName())},
            opener, [path](const Control&) { return readPicture(path); },
            [*this, name = file.completeBaseName()](const QImage& picture) { askAbout(picture, name); });
    }

    void askAbout(const QImage& picture, const QString& name) const {
        auto* dialog = new StartDialog(workspace.window(), tr("New from a Picture"));
        auto* side = new QSpinBox;
        side->setRange(1, std::max(picture.width(), picture.height()));
        side->setValue(usualPicturedSide);
        auto* inverted = new QCheckBox(tr("&Dark parts have the most energy"));
        dialog->fields().addRow(tr("&Cells on the longer side"), side);
        dialog->fields().addRow(inverted);
        const auto propose = [=] {
            dialog->propose([picture, cells = side->value(), invert = inverted->isChecked()] {
                return offered(&WhatIf::fromPicture)(shrunk(onBlack(picture, invert), cells));
            });
        };
        QObject::connect(side, &QSpinBox::valueChanged, dialog, propose);
        QObject::connect(inverted, &QCheckBox::toggled, dialog, propose);
        propose();
        side->setFocus();
        side->selectAll();
        ask(dialog, [name] { return name; });
    }
};

} // namespace

std::vector<Command> startCommands(Workspace& workspace, Opener& opener, Tasks& tasks) {
    const Starter starter{workspace, opener, tasks};
    const auto takesPictures = [] { return offered(&WhatIf::fromPicture) != nullptr; };
    opener.setOtherUse([starter, takesPictures](const QString& path) -> std::vector<Notice::Choice> {
        if (!takesPictures() ||
            !QImageReader::supportedImageFormats().contains(QFileInfo(path).suffix().toLower().toUtf8())) {
            return {};
        }
        return {{tr("Make a Grid from Its Brightness…"), [starter, path] { starter.fromPicture(path); }}};
    });
    return {{"newFromPicture",
             tr("New from a Pict&ure…"),
             {},
             {[starter] { starter.choosePicture(); }, takesPictures},
             {},
             tr("Turn a picture's brightness into energy levels")},
            {"newFromWord",
             tr("New from a &Word…"),
             {},
             {[starter] { starter.fromWord(); }, [] { return offered(&WhatIf::fromWord) != nullptr; }},
             {},
             tr("Set mirrors so that the beam writes a word")}};
}

} // namespace glowgrid::explore
