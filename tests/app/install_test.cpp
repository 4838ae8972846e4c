#include "tests/support/test_cluster.h"

namespace mainstay::test {

class InstallTest : public QObject {
    Q_OBJECT

    QString prefix_;

private slots:
    void initTestCase() {
        prefix_ = scratchPath("prefix");
        run("cmake", say("--install %1 --prefix %2", builtProgram(".."), prefix_)).exits(0);
    }

    void theInstalledProgramsAnswer() {
        for (const char* program : {"mainstay", "kubectl-mainstay"}) {
            VERIFY_HAS(run(prefix_ + "/bin/" + program, "--version").exits(0).out, MAINSTAY_VERSION);
            VERIFY_HAS(run("gzip", say("-dc %1/share/man/man1/%2.1.gz", prefix_, program)).exits(0).out,
                       "kubeconfig");
        }
        const std::string completing = "source " + prefix_.toStdString() +
                                       "/share/bash-completion/completions/kubectl-mainstay\n"
                                       "COMP_WORDS=(kubectl-mainstay reconcile --pru); COMP_CWORD=2\n"
                                       "$(complete -p kubectl-mainstay | grep -o '_[a-z_]*'); echo ${COMPREPLY[*]}";
        QCOMPARE(run("bash", "", completing).exits(0).out, "--prune\n");
    }

    void speaksTheUsersLanguage() {
        for (const auto& [language, word] : {std::pair{"de", "Kontext"}, {"zh_CN", "上下文"}, {"fr", "context"}}) {
            const ScopedVariable chosen("LANGUAGE", language);
            const ScopedVariable locale("LC_ALL", "en_US.UTF-8");
            VERIFY_HAS(cli("tree --context absent --kubeconfig " + server().kubeconfig()).exits(2).err, word);
        }
        VERIFY_HAS(server().cli("reconcile --yes -f -", configMap("one")).exits(0).err, "Wrote 1 object.");
    }

    void theCommandReferenceNamesEveryOption() {
        const QString reference = qs(contentOf(sourcePath("docs/commands.md")));
        const QString completions = qs(cli("completion fish").exits(0).out);
        int options = 0;
        for (auto each = QRegularExpression(" -l ([a-z-]+)").globalMatch(completions); each.hasNext(); ++options) {
            const QString option = "--" + each.next().captured(1);
            QVERIFY2(reference.contains(QRegularExpression(option + "(?![a-z-])")), qPrintable(option));
        }
        QVERIFY(options > 50);
    }

    void theExampleBuildsAgainstThePackageAndRuns() {
        const QString folder = scratchPath("example");
        run("cmake",
            say("-G Ninja -S %1 -B %2 -DCMAKE_PREFIX_PATH=%3", sourcePath("tests/example"), folder, prefix_))
            .exits(0);
        run("cmake", "--build " + folder).exits(0);
        const ScopedVariable config("KUBECONFIG", server().kubeconfig());
        Background example(folder + "/example", "");
        server().apply(configMap("seen", "a: b", "labels: {example: 'yes'}"));
        example.awaitOutput("sandbox: seen holds {\"a\":\"b\"}");
        server().remove("cm/seen");
        example.awaitOutput("deleted seen");
    }
};

MAINSTAY_SUITE(InstallTest)

} // namespace mainstay::test

#include "install_test.moc"
