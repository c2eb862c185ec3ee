// Calls a user's functions, whatever their types. It is compiled before the user's file, so that
// file's macros cannot reach it, and its few global names begin with "wsjudge".
//
// function/call_stub.cc writes the lines that follow the user's file: a WSJUDGE_CALLER for each
// function, and then one WSJUDGE_ENTRY.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "judge/driver/call.h"
#include "judge/driver/values.h"

using WsjudgeAnswer = std::string (*)(std::string_view input);
extern WsjudgeAnswer wsjudge_answer;

// The argument is a WsjudgeFunction or a WsjudgeDesign.
#define WSJUDGE_ENTRY(...)                                               \
  extern constexpr auto wsjudge_types = __VA_ARGS__::wsjudge_describe(); \
  WsjudgeAnswer wsjudge_answer = &__VA_ARGS__::wsjudge_answer

// Declares a type NAME that calls CALLEE with its first COUNT parameters. A call by name, unlike
// one through a pointer, finds overloads and default arguments. The last argument is the parameters
// as a WsjudgeTypes, or WSJUDGE_TYPES_OF(&FUNCTION) where that is not overloaded.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define WSJUDGE_CALLER(NAME, CALLEE, COUNT, ...)                               \
  struct NAME {                                                                \
    using WsjudgeIndices = WsjudgeFirst<COUNT>;                                \
    template <typename WsjudgeClass>                                           \
    using WsjudgeParameters = __VA_ARGS__;                                     \
    template <typename WsjudgeClass, typename... WsjudgeValues>                \
    static auto wsjudge_call([[maybe_unused]] WsjudgeClass*& wsjudge_object,   \
                             WsjudgeValues&&... wsjudge_values)                \
        -> decltype(CALLEE(static_cast<WsjudgeValues&&>(wsjudge_values)...)) { \
      return CALLEE(static_cast<WsjudgeValues&&>(wsjudge_values)...);          \
    }                                                                          \
  }
// NOLINTEND(bugprone-macro-parentheses)
#define WSJUDGE_TYPES_OF(ADDRESS) decltype(wsjudge_types_of(ADDRESS))

template <std::size_t kCount>
using WsjudgeFirst = std::make_index_sequence<kCount>;

template <typename... Parameters>
struct WsjudgeTypes {
  template <std::size_t kIndex>
  using At = std::tuple_element_t<kIndex, std::tuple<Parameters...>>;
};
template <typename Result, typename Class, typename... Parameters>
WsjudgeTypes<Parameters...> wsjudge_types_of(Result (Class::*)(Parameters...));
template <typename Result, typename Class, typename... Parameters>
WsjudgeTypes<Parameters...> wsjudge_types_of(Result (Class::*)(Parameters...) const);
template <typename Result, typename... Parameters>
WsjudgeTypes<Parameters...> wsjudge_types_of(Result (*)(Parameters...));

// The class of a free function.
struct WsjudgeNoClass {};

// In the place of a function that is not to be called.
struct WsjudgeNoCaller {
  using WsjudgeIndices = WsjudgeFirst<0>;
};

// As a CALLEE, it calls a constructor.
template <typename Class>
struct WsjudgeConstructor {
  Class*& object;

  template <typename... Values, typename = decltype(new Class(std::declval<Values>()...))>
  void operator()(Values&&... values) const {
    object = new Class(static_cast<Values&&>(values)...);
  }
};

namespace wsjudge::entry {

// A parameter by value takes over what holds it, so that no copy is timed, unless that is judged
// after the call.
template <typename Parameter, bool kIsJudged>
using Passed = std::conditional_t<kIsJudged ? !std::is_rvalue_reference_v<Parameter>
                                            : std::is_lvalue_reference_v<Parameter>,
                                  Held<Parameter>&, Held<Parameter>&&>;

template <typename Class, typename Caller, std::size_t kIndex>
using ParameterOf = typename Caller::template WsjudgeParameters<Class>::template At<kIndex>;

template <typename Class, typename Caller, std::size_t... kIndices>
using ResultOf = decltype(Caller::wsjudge_call(
    std::declval<Class*&>(),
    std::declval<Passed<ParameterOf<Class, Caller, kIndices>, false>>()...));

// A function that cannot be called. The next template stands for those that can.
template <typename Class, typename Caller, typename = typename Caller::WsjudgeIndices,
          typename = void>
struct Callee {
  static constexpr std::array<Shape, 0> kTypes = {};
  static constexpr bool kIsSupported = false;
};

template <typename Class, typename Caller, std::size_t... kIndices>
struct Callee<Class, Caller, std::index_sequence<kIndices...>,
              std::void_t<ResultOf<Class, Caller, kIndices...>>> {
  using Result = ResultOf<Class, Caller, kIndices...>;
  using Arguments = std::tuple<Held<ParameterOf<Class, Caller, kIndices>>...>;

  static constexpr std::array<Shape, 1 + sizeof...(kIndices)> kTypes = {
      kShape<Held<Result>>, kShape<Held<ParameterOf<Class, Caller, kIndices>>>...};
  static constexpr bool kIsSupported = are_supported(kTypes);

  static Arguments take_arguments([[maybe_unused]] Wire& wire) {
    return Arguments{entry::take<Held<ParameterOf<Class, Caller, kIndices>>>(wire)...};
  }

  // LeetCode walks the input's tree after the call. A function that returns trees may have deleted
  // some nodes, and its answer is checked instead.
  static void check_input_tree([[maybe_unused]] const Arguments& arguments) {
    if constexpr (sizeof...(kIndices) > 0 && kShape<Held<Result>>.element != Element::kTree) {
      using First = std::tuple_element_t<0, Arguments>;
      if constexpr (kIsTree<First>) {
        require_no_cycle(std::get<0>(arguments), view_node<std::remove_pointer_t<First>>,
                         "after the call, the input's tree");
      }
    }
  }

  static Result call(Class*& object, [[maybe_unused]] Arguments& arguments) {
    constexpr bool kIsVoid = std::is_void_v<Result>;
    return Caller::wsjudge_call(
        object, static_cast<Passed<ParameterOf<Class, Caller, kIndices>, kIsVoid && kIndices == 0>>(
                    std::get<kIndices>(arguments))...);
  }
};

// The text that type_codes.h describes.
template <typename... Callees>
constexpr auto describe() {
  std::array<char, kTypesMark.size() + 2 + ((2 * Callees::kTypes.size() + 1) + ...)> text = {};
  char* next = text.data();
  for (const char c : kTypesMark) *next++ = c;
  *next++ = kTypesBegin;
  const auto add_list = [&next](const auto& types) {
    for (const Shape& type : types) {
      *next++ = static_cast<char>(type.element);
      *next++ = static_cast<char>(type.depth);
    }
    *next++ = kListEnd;
  };
  (add_list(Callees::kTypes), ...);
  *next = kTypesEnd;
  return text;
}

}  // namespace wsjudge::entry

// An input is the arguments of one call. A void function answers with its first argument.
template <typename Class, typename Caller>
struct WsjudgeFunction {
  using Callee = wsjudge::entry::Callee<Class, Caller>;

  static constexpr auto wsjudge_describe() { return wsjudge::entry::describe<Callee>(); }

  static std::string wsjudge_answer([[maybe_unused]] std::string_view input) {
    std::string json;
    if constexpr (Callee::kIsSupported) {
      wsjudge::entry::Wire wire = {input};
      auto arguments = Callee::take_arguments(wire);
      wsjudge::begin_call();
      // As on LeetCode, each call gets a fresh Solution. It is on the heap, as it may hold large
      // arrays, and it outlives the writing of the answer, which it may own.
      Class* solution = new Class();
      if constexpr (std::is_void_v<typename Callee::Result>) {
        Callee::call(solution, arguments);
        wsjudge::end_call();
        wsjudge::entry::put(json, std::get<0>(arguments));
      } else {
        const auto& result = Callee::call(solution, arguments);
        wsjudge::end_call();
        wsjudge::entry::put(json, result);
        Callee::check_input_tree(arguments);
      }
      delete solution;
    }
    return json;
  }
};

// An input is a count of calls, and then each call's caller, by its index, and its arguments. The
// first is a constructor. The answer lists their results, with null for void.
template <typename Class, typename... Callers>
struct WsjudgeDesign {
  // The arguments of all calls so far, as the object may keep references to them.
  using Kept = std::vector<std::shared_ptr<void>>;

  static constexpr auto wsjudge_describe() {
    return wsjudge::entry::describe<wsjudge::entry::Callee<Class, Callers>...>();
  }

  template <typename Callee>
  static void wsjudge_step([[maybe_unused]] Class*& object,
                           [[maybe_unused]] wsjudge::entry::Wire& wire, [[maybe_unused]] Kept& kept,
                           [[maybe_unused]] std::string& json) {
    if constexpr (Callee::kIsSupported) {
      auto& arguments = *new auto(Callee::take_arguments(wire));
      kept.emplace_back(&arguments);
      if constexpr (std::is_void_v<typename Callee::Result>) {
        Callee::call(object, arguments);
        json += "null";
      } else {
        wsjudge::entry::put(json, Callee::call(object, arguments));
      }
    }
  }

  static std::string wsjudge_answer(std::string_view input) {
    constexpr std::array kSteps = {&wsjudge_step<wsjudge::entry::Callee<Class, Callers>>...};
    wsjudge::entry::Wire wire = {input};
    Kept kept;
    Class* object = nullptr;
    std::string json = "[";
    const std::uint64_t calls = wire.take_word();
    wsjudge::begin_call();
    for (std::uint64_t step = 0; step < calls; ++step) {
      if (step > 0) json += ',';
      wsjudge::begin_step();
      kSteps[wire.take_word()](object, wire, kept, json);
    }
    wsjudge::begin_step();
    delete object;
    wsjudge::end_call();
    return json + ']';
  }
};
