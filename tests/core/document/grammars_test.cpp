#include "core/document/field_path.h"
#include "core/document/quantity.h"
#include "core/document/selector.h"
#include "tests/support/fixtures.h"

namespace mainstay::test {

class GrammarsTest : public QObject {
    Q_OBJECT

private slots:
    void selectorsMatchAsKubernetesDoes() {
        const Labels labels = Labels::fromJson(yaml("{app: web, istio.io/rev: a, size: '5', blank: ''}"));
        for (const auto& [text, matches] :
             std::vector<std::pair<std::string, bool>>{{"", true},
                                                       {"app", true},
                                                       {"!app", false},
                                                       {"app=web", true},
                                                       {"app == db", false},
                                                       {"app!=db", true},
                                                       {"missing!=x", true},
                                                       {"app in (db, web)", true},
                                                       {"app notin (web)", false},
                                                       {"missing notin (x)", true},
                                                       {"blank in ()", true},
                                                       {"blank=", true},
                                                       {"size>4", true},
                                                       {"size<5", false},
                                                       {"app>1", false},
                                                       {"app=web,istio.io/rev=b", false}}) {
            const Selector selector = must(Selector::parse(text));
            QVERIFY2(selector.matches(labels) == matches, text.c_str());
            QVERIFY2(must(Selector::parse(selector.toString())) == selector, text.c_str());
        }
        for (const char* text : {"a=b,", "a in b", "a in (b", "=b", "a=b c", "a>x", "-a", "a=b/c", "a b"})
            QVERIFY2(!Selector::parse(text), text);
    }

    void aNullSelectorIsNotAnEmptyOne() {
        QVERIFY(!Selector::fromJson(nullptr));
        QVERIFY(must(Selector::fromJson(Json::object())).selectsEverything());
        QVERIFY(!Selector::fromJson(yaml("matchExpressions: [{key: a, operator: In}]")));
        QVERIFY(!Selector::fromJson(yaml("matchExpressions: [{key: a, operator: Exists, values: [b]}]")));
    }

    void quantitiesCompareByValue() {
        for (const auto& [a, b] : std::vector<std::pair<const char*, const char*>>{{"1000m", "1"},
                                                                                   {"1000M", "1G"},
                                                                                   {"2048Mi", "2Gi"},
                                                                                   {"1.5Gi", "1536Mi"},
                                                                                   {"0.5", "500m"},
                                                                                   {"1e3", "1k"},
                                                                                   {"+1", "1."},
                                                                                   {"0.1n", "1n"},
                                                                                   {"-0", "0"},
                                                                                   {"1E", "1e18"}})
            QVERIFY2(Quantity::parse(a) && Quantity::parse(a) == Quantity::parse(b), a);
        QVERIFY(Quantity::parse("1G") != Quantity::parse("1Gi"));
        QVERIFY(Quantity::parse("1") != Quantity::parse("-1"));
        QVERIFY(Quantity::fromJson(0.25) == Quantity::parse("250m"));
        for (const char* text : {"", "1K", "m", "1 m", "1e", "1..2", "1e999999999999"})
            QVERIFY2(!Quantity::parse(text), text);
    }

    void fieldPathsFindAndCover() {
        const Json object =
            yaml("{metadata: {labels: {istio.io/rev: a}}, list: [{name: a, v: 1}, {name: b, v: 2}]}");
        QCOMPARE(field(object, R"(metadata.labels["istio.io/rev"])"), Json("a"));
        QCOMPARE(field(object, "list[name=b].v"), Json(2));
        QCOMPARE(field(object, "list[0].v"), Json(1));
        QCOMPARE(field(object, "list[name=c].v"), Json());
        const auto covers = [](const char* a, const char* b) {
            return must(FieldPath::parse(a)).covers(must(FieldPath::parse(b)));
        };
        QVERIFY(covers("spec.template", "spec.template.spec"));
        QVERIFY(covers("list[*].v", "list[name=a].v"));
        QVERIFY(covers("ports[port=80]", "ports[port=80,protocol=TCP].name"));
        QVERIFY(!covers("spec.temp", "spec.template"));
        QVERIFY(!covers("list[name=a]", "list[name=ab]"));
        for (const char* text : {"", "a..b", "a[", "a[\"b]", "a[name=b"})
            QVERIFY2(!FieldPath::parse(text), text);
    }

    void aPrintedPathNamesTheSamePlace() {
        for (std::size_t seed = 0; seed < 1000; ++seed) {
            Dice dice(seed);
            FieldPath path{"top"};
            for (int depth = 0; depth < 3; ++depth) {
                const std::string odd = scalarText(dice.value(0)) + dice.word({"", ".", "]", ",", "=", "*", "#2"});
                const Segment item{.type = Segment::Type::Item, .keys = {{"name", odd}}};
                path.push(depth == 1 ? Segment::field(odd) : item);
            }
            path.push(Segment::field("leaf"));
            Json object = Json::object();
            path.set(object, 7);
            QVERIFY2(field(object, path.toString()) == 7, path.toString().c_str());
        }
    }
};

MAINSTAY_SUITE(GrammarsTest)

} // namespace mainstay::test

#include "grammars_test.moc"
