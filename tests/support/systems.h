#pragma once

#include "support/suite.h"

#include <QProcess>
#include <QStandardPaths>

namespace glowgrid::test {

#ifdef Q_OS_WIN
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

/// Windows cannot confine a solver, so there the tests give the consent that a user would.
inline constexpr bool unconfined = onWindows;

/// A command that runs one line of Python.
inline QStringList inPython(const QString& line) {
    return {PYTHON_PROGRAM, "-S", "-c", line};
}

/// With the real `patch`, where the system has one.
inline bool applyPatch(const QString& folder, const QByteArray& diff) {
    QProcess patch;
    patch.setWorkingDirectory(folder);
    onWindows ? patch.start(PYTHON_PROGRAM, {"-S", dataPath("../portable/patch.py")})
              : patch.start("patch", {"-p1", "--fuzz=0"});
    patch.write(diff);
    patch.closeWriteChannel();
    return patch.waitForFinished() && patch.exitCode() == 0;
}

} // namespace glowgrid::test

/// For a test, or a row of one, that `needs` a C compiler.
#define SKIP_WITHOUT_C(needs)                                                                                \
    do {                                                                                                     \
        if (glowgrid::test::onWindows && (needs) && QStandardPaths::findExecutable("cc").isEmpty()) {        \
            QSKIP("This Windows has no C compiler.");                                                        \
        }                                                                                                    \
    } while (false)
