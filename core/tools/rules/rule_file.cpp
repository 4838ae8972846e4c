#include "core/tools/rules/rule_file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/tools/rules/rule_node.h"

#include <QDir>

namespace mainstay {
namespace {

constexpr std::int64_t kFormat = 1;

/// A reader that puts what `read` makes of a value into `target`.
template <typename Target, typename Read>
RuleNode::Reader into(Target& target, Read read) {
    return [&target, read](const RuleNode& node) { target = std::invoke(read, node); };
}

template <typename Item, typename Read>
RuleNode::Reader eachInto(std::vector<Item>& target, Read read) {
    return [&target, read](const RuleNode& node) {
        std::ranges::transform(node.items(), std::back_inserter(target), read);
    };
}

Mark::Entries readMarkEntries(const RuleNode& node) {
    Mark::Entries entries;
    for (const RuleNode& entry : node.entries())
        entries.emplace_back(entry.checked(MarkText::parse(entry.key())),
                             entry.checked(MarkText::parse(entry.text())));
    return entries;
}

void readId(const RuleNode& node, Mark& mark) {
    const auto hash = [&](QCryptographicHash::Algorithm algorithm) {
        return [&mark, algorithm](const RuleNode& text) {
            mark.idHash = {algorithm, text.checked(MarkText::parse(text.text()))};
        };
    };
    node.readMap({{"label", into(mark.idLabel, &RuleNode::text)},
                  {"md5", hash(QCryptographicHash::Md5)},
                  {"sha1", hash(QCryptographicHash::Sha1)},
                  {"sha256", hash(QCryptographicHash::Sha256)},
                  {"sha3-224", hash(QCryptographicHash::Sha3_224)}});
}

Mark readMark(const RuleNode& node, const OperatorRules& rules) {
    Mark mark;
    KindPattern owner;
    node.readMap({{"owner", into(owner, &RuleNode::kind)},
                  {"category", into(mark.category, &RuleNode::text)},
                  {"version", into(mark.version, &RuleNode::text)},
                  {"labels", into(mark.labels, readMarkEntries)},
                  {"annotations", into(mark.annotations, readMarkEntries)},
                  {"id", [&](const RuleNode& each) { readId(each, mark); }},
                  {"listedIn", into(mark.listedIn, &RuleNode::path)},
                  {"on", into(mark.on, &RuleNode::kinds)},
                  {"notOn", into(mark.notOn, &RuleNode::kinds)}});
    mark.kind = owner.name;
    mark.group = owner.group.value_or(rules.groups.empty() ? "" : rules.groups.front());
    const bool hasId = mark.idHash || !mark.idLabel.empty();
    if (contains(mark.group + mark.kind, '*') && mark.category.empty() && !mark.has("{group}"))
        node.reject(Tr::tr("The owner must be one kind of one group. Write it as Kind.group."));
    if (mark.kind.empty() && (mark.listedIn ? mark.category.empty() : hasId || !mark.has("{kind}")))
        node.reject(say(Tr::tr("The key %1 is missing."), "owner"));
    if (mark.listedIn ? rules.deploys : !mark.has("{name}") && !mark.has("{id}"))
        node.reject(Tr::tr("The labels or annotations must hold {name} or {id}."));
    if (mark.has("{id}") && !hasId && !rules.deploys)
        node.reject(say(Tr::tr("The key %1 is missing."), "id"));
    return mark;
}

HealthLine readHealthLine(const RuleNode& node) {
    using enum Health::State;
    HealthLine line;
    const auto state = [](const RuleNode& each) {
        return std::array{Healthy, Progressing, Degraded, Suspended, None}.at(
            each.choice({"healthy", "progressing", "degraded", "suspended", "unknown"}));
    };
    node.readMap({{"when", into(line.when, &RuleNode::tests)},
                  {"is", into(line.state, state)},
                  {"message", into(line.message, &RuleNode::path)}},
                 {"when", "is"});
    return line;
}

enum class Use { Pause, Trigger, Scale };

Switch readSwitch(const RuleNode& node, Use use) {
    Switch which;
    int places = 0;
    const auto place = [&](const char* map) {
        return [&, map](const RuleNode& each) {
            which.path = map ? FieldPath{"metadata", map, each.text()} : each.path();
            if (which.path.size() < 2 || FieldPath{"status"}.covers(which.path) ||
                std::ranges::any_of(which.path.segments(),
                                    [](const Segment& part) { return part.type != Segment::Type::Field; }))
                each.reject(Tr::tr("A switch must be one field in the spec, and in no list."));
            ++places;
        };
    };
    std::map<std::string, RuleNode::Reader> readers{{"field", place(nullptr)},
                                                    {"annotation", place("annotations")},
                                                    {"label", place("labels")},
                                                    {"note", into(which.note, [](const RuleNode& each) {
                                                         return oneLine(qs(trimmed(each.text())).simplified(), 600);
                                                     })}};
    if (use != Use::Scale)
        readers["value"] = into(which.value, &RuleNode::scalar);
    if (use == Use::Pause)
        readers.insert({{"anyValue", into(which.anyValue, &RuleNode::flag)},
                        {"when", into(which.when, &RuleNode::tests)},
                        {"confirmed", into(which.confirmed, &RuleNode::tests)},
                        {"stops", into(which.stops, [](const RuleNode& each) {
                             return static_cast<Switch::Stops>(
                                 each.choice({"everything", "scaling", "rollout", "sync"}));
                         })}});
    node.readMap(readers, use == Use::Scale ? Strings() : Strings{"value"});
    if (places != 1)
        node.reject(Tr::tr("A switch has one of field, annotation and label."));
    return which;
}

EditLine readEditLine(const RuleNode& node) {
    using enum Lasting;
    EditLine line;
    const auto lasts = [](const RuleNode& each) {
        return std::array{Kept, Reverted, UntilNextChange, Unknown}.at(
            each.choice({"kept", "reverted", "until-next-change", "unknown"}));
    };
    node.readMap({{"on", into(line.on, &RuleNode::kinds)},
                  {"fields", into(line.fields, &RuleNode::paths)},
                  {"when", into(line.when, &RuleNode::tests)},
                  {"member", into(line.member, &RuleNode::tests)},
                  {"declared", into(line.declared, &RuleNode::flag)},
                  {"lasts", into(line.lasts, lasts)}},
                 {"lasts"});
    return line;
}

Usage readUsage(const RuleNode& node) {
    using enum Usage::Form;
    Usage usage;
    int places = 0;
    const auto place = [&](Usage::Form form) {
        return [&, form](const RuleNode& each) {
            usage.form = form;
            usage.path = each.path();
            ++places;
        };
    };
    node.readMap({{"name", place(Name)},
                  {"reference", place(Reference)},
                  {"host", place(Host)},
                  {"selector", place(Selector)},
                  {"kind", into(usage.kinds, &RuleNode::kinds)},
                  {"how", into(usage.how, &RuleNode::text)},
                  {"anyNamespace", into(usage.anyNamespace, &RuleNode::flag)}},
                 {"how"});
    if (places != 1)
        node.reject(Tr::tr("It must have one of name, reference, host and selector."));
    if (usage.form == Host) {
        usage.kinds = {{"Service", ""}};
        usage.anyNamespace = true;
    }
    if (usage.kinds.empty() && usage.form != Reference)
        node.reject(say(Tr::tr("The key %1 is missing."), "kind"));
    return usage;
}

std::pair<KindPatterns, KindRules> readKind(const RuleNode& node) {
    KindPatterns names;
    KindRules rules;
    const auto switchFor = [](Use use) { return [use](const RuleNode& each) { return readSwitch(each, use); }; };
    const auto desired = [&](const RuleNode& each) {
        each.readMap({{"field", into(rules.desiredField, &RuleNode::path)},
                      {"annotation", into(rules.desiredAnnotation, &RuleNode::text)}});
    };
    node.readMap({{"names", into(names, &RuleNode::kinds)},
                  {"reports", into(rules.reports, &RuleNode::flag)},
                  {"health", eachInto(rules.health, readHealthLine)},
                  {"outOfSync", into(rules.outOfSync, &RuleNode::tests)},
                  {"pause", eachInto(rules.pause, switchFor(Use::Pause))},
                  {"refresh", into(rules.refresh, switchFor(Use::Trigger))},
                  {"restart", into(rules.restart, switchFor(Use::Trigger))},
                  {"scale", into(rules.scale, switchFor(Use::Scale))},
                  {"scales", into(rules.scales, &RuleNode::path)},
                  {"desired", desired},
                  {"uses", eachInto(rules.uses, readUsage)},
                  {"edits", eachInto(rules.edits, readEditLine)}});
    return {std::move(names), std::move(rules)};
}

ControlledFields readControlled(const RuleNode& node) {
    ControlledFields controlled;
    node.readMap({{"on", into(controlled.on, &RuleNode::kinds)},
                  {"fields", into(controlled.fields, &RuleNode::paths)},
                  {"managers", into(controlled.managers, &RuleNode::texts)}},
                 {"fields", "managers"});
    return controlled;
}

void readName(const RuleNode& node, OperatorRules& rules) {
    rules.name = node.text();
    if (!isDnsSubdomain(rules.name) || isOneOf(rules.name, {"marks", "service", "helm"}))
        node.reject(
            Tr::tr("It must be lower-case letters, digits and dashes, and no name that Mainstay uses itself."));
}

OperatorRules readOperator(const RuleNode& root) {
    // A later format may have keys that this one lacks.
    for (const RuleNode& entry : root.entries()) {
        if (entry.key() == "format" && parseInteger(entry.text()) != kFormat)
            entry.reject(say(Tr::tr("This Mainstay reads format %1."), kFormat));
    }
    OperatorRules rules;
    std::vector<RuleNode> members;
    const auto controller = [&](const RuleNode& node) {
        node.readMap({{"names", into(rules.controllerNames, &RuleNode::texts)},
                      {"version", into(rules.versionField, &RuleNode::path)}});
    };
    root.readMap({{"format", [](const RuleNode&) {}},
                  {"name", [&](const RuleNode& node) { readName(node, rules); }},
                  {"title", into(rules.title, &RuleNode::text)},
                  {"groups", into(rules.groups, &RuleNode::texts)},
                  {"categories", into(rules.categories, &RuleNode::texts)},
                  {"controller", controller},
                  {"deploys", into(rules.deploys, &RuleNode::flag)},
                  {"members", into(members, &RuleNode::items)},
                  {"kinds", eachInto(rules.kinds, readKind)},
                  {"controlled", eachInto(rules.controlled, readControlled)}},
                 {"format", "name"});
    for (const RuleNode& member : members)
        rules.members.push_back(readMark(member, rules));
    if (rules.title.empty())
        rules.title = rules.name;
    return rules;
}

} // namespace

Result<OperatorRules> parseRuleFile(const std::string& text, const QString& file) {
    try {
        // To YAML a lone carriage return ends a line, but not to yaml-cpp.
        std::vector<YAML::Node> documents =
            YAML::LoadAll(qs(text).replace("\r\n", "\n").replace('\r', '\n').toStdString());
        std::erase_if(documents, [](const YAML::Node& each) { return each.IsNull(); });
        if (documents.size() != 1)
            return invalid(Tr::tr("%1 must hold exactly one document, but holds %2."), file, documents.size());
        return readOperator(RuleNode(documents.front()));
    } catch (const RuleError& error) {
        return invalid("%1:%2: %3", file, error.line, error.what());
    } catch (const YAML::Exception& error) {
        return invalid("%1:%2: %3", file, error.mark.line + 1, oneLine(qs(error.msg)));
    }
}

RuleBook readRuleBook(const QString& usersFolder) {
    RuleBook book;
    std::map<std::string, QString> fileByName;
    for (const QString& folder : {usersFolder, QString(":/tools")}) {
        for (const QFileInfo& file :
             QDir(folder).entryInfoList({"*.yaml", "*.yml"}, QDir::Files | QDir::System, QDir::Name)) {
            const QString path = file.filePath();
            auto rules = readFile(path, limits::kRuleFileBytes).and_then([&](const std::string& text) {
                return parseRuleFile(text, path);
            });
            if (rules && fileByName.emplace(rules->name, path).second)
                book.operators.push_back(std::move(*rules));
            else if (!rules || folder == usersFolder)
                book.problems << say(Tr::tr("A rule file is left out. %1"),
                                     rules
                                         ? say(Tr::tr("%1 has the same name as %2."), path, fileByName[rules->name])
                                         : rules.error().message);
        }
    }
    return book;
}

} // namespace mainstay
