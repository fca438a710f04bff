#include "window/editor/accessible_grid.h"

#include "window/editor/grid_view.h"

#include <QAccessibleWidget>

#include <numeric>

namespace glowgrid {
namespace {

class AccessibleCell : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleCell(GridView* view, Point cell) : view_(view), cell_(cell) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this)
                                                       : nullptr;
    }
    bool isValid() const override { return view_ && view_->gridModel().indexOf(cell_).isValid(); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return table(); }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }

    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name) {
            return view_->inGutter() && view_->cursor() == cell_ ? view_->describe(*view_->aimed())
                                                                 : view_->describe(cell_);
        }
        return kind == QAccessible::Value ? view_->gridModel().indexOf(cell_).data().toString() : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& text) override {
        view_->gridModel().setData(view_->gridModel().indexOf(cell_), text);
    }
    QRect rect() const override {
        return view_->visualRect(view_->gridModel().indexOf(cell_))
            .translated(view_->viewport()->mapToGlobal(QPoint()));
    }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = state.selectable = state.editable = true;
        state.focused = view_->hasFocus() && view_->cursor() == cell_;
        state.selected = isSelected();
        state.offscreen = !view_->camera().visibleCells().contains(cell_);
        return state;
    }

    bool isSelected() const override { return view_->selection().contains(cell_); }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return cell_.x; }
    int rowIndex() const override { return cell_.y; }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface* table() const override { return QAccessible::queryAccessibleInterface(view_); }

private:
    QPointer<GridView> view_;
    Point cell_;
};

/// Makes a cell's interface only when it is asked for, as there may be millions.
class AccessibleGrid : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleGrid(GridView* view) : QAccessibleWidget(view, QAccessible::Table) {}
    ~AccessibleGrid() override { forgetCells(); }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    int childCount() const override { return rowCount() * columnCount(); }
    QAccessibleInterface* child(int index) const override {
        return columnCount() > 0 ? cellAt(index / columnCount(), index % columnCount()) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell != nullptr ? cell->rowIndex() * columnCount() + cell->columnIndex() : -1;
    }
    QAccessibleInterface* childAt(int x, int y) const override {
        const QModelIndex index = view().indexAt(view().viewport()->mapFromGlobal(QPoint(x, y)));
        return cellAt(index.row(), index.column());
    }
    QAccessibleInterface* focusChild() const override { return cellAt(view().cursor().y, view().cursor().x); }

    QAccessibleInterface* cellAt(int row, int column) const override {
        if (!view().gridModel().hasIndex(row, column)) {
            return nullptr;
        }
        QAccessible::Id& id = cells_[{column, row}];
        if (id == 0) {
            id = QAccessible::registerAccessibleInterface(new AccessibleCell(&view(), {column, row}));
        }
        return QAccessible::accessibleInterface(id);
    }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override { forgetCells(); }

    int rowCount() const override { return view().gridModel().rowCount(); }
    int columnCount() const override { return view().gridModel().columnCount(); }
    QString rowDescription(int row) const override { return GridView::tr("y %1").arg(row); }
    QString columnDescription(int column) const override { return GridView::tr("x %1").arg(column); }
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }

    int selectedCellCount() const override { return int(view().selection().size().area()); }
    QList<QAccessibleInterface*> selectedCells() const override {
        constexpr int mostListed = 10'000;
        const Rect area = view().selection();
        QList<QAccessibleInterface*> cells;
        for (int i = 0; i < std::min(selectedCellCount(), mostListed); ++i) {
            cells << cellAt(area.y + i / area.width, area.x + i % area.width);
        }
        return cells;
    }
    QList<int> selectedRows() const override {
        const Rect area = view().selection();
        return numbers(area.y, area.width == columnCount() ? area.height : 0);
    }
    QList<int> selectedColumns() const override {
        const Rect area = view().selection();
        return numbers(area.x, area.height == rowCount() ? area.width : 0);
    }
    int selectedRowCount() const override { return int(selectedRows().size()); }
    int selectedColumnCount() const override { return int(selectedColumns().size()); }
    bool isRowSelected(int row) const override { return selectedRows().contains(row); }
    bool isColumnSelected(int column) const override { return selectedColumns().contains(column); }
    bool selectRow(int row) override { return select({0, row, columnCount(), 1}); }
    bool selectColumn(int column) override { return select({column, 0, 1, rowCount()}); }
    bool unselectRow(int row) override { return selectedRows() == QList{row} && select({}); }
    bool unselectColumn(int column) override { return selectedColumns() == QList{column} && select({}); }

private:
    GridView& view() const { return *static_cast<GridView*>(object()); }

    bool select(Rect area) {
        view().select(area);
        return view().selection() == area;
    }

    static QList<int> numbers(int first, int count) {
        QList<int> all(count);
        std::iota(all.begin(), all.end(), first);
        return all;
    }

    void forgetCells() {
        for (const auto& [cell, id] : std::exchange(cells_, {})) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    mutable std::map<std::pair<int, int>, QAccessible::Id> cells_;
};

QAccessibleInterface* makeAccessibleGrid(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<GridView*>(object);
    return view != nullptr ? new AccessibleGrid(view) : nullptr;
}

} // namespace

void installAccessibleGrid() {
    QAccessible::installFactory(makeAccessibleGrid);
}

} // namespace glowgrid
