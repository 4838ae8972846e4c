#include "tests/support/check.h"

namespace QTest {

template <>
char* toString(const mainstay::Json& t) {
    return qstrdup(mainstay::toJsonText(t).c_str());
}

template <>
char* toString(const std::string& t) {
    return qstrdup(t.c_str());
}

template <>
char* toString(const mainstay::Strings& t) {
    return qstrdup(mainstay::join(t, " | ").c_str());
}

} // namespace QTest

namespace mainstay::test {

void abortTest(const QString& why, const Here& here) {
    Abort abort(say("%1:%2: %3", here.file, here.line, why).toStdString());
    abort.function = QTest::currentTestFunction() ? QTest::currentTestFunction() : "";
    throw Abort(abort);
}

void eventually(const std::function<bool()>& condition, const Here& here) {
    if (!QTest::qWaitFor(condition, 60000))
        abortTest("What it waited for did not happen.", here);
}

std::string describeDifference(const Json& actual, const Json& expected) {
    std::string text;
    for (const Json& operation : Json::diff(actual, expected)) {
        const Json::json_pointer place(textAt(operation, {"path"}));
        const bool isThere = textAt(operation, {"op"}) != "add" && actual.contains(place);
        text += "\n  " + place.to_string() + ": is " + (isThere ? toJsonText(actual.at(place)) : "absent") +
                ", should be " + (operation.contains("value") ? toJsonText(operation["value"]) : "absent");
    }
    return text.substr(0, 3000);
}

std::map<std::string, SuiteFactory>& suites() {
    static std::map<std::string, SuiteFactory> all;
    return all;
}

bool addSuite(std::string_view file, SuiteFactory factory) noexcept {
    const QString name = qs(file).section("tests/", -1).remove("_test").remove(".cpp");
    return suites().emplace(name.toStdString(), factory).second;
}

} // namespace mainstay::test
