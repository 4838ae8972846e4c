#include "core/document/embedded_text.h"
#include "core/document/yaml_writer.h"
#include "tests/support/test_cluster.h"

namespace mainstay::test {

/// YAML and JSON inside a string, key by key.
class TextKeysTest : public QObject {
    Q_OBJECT

    static Json someMap(Dice& dice, int depth) {
        Json map = {{"z", dice.below(2)}};
        for (const char* key : {"a", "b c", "größe"}) {
            if (!dice.oneIn(3))
                map[key] = depth > 0 && dice.oneIn(2) ? someMap(dice, depth - 1)
                           : dice.oneIn(3)            ? Json::array({dice.value(1)})
                                                      : dice.value(0);
        }
        return map;
    }

private slots:
    void anyKeysAreTakenAndAllElseStays() {
        int taken = 0;
        for (std::size_t seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            const bool isJson = dice.oneIn(3);
            const auto textOf = [&] {
                return isJson ? someMap(dice, 2).dump(dice.oneIn(2) ? 2 : -1)
                              : "# kept\n" + toYaml(someMap(dice, 2));
            };
            const auto own = EmbeddedText::parse(textOf());
            const auto other = EmbeddedText::parse(textOf());
            // Some hold what is compared whole, such as a byte order mark.
            if (!own || !other)
                continue;
            FieldPaths keys = own->keysDifferingFrom(*other).value_or(FieldPaths());
            std::erase_if(keys, [&](const FieldPath&) { return dice.oneIn(2); });
            Json expected = own->value();
            for (const FieldPath& key : keys)
                key.find(other->value()) ? key.set(expected, *key.find(other->value())) : key.erase(expected);
            if (const auto text = own->withKeysOf(*other, keys)) {
                taken += keys.empty() ? 0 : 1;
                COMPARE_JSON(yaml(*text), expected);
                QVERIFY(isJson || text->starts_with("# kept\n"));
            }
        }
        QVERIFY2(taken > 250, qPrintable(qs(taken)));
    }

    void nothingIsWrittenThatWasNotShownOrAskedFor_data() {
        QTest::addColumn<QString>("desired");
        QTest::addColumn<QString>("options");
        QTest::newRow("an ignored key, in a text with an alias") << "a: &x 2\nb: *x\n" << " --ignore data.c.a";
        QTest::newRow("an ignored key, in a text that becomes JSON")
            << "{\"a\": 2, \"v\": 1}" << " --ignore data.c.a";
        QTest::newRow("one key of a map that goes") << "a: 1\nv: 1.10\n" << " --only data.c.m.p";
    }
    void nothingIsWrittenThatWasNotShownOrAskedFor() {
        QFETCH(QString, desired);
        QFETCH(QString, options);
        server().enter();
        const Json live = "a: 1\nv: 1.10\nm:\n  p: 1\n  q: 2\n";
        reconcile(configMap("text", "c: " + toJsonText(live))).exits(0);
        reconcile(configMap("text", "c: " + toJsonText(desired.toStdString())), options).exits(0);
        QCOMPARE(server().get("cm/text")["data"]["c"], live);
    }

    void valuesThatOnlyReadAlikeAreShown() {
        server().enter();
        reconcile(configMap("text", "c: \"a: 1\\nv: 1.10\\n\"")).exits(0);
        VERIFY_HAS(server().cli("diff -f -", configMap("text", "c: \"a: 2\\nv: 1.1\\n\"")).exits(1).out, "v: 1.10");
    }

    void aDeclinedKeyStaysAnUpdate() {
        server().enter();
        const std::string before = configMap("text", "c: \"a: 1\\nb: 1\\n\"");
        const std::string after = configMap("text", "c: \"a: 2\\nb: 2\\n\"");
        server().kubectl("apply -f -", before).exits(0);
        reconcile(after, " --only data.c.b").exits(0);
        QCOMPARE(changesOf(server().cli("diff -o json -f -", after).exits(1).json()),
                 Strings{"ConfigMap/text data.c update"});
    }

    void oneKeyIsRestoredOnTheCommandLine() {
        server().enter();
        const std::string source = configMap("mesh", "mesh: \"log: info\\ntracing:\\n  rate: 1\\n\"");
        reconcile(source).exits(0);
        server().patch("cm/mesh", "data: {mesh: \"log: debug  # for now\\ntracing:\\n  rate: 50\\n\"}");
        VERIFY_HAS(server().cli("diff -f -", source).exits(1).out, "data.mesh.tracing.rate");
        reconcile(source, " --only data.mesh.tracing").exits(0);
        QCOMPARE(server().get("cm/mesh")["data"]["mesh"], Json("log: debug  # for now\ntracing:\n  rate: 1\n"));
        server().cli("diff --ignore data.mesh.log -f -", source).exits(0);
    }
};

MAINSTAY_SUITE(TextKeysTest)

} // namespace mainstay::test

#include "text_keys_test.moc"
