#include "judge/function/submission.h"

#include "judge/base/text.h"
#include "judge/compile/diagnostics.h"
#include "judge/function/call_stub.h"

namespace wsjudge {
namespace {

constexpr const char* kRegionNote =
    ": the file does not compile whole, so only the region between its @lc code= marks is judged.";

// An error in the file may be what hides its target, or what makes the stub fail.
void throw_own_errors(const Builder& builder, const Unit& unit) { builder.compile(unit, {}); }

}  // namespace

Submission::Submission(const fs::path& file, const TargetChooser& choose, CompileOptions options)
    : cache_(Cache::default_folder()), options_(std::move(options)), source_(read_source(file)) {
  const Builder builder(cache_, options_);
  const std::optional<std::string> region = marked_region(source_.text);
  try {
    compile(builder, choose);
    return;
  } catch (const CompileError&) {
    if (!region) throw;
  }

  source_.text = *region;
  const std::string note = file.string() + kRegionNote;
  try {
    compile(builder, choose);
  } catch (const CompileError& error) {
    throw CompileError(error.what() + ('\n' + note));
  }
  object_.warnings.insert(object_.warnings.begin(), {note, true});
}

void Submission::compile(const Builder& builder, const TargetChooser& choose) {
  const Unit unit = builder.preprocess(source_);
  const std::string place = source_.file.string() + ": ";
  try {
    target_ = choose(unit.outline);
    stub_ = call_stub_for(target_, unit.outline);
    object_ = builder.compile(unit, stub_);
    contract_ = contract_for(target_, compiled_types(read_file(object_.file)));
  } catch (const NoEntryPoint& error) {
    throw_own_errors(builder, unit);
    throw CompileError(place + error.what());
  } catch (const UnclearTarget& error) {
    throw_own_errors(builder, unit);
    throw std::runtime_error(place + error.what());
  } catch (const UnsupportedType& error) {
    throw std::runtime_error(place + error.what());
  } catch (const CompileError& error) {
    if (contains(error.what(), kCallStubName)) throw_own_errors(builder, unit);
    throw;
  }
}

Program Submission::link(std::string_view debug_input) const {
  return Builder(cache_, options_).link(object_, debug_input);
}

Program Submission::rebuilt_without_sanitizers() const {
  CompileOptions options = options_;
  options.style.sanitized = false;
  const Builder builder(cache_, options);
  return builder.link(builder.compile(builder.preprocess(source_), stub_));
}

}  // namespace wsjudge
