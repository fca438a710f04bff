// Qt is packaged for Linux only with libstdc++, so a program built with libc++ lacks those of its functions
// that take standard types. This file is compiled once with each library. One half supplies the functions and
// hands plain values to the other, which calls Qt. The linker names any that a later Qt adds.

#include <QDir>
#include <QJsonObject>
#include <QLockFile>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>
#include <QTimer>

using std::chrono::milliseconds;
using std::chrono::nanoseconds;

namespace bridge {

using Conversion = bool (*)(void* function, void* from, void* to);

bool makeFolder(const QDir& parent, const QString& name, bool withParents, const QFile::Permissions* rights);
void setStaleLockTime(QLockFile& lock, qint64 ms);
bool tryLock(QLockFile& lock, qint64 ms);
bool addConverter(Conversion call, void* function, QMetaType from, QMetaType to);
bool addView(Conversion call, void* function, QMetaType from, QMetaType to);
void setModifier(QProcess& process, void (*call)(void*), void* function);
void setInterval(QTimer& timer, qint64 ms);
void singleShot(qint64 ns, Qt::TimerType type, const QObject* receiver, QtPrivate::QSlotObjectBase* slot);
bool waitFor(QSignalSpy& spy, qint64 ms);
void wait(qint64 ms);

} // namespace bridge

#ifdef _LIBCPP_VERSION

namespace {

/// Qt may call it for as long as the program runs.
template <typename Function>
void* kept(const Function& function) {
    return new Function(function);
}

template <typename Function>
bool callKept(void* function, void* from, void* to) {
    return (*static_cast<Function*>(function))(from, to);
}

} // namespace

QByteArray QByteArray::fromStdString(const std::string& text) {
    return {text.data(), qsizetype(text.size())};
}
std::string QByteArray::toStdString() const {
    return {constData(), std::size_t(size())};
}
std::string QString::toStdString() const {
    return toUtf8().toStdString();
}
QJsonObject::QJsonObject(std::initializer_list<std::pair<QString, QJsonValue>> members) : QJsonObject() {
    for (const auto& [key, value] : members) {
        insert(key, value);
    }
}
bool QDir::mkdir(const QString& name, std::optional<QFile::Permissions> rights) const {
    return bridge::makeFolder(*this, name, false, rights ? &*rights : nullptr);
}
bool QDir::mkpath(const QString& name, std::optional<QFile::Permissions> rights) const {
    return bridge::makeFolder(*this, name, true, rights ? &*rights : nullptr);
}
void QLockFile::setStaleLockTime(milliseconds time) {
    bridge::setStaleLockTime(*this, time.count());
}
bool QLockFile::tryLock(milliseconds time) {
    return bridge::tryLock(*this, time.count());
}
bool QMetaType::registerConverterFunction(const ConverterFunction& function, QMetaType from, QMetaType to) {
    return bridge::addConverter(callKept<ConverterFunction>, kept(function), from, to);
}
bool QMetaType::registerMutableViewFunction(const MutableViewFunction& function, QMetaType from,
                                            QMetaType to) {
    return bridge::addView(callKept<MutableViewFunction>, kept(function), from, to);
}
void QProcess::setChildProcessModifier(const std::function<void()>& function) {
    bridge::setModifier(
        *this, [](void* own) { (*static_cast<std::function<void()>*>(own))(); }, kept(function));
}
void QTimer::setInterval(milliseconds time) {
    bridge::setInterval(*this, time.count());
}
void QTimer::start(milliseconds time) {
    setInterval(time);
    start();
}
void QTimer::singleShotImpl(nanoseconds time, Qt::TimerType type, const QObject* receiver,
                            QtPrivate::QSlotObjectBase* slot) {
    bridge::singleShot(time.count(), type, receiver, slot);
}
bool QSignalSpy::wait(milliseconds time) {
    return bridge::waitFor(*this, time.count());
}
void QTest::qWait(milliseconds time) {
    bridge::wait(time.count());
}
void QTest::qSleep(milliseconds time) {
    qSleep(int(time.count()));
}
QString QTest::Internal::formatTryTimeoutDebugMessage(q_no_char8_t::QUtf8StringView condition, milliseconds,
                                                      milliseconds) {
    return condition.toString() + " came true too late";
}

#else

namespace bridge {

bool makeFolder(const QDir& parent, const QString& name, bool withParents, const QFile::Permissions* rights) {
    const auto wanted = rights != nullptr ? std::optional(*rights) : std::nullopt;
    return withParents ? parent.mkpath(name, wanted) : parent.mkdir(name, wanted);
}
void setStaleLockTime(QLockFile& lock, qint64 ms) {
    lock.setStaleLockTime(milliseconds(ms));
}
bool tryLock(QLockFile& lock, qint64 ms) {
    return lock.tryLock(milliseconds(ms));
}
bool addConverter(Conversion call, void* function, QMetaType from, QMetaType to) {
    return QMetaType::registerConverterFunction(
        [=](const void* in, void* out) { return call(function, const_cast<void*>(in), out); }, from, to);
}
bool addView(Conversion call, void* function, QMetaType from, QMetaType to) {
    return QMetaType::registerMutableViewFunction(
        [=](void* in, void* out) { return call(function, in, out); }, from, to);
}
void setModifier(QProcess& process, void (*call)(void*), void* function) {
    process.setChildProcessModifier([=] { call(function); });
}
void setInterval(QTimer& timer, qint64 ms) {
    timer.setInterval(milliseconds(ms));
}
void singleShot(qint64 ns, Qt::TimerType type, const QObject* receiver, QtPrivate::QSlotObjectBase* slot) {
    QTimer::singleShotImpl(nanoseconds(ns), type, receiver, slot);
}
bool waitFor(QSignalSpy& spy, qint64 ms) {
    return spy.wait(milliseconds(ms));
}
void wait(qint64 ms) {
    QTest::qWait(milliseconds(ms));
}

} // namespace bridge

#endif
