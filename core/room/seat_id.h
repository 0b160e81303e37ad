#pragma once

namespace triada::room {

// One participant's place, which outlasts any connection. A room counts them from 0 and never gives one out twice.
enum class SeatId : int {};

} // namespace triada::room
