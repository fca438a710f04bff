#include "window/panels/entry_table.h"

#include "services/puzzle/puzzle.h"
#include "services/render/colours.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <numeric>

namespace glowgrid {
namespace {

enum EntryColumn : std::uint8_t { NameColumn, ScoreColumn, EntryColumnCount };
constexpr int shareRole = Qt::UserRole;

/// Draws a score's share of the best as a bar beside it.
class ScoreBar : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const double share = index.data(shareRole).toDouble();
        const int room = option.rect.width() - option.fontMetrics.horizontalAdvance("0000000000");
        const QRectF bar(option.rect.x() + 2, option.rect.center().y() - 3, std::max(2.0, room * share), 8);
        painter->fillRect(bar, render::colours::faded(option.palette.placeholderText().color(), 0.35));
    }
};

} // namespace

/// Sorts by itself, as a proxy model would stall the window over the 32,768 entries of the largest grid.
class EntryTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setAnswers(const std::shared_ptr<const Results>& answers) {
        const bool scored = answers && answers->scores;
        if (scored && answers->scores->counts.size() == ordinals_.size()) {
            answers_ = answers;
            sort(sortColumn_, sortOrder_);
            return;
        }
        beginResetModel();
        answers_ = scored ? answers : nullptr;
        ordinals_.resize(scored ? scores().counts.size() : 0);
        arrange();
        endResetModel();
    }

    Entry entryIn(int row) const { return entryAt(ordinals_[row], scores().size); }
    int rowOf(Entry entry) const {
        return answers_ ? int(std::ranges::find(ordinals_, ordinal(entry, scores().size)) - ordinals_.begin())
                        : -1;
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : int(ordinals_.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : EntryColumnCount;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Entry entry = entryIn(index.row());
        const bool isName = index.column() == NameColumn;
        switch (role) {
        case Qt::DisplayRole: return isName ? toText(entry) : QString::number(scores().of(entry));
        case Qt::TextAlignmentRole: return int(Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignRight));
        case shareRole: return double(scores().of(entry)) / scores().part2();
        default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return {};
        }
        return section == NameColumn ? EntryTable::tr("Entry") : EntryTable::tr("Energized");
    }

    void sort(int column, Qt::SortOrder order) override {
        sortColumn_ = column;
        sortOrder_ = order;
        emit layoutAboutToBeChanged();
        arrange();
        emit layoutChanged();
    }

private:
    const beam::Scores& scores() const { return *answers_->scores; }

    void arrange() {
        std::iota(ordinals_.begin(), ordinals_.end(), 0);
        std::ranges::stable_sort(ordinals_, {}, [this](int ordinal) {
            const std::int64_t key = sortColumn_ == NameColumn ? ordinal : scores().counts[ordinal];
            return sortOrder_ == Qt::AscendingOrder ? key : -key;
        });
    }

    std::shared_ptr<const Results> answers_;
    std::vector<int> ordinals_;
    int sortColumn_ = ScoreColumn;
    Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
};

EntryTable::EntryTable(Tab& tab) : model_(tab.model), simulation_(tab.simulation), rows_(new Model(this)) {
    setAccessibleName(tr("Entry scores"));
    setModel(rows_);
    setItemDelegateForColumn(ScoreColumn, new ScoreBar(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(ScoreColumn, Qt::DescendingOrder);
    setSortingEnabled(true);

    const auto fire = [this](const QModelIndex& index) { simulation_.fire(rows_->entryIn(index.row())); };
    connect(this, &QTableView::pressed, this, fire);
    connect(this, &QTableView::activated, this, fire);
    connect(&tab.model, &GridModel::resultsChanged, this, &EntryTable::showScores);
    connect(&tab.model, &GridModel::frameChanged, this, &EntryTable::markFired);
    connect(rows_, &Model::layoutChanged, this, &EntryTable::markFired);
}

void EntryTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    showScores();
}

void EntryTable::showScores() {
    if (isVisible()) {
        rows_->setAnswers(model_.sharedResults());
        markFired();
    }
}

void EntryTable::markFired() {
    const QModelIndex fired = rows_->index(rows_->rowOf(model_.position().entry), NameColumn);
    if (isVisible() && fired.isValid() && fired.row() != currentIndex().row()) {
        // The list stays where the user has scrolled it, so that the best entries can be watched while
        // drawing.
        setAutoScroll(false);
        setCurrentIndex(fired);
        setAutoScroll(true);
    }
}

void EntryTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    // The inherited one tells a screen reader that the focus has come here, wherever that is.
    if (hasFocus()) {
        QTableView::currentChanged(current, previous);
    }
    if (hasFocus() && current.isValid() && previous.isValid() &&
        rows_->entryIn(current.row()) != model_.position().entry) {
        simulation_.fire(rows_->entryIn(current.row()));
    }
}

} // namespace glowgrid
