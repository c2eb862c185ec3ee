#include "judge/compile/unit.h"

#include <fmt/format.h>

#include <map>

#include "judge/base/text.h"
#include "judge/compile/diagnostics.h"

namespace wsjudge {
namespace {

const std::map<std::string, std::string> kNodeHeaders = {{"ListNode", "judge/driver/list_node.h"},
                                                         {"TreeNode", "judge/driver/tree_node.h"}};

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
  std::string code = setting.with_prelude ? "" : include_line("judge/driver/hooks.h");
  for (const std::string& node : setting.nodes) code += include_line(kNodeHeaders.at(node));
  code += include_line(harness_.header);
  if (setting.hides_main) code += "#define main wsjudge_unused_main\n";
  code += line_directive(name) + text + "\n\n";
  code += line_directive(kTrailerName) + harness_.trailer(class_to_call(outline, name));
  // The odd name keeps `#include "solution.cpp"` from finding this copy.
  const fs::path unit = folder_ / "wsjudge-unit.cc";
  write_file(unit, code);

  const auto arguments = [&](const Workshop& workshop, const char* last_flag) {
    Words words = {"-iquote", fs::absolute(source_.file).parent_path(), last_flag, unit};
    if (setting.with_prelude)
      words.insert(words.end(), {"-include", workshop.runtime / "prelude.h"});
    return words;
  };
  const auto compile_object = [&] {
    return await(main_.toolchain->start_unit(arguments(main_, "-MMD"), object()));
  };
  if (!second_) return {compile_object()};
  Child checker = second_->toolchain->start(arguments(*second_, "-fsyntax-only"));
  CompiledUnit result = {compile_object()};
  if (result.compiled.ok()) result.second_opinion = finish(std::move(checker), options_.seconds);
  return result;
}

CompiledUnit Unit::compile_text(const std::string& text) const {
  const Outline outline = outline_of(text);
  Setting setting;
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
  // A whole program may have a global `count` or `y1`, which is fine until the prelude comes first.
  if (contains(text, "include") && names_clash(errors())) {
    setting.with_prelude = false;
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
