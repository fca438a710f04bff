#pragma once

#include "support/suite.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

namespace glowgrid::test {

/// What the real glowgrid-cli did.
struct Outcome {
    /// -1 if it died of a signal.
    int status = -1;
    QString out;
    QString err;

    QJsonObject json() const;
    /// Status 2, nothing on standard output, and `cause` on standard error.
    bool refusedFor(const QString& cause) const;
};

/// Starts it where there is no display. A word that starts with `@` is a path under tests/data.
void start(QProcess& process, QStringList arguments);
Outcome finish(QProcess& process);
Outcome run(const QStringList& arguments, const QByteArray& input = {});

} // namespace glowgrid::test
