#include "core/plan/steps.h"
#include "core/report/alignment.h"
#include "core/report/line_diff.h"
#include "tests/support/fixtures.h"

namespace mainstay::test {

class AlignmentTest : public QObject {
    Q_OBJECT

    static Step stepOf(const Json& original, const Json& live, const Json& desired) {
        const auto widget = [](const Json& spec) {
            return share({{"apiVersion", "test.example/v1"}, {"kind", "Widget"}, {"spec", spec}});
        };
        return updateStep({assumedKind("test.example/v1", "Widget", false), "", "w"},
                          compare({widget(original), widget(live), widget(desired), Schema()}, {}));
    }

private slots:
    void alignsThreeSidesLineByLine() {
        const Step step =
            stepOf(yaml("{gone: 1, mesh: \"a\\nb\\nc\\n\"}"), yaml("{gone: 1, mesh: \"a\\nB\\nc\\n\"}"),
                   yaml("{mesh: \"a\\nb\\nc\\nd\\n\", new: 2}"));
        const Alignment alignment = Alignment::of(step);
        Strings rows;
        for (const AlignedRow& row : alignment.rows)
            rows.push_back(join({row.text[kOriginal].value_or("~"), row.text[kLive].value_or("~"),
                                 row.text[kDesired].value_or("~")},
                                "/"));
        rows.erase(rows.begin(), rows.begin() + 3);
        QCOMPARE(rows, (Strings{"  gone: 1/  gone: 1/~", "  mesh: |/  mesh: |/  mesh: |", "    a/    a/    a",
                                "    b/    B/    b", "    c/    c/    c", "~/~/    d", "~/~/  new: 2"}));
        QVERIFY(alignment.leadRows == (std::vector<std::size_t>{3, 6, 9}));
    }

    void eachPaneReadsAsItsOwnSide() {
        for (std::size_t seed = 0; seed < 1000; ++seed) {
            Dice dice(seed);
            const std::array specs{Json{{"k", dice.value(3)}}, Json{{"k", dice.value(3)}},
                                   Json{{"k", dice.value(3)}}};
            const Alignment alignment = Alignment::of(stepOf(specs[0], specs[1], specs[2]));
            // A carriage return is shown as an escape, which does not read back.
            for (const Side side : !toJsonText(specs).contains("\\r") ? std::vector{kOriginal, kLive, kDesired}
                                                                      : std::vector<Side>()) {
                std::string text;
                for (const AlignedRow& row : alignment.rows)
                    text += row.text[side] ? *row.text[side] + "\n" : "";
                COMPARE_JSON(yaml(text)["spec"], specs[side]);
            }
        }
    }

    void marksOnlyTheWordsThatDiffer() {
        QVERIFY(changedWords("image: pilot:old", "image: pilot:new") == (std::vector<Span>{{13, 3}}));
    }
};

MAINSTAY_SUITE(AlignmentTest)

} // namespace mainstay::test

#include "alignment_test.moc"
