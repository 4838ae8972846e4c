#include "tests/bench/measure.h"
#include "tests/bench/rows.h"
#include "tests/support/relay.h"

#include <protozero/pbf_writer.hpp>

namespace mainstay::bench {
namespace {

/// Where the object of some number stands.
struct Placement {
    std::size_t kind = 0;
    std::size_t ns = 0;
    std::optional<std::size_t> owner{};
};
using Shape = std::function<Placement(std::size_t)>;

/// Replays made-up lists as a real server encodes them, for sizes and shapes that would take one hours to hold.
class ReplayServer {
public:
    ReplayServer(std::size_t count, const Shape& shape) {
        for (std::size_t number = 0; number < count; ++number)
            add(number, shape);
        Json resources;
        for (auto& [kind, list] : lists_) {
            protozero::pbf_writer(list).add_message(1, std::string("\x12\x01"
                                                                   "1"));
            std::string body("k8s\0", 4);
            protozero::pbf_writer(body).add_bytes(2, list);
            list = std::move(body);
            resources.push_back({{"resource", "k" + kind},
                                 {"responseKind", {{"kind", "K" + kind}}},
                                 {"scope", "Namespaced"},
                                 {"verbs", {"get", "list", "watch"}}});
        }
        discovery_ = toJsonText({{"kind", "APIGroupDiscoveryList"},
                                 {"items",
                                  {{{"metadata", {{"name", "test.example"}}},
                                    {"versions", {{{"version", "v1"}, {"resources", resources}}}}}}}});
    }

    [[nodiscard]] QString kubeconfig() const {
        return scratchFile("kubeconfig",
                           kubeconfigOf({{.name = "replay", .cluster = {.fields = {{"server", server_.url()}}}}}));
    }

private:
    void add(std::size_t number, const Shape& shape) {
        const Placement place = shape(number);
        const auto nameFor = [](std::size_t each) { return "object-5d8f7c9b6-" + std::to_string(each); };
        const auto uidFor = [](std::size_t each) {
            return "00000000-0000-0000-0000-" + std::to_string(100000000000 + each);
        };
        protozero::pbf_writer list(lists_[std::to_string(place.kind)]);
        protozero::pbf_writer item(list, 2);
        protozero::pbf_writer metadata(item, 1);
        metadata.add_string(1, nameFor(number));
        metadata.add_string(3, "team-" + std::to_string(place.ns));
        metadata.add_string(5, uidFor(number));
        metadata.add_string(6, "1");
        metadata.add_message(11, std::string("\x0a\x03"
                                             "app"
                                             "\x12\x03"
                                             "web"));
        if (place.owner) {
            protozero::pbf_writer reference(metadata, 13);
            reference.add_string(1, "K" + std::to_string(shape(*place.owner).kind));
            reference.add_string(3, nameFor(*place.owner));
            reference.add_string(4, uidFor(*place.owner));
            reference.add_string(5, "test.example/v1");
        }
        protozero::pbf_writer managed(metadata, 17);
        managed.add_string(1, "controller");
        managed.add_string(2, "Update");
        protozero::pbf_writer(managed, 7).add_string(1, R"({"f:)" + std::string(960, 'f') + R"(":{}})");
    }

    bool answer(const ReceivedRequest& request, Peer& peer) const {
        if (request.target.starts_with("/apis/test.example/v1/k") && request.target.contains("watch="))
            return peer.beginStream("application/vnd.kubernetes.protobuf;stream=watch");
        if (const auto list = lists_.find(qs(request.target).section("/v1/k", 1).section('?', 0, 0).toStdString());
            list != lists_.end())
            return peer.respond(200, list->second, {"Content-Type: application/vnd.kubernetes.protobuf"});
        return request.target == "/apis" ? peer.respond(200, discovery_) : peer.respond(404, "{}");
    }

    std::map<std::string, std::string> lists_;
    std::string discovery_;
    LoopbackServer server_{LoopbackServer::http(std::bind_front(&ReplayServer::answer, this))};
};

/// As the large cluster: a Deployment, its ReplicaSet, ten Pods, and five loose objects.
Placement usual(std::size_t number) {
    const std::size_t part = number % 17;
    const std::size_t first = number - part;
    if (part == 0 || part > 11)
        return {part, number / 340};
    return {std::min<std::size_t>(part, 2), number / 340, part == 1 ? first : first + 1};
}

void reportGrowth(const QString& name, std::size_t count, const Shape& shape) {
    std::array<Cost, 2> commandLine;
    std::array<Cost, 2> window;
    for (const std::size_t large : {0, 1}) {
        const ReplayServer server(large == 1 ? count : count / 10, shape);
        const QString flags = "--kubeconfig " + server.kubeconfig();
        commandLine.at(large) =
            medianOf(5, [&] { return costOf(builtProgram("kubectl-mainstay"), "tree -A -o json " + flags); });
        window.at(large) = medianOf(3, [&] {
            TimedWindow running(flags);
            const double seconds = running.until("tree complete");
            return Cost{seconds, megabytesOf(running.id())};
        });
    }
    for (const auto& [where, costs] : {std::pair{"tree -A", commandLine}, {"window", window}})
        report(say("%1, over a tenth of it: %2", name, where),
               std::max(costs[1].seconds / costs[0].seconds, costs[1].megabytes / costs[0].megabytes), "x",
               Target::atMost(12), describe(costs[1]) + " against " + describe(costs[0]));
}

} // namespace

void measureShapes() {
    const auto unlessFirst = [](std::size_t number, std::size_t owner) {
        return number == 0 ? std::nullopt : std::optional(owner);
    };
    reportGrowth("340,000 objects", 340000, usual);
    reportGrowth("20,000 children", 20000,
                 [&](std::size_t number) { return Placement{.owner = unlessFirst(number, 0)}; });
    reportGrowth("A chain 1,000 deep", 1000,
                 [&](std::size_t number) { return Placement{.owner = unlessFirst(number, number - 1)}; });
    reportGrowth("1,000 kinds", 5000, [](std::size_t number) { return Placement{number / 5}; });
    reportGrowth("5,000 namespaces", 25000, [](std::size_t number) { return Placement{0, number / 5}; });
}

} // namespace mainstay::bench
