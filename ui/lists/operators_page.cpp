#include "ui/lists/operators_page.h"

#include "core/document/health.h"
#include "core/document/operator_rules.h"
#include "core/ownership/controllers.h"
#include "core/report/operator_report.h"

#include <QHeaderView>

namespace mainstay::ui {
namespace {

constexpr int kHealthColumn = 2;
constexpr int kContextColumn = 5;

} // namespace

OperatorsPage::OperatorsPage(QWidget* parent)
    : PolledPage(parent),
      list_(flatList("operators", Tr::tr("Operators"), operatorColumns() << Tr::tr("Context"))) {
    list_->setRootIsDecorated(true);
    list_->setAlternatingRowColors(false);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setExpandsOnDoubleClick(false);
    list_->setIconSize({ems(1), ems(1)});
    list_->setAllColumnsShowFocus(true);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->setItemDelegate(new RoomyDelegate(list_));
    addWidget(list_);
    setFocusProxy(list_);
    connect(list_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        QTreeWidgetItem* top = item->parent() ? item->parent() : item;
        const Line& line = lines_.at(static_cast<std::size_t>(list_->indexOfTopLevelItem(top)));
        emit scopeChosen(top == item ? line.scope
                                     : line.children.at(static_cast<std::size_t>(top->indexOfChild(item))).scope);
    });
}

std::size_t OperatorsPage::stampOf(const Frame& frame) const {
    std::size_t stamp = 0;
    for (const ContextInfo& context : frame.contexts)
        stamp = qHashMulti(stamp,
                           frame.isInView(context) && context.graph() ? context.state.survey->operatorsStamp : 0);
    return stamp;
}

OperatorsPage::Line OperatorsPage::lineOf(const Graph& graph, const Operator& each) {
    Line line{operatorCells(graph, each) << oneLine(qs(graph.context())),
              each.health(graph),
              {.context = graph.context(), .operatorName = each.name}};
    if (!operatorOf(*each.kinds.front().kind))
        line.scope.operatorName = each.kinds.front().kind->group;
    for (const NodeIndex index : each.controllers) {
        const Node& node = graph[index];
        line.children.push_back(
            {{oneLine(qs(node.object->ns + "/" + node.object->name)), {}, healthLabel(node.rolledUp)},
             node.rolledUp,
             {graph.context(), node.id},
             node.object->kind});
    }
    for (const Operator::Objects& objects : each.kinds)
        line.children.push_back(
            {{oneLine(qs(objects.kind->name)), {}, {}, describeCount(objects.nodes.size(), objects.unwell)},
             Health::State::None,
             {.context = graph.context(), .resource = objects.kind->qualifiedResource()},
             objects.kind});
    return line;
}

Result<std::vector<OperatorsPage::Line>> OperatorsPage::linesOf(const Frame& frame, const Stop& stop) {
    std::vector<Line> lines;
    const std::string search = lowerCase(trimmed(frame.view.search));
    for (const ContextInfo& context : frame.contexts) {
        if (!frame.isInView(context) || !context.graph() || !context.session->executor())
            continue;
        // What the graph knows is worth showing also while the server does not answer.
        const auto found = findControllers(context.session->executor()->cluster(), *context.graph(), stop);
        for (const Operator& each : found.value_or(context.state.survey->operators)) {
            if (!containsIgnoringCase(each.title, search))
                continue;
            lines.push_back(lineOf(*context.graph(), each));
            if (!found)
                lines.back().cells[kHealthColumn] = oneLine(found.error().message, 60);
        }
    }
    return lines;
}

void OperatorsPage::read(const FramePtr& frame) {
    job_.start([frame](const Stop& stop) { return linesOf(*frame, stop); },
               [this](Result<std::vector<Line>> lines) {
                   if (!lines || lines->empty()) {
                       finishReading(Tr::tr("No operators"), lines
                                                                 ? Tr::tr("No custom kind in view belongs to one.")
                                                                 : lines.error().message);
                       return;
                   }
                   if (*lines != lines_)
                       fill(std::move(*lines));
                   finishReading({});
               });
}

void OperatorsPage::fill(std::vector<Line> lines) {
    constexpr std::size_t kMostOpen = 4;
    const bool isSameShape = std::ranges::equal(lines, lines_, [](const Line& a, const Line& b) {
        return a.scope == b.scope && a.children.size() == b.children.size();
    });
    lines_ = std::move(lines);
    if (!isSameShape)
        list_->clear();
    const auto write = [](QTreeWidgetItem& item, const Line& line) {
        setRowTexts(item, line.cells);
        item.setIcon(0, line.kind ? kindIcon(*line.kind) : QIcon());
        item.setIcon(kHealthColumn, line.health == Health::State::None ? QIcon() : glyphOf(toneOf(line.health)));
        item.setForeground(kHealthColumn,
                           inkOf(line.health > Health::State::Healthy ? toneOf(line.health) : Tone::Neutral));
    };
    for (int row = 0; const Line& line : lines_) {
        QTreeWidgetItem* top = isSameShape ? list_->topLevelItem(row++) : new QTreeWidgetItem(list_);
        write(*top, line);
        QFont font = top->font(0);
        font.setWeight(QFont::DemiBold);
        top->setFont(0, font);
        for (int below = 0; const Line& child : line.children)
            write(isSameShape ? *top->child(below++) : *new QTreeWidgetItem(top), child);
        if (!isSameShape)
            top->setExpanded(lines_.size() <= kMostOpen);
    }
    list_->setColumnHidden(kContextColumn, std::ranges::all_of(lines_, [this](const Line& each) {
                               return each.scope.context == lines_.front().scope.context;
                           }));
}

} // namespace mainstay::ui
