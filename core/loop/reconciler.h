#pragma once

#include "core/client/api_cluster.h"
#include "core/loop/work_queue.h"

namespace mainstay {

/// What is to follow a reconcile that did not fail. One that fails is retried with a growing delay.
struct Next {
    enum class Type { Done, Requeue, RequeueAfter };

    Type type = Type::Done;
    Milliseconds delay{};

    static Next done() { return {}; }
    static Next requeue() { return {Type::Requeue}; }
    static Next after(Milliseconds delay) { return {Type::RequeueAfter, delay}; }
};

struct ReconcileRequest {
    /// The name of the cluster.
    std::string cluster;
    WorkKey key;
    Stop stop{};
};

class Reconciler {
public:
    Reconciler() = default;
    virtual ~Reconciler() = default;
    Q_DISABLE_COPY_MOVE(Reconciler)

    virtual Result<Next> reconcile(const ReconcileRequest& request, const MetadataPtr& object) = 0;
    /// For an object that is gone, of which only the key is left.
    virtual Result<Next> reconcileDeletion(const ReconcileRequest& /*request*/) { return Next::done(); }
};
using ReconcilerPtr = std::shared_ptr<Reconciler>;

using ReconcileFunction = std::function<Result<Next>(const ReconcileRequest&, const MetadataPtr&)>;
using DeletionFunction = std::function<Result<Next>(const ReconcileRequest&)>;
ReconcilerPtr reconcilerFrom(ReconcileFunction reconcile, DeletionFunction reconcileDeletion = {});

/// Adds a finalizer before an object's first reconcile. Once the object is being deleted it calls `finalize`
/// instead, and removes the finalizer only after that has succeeded.
class FinalizingReconciler : public Reconciler {
public:
    using ClusterNamed = std::function<ApiCluster&(const std::string&)>;
    using Finalize = std::function<Result<>(const ReconcileRequest&, const MetadataPtr&)>;

    FinalizingReconciler(std::string finalizer, ClusterNamed clusters, ReconcilerPtr inner, Finalize finalize)
        : finalizer_(std::move(finalizer)), clusters_(std::move(clusters)), inner_(std::move(inner)),
          finalize_(std::move(finalize)) {}

    Result<Next> reconcile(const ReconcileRequest& request, const MetadataPtr& object) override;
    Result<Next> reconcileDeletion(const ReconcileRequest& request) override {
        return inner_->reconcileDeletion(request);
    }

private:
    std::string finalizer_;
    ClusterNamed clusters_;
    ReconcilerPtr inner_;
    Finalize finalize_;
};

/// Adds or removes a loop's own finalizer. That is bookkeeping, and so needs no Plan.
Result<> setOwnFinalizer(ApiCluster& cluster, const Metadata& object, const std::string& finalizer, bool present,
                         const Stop& stop);

} // namespace mainstay
