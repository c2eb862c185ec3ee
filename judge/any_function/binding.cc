#include "judge/any_function/binding.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "judge/any_function/encoder.h"
#include "judge/any_function/values.h"
#include "judge/base/text.h"

namespace wsjudge::any_function {
namespace {

class Binder {
 public:
  Binder(const Example& example, const Signature& signature)
      : example_(example), signature_(signature), inputs_(signature.inputs) {}

  Binding bind() && {
    if (has_cycle_position()) {
      add_list_with_cycle();
    } else {
      add_arguments();
    }
    binding_.input = encoder_.bytes();
    if (const std::optional<WrittenValue>& answer = example_.answer) {
      binding_.expects_node = names_nodes_ && is_node_value(*answer, signature_.answer());
      const Type type = binding_.expects_node ? parse_type("int") : signature_.answer();
      binding_.expected = read(*answer, type, "the answer", example_.answer_file);
    }
    return std::move(binding_);
  }

 private:
  static bool is_node_value(const WrittenValue& value, const Type& type) {
    return type.is(Kind::kTree) && (is_digit(value.json[0]) || value.json[0] == '-');
  }

  static Json read(const WrittenValue& value, const Type& type, const std::string& name,
                   const std::string& file) {
    try {
      return read_value(value.json, type);
    } catch (const BadValue& error) {
      throw error_at(file, value.line, name + error.what());
    }
  }

  Json read_input(const WrittenValue& written, const Signature::Input& input) {
    Json value = read(written, input.type, input.name, example_.file);
    binding_.picture += fmt::format("{} = {}\n", input.name, shown(value));
    return value;
  }

  std::string parameter_names() const {
    std::vector<std::string> names;
    names.reserve(inputs_.size());
    for (const Signature::Input& input : inputs_) names.push_back(input.name);
    return fmt::format("{}", fmt::join(names, ", "));
  }

  // LeetCode goes by position, and a solution may rename its parameters. So names count only if
  // they are the function's own in another order.
  std::vector<const WrittenValue*> in_parameter_order() const {
    const std::vector<WrittenValue>& values = example_.values;
    if (values.size() != inputs_.size()) {
      throw error_at(
          example_.file, example_.line,
          fmt::format("`{}` takes {} ({}), but this case has {}", signature_.name,
                      count_of(inputs_.size(), "value"), parameter_names(), values.size()));
    }
    std::vector<const WrittenValue*> by_position;
    std::vector<const WrittenValue*> by_name;
    bool types_tell = false;
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
      by_position.push_back(&values[i]);
      const auto named = std::ranges::find(values, inputs_[i].name, &WrittenValue::name);
      if (named == values.end()) continue;
      by_name.push_back(&*named);
      types_tell = types_tell || inputs_[named - values.begin()].type != inputs_[i].type;
    }
    if (by_name.size() < inputs_.size() || by_name == by_position) return by_position;
    if (types_tell) return by_name;
    throw error_at(example_.file, example_.line,
                   fmt::format("`{}` takes ({}), but this case has those names in another order, "
                               "so it could mean two things; reorder or rename them",
                               signature_.name, parameter_names()));
  }

  void add_arguments() {
    const std::vector<const WrittenValue*> values = in_parameter_order();
    const Json first = read_input(*values[0], inputs_[0]);
    encoder_.add(first, inputs_[0].type);
    for (std::size_t i = 1; i < inputs_.size(); ++i) {
      if (inputs_[0].type.is(Kind::kTree) && is_node_value(*values[i], inputs_[i].type)) {
        add_node_of(first, *values[i], inputs_[i].name);
      } else {
        encoder_.add(read_input(*values[i], inputs_[i]), inputs_[i].type);
      }
    }
  }

  // As in "root = [3,5,1], p = 5".
  void add_node_of(const Json& tree, const WrittenValue& written, const std::string& name) {
    const Json value = read_input(written, {name, parse_type("int")});
    const auto count = std::count(tree.begin(), tree.end(), value);
    if (count != 1) {
      throw error_at(example_.file, written.line,
                     fmt::format("{} is {}, but {} has {} with that value", name, shown(value),
                                 inputs_[0].name, count_of(count, "node")));
    }
    const auto is_node = [](const Json& place) { return !place.is_null(); };
    const auto node = std::find(tree.begin(), tree.end(), value);
    encoder_.add_link(1 + std::count_if(tree.begin(), node, is_node));
    names_nodes_ = true;
  }

  // As in "head = [3,2,0], pos = 1", for a function that tells whether a list has a cycle.
  bool has_cycle_position() const {
    const std::vector<WrittenValue>& values = example_.values;
    return inputs_.size() == 1 && inputs_[0].type.is(Kind::kList) &&
           signature_.result.is(Kind::kBool) && values.size() == 2 &&
           (values[1].name.empty() || values[1].name == "pos");
  }

  void add_list_with_cycle() {
    const Json list = read_input(example_.values[0], inputs_[0]);
    const int position = read_input(example_.values[1], {"pos", parse_type("int")}).get<int>();
    if (position < -1 || position >= static_cast<std::int64_t>(list.size())) {
      throw error_at(example_.file, example_.values[1].line,
                     fmt::format("pos is {}, but {} has {}", position, inputs_[0].name,
                                 count_of(list.size(), "node")));
    }
    encoder_.add_list(list, position);
  }

  const Example& example_;
  const Signature& signature_;
  const std::vector<Signature::Input>& inputs_;
  Encoder encoder_;
  Binding binding_;
  bool names_nodes_ = false;
};

}  // namespace

Binding bind_example(const Example& example, const Signature& signature) {
  return Binder(example, signature).bind();
}

}  // namespace wsjudge::any_function
