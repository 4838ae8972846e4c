#include "tests/support/scenes.h"

#include "core/base/files.h"
#include "core/tools/istio/labels.h"

#include <QDir>

namespace mainstay::test {

std::string Install::rendered(const std::string& tag) const {
    return fixture("istio/control-plane.yaml", {{"NS", ns},
                                                {"SUFFIX", revision == "default" ? "" : "-" + revision},
                                                {"REVISION", revision},
                                                {"TAG", tag.empty() ? version : tag}});
}

std::vector<Json> Install::marked(const std::string& manifests) const {
    std::vector<Json> objects = objectsIn(manifests);
    for (Json& object : objects) {
        if (listAt(object, {"metadata", "ownerReferences"}).empty())
            istio::stamp(object, istio::owner(ns, name, revision), version, nullptr);
    }
    return objects;
}

void Install::applyTo(TestCluster& cluster, const std::string& tag) const {
    for (const Json& object : marked(rendered(tag)))
        cluster.applyObject(object, istio::kManager);
}

QString Install::istioctl() const {
    QString program = scratchScript("istioctl", qs(fixture("istio/istioctl.sh")));
    const QDir folder = QFileInfo(program).dir();
    must(writeFile(folder.filePath("version"), "client version: " + version + "\n"));
    must(writeFile(folder.filePath("rendered.yaml"), rendered()));
    return program;
}

std::string Install::istioOperator(const std::string& spec, const std::string& finalizer) const {
    return fixture("istio/operator.yaml", {{"NAME", name}, {"NS", ns}, {"FINALIZER", finalizer}, {"SPEC", spec}});
}

QString dumpOf(std::initializer_list<std::vector<Json>> groups) {
    std::map<ObjectKey, Json> objects;
    for (const auto& group : groups) {
        for (const Json& object : group)
            objects[keyOf(object)] = object;
    }
    Json list{{"apiVersion", "v1"}, {"kind", "List"}};
    for (auto& [key, object] : objects) {
        object["metadata"].emplace("uid", randomHex(8));
        list["items"].push_back(object);
    }
    return " --snapshot " + scratchFile("dump.json", toJsonText(list)) + " ";
}

Json plannedOn(const QString& dump, const QString& command, const Here& here) {
    return cli(dump + command + " -o json").json(here);
}

QString chartOf(const std::string& manifest) {
    QString folder = QFileInfo(scratchFile("Chart.yaml", "apiVersion: v2\nname: wrapped\nversion: 1.0.0\n")).path();
    QDir(folder).mkdir("templates");
    must(writeFile(folder + "/manifest.txt", manifest));
    must(writeFile(folder + "/templates/all.yaml", "{{ .Files.Get \"manifest.txt\" }}\n"));
    return folder;
}

Strings sorted(Strings texts) {
    std::ranges::sort(texts);
    return texts;
}

} // namespace mainstay::test
