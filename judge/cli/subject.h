// What every command starts from: a solution file, compiled, with its problem and its cases.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/cli/options.h"
#include "judge/judging/attempt.h"
#include "judge/judging/found_cases.h"

namespace wsjudge {

struct Subject {
  fs::path file;
  std::shared_ptr<const Submission> submission;
  std::shared_ptr<Problem> problem;
  bool is_word_search = false;

  const std::string& method() const { return submission->target().functions[0].name; }

  // The one that its cases are encoded by.
  std::shared_ptr<const Contract> contract() const;

  // Where a case that is saved under a bare name goes.
  fs::path saving_folder() const;
};

// Throws CompileError, or std::runtime_error if it is not clear what to judge.
Subject load_subject(const fs::path& file, const Options& options, const Setup& setup);

// The solution that --against names. Whatever is wrong with it is a std::runtime_error.
Subject load_good_subject(const Options& options, const Setup& setup);

// The files that the options name. With none named, Word Search has the default suite, and another
// problem has the examples in its own comments and the cases that were saved for it.
std::vector<CaseSource> case_sources(const Subject& subject, const Options& options);

// The one case that `debug` is given, by its address or as text.
CasePtr the_one_case(const Subject& subject, const Options& options);

// Throws unless the good solution can answer the subject's cases.
void require_same_types(const Subject& subject, const Subject& good);

// Names the files in the named folders that may hold cases but are not read. Empty if there are
// none.
std::string unread_files_note(const Options& options);

}  // namespace wsjudge
