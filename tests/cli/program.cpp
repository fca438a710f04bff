#include "cli/program.h"

#include "support/systems.h"

#include <QJsonDocument>

namespace glowgrid::test {

QJsonObject Outcome::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

bool Outcome::refusedFor(const QString& cause) const {
    const bool refused = status == 2 && out.isEmpty() && err.contains(cause);
    if (!refused) {
        qWarning() << "status" << status << "output" << out << "error" << err;
    }
    return refused;
}

void start(QProcess& process, QStringList arguments) {
    for (QString& word : arguments) {
        word = word.startsWith(u'@') ? dataPath(word.sliced(1)) : word;
    }
    if (unconfined && (arguments.value(0) == "debug" || arguments.value(0) == "check")) {
        arguments.insert(1, "--unconfined");
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"}) {
        environment.remove(variable);
    }
    process.setProcessEnvironment(environment);
    process.start(GLOWGRID_CLI_PROGRAM, arguments);
}

Outcome finish(QProcess& process) {
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

Outcome run(const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    start(process, arguments);
    process.write(input);
    return finish(process);
}

} // namespace glowgrid::test
