#include "judge/engine/transcript.h"

#include <algorithm>
#include <cstring>
#include <random>
#include <utility>

#include "judge/base/text.h"

namespace wsjudge {
namespace {

constexpr std::size_t kPrintBytes = 2000;
constexpr std::size_t kPrintLines = 20;
constexpr std::size_t kDiagnosticBytes = 64 << 10;

}  // namespace

Transcript::Transcript() {
  std::random_device random;
  key_ = std::uint64_t{random()} << 32 | random();
}

void Transcript::take_text(std::string_view text) {
  std::string& diagnostics = report_.diagnostics;
  if (report_.event) {
    if (diagnostics.size() < kDiagnosticBytes) diagnostics += text;
    return;
  }
  report_.prints += text.substr(0, kPrintBytes + 1 - report_.prints.size());
  diagnostics += text;
  if (diagnostics.size() > kDiagnosticBytes) diagnostics.erase(0, diagnostics.size() - kPrintBytes);
}

std::string Transcript::take_prints() {
  std::string prints = std::exchange(report_.prints, "");
  std::size_t size = 0;
  for (std::size_t lines = 0; size < std::min(prints.size(), kPrintBytes) && lines < kPrintLines;
       ++size) {
    if (prints[size] == '\n') ++lines;
  }
  if (size == prints.size()) return prints;
  prints.resize(prints[size - 1] == '\n' ? size - 1 : size);
  return prints + "\n[the rest is cut]";
}

std::optional<Answer> Transcript::next_answer() {
  const std::string_view key(reinterpret_cast<const char*>(&key_), sizeof key_);
  for (;;) {
    const std::string_view rest = std::string_view(buffer_).substr(read_);
    // With no key in sight, the last few bytes may still be the start of one.
    const std::size_t start =
        std::min(rest.find(key), rest.size() - std::min(rest.size(), key.size() - 1));
    take_text(rest.substr(0, start));
    read_ += start;

    Record record = {};
    std::memcpy(&record, rest.data() + start, std::min(sizeof record, rest.size() - start));
    if (rest.size() - start < sizeof record + record.size) {
      buffer_.erase(0, read_);
      read_ = 0;
      return std::nullopt;
    }
    const std::string_view text = rest.substr(start + sizeof record, record.size);
    read_ += sizeof record + record.size;

    if (report_.event) continue;  // The first cause of death is the true one.
    report_.diagnostics.clear();
    if (record.event == Event::kAnswer) {
      return Answer{std::string(text), take_prints(), record.usage};
    }
    if (record.event == Event::kLoaded) {
      report_.stage = Stage::kInitialising;
    } else if (record.event == Event::kReady) {
      report_.stage = Stage::kAnswering;
    } else if (record.event == Event::kTrace) {
      trace_.push_back({take_prints(), std::string(text), record.thread});
    } else {
      report_.event = record.event;
      report_.text = text;
      report_.usage = record.usage;
    }
  }
}

std::vector<TraceNote> Transcript::take_trace() { return std::exchange(trace_, {}); }

CrashReport Transcript::crash_report() {
  // An answer that came after the time limit does not count, but the prints before it do.
  std::optional<Answer> late = next_answer();
  if (late) return {.stage = report_.stage, .prints = std::move(late->prints)};
  take_text(std::exchange(buffer_, ""));
  CrashReport report = report_;
  report.prints = take_prints();
  return report;
}

}  // namespace wsjudge
