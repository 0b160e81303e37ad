#pragma once

#include "core/common/time.h"

#include <cstddef>
#include <string_view>

namespace triada::web {

// What the network may ask of a class. docs/dev/class-protocol.md gives the reasons. Tests lower these.
//
// A whole class may share one address, behind a router, so the limits for an address are roomy. They do not bind
// the teacher's own computer.
struct Limits {
    std::size_t headerBytes = 16 * 1024;
    std::size_t messageBytes = 16 * 1024;
    std::size_t bytesPerSecond = 64 * 1024; // Read from one connection. The system holds back the rest.

    int connections = 8000;
    int connectionsPerAddress = 1000;
    int browsers = 2000; // Pupils, and those who have yet to give a name.
    int seatsPerAddress = 100;

    int messageBurst = 40; // On one WebSocket.
    Millis messageInterval{100};
    int addressBurst = 4000; // Connections, requests and messages together, from one address.
    Millis addressInterval{4};

    Millis requestTime{10'000};   // To send a request whole, counted from the last response.
    Millis responseTime{120'000}; // To take a response whole.
    Millis pingInterval{3'000};
    Millis silence{20'000}; // On a WebSocket.
};

// The teacher's own computer.
[[nodiscard]] inline bool isThisComputer(std::string_view address) {
    return address == "127.0.0.1" || address == "::1";
}

} // namespace triada::web
