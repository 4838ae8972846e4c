#include "core/watch/save_snapshot.h"

#include "core/client/inventory.h"

#include <QSaveFile>

namespace mainstay {
namespace {

/// Secrets are listed as metadata, so that their values are never even fetched.
Result<Inventory> readForSaving(Cluster& cluster, const KindPtr& kind, const Stop& stop) {
    const Detail detail = kind->isSecret() ? Detail::Metadata : Detail::Whole;
    return takeInventory(cluster, {.detail = detail}, stop, {kind});
}

Json listMetadata(const std::vector<Gap>& gaps) {
    Json unread = Json::array();
    for (const Gap& gap : gaps)
        unread.push_back(
            {{"resource", gap.resource}, {"reason", gap.error.message.toStdString()}, {"readIn", gap.readIn}});
    return {{"unread", toJsonText(unread)}};
}

} // namespace

Result<std::vector<Gap>> saveSnapshot(Cluster& cluster, const QString& path, const Stop& stop) {
    const CatalogPtr catalog = TRY(cluster.catalog(Freshness::Current, stop));
    std::vector<Gap> gaps = catalog->gaps();
    QSaveFile file(path);
    const auto unwritable = [&] {
        return fail(ErrorKind::Io, Tr::tr("Cannot write %1: %2"), path, file.errorString());
    };
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner))
        return unwritable();
    file.write(R"({"apiVersion":"v1","kind":"List","items":[)");
    std::size_t count = 0;
    for (const KindPtr& kind : catalog->watchable()) {
        auto read = readForSaving(cluster, kind, stop);
        if (!read && !contains(std::array{ErrorKind::Unreachable, ErrorKind::SignIn, ErrorKind::Cancelled},
                               read.error().kind))
            read = Inventory{.gaps = {{kind->qualifiedResource(), read.error()}}};
        const Inventory inventory = TRY(std::move(read));
        std::ranges::copy(inventory.gaps, std::back_inserter(gaps));
        for (const MetadataPtr& object : inventory.objects) {
            file.write(count++ == 0 ? "\n" : ",\n");
            file.write(toJsonText(object->object ? *object->object : objectFrom(*object)).c_str());
        }
    }
    if (count == 0)
        return refused(Tr::tr("Nothing in %1 could be read, so %2 was not written."), cluster.name(), path);
    file.write(("\n],\"metadata\":" + toJsonText(listMetadata(gaps)) + "}\n").c_str());
    if (!file.flush() || !file.commit())
        return unwritable();
    return gaps;
}

} // namespace mainstay
