#include "glowgrid/core/random_grid.h"
#include "reference/checks.h"
#include "state/document/grid_model.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace glowgrid;

class DocumentTest : public QObject {
    Q_OBJECT

    static Grid pickGrid() {
        return randomGrid(Kind(test::pick(0, 1)), test::pickSize(6), test::pickSeed(), 0.5);
    }
    static void editAtRandom(Document& document) {
        const auto cell = [] { return Point{test::pick(-1, 6), test::pick(-1, 6)}; };
        const Grid& shown = document.shown();
        switch (test::pick(0, 4)) {
        case 0: document.apply("Replace", editBetween(shown, pickGrid())); break;
        case 1:
            document.apply("Turn", editBetween(shown, transformed(shown, Transform(test::pick(0, 3)))));
            break;
        case 2:
            document.show(
                SteppedGrid{std::make_shared<Grid>(randomGrid(shown.kind(), shown.size(), test::pickSeed())),
                            std::uint64_t(test::pick(1, 9))});
            break;
        default:
            for (int part = test::pick(1, 3); part > 0; --part) {
                document.stroke("Draw", line(cell(), cell()), Cell(test::pick(0, 4)));
            }
            document.endStroke();
        }
    }

private slots:
    void anyEditsUndoAndRedoUnderTheModelTester() {
        QVERIFY(rc::check([] {
            Document document(pickGrid(), {});
            GridModel model;
            const QAbstractItemModelTester tester(&model,
                                                  QAbstractItemModelTester::FailureReportingMode::QtTest);
            model.setDocument(&document);
            QUndoStack& history = document.undoStack();
            std::vector<Grid> states{document.grid()};
            for (int edits = test::pick(1, 10); edits > 0; --edits) {
                editAtRandom(document);
                states.resize(history.index() + 1, document.grid());
            }
            for (const int index : {0, history.count() / 2, history.count()}) {
                history.setIndex(index);
                RC_ASSERT(document.grid() == states[index]);
                RC_ASSERT((Size{model.columnCount(), model.rowCount()} == states[index].size()));
                RC_ASSERT(document.modified() == (index > 0));
            }
        }));
    }

    void aSnapshotOutlivesEdits() {
        Document document(Grid::fromText("..\n"), {});
        const GridPtr snapshot = document.snapshot();
        document.setCell("Draw", {1, 0}, Cell(Tile::Slash));
        QCOMPARE(snapshot->text(), "..\n");
        QCOMPARE(document.grid().text(), "./\n");
    }

    void theModelTakesOnlyItsAlphabetAndNamesTheCell() {
        Document document(Grid::fromText("...\n...\n"), {});
        GridModel model;
        model.setDocument(&document);
        const QSignalSpy changed(&model, &GridModel::dataChanged);
        QVERIFY(!model.setData(model.index(1, 2), "7"));
        QVERIFY(model.setData(model.index(1, 2), "|"));
        QCOMPARE(model.index(1, 2).data(), "|");
        QCOMPARE(changed.size(), 1);
        QCOMPARE(changed[0][0], model.index(1, 2));
        QCOMPARE(changed[0][1], model.index(1, 2));
    }
};

GLOWGRID_TEST(DocumentTest)
#include "document_test.moc"
