#include "judge/trace/instrument.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/trace/declarations.h"

namespace wsjudge::trace {
namespace {

// These take a frame, a role, a variable's name, its value, and the type in which that is passed.
constexpr const char* kShow = "{0}.show<{4}>(wsjudge::trace::Mark::{1}, \"{2}\", {3});";
constexpr const char* kWatch =
    "wsjudge::trace::Watch<{4}> wsjudge_watch_{2}({0}, wsjudge::trace::Mark::{1}, \"{2}\", {3});";

// No template takes an array of variable size, so an array goes as its first cell and its sizes.
// One of three dimensions is left out.
constexpr const char* kRow = "wsjudge::trace::Array{{{0}, sizeof {0}, 0}}";
constexpr const char* kGrid = "wsjudge::trace::Array{{*{0}, sizeof {0}, sizeof *{0}}}";

// Makes a declaration last for the next statement, whose end thus needs no brace.
std::string lasting(const std::string& declaration) {
  return " if (" + declaration + " false) {} else ";
}

class Instrumenter : Code {
 public:
  explicit Instrumenter(std::string_view code)
      : Code(code), code_(code), declared_(declarations_in(code)) {}

  std::string instrumented(Detail detail) {
    for (const Definition& function : declared_.functions) {
      // The recorder itself calls `operator new` and `operator delete`.
      if (!contains(function.name, "operator ")) add_call(function, detail);
    }
    std::string text = "#include \"judge/trace/recorder/recorder.h\"\n";
    const char* copied = code_.data();
    for (Place at = 0; at < size(); ++at) {
      if (detail == Detail::kEverything && opens_class(at)) add_fields(at);
      const std::string_view token = (*this)[at];
      text.append(copied, token.data()).append(before_[at]).append(token).append(after_[at]);
      copied = token.data() + token.size();
    }
    return text + '\n';
  }

 private:
  // A constant never changes, and may have no address.
  bool is_constant(Place name) const {
    return !is(enclosing(name), "(") && follows(name, "const constexpr");
  }

  // Where the variable that the token names is declared. 0 if there is none, or if it is called.
  Place declaration_of(Place at) const {
    const bool follows_arrow = is(at - 2, "-") && is(at - 1, ">") && !is(at - 3, "this");
    if (follows_arrow || is(at - 1, ".") || is_scope_colon(at - 1) || is(at + 1, "(")) return 0;
    Place innermost = 0;
    for (const auto& [block, variables] : declared_.variables) {
      for (const auto& [name, end] : variables) {
        if ((*this)[name] != (*this)[at] || at < block || at > end) continue;
        if (name <= at || opens_class(block - 1)) innermost = name;
      }
    }
    return innermost;
  }

  // Those that are named from `first` to `last` and declared elsewhere.
  std::set<Place> outer_variables(Place first, Place last) const {
    std::set<Place> names;
    for (Place at = first; at <= last; ++at) {
      const Place name = declaration_of(at);
      if (name != 0 && (name < first || name > last) && !is_constant(name)) names.insert(name);
    }
    return names;
  }

  std::string use(const char* form, Place name, const char* frame, const char* role) const {
    const bool is_parameter = is(enclosing(name), "(");
    // What may be unset goes by reference, and so is checked before it is read.
    const bool is_set = is_parameter || is(name + 1, "=");
    std::string value = word(name);
    std::string type = "wsjudge::trace::Passed<decltype(" + value + (is_set ? ")>" : ")&>");
    if (is(name + 1, "[") && !is_parameter) {
      const Place second_size = past(name + 1);
      const bool has_rows = is(second_size, "[");
      if (has_rows && is(past(second_size), "[")) return "";
      value = fmt::format(fmt::runtime(has_rows ? kGrid : kRow), value);
      type = "decltype(" + value + ')';
    }
    return fmt::format(fmt::runtime(form), frame, role, word(name), value, type);
  }

  void add_call(const Definition& function, Detail detail) {
    std::string& start = after_[function.body];
    start = " wsjudge::trace::Call wsjudge_call(\"" + function.name + "\");";
    for (const Variable& parameter : declared_.variables[function.parameters + 1]) {
      if (parameter.name < function.body)
        start += use(kShow, parameter.name, "wsjudge_call", "kArgument");
    }
    std::vector<Place> loops;
    bool makes_calls = false;
    for (Place at = function.body; at < function.end; ++at) {
      if (declared_.function_round(at) != &function) continue;
      if (is(at, "return")) add_return(at, function.result);
      // The `while` of a `do` has no body.
      if (is(at, "for do") || (is(at, "while") && !is(past(at + 1), ";"))) loops.push_back(at);
      if (is(at + 1, "(") && !is(at - 1, "."))
        makes_calls |= std::ranges::count(declared_.functions, word(at), &Definition::name) != 0;
    }
    if (detail == Detail::kCallsAlone) return;
    for (const Place name : outer_variables(function.parameters, function.end))
      start += use(kShow, name, "wsjudge_call", "kOuter");
    if (!makes_calls) add_loops(loops);
  }

  void add_return(Place at, const std::string& result) {
    const Place end = statement_end(at);
    const std::string type = result.empty() ? "" : '<' + result + '>';
    const bool is_list = is(at + 1, "{");
    before_[at] += "{ wsjudge_call.number = __LINE__; ";
    after_[end] += " }";
    if (end == at + 1 || (is_list && result.empty())) return;
    if (end == at + 2) {
      // Left as it is, a variable is moved and not copied, and 0 may be a null pointer.
      before_[at] += "wsjudge_call.show_result" + type + '(' + word(at + 1) + "); ";
      return;
    }
    after_[at] = result.empty() ? " wsjudge_call, " : " wsjudge_call, wsjudge::trace::as" + type;
    after_[at] += is_list ? "(" : "((";
    before_[end] = is_list ? ")" : "))";
  }

  // The outermost loops, and those within them that have loops of their own.
  void add_loops(const std::vector<Place>& loops) {
    Place outermost_end = 0;
    for (const Place at : loops) {
      const Place last = statement_end(at);
      if (at > outermost_end) {
        outermost_end = last;
        add_loop(at, last, "wsjudge_call");
      } else if (at != loops.back() && *std::ranges::upper_bound(loops, at) < last) {
        add_loop(at, last, "wsjudge_pass");
      }
    }
  }

  void add_loop(Place at, Place last, const char* outer_frame) {
    const Place body = is(at, "do") ? at + 1 : past(at + 1);
    std::string& pass = after_[body - 1];
    before_[at] += lasting(fmt::format(
        "wsjudge::trace::Loop wsjudge_loop({}, \"{} at line\", __LINE__);", outer_frame, word(at)));
    pass += lasting("wsjudge::trace::Pass wsjudge_pass(wsjudge_loop);");
    for (const auto& [name, end] : declared_.variables[body + 1])
      after_[statement_end(name)] += use(kWatch, name, "wsjudge_pass", "kLocal");
    for (const auto& [name, end] : declared_.variables[at + 2]) {
      if (name < body) pass += lasting(use(kWatch, name, "wsjudge_pass", "kLocal"));
    }
    for (const Place name : outer_variables(at, last)) {
      before_[at] += lasting(use(kWatch, name, "wsjudge_loop", "kOuter"));
      pass += lasting(use(kWatch, name, "wsjudge_pass", "kOuter"));
    }
  }

  // Lets the recorder write an object of the user's as the list of its members.
  void add_fields(Place brace) {
    std::string fields;
    for (const auto& [name, end] : declared_.variables[brace + 1]) {
      if (!is_constant(name)) fields += (fields.empty() ? "" : ", ") + word(name);
    }
    before_[partner(brace)] +=
        "public: void wsjudge_put_fields() const { wsjudge::trace::put_fields(" + fields + "); }";
  }

  std::string_view code_;
  Declarations declared_;
  std::map<Place, std::string> before_, after_;  // What is put round each token.
};

}  // namespace

std::string instrumented(const std::string& code, Detail detail) {
  return Instrumenter(code).instrumented(detail);
}

}  // namespace wsjudge::trace
