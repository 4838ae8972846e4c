#include "core/watch/snapshot.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/client/json_list.h"
#include "core/document/health.h"
#include "core/document/manifest.h"

#include <QFileInfo>

namespace mainstay {
namespace {

auto nameKey(const Metadata& object) {
    return std::pair<std::string_view, std::string_view>(object.ns, object.name);
}

/// Only `a.b=c` terms, which is all that Mainstay asks of a snapshot.
bool matchesFields(const Json& object, const std::string& selector) {
    return std::ranges::all_of(split(selector, ','), [&](std::string_view term) {
        const auto sides = split(term, '=');
        const auto path = FieldPath::parse(sides.front());
        const Json* value = path ? path->find(object) : nullptr;
        return value && scalarText(*value) == sides.back();
    });
}

} // namespace

std::string Snapshot::nameFor(const QString& path) {
    return QFileInfo(path).absoluteFilePath().section('/', -1, -1, QString::SectionSkipEmpty).toStdString();
}

Snapshot::Snapshot(const QString& path, const std::string& name)
    : Cluster({name, QFileInfo(path).absoluteFilePath().toStdString(), "default", {.readOnly = true}}) {}

Result<std::shared_ptr<Snapshot>> Snapshot::open(const QString& path, const Stop& stop, const std::string& name) {
    auto snapshot = std::make_shared<Snapshot>(path, name.empty() ? nameFor(path) : name);
    for (const QString& file : TRY(manifestFiles(path)).files) {
        if (stop.stop_requested())
            return cancelled();
        TRY(snapshot->readDump(file));
    }
    if (snapshot->collections_.empty())
        return invalid(Tr::tr("%1 holds no Kubernetes objects."), path);
    snapshot->index();
    return snapshot;
}

Snapshot::Collection& Snapshot::collectionOf(std::string_view apiVersion, std::string_view kind,
                                             bool hasNamespace) {
    Collection& collection = collections_[{std::string(groupOf(apiVersion)), std::string(kind)}];
    if (!collection.kind) {
        collection.kind = std::make_shared<Kind>(*assumedKind(apiVersion, kind, false));
        for (const KindPtr& builtin : builtinKinds()) {
            if (builtin->is(groupOf(apiVersion), kind))
                *collection.kind = *builtin;
        }
        collection.kind->version = split(apiVersion, '/').back();
    }
    collection.kind->namespaced = collection.kind->namespaced || hasNamespace;
    return collection;
}

Result<> Snapshot::readJsonList(std::string& text) {
    std::vector<std::pair<Collection*, Entry>> read;
    const Page list = TRY(skimJsonList(text, true, [&](SkimmedItem& item) -> Result<> {
        if (item.kind.empty() || item.apiVersion.empty() || item.metadata.name.empty())
            return invalid({});
        Collection& collection = collectionOf(item.apiVersion, item.kind, !item.metadata.ns.empty());
        item.metadata.kind = collection.kind;
        if (collection.kind->namespaced && item.metadata.ns.empty())
            item.metadata.ns = identity().defaultNamespace;
        if (const auto count = mistypedCount(*collection.kind, item.healthFields))
            return invalid(Tr::tr("%1: %2 must be a whole number, without quotes."), item.metadata.ref().label(),
                           *count);
        TRY(item.assess());
        read.emplace_back(&collection,
                          Entry{std::make_shared<const Metadata>(std::move(item.metadata)), item.text});
        return {};
    }));
    if (parseInteger(list.snapshotVersion).value_or(0) > kSnapshotVersion)
        return refused(Tr::tr("%1 was written by a newer Mainstay. Upgrade to read it."), name());
    const Json unread = parseJson(list.unread).value_or(Json());
    for (const Json& gap : listAt(unread, {}))
        gaps_.push_back({textAt(gap, {"resource"}),
                         {ErrorKind::Refused, say(Tr::tr("The snapshot lacks it: %1"), textAt(gap, {"reason"}))},
                         stringsAt(gap, {"readIn"})});
    for (auto& [collection, entry] : read)
        collection->entries.push_back(std::move(entry));
    return {};
}

Result<> Snapshot::readDump(const QString& file) {
    std::string& text = texts_.emplace_back(TRY(readFile(file, limits::kSnapshotBytes)));
    // kubectl's own JSON is skimmed in place. Anything else is read in full, which also explains what is wrong.
    if (auto read = trimmed(text).starts_with('{') ? readJsonList(text) : cancelled();
        read || failedWith(read, ErrorKind::Refused))
        return read;
    if (text.size() > limits::kManifestBytes)
        return invalid(
            Tr::tr(
                "%1 is not one valid JSON List, and so may be at most %2 MiB. Dump it with kubectl get -o json."),
            file, limits::kManifestBytes / limits::kMiB);
    std::string list = R"({"items":[)";
    for (const Manifest& manifest : TRY(parseManifests(text, file)).items) {
        if (!nameOf(manifest.object).empty())
            list.append(list.ends_with('[') ? "" : ",").append(toJsonText(manifest.object));
    }
    text = std::move(list) + "]}";
    return about(file, readJsonList(text));
}

void Snapshot::index() {
    std::vector<KindPtr> kinds;
    for (auto& [id, collection] : collections_) {
        // Of an object that is listed twice, the last one counts.
        auto& entries = collection.entries;
        const auto key = [](const Entry& entry) { return nameKey(*entry.metadata); };
        std::ranges::reverse(entries);
        std::ranges::stable_sort(entries, {}, key);
        const auto same = [&](const Entry& a, const Entry& b) { return key(a) == key(b); };
        entries.erase(std::unique(entries.begin(), entries.end(), same), entries.end());
        kinds.push_back(collection.kind);
    }
    std::vector<KindPtr> others = builtinKinds();
    if (const auto crds = collections_.find({"apiextensions.k8s.io", "CustomResourceDefinition"});
        crds != collections_.end()) {
        for (const Entry& entry : crds->second.entries)
            others.append_range(kindsDefinedBy(parseJson(entry.text).value_or(Json())));
    }
    for (const KindPtr& kind : others) {
        const auto held = collections_.find({kind->group, kind->name});
        if (held == collections_.end()) {
            kinds.push_back(kind);
        } else {
            held->second.kind->resource = kind->resource;
            held->second.kind->shortNames = kind->shortNames;
            held->second.kind->categories = kind->categories;
        }
    }
    // A rule file may know a kind only by its category, which its definition has told just now.
    for (auto& [id, collection] : collections_) {
        for (Entry& entry : collection.kind->categories.empty() ? std::span<Entry>() : collection.entries) {
            Metadata judged = *entry.metadata;
            judged.health =
                assessHealth(*collection.kind, judged.generation, parseJson(entry.text).value_or(Json()));
            entry.metadata = std::make_shared<const Metadata>(std::move(judged));
        }
    }
    std::stable_partition(kinds.begin(), kinds.end(), [](const KindPtr& kind) { return kind->group.empty(); });
    catalog_ = std::make_shared<const Catalog>(std::move(kinds), gaps_);
}

Result<Schema> Snapshot::schema(const Kind& kind, const Stop& /*stop*/) {
    return Schema::builtin(kind.apiVersion(), kind.name);
}

Result<JsonPtr> Snapshot::get(const ObjectRef& ref, const Stop& /*stop*/) {
    for (const Gap& gap : gaps_) {
        if (gap.resource == ref.kind->qualifiedResource() && !contains(gap.readIn, ref.ns))
            return Failure(gap.error);
    }
    const auto collection = collections_.find({ref.kind->group, ref.kind->name});
    if (collection == collections_.end())
        return nullptr;
    const auto& entries = collection->second.entries;
    const std::pair<std::string_view, std::string_view> wanted(ref.ns, ref.name);
    const auto found =
        std::ranges::lower_bound(entries, wanted, {}, [](const Entry& entry) { return nameKey(*entry.metadata); });
    if (found == entries.end() || nameKey(*found->metadata) != wanted)
        return nullptr;
    return about(ref.label(), parseJson(found->text)).transform(share);
}

Result<MetadataList> Snapshot::select(const Query& query) const {
    MetadataList objects;
    const auto collection = collections_.find({query.kind->group, query.kind->name});
    if (collection == collections_.end())
        return objects;
    for (const Entry& entry : collection->second.entries) {
        if ((!query.ns.empty() && entry.metadata->ns != query.ns) || !query.labels.matches(entry.metadata->labels))
            continue;
        if (query.detail < Detail::Taints && query.fields.empty()) {
            objects.push_back(entry.metadata);
        } else if (Json object = TRY(parseJson(entry.text));
                   query.fields.empty() || matchesFields(object, query.fields)) {
            Metadata whole = *entry.metadata;
            whole.object = share(std::move(object));
            objects.push_back(std::make_shared<const Metadata>(std::move(whole)));
        }
    }
    return objects;
}

std::vector<Result<MetadataList>> Snapshot::listEach(const std::vector<Query>& queries, const Stop& /*stop*/) {
    std::vector<Result<MetadataList>> lists;
    std::ranges::transform(queries, std::back_inserter(lists),
                           [this](const Query& query) { return select(query); });
    return lists;
}

} // namespace mainstay
