#include "cli/json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace glowgrid::cli {

Json::Json(const QString& value)
    : text_(QJsonDocument(QJsonArray{value})
                .toJson(QJsonDocument::Compact)
                .sliced(1)
                .chopped(1)
                .toStdString()) {}

Json Json::object(const Members& members) {
    std::string list;
    for (const auto& [key, value] : members) {
        list += (list.empty() ? "" : ", ") + Json(key).text_ + ": " + value.text_;
    }
    return verbatim('{' + list + '}');
}

Json Json::rows(const std::string& text) {
    return array(QString::fromStdString(text).split(u'\n', Qt::SkipEmptyParts));
}

Json Json::verbatim(std::string text) {
    Json json;
    json.text_ = std::move(text);
    return json;
}

} // namespace glowgrid::cli
