#include "state/document/grid_model.h"

#include "services/puzzle/puzzle.h"

namespace glowgrid {

void GridModel::setDocument(Document* document) {
    if (document_) {
        document_->disconnect(this);
    }
    document_ = document;
    if (document_) {
        connect(document_, &Document::basisChanged, this, [this] { announce(Rect::of(size_)); });
        connect(document_, &Document::edited, this,
                [this](const EditNote& note) { note.reshaped ? reset() : announce(note.area); });
    }
    reset();
}

void GridModel::reset() {
    beginResetModel();
    size_ = document_ ? document_->grid().size() : Size();
    endResetModel();
}

void GridModel::announce(Rect area) {
    emit dataChanged(indexOf(area.origin()), indexOf({area.right() - 1, area.bottom() - 1}));
}

bool GridModel::holds(const QModelIndex& index) const {
    return document_ && document_->shown().contains(cellAt(index));
}

int GridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : size_.height;
}

int GridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : size_.width;
}

QVariant GridModel::data(const QModelIndex& index, int role) const {
    if (!holds(index)) {
        return {};
    }
    const Grid& grid = document_->shown();
    const Point cell = cellAt(index);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return QString(QChar::fromLatin1(grid.symbol(cell)));
    case Qt::AccessibleTextRole:
        return tr("x %1, y %2: %3")
            .arg(cell.x)
            .arg(cell.y)
            .arg(puzzleOf(grid.kind()).words.cellNames[grid[cell]]);
    default: return {};
    }
}

bool GridModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QString text = value.toString();
    if (role != Qt::EditRole || !holds(index) || text.size() != 1) {
        return false;
    }
    const std::optional<Cell> cell = cellOf(document_->grid().kind(), text[0].unicode());
    if (cell) {
        document_->setCell(tr("Type"), cellAt(index), *cell);
    }
    return cell.has_value();
}

QVariant GridModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? QVariant(section) : QVariant();
}

Qt::ItemFlags GridModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace glowgrid
