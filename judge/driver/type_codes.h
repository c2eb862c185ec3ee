// How the compiler tells the judge the types of the functions that it calls.
//
// The solution's object file holds a text: kTypesMark, kTypesBegin, a list for each function, and
// kTypesEnd. A list has the result and then each parameter, and ends in kListEnd. A type is two
// bytes: its element, and how many vectors stand round that. The list of a function that cannot be
// called is empty.
#pragma once

#include <string_view>

namespace wsjudge {

// The two stand side by side only in that text, though debug information may hold each.
inline constexpr std::string_view kTypesMark = "wsjudge's types";
inline constexpr char kTypesBegin = ':';
inline constexpr char kListEnd = ';';
inline constexpr char kTypesEnd = '.';

enum class Element : char {
  kUnsupported = '?',
  kVoid = 'v',
  kBool = 'b',
  kChar = 'c',
  kInt = 'i',
  kUnsigned = 'u',
  kLongLong = 'l',
  kUnsignedLongLong = 'w',
  kDouble = 'd',
  kString = 's',
  kList = 'L',
  kTree = 'T',
};

}  // namespace wsjudge
