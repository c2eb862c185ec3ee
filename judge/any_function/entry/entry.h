// Calls one method of a user's class, whatever its types. It is compiled before the user's file,
// so that file's macros cannot reach it, and its few global names begin with "wsjudge".
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "judge/any_function/entry/values.h"
#include "judge/driver/call.h"

// The lines that follow the user's file define this. To an empty input it answers with the
// method's types: the result's, and then the parameters'.
using WsjudgeFunction = std::string (*)(std::string_view input);
extern WsjudgeFunction wsjudge_function;

// Declares WsjudgeMethod, which stands for the method NAME. A call by name, unlike one through a
// pointer, finds overloads and default arguments. The last argument is the parameters as a
// WsjudgeTypes, or WSJUDGE_TYPES_OF(NAME) where NAME is not overloaded.
#define WSJUDGE_METHOD(NAME, ...)                                                             \
  struct WsjudgeMethod {                                                                      \
    template <typename WsjudgeClass>                                                          \
    using WsjudgeParameters = __VA_ARGS__;                                                    \
    template <typename WsjudgeClass, typename... WsjudgeValues>                               \
    static auto wsjudge_call(WsjudgeClass& wsjudge_object, WsjudgeValues&&... wsjudge_values) \
        -> decltype(wsjudge_object.NAME(static_cast<WsjudgeValues&&>(wsjudge_values)...)) {   \
      return wsjudge_object.NAME(static_cast<WsjudgeValues&&>(wsjudge_values)...);            \
    }                                                                                         \
  }
#define WSJUDGE_TYPES_OF(NAME) decltype(wsjudge_types_of(&WsjudgeClass::NAME))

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

namespace wsjudge::entry {

// A parameter by value takes over what holds it, so that no copy is timed, unless that is judged
// after the call.
template <typename Parameter, bool kIsJudged>
using Passed = std::conditional_t<kIsJudged ? !std::is_rvalue_reference_v<Parameter>
                                            : std::is_lvalue_reference_v<Parameter>,
                                  Held<Parameter>&, Held<Parameter>&&>;

template <typename Class, typename Method, typename Result, typename... Parameters,
          std::size_t... kIndices>
std::string call(Wire wire, std::index_sequence<kIndices...> /*indices*/) {
  std::tuple<Held<Parameters>...> values{entry::take<Held<Parameters>>(wire)...};
  std::string json;
  begin_call();
  // As on LeetCode, each call gets a fresh Solution. It is on the heap, as it may hold large
  // arrays, and it outlives the writing of the answer, which it may own.
  Class* const solution = new Class();
  if constexpr (std::is_void_v<Result>) {
    Method::wsjudge_call(
        *solution, static_cast<Passed<Parameters, kIndices == 0>>(std::get<kIndices>(values))...);
    end_call();
    entry::put(json, std::get<0>(values));
  } else {
    const auto& result = Method::wsjudge_call(
        *solution, static_cast<Passed<Parameters, false>>(std::get<kIndices>(values))...);
    end_call();
    entry::put(json, result);
  }
  delete solution;
  return json;
}

template <typename... Types>
inline constexpr bool kAreSupported = ((kShape<Held<Types>>.element != nullptr) && ...);

// This overload is preferred to the next, if the method can be called and its types are supported.
template <
    typename Class, typename Method, std::size_t... kIndices,
    typename Types = typename Method::template WsjudgeParameters<Class>,
    typename Result = decltype(Method::wsjudge_call(
        std::declval<Class&>(),
        std::declval<Passed<typename Types::template At<kIndices>, false>>()...)),
    typename = std::enable_if_t<kAreSupported<Result, typename Types::template At<kIndices>...>>>
std::string answer(Method* /*method*/, std::string_view input,
                   std::index_sequence<kIndices...> indices) {
  if (input.empty()) {
    return describe({kShape<Held<Result>>, kShape<Held<typename Types::template At<kIndices>>>...});
  }
  return entry::call<Class, Method, Result, typename Types::template At<kIndices>...>({input},
                                                                                      indices);
}

template <typename Class, typename Method, typename Indices>
std::string answer(const void* /*last resort*/, std::string_view /*input*/, Indices /*indices*/) {
  static_assert(std::is_void_v<Method>, "wsjudge: no entry point");
  return "";
}

}  // namespace wsjudge::entry

// Calls the method with its first kCount parameters.
template <typename Class, typename Method, std::size_t kCount>
std::string wsjudge_answer(std::string_view input) {
  return wsjudge::entry::answer<Class, Method>(static_cast<Method*>(nullptr), input,
                                               std::make_index_sequence<kCount>());
}
