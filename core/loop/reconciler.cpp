#include "core/loop/reconciler.h"

#include "core/document/object.h"
#include "core/patch/patch.h"

namespace mainstay {
namespace {

class FunctionReconciler : public Reconciler {
public:
    FunctionReconciler(ReconcileFunction reconcile, DeletionFunction reconcileDeletion)
        : reconcile_(std::move(reconcile)), reconcileDeletion_(std::move(reconcileDeletion)) {}

    Result<Next> reconcile(const ReconcileRequest& request, const MetadataPtr& object) override {
        return reconcile_ ? reconcile_(request, object) : Next::done();
    }
    Result<Next> reconcileDeletion(const ReconcileRequest& request) override {
        return reconcileDeletion_ ? reconcileDeletion_(request) : Next::done();
    }

private:
    ReconcileFunction reconcile_;
    DeletionFunction reconcileDeletion_;
};

} // namespace

ReconcilerPtr reconcilerFrom(ReconcileFunction reconcile, DeletionFunction reconcileDeletion) {
    return std::make_shared<FunctionReconciler>(std::move(reconcile), std::move(reconcileDeletion));
}

Result<Next> FinalizingReconciler::reconcile(const ReconcileRequest& request, const MetadataPtr& object) {
    const bool present = contains(object->finalizers, finalizer_);
    if (object->deleted == 0) {
        if (!present)
            TRY(setOwnFinalizer(clusters_(request.cluster), *object, finalizer_, true, request.stop));
        return inner_->reconcile(request, object);
    }
    if (present) {
        TRY(finalize_(request, object));
        TRY(setOwnFinalizer(clusters_(request.cluster), *object, finalizer_, false, request.stop));
    }
    return Next::done();
}

Result<> setOwnFinalizer(ApiCluster& cluster, const Metadata& object, const std::string& finalizer, bool present,
                         const Stop& stop) {
    constexpr int kMostAttempts = 5;
    const std::string path =
        withParameters(TRY(objectPath(object.ref())), {{"fieldManager", std::string(kOwnManager)}});
    for (int attempt = 1;; ++attempt) {
        const JsonPtr fresh = TRY(cluster.getMetadata(object.ref(), stop));
        if (!fresh || uidOf(*fresh) != object.uid)
            return present
                       ? fail(ErrorKind::Conflict, Tr::tr("%1 has been deleted or replaced."), object.ref().label())
                       : Result<>();
        Strings finalizers = stringsAt(*fresh, {"metadata", "finalizers"});
        if (contains(finalizers, finalizer) == present)
            return {};
        std::erase(finalizers, finalizer);
        if (present)
            finalizers.push_back(finalizer);
        const Json patch{{"metadata", {{"resourceVersion", versionOf(*fresh)}, {"finalizers", finalizers}}}};
        const auto answer = cluster.call({.method = "PATCH",
                                          .path = path,
                                          .body = toJsonText(patch),
                                          .contentType = "application/merge-patch+json"},
                                         stop);
        if (!failedWith(answer, ErrorKind::Conflict) || attempt == kMostAttempts)
            return answer ? Result<>() : Failure(answer.error());
    }
}

} // namespace mainstay
