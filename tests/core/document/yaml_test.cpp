#include "core/base/limits.h"
#include "core/document/object.h"
#include "core/document/yaml_reader.h"
#include "core/document/yaml_writer.h"
#include "tests/support/fixtures.h"

#include <QStringEncoder>

namespace mainstay::test {

class YamlTest : public QObject {
    Q_OBJECT

    static QString refusalOf(std::string_view text) { return failureOf(parseManifests(text, "in.yaml")); }
    static constexpr std::string_view kObject = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n"
                                                "  text: |\n    größe\n    two\n";

private slots:
    void typesScalarsAsKubectlDoes() {
        for (const auto& [text, json] :
             std::vector<std::pair<std::string, std::string>>{{"yes", "true"},
                                                              {"Off", "false"},
                                                              {"yEs", R"("yEs")"},
                                                              {"'yes'", R"("yes")"},
                                                              {"~", "null"},
                                                              {"0644", "420"},
                                                              {"0o644", "420"},
                                                              {"0x1F", "31"},
                                                              {"0b11", "3"},
                                                              {"1_000", "1000"},
                                                              {"08", "8"},
                                                              {"1e3", "1000"},
                                                              {".5", "0.5"},
                                                              {"1.0", "1"},
                                                              {"1:30", R"("1:30")"},
                                                              {"1.2.3", R"("1.2.3")"},
                                                              {"!!str 12", R"("12")"},
                                                              {"2027-01-02", R"("2027-01-02")"},
                                                              {"9223372036854775807", "9223372036854775807"}})
            QCOMPARE(toJsonText(yaml("k: " + text)["k"]), json);
        COMPARE_JSON(yaml("on: 1\n010: 2"), {{"true", 1}, {"8", 2}});
    }

    void mergesKeysInPlace() {
        const Json value = yaml("a: &a {x: 1, z: 1}\nb: &b {x: 2, w: 2}\nc: {z: 0, <<: [*a, *b], w: 3}");
        COMPARE_JSON(value["c"], {{"x", 1}, {"z", 1}, {"w", 3}});
    }

    void readsBackWhatItWrites() {
        for (std::size_t seed = 0; seed < 3000; ++seed) {
            const Json value{{"top", Dice(seed).value(4)}};
            COMPARE_JSON(yaml(toYaml(value)), value);
        }
        VERIFY_HAS(toYaml({{"k", "yes"}}), R"(k: "yes")");
        const std::string longKey(1100, 'k');
        const Json nested{{longKey, {{{longKey, {{longKey, "a\nb"}}}}, 1}}};
        COMPARE_JSON(yaml(toYaml(nested)), nested);
    }

    void readsFilesAsPeopleSaveThem() {
        const QString text = qs(kObject);
        const auto encoded = [&](QStringConverter::Encoding encoding) {
            return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)).toStdString();
        };
        const Json clean = objectsIn(kObject).at(0);
        for (const std::string& variant :
             {encoded(QStringConverter::Utf8), encoded(QStringConverter::Utf16LE),
              encoded(QStringConverter::Utf16BE), QString(text).replace("\n", "\r\n").toStdString(),
              "---\n# only a comment\n---\n" + std::string(kObject) + "---\n", toJsonText(clean, 2),
              "\xEF\xBB\xBF" + toJsonText(clean)})
            COMPARE_JSON(Json(objectsIn(variant)), Json::array({clean}));
    }

    void opensListsAndStreams() {
        const auto items =
            objectsIn(R"({"apiVersion":"v1","kind":"ConfigMapList","items":[{"metadata":{"name":"a"}}]}
                                        {"apiVersion":"v1","kind":"Secret","metadata":{"name":"b"}})");
        QCOMPARE(items.size(), 2U);
        QCOMPARE(textAt(items[0], {"kind"}), "ConfigMap");
        QCOMPARE(nameOf(items[1]), "b");
    }

    void namesTheFileAndLineOfAMistake() {
        VERIFY_HAS(refusalOf(std::string(kObject) + "---\nkind: [\n"), "in.yaml:1");
        VERIFY_HAS(refusalOf("a: 1\nb:\n\t- x\n"), "in.yaml:3");
        VERIFY_HAS(refusalOf(std::string(kObject) + "---\napiVersion: v1\nmetadata: {name: b}\n"), "in.yaml:10");
        VERIFY_HAS(refusalOf("apiVersion: v1\nkind: Pod\nmetadata: {name: a, labels: {v: 1.0}}"), "\"v\"");
        VERIFY_HAS(refusalOf("apiVersion: v1\nkind: Pod\nmetadata: {name: ../a}"), "../a");
        VERIFY_LACKS(refusalOf("kind: Secret\ndata:\n  k: \"canary\n"), "canary");
    }

    void namesWhatAPastedFileBroughtAlong() {
        VERIFY_HAS(refusalOf("```yaml\na: b\n```\n"), "in.yaml:1: This line is a Markdown fence");
        VERIFY_HAS(refusalOf("apiVersion:\u00a0v1\nkind: Pod\n"), "in.yaml:1: A no-break space");
        VERIFY_HAS(refusalOf("// saved today\n{\n  \"kind\": \"Pod\"\n}\n"), "in.yaml:1: JSON has no comments");
        VERIFY_HAS(refusalOf("a:\n\tb: c\n"), "in.yaml:2: This line holds a tab");
    }

    void readsAWholeNumberWithAPointAsAnInteger() {
        QCOMPARE(toJsonText(must(parseJson("[1.0, 1.5, 1e3]"))), "[1,1.5,1000]");
    }

    void refusesTwoObjectsRunTogether() {
        VERIFY_HAS(refusalOf(std::string(kObject) + "metadata: {name: b}\n"), "---");
        const Manifests repeated = must(parseManifests(std::string(kObject) + "  text: last\n", "in.yaml"));
        QCOMPARE(textAt(repeated.items.at(0).object, {"data", "text"}), "last");
        VERIFY_HAS(repeated.warnings.join('\n'), "in.yaml:9");
    }

    void refusesWhatIsPastALimit() {
        const std::size_t deep = limits::kNesting + 2;
        VERIFY_HAS(refusalOf("a: " + std::string(deep, '[') + std::string(deep, ']')), qs(limits::kNesting));
        VERIFY_HAS(refusalOf("{\"a\":" + std::string(100000, '[')), qs(limits::kNesting));
        std::string aliases = "a0: &a0 [" + std::string(100, 'x') + "]\n";
        for (int level = 1; level < 30; ++level)
            aliases += say("a%1: &a%1 [*a%2, *a%2, *a%2, *a%2]\n", level, level - 1).toStdString();
        VERIFY_HAS(refusalOf(aliases), "64 MiB");
        VERIFY_HAS(refusalOf("a: &a [*a]"), "in.yaml:1");
    }

    void binaryThatIsNotTextReadsBack() {
        const Json value = yaml("key: !!binary YQr/Cg==");
        QCOMPARE(value["key"], Json("a\n\ufffd\n"));
        QCOMPARE(yaml(toYaml(value)), value);
    }

    void quotesWhatAReaderWouldRefuseOrBreakAt() {
        for (const char* text : {"a\x7f", "a\u0085b", "a\u2028b", "\ufeffa", "a\ufffe", "a\uffff", "a\u009f"})
            QCOMPARE(yaml(toYaml({{"key", text}}))["key"], Json(text));
    }
};

MAINSTAY_SUITE(YamlTest)

} // namespace mainstay::test

#include "yaml_test.moc"
