#include "window/stamps/stamp_panel.h"

#include "window/dialogs/questions.h"
#include "window/panels/thumbnail.h"
#include "window/widgets/plain_text.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QPainter>

namespace glowgrid {
namespace {

constexpr QSize stampPicture(52, 52);

} // namespace

StampPanel& StampPanel::open(Page& page) {
    auto* panel = page.findChild<StampPanel*>();
    if (panel == nullptr) {
        panel = new StampPanel(page);
        page.addPanel(panel, tr("Stamps"));
    }
    page.raise(*panel);
    return *panel;
}

StampPanel::StampPanel(Page& page) : page_(page) {
    QLabel* const hint = plainLabel(
        tr("Choose a stamp, then click or drag on the grid. Flip and Rotate turn it; Esc puts it away."));
    hint->setProperty("look", "quiet");
    list_->setObjectName("stamps");
    list_->setAccessibleName(tr("Stamps"));
    list_->setIconSize(stampPicture);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keep_->setToolTip(tr("Select some cells, then keep them as a stamp of your own"));
    auto* row = new QHBoxLayout;
    row->addWidget(keep_, 1);
    row->addWidget(delete_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(hint);
    column->addWidget(list_);
    column->addLayout(row);
    setFocusProxy(list_);

    const auto choose = [this](const QModelIndex& index) { takeUp(index.row()); };
    connect(list_, &QListWidget::clicked, this, choose);
    connect(list_, &QListWidget::activated, this, choose);
    connect(list_, &QListWidget::currentRowChanged, this, &StampPanel::followChoice);
    connect(&page.view(), &GridView::selectionMoved, this, &StampPanel::followChoice);
    connect(keep_, &QPushButton::clicked, this, &StampPanel::keepSelection);
    connect(delete_, &QPushButton::clicked, this, &StampPanel::deleteChosen);
    connect(&page.tab().model, &GridModel::modelReset, this, [this] { refresh(); });
    connect(&worker_, &Worker::failed, this, [this](const io::Error& error) { page_.say(error.message()); });
    followChoice();
}

void StampPanel::refresh(const std::function<void(const Control&)>& change) {
    worker_.start([this, change, &puzzle = page_.puzzle(), ratio = devicePixelRatio()](const Job& job) {
        if (change) {
            change({});
        }
        std::vector<StampShelf::Kept> stamps = StampShelf::read(puzzle.kind, job.control);
        for (const Stamp& stamp : puzzle.stamps) {
            stamps.push_back({stamp, {}});
        }
        QList<QImage> pictures;
        for (const StampShelf::Kept& kept : stamps) {
            pictures << thumbnailOf(*kept.stamp.piece, {.time = 0}, stampPicture, ratio, job.control);
        }
        job.deliver([this, stamps, pictures] { list(stamps, pictures); });
    });
}

void StampPanel::list(std::vector<StampShelf::Kept> stamps, const QList<QImage>& pictures) {
    list_->clear();
    stamps_ = std::move(stamps);
    for (const QImage& picture : pictures) {
        // On a square, so that the names line up.
        QPixmap square(stampPicture * devicePixelRatio());
        square.setDevicePixelRatio(devicePixelRatio());
        square.fill(Qt::transparent);
        const QSizeF spare = stampPicture - picture.deviceIndependentSize();
        QPainter(&square).drawImage(QPointF(spare.width(), spare.height()) / 2, picture);
        QIcon icon(square);
        icon.addPixmap(square, QIcon::Selected);
        const Stamp& stamp = stamps_[std::size_t(list_->count())].stamp;
        new QListWidgetItem(icon, stamp.name + '\n' + toText(stamp.piece->size()), list_);
    }
    list_->setCurrentRow(0);
    list_->setFixedHeight(std::min(list_->count(), 5) * list_->sizeHintForRow(0) + 2 * list_->frameWidth());
}

void StampPanel::takeUp(int row) {
    page_.editor().toolbox().takeStamp(stamps_.at(std::size_t(row)).stamp.piece);
    page_.view().setFocus();
}

void StampPanel::followChoice() {
    keep_->setEnabled(!page_.view().selection().empty());
    delete_->setEnabled(list_->currentRow() >= 0 &&
                        !stamps_.at(std::size_t(list_->currentRow())).path.isEmpty());
}

void StampPanel::keepSelection() {
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Keep as a Stamp"));
    dialog->setLabelText(tr("Name (it replaces a stamp of yours with the same name)"));
    dialog->setTextValue(tr("Stamp %1").arg(stamps_.size() + 1));
    openDialog(dialog, [this, dialog] {
        refresh([name = dialog->textValue().simplified(), cells = page_.tab().model.snapshot(),
                 area = page_.view().selection()](const Control& control) {
            Grid piece = cropped(*cells, area);
            piece.setRules({});
            StampShelf::keep({name.isEmpty() ? tr("Stamp") : name, std::make_shared<Grid>(std::move(piece))},
                             control);
        });
    });
}

void StampPanel::deleteChosen() {
    const StampShelf::Kept kept = stamps_.at(std::size_t(list_->currentRow()));
    askToChoose(
        this, tr("Deleting the stamp “%1” cannot be undone.").arg(kept.stamp.name), {tr("&Keep It"), [] {}},
        {tr("&Delete"), [this, kept] { refresh([kept](const Control&) { QFile::remove(kept.path); }); }});
}

void addStamps(Commands& commands, Workspace& workspace) {
    commands.add(Menu::Tools,
                 {
                     {"stamps",
                      StampPanel::tr("&Stamps"),
                      "S",
                      workspace.onPage([](Page& page) { StampPanel::open(page).setFocus(); }),
                      {},
                      StampPanel::tr("Paint with a ring, a fan, or a selection that you have kept")},
                     {"keepStamp", StampPanel::tr("&Keep Selection as a Stamp…"), "Shift+S",
                      workspace.onPage([](Page& page) { StampPanel::open(page).keepSelection(); },
                                       [](const Page& page) { return !page.view().selection().empty(); })},
                 });
}

} // namespace glowgrid
