#pragma once

#include "glowgrid/octopus/field.h"

#include <QString>

#include <concepts>

namespace glowgrid::cli {

/// A JSON value as text. Qt's own classes sort the keys and cannot hold a total above 2^63.
class Json {
public:
    using Members = std::vector<std::pair<std::string, Json>>;

    Json() = default;
    Json(bool value) : text_(value ? "true" : "false") {}
    Json(octopus::Total value) : text_(octopus::toString(value)) {}
    Json(double value) : text_(QString::number(value).toStdString()) {}
    template <std::integral Number>
    Json(Number value) : text_(std::to_string(value)) {}
    Json(const QString& value);
    Json(std::string_view value) : Json(QString::fromUtf8(value.data(), qsizetype(value.size()))) {}
    Json(const std::string& value) : Json(std::string_view(value)) {}
    Json(const char* value) : Json(std::string_view(value)) {}
    template <typename T>
    Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

    static Json object(const Members& members);
    template <typename Range, typename Convert = std::identity>
    static Json array(const Range& items, Convert convert = {}) {
        std::string list;
        for (const auto& item : items) {
            list += (list.empty() ? "" : ", ") + Json(convert(item)).text_;
        }
        return verbatim('[' + list + ']');
    }
    /// The lines of a grid or a map.
    static Json rows(const std::string& text);

    const std::string& text() const { return text_; }

private:
    static Json verbatim(std::string text);

    std::string text_ = "null";
};

} // namespace glowgrid::cli
