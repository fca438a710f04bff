#pragma once

namespace glowgrid::test {

/// While it lives, operator new fails once, on whichever thread, after succeeding `allowed` times.
class Shortage {
public:
    explicit Shortage(int allowed);
    Shortage(const Shortage&) = delete;
    Shortage& operator=(const Shortage&) = delete;
    ~Shortage();

    bool struck() const;
};

} // namespace glowgrid::test
