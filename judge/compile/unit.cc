#include "judge/compile/unit.h"

#include <fmt/format.h>

#include <map>

#include "judge/base/text.h"
#include "judge/compile/diagnostics.h"
#include "judge/compile/tokens.h"

namespace wsjudge {
namespace {

constexpr std::size_t kLongFileBytes = 16 << 10;

const std::map<std::string, std::string> kNodeHeaders = {{"ListNode", "judge/driver/list_node.h"},
                                                         {"TreeNode", "judge/driver/tree_node.h"}};

// Names from the rest of the library. To use one needs the whole prelude, and so does seeing that a
// global of that name clashes, as it would on LeetCode.
bool mentions_rare_name(std::string_view text) {
  static const std::set<std::string_view> kRareNames = {
      "async",  "atomic",   "barrier", "chrono",      "complex", "filesystem", "format",
      "future", "ifstream", "latch",   "mt19937",     "mutex",   "ofstream",   "promise",
      "regex",  "setw",     "span",    "this_thread", "thread",  "views"};
  const Tokens tokens(text);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (kRareNames.contains(tokens[at])) return true;
  }
  return false;
}

std::string class_to_call(const Outline& outline, const std::string& file) {
  const std::set<std::string>& classes = outline.solution_classes;
  if (classes.empty()) return "struct Solution";  // Finds one in a header, or declares one.
  if (classes.size() == 1) return *classes.begin();
  if (classes.contains("::Solution")) return "::Solution";
  throw CompileError(two_classes_sentence(file));
}

}  // namespace

Unit::Unit(const Harness& harness, const Source& source, const CompileOptions& options,
           Workshop main, std::optional<Workshop> second, fs::path folder)
    : harness_(harness),
      source_(source),
      options_(options),
      main_(std::move(main)),
      second_(std::move(second)),
      folder_(std::move(folder)) {}

Finished Unit::await(Child&& compiler) const {
  Finished finished = finish(std::move(compiler), options_.seconds);
  require_sound_machine(finished);
  if (finished.ending) return finished;
  throw CompileError(fmt::format("{}: the compiler did not finish within its time limit of {} s",
                                 source_.file.string(), options_.seconds));
}

CompiledUnit Unit::attempt(const std::string& text, const Outline& outline,
                           const Setting& setting) const {
  const std::string name = source_.file.string();
  const bool with_prelude = setting.prelude != Prelude::kNone;
  std::string code = with_prelude ? "" : include_line("judge/driver/hooks.h");
  for (const std::string& node : setting.nodes) code += include_line(kNodeHeaders.at(node));
  code += include_line(harness_.header);
  if (setting.hides_main) code += "#define main wsjudge_unused_main\n";
  code += line_directive(name) + text + "\n\n";
  code += line_directive(kTrailerName) + harness_.trailer(class_to_call(outline, name));
  // The odd name keeps `#include "solution.cpp"` from finding this copy.
  const fs::path unit = folder_ / "wsjudge-unit.cc";
  write_file(unit, code);

  const auto arguments = [&](const Workshop& workshop, Prelude prelude, const char* last_flag) {
    Words words = {"-iquote", fs::absolute(source_.file).parent_path(), last_flag, unit};
    if (with_prelude) words.insert(words.end(), {"-include", workshop.prelude(prelude)});
    return words;
  };
  Words main_arguments = arguments(main_, setting.prelude, "-MMD");
  // With the checks, a long file takes longer to optimise than to run.
  const Style style = main_.toolchain->style();
  if (style.checked && !style.alone && text.size() > kLongFileBytes)
    main_arguments.emplace_back("-Og");
  const auto compile_object = [&] {
    return await(main_.toolchain->start_unit(main_arguments, object()));
  };
  if (!second_) return {compile_object()};
  Child checker = second_->toolchain->start(arguments(*second_, Prelude::kWhole, "-fsyntax-only"));
  CompiledUnit result = {compile_object()};
  if (result.compiled.ok()) result.second_opinion = finish(std::move(checker), options_.seconds);
  return result;
}

CompiledUnit Unit::compile_text(const std::string& text) const {
  const Outline outline = outline_of(text);
  Setting setting;
  if (mentions_rare_name(text)) setting.prelude = Prelude::kWhole;
  for (const auto& [node, header] : kNodeHeaders) {
    if (contains(text, node) && !outline.classes.contains(node)) setting.nodes.insert(node);
  }
  CompiledUnit result = attempt(text, outline, setting);
  const auto errors = [&] {
    return result.compiled.ok() ? "" : error_text(result.compiled.output);
  };

  // The outline sees neither into a header nor through #if, so it can be wrong about a node.
  Setting corrected = setting;
  for (const auto& [node, header] : kNodeHeaders) {
    if (is_redefined(errors(), node)) corrected.nodes.erase(node);
    if (is_undeclared(errors(), node)) corrected.nodes.insert(node);
  }
  if (corrected.nodes != setting.nodes) {
    setting = corrected;
    result = attempt(text, outline, setting);
  }
  // `void main()` suits some compilers, and is never called here.
  if (contains(errors(), "main' must return")) {
    setting.hides_main = true;
    result = attempt(text, outline, setting);
  }
  if (setting.prelude == Prelude::kCommon && may_lack_a_header(errors())) {
    setting.prelude = Prelude::kWhole;
    result = attempt(text, outline, setting);
  }
  // A whole program may have a global `count` or `y1`, which is fine until the prelude comes first.
  if (contains(text, "include") && names_clash(errors())) {
    setting.prelude = Prelude::kNone;
    CompiledUnit alone = attempt(text, outline, setting);
    if (!names_missing(error_text(alone.compiled.output))) result = std::move(alone);
  }
  return result;
}

CompiledUnit Unit::compile() const {
  CompiledUnit whole = compile_text(source_.text);
  const std::optional<std::string> region = marked_region(source_.text);
  const bool compiles = whole.compiled.ok() && !missing_return(whole.compiled.output, source_);
  if (compiles || !region) return whole;
  CompiledUnit part = compile_text(*region);
  part.is_marked_region = true;
  return part;
}

}  // namespace wsjudge
