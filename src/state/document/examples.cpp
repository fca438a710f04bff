#include "state/document/examples.h"

#include "services/io/reader.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace glowgrid {
namespace {

std::vector<Example> readGallery() {
    QFile file(":/examples/gallery.json");
    file.open(QIODevice::ReadOnly);
    std::vector<Example> all;
    for (const QJsonValue item : QJsonDocument::fromJson(file.readAll()).array()) {
        const auto translated = [&item](const char* key) {
            return QCoreApplication::translate("Gallery", item[key].toString().toUtf8());
        };
        all.push_back({item["file"].toString(), translated("title"), translated("caption"),
                       parseEntry(item["entry"].toString().toStdString()).value_or(Entry()),
                       std::uint64_t(item["step"].toInteger())});
    }
    return all;
}

} // namespace

Grid Example::load() const {
    return io::readFile(":/examples/" + file).grid;
}

const std::vector<Example>& examples() {
    static const std::vector<Example> all = readGallery();
    return all;
}

} // namespace glowgrid
