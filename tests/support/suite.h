#pragma once

#include "glowgrid/core/grid.h"

#include <QTest>

#include <memory>

namespace glowgrid::test {

bool enrol(std::unique_ptr<QObject> (*create)());

/// A file under tests/data.
QString dataPath(const QString& relative);
QByteArray contents(const QString& path);
/// A clean grid from tests/data/grids, by its file name.
Grid sampleGrid(const QString& name);

/// A data row for each pair of a name and a case, with the column `index`.
template <typename Cases>
void addIndexRows(const Cases& cases) {
    QTest::addColumn<int>("index");
    int index = 0;
    for (const auto& named : cases) {
        QTest::newRow(named.first) << index++;
    }
}

} // namespace glowgrid::test

/// Adds a Qt Test class to its folder's program. `PROGRAM [CLASS [Qt Test's arguments]]` runs all or one.
#define GLOWGRID_TEST(Class)                                                                                 \
    [[maybe_unused]] static const bool enrolled##Class =                                                     \
        glowgrid::test::enrol([]() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
