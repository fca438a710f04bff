#include "services/export/csv.h"

#include "services/io/safe_file.h"

namespace glowgrid::exporting {

void saveCsv(const QString& path, const std::string& header, std::size_t rows, const Control& control,
             const std::function<std::string(std::size_t row)>& line) {
    constexpr std::size_t chunk = 1U << 16U;
    io::SafeFile file(path);
    std::string text = header + '\n';
    for (std::size_t row = 0; row < rows; ++row) {
        control.report(double(row) / double(rows));
        text += line(row);
        text += '\n';
        if (text.size() > chunk) {
            file.write(text);
            text.clear();
        }
    }
    file.write(text);
    file.commit();
}

} // namespace glowgrid::exporting
