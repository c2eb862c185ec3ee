#include "judge/engine/uninitialised.h"

#include <gtest/gtest.h>

namespace wsjudge {
namespace {

TEST(UninitialisedValue, IsKnownOnlyAsAWholeNumber) {
  for (const char* text :
       {"-16843010", "[1,-1431655766]", "-6148914691236517206", "at 0xbebebebebebebebe"})
    EXPECT_NE(uninitialised_value_note(text), "") << text;
  for (const char* text : {"16843010", "-168430101", "14278124286", "254"})
    EXPECT_EQ(uninitialised_value_note(text), "") << text;
}

}  // namespace
}  // namespace wsjudge
