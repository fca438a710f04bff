#include "state/settings/settings.h"

#include <QThreadPool>

namespace glowgrid {
namespace {

QThreadPool& settingsThread() {
    static QThreadPool pool;
    pool.setMaxThreadCount(1);
    return pool;
}

} // namespace

void changeSettings(std::function<void(QSettings&)> change) {
    settingsThread().start([change = std::move(change)] {
        QSettings settings;
        change(settings);
    });
}

void storeSetting(const QString& key, const QVariant& value) {
    changeSettings([key, value](QSettings& settings) { settings.setValue(key, value); });
}

void finishSettings() {
    settingsThread().waitForDone();
}

} // namespace glowgrid
