// What the recorder tells the judge. Each note is one record of the driver's, so none is lost in a
// crash, and they stay in order with the solution's prints.
//
// A frame is a call, a loop or a pass of a loop. A note is a mark and a text, and is about the
// innermost open frame of its thread.
#pragma once

namespace wsjudge::trace {

enum class Mark : char {
  // A frame begins, and the text is its title. These three come first.
  kCall,
  kLoop,
  kPass,
  // A variable is about to be read. The text is its name.
  kArgument,
  kLocal,  // It is new in this pass.
  kOuter,  // It is declared outside the frame.
  kResult,
  // The text is the value of that variable. It is empty if the value cannot be shown.
  kValue,
  // A frame ends. The text is the line of a call's `return`, or the count of a loop's passes, or 0.
  // It is empty if an exception ended the frame.
  kEnd,
};

inline constexpr unsigned kMostCalls = 150;
inline constexpr unsigned kDeepestCall = 30;
inline constexpr unsigned kMostPassesOfLoop = 30;

}  // namespace wsjudge::trace
