#pragma once

#include "core/base/concurrency.h"
#include "core/document/json.h"

#include <QTest>

namespace QTest {
template <>
char* toString(const mainstay::Json& t);
template <>
char* toString(const std::string& t);
template <>
char* toString(const mainstay::Strings& t);
} // namespace QTest

namespace mainstay::test {

/// The caller's place in the source.
struct Here {
    explicit Here(const char* inFile = __builtin_FILE(), int atLine = __builtin_LINE())
        : file(inFile), line(atLine) {}
    const char* file;
    int line;
};

/// Ends the running test from any depth, which QVERIFY cannot.
struct Abort : std::runtime_error {
    using runtime_error::runtime_error;
    std::string function;
};
[[noreturn]] void abortTest(const QString& why, const Here& here = Here());

template <typename T>
T must(Result<T> result, const Here& here = Here()) {
    if (!result)
        abortTest(result.error().message, here);
    return takeValue(result);
}

/// The message of a Result that must have failed.
template <typename T>
QString failureOf(const Result<T>& result, const Here& here = Here()) {
    if (result)
        abortTest("It succeeded, but should have failed.", here);
    return result.error().message;
}

/// Waits, with the event loop running, until the condition holds.
void eventually(const std::function<bool()>& condition, const Here& here = Here());

#define VERIFY_HAS(text, part)                                                                                     \
    do {                                                                                                           \
        const QString whole = ::mainstay::qs(text);                                                                \
        QVERIFY2(whole.contains(::mainstay::qs(part)), qPrintable(whole.left(3000)));                              \
    } while (false)

#define VERIFY_LACKS(text, part)                                                                                   \
    do {                                                                                                           \
        const QString whole = ::mainstay::qs(text);                                                                \
        QVERIFY2(!whole.contains(::mainstay::qs(part)), qPrintable(whole.left(3000)));                             \
    } while (false)

/// Like QCOMPARE for JSON, but names the places that differ.
#define COMPARE_JSON(actual, ...)                                                                                  \
    do {                                                                                                           \
        const std::string differing = ::mainstay::test::describeDifference(actual, __VA_ARGS__);                   \
        QVERIFY2(differing.empty(), differing.c_str());                                                            \
    } while (false)
std::string describeDifference(const Json& actual, const Json& expected);

using SuiteFactory = std::unique_ptr<QObject> (*)();
std::map<std::string, SuiteFactory>& suites();
bool addSuite(std::string_view file, SuiteFactory factory) noexcept;

/// Registers a suite under its file's name: tests/core/patch/strategic_test.cpp is core/patch/strategic.
#define MAINSTAY_SUITE(Class)                                                                                      \
    const bool has##Class = ::mainstay::test::addSuite(                                                            \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

} // namespace mainstay::test
