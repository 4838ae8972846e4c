#pragma once

#include "core/ownership/way.h"
#include "core/watch/watch_hub.h"

namespace mainstay {

/// Watches one owner, its members and the objects that it should have. As a Cluster, it answers from memory for an
/// object whose watch shows no newer version, so that a converged loop reads nothing.
class OwnerWatch : public Cluster {
public:
    /// `onChange` runs on the connection's thread, for changes other than of status.
    OwnerWatch(WatchHub& hub, FoundOwner owner, std::function<void()> onChange);
    ~OwnerWatch() override;
    Q_DISABLE_COPY_MOVE(OwnerWatch)

    /// Also watches these objects, whether or not they exist.
    void follow(const std::vector<ObjectRef>& objects);
    /// Also watches these records of a tool, in place of any before.
    void followRecords(const std::vector<Query>& queries);

    /// Null once the owner's object is gone. An owner that never had one gets a stand-in.
    [[nodiscard]] MetadataPtr anchor() const;
    Result<FoundOwner> current(const Stop& stop);
    /// Changes whenever one of the records does.
    [[nodiscard]] std::string recordsStamp() const;
    /// Why what it shows may be out of date; nothing if it is current.
    [[nodiscard]] std::optional<Error> trouble() const;

    Result<CatalogPtr> catalog(Freshness freshness, const Stop& stop) override {
        return real().catalog(freshness, stop);
    }
    Result<Schema> schema(const Kind& kind, const Stop& stop) override { return real().schema(kind, stop); }
    Result<JsonPtr> get(const ObjectRef& ref, const Stop& stop) override { return getEach({ref}, stop).front(); }
    std::vector<Result<JsonPtr>> getEach(const std::vector<ObjectRef>& refs, const Stop& stop) override;
    std::vector<Result<MetadataList>> listEach(const std::vector<Query>& queries, const Stop& stop) override {
        return real().listEach(queries, stop);
    }
    Strings namespacesToTry(const Kind& kind, const Stop& stop) override {
        return real().namespacesToTry(kind, stop);
    }
    ApiCluster* api() override { return &real(); }

private:
    /// A resource and a namespace.
    using Scope = std::pair<std::string, std::string>;

    [[nodiscard]] ApiCluster& real() const { return *hub_.cluster(); }
    [[nodiscard]] bool isMember(const Metadata& object) const;
    [[nodiscard]] bool concerns(const Metadata& object) const;
    void watch(const Query& query, const Scope& scope);
    /// Null unless that watch has listed.
    [[nodiscard]] const Subscription* listed(const Scope& scope) const;

    WatchHub& hub_;
    FoundOwner first_;
    std::function<void()> onChange_;
    mutable std::mutex keysMutex_;
    std::set<ObjectKey> followed_;
    mutable std::mutex mutex_;
    std::map<ObjectKey, JsonPtr> objects_;
    std::map<Scope, SubscriptionPtr> watches_;
    std::map<Scope, SubscriptionPtr> records_;
};

} // namespace mainstay
