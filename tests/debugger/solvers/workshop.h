#pragma once

#include "debugger/judge/fake_solver.h"
#include "support/save_file.h"
#include "support/systems.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace glowgrid::test {

/// Somebody's project, with a tiny solver in it.
class Workshop {
public:
    /// Smaller than a real input, to keep the tests quick.
    static Grid ownBeam() { return debug::demandingGrid(Kind::Beam, {20, 20}, 41, {}); }
    static Grid ownOctopus() { return debug::demandingGrid(Kind::Octopus, {10, 10}, 42, {}); }
    static QByteArray textOf(const Grid& grid) { return QByteArray::fromStdString(grid.text()); }

    QString path(const QString& name = {}) const {
        return QDir::cleanPath(QDir(folder_.path()).canonicalPath() + u'/' + name);
    }

    void add(const QString& name, const QByteArray& text) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        saveFile(path(name), text.toStdString());
    }

    /// It can use all of tests/solvers/puzzles.py.
    debug::DebugJob python(const QByteArray& source, const QString& name = "solve.py") const {
        const QFileInfo file(path(name));
        add(name, "from puzzles import *\nimport os, sys, time\n" + source + '\n');
        add(QFileInfo(name).path() + "/puzzles.py", contents(dataPath("../solvers/puzzles.py")));
        return job({file.path(), {PYTHON_PROGRAM, "-S", file.fileName()}});
    }

    static debug::DebugJob job(const debug::Invocation& how) {
        return {.how = how, .unconfined = unconfined};
    }

    /// Every file's name, time and contents.
    QStringList state() const {
        QStringList files;
        for (QDirIterator all(path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
             all.hasNext();) {
            const QFileInfo file = all.nextFileInfo();
            files << file.filePath() + QString::number(file.lastModified().toMSecsSinceEpoch()) +
                         (file.isFile() ? contents(file.filePath()) : "");
        }
        files.sort();
        return files;
    }

private:
    QTemporaryDir folder_;
};

} // namespace glowgrid::test
