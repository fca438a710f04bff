#pragma once

// RapidCheck is packaged only for libstdc++ on Linux. Elsewhere this runs the same properties on seeded
// cases, and does not shrink one that fails.

#include <iostream>
#include <random>
#include <vector>

namespace rc {

inline constexpr int kNominalSize = 100;

struct Failed {
    const char* condition;
};
struct Discarded {};

inline std::mt19937 source;

namespace gen {

template <typename T>
struct Drawn {
    T value;

    T operator*() const { return value; }
};

inline Drawn<int> inRange(int least, int end) {
    return {std::uniform_int_distribution(least, end - 1)(source)};
}

inline Drawn<int> resize(int /*size*/, Drawn<int> drawn) {
    return drawn;
}

template <typename T>
struct Choice {
    std::vector<T> all;

    T operator*() const { return all[std::size_t(*inRange(0, int(all.size())))]; }
};

template <typename T, typename... More>
Choice<T> element(T first, More... more) {
    return {{first, more...}};
}

template <typename Container, typename T>
Drawn<Container> container(const Choice<T>& items) {
    Container drawn;
    for (int left = *inRange(0, kNominalSize); left > 0; --left) {
        drawn.push_back(*items);
    }
    return {drawn};
}

} // namespace gen

template <typename Property>
bool check(Property property) {
    constexpr int wanted = 100;
    int passed = 0;
    for (unsigned seed = 0; seed < 10 * wanted && passed < wanted; ++seed) {
        source.seed(seed);
        try {
            property();
            ++passed;
        } catch (Discarded) {
        } catch (Failed failed) {
            std::cerr << "Seed " << seed << " fails " << failed.condition << '\n';
            return false;
        }
    }
    return passed == wanted;
}

} // namespace rc

#define RC_ASSERT(...) ((__VA_ARGS__) ? void() : throw rc::Failed{#__VA_ARGS__})
#define RC_PRE(...) ((__VA_ARGS__) ? void() : throw rc::Discarded{})
