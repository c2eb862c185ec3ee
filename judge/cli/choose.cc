#include "judge/cli/choose.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "judge/any_function/problem.h"
#include "judge/base/text.h"
#include "judge/cli/kit.h"
#include "judge/compile/tokens.h"
#include "judge/judging/case_files.h"
#include "judge/word_search/entry_point.h"
#include "judge/word_search/problem.h"

namespace wsjudge {
namespace {

using any_function::Sample;

// The first few of the named files. A pipe is left for the run, as it can be read only once.
std::vector<Sample> samples_of(const Options& options) {
  constexpr std::size_t kMostSamples = 8;
  constexpr std::size_t kEnoughBytes = 64 << 10;  // A longer file is only taken as the first.
  if (!options.pasted_case.empty()) return {{{"the case", options.pasted_case}}};
  const auto is_readable = [](const fs::path& file) {
    std::error_code error;
    return fs::is_regular_file(file, error) && fs::file_size(file, error) <= kMaxFileBytes;
  };
  std::vector<Sample> samples;
  for (const CaseSource& files : find_cases(options.cases)) {
    if (samples.size() == kMostSamples) break;
    if (!files.fault.empty() || !is_readable(files.input)) continue;
    if (!std::ranges::all_of(files.answers, is_readable)) continue;
    try {
      Sample sample = {{files.input, read_file(files.input)}};
      for (const fs::path& file : files.answers) sample.answers.push_back({file, read_file(file)});
      if (samples.empty() || sample.input.bytes.size() <= kEnoughBytes)
        samples.push_back(std::move(sample));
    } catch (const std::runtime_error&) {
      continue;  // The run reports it.
    }
  }
  return samples;
}

std::size_t count_read(const Problem& problem, const std::vector<Sample>& samples) {
  return std::ranges::count_if(samples, [&](const Sample& sample) {
    try {
      return !problem.read(sample.input, sample.answers).empty();
    } catch (const std::runtime_error&) {
      return false;
    }
  });
}

// Whether it is Word Search's function, or a near miss. Other problems have a hasPath too, but
// with no letters among its values.
bool is_meant_for_word_search(const Function& function) {
  using any_function::Kind;
  const auto may_hold_letters = [](const Parameter& parameter) {
    const Kind kind = any_function::parse_type(parameter.type).kind;
    return kind == Kind::kChar || kind == Kind::kString || kind == Kind::kUnknown;
  };
  if (is_entry_name(function.name))
    return function.name == "exist" || std::ranges::any_of(function.parameters, may_hold_letters);
  return takes_board_and_word(function) && contains(function.parameters[0].type, "char");
}

bool has_board(const Function& function) {
  return takes_board_and_word(function) ||
         std::ranges::any_of(function.parameters, [](const Parameter& parameter) {
           return contains(parameter.type, "vector<char>>");
         });
}

// Whether `exist` may be where the outline cannot see: in a header, or behind a syntax error.
bool may_hide_exist(const Source& source) {
  const Outline& outline = source.outline;
  if (outline.solution_classes.empty() && contains(source.text, "#include \"")) return true;
  if (std::ranges::count(outline.functions, "exist", &Function::name) != 0) return false;
  const Tokens tokens(source.text);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] == "exist" && tokens[at + 1] == "(") return true;
  }
  return false;
}

// Whether the function makes its file a Word Search, by looks alone. Another problem's helper does
// not, such as the `exist` of a Word Search II.
bool marks_word_search(const Function& function, const Outline& outline,
                       const std::vector<const Function*>& outer) {
  const bool takes_board = takes_board_and_word(function);
  const auto lists_words_with_it = [&](const Function* caller) {
    return caller->calls.contains(function.name) && contains(caller->result, "vector");
  };
  if (takes_board && function.is_public && is_entry_name(function.name))
    return std::ranges::none_of(outer, lists_words_with_it);
  if (!is_meant_for_word_search(function) && !(takes_board && contains(function.result, "bool")))
    return false;
  if (outline.solution_classes.empty() || function.parameters.empty()) return true;
  if (function.owner == "Solution") return std::ranges::count(outer, &function) != 0;
  return std::ranges::none_of(outer, [](const Function* one) { return one->owner == "Solution"; });
}

bool is_word_search(const Source& source, const Options& options, const Problem& word_search) {
  const Outline& outline = source.outline;
  if (!options.method.empty()) {
    const auto is_another = [&](const Function& function) {
      return function.name == options.method && !is_meant_for_word_search(function);
    };
    return ("::" + word_search.harness().entry_name).ends_with("::" + options.method) &&
           std::ranges::none_of(outline.functions, is_another);
  }

  const std::vector<const Function*> outer = any_function::outer_functions(outline);
  std::vector<const Function*> rivals = outer;
  std::erase_if(rivals, [&](const Function* function) {
    const bool is_beside_solution =
        !outline.solution_classes.empty() && function->owner != "Solution";
    return is_beside_solution || is_meant_for_word_search(*function);
  });
  const auto marks_it = [&](const Function& one) { return marks_word_search(one, outline, outer); };
  const bool by_looks = std::ranges::any_of(outline.functions, marks_it) || may_hide_exist(source);
  if (by_looks && rivals.empty()) return true;
  // Word Search's reader is lenient enough to take another problem's faulty case for a board.
  const bool may_be = by_looks || std::ranges::any_of(outline.functions, has_board);
  if (!may_be && !rivals.empty() && !outline.solution_classes.empty()) return false;

  // The named cases decide, if only one of the two problems can read them.
  const std::vector<Sample> samples = samples_of(options);
  const any_function::Fitting fitting(samples);
  const bool fit_a_rival = std::ranges::any_of(
      rivals, [&](const Function* rival) { return fitting.fits(fitting.method_of(*rival)); });
  const std::size_t boards = may_be ? count_read(word_search, samples) : 0;
  // Another problem's list of words may happen to be a rectangle, but hardly in every file.
  const bool is_chance = fit_a_rival && boards < samples.size() &&
                         std::ranges::none_of(outline.functions, is_meant_for_word_search);
  const bool fit_word_search = boards > 0 && !is_chance;
  if (fit_a_rival != fit_word_search) return fit_word_search;
  if (by_looks) return true;
  if (!outline.solution_classes.empty())
    return rivals.empty() && samples.empty() && !any_function::needs_constructing(outline);
  // Classes alone are a design problem's; with free functions, the file is a whole program.
  const auto is_method = [](const Function* function) { return !function->owner.empty(); };
  const std::size_t methods = std::ranges::count_if(rivals, is_method);
  return methods == 0 || (methods < rivals.size() && samples.empty());
}

any_function::Order order_of(const Options& options) {
  if (options.any_order_within) return any_function::Order::kAnyWithin;
  return options.any_order ? any_function::Order::kAny : any_function::Order::kExact;
}

}  // namespace

bool solves_word_search(const Source& source, const Options& options) {
  return is_word_search(source, options, *word_search_problem(source.outline));
}

std::unique_ptr<Problem> choose_problem(const Source& source, const Options& options) {
  if (solves_word_search(source, options)) return word_search_problem(source.outline);

  const std::string file = source.file.string();
  if (options.job == Job::kStress) {
    throw std::runtime_error(
        file +
        ": stress is not supported for this file, as it only makes cases for Word Search's "
        "`exist`.");
  }
  const bool has_cases = !options.cases.empty() || !options.pasted_case.empty();
  const bool has_solution =
      !source.outline.solution_classes.empty() && !any_function::needs_constructing(source.outline);
  const bool has_method =
      options.method.empty() ||
      std::ranges::count(source.outline.functions, options.method, &Function::name) != 0;
  if (!has_cases && has_solution && has_method) {
    throw std::runtime_error(fmt::format(
        "{0}: a function other than Word Search's `exist` needs its cases named, as in: {1} {0} "
        "cases/",
        file, options.program));
  }
  return any_function::function_problem(source, {.method = options.method,
                                                 .order = order_of(options),
                                                 .needs_answers = options.job != Job::kDebug,
                                                 .samples = samples_of(options),
                                                 .setup = setup_of(options)});
}

}  // namespace wsjudge
