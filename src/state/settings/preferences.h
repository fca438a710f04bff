#pragma once

#include "state/settings/settings.h"

namespace glowgrid {

/// The user's choices that hold for every tab, kept from one run to the next.
class Preferences : public QObject {
    Q_OBJECT
public:
    template <typename T>
    class Setting {
    public:
        Setting(Preferences& owner, QString key, const T& usual)
            : owner_(owner), key_(std::move(key)),
              value_(QSettings().value(key_, usual).template value<T>()) {}

        const T& operator()() const { return value_; }
        void set(const T& value) {
            if (value != value_) {
                value_ = value;
                storeSetting(key_, value);
                emit owner_.changed();
            }
        }

    private:
        Preferences& owner_;
        QString key_;
        T value_;
    };

    /// `system`, `light` or `dark`.
    Setting<QString> theme{*this, "theme", "system"};
    /// The id of a render::Palette.
    Setting<QString> palette{*this, "palette", {}};
    Setting<bool> reduceMotion{*this, "reduceMotion", false};
    Setting<bool> softenFlashes{*this, "softenFlashes", true};
    Setting<bool> presentByWave{*this, "presentByWave", false};
    Setting<bool> sidePanel{*this, "window/sidePanel", true};
    /// In pixels; 0 until the user has dragged it.
    Setting<int> sidePanelWidth{*this, "window/sidePanelWidth", 0};

signals:
    void changed();
};

} // namespace glowgrid
