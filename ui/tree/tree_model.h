#pragma once

#include "ui/common/selection.h"

#include <QAbstractItemModel>

namespace mainstay::ui {

/// A frame's forest as a model. It keeps items only for the rows that a view has asked about, and moves them on to
/// the next frame by their ids, so that an update costs what is open and never resets the view.
class TreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { kName, kKind, kNamespace, kHealth, kDrift, kAge, kColumnCount };
    /// What sets the row apart, such as "missing owner".
    static constexpr int kRemarkRole = Qt::UserRole;

    explicit TreeModel(QObject* parent = nullptr);
    ~TreeModel() override;
    Q_DISABLE_COPY_MOVE(TreeModel)

    void setFrame(const FramePtr& frame);
    [[nodiscard]] const FramePtr& frame() const { return frame_; }
    [[nodiscard]] const Row& rowAt(const QModelIndex& index) const;
    /// Of a row in the current frame.
    [[nodiscard]] QModelIndex indexOf(RowIndex row) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return kColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Any cell may read differently now. A view repaints what it shows, which is cheaper than naming each cell.
    void refreshed();

private:
    struct Item;

    [[nodiscard]] Item& itemAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const Item& item) const;
    static void materialize(Item& item);
    void follow(Item& item, const Row& fresh, std::vector<std::pair<Item*, const Row*>>& pending);
    void removeVanished(Item& item, const std::vector<int>& places);
    void insertNew(Item& item, std::span<const Row> fresh);
    void rearrange(Item& item, std::span<const Row> fresh, const std::vector<int>& places);
    [[nodiscard]] QVariant nameData(const Row& row, int role) const;

    FramePtr frame_;
    std::unique_ptr<Item> root_;
    bool relaying_ = false;
    /// Items that a change of layout has removed, kept until their persistent indexes have been cleared.
    std::vector<std::unique_ptr<Item>> dropped_;
};

} // namespace mainstay::ui
