#pragma once

#include <QSettings>

#include <functional>

/// QSettings waits for the disk after every change, so changes are made on a thread of their own, in order.
namespace glowgrid {

void changeSettings(std::function<void(QSettings&)> change);
void storeSetting(const QString& key, const QVariant& value);
void finishSettings();

} // namespace glowgrid
