#pragma once

#include "services/io/error.h"

#include <QCoreApplication>
#include <QFileDevice>

#include <memory>
#include <string_view>

namespace glowgrid::io {

/// Replaces a file all at once on commit(), or not at all. Links, hard ones too, keep leading to it. A stream
/// that is open already, such as `/dev/stdout`, is only added to. Every member throws Error.
class SafeFile {
    Q_DECLARE_TR_FUNCTIONS(glowgrid::io::SafeFile)
public:
    explicit SafeFile(const QString& path);

    void write(std::string_view bytes);
    void commit();

private:
    void copyOverTarget();
    [[noreturn]] void fail(const QString& reason);

    QString name_;
    QString target_;
    /// A QSaveFile; a QTemporaryFile to copy from, where renaming would part hard links; or the stream.
    std::unique_ptr<QFileDevice> file_;
};

} // namespace glowgrid::io
