#pragma once

#include "state/document/document.h"

#include <QAbstractTableModel>
#include <QPointer>

namespace glowgrid {

/// A document's shown grid as a table of symbols. Empty without a document.
class GridModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    Document* document() const { return document_; }
    void setDocument(Document* document);

    QModelIndex indexOf(Point cell) const { return index(cell.y, cell.x); }
    static Point cellAt(const QModelIndex& index) { return {index.column(), index.row()}; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    /// Takes one symbol of the grid's alphabet, as an undo step.
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void reset();
    void announce(Rect area);
    bool holds(const QModelIndex& index) const;

    QPointer<Document> document_;
    /// Kept apart from the grid's, so that it changes only inside a reset.
    Size size_;
};

} // namespace glowgrid
