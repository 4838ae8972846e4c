#include "core/actions/edit.h"
#include "core/actions/removal.h"
#include "core/actions/undo.h"
#include "core/base/files.h"
#include "core/ownership/read_graph.h"
#include "core/report/alignment.h"
#include "core/report/plan_export.h"
#include "core/workspace/details.h"
#include "tests/support/test_cluster.h"

#include <QDirIterator>

namespace mainstay::test {

class SecretsTest : public QObject {
    Q_OBJECT

    static std::string secret(const std::string& suffix, const std::string& more = {}) {
        return "---\napiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData: {same: canary-same, moved: canary-" +
               suffix + "}\n" + more;
    }

    /// In plain, and in base64 at each of the three alignments.
    static void verifyNoCanary(const std::string& text, const Here& here = Here()) {
        for (const char* form : {"canary", "Y2FuYXJ5", "NhbmFy", "jYW5hcn"}) {
            if (const auto at = text.find(form); at != std::string::npos)
                abortTest("A value leaked: " + qs(text.substr(at - std::min<std::size_t>(at, 300), 400)), here);
        }
    }

    static void verifyNoCanaryInOurFiles() {
        int files = 0;
        for (const QString& folder : {configFolder(), dataFolder(), cacheFolder()}) {
            for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext(); ++files)
                verifyNoCanary(contentOf(each.next()));
        }
        QVERIFY(files > 0);
    }

    static Result<Details> detailsOf(Cluster& cluster, const ObjectRef& ref, SecretValues values,
                                     const Stop& stop) {
        const Forest::Part part = TRY(readGraph(cluster, {Naming{.object = ref}}, stop));
        return readDetails(cluster, *part.graph, part.roots.front(), values, stop);
    }

private slots:
    void init() {
        server().enter();
        server().kubectl("apply -f -", secret("old")).exits(0);
    }

    void aDiffShowsWhichValueChangedAndNoValue() {
        QCOMPARE(changesOf(server().cli("diff -o json -f -", secret("new")).exits(1).json()),
                 Strings{"Secret/s data.moved update"});
        for (const char* format : {"text", "json", "markdown", "html", "patch", "kubectl", "overlay"}) {
            for (const char* type : {"auto", "merge", "json", "apply"})
                verifyNoCanary(server()
                                   .cli(say("diff -v -o %1 --patch-type %2 -f -", format, type), secret("new"))
                                   .exits(1)
                                   .all());
            verifyNoCanary(
                server().cli(say("delete secret/s --allow secret-values --dry-run -o %1", format)).exits(0).all());
            verifyNoCanary(server().cli(say("diff -n default -o %1 -f -", format), secret("new")).exits(1).all());
        }
    }

    void noErrorQuotesAValue() {
        for (const char* fault :
             {"unknown: field", "type: kubernetes.io/tls", "data: {bad: canary-not-base64!}", "data: canary-text",
              "stringdata: {k: canary-typo}", "data: {k: [canary-list]}"}) {
            for (const char* where : {"", "-n default", "--patch-type json", "--patch-type apply"})
                verifyNoCanary(
                    server().cli(say("reconcile --yes -v %1 -f -", where), secret("new", fault)).exits(2).all());
        }
        verifyNoCanaryInOurFiles();
    }

    void noOtherCommandPrintsOrStoresAValue() {
        server().apply(configMap("owner"));
        const QString saved = scratchPath("saved.json");
        const QString before = scratchFile("a.yaml", secret("old"));
        const QString after = scratchFile("b.yaml", secret("new"));
        for (const QString& command : QStringList{
                 "tree -A -o json", "snapshot " + saved, "adopt secret/s --owner cm/owner --yes -o json",
                 "diff cm/owner", "undo --yes -o json", "reconcile --yes -o json -f " + after, "history -o json",
                 say("patch create --type merge --current %1 --desired %2", before, after)})
            verifyNoCanary(server().cli(command).exits(0).all());
        verifyNoCanary(cli(say("compare -o json -f %1 -f %2", before, after)).exits(1).all());
        verifyNoCanary(contentOf(saved));
        VERIFY_HAS(cli("tree -A --snapshot " + saved).exits(0).out, "Secret/s");
        verifyNoCanary(server().kubectl("get events -o json").out);
        verifyNoCanaryInOurFiles();
    }

    void withAKeyADeletedSecretComesBack() {
        const Json before = server().get("secret/s");
        const EntryId entry =
            must(
                server().write(must(planDelete(server().api(), server().ref("secret/s"), Cascade::Background, {}))))
                .entry;
        verifyNoCanaryInOurFiles();
        must(server().write(must(planUndo(server().api(), server().executor().journal(), entry, {}))));
        COMPARE_JSON(comparable(server().get("secret/s")), comparable(before));
        verifyNoCanaryInOurFiles();
    }

    void theViewsMaskUntilAValueIsAskedFor() {
        const ObjectRef ref = server().ref("secret/s");
        for (const YamlLine& line : must(detailsOf(server().api(), ref, SecretValues::Leave, {})).yaml)
            verifyNoCanary(line.text);
        const JsonPtr opened = share(server().get("secret/s"));
        const std::string text = editableYaml(opened);
        verifyNoCanary(text);
        const Json edited = must(parseEdit(opened, text + "stringData: {added: canary-added}\n"));
        const Plan plan = must(planEdit(server().api(), ref, opened, edited, {}, {}, {}));
        const auto shown = [&](const Strings& revealed) {
            std::string all;
            for (const AlignedRow& row : Alignment::of(plan.steps.at(0), revealed).rows)
                all += row.text[kOriginal].value_or("") + row.text[kLive].value_or("") +
                       row.text[kDesired].value_or("");
            return all;
        };
        verifyNoCanary(shown({}) + patchesAsYaml(plan.steps.at(0)));
        VERIFY_HAS(shown({"added"}), "canary-added");
        VERIFY_LACKS(shown({"added"}), "canary-same");
        must(server().write(plan));
        COMPARE_JSON(server().get("secret/s")["data"], {{"same", toBase64("canary-same")},
                                                        {"moved", toBase64("canary-old")},
                                                        {"added", toBase64("canary-added")}});
    }

    void aValueThatIsAlsoAReleasesNameDoesNotKeepItsMarks() {
        const std::string wordpress =
            "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {name: wordpress}}";
        server().cli("reconcile helm/wordpress --yes -f -", wordpress).exits(0);
        server().cli("release secret/db --yes").exits(0);
        QCOMPARE(field(server().get("secret/db"), "metadata.annotations"), Json());
    }

    void aListOfSecretsIsNotPrinted() {
        const QString list = scratchFile(
            "list.yaml",
            "{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Secret, stringData: {a: canary}}]}");
        const QString command =
            say("patch create --type json --current %1 --desired %2", scratchFile("empty.json", "{}"), list);
        const Run refused = cli(command).exits(2);
        verifyNoCanary(refused.out + refused.err);
        VERIFY_HAS(cli(command + " --show-secrets").exits(0).out, "canary");
    }

    void theKeychainIsAskedFromALoopToo() {
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + scratchPath("no-bus").toUtf8());
        const auto forget = qScopeGuard([] { qunsetenv("DBUS_SESSION_BUS_ADDRESS"); });
        const QString source = scratchFile("source.yaml", secret("a"));
        server().cli("reconcile helm/r --yes -f " + source).exits(0);
        Background loop(builtProgram("kubectl-mainstay"),
                        server().flags() + "reconcile helm/r --watch --yes -f " + source);
        loop.awaitOutput("Converged");
        server().patch("secret/s", "stringData: {moved: canary-b}");
        loop.awaitOutput("cannot be undone");
        VERIFY_LACKS(loop.output(), "did not answer");
        verifyNoCanary(loop.output().toStdString());
    }

    void aTokenThatAnAnnotationRepeatsIsMaskedAndSealed_data() {
        QTest::addColumn<QString>("annotation");
        QTest::addColumn<QString>("login");
        QTest::newRow("OpenShift") << "openshift.io/token-secret.value"
                                   << "\"password\": \"TOKEN\"";
        QTest::newRow("another name") << "example.com/copy"
                                      << "\"password\": \"TOKEN\"";
        QTest::newRow("in a URL") << "db-password"
                                  << "\"url\": \"postgres://u:TOKEN@h/db\"";
        QTest::newRow("only in auth") << "example.com/copy"
                                      << "\"auth\": \"AUTH\"";
    }
    void aTokenThatAnAnnotationRepeatsIsMaskedAndSealed() {
        QFETCH(QString, annotation);
        QFETCH(QString, login);
        const FreshUser user;
        const auto pull = [&](const std::string& token) {
            const QString filled =
                QString(login).replace("TOKEN", qs(token)).replace("AUTH", qs(toBase64("robot:" + token)));
            return secretOf("pull", say(".dockercfg: '{\"registry.example\": {%1}}'", filled).toStdString(),
                            say("annotations: {%1: %2}", annotation, token).toStdString());
        };
        server().apply(pull("canary-old"), "kubectl");
        for (const char* format : {"text", "json", "patch", "kubectl"})
            verifyNoCanary(server().cli(say("diff -f - -o %1", format), pull("canary-new")).exits(1).all());
        for (const YamlLine& line :
             must(detailsOf(server().api(), server().ref("secret/pull"), SecretValues::Leave, {})).yaml)
            verifyNoCanary(line.text);
        verifyNoCanary(server().cli("hold secret/pull --reason a --yes -o json").exits(0).all());
        verifyNoCanary(server().keyed("delete secret/pull --yes -o json").exits(0).all());
        verifyNoCanary(server().keyed("undo --yes -o json").exits(0).all());
        verifyNoCanaryInOurFiles();
        QCOMPARE(annotationOf(server().get("secret/pull"), annotation.toStdString()), "canary-old");
    }

    void kustomizeQuotesNoValue_data() {
        QTest::addColumn<QString>("kustomization");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("cause");
        const QString base = "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n  a: ";
        QTest::newRow("literal") << "secretGenerator:\n- name: s\n  literals: [canary1, b=canary2]"
                                 << ""
                                 << "invalid literal source";
        QTest::newRow("literal in a list") << "secretGenerator:\n- name: s\n  literals:\n  - canary1\n  - b=canary2"
                                           << ""
                                           << "invalid literal source";
        QTest::newRow("short words") << "secretGenerator:\n- name: s\n  literals:\n  - none\n  - b=a1,b2 c3"
                                     << ""
                                     << "invalid literal source";
        QTest::newRow("env file") << "secretGenerator:\n- name: s\n  envs: [file]"
                                  << "USER=mankind\nDB=canary1\x7f"
                                  << "invalid utf8";
        QTest::newRow("alias") << "resources: [file]" << base + "*canary1" << "unknown anchor";
        QTest::newRow("patch")
            << "resources: [file]\npatches:\n- patch: |\n    kind: Secret\n    stringData:\n      b: canary2"
            << base + "canary1" << "unable to parse";
        QTest::newRow("replacement")
            << "resources: [file]\nreplacements:\n- source: {kind: Secret, fieldPath: stringData.a.b}\n  targets: [{select: {kind: Secret}, fieldPaths: [x]}]"
            << base + "canary1" << "wrong node kind";
    }
    void kustomizeQuotesNoValue() {
        QFETCH(QString, kustomization);
        QFETCH(QString, file);
        QFETCH(QString, cause);
        const QString base = QFileInfo(scratchFile("base/kustomization.yaml", kustomization.toStdString())).path();
        must(writeFile(base + "/file", file.toLatin1().replace('\x7f', '\xff').toStdString()));
        const QString overlay = base + "/../overlay";
        must(makePrivateFolder(overlay));
        must(writeFile(overlay + "/kustomization.yaml", "resources: [../base]"));
        const ScopedVariable path("PATH", QFileInfo(tool("kubectl")).path() + ':' + qEnvironmentVariable("PATH"));
        const Run failed = server().cli("diff -f " + overlay).exits(2);
        VERIFY_HAS(failed.err, cause);
        VERIFY_LACKS(failed.err, "a1,b2");
        verifyNoCanary(failed.all());
    }

    void istioctlQuotesNoValue() {
        const QString istioctl = scratchScript(
            "istioctl",
            "[ \"$1\" = version ] && echo 1.14.6 && exit; echo \"unknown field: $*\" >&2; cat \"$4\" >&2; exit 1");
        const QString file = scratchFile(
            "mesh.yaml",
            "{apiVersion: install.istio.io/v1alpha1, kind: IstioOperator, spec: {values: {grafana: {password: canary1}}}}");
        const Run failed =
            server()
                .cli(say("diff -f %1 --istioctl %2 --set values.tracer.accessToken=canary2", file, istioctl))
                .exits(2);
        VERIFY_HAS(failed.err, "password: ***");
        verifyNoCanary(failed.all());
    }

    void misindentedValuesAreMaskedToo() {
        for (const std::string metadata : {"stringData: {a: canary}", "a: canary"}) {
            for (const char* format : {"text", "json", "kubectl"})
                verifyNoCanary(server()
                                   .cli(say("diff -f - -o %1", format),
                                        "{apiVersion: v1, kind: Secret, metadata: {name: s, " + metadata + "}}")
                                   .exits(1)
                                   .out);
        }
    }
};

MAINSTAY_SUITE(SecretsTest)

} // namespace mainstay::test

#include "secrets_test.moc"
