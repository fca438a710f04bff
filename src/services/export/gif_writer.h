#pragma once

#include "services/io/safe_file.h"

#include <QImage>

#include <chrono>

struct GifFileType;

namespace glowgrid::exporting {

/// Streams a looping GIF. Each frame stores only the pixels that changed, with a palette of its own.
class GifWriter {
public:
    GifWriter(io::SafeFile& file, QSize size);

    void add(const QImage& frame, std::chrono::milliseconds shownFor);
    void finish();

private:
    struct Closer {
        void operator()(GifFileType* gif) const;
    };
    void flush();

    io::SafeFile& file_;
    // giflib is C, so no exception may pass through it: it writes here, and the file gets the bytes later.
    std::string pending_;
    std::unique_ptr<GifFileType, Closer> gif_;
    QImage previous_;
};

} // namespace glowgrid::exporting
