// Where long work says how far it has come.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace wsjudge {

class Status {
 public:
  virtual ~Status() = default;

  // An empty text clears it.
  virtual void show(std::string_view text) = 0;

  // Cheap to call often: `text` is only asked for a few times a second.
  virtual void update(const std::function<std::string()>& text) = 0;
};

}  // namespace wsjudge
