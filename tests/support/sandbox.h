#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace glowgrid::test {

/// Made before the application: no display, and none of the user's own settings or recovery files.
class Sandbox {
public:
    Sandbox() {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
            qputenv(variable, home_.path().toUtf8());
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QCoreApplication::setApplicationName("glowgrid");
        QCoreApplication::setOrganizationName("glowgrid");
#ifdef Q_OS_WIN
        // No variable moves the registry or AppData. Suites would clear away each other's stamps there, so
        // they take turns.
        turn_.setStaleLockTime(0);
        turn_.lock();
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home_.path());
        QStandardPaths::setTestModeEnabled(true);
        QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/glowgrid")
            .removeRecursively();
#endif
    }

private:
    QTemporaryDir home_;
    QLockFile turn_{QDir::temp().filePath("glowgrid-tests.lock")};
};

} // namespace glowgrid::test
