<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Mainstay</name>
    <message>
        <source>The kubeconfig file, in place of KUBECONFIG or ~/.kube/config</source>
        <translation>kubeconfig 文件，用于代替 KUBECONFIG 或 ~/.kube/config</translation>
    </message>
    <message>
        <source>A context to use; repeat it for several</source>
        <translation>要使用的上下文；可重复指定多个</translation>
    </message>
    <message>
        <source>Read a dump or a folder of manifests as a read-only context</source>
        <translation>将转储文件或清单文件夹作为只读上下文读取</translation>
    </message>
    <message>
        <source>The namespace, in place of the context&apos;s</source>
        <translation>命名空间，用于代替上下文中的设置</translation>
    </message>
    <message>
        <source>The revision of an Istio owner, where there are several</source>
        <translation>Istio 属主的修订版本（有多个时使用）</translation>
    </message>
    <message>
        <source>Refuse every write</source>
        <translation>拒绝一切写入</translation>
    </message>
    <message>
        <source>Log each request, without headers or bodies</source>
        <translation>记录每个请求，不含请求头和正文</translation>
    </message>
    <message>
        <source>Write without asking</source>
        <translation>不询问，直接写入</translation>
    </message>
    <message>
        <source>Stop after the server&apos;s dry run</source>
        <translation>在服务器试运行之后停止</translation>
    </message>
    <message>
        <source>Follow changed workloads until they are Ready, istiod first</source>
        <translation>跟踪已更改的工作负载直至就绪，istiod 优先</translation>
    </message>
    <message>
        <source>How long to wait in each context (300)</source>
        <translation>在每个上下文中等待的时长（300）</translation>
    </message>
    <message>
        <source>The desired state: a file, folder or kustomization, or - for standard input; {context} stands for each context&apos;s name</source>
        <translation>期望状态：文件、文件夹或 kustomization，- 表示标准输入；{context} 代表各上下文的名称</translation>
    </message>
    <message>
        <source>What was last asked for</source>
        <translation>上一次请求的状态</translation>
    </message>
    <message>
        <source>auto, strategic, merge, json or apply</source>
        <translation>auto、strategic、merge、json 或 apply</translation>
    </message>
    <message>
        <source>Compare only this field and what is below it</source>
        <translation>仅比较此字段及其下级内容</translation>
    </message>
    <message>
        <source>Leave this field and what is below it alone</source>
        <translation>不改动此字段及其下级内容</translation>
    </message>
    <message>
        <source>Delete the owner&apos;s members that the desired state lacks</source>
        <translation>删除属主名下不在期望状态中的成员</translation>
    </message>
    <message>
        <source>Remove the fields that only the live objects have</source>
        <translation>移除仅存在于实时对象中的字段</translation>
    </message>
    <message>
        <source>Delete and create anew where an immutable field changes</source>
        <translation>不可变字段变化时，删除并重新创建</translation>
    </message>
    <message>
        <source>List the kubeconfig&apos;s contexts, or change what is remembered for one</source>
        <translation>列出 kubeconfig 的上下文，或更改某个上下文已保存的设置</translation>
    </message>
    <message>
        <source>read-only or read-write</source>
        <translation>read-only 或 read-write</translation>
    </message>
    <message>
        <source>Namespaces to read where a cluster-wide list is refused</source>
        <translation>集群范围的列举被拒绝时要读取的命名空间</translation>
    </message>
    <message>
        <source>Kinds that are never requested, such as secrets</source>
        <translation>永不请求的类别，例如 secrets</translation>
    </message>
    <message>
        <source>Show who owns what</source>
        <translation>显示各对象的归属</translation>
    </message>
    <message>
        <source>Read the whole cluster</source>
        <translation>读取整个集群</translation>
    </message>
    <message>
        <source>Also read health, as naming an OWNER does</source>
        <translation>同时读取健康状况，与指定 OWNER 时相同</translation>
    </message>
    <message>
        <source>Compare the desired state with the cluster, field by field</source>
        <translation>逐字段比较期望状态与集群</translation>
    </message>
    <message>
        <source>Put one owner in two contexts, or two sets of files, side by side</source>
        <translation>并排比较两个上下文中的同一属主，或两组文件</translation>
    </message>
    <message>
        <source>One of two sets of files, the old one first</source>
        <translation>两组文件之一，旧的在前</translation>
    </message>
    <message>
        <source>List what has been written</source>
        <translation>列出已写入的内容</translation>
    </message>
    <message>
        <source>Set how long entries are kept; 0 keeps them all (90)</source>
        <translation>设置条目的保留时长；0 表示全部保留（90）</translation>
    </message>
    <message>
        <source>Save a context to a file, without Secret values</source>
        <translation>将上下文保存到文件，不含 Secret 的值</translation>
    </message>
    <message>
        <source>Give objects to an owner</source>
        <translation>将对象交给属主</translation>
    </message>
    <message>
        <source>The owner&apos;s namespace, if it is not the objects&apos;</source>
        <translation>属主的命名空间（与对象不同时使用）</translation>
    </message>
    <message>
        <source>Take objects from their owner</source>
        <translation>将对象从属主名下释放</translation>
    </message>
    <message>
        <source>Which owner, where an object has several</source>
        <translation>对象有多个属主时，指定其中之一</translation>
    </message>
    <message>
        <source>Adopt matching orphans, and release what no longer matches</source>
        <translation>接管匹配的孤儿对象，并释放不再匹配的对象</translation>
    </message>
    <message>
        <source>A label selector, in place of the owner&apos;s own</source>
        <translation>标签选择器，用于代替属主自己的选择器</translation>
    </message>
    <message>
        <source>The kinds to consider</source>
        <translation>要考虑的类别</translation>
    </message>
    <message>
        <source>background, foreground or orphan</source>
        <translation>background、foreground 或 orphan</translation>
    </message>
    <message>
        <source>Only take this finalizer off the object</source>
        <translation>仅从对象上移除此终结器</translation>
    </message>
    <message>
        <source>Give one chart&apos;s objects from an Istio install to a Helm release</source>
        <translation>将一个 Chart 的对象从 Istio 安装移交给 Helm 发布</translation>
    </message>
    <message>
        <source>The name that helm install will be given</source>
        <translation>将传给 helm install 的名称</translation>
    </message>
    <message>
        <source>The output of helm template</source>
        <translation>helm template 的输出</translation>
    </message>
    <message>
        <source>The release&apos;s namespace, if it is not the install&apos;s</source>
        <translation>发布的命名空间（与安装不同时使用）</translation>
    </message>
    <message>
        <source>Retire the IstioOperator although some members are in no chart</source>
        <translation>即使有成员不在任何 Chart 中，也停用 IstioOperator</translation>
    </message>
    <message>
        <source>Write the desired state to the cluster</source>
        <translation>将期望状态写入集群</translation>
    </message>
    <message>
        <source>Keep it reconciled until interrupted</source>
        <translation>持续调谐，直到被中断</translation>
    </message>
    <message>
        <source>With --watch, release the members if the owner is deleted</source>
        <translation>配合 --watch：属主被删除时释放其成员</translation>
    </message>
    <message>
        <source>Show where a workload fits, or change where it runs</source>
        <translation>显示工作负载适合哪些节点，或更改其运行位置</translation>
    </message>
    <message>
        <source>Add to the node selector; KEY- removes from it</source>
        <translation>添加到节点选择器；KEY- 表示从中移除</translation>
    </message>
    <message>
        <source>Add a toleration</source>
        <translation>添加容忍度</translation>
    </message>
    <message>
        <source>Remove the tolerations of this key</source>
        <translation>移除此键的容忍度</translation>
    </message>
    <message>
        <source>Why it is held</source>
        <translation>冻结的原因</translation>
    </message>
    <message>
        <source>End the hold after this long</source>
        <translation>经过此时长后解除冻结</translation>
    </message>
    <message>
        <source>End the hold now</source>
        <translation>立即解除冻结</translation>
    </message>
    <message>
        <source>Take back a journal entry</source>
        <translation>撤销一个操作日志条目</translation>
    </message>
    <message>
        <source>By default the latest that is not yet undone</source>
        <translation>默认为最近一个尚未撤销的条目</translation>
    </message>
    <message>
        <source>Write what an interrupted journal entry left unwritten</source>
        <translation>写入被中断的日志条目尚未写入的内容</translation>
    </message>
    <message>
        <source>By default the latest that is not finished</source>
        <translation>默认为最近一个未完成的条目</translation>
    </message>
    <message>
        <source>Create and apply patches, without a cluster</source>
        <translation>无需集群即可创建和应用补丁</translation>
    </message>
    <message>
        <source>Print the patch that turns one object into another</source>
        <translation>输出将一个对象变为另一个对象的补丁</translation>
    </message>
    <message>
        <source>Print an object with a patch applied</source>
        <translation>输出应用补丁后的对象</translation>
    </message>
    <message>
        <source>The object as it is</source>
        <translation>对象的现状</translation>
    </message>
    <message>
        <source>Print a Secret&apos;s values, which are otherwise masked</source>
        <translation>输出 Secret 的值（默认会被遮盖）</translation>
    </message>
    <message>
        <source>The object as it should be</source>
        <translation>对象应有的状态</translation>
    </message>
    <message>
        <source>What was last asked for; with it the patch is three-way</source>
        <translation>上一次请求的状态；给出后即为三方补丁</translation>
    </message>
    <message>
        <source>The patch</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Run a local control plane with a sample mesh, until interrupted</source>
        <translation>运行带示例网格的本地控制平面，直到被中断</translation>
    </message>
    <message>
        <source>Leave the sample out</source>
        <translation>不加载示例</translation>
    </message>
    <message>
        <source>The Kubernetes version to install and run</source>
        <translation>要安装并运行的 Kubernetes 版本</translation>
    </message>
    <message>
        <source>Print the completion script for bash, zsh or fish, or the man page</source>
        <translation>输出 bash、zsh 或 fish 的补全脚本，或手册页</translation>
    </message>
    <message>
        <source>bash, zsh, fish or man</source>
        <translation>bash、zsh、fish 或 man</translation>
    </message>
    <message>
        <source>Who owns what in a Kubernetes cluster, what will change, and how to take it back.</source>
        <translation>Kubernetes 集群中谁拥有什么、将会改变什么，以及如何撤销。</translation>
    </message>
    <message>
        <source>Every command also takes the options that kubectl-mainstay --help lists.</source>
        <translation>每个命令也接受 kubectl-mainstay --help 列出的选项。</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>使用 --help 查看更多信息。</translation>
    </message>
    <message>
        <source>%1 cannot print &quot;%2&quot;. Use -o with one of: %3</source>
        <translation>%1 无法输出“%2”。-o 可用的值：%3</translation>
    </message>
    <message>
        <source>%1: %2 requests, %3 bytes</source>
        <translation>%1：%2 个请求，%3 字节</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>CONTEXT</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>OUTCOME</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>PLAN</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>The journal has no entry %1.</source>
        <translation>操作日志中没有条目 %1。</translation>
    </message>
    <message>
        <source>%1 works on one context at a time.</source>
        <translation>%1 一次只能处理一个上下文。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>The Secret&apos;s values are masked. Pass --show-secrets to print them.</source>
        <translation>Secret 的值已被遮盖。使用 --show-secrets 可输出它们。</translation>
    </message>
    <message>
        <source>An apply cannot remove the fields of other managers. Use the type json to remove those too.</source>
        <translation>apply 无法移除其他管理者的字段。如需一并移除，请使用 json 类型。</translation>
    </message>
    <message>
        <source>The patch is of the type %1.</source>
        <translation>补丁的类型为 %1。</translation>
    </message>
    <message>
        <source>Blocked, and nothing was written. %1</source>
        <translation>已被阻止，未写入任何内容。%1</translation>
    </message>
    <message>
        <source>Not permitted, and nothing was written. %1</source>
        <translation>没有权限，未写入任何内容。%1</translation>
    </message>
    <message>
        <source>Nothing was written: there is no terminal to ask on. Pass --yes to write.</source>
        <translation>未写入任何内容：没有可用于询问的终端。使用 --yes 即可写入。</translation>
    </message>
    <message>
        <source>Keep this reconciled in %1?</source>
        <translation>要在 %1 中持续调谐吗？</translation>
    </message>
    <message>
        <source>Write this to %1?</source>
        <translation>要写入 %1 吗？</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>未写入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written in %1.</source>
        <translation>未在 %1 中写入任何内容。</translation>
    </message>
    <message>
        <source>CURRENT</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>SERVER</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>NAMESPACE</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>MODE</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>No objects were found. Name a namespace with -n, or all of them with -A.</source>
        <translation>未找到对象。请用 -n 指定命名空间，或用 -A 指定全部。</translation>
    </message>
    <message>
        <source>--remember and --watch need an OWNER.</source>
        <translation>--remember 和 --watch 需要 OWNER。</translation>
    </message>
    <message>
        <source>Using the source remembered for %1: %2</source>
        <translation>正在使用为 %1 保存的来源：%2</translation>
    </message>
    <message>
        <source>Ignoring, as remembered for %1: %2</source>
        <translation>按为 %1 保存的设置忽略：%2</translation>
    </message>
    <message>
        <source>%1 has no object of its own to carry a finalizer.</source>
        <translation>%1 没有可以携带终结器的自身对象。</translation>
    </message>
    <message>
        <source>--release-on-delete needs --watch.</source>
        <translation>--release-on-delete 需要 --watch。</translation>
    </message>
    <message>
        <source>Name two things to compare, with --context, --snapshot or -f.</source>
        <translation>请用 --context、--snapshot 或 -f 指定要比较的两方。</translation>
    </message>
    <message>
        <source>The sandbox runs until you interrupt it. In another terminal:
  export KUBECONFIG=%1</source>
        <translation>沙盒将一直运行，直到您中断它。请在另一个终端中执行：
  export KUBECONFIG=%1</translation>
    </message>
    <message>
        <source>--select takes KEY=VALUE, or KEY- to remove, not &quot;%1&quot;.</source>
        <translation>--select 接受 KEY=VALUE，或用 KEY- 表示移除，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 has no IstioOperator in the cluster.</source>
        <translation>%1 在集群中没有 IstioOperator。</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>FITS</source>
        <translation>适合</translation>
    </message>
    <message>
        <source>REASONS</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>No keychain is available: %1</source>
        <translation>没有可用的钥匙串：%1</translation>
    </message>
    <message>
        <source>there is no desktop session.</source>
        <translation>没有桌面会话。</translation>
    </message>
    <message>
        <source>it did not answer.</source>
        <translation>它没有响应。</translation>
    </message>
    <message>
        <source>Show only this namespace</source>
        <translation>仅显示此命名空间</translation>
    </message>
    <message>
        <source>Start the sandbox, and open it</source>
        <translation>启动并打开沙盒</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>输出版本</translation>
    </message>
    <message>
        <source>There is no display to open the window on. kubectl-mainstay works without one.</source>
        <translation>没有可用于打开窗口的显示器。kubectl-mainstay 无需显示器即可使用。</translation>
    </message>
    <message>
        <source>Name the owner to compare.</source>
        <translation>请指定要比较的属主。</translation>
    </message>
    <message>
        <source>Compare %1 with %2</source>
        <translation>比较 %1 与 %2</translation>
    </message>
    <message>
        <source>Not fully readable: %1</source>
        <translation>无法完整读取：%1</translation>
    </message>
    <message>
        <source>Only %1 has it.</source>
        <translation>仅 %1 中存在。</translation>
    </message>
    <message>
        <source>%1 would be left with a reference to %2 %3 that leads to no live owner, and the garbage collector would delete it.</source>
        <translation>%1 将留下一个指向 %2 %3 的引用，而该属主并不存在，垃圾收集器会将其删除。</translation>
    </message>
    <message>
        <source>It goes once its finalizers have run: %1</source>
        <translation>其终结器运行完毕后即被删除：%1</translation>
    </message>
    <message>
        <source>The list of what will be deleted is incomplete. Not fully readable: %1</source>
        <translation>将被删除内容的列表不完整。无法完整读取：%1</translation>
    </message>
    <message>
        <source>The Istio revision %1 is still used by %2.</source>
        <translation>Istio 修订版本 %1 仍被 %2 使用。</translation>
    </message>
    <message>
        <source>Whether the Istio revision %1 is still in use cannot be read.</source>
        <translation>无法读取 Istio 修订版本 %1 是否仍在使用。</translation>
    </message>
    <message>
        <source>%1 %2 will make a new %3.</source>
        <translation>%1 %2 将创建新的 %3。</translation>
    </message>
    <message>
        <source>%1 manages %2 from its own source, and may revert this.</source>
        <translation>%1 依据自己的来源管理 %2，可能会还原此更改。</translation>
    </message>
    <message>
        <source>%1 holds no Kubernetes objects.</source>
        <translation>%1 中没有 Kubernetes 对象。</translation>
    </message>
    <message>
        <source>istioctl&apos;s output</source>
        <translation>istioctl 的输出</translation>
    </message>
    <message>
        <source>istioctl %1 on %2</source>
        <translation>istioctl %1，输入为 %2</translation>
    </message>
    <message>
        <source>Helm&apos;s stored manifest cannot be read: %1</source>
        <translation>无法读取 Helm 保存的清单：%1</translation>
    </message>
    <message>
        <source>Helm&apos;s stored manifest stays as it is, so its next upgrade or rollback starts from that.</source>
        <translation>Helm 保存的清单保持不变，因此下一次升级或回滚仍以它为起点。</translation>
    </message>
    <message>
        <source>Helm&apos;s revision %1</source>
        <translation>Helm 的修订版本 %1</translation>
    </message>
    <message>
        <source>The server does not serve %1 in %2, so it is read as %3.</source>
        <translation>服务器不在 %2 中提供 %1，因此按 %3 读取。</translation>
    </message>
    <message>
        <source>%1 is given twice, differently: at %2 and at %3.</source>
        <translation>%1 被给出了两次且内容不同：分别位于 %2 和 %3。</translation>
    </message>
    <message>
        <source>Only the IstioOperator itself is previewed and changed, not its members. %1</source>
        <translation>仅预览和更改 IstioOperator 本身，不包括其成员。%1</translation>
    </message>
    <message>
        <source>This IstioOperator is paused, so its members change only once it is resumed.</source>
        <translation>此 IstioOperator 已暂停，其成员要等到恢复后才会改变。</translation>
    </message>
    <message>
        <source>The text must hold this one object. Its apiVersion, kind, name and namespace cannot be changed.</source>
        <translation>文本必须只包含这一个对象。其 apiVersion、kind、name 和 namespace 不能更改。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>%1 belongs to %2, which will revert a direct edit.</source>
        <translation>%1 属于 %2，直接编辑会被其还原。</translation>
    </message>
    <message>
        <source>It has been written.</source>
        <translation>已写入。</translation>
    </message>
    <message>
        <source>%1 cannot be finished: %2. Plan the change again, or undo the entry.</source>
        <translation>无法完成 %1：%2。请重新规划此更改，或撤销该条目。</translation>
    </message>
    <message>
        <source>Entry %1 is %2, so there is nothing to finish.</source>
        <translation>条目 %1 的状态为“%2”，没有待完成的内容。</translation>
    </message>
    <message>
        <source>Finish %1: %2</source>
        <translation>完成 %1：%2</translation>
    </message>
    <message>
        <source>Hand %1 over to %2</source>
        <translation>将 %1 移交给 %2</translation>
    </message>
    <message>
        <source>%1 belongs to %2.</source>
        <translation>%1 属于 %2。</translation>
    </message>
    <message>
        <source>No chart covers these yet, so they stay as they are: %1</source>
        <translation>以下对象尚未被任何 Chart 涵盖，将保持原样：%1</translation>
    </message>
    <message>
        <source>The IstioOperator is not retired, because %1 would create it again. Remove it there.</source>
        <translation>不会停用 IstioOperator，因为 %1 会重新创建它。请在那里将其移除。</translation>
    </message>
    <message>
        <source>Only an Istio install can be handed over.</source>
        <translation>只有 Istio 安装可以移交。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid name.</source>
        <translation>“%1”不是有效的名称。</translation>
    </message>
    <message>
        <source>%1 cannot be changed, so helm install will fail. Make the chart&apos;s values match it.</source>
        <translation>%1 无法更改，因此 helm install 会失败。请让 Chart 的值与之一致。</translation>
    </message>
    <message>
        <source>helm install drops or changes these mesh settings: %1</source>
        <translation>helm install 会丢弃或更改以下网格设置：%1</translation>
    </message>
    <message>
        <source>helm install adds %1 (%2).</source>
        <translation>helm install 会添加 %1（%2）。</translation>
    </message>
    <message>
        <source>helm install removes %1 (%2).</source>
        <translation>helm install 会移除 %1（%2）。</translation>
    </message>
    <message>
        <source>helm install changes %1 from %2 to %3.</source>
        <translation>helm install 会将 %1 从 %2 改为 %3。</translation>
    </message>
    <message>
        <source>A hold needs a reason.</source>
        <translation>冻结需要说明原因。</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>冻结 %1</translation>
    </message>
    <message>
        <source>Lift the hold on %1</source>
        <translation>解除对 %1 的冻结</translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation>暂停 %1</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>A running operator will apply its manifest again, and prune what carries its labels but is not in it.</source>
        <translation>正在运行的 Operator 会重新应用其清单，并清理带有其标签却不在清单中的对象。</translation>
    </message>
    <message>
        <source>It already belongs to %1.</source>
        <translation>它已属于 %1。</translation>
    </message>
    <message>
        <source>%1 is being deleted.</source>
        <translation>%1 正在被删除。</translation>
    </message>
    <message>
        <source>Mainstay only shows %1. Change it with its own tool.</source>
        <translation>Mainstay 仅显示 %1。请使用其自身的工具进行更改。</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Try again.</source>
        <translation>%1 在读取期间发生了变化。请重试。</translation>
    </message>
    <message>
        <source>%1 still belongs to %2 as well, which may prune or delete it.</source>
        <translation>%1 仍同时属于 %2，可能被其清理或删除。</translation>
    </message>
    <message>
        <source>%1 would own itself: this makes a cycle.</source>
        <translation>%1 将拥有它自己：这会形成循环。</translation>
    </message>
    <message>
        <source>It is being deleted.</source>
        <translation>它正在被删除。</translation>
    </message>
    <message>
        <source>Adopt %1 into %2</source>
        <translation>将 %1 接管到 %2</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>释放 %1</translation>
    </message>
    <message>
        <source>It has no owner.</source>
        <translation>它没有属主。</translation>
    </message>
    <message>
        <source>It belongs only to %1.</source>
        <translation>它仅属于 %1。</translation>
    </message>
    <message>
        <source>Claim for %1</source>
        <translation>为 %1 认领</translation>
    </message>
    <message>
        <source>Reconcile %1</source>
        <translation>调谐 %1</translation>
    </message>
    <message>
        <source>Pruning needs an owner and its desired state.</source>
        <translation>清理需要属主及其期望状态。</translation>
    </message>
    <message>
        <source>These objects are shared with another install, and will pass to this one: %1</source>
        <translation>以下对象与另一个安装共用，将转归此安装：%1</translation>
    </message>
    <message>
        <source>%1 could not be read, and so was not compared: %2</source>
        <translation>无法读取 %1，因此未作比较：%2</translation>
    </message>
    <message>
        <source>It could not be read.</source>
        <translation>无法读取它。</translation>
    </message>
    <message>
        <source>It is missing, but only some fields were asked for.</source>
        <translation>它不存在，但只请求了部分字段。</translation>
    </message>
    <message>
        <source>Helm&apos;s stored manifest does not list it.</source>
        <translation>Helm 保存的清单中没有它。</translation>
    </message>
    <message>
        <source>It has another owner too.</source>
        <translation>它还有另一个属主。</translation>
    </message>
    <message>
        <source>There may be more stale objects. Not fully readable: %1</source>
        <translation>可能还有更多过时对象。无法完整读取：%1</translation>
    </message>
    <message>
        <source>The desired state is for the revision %1, not %2.</source>
        <translation>期望状态针对的是修订版本 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>%1 belongs to %2, whose next run may create it again.</source>
        <translation>%1 属于 %2，后者下次运行时可能会重新创建它。</translation>
    </message>
    <message>
        <source>It is paused and loses Istio&apos;s finalizer first, so that the operator deletes nothing.</source>
        <translation>它会先被暂停并移除 Istio 的终结器，因此 Operator 不会删除任何内容。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>This IstioOperator is paused, so it will stay terminating until its finalizer is removed. Resumed instead, its operator deletes its members.</source>
        <translation>此 IstioOperator 已暂停，在其终结器被移除之前会一直处于终止中。若改为恢复它，其 Operator 会删除其成员。</translation>
    </message>
    <message>
        <source>This shows what removing %1 would delete. Remove it with its own tool.</source>
        <translation>此处显示移除 %1 会删除哪些内容。请使用其自身的工具移除它。</translation>
    </message>
    <message>
        <source>%1 has no object of its own, so orphaning its members would delete nothing. Release them instead.</source>
        <translation>%1 没有自身对象，孤立其成员不会删除任何内容。请改为释放它们。</translation>
    </message>
    <message>
        <source>%1 has no finalizer %2. It has: %3</source>
        <translation>%1 没有终结器 %2。它有：%3</translation>
    </message>
    <message>
        <source>Remove the finalizer %1 from %2</source>
        <translation>从 %2 移除终结器 %1</translation>
    </message>
    <message>
        <source>A running Mainstay still holds this owner&apos;s Lease, and removes the finalizer itself.</source>
        <translation>一个正在运行的 Mainstay 仍持有此属主的 Lease，并会自行移除该终结器。</translation>
    </message>
    <message>
        <source>Whatever %1 was to clean up will not be cleaned up.</source>
        <translation>本应由 %1 清理的内容将不会被清理。</translation>
    </message>
    <message>
        <source>This is its last finalizer, so it is deleted at once.</source>
        <translation>这是它的最后一个终结器，因此它会被立即删除。</translation>
    </message>
    <message>
        <source>Schedule %1</source>
        <translation>调度 %1</translation>
    </message>
    <message>
        <source>Where it fits is unknown, because the nodes cannot be read: %1</source>
        <translation>无法读取节点，因此不知道它适合哪些节点：%1</translation>
    </message>
    <message>
        <source>No node fits, so new Pods would stay Pending.</source>
        <translation>没有适合的节点，新 Pod 将一直处于 Pending 状态。</translation>
    </message>
    <message>
        <source>These running Pods would have to move: %1</source>
        <translation>以下正在运行的 Pod 将不得不迁移：%1</translation>
    </message>
    <message>
        <source>The journal has nothing to undo in %1.</source>
        <translation>操作日志在 %1 中没有可撤销的内容。</translation>
    </message>
    <message>
        <source>Undo %1: %2</source>
        <translation>撤销 %1：%2</translation>
    </message>
    <message>
        <source>%1 is left as it is. %2</source>
        <translation>%1 保持原样。%2</translation>
    </message>
    <message>
        <source>It has been deleted or replaced since.</source>
        <translation>此后它已被删除或替换。</translation>
    </message>
    <message>
        <source>Its controller makes it again.</source>
        <translation>其控制器会重新创建它。</translation>
    </message>
    <message>
        <source>It has been created again since.</source>
        <translation>此后它已被重新创建。</translation>
    </message>
    <message>
        <source>%1 is still terminating, and can be brought back only once it is gone.</source>
        <translation>%1 仍在终止中，要等它消失后才能恢复。</translation>
    </message>
    <message>
        <source>It is still there.</source>
        <translation>它仍然存在。</translation>
    </message>
    <message>
        <source>%1: %2 has changed since. Undoing it overwrites that change.</source>
        <translation>%1：%2 此后已被更改。撤销会覆盖该更改。</translation>
    </message>
    <message>
        <source>It is gone.</source>
        <translation>它已不存在。</translation>
    </message>
    <message>
        <source>%1 comes back without its owner %2 %3, which is gone.</source>
        <translation>%1 将被恢复，但不再有已不存在的属主 %2 %3。</translation>
    </message>
    <message>
        <source>%1 comes back, but the data on its volume does not.</source>
        <translation>%1 会被恢复，但其卷上的数据不会。</translation>
    </message>
    <message>
        <source>%1 has been filled since, with %2 for one. Removing it would delete that too.</source>
        <translation>%1 此后已有内容，例如 %2。移除它会将这些一并删除。</translation>
    </message>
    <message>
        <source>Entry %1 was written to another cluster (%2, at %3), not to %4.</source>
        <translation>条目 %1 写入的是另一个集群（%2，位于 %3），而不是 %4。</translation>
    </message>
    <message>
        <source>Entry %1 is still being written.</source>
        <translation>条目 %1 仍在写入中。</translation>
    </message>
    <message>
        <source>Entry %1 has already been undone, by entry %2.</source>
        <translation>条目 %1 已被条目 %2 撤销。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>无法运行 %1：%2</translation>
    </message>
    <message>
        <source>%1 printed more than the limit of %2 MiB.</source>
        <translation>%1 的输出超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation>%1 未能按时结束。</translation>
    </message>
    <message>
        <source>%1 failed with exit status %2. %3</source>
        <translation>%1 失败，退出状态为 %2。%3</translation>
    </message>
    <message>
        <source>%1 is not a program that can be run.</source>
        <translation>%1 不是可运行的程序。</translation>
    </message>
    <message>
        <source>The program %1 was not found. Looked in: %2</source>
        <translation>未找到程序 %1。已查找：%2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Out of memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>Your account lacks the right &quot;%1&quot; on %2.</source>
        <translation>您的账户没有对 %2 的“%1”权限。</translation>
    </message>
    <message>
        <source>The server&apos;s answer cannot be decoded.</source>
        <translation>无法解码服务器的响应。</translation>
    </message>
    <message>
        <source>Read only in %1, since it cannot be listed across the cluster.</source>
        <translation>由于无法在整个集群中列举，仅在 %1 中读取。</translation>
    </message>
    <message>
        <source>Whether the server has %1 is unknown, because %2 cannot be read: %3</source>
        <translation>无法确定服务器是否有 %1，因为无法读取 %2：%3</translation>
    </message>
    <message>
        <source>The server has no kind %1 in %2. Is its CRD installed?</source>
        <translation>服务器在 %2 中没有类别 %1。是否已安装其 CRD？</translation>
    </message>
    <message>
        <source>The server has no resource type &quot;%1&quot;.</source>
        <translation>服务器没有资源类型“%1”。</translation>
    </message>
    <message>
        <source>The scope of this context leaves out %1.</source>
        <translation>此上下文的范围不包括 %1。</translation>
    </message>
    <message>
        <source>%1 was not found in %2.</source>
        <translation>在 %2 中未找到 %1。</translation>
    </message>
    <message>
        <source>%1: the proxy-url of &quot;%2&quot; must start with http://, https:// or socks5://.</source>
        <translation>%1：“%2”的 proxy-url 必须以 http://、https:// 或 socks5:// 开头。</translation>
    </message>
    <message>
        <source>Sign-in to %1 failed: %2</source>
        <translation>登录 %1 失败：%2</translation>
    </message>
    <message>
        <source>The stored %1 token has expired, and Kubernetes no longer supports this auth-provider. In %2, replace the auth-provider of &quot;%3&quot; with:
%4</source>
        <translation>保存的 %1 令牌已过期，而 Kubernetes 已不再支持此 auth-provider。请在 %2 中将“%3”的 auth-provider 替换为：
%4</translation>
    </message>
    <message>
        <source>The token file of &quot;%1&quot; is empty.</source>
        <translation>“%1”的令牌文件为空。</translation>
    </message>
    <message>
        <source>The auth-provider &quot;%1&quot; is not known. Use an exec plugin instead.</source>
        <translation>未知的 auth-provider“%1”。请改用 exec 插件。</translation>
    </message>
    <message>
        <source>%1: %2 must be a list.</source>
        <translation>%1：%2 必须是列表。</translation>
    </message>
    <message>
        <source>Its API service is not available.</source>
        <translation>其 API 服务不可用。</translation>
    </message>
    <message>
        <source>The server&apos;s answer to %1 is not that of a Kubernetes API server.</source>
        <translation>服务器对 %1 的响应不像是来自 Kubernetes API 服务器。</translation>
    </message>
    <message>
        <source>The exec plugin&apos;s apiVersion &quot;%1&quot; is not supported. Use %2.</source>
        <translation>不支持 exec 插件的 apiVersion“%1”。请使用 %2。</translation>
    </message>
    <message>
        <source>The exec plugin needs an interactiveMode of Never, IfAvailable or Always.</source>
        <translation>exec 插件的 interactiveMode 必须为 Never、IfAvailable 或 Always。</translation>
    </message>
    <message>
        <source>The exec plugin has interactiveMode Always, and so needs a terminal. Use IfAvailable, or start Mainstay from a terminal.</source>
        <translation>exec 插件的 interactiveMode 为 Always，因此需要终端。请使用 IfAvailable，或从终端启动 Mainstay。</translation>
    </message>
    <message>
        <source>It did not print an ExecCredential of %1.</source>
        <translation>它没有输出 %1 的 ExecCredential。</translation>
    </message>
    <message>
        <source>It gave neither a token nor a certificate with its key.</source>
        <translation>它既没有给出令牌，也没有给出证书及其密钥。</translation>
    </message>
    <message>
        <source>The connection was dropped.</source>
        <translation>连接已断开。</translation>
    </message>
    <message>
        <source>The server stopped answering.</source>
        <translation>服务器不再响应。</translation>
    </message>
    <message>
        <source>A token or user name holds a line break, so it cannot be sent.</source>
        <translation>令牌或用户名中含有换行符，因此无法发送。</translation>
    </message>
    <message>
        <source>Not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>%1: %2 lists the name &quot;%3&quot; twice.</source>
        <translation>%1：%2 中名称“%3”出现了两次。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; sets both %3 and %4. Keep one of them.</source>
        <translation>%1：“%2”同时设置了 %3 和 %4。请只保留一个。</translation>
    </message>
    <message>
        <source>%1: %2 of &quot;%3&quot; is not valid base64.</source>
        <translation>%1：“%3”的 %2 不是有效的 base64。</translation>
    </message>
    <message>
        <source>The context &quot;%1&quot; names the cluster &quot;%2&quot;, which no kubeconfig file defines.</source>
        <translation>上下文“%1”引用了集群“%2”，但没有任何 kubeconfig 文件定义它。</translation>
    </message>
    <message>
        <source>The context &quot;%1&quot; names the user &quot;%2&quot;, which no kubeconfig file defines.</source>
        <translation>上下文“%1”引用了用户“%2”，但没有任何 kubeconfig 文件定义它。</translation>
    </message>
    <message>
        <source>%1: the cluster &quot;%2&quot; has no valid server address.</source>
        <translation>%1：集群“%2”没有有效的服务器地址。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; sets %3 without %4.</source>
        <translation>%1：“%2”设置了 %3，却没有设置 %4。</translation>
    </message>
    <message>
        <source>%1 is not a kubeconfig file.</source>
        <translation>%1 不是 kubeconfig 文件。</translation>
    </message>
    <message>
        <source>No kubeconfig context was found. Set KUBECONFIG, pass --kubeconfig, or try the sandbox.</source>
        <translation>未找到 kubeconfig 上下文。请设置 KUBECONFIG、使用 --kubeconfig，或试用沙盒。</translation>
    </message>
    <message>
        <source>No context is current. Choose one with --context: %1</source>
        <translation>没有当前上下文。请用 --context 选择一个：%1</translation>
    </message>
    <message>
        <source>There is no context &quot;%1&quot;. There are: %2</source>
        <translation>没有上下文“%1”。现有：%2</translation>
    </message>
    <message>
        <source>The server&apos;s answer is larger than the limit of %1 MiB.</source>
        <translation>服务器的响应超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The user &quot;%1&quot; is no longer in the file.</source>
        <translation>文件中已没有用户“%1”。</translation>
    </message>
    <message>
        <source>The new tokens cannot be saved without rewriting the file. Refresh them with kubectl.</source>
        <translation>不重写文件就无法保存新令牌。请用 kubectl 刷新它们。</translation>
    </message>
    <message>
        <source>%1 answered %2 %3. Sign in again to get a new refresh token.</source>
        <translation>%1 返回了 %2 %3。请重新登录以获取新的刷新令牌。</translation>
    </message>
    <message>
        <source>The issuer %1 names no https token endpoint, so the refresh token was not sent.</source>
        <translation>颁发者 %1 未给出 https 令牌端点，因此未发送刷新令牌。</translation>
    </message>
    <message>
        <source>The id-token of &quot;%1&quot; has expired, and it has no %2 to refresh it with.</source>
        <translation>“%1”的 id-token 已过期，且没有可用于刷新的 %2。</translation>
    </message>
    <message>
        <source>The issuer&apos;s answer holds no id_token. Sign in again with the openid scope.</source>
        <translation>颁发者的响应中没有 id_token。请使用 openid 作用域重新登录。</translation>
    </message>
    <message>
        <source>The server sent an object larger than the limit of %1 MiB.</source>
        <translation>服务器发送的对象超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The server sent a watch event of an unknown type.</source>
        <translation>服务器发送了未知类型的监视事件。</translation>
    </message>
    <message>
        <source>%1 needs a namespace.</source>
        <translation>%1 需要命名空间。</translation>
    </message>
    <message>
        <source>The server refused the login (401 Unauthorized). Sign in again, or check this context&apos;s user in the kubeconfig.</source>
        <translation>服务器拒绝了登录（401 Unauthorized）。请重新登录，或检查 kubeconfig 中此上下文的用户。</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>服务器返回了状态 %1。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted. Check certificate-authority and tls-server-name in the kubeconfig.</source>
        <translation>服务器的证书不受信任。请检查 kubeconfig 中的 certificate-authority 和 tls-server-name。</translation>
    </message>
    <message>
        <source>Check that the cluster is running, and your VPN or proxy.</source>
        <translation>请确认集群正在运行，并检查您的 VPN 或代理。</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation>无法连接 %1：%2</translation>
    </message>
    <message>
        <source>It does not hold a readable Helm release.</source>
        <translation>其中没有可读取的 Helm 发布。</translation>
    </message>
    <message>
        <source>The release unpacks to more than the limit of %1 MiB.</source>
        <translation>该发布解压后超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 did not print its version. Is it istioctl?</source>
        <translation>%1 没有输出其版本。它是 istioctl 吗？</translation>
    </message>
    <message>
        <source>Cannot create a temporary folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>Progressing</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>删除中</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Nested deeper than the limit of %1 levels.</source>
        <translation>嵌套深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid key: use an optional DNS name and /, then up to 63 letters, digits, -, _ or ., with a letter or digit at each end.</source>
        <translation>“%1”不是有效的键：可先写 DNS 名称和 /，其后最多 63 个字母、数字、-、_ 或 .，且首尾须为字母或数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value: use up to 63 letters, digits, -, _ or ., with a letter or digit at each end.</source>
        <translation>“%1”不是有效的值：最多 63 个字母、数字、-、_ 或 .，且首尾须为字母或数字。</translation>
    </message>
    <message>
        <source>%1 must be a map.</source>
        <translation>%1 必须是映射。</translation>
    </message>
    <message>
        <source>%1[&quot;%2&quot;] must be a string. Put its value in quotes.</source>
        <translation>%1[&quot;%2&quot;] 必须是字符串。请给它的值加上引号。</translation>
    </message>
    <message>
        <source>This is not a Kubernetes object.</source>
        <translation>这不是 Kubernetes 对象。</translation>
    </message>
    <message>
        <source>This object has no %1.</source>
        <translation>此对象缺少 %1。</translation>
    </message>
    <message>
        <source>metadata.%1 must be a string. Put it in quotes.</source>
        <translation>metadata.%1 必须是字符串。请给它加上引号。</translation>
    </message>
    <message>
        <source>%1, item %2</source>
        <translation>%1，第 %2 项</translation>
    </message>
    <message>
        <source>Cannot read the folder %1.</source>
        <translation>无法读取文件夹 %1。</translation>
    </message>
    <message>
        <source>The folder %1 holds no .yaml, .yml or .json file.</source>
        <translation>文件夹 %1 中没有 .yaml、.yml 或 .json 文件。</translation>
    </message>
    <message>
        <source>%1 must be compared with one whole number.</source>
        <translation>%1 必须与一个整数比较。</translation>
    </message>
    <message>
        <source>For %1, In and NotIn need values, and Exists and DoesNotExist take none.</source>
        <translation>对于 %1，In 和 NotIn 需要值，而 Exists 和 DoesNotExist 不接受值。</translation>
    </message>
    <message>
        <source>The selector ends too soon.</source>
        <translation>选择器不完整。</translation>
    </message>
    <message>
        <source>The selector cannot be read from &quot;%1&quot; on.</source>
        <translation>选择器从“%1”起无法解析。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a selector operator.</source>
        <translation>“%1”不是选择器运算符。</translation>
    </message>
    <message>
        <source>There is no selector.</source>
        <translation>没有选择器。</translation>
    </message>
    <message>
        <source>Not readable as text (%1). Save the file as UTF-8.</source>
        <translation>无法作为文本读取（%1）。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Not valid YAML: %1</source>
        <translation>不是有效的 YAML：%1</translation>
    </message>
    <message>
        <source> (%1 at line %2)</source>
        <translation>（第 %2 行：%1）</translation>
    </message>
    <message>
        <source>This line holds a tab; YAML is indented with spaces.</source>
        <translation>此行含有制表符；YAML 应使用空格缩进。</translation>
    </message>
    <message>
        <source>Aliases expand past the limit of %1 MiB.</source>
        <translation>别名展开后超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>This alias has no finished anchor before it. Quote a value that starts with *.</source>
        <translation>此别名之前没有完整的锚点。以 * 开头的值请加上引号。</translation>
    </message>
    <message>
        <source>This value is not valid base64.</source>
        <translation>此值不是有效的 base64。</translation>
    </message>
    <message>
        <source>JSON has no form for .inf or .nan. Quote the value.</source>
        <translation>JSON 无法表示 .inf 或 .nan。请给该值加上引号。</translation>
    </message>
    <message>
        <source>A key must be plain text. Is this a template that was not rendered?</source>
        <translation>键必须是纯文本。这是否是尚未渲染的模板？</translation>
    </message>
    <message>
        <source>This line starts with a no-break space or an invisible character.</source>
        <translation>此行以不换行空格或不可见字符开头。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice. Is a --- line missing?</source>
        <translation>键“%1”出现了两次。是否缺少 --- 行？</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice. As with kubectl, the last one counts.</source>
        <translation>键“%1”出现了两次。与 kubectl 相同，以最后一个为准。</translation>
    </message>
    <message>
        <source>&lt;&lt; needs a map or a list of maps.</source>
        <translation>&lt;&lt; 需要映射或映射的列表。</translation>
    </message>
    <message>
        <source>%1 must hold exactly one document, but holds %2.</source>
        <translation>%1 必须恰好包含一个文档，但实际有 %2 个。</translation>
    </message>
    <message>
        <source>The journal %1 is damaged. Move it away to start a new one; its entries can then no longer be undone.</source>
        <translation>操作日志 %1 已损坏。将其移走即可新建一个；届时其中的条目将无法再撤销。</translation>
    </message>
    <message>
        <source>Cannot use the journal %1: %2</source>
        <translation>无法使用操作日志 %1：%2</translation>
    </message>
    <message>
        <source>This Plan was made for %1, not for %2.</source>
        <translation>此计划是为 %1 制定的，而不是 %2。</translation>
    </message>
    <message>
        <source>%1: the server&apos;s dry run failed: %2</source>
        <translation>%1：服务器试运行失败：%2</translation>
    </message>
    <message>
        <source>%1 is a snapshot, and so read-only.</source>
        <translation>%1 是快照，因此为只读。</translation>
    </message>
    <message>
        <source>The context %1 is read-only.</source>
        <translation>上下文 %1 为只读。</translation>
    </message>
    <message>
        <source>It depends on an earlier step, and is checked just before its write.</source>
        <translation>它依赖于先前的步骤，将在写入前一刻检查。</translation>
    </message>
    <message>
        <source>it has been created</source>
        <translation>它已被创建</translation>
    </message>
    <message>
        <source>it has been deleted</source>
        <translation>它已被删除</translation>
    </message>
    <message>
        <source>it has been deleted and created anew</source>
        <translation>它已被删除并重新创建</translation>
    </message>
    <message>
        <source>it is being deleted</source>
        <translation>它正在被删除</translation>
    </message>
    <message>
        <source>%1 has changed %2</source>
        <translation>%1 更改了 %2</translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation>%1 已改变</translation>
    </message>
    <message>
        <source>its field managers have changed</source>
        <translation>其字段管理者已改变</translation>
    </message>
    <message>
        <source>%1 has moved since the review: %2. Review it again.</source>
        <translation>%1 在审阅之后发生了变化：%2。请重新审阅。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Mainstay. Upgrade to read it.</source>
        <translation>%1 由较新版本的 Mainstay 写入。请升级后再读取。</translation>
    </message>
    <message>
        <source>undone by %1</source>
        <translation>已被 %1 撤销</translation>
    </message>
    <message>
        <source>finished by %1</source>
        <translation>已由 %1 完成</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>There is no keychain.</source>
        <translation>没有钥匙串。</translation>
    </message>
    <message>
        <source>Journal entry %1</source>
        <translation>日志条目 %1</translation>
    </message>
    <message>
        <source>may have been written</source>
        <translation>可能已写入</translation>
    </message>
    <message>
        <source>written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>not written</source>
        <translation>未写入</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>正在等待 %1</translation>
    </message>
    <message>
        <source>The old object is still terminating, so the new one was not created.</source>
        <translation>旧对象仍在终止中，因此未创建新对象。</translation>
    </message>
    <message>
        <source>The keychain does not hold a usable key.</source>
        <translation>钥匙串中没有可用的密钥。</translation>
    </message>
    <message>
        <source>Encryption failed.</source>
        <translation>加密失败。</translation>
    </message>
    <message>
        <source>The key in the keychain does not open it.</source>
        <translation>钥匙串中的密钥无法解密它。</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Extra fields</source>
        <translation>有多余字段</translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation>已漂移</translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) to change</source>
        <translation>
            <numerusform>%n 个字段待更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missing object(s)</source>
        <translation>
            <numerusform>%n 个对象缺失</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra field(s)</source>
        <translation>
            <numerusform>%n 个多余字段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stale object(s)</source>
        <translation>
            <numerusform>%n 个过时对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Something keeps deleting %1, so it is no longer created.</source>
        <translation>有某方不断删除 %1，因此不再创建它。</translation>
    </message>
    <message>
        <source>%1 keeps changing %2 of %3 back, so that field is no longer repaired.</source>
        <translation>%1 不断将 %3 的 %2 改回去，因此不再修复该字段。</translation>
    </message>
    <message>
        <source>Another manager</source>
        <translation>另一个管理者</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>监视中</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>Standing by</source>
        <translation>待命</translation>
    </message>
    <message>
        <source>Waiting for review</source>
        <translation>等待审阅</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>Owner deleted</source>
        <translation>属主已删除</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>Nothing is repaired any more.</source>
        <translation>不再修复任何内容。</translation>
    </message>
    <message>
        <source>The desired state has changed since it was reviewed.</source>
        <translation>期望状态在审阅之后已改变。</translation>
    </message>
    <message>
        <source>The IstioOperator is paused.</source>
        <translation>IstioOperator 已暂停。</translation>
    </message>
    <message>
        <source>The Lease cannot be taken: %1</source>
        <translation>无法获取 Lease：%1</translation>
    </message>
    <message>
        <source>%1 holds the Lease.</source>
        <translation>%1 持有 Lease。</translation>
    </message>
    <message>
        <source>The Lease was lost.</source>
        <translation>Lease 已丢失。</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>修复 %1</translation>
    </message>
    <message numerus="yes">
        <source>Released %n object(s), because their owner is being deleted.</source>
        <translation>
            <numerusform>已释放 %n 个对象，因为其属主正在被删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Still loading.</source>
        <translation>仍在加载。</translation>
    </message>
    <message>
        <source>%1 has been deleted or replaced.</source>
        <translation>%1 已被删除或替换。</translation>
    </message>
    <message>
        <source>It stays, and loses its reference to the deleted owner.</source>
        <translation>它会保留，并失去对被删除属主的引用。</translation>
    </message>
    <message>
        <source>It stays, because %1 owns it too.</source>
        <translation>它会保留，因为 %1 也拥有它。</translation>
    </message>
    <message>
        <source>It stays, because no controller deletes this owner&apos;s members.</source>
        <translation>它会保留，因为没有控制器会删除此属主的成员。</translation>
    </message>
    <message>
        <source>It stays, because %1 does not delete it.</source>
        <translation>它会保留，因为 %1 不会删除它。</translation>
    </message>
    <message>
        <source>There are several installs named %1. Choose one: %2</source>
        <translation>有多个名为 %1 的安装。请选择一个：%2</translation>
    </message>
    <message>
        <source>Nothing in %1 belongs to %2.</source>
        <translation>%1 中没有任何对象属于 %2。</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>现有：%1。</translation>
    </message>
    <message>
        <source>Helm manages %1 only once an install or upgrade of %2 includes it.</source>
        <translation>只有当 %2 的某次安装或升级包含 %1 之后，Helm 才会管理它。</translation>
    </message>
    <message>
        <source>%1 is Helm&apos;s own record of the release.</source>
        <translation>%1 是 Helm 自己的发布记录。</translation>
    </message>
    <message>
        <source>While the stored manifest of %2 lists %1, helm uninstall deletes it anyway. To prevent that, upgrade the release with helm.sh/resource-policy: keep on it first.</source>
        <translation>只要 %2 保存的清单中仍列有 %1，helm uninstall 就仍会删除它。若要避免，请先为它加上 helm.sh/resource-policy: keep 并升级该发布。</translation>
    </message>
    <message>
        <source>%1: the label istio.io/rev would turn on sidecar injection there.</source>
        <translation>%1：标签 istio.io/rev 会在那里启用 Sidecar 注入。</translation>
    </message>
    <message>
        <source>%1 cannot be a member of an Istio install.</source>
        <translation>%1 不能成为 Istio 安装的成员。</translation>
    </message>
    <message>
        <source>%1: Istio %2 deletes whatever carries its labels and is not in its manifest, and nothing can prevent that before 1.19. Add the object to the install instead.</source>
        <translation>%1：Istio %2 会删除所有带有其标签却不在其清单中的对象，1.19 之前无法阻止。请改为将该对象加入安装。</translation>
    </message>
    <message>
        <source>%1 is marked not-pruned, so Istio&apos;s installer keeps it. It is still deleted if the install is removed.</source>
        <translation>%1 会被标记为 not-pruned，因此 Istio 的安装程序会保留它。移除该安装时它仍会被删除。</translation>
    </message>
    <message>
        <source>%1 will be served only by the istiod of revision %2.</source>
        <translation>%1 将仅由修订版本 %2 的 istiod 处理。</translation>
    </message>
    <message>
        <source>If %1 is still in the install&apos;s manifest, the installer labels it again at its next run.</source>
        <translation>如果 %1 仍在该安装的清单中，安装程序下次运行时会重新给它加上标签。</translation>
    </message>
    <message>
        <source>owner reference</source>
        <translation>属主引用</translation>
    </message>
    <message>
        <source>Istio labels</source>
        <translation>Istio 标签</translation>
    </message>
    <message>
        <source>Helm annotations</source>
        <translation>Helm 注解</translation>
    </message>
    <message>
        <source>Argo CD tracking</source>
        <translation>Argo CD 跟踪</translation>
    </message>
    <message>
        <source>same name (inferred)</source>
        <translation>同名（推断）</translation>
    </message>
    <message>
        <source>%1 (revision %2)</source>
        <translation>%1（修订版本 %2）</translation>
    </message>
    <message>
        <source>On hold: %1</source>
        <translation>已冻结：%1</translation>
    </message>
    <message>
        <source>On hold until %1: %2</source>
        <translation>冻结至 %1：%2</translation>
    </message>
    <message>
        <source>%1 %2 controls it.</source>
        <translation>它由 %1 %2 控制。</translation>
    </message>
    <message>
        <source>It is already owned, and matches the selector.</source>
        <translation>它已归属于此，且匹配选择器。</translation>
    </message>
    <message>
        <source>It does not match the selector.</source>
        <translation>它不匹配选择器。</translation>
    </message>
    <message>
        <source>The owner is being deleted.</source>
        <translation>属主正在被删除。</translation>
    </message>
    <message>
        <source>It is owned, but no longer matches the selector.</source>
        <translation>它归属于此，但已不再匹配选择器。</translation>
    </message>
    <message>
        <source>This owner cannot own it.</source>
        <translation>此属主无法拥有它。</translation>
    </message>
    <message>
        <source>It has no controller, and matches the selector.</source>
        <translation>它没有控制器，且匹配选择器。</translation>
    </message>
    <message>
        <source>%1 is cluster-scoped, and cannot be owned by the namespaced %2.</source>
        <translation>%1 是集群范围的对象，不能归属于命名空间范围的 %2。</translation>
    </message>
    <message>
        <source>%1 is in another namespace than %2. The garbage collector would not find that owner, and would delete the object.</source>
        <translation>%1 与 %2 不在同一命名空间。垃圾收集器将找不到该属主，并会删除此对象。</translation>
    </message>
    <message>
        <source>%1 cannot own anything.</source>
        <translation>%1 不能拥有任何对象。</translation>
    </message>
    <message>
        <source>%1 is controlled by %2 %3, which may take it back or replace it.</source>
        <translation>%1 由 %2 %3 控制，后者可能将其收回或替换。</translation>
    </message>
    <message>
        <source>%2 will count %1 among its own, and may scale it away.</source>
        <translation>%2 会将 %1 计入自己名下，并可能在缩容时删除它。</translation>
    </message>
    <message>
        <source>%1 does not match the selector of %2, whose controller will release it again.</source>
        <translation>%1 不匹配 %2 的选择器，其控制器会再次释放它。</translation>
    </message>
    <message>
        <source>Deleting %2 will also delete %1.</source>
        <translation>删除 %2 时也会删除 %1。</translation>
    </message>
    <message>
        <source>%1 still matches the selector of %2, whose controller will take it back.</source>
        <translation>%1 仍匹配 %2 的选择器，其控制器会将它收回。</translation>
    </message>
    <message numerus="yes">
        <source>%n injected Pod(s)</source>
        <translation>
            <numerusform>%n 个已注入的 Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>A CRD or a Namespace is never pruned.</source>
        <translation>CRD 和 Namespace 永远不会被清理。</translation>
    </message>
    <message>
        <source>It is marked not-pruned.</source>
        <translation>它已标记为 not-pruned。</translation>
    </message>
    <message>
        <source>It is marked helm.sh/resource-policy: keep.</source>
        <translation>它已标记为 helm.sh/resource-policy: keep。</translation>
    </message>
    <message>
        <source>update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>extra</source>
        <translation>多余</translation>
    </message>
    <message>
        <source>controlled</source>
        <translation>受控</translation>
    </message>
    <message>
        <source>The desired value moved; the live one did not.</source>
        <translation>期望值变了，实时值没有变。</translation>
    </message>
    <message>
        <source>The live value moved; the desired one did not.</source>
        <translation>实时值变了，期望值没有变。</translation>
    </message>
    <message>
        <source>The live and the desired value both moved, differently.</source>
        <translation>实时值和期望值都变了，且互不相同。</translation>
    </message>
    <message>
        <source>Only the live object has it. It is kept unless you choose to remove it.</source>
        <translation>仅实时对象中有它。除非您选择移除，否则会保留。</translation>
    </message>
    <message>
        <source>Its rightful controller sets it. It is kept.</source>
        <translation>它由负责它的控制器设置，将被保留。</translation>
    </message>
    <message>
        <source>It has no path.</source>
        <translation>它没有路径。</translation>
    </message>
    <message>
        <source>It has no &quot;from&quot;.</source>
        <translation>它没有“from”。</translation>
    </message>
    <message>
        <source>The test failed.</source>
        <translation>测试未通过。</translation>
    </message>
    <message>
        <source>The result grows past the limit of %1 MiB.</source>
        <translation>结果超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>A value cannot move into itself.</source>
        <translation>值不能移动到其自身内部。</translation>
    </message>
    <message>
        <source>Its path leads through a value that is neither a map nor a list.</source>
        <translation>其路径经过了一个既非映射也非列表的值。</translation>
    </message>
    <message>
        <source>A JSON Patch is a list of operations.</source>
        <translation>JSON Patch 应是操作的列表。</translation>
    </message>
    <message>
        <source>A JSON Patch may hold at most %1 operations.</source>
        <translation>JSON Patch 最多只能包含 %1 个操作。</translation>
    </message>
    <message>
        <source>Operation %1 (%2 %3)</source>
        <translation>操作 %1（%2 %3）</translation>
    </message>
    <message>
        <source>Only built-in kinds take strategic patches. Use the patch type auto, merge or json.</source>
        <translation>只有内置类别接受 strategic 补丁。请使用补丁类型 auto、merge 或 json。</translation>
    </message>
    <message>
        <source>A %1 patch cannot express this change. Use the patch type auto or json.</source>
        <translation>%1 补丁无法表达此更改。请使用补丁类型 auto 或 json。</translation>
    </message>
    <message>
        <source>A three-way patch needs three maps.</source>
        <translation>三方补丁需要三个映射。</translation>
    </message>
    <message>
        <source>Server-side apply refuses a list that repeats a key. Use the patch type auto or json.</source>
        <translation>服务器端应用会拒绝含重复键的列表。请使用补丁类型 auto 或 json。</translation>
    </message>
    <message>
        <source>Name the type of the patch: strategic, merge, json or apply.</source>
        <translation>请指定补丁的类型：strategic、merge、json 或 apply。</translation>
    </message>
    <message>
        <source>An apply and the object it changes must both be maps.</source>
        <translation>apply 及其更改的对象都必须是映射。</translation>
    </message>
    <message>
        <source>$patch must be &quot;replace&quot; or &quot;delete&quot;, not %1.</source>
        <translation>$patch 必须是“replace”或“delete”，而不是 %1。</translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation>%1 必须是列表。</translation>
    </message>
    <message>
        <source>$retainKeys must list &quot;%1&quot;, which the patch sets.</source>
        <translation>$retainKeys 必须列出补丁所设置的“%1”。</translation>
    </message>
    <message>
        <source>The items of %1 do not follow its $setElementOrder.</source>
        <translation>%1 的各项与其 $setElementOrder 不一致。</translation>
    </message>
    <message>
        <source>A strategic patch and the object it changes must both be maps.</source>
        <translation>strategic 补丁及其更改的对象都必须是映射。</translation>
    </message>
    <message>
        <source>A strategic patch cannot change %1 safely, because it lists %2 more than once. Use the patch type auto or json.</source>
        <translation>strategic 补丁无法安全地更改 %1，因为其中 %2 出现了不止一次。请使用补丁类型 auto 或 json。</translation>
    </message>
    <message>
        <source>A list item lacks its merge key &quot;%1&quot;.</source>
        <translation>某个列表项缺少其合并键“%1”。</translation>
    </message>
    <message>
        <source>create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>deferred</source>
        <translation>已推迟</translation>
    </message>
    <message>
        <source>not permitted</source>
        <translation>无权限</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Conflict in %1: %2 was changed both in the cluster and in the desired state. The desired value overwrites the live one.</source>
        <translation>%1 中有冲突：%2 在集群和期望状态中都被更改过。期望值将覆盖实时值。</translation>
    </message>
    <message>
        <source>The server warns about %1: %2</source>
        <translation>服务器对 %1 发出警告：%2</translation>
    </message>
    <message>
        <source>%1 will be deleted and created anew.</source>
        <translation>%1 将被删除并重新创建。</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>以及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>This restarts the Pods of %1.</source>
        <translation>这会重启 %1 的 Pod。</translation>
    </message>
    <message>
        <source>A comparison cannot be applied.</source>
        <translation>比较结果不能应用。</translation>
    </message>
    <message>
        <source>order of the items</source>
        <translation>各项的顺序</translation>
    </message>
    <message>
        <source>immutable</source>
        <translation>不可变</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>originally: %1</source>
        <translation>原为：%1</translation>
    </message>
    <message>
        <source>stale: not in the desired state</source>
        <translation>过时：不在期望状态中</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，由 %2 执行</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>What will follow</source>
        <translation>随后将发生</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Blocker: %1</source>
        <translation>阻止项：%1</translation>
    </message>
    <message>
        <source>set by %1</source>
        <translation>由 %1 设置</translation>
    </message>
    <message>
        <source>%1, %2 ago</source>
        <translation>%1，%2 前</translation>
    </message>
    <message>
        <source>field managers only</source>
        <translation>仅字段管理者</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1，身份为 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) differ.</source>
        <translation>
            <numerusform>%n 个对象有差异。</numerusform>
        </translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>没有差异。</translation>
    </message>
    <message numerus="yes">
        <source>%n to create</source>
        <translation>
            <numerusform>%n 个待创建</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to change</source>
        <translation>
            <numerusform>%n 个待更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to replace</source>
        <translation>
            <numerusform>%n 个待替换</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to delete</source>
        <translation>
            <numerusform>%n 个待删除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted in consequence</source>
        <translation>
            <numerusform>%n 个将随之删除</numerusform>
        </translation>
    </message>
    <message>
        <source>Partly checked; nothing to write</source>
        <translation>部分检查；无需写入</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>无需更改</translation>
    </message>
    <message numerus="yes">
        <source>%n stale</source>
        <translation>
            <numerusform>%n 个过时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left unchanged</source>
        <translation>
            <numerusform>%n 个保持不变</numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked by the server, and not permitted: %1</source>
        <translation>未经服务器检查，且没有权限：%1</translation>
    </message>
    <message>
        <source>Not checked by the server.</source>
        <translation>未经服务器检查。</translation>
    </message>
    <message>
        <source>Server dry run: %1.</source>
        <translation>服务器试运行：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n object(s). Journal entry %1 can undo it.</source>
        <translation>
            <numerusform>已写入 %n 个对象。可通过日志条目 %1 撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped after writing %1 of %2. Run it again to finish, or undo journal entry %3.</source>
        <translation>写入 %2 个中的 %1 个后停止。再次运行即可完成，或撤销日志条目 %3。</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>修订版本 %1</translation>
    </message>
    <message>
        <source>missing owner</source>
        <translation>属主缺失</translation>
    </message>
    <message>
        <source>owner not read</source>
        <translation>属主未读取</translation>
    </message>
    <message>
        <source>in a cycle</source>
        <translation>处于循环中</translation>
    </message>
    <message numerus="yes">
        <source>%n owner(s)</source>
        <translation>
            <numerusform>%n 个属主</numerusform>
        </translation>
    </message>
    <message>
        <source>shown in full elsewhere</source>
        <translation>完整内容见别处</translation>
    </message>
    <message>
        <source>on hold</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>Deleting (held by %1)</source>
        <translation>删除中（被 %1 阻留）</translation>
    </message>
    <message>
        <source>Your account may not list them.</source>
        <translation>您的账户无权列举它们。</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>The view of %1 is limited for %2. %3</source>
        <translation>%1 中 %2 的视图受限。%3</translation>
    </message>
    <message>
        <source>Cannot create a certificate.</source>
        <translation>无法创建证书。</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>正在启动沙盒…</translation>
    </message>
    <message>
        <source>The sandbox&apos;s %1 did not start. Its log ends:
%2</source>
        <translation>沙盒的 %1 未能启动。其日志结尾为：
%2</translation>
    </message>
    <message>
        <source>Cannot start the sandbox: %1</source>
        <translation>无法启动沙盒：%1</translation>
    </message>
    <message>
        <source>Cannot download %1: the server answered %2.</source>
        <translation>无法下载 %1：服务器返回了 %2。</translation>
    </message>
    <message>
        <source>Installing %1 from conda-forge…</source>
        <translation>正在从 conda-forge 安装 %1…</translation>
    </message>
    <message>
        <source>Downloading %1…</source>
        <translation>正在下载 %1…</translation>
    </message>
    <message>
        <source>The download of %1 does not match its published SHA-256, and was discarded.</source>
        <translation>下载的 %1 与其公布的 SHA-256 不符，已被丢弃。</translation>
    </message>
    <message>
        <source>needs %1, but has %2</source>
        <translation>需要 %1，但实际为 %2</translation>
    </message>
    <message>
        <source>lacks the label %1</source>
        <translation>缺少标签 %1</translation>
    </message>
    <message>
        <source>does not meet the node affinity %1</source>
        <translation>不满足节点亲和性 %1</translation>
    </message>
    <message>
        <source>has the taint %1, which is not tolerated</source>
        <translation>有未被容忍的污点 %1</translation>
    </message>
    <message>
        <source>is cordoned</source>
        <translation>已被封锁</translation>
    </message>
    <message>
        <source>is not the named node %1</source>
        <translation>不是指定的节点 %1</translation>
    </message>
    <message>
        <source>the RuntimeClass selects another value for %1, so the Pod is refused</source>
        <translation>RuntimeClass 为 %1 选择了另一个值，因此 Pod 会被拒绝</translation>
    </message>
    <message>
        <source>the RuntimeClass %1 does not exist, so the Pod is refused</source>
        <translation>RuntimeClass %1 不存在，因此 Pod 会被拒绝</translation>
    </message>
    <message>
        <source>Not judged: free resources, host ports, volumes, Pod affinity and topology spread.</source>
        <translation>未评估：空闲资源、主机端口、卷、Pod 亲和性和拓扑分布。</translation>
    </message>
    <message>
        <source>%1 %2 has no Pod template, and so no scheduling.</source>
        <translation>%1 %2 没有 Pod 模板，因此没有调度设置。</translation>
    </message>
    <message>
        <source>Node selector: %1</source>
        <translation>节点选择器：%1</translation>
    </message>
    <message>
        <source>Toleration %1: %2</source>
        <translation>容忍度 %1：%2</translation>
    </message>
    <message>
        <source>There is no such toleration.</source>
        <translation>没有这样的容忍度。</translation>
    </message>
    <message>
        <source>The operator must be Equal or Exists.</source>
        <translation>运算符必须是 Equal 或 Exists。</translation>
    </message>
    <message>
        <source>Without a key, the operator must be Exists.</source>
        <translation>没有键时，运算符必须是 Exists。</translation>
    </message>
    <message>
        <source>Exists takes no value.</source>
        <translation>Exists 不接受值。</translation>
    </message>
    <message>
        <source>The effect must be NoSchedule, PreferNoSchedule or NoExecute.</source>
        <translation>效果必须是 NoSchedule、PreferNoSchedule 或 NoExecute。</translation>
    </message>
    <message>
        <source>Seconds need the effect NoExecute.</source>
        <translation>设置秒数时效果必须是 NoExecute。</translation>
    </message>
    <message>
        <source>The settings in %1 are damaged. Repair the file, or move it away to start afresh. %2</source>
        <translation>%1 中的设置已损坏。请修复该文件，或将其移走以重新开始。%2</translation>
    </message>
    <message>
        <source>Cannot lock %1. Is the disk full, or another Mainstay stuck?</source>
        <translation>无法锁定 %1。是否磁盘已满，或另一个 Mainstay 卡住了？</translation>
    </message>
    <message>
        <source>Standard input cannot be remembered as a source.</source>
        <translation>标准输入不能保存为来源。</translation>
    </message>
    <message>
        <source>%1 is not one valid JSON List, and so may be at most %2 MiB. Dump it with kubectl get -o json.</source>
        <translation>%1 不是单个有效的 JSON List，因此最大只能为 %2 MiB。请用 kubectl get -o json 转储。</translation>
    </message>
    <message>
        <source>The server ended the watch at once.</source>
        <translation>服务器立即结束了监视。</translation>
    </message>
    <message>
        <source>Deletion began</source>
        <translation>开始删除</translation>
    </message>
    <message>
        <source>(absent)</source>
        <translation>（不存在）</translation>
    </message>
    <message>
        <source>Status changed</source>
        <translation>状态已更改</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>已创建</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>受限</translation>
    </message>
    <message>
        <source>Stale since %1</source>
        <translation>自 %1 起未更新</translation>
    </message>
    <message>
        <source>Sign-in needed</source>
        <translation>需要登录</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>连接中</translation>
    </message>
    <message>
        <source>Owned by nobody</source>
        <translation>无属主</translation>
    </message>
    <message>
        <source>Owner missing</source>
        <translation>属主缺失</translation>
    </message>
    <message>
        <source>Claimed twice</source>
        <translation>重复认领</translation>
    </message>
    <message>
        <source>Terminating</source>
        <translation>终止中</translation>
    </message>
    <message>
        <source>There is no context &quot;%1&quot;.</source>
        <translation>没有上下文“%1”。</translation>
    </message>
    <message>
        <source>Hand %1 over to Helm</source>
        <translation>将 %1 移交给 Helm</translation>
    </message>
    <message>
        <source>&amp;Release:</source>
        <translation>发布(&amp;R)：</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>&amp;Namespace:</source>
        <translation>命名空间(&amp;N)：</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>&amp;Manifest:</source>
        <translation>清单(&amp;M)：</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Review This Chart…</source>
        <translation>审阅此 Chart…</translation>
    </message>
    <message>
        <source>For each chart in turn (base, istiod, then the gateways):
1. Render it with helm template, using the release name and values that you will install with.
2. Review it here. Mainstay pauses the operator, gives the chart&apos;s objects to Helm, and shows what Helm will change. It deletes none of them.
3. Run helm install.
After the last chart, the IstioOperator is retired.</source>
        <translation>依次处理每个 Chart（base、istiod，然后是各网关）：
1. 使用安装时将采用的发布名称和值，通过 helm template 渲染它。
2. 在此审阅。Mainstay 会暂停 Operator，将该 Chart 的对象交给 Helm，并显示 Helm 将更改的内容。它不会删除其中任何对象。
3. 运行 helm install。
最后一个 Chart 完成后，IstioOperator 将被停用。</translation>
    </message>
    <message>
        <source>Choose the chart&apos;s rendered manifest.</source>
        <translation>请选择该 Chart 渲染后的清单。</translation>
    </message>
    <message>
        <source>Now install it, with the same values:
%1</source>
        <translation>现在请使用相同的值安装它：
%1</translation>
    </message>
    <message>
        <source>Open the context %1 first.</source>
        <translation>请先打开上下文 %1。</translation>
    </message>
    <message>
        <source>Adopt %1</source>
        <translation>接管 %1</translation>
    </message>
    <message>
        <source>Choose an Istio install, a Helm release, or any object. For a release that is not installed yet, type helm/NAME.</source>
        <translation>请选择 Istio 安装、Helm 发布或任意对象。对于尚未安装的发布，请输入 helm/NAME。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>属主(&amp;O)：</translation>
    </message>
    <message>
        <source>Search for the owner</source>
        <translation>搜索属主</translation>
    </message>
    <message>
        <source>Choose an owner.</source>
        <translation>请选择属主。</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>来自(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Selector:</source>
        <translation>选择器(&amp;S)：</translation>
    </message>
    <message>
        <source>By default the owner&apos;s own</source>
        <translation>默认为属主自己的</translation>
    </message>
    <message>
        <source>&amp;Kinds:</source>
        <translation>类别(&amp;K)：</translation>
    </message>
    <message>
        <source>By default ConfigMaps, Secrets, Services and seven more</source>
        <translation>默认为 ConfigMap、Secret、Service 及另外七种</translation>
    </message>
    <message>
        <source>The review lists all that will go with it, and all that will stay. Nothing is deleted yet.</source>
        <translation>审阅中会列出随之删除的一切和将保留的一切。目前还不会删除任何内容。</translation>
    </message>
    <message>
        <source>Delete it first, then what it owns (&amp;background)</source>
        <translation>先删除它，再删除它拥有的对象（&amp;background）</translation>
    </message>
    <message>
        <source>Delete what it owns first, then it (&amp;foreground)</source>
        <translation>先删除它拥有的对象，再删除它（&amp;foreground）</translation>
    </message>
    <message>
        <source>Delete only it, and keep what it owns (&amp;orphan)</source>
        <translation>仅删除它，保留它拥有的对象（&amp;orphan）</translation>
    </message>
    <message>
        <source>Remove a finalizer from %1</source>
        <translation>从 %1 移除终结器</translation>
    </message>
    <message>
        <source>&amp;Finalizer:</source>
        <translation>终结器(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Reason:</source>
        <translation>原因(&amp;R)：</translation>
    </message>
    <message>
        <source>Until it is lifted</source>
        <translation>直到解除</translation>
    </message>
    <message>
        <source>&amp;Apply and Keep Reconciled</source>
        <translation>应用并持续调谐(&amp;A)</translation>
    </message>
    <message>
        <source>Roll out %1</source>
        <translation>推广 %1</translation>
    </message>
    <message>
        <source>&amp;Contexts:</source>
        <translation>上下文(&amp;C)：</translation>
    </message>
    <message>
        <source>Choose at least one context.</source>
        <translation>请至少选择一个上下文。</translation>
    </message>
    <message>
        <source>Compare %1</source>
        <translation>比较 %1</translation>
    </message>
    <message>
        <source>Uids, addresses and the like, which differ between any two clusters, are left out.</source>
        <translation>UID、地址等在任意两个集群间都不同的内容会被略去。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>比较对象(&amp;W)：</translation>
    </message>
    <message>
        <source>Open a second context or a snapshot first.</source>
        <translation>请先打开第二个上下文或快照。</translation>
    </message>
    <message>
        <source>Compare two sets of files</source>
        <translation>比较两组文件</translation>
    </message>
    <message>
        <source>For a pull request, say. No cluster is needed.</source>
        <translation>例如用于拉取请求。无需集群。</translation>
    </message>
    <message>
        <source>&amp;Old:</source>
        <translation>旧(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;New:</source>
        <translation>新(&amp;N)：</translation>
    </message>
    <message>
        <source>Choose both.</source>
        <translation>两者都需要选择。</translation>
    </message>
    <message>
        <source>Give rendered manifests, or the IstioOperator file that istioctl is to render. With no file, istioctl renders the IstioOperator in the cluster.</source>
        <translation>请给出渲染后的清单，或交由 istioctl 渲染的 IstioOperator 文件。未给出文件时，istioctl 会渲染集群中的 IstioOperator。</translation>
    </message>
    <message>
        <source>With no file, the manifest that Helm stored for the release is used.</source>
        <translation>未给出文件时，使用 Helm 为该发布保存的清单。</translation>
    </message>
    <message>
        <source>With no file, each object&apos;s last-applied configuration is used.</source>
        <translation>未给出文件时，使用各对象的 last-applied 配置。</translation>
    </message>
    <message>
        <source>Desired state of %1</source>
        <translation>%1 的期望状态</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Manifests:</source>
        <translation>清单(&amp;M)：</translation>
    </message>
    <message>
        <source>A file, a folder or a kustomization</source>
        <translation>文件、文件夹或 kustomization</translation>
    </message>
    <message>
        <source>&amp;Original:</source>
        <translation>原始(&amp;O)：</translation>
    </message>
    <message>
        <source>Optional: what was last asked for</source>
        <translation>可选：上一次请求的状态</translation>
    </message>
    <message>
        <source>By default the one on PATH</source>
        <translation>默认为 PATH 中的那个</translation>
    </message>
    <message>
        <source>I&amp;gnore:</source>
        <translation>忽略(&amp;G)：</translation>
    </message>
    <message>
        <source>The settings could not be saved</source>
        <translation>无法保存设置</translation>
    </message>
    <message>
        <source>The settings could not be read</source>
        <translation>无法读取设置</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Field manager</source>
        <translation>字段管理者</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>属主</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>On drift</source>
        <translation>漂移时</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Last result</source>
        <translation>上次结果</translation>
    </message>
    <message>
        <source>Next retry</source>
        <translation>下次重试</translation>
    </message>
    <message>
        <source>Last repair</source>
        <translation>上次修复</translation>
    </message>
    <message>
        <source>Loop log</source>
        <translation>循环日志</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>完成…</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Select an owner in a live context to follow its changes.</source>
        <translation>在实时上下文中选择一个属主，以跟踪其更改。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Notify</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Nothing has been written yet.</source>
        <translation>尚未写入任何内容。</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>未选择任何内容</translation>
    </message>
    <message>
        <source>There is no such object in the cluster.</source>
        <translation>集群中没有此对象。</translation>
    </message>
    <message>
        <source>This Secret&apos;s values have not been fetched.</source>
        <translation>尚未获取此 Secret 的值。</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Autoscale from</source>
        <translation>自动扩缩下限</translation>
    </message>
    <message>
        <source>Autoscale to</source>
        <translation>自动扩缩上限</translation>
    </message>
    <message>
        <source>CPU request</source>
        <translation>CPU 请求</translation>
    </message>
    <message>
        <source>Memory request</source>
        <translation>内存请求</translation>
    </message>
    <message>
        <source>CPU limit</source>
        <translation>CPU 限制</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>内存限制</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 必须是整数。</translation>
    </message>
    <message>
        <source>%1 must be a quantity, such as 500m or 2Gi.</source>
        <translation>%1 必须是数量值，例如 500m 或 2Gi。</translation>
    </message>
    <message>
        <source>Ways of editing</source>
        <translation>编辑方式</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>审阅(&amp;R)…</translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation>正在读取集群…</translation>
    </message>
    <message>
        <source>Values are masked. Leave a mask to keep its value, or add a new one under stringData.</source>
        <translation>值已被遮盖。保留遮盖即可沿用原值，或在 stringData 下添加新值。</translation>
    </message>
    <message>
        <source>An empty field leaves the value to the profile.</source>
        <translation>留空的字段将采用配置档中的值。</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Discard your edit?</source>
        <translation>要放弃您的编辑吗？</translation>
    </message>
    <message>
        <source>This owner does not exist, although objects name it.</source>
        <translation>此属主不存在，但有对象引用了它。</translation>
    </message>
    <message>
        <source>This owner could not be read, so whether it exists is unknown.</source>
        <translation>无法读取此属主，因此不知道它是否存在。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>已持续 %1</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Lift…</source>
        <translation>解除…</translation>
    </message>
    <message>
        <source>Your rights</source>
        <translation>您的权限</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>审阅…</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>Desired state</source>
        <translation>期望状态</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Keep reconciled…</source>
        <translation>持续调谐…</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Ownership</source>
        <translation>归属</translation>
    </message>
    <message>
        <source>Owned by</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无属主</translation>
    </message>
    <message>
        <source>Owns</source>
        <translation>拥有</translation>
    </message>
    <message>
        <source>Istio install</source>
        <translation>Istio 安装</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置档</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版本</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>暂停…</translation>
    </message>
    <message>
        <source>The cluster holds no IstioOperator. This install is known by its members&apos; labels.</source>
        <translation>集群中没有 IstioOperator。此安装是根据其成员的标签识别的。</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>(not all could be read)</source>
        <translation>（未能全部读取）</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测</translation>
    </message>
    <message>
        <source>Edit components…</source>
        <translation>编辑组件…</translation>
    </message>
    <message>
        <source>Edit scheduling…</source>
        <translation>编辑调度…</translation>
    </message>
    <message>
        <source>Held by these finalizers</source>
        <translation>被以下终结器阻留</translation>
    </message>
    <message>
        <source>Finalizers</source>
        <translation>终结器</translation>
    </message>
    <message>
        <source>Its loop&apos;s Lease has lapsed.</source>
        <translation>其循环的 Lease 已失效。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Cluster-scoped</source>
        <translation>集群范围</translation>
    </message>
    <message>
        <source>Ownership graph</source>
        <translation>归属图</translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation>导出失败</translation>
    </message>
    <message>
        <source>This field is immutable.</source>
        <translation>此字段不可变。</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s)</source>
        <translation>
            <numerusform>另有 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Original, live and desired</source>
        <translation>原始、实时与期望</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Blockers and warnings</source>
        <translation>阻止项和警告</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>阻止项</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation>上下文 %1</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 未连接。</translation>
    </message>
    <message>
        <source>Nothing could be planned</source>
        <translation>无法制定计划</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source> (context %1 of %2)</source>
        <translation>（第 %1 个上下文，共 %2 个）</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) compared.</source>
        <translation>
            <numerusform>已比较 %n 个对象。</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Asking the server for a dry run…</source>
        <translation>正在请求服务器试运行…</translation>
    </message>
    <message>
        <source>%1 is healthy. %2</source>
        <translation>%1 状况健康。%2</translation>
    </message>
    <message>
        <source>Done. There was nothing to write.</source>
        <translation>完成。没有需要写入的内容。</translation>
    </message>
    <message>
        <source>Review Again</source>
        <translation>重新审阅</translation>
    </message>
    <message>
        <source>&amp;Prune stale objects</source>
        <translation>清理过时对象(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Replace where immutable</source>
        <translation>不可变时替换(&amp;R)</translation>
    </message>
    <message>
        <source>Allow another &amp;version</source>
        <translation>允许其他版本(&amp;V)</translation>
    </message>
    <message>
        <source>Desired &amp;State…</source>
        <translation>期望状态(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Wait until ready</source>
        <translation>等待就绪(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>kubectl Commands</source>
        <translation>kubectl 命令</translation>
    </message>
    <message>
        <source>Hand Edits as an IstioOperator Overlay</source>
        <translation>手动修改（作为 IstioOperator 覆盖层）</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>有差异</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Dry run: %1</source>
        <translation>试运行：%1</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Patch type</source>
        <translation>补丁类型</translation>
    </message>
    <message>
        <source>Views of this object</source>
        <translation>此对象的视图</translation>
    </message>
    <message>
        <source>Scroll the panes sideways</source>
        <translation>横向滚动窗格</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Patch type: %1</source>
        <translation>补丁类型：%1</translation>
    </message>
    <message>
        <source>&amp;Fold unchanged</source>
        <translation>折叠未更改部分(&amp;F)</translation>
    </message>
    <message>
        <source>Fold unchanged lines</source>
        <translation>折叠未更改的行</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一处更改</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处更改</translation>
    </message>
    <message>
        <source>Its owner holds it, but the desired state lacks it.</source>
        <translation>它在属主名下，但不在期望状态中。</translation>
    </message>
    <message>
        <source>This is done by %1, not by Mainstay.</source>
        <translation>此操作由 %1 执行，而不是 Mainstay。</translation>
    </message>
    <message>
        <source>This restarts its Pods.</source>
        <translation>这会重启它的 Pod。</translation>
    </message>
    <message>
        <source>Values are masked; equal masks mean equal values. A changed one can be revealed from its context menu.</source>
        <translation>值已被遮盖；遮盖相同即表示值相同。可通过右键菜单显示已更改的值。</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Desired</source>
        <translation>期望</translation>
    </message>
    <message>
        <source>The object will not exist.</source>
        <translation>该对象将不存在。</translation>
    </message>
    <message>
        <source>Nothing is sent for this object.</source>
        <translation>不会为此对象发送任何内容。</translation>
    </message>
    <message>
        <source>Copy Field Path</source>
        <translation>复制字段路径</translation>
    </message>
    <message>
        <source>Reveal This Value</source>
        <translation>显示此值</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>适合</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Copy the Snippet</source>
        <translation>复制片段</translation>
    </message>
    <message>
        <source>Node selector</source>
        <translation>节点选择器</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>容忍度</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>&amp;Tolerate This Taint</source>
        <translation>容忍此污点(&amp;T)</translation>
    </message>
    <message>
        <source>Scheduling of %1</source>
        <translation>%1 的调度</translation>
    </message>
    <message>
        <source>Reading the nodes…</source>
        <translation>正在读取节点…</translation>
    </message>
    <message>
        <source>Scheduling cannot be edited here</source>
        <translation>无法在此编辑调度</translation>
    </message>
    <message>
        <source>This label is listed twice.</source>
        <translation>此标签出现了两次。</translation>
    </message>
    <message>
        <source>Seconds must be a whole number.</source>
        <translation>秒数必须是整数。</translation>
    </message>
    <message>
        <source>Nodes that fit: %1 of %2.</source>
        <translation>适合的节点：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>Waiting for the login plugin…</source>
        <translation>正在等待登录插件…</translation>
    </message>
    <message>
        <source>Still loading, so this tree is not complete.</source>
        <translation>仍在加载，此树尚不完整。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search by name, kind:pod, health:degraded or a label selector</source>
        <translation>按名称、kind:pod、health:degraded 或标签选择器搜索</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>所有命名空间</translation>
    </message>
    <message>
        <source>Cancel Login</source>
        <translation>取消登录</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>%1 is not open</source>
        <translation>%1 未打开</translation>
    </message>
    <message>
        <source>Mainstay connects, and signs in, only to the contexts that you open.</source>
        <translation>Mainstay 只会连接并登录您打开的上下文。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation>正在登录</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Try other words, another namespace, or all open contexts.</source>
        <translation>请尝试其他关键词、其他命名空间或所有已打开的上下文。</translation>
    </message>
    <message>
        <source>This owner is gone</source>
        <translation>此属主已不存在</translation>
    </message>
    <message>
        <source>Nothing here</source>
        <translation>这里没有内容</translation>
    </message>
    <message>
        <source>No object in the open contexts is on this list.</source>
        <translation>已打开的上下文中没有属于此列表的对象。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln 个匹配项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) watched</source>
        <translation>
            <numerusform>正在监视 %Ln 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has drifted in %2</source>
        <translation>%1 在 %2 中发生了漂移</translation>
    </message>
    <message>
        <source>A Plan is being written</source>
        <translation>正在写入计划</translation>
    </message>
    <message>
        <source>Wait for it, or stop it in its review, before you close the window.</source>
        <translation>关闭窗口之前，请等待它完成，或在其审阅窗口中停止它。</translation>
    </message>
    <message>
        <source>Select a connected context first.</source>
        <translation>请先选择已连接的上下文。</translation>
    </message>
    <message>
        <source>Select an object or an owner first.</source>
        <translation>请先选择对象或属主。</translation>
    </message>
    <message>
        <source>Select an Istio install first.</source>
        <translation>请先选择 Istio 安装。</translation>
    </message>
    <message>
        <source>Select a context first.</source>
        <translation>请先选择上下文。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open Snapshot…</source>
        <translation>打开快照(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder of Manifests…</source>
        <translation>打开清单文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Save Snapshot…</source>
        <translation>保存快照(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Compare Files…</source>
        <translation>比较文件(&amp;C)…</translation>
    </message>
    <message>
        <source>Start the Sand&amp;box</source>
        <translation>启动沙盒(&amp;B)</translation>
    </message>
    <message>
        <source>Open Context</source>
        <translation>打开上下文</translation>
    </message>
    <message>
        <source>Close Context</source>
        <translation>关闭上下文</translation>
    </message>
    <message>
        <source>&amp;Reconnect</source>
        <translation>重新连接(&amp;R)</translation>
    </message>
    <message>
        <source>Select an open context first.</source>
        <translation>请先选择已打开的上下文。</translation>
    </message>
    <message>
        <source>Context Se&amp;ttings…</source>
        <translation>上下文设置(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>About Mainstay</source>
        <translation>关于 Mainstay</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Switch to the graph first.</source>
        <translation>请先切换到图形视图。</translation>
    </message>
    <message>
        <source>There is nowhere to go.</source>
        <translation>没有可前往的位置。</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Command &amp;Palette…</source>
        <translation>命令面板(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Only This Owner</source>
        <translation>仅显示此属主(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>图形(&amp;G)</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>缩放至合适大小</translation>
    </message>
    <message>
        <source>&amp;Export Graph as SVG or PNG…</source>
        <translation>将图形导出为 SVG 或 PNG(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Activity</source>
        <translation>活动(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation>循环(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Owner</source>
        <translation>属主(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Review Drift…</source>
        <translation>审阅漂移(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Keep Reconciled…</source>
        <translation>持续调谐(&amp;K)…</translation>
    </message>
    <message>
        <source>Stop &amp;Keeping Reconciled</source>
        <translation>停止持续调谐(&amp;K)</translation>
    </message>
    <message>
        <source>Roll &amp;Out to Contexts…</source>
        <translation>推广到多个上下文(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Compare with Context…</source>
        <translation>与其他上下文比较(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Edit Components…</source>
        <translation>编辑组件(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Pause Operator…</source>
        <translation>暂停 Operator(&amp;P)…</translation>
    </message>
    <message>
        <source>Resume O&amp;perator…</source>
        <translation>恢复 Operator(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Hand Over to Helm…</source>
        <translation>移交给 Helm(&amp;H)…</translation>
    </message>
    <message>
        <source>Select a workload, a RuntimeClass or an IstioOperator first.</source>
        <translation>请先选择工作负载、RuntimeClass 或 IstioOperator。</translation>
    </message>
    <message>
        <source>O&amp;bject</source>
        <translation>对象(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Edit YAML…</source>
        <translation>编辑 YAML(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Scheduling…</source>
        <translation>调度(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Hold…</source>
        <translation>冻结(&amp;H)…</translation>
    </message>
    <message>
        <source>Lift &amp;Hold…</source>
        <translation>解除冻结(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Adopt…</source>
        <translation>接管(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Release…</source>
        <translation>释放(&amp;R)…</translation>
    </message>
    <message>
        <source>C&amp;laim Matching Objects…</source>
        <translation>认领匹配的对象(&amp;L)…</translation>
    </message>
    <message>
        <source>Remove &amp;Finalizer…</source>
        <translation>移除终结器(&amp;F)…</translation>
    </message>
    <message>
        <source>It has no finalizer.</source>
        <translation>它没有终结器。</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Select only one object.</source>
        <translation>请只选择一个对象。</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy as kubectl Command</source>
        <translation>复制为 kubectl 命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Undo Last Plan…</source>
        <translation>撤销上一个计划(&amp;U)…</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start.</source>
        <translation>新语言将在下次启动时生效。</translation>
    </message>
    <message>
        <source>Show a desktop notification when drift appears</source>
        <translation>出现漂移时显示桌面通知</translation>
    </message>
    <message>
        <source>&amp;Days to keep the journal:</source>
        <translation>操作日志保留天数(&amp;D)：</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>命令面板</translation>
    </message>
    <message>
        <source>Type a command, or the name of any object</source>
        <translation>输入命令或任意对象的名称</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>%1 的设置</translation>
    </message>
    <message>
        <source>&amp;Colour:</source>
        <translation>颜色(&amp;C)：</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>&amp;Read-only, here and on the command line</source>
        <translation>只读，在此处和命令行中均生效(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Namespaces:</source>
        <translation>命名空间(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Leave out:</source>
        <translation>排除(&amp;L)：</translation>
    </message>
    <message>
        <source>Under the Apache License 2.0. Built with Qt %1.</source>
        <translation>依据 Apache License 2.0 授权。使用 Qt %1 构建。</translation>
    </message>
    <message>
        <source>Saving the snapshot…</source>
        <translation>正在保存快照…</translation>
    </message>
    <message>
        <source>The snapshot is incomplete</source>
        <translation>快照不完整</translation>
    </message>
    <message>
        <source>Contexts and owners</source>
        <translation>上下文和属主</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保持中</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Your clusters</source>
        <translation>您的集群</translation>
    </message>
    <message>
        <source>Try the sandbox</source>
        <translation>试用沙盒</translation>
    </message>
    <message>
        <source>A real control plane on this computer, with a sample mesh that has drifted. Nothing in it can do harm. The first start downloads Kubernetes.</source>
        <translation>运行在本机上的真实控制平面，带有一个已发生漂移的示例网格。其中的任何操作都不会造成损害。首次启动时会下载 Kubernetes。</translation>
    </message>
    <message>
        <source>Start the Sandbox</source>
        <translation>启动沙盒</translation>
    </message>
    <message>
        <source>Open a snapshot</source>
        <translation>打开快照</translation>
    </message>
    <message>
        <source>A dump from kubectl get -o json or yaml, or a folder of manifests.</source>
        <translation>kubectl get -o json 或 yaml 的转储，或清单文件夹。</translation>
    </message>
    <message>
        <source>Open Snapshot…</source>
        <translation>打开快照…</translation>
    </message>
    <message>
        <source>Ownership tree</source>
        <translation>归属树</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Not in source</source>
        <translation>不在来源中</translation>
    </message>
    <message numerus="yes">
        <source>the tag(s) %1</source>
        <translation>
            <numerusform>标记 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the namespace(s) %1</source>
        <translation>
            <numerusform>命名空间 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No context was found in KUBECONFIG or ~/.kube/config. Once one is there, it appears here.</source>
        <translation>在 KUBECONFIG 或 ~/.kube/config 中未找到上下文。一旦有了，就会显示在这里。</translation>
    </message>
    <message>
        <source>Its values are masked, so this cannot be run as it stands.</source>
        <translation>其值已被遮盖，因此无法直接运行。</translation>
    </message>
    <message>
        <source>There is no hand edit to keep.</source>
        <translation>没有可保留的手动修改。</translation>
    </message>
    <message>
        <source>The server has no kind &quot;%1&quot;. It is spelled %2.</source>
        <translation>服务器没有类别“%1”。正确的写法是 %2。</translation>
    </message>
    <message>
        <source>This line is a Markdown fence; remove it.</source>
        <translation>此行是 Markdown 代码块标记；请将其删除。</translation>
    </message>
    <message>
        <source>JSON has no comments, and those of YAML start with #.</source>
        <translation>JSON 不支持注释，而 YAML 的注释以 # 开头。</translation>
    </message>
    <message>
        <source>A no-break space follows this key; type a plain space.</source>
        <translation>此键后面是不换行空格；请输入普通空格。</translation>
    </message>
    <message>
        <source>None of the objects has the field %1.</source>
        <translation>没有任何对象具有字段 %1。</translation>
    </message>
    <message>
        <source>The snapshot holds no Secret values, so they were not compared.</source>
        <translation>快照不含 Secret 的值，因此未比较它们。</translation>
    </message>
    <message>
        <source>It had finished, and would run again if it came back.</source>
        <translation>它已运行结束，若恢复会再次运行。</translation>
    </message>
    <message>
        <source>%1 had finished, and will run again.</source>
        <translation>%1 已运行结束，将再次运行。</translation>
    </message>
    <message>
        <source>There was nothing to write. Journal entry %1 records that.</source>
        <translation>没有需要写入的内容。日志条目 %1 已记录此情况。</translation>
    </message>
    <message>
        <source>%1 is a list of Secrets, whose values would be printed. Give one Secret, or pass --show-secrets.</source>
        <translation>%1 是 Secret 列表，其值会被打印出来。请只提供一个 Secret，或传入 --show-secrets。</translation>
    </message>
    <message>
        <source>Members of these kinds cannot be listed, and so are not released: %1</source>
        <translation>无法列出这些类型的成员，因此不会释放它们：%1</translation>
    </message>
    <message>
        <source>The autoscalers in %1 cannot be read, so replicas that one controls may show as drift.</source>
        <translation>无法读取 %1 中的自动扩缩器，因此由其控制的副本数可能显示为漂移。</translation>
    </message>
    <message>
        <source>%1 could not be read, and may be held: %2</source>
        <translation>无法读取 %1，它可能已被冻结：%2</translation>
    </message>
    <message>
        <source>Only some fields were asked for.</source>
        <translation>只请求了部分字段。</translation>
    </message>
    <message>
        <source>%1 was recorded in %2, which the server no longer serves.</source>
        <translation>%1 是以 %2 记录的，而服务器已不再提供该版本。</translation>
    </message>
    <message>
        <source>Which Pods would have to move is unknown: %1</source>
        <translation>无法确定哪些 Pod 需要迁移：%1</translation>
    </message>
    <message>
        <source>%1 has been written to since, and its values cannot be compared or brought back.</source>
        <translation>%1 此后被写入过，其值无法比较，也无法恢复。</translation>
    </message>
    <message>
        <source>The schema of %1 cannot be read</source>
        <translation>无法读取 %1 的模式</translation>
    </message>
    <message>
        <source>Check the proxy&apos;s address. Special characters in its password must be percent-encoded.</source>
        <translation>请检查代理地址。密码中的特殊字符必须进行百分号编码。</translation>
    </message>
    <message>
        <source>%1 would now be deleted too, which the review did not show. Review it again.</source>
        <translation>现在 %1 也会被删除，而审阅中并未显示这一点。请重新审阅。</translation>
    </message>
    <message>
        <source>%1 was left out, but would be deleted along with the rest.</source>
        <translation>%1 已被排除，但会随其余对象一起被删除。</translation>
    </message>
    <message>
        <source>Still not ready: %1.</source>
        <translation>仍未就绪：%1。</translation>
    </message>
    <message>
        <source>Something keeps creating %1, so it is no longer pruned.</source>
        <translation>有程序不断创建 %1，因此不再清理它。</translation>
    </message>
    <message>
        <source>The owner is being deleted in the foreground, which deletes members before they can be released.</source>
        <translation>属主正以前台方式删除，成员会在释放之前被删除。</translation>
    </message>
    <message>
        <source>This also reverts what was changed by hand in %1.</source>
        <translation>这还会还原 %1 中的手动更改。</translation>
    </message>
    <message>
        <source>This Plan is blocked. Read the blockers at the top of this script.</source>
        <translation>此计划已被阻止。请阅读脚本开头列出的阻止项。</translation>
    </message>
    <message>
        <source>Nothing in %1 could be read, so %2 was not written.</source>
        <translation>无法读取 %1 中的任何内容，因此未写入 %2。</translation>
    </message>
    <message>
        <source>%1: %2 must be a whole number, without quotes.</source>
        <translation>%1：%2 必须是不带引号的整数。</translation>
    </message>
    <message>
        <source>The snapshot lacks it: %1</source>
        <translation>快照中缺少它：%1</translation>
    </message>
    <message>
        <source>Upgrade %1</source>
        <translation>升级 %1</translation>
    </message>
    <message>
        <source>Choose the new manifests.</source>
        <translation>请选择新的清单。</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>不存在文件或文件夹 %1。</translation>
    </message>
    <message>
        <source>Changes to %1 and all that it owns, from now on.</source>
        <translation>从现在起对 %1 及其拥有的所有对象的更改。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>已选 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .svg or .png.</source>
        <translation>文件名必须以 .svg 或 .png 结尾。</translation>
    </message>
    <message>
        <source>Review &amp;Upgrade…</source>
        <translation>审阅升级(&amp;U)…</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>A loop overrides no blockers, so remove their causes first.</source>
        <translation>循环不会越过阻止项，请先消除其原因。</translation>
    </message>
    <message>
        <source>Keep the live value with --ignore.</source>
        <translation>用 --ignore 保留实际值。</translation>
    </message>
    <message>
        <source>Keep the live value with --ignore, or replace the object with --replace.</source>
        <translation>用 --ignore 保留实际值，或用 --replace 替换该对象。</translation>
    </message>
    <message>
        <source>Give a source with -f or --istioctl.</source>
        <translation>请用 -f 或 --istioctl 指定来源。</translation>
    </message>
    <message>
        <source>Put istioctl on PATH, or give its path with --istioctl.</source>
        <translation>请将 istioctl 放入 PATH，或用 --istioctl 指定其路径。</translation>
    </message>
    <message>
        <source>Use the install&apos;s istioctl, or allow another version with --upgrade.</source>
        <translation>请使用该安装对应的 istioctl，或用 --upgrade 允许其他版本。</translation>
    </message>
    <message>
        <source>Name one with --owner.</source>
        <translation>请用 --owner 指定一个。</translation>
    </message>
    <message>
        <source>Name the OWNER if this is its whole desired state, or keep the fields with --ignore.</source>
        <translation>如果这是其完整的期望状态，请指定 OWNER；否则用 --ignore 保留这些字段。</translation>
    </message>
    <message>
        <source>Name one with --component.</source>
        <translation>请用 --component 指定一个。</translation>
    </message>
    <message>
        <source>Give a selector with -l.</source>
        <translation>请用 -l 指定选择器。</translation>
    </message>
    <message>
        <source>If their controllers are gone, take one off with --remove-finalizer.</source>
        <translation>如果其控制器已不存在，可用 --remove-finalizer 移除一个。</translation>
    </message>
    <message>
        <source>Clear it with: %1</source>
        <translation>清除方法：%1</translation>
    </message>
    <message>
        <source>Retire it now with --retire.</source>
        <translation>用 --retire 可立即将其退役。</translation>
    </message>
    <message>
        <source>To keep the data, set that policy to Retain first.</source>
        <translation>要保留数据，请先将该策略设为 Retain。</translation>
    </message>
    <message>
        <source>Run this where a keychain is unlocked.</source>
        <translation>请在钥匙串已解锁的环境中运行。</translation>
    </message>
    <message>
        <source>Remove the cause, and run undo again.</source>
        <translation>请排除原因后再次运行 undo。</translation>
    </message>
    <message>
        <source>To go ahead anyway, pass --allow %1.</source>
        <translation>若仍要继续，请传入 --allow %1。</translation>
    </message>
    <message>
        <source>Lift the blockers of this code, such as volume-data</source>
        <translation>解除此代码的阻止项，例如 volume-data</translation>
    </message>
    <message>
        <source>Lift every blocker that can be lifted</source>
        <translation>解除所有可解除的阻止项</translation>
    </message>
    <message>
        <source>Leave this field and what is below it alone; &quot;FIELD in TYPE/NAME&quot; for one object</source>
        <translation>不改动此字段及其下级；&quot;FIELD in TYPE/NAME&quot; 仅针对一个对象</translation>
    </message>
    <message>
        <source>Save this source for the owner, and add these ignored fields; with neither, forget both</source>
        <translation>为属主保存此来源并添加这些忽略字段；两者都未给出时则全部清除</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output</source>
        <translation>要写入的文件，- 表示标准输出</translation>
    </message>
    <message>
        <source>There is no desired state to keep it at.</source>
        <translation>没有可供保持的期望状态。</translation>
    </message>
    <message>
        <source>There is no desired state to restore these fields from.</source>
        <translation>没有可用于恢复这些字段的期望状态。</translation>
    </message>
    <message>
        <source>It stays while its owner is replaced.</source>
        <translation>替换其属主期间它会保留。</translation>
    </message>
    <message>
        <source>%1 may take along objects that cannot be listed, and that undo could not bring back: %2.</source>
        <translation>%1 可能连带删除无法列出、也无法撤销恢复的对象：%2。</translation>
    </message>
    <message>
        <source>Values for istioctl need an IstioOperator to render, but the files are already rendered.</source>
        <translation>istioctl 的值需要可渲染的 IstioOperator，但这些文件已经渲染过。</translation>
    </message>
    <message>
        <source>The cluster holds no IstioOperator for %1, so the file that it was installed from is needed.</source>
        <translation>集群中没有 %1 的 IstioOperator，因此需要安装时所用的文件。</translation>
    </message>
    <message>
        <source>The journal has nothing to finish in %1.</source>
        <translation>日志中没有 %1 的待完成条目。</translation>
    </message>
    <message>
        <source>%1 cannot be finished, because the journal does not have its values. %2</source>
        <translation>无法完成 %1，因为日志中没有它的值。%2</translation>
    </message>
    <message>
        <source>The IstioOperator stays, paused, until charts cover all of its members.</source>
        <translation>在 Chart 覆盖其全部成员之前，IstioOperator 将保持暂停。</translation>
    </message>
    <message>
        <source>%1 has several owners: %2.</source>
        <translation>%1 有多个属主：%2。</translation>
    </message>
    <message>
        <source>%1 has no selector that narrows anything.</source>
        <translation>%1 没有能缩小范围的选择器。</translation>
    </message>
    <message>
        <source>The source is incomplete, so nothing is removed. %1</source>
        <translation>来源不完整，因此不会移除任何内容。%1</translation>
    </message>
    <message>
        <source>The source is incomplete.</source>
        <translation>来源不完整。</translation>
    </message>
    <message>
        <source>The source has only just changed.</source>
        <translation>来源刚刚发生变化。</translation>
    </message>
    <message>
        <source>It is missing, but the source does not have its values.</source>
        <translation>它不存在，但来源中没有它的值。</translation>
    </message>
    <message>
        <source>It is missing, but is not run again. To run it, reconcile its manifest by itself.</source>
        <translation>它不存在，但不会再次运行。如需运行，请单独调谐其清单。</translation>
    </message>
    <message>
        <source>What the source lacks is not removed.</source>
        <translation>来源中缺少的内容不会被移除。</translation>
    </message>
    <message>
        <source>Partly checked: with no desired state, only fields that another manager took or added can be found, and none can be restored.</source>
        <translation>部分检查：没有期望状态时，只能找到被其他管理器接管或添加的字段，且都无法恢复。</translation>
    </message>
    <message>
        <source>There is neither an owner nor a desired state.</source>
        <translation>既没有属主，也没有期望状态。</translation>
    </message>
    <message>
        <source>%1 is already being deleted, and is held by: %2.</source>
        <translation>%1 已在删除中，被以下项阻留：%2。</translation>
    </message>
    <message>
        <source>%1 comes back, but its %2 cannot be read, and may have to be freed for it by hand.</source>
        <translation>%1 会恢复，但无法读取其 %2，可能需要手动为其释放。</translation>
    </message>
    <message>
        <source>It has kept the data of %1.</source>
        <translation>它保留了 %1 的数据。</translation>
    </message>
    <message>
        <source>Its installer does not prune it.</source>
        <translation>其安装程序不会清理它。</translation>
    </message>
    <message>
        <source>%1: %2 cannot be read from the journal. %3</source>
        <translation>%1：无法从日志读取 %2。%3</translation>
    </message>
    <message>
        <source>%1: %2 cannot be brought back, because there was no keychain to store it under.</source>
        <translation>%1：无法恢复 %2，因为当时没有可用于保存的钥匙串。</translation>
    </message>
    <message>
        <source>Its values are not to be had.</source>
        <translation>无法获得它的值。</translation>
    </message>
    <message>
        <source>Its data has been deleted.</source>
        <translation>它的数据已被删除。</translation>
    </message>
    <message>
        <source>%1 comes back with a new token.</source>
        <translation>%1 将带着新令牌恢复。</translation>
    </message>
    <message>
        <source>It is back already.</source>
        <translation>它已经恢复。</translation>
    </message>
    <message>
        <source>%1
The istioctl of your Istio version is at https://istio.io/downloadIstio.</source>
        <translation>%1
可从 https://istio.io/downloadIstio 获取与 Istio 版本对应的 istioctl。</translation>
    </message>
    <message>
        <source>Its Secrets were saved without their values.</source>
        <translation>其中的 Secret 保存时不含值。</translation>
    </message>
    <message>
        <source>%1 is a snapshot of a cluster that could not be read whole.</source>
        <translation>%1 是未能完整读取的集群的快照。</translation>
    </message>
    <message>
        <source>The link %1 leads nowhere.</source>
        <translation>链接 %1 的目标不存在。</translation>
    </message>
    <message>
        <source>Nothing is deleted, because %1 can no longer be listed: %2</source>
        <translation>未删除任何内容，因为已无法列出 %1：%2</translation>
    </message>
    <message>
        <source>Stopped by a blocker that the review did not show. %1</source>
        <translation>被审查中未显示的阻止项中止。%1</translation>
    </message>
    <message>
        <source>Its owner was not brought back, and the garbage collector would delete it.</source>
        <translation>其属主未被恢复，垃圾收集器会将其删除。</translation>
    </message>
    <message>
        <source>The undo is incomplete for %1.</source>
        <translation>对 %1 的撤销不完整。</translation>
    </message>
    <message>
        <source>%1 carries the finalizer of a Mainstay loop whose Lease has lapsed. It would block a deletion.</source>
        <translation>%1 带有某个 Lease 已过期的 Mainstay 循环的终结器，它会阻止删除。</translation>
    </message>
    <message>
        <source>The data of %1 may be deleted for good, since its %2 cannot be read.</source>
        <translation>%1 的数据可能被永久删除，因为无法读取其 %2。</translation>
    </message>
    <message>
        <source>The data of %1 is deleted for good: its %2 has the policy %3.</source>
        <translation>%1 的数据将被永久删除：其 %2 的策略为 %3。</translation>
    </message>
    <message>
        <source>The data of %1 is deleted for good: it has the policy %2.</source>
        <translation>%1 的数据将被永久删除：其策略为 %2。</translation>
    </message>
    <message>
        <source>The values of %1 are lost for good, because the journal has no key to store them under. %2</source>
        <translation>%1 的值将永久丢失，因为日志没有可用于保存它们的密钥。%2</translation>
    </message>
    <message>
        <source>%1: the change to %2 cannot be undone, because the journal has no key to store values under. %3</source>
        <translation>%1：对 %2 的更改无法撤销，因为日志没有可用于保存值的密钥。%3</translation>
    </message>
    <message>
        <source>Undo does not bring %1 back: it has finished, and would run again.</source>
        <translation>撤销不会恢复 %1：它已结束，恢复会再次运行。</translation>
    </message>
    <message>
        <source>Undo does not bring back the history of %1, which has %2 revisions.</source>
        <translation>撤销不会恢复 %1 的历史（共 %2 个修订版本）。</translation>
    </message>
    <message>
        <source>Undo does not bring back the status of %1.</source>
        <translation>撤销不会恢复 %1 的状态。</translation>
    </message>
    <message>
        <source>Undo may not bring back the address of the load balancer of %1.</source>
        <translation>撤销可能无法恢复 %1 的负载均衡器地址。</translation>
    </message>
    <message>
        <source>The token in %1 stops working for good. Undo has a new one issued.</source>
        <translation>%1 中的令牌将永久失效。撤销会重新签发一个。</translation>
    </message>
    <message>
        <source>Undo cannot shrink %1 again.</source>
        <translation>撤销无法再缩小 %1。</translation>
    </message>
    <message>
        <source>A loop leaves %1 as it is. Otherwise: %2</source>
        <translation>循环不会改动 %1。否则：%2</translation>
    </message>
    <message>
        <source>A loop leaves it as it is.</source>
        <translation>循环不会改动它。</translation>
    </message>
    <message>
        <source>The journal&apos;s key has changed. Review it again.</source>
        <translation>日志的密钥已更改。请重新审查。</translation>
    </message>
    <message>
        <source>This Plan does not fit into the journal&apos;s limit of %1 MiB. Split it.</source>
        <translation>此计划超出日志 %1 MiB 的上限。请将其拆分。</translation>
    </message>
    <message>
        <source>Its record is damaged.</source>
        <translation>其记录已损坏。</translation>
    </message>
    <message>
        <source>The keychain is locked, or has lost the key that the journal&apos;s values are sealed with.</source>
        <translation>钥匙串已锁定，或已丢失用于加密日志中各值的密钥。</translation>
    </message>
    <message numerus="yes">
        <source>%n differing field(s) ignored</source>
        <translation>
            <numerusform>已忽略 %n 个有差异的字段</numerusform>
        </translation>
    </message>
    <message>
        <source>The source has changed, so removals wait until it has stood for a minute.</source>
        <translation>来源已变化，移除操作将等到它保持一分钟不变之后。</translation>
    </message>
    <message>
        <source>%1: this removes what %2 has applied: %3.</source>
        <translation>%1：这将移除 %2 应用的内容：%3。</translation>
    </message>
    <message>
        <source>No finding has the code &quot;%1&quot;. These can be allowed: %2</source>
        <translation>没有代码为 &quot;%1&quot; 的检查结果。可允许的有：%2</translation>
    </message>
    <message>
        <source>%1: %2 cannot be changed, and replacing this object would lose its data.</source>
        <translation>%1：%2 无法更改，而替换此对象会丢失其数据。</translation>
    </message>
    <message>
        <source>%1: %2 cannot be changed.</source>
        <translation>%1：%2 无法更改。</translation>
    </message>
    <message>
        <source>It is given back to %1 %2.</source>
        <translation>它将交还给 %1 %2。</translation>
    </message>
    <message>
        <source>Its owner reference is left out, since the owner&apos;s new uid is not known yet.</source>
        <translation>已省略其属主引用，因为属主的新 uid 尚未确定。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n object(s), as journal entry %1.</source>
        <translation>
            <numerusform>已写入 %n 个对象，记为日志条目 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it can be undone:</source>
        <translation>其中有些无法撤销：</translation>
    </message>
    <message>
        <source>Not taken back:</source>
        <translation>未能撤销：</translation>
    </message>
    <message>
        <source>This IstioOperator has the components %1.</source>
        <translation>此 IstioOperator 的组件有 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not end in TYPE/NAME or TYPE/NAMESPACE/NAME.</source>
        <translation>&quot;%1&quot; 未以 TYPE/NAME 或 TYPE/NAMESPACE/NAME 结尾。</translation>
    </message>
    <message>
        <source>%1 exists, and is not a snapshot that Mainstay saved. It was not replaced.</source>
        <translation>%1 已存在，且不是 Mainstay 保存的快照，因此未被替换。</translation>
    </message>
    <message>
        <source>Clear the field&apos;s box to keep the live value.</source>
        <translation>取消勾选该字段即可保留实际值。</translation>
    </message>
    <message>
        <source>Clear the field&apos;s box to keep the live value, or tick “Replace where immutable”.</source>
        <translation>取消勾选该字段以保留实际值，或勾选“不可变时替换”。</translation>
    </message>
    <message>
        <source>Choose a source under Desired State.</source>
        <translation>请在“期望状态”中选择来源。</translation>
    </message>
    <message>
        <source>Choose an istioctl in the preferences.</source>
        <translation>请在首选项中选择 istioctl。</translation>
    </message>
    <message>
        <source>Choose the install&apos;s istioctl, or tick “Allow another version”.</source>
        <translation>请选择该安装对应的 istioctl，或勾选“允许其他版本”。</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>请选择一个。</translation>
    </message>
    <message>
        <source>Type a selector.</source>
        <translation>请输入选择器。</translation>
    </message>
    <message>
        <source>If their controllers are gone, take one off in the object&apos;s details.</source>
        <translation>如果其控制器已不存在，可在对象详情中移除一个。</translation>
    </message>
    <message>
        <source>Take it off in the object&apos;s details.</source>
        <translation>请在对象详情中将其移除。</translation>
    </message>
    <message>
        <source>To retire it now, tick that box in the handover&apos;s form.</source>
        <translation>要立即将其退役，请在移交表单中勾选相应选项。</translation>
    </message>
    <message>
        <source>Unlock the keychain, and review this again.</source>
        <translation>请解锁钥匙串后重新审查。</translation>
    </message>
    <message>
        <source>Remove the cause, and undo the entry again.</source>
        <translation>请排除原因后再次撤销该条目。</translation>
    </message>
    <message>
        <source>Lose the data on these volumes</source>
        <translation>丢弃这些卷上的数据</translation>
    </message>
    <message>
        <source>Lose these Secrets&apos; values</source>
        <translation>丢弃这些 Secret 的值</translation>
    </message>
    <message>
        <source>Remove another tool&apos;s fields</source>
        <translation>移除其他工具的字段</translation>
    </message>
    <message>
        <source>Delete what could not be listed</source>
        <translation>删除无法列出的内容</translation>
    </message>
    <message>
        <source>Remove a revision that is in use</source>
        <translation>移除仍在使用的修订版本</translation>
    </message>
    <message>
        <source>Accept what Helm will change</source>
        <translation>接受 Helm 将做的更改</translation>
    </message>
    <message>
        <source>Leave new Pods Pending</source>
        <translation>让新 Pod 保持 Pending</translation>
    </message>
    <message>
        <source>Leave out what cannot be read</source>
        <translation>略过无法读取的内容</translation>
    </message>
    <message>
        <source>Write below an owner that may be held</source>
        <translation>在可能被冻结的属主之下写入</translation>
    </message>
    <message>
        <source>Take the finalizer from a running loop</source>
        <translation>从运行中的循环取走终结器</translation>
    </message>
    <message>
        <source>Overwrite later changes</source>
        <translation>覆盖之后的更改</translation>
    </message>
    <message>
        <source>Undo it once more</source>
        <translation>再撤销一次</translation>
    </message>
    <message>
        <source>Give up the rest of this entry</source>
        <translation>放弃此条目的其余部分</translation>
    </message>
    <message>
        <source>Always Ignore This Field of This Object</source>
        <translation>始终忽略此对象的此字段</translation>
    </message>
    <message>
        <source>Istio&apos;s operator deletes %1 at its next run, since its manifest lacks it.</source>
        <translation>Istio 的 Operator 会在下次运行时删除 %1，因为其清单中没有它。</translation>
    </message>
    <message>
        <source>The operator prunes it at its next run, which this may set off.</source>
        <translation>Operator 会在下次运行时修剪它，而此操作可能触发该运行。</translation>
    </message>
    <message>
        <source>Istio&apos;s operator follows %1, which differs from this source, and will take the difference back. Change that object, or pause it.</source>
        <translation>Istio 的 Operator 遵循 %1，它与此来源不同，差异将被还原。请修改或暂停该对象。</translation>
    </message>
    <message>
        <source>Istio&apos;s operator follows %1, which stays as it is, and may revert this.</source>
        <translation>Istio 的 Operator 遵循保持不变的 %1，可能会还原此更改。</translation>
    </message>
    <message>
        <source>%1 leaves no trace once it has run, so each reconcile from this source runs it again.</source>
        <translation>%1 运行后不留痕迹，因此每次从此来源调谐都会再次运行它。</translation>
    </message>
    <message>
        <source>%1 has been created again without its data, which is on %2. It can be brought back once the new one is gone.</source>
        <translation>%1 已被重新创建，但没有位于 %2 上的数据。新对象删除后即可恢复。</translation>
    </message>
    <message>
        <source>%1 would be deleted again at once, because its ServiceAccount is gone.</source>
        <translation>%1 会立即再次被删除，因为其 ServiceAccount 已不存在。</translation>
    </message>
    <message>
        <source>The link %1 leads to a folder above, which was not read.</source>
        <translation>链接 %1 指向上级文件夹，该文件夹未被读取。</translation>
    </message>
    <message>
        <source>%1 goes with its values, which the journal has no key to store. %2</source>
        <translation>%1 将连同其值一起删除，日志没有可用于保存它们的密钥。%2</translation>
    </message>
    <message>
        <source>%1 has finished and will expire, and undo does not bring it back.</source>
        <translation>%1 已结束并将过期，撤销不会恢复它。</translation>
    </message>
    <message>
        <source>It has been deleted, but not created again</source>
        <translation>它已被删除，但未重新创建</translation>
    </message>
    <message>
        <source>%1 is an ephemeral volume, and its data goes with its Pod.</source>
        <translation>%1 是临时卷，其数据随 Pod 一起删除。</translation>
    </message>
    <message>
        <source>%1 stays terminating while %2 uses it. A deletion cannot be called off, so undo has to wait until it is gone.</source>
        <translation>只要 %2 仍在使用，%1 就会停留在终止状态。删除无法取消，因此撤销必须等到它消失。</translation>
    </message>
    <message>
        <source>%1 looks half-written: %2. If that is meant, start the loop again.</source>
        <translation>%1 似乎只写了一半：%2。如果这是有意的，请重新启动循环。</translation>
    </message>
    <message>
        <source>it ends in the middle of a line</source>
        <translation>它在一行的中间结束</translation>
    </message>
    <message>
        <source>it has %1 of its %2 objects, or ends inside the last</source>
        <translation>它只有 %2 个对象中的 %1 个，或在最后一个对象中结束</translation>
    </message>
    <message>
        <source>It is left as it is, because a controller would delete objects.</source>
        <translation>它保持不变，因为控制器会删除对象。</translation>
    </message>
    <message>
        <source>Write what the operator will take back</source>
        <translation>写入 Operator 将会还原的内容</translation>
    </message>
    <message>
        <source>To install it beside this one, name that revision with --revision.</source>
        <translation>若要与当前安装并存，请用 --revision 指定该修订版本。</translation>
    </message>
    <message>
        <source>Give one source for all with -f.</source>
        <translation>请用 -f 为所有上下文指定同一来源。</translation>
    </message>
    <message>
        <source>json; for tree also dot; for a Plan also %1</source>
        <translation>json；tree 还支持 dot；计划还支持 %1</translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation>它位于 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 deletes %n object(s) in %2, and all that they own. Undo cannot bring those back.</source>
        <translation>
            <numerusform>%1 会删除 %2 中的 %n 个对象及其拥有的一切。撤销无法恢复它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 is %2, but the install is %3.</source>
        <translation>此 %1 的版本是 %2，而安装的版本是 %3。</translation>
    </message>
    <message>
        <source>This takes the install back from %1 to %2.</source>
        <translation>这会把安装从 %1 降级到 %2。</translation>
    </message>
    <message>
        <source>This takes the install from %1 to %2.</source>
        <translation>这会把安装从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>Not compared: %1</source>
        <translation>未比较：%1</translation>
    </message>
    <message>
        <source>%1: the server does not know these fields, so they are left out: %2</source>
        <translation>%1：服务器不认识这些字段，因此已略去：%2</translation>
    </message>
    <message>
        <source>It is shared with %1, which is newer and decides its state.</source>
        <translation>它与 %1 共用，后者版本更新，由其决定状态。</translation>
    </message>
    <message>
        <source>%1 describes no install, and so has no components.</source>
        <translation>%1 不描述任何安装，因此没有组件。</translation>
    </message>
    <message>
        <source>Each entry of credentialPluginAllowlist needs a command.</source>
        <translation>credentialPluginAllowlist 的每一项都需要 command。</translation>
    </message>
    <message>
        <source>credentialPluginPolicy must be AllowAll, DenyAll or Allowlist, not &quot;%1&quot;.</source>
        <translation>credentialPluginPolicy 必须是 AllowAll、DenyAll 或 Allowlist，而不是“%1”。</translation>
    </message>
    <message>
        <source>A list of commands in credentialPluginAllowlist and credentialPluginPolicy: Allowlist go only together.</source>
        <translation>credentialPluginAllowlist 中的命令列表必须与 credentialPluginPolicy: Allowlist 同时使用。</translation>
    </message>
    <message>
        <source>The credentialPluginPolicy in %1 does not let %2 run.</source>
        <translation>%1 中的 credentialPluginPolicy 不允许运行 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field path. Write it like spec.containers[name=app].image or metadata.labels[&quot;app.kubernetes.io/name&quot;].</source>
        <translation>“%1”不是字段路径。请写成 spec.containers[name=app].image 或 metadata.labels[&quot;app.kubernetes.io/name&quot;] 的形式。</translation>
    </message>
    <message>
        <source>Another cluster now answers as %1, and nothing is written to it.</source>
        <translation>现在以 %1 应答的是另一个集群，不会向其写入任何内容。</translation>
    </message>
    <message>
        <source>The source is for version %1, but the install is %2.</source>
        <translation>来源适用于版本 %1，而安装的版本是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form TYPE/NAME, such as deployment/web.</source>
        <translation>“%1”不是 TYPE/NAME 的形式，例如 deployment/web。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1，版本 %2</translation>
    </message>
    <message>
        <source>The source holds a %1, which is only for an install of that kind.</source>
        <translation>来源中含有 %1，它只适用于该类安装。</translation>
    </message>
    <message>
        <source>Values are only for an install that %1 renders.</source>
        <translation>值只适用于由 %1 渲染的安装。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Only the cluster can tell whether it has the kind %1</source>
        <translation>只有集群才能确定它是否有 %1 这类别型</translation>
    </message>
    <message>
        <source>Which part of an install, such as pilot or a gateway&apos;s name</source>
        <translation>安装的哪一部分，例如 pilot 或网关名称</translation>
    </message>
    <message>
        <source>&amp;Minutes:</source>
        <translation>分钟(&amp;M)：</translation>
    </message>
    <message>
        <source>The remembered values are not used, because these files are already rendered: %1</source>
        <translation>这些文件已渲染，因此未使用已记住的值：%1</translation>
    </message>
    <message>
        <source>The remembered files are not used, because they are already rendered: %1</source>
        <translation>已记住的文件已渲染，因此未使用：%1</translation>
    </message>
    <message>
        <source>The %1 to render with</source>
        <translation>用于渲染的 %1</translation>
    </message>
    <message>
        <source>Allow another version of %1 than the install&apos;s</source>
        <translation>允许使用与安装版本不同的 %1</translation>
    </message>
    <message>
        <source>This becomes the desired state of %1: %2</source>
        <translation>这将成为 %1 的期望状态：%2</translation>
    </message>
    <message>
        <source>A running operator deletes the members itself when %1 is deleted, and may be quicker.</source>
        <translation>删除 %1 时，运行中的 Operator 会自行删除成员，而且可能更快。</translation>
    </message>
    <message>
        <source>A value to pass to %1</source>
        <translation>传给 %1 的值</translation>
    </message>
    <message>
        <source>The sources of this rollout:
%1</source>
        <translation>此次发布的来源：
%1</translation>
    </message>
    <message>
        <source>This rollout would end on different versions: %1.</source>
        <translation>此次发布后各处的版本将不一致：%1。</translation>
    </message>
    <message>
        <source>Revision %1 of %2 is %3, so what runs may differ from any stored manifest.</source>
        <translation>%2 的修订版本 %1 处于 %3 状态，因此实际运行的内容可能与任何已存储的清单都不同。</translation>
    </message>
    <message>
        <source>The forecast is for Helm 4, applying on the server.</source>
        <translation>此预测针对在服务端应用的 Helm 4。</translation>
    </message>
    <message>
        <source>The forecast is for Helm 3, or Helm 4 applying on the client.</source>
        <translation>此预测针对 Helm 3，或在客户端应用的 Helm 4。</translation>
    </message>
    <message>
        <source>false for Helm 3, or where helm install gets it too; by default as the helm on PATH</source>
        <translation>使用 Helm 3 或 helm install 也带此选项时设为 false；默认依 PATH 中的 helm 而定</translation>
    </message>
    <message>
        <source>All revisions share these, and %1 still needs them: %2</source>
        <translation>所有修订版本共用这些对象，而 %1 仍需要它们：%2</translation>
    </message>
    <message>
        <source>This deletes the only %1, and ambient mode is still used by %2.</source>
        <translation>这会删除唯一的 %1，而 %2 仍在使用 ambient 模式。</translation>
    </message>
    <message>
        <source>The Istio tag %1 is still used by %2.</source>
        <translation>Istio 标签 %1 仍被 %2 使用。</translation>
    </message>
    <message>
        <source>Whether the Istio tag %1 is still in use cannot be read.</source>
        <translation>无法读取 Istio 标签 %1 是否仍在使用。</translation>
    </message>
    <message>
        <source>%1 gives up its load balancer, and all traffic that comes in through it stops.</source>
        <translation>%1 将放弃其负载均衡器，经由它进入的所有流量都会中断。</translation>
    </message>
    <message>
        <source>The remembered source %1 lacks this edit, and a reconcile from it takes the edit back.</source>
        <translation>已记住的来源 %1 不含此修改，按其调谐会撤回此修改。</translation>
    </message>
    <message>
        <source>Another install needs it.</source>
        <translation>另一个安装需要它。</translation>
    </message>
    <message>
        <source>Reviews another desired state. Once you apply it, it is the owner&apos;s.</source>
        <translation>审阅另一个期望状态。应用之后，它即成为该属主的期望状态。</translation>
    </message>
    <message>
        <source>Optional: the new version&apos;s</source>
        <translation>可选：新版本的程序</translation>
    </message>
    <message>
        <source>Each context is reviewed in turn, once the one before is healthy. Drag them into order, or move them with Alt+Up and Alt+Down.</source>
        <translation>前一个上下文健康后，再依次审阅下一个。可拖动排序，或用 Alt+上 和 Alt+下 移动。</translation>
    </message>
    <message>
        <source>To install it beside this one, choose “Review as New Revision”.</source>
        <translation>若要与当前安装并存，请选择“作为新修订版本审阅”。</translation>
    </message>
    <message>
        <source>Start the rollout again, and choose the manifests for all contexts.</source>
        <translation>请重新开始发布，并为所有上下文选择清单。</translation>
    </message>
    <message>
        <source>Write although the release is unsettled</source>
        <translation>即使发布尚未稳定也写入</translation>
    </message>
    <message>
        <source>Go back to the older version</source>
        <translation>回到旧版本</translation>
    </message>
    <message>
        <source>Roll out different versions</source>
        <translation>发布不同的版本</translation>
    </message>
    <message>
        <source>Delete what another install needs</source>
        <translation>删除另一个安装所需的对象</translation>
    </message>
    <message>
        <source>Give up the load balancers</source>
        <translation>放弃负载均衡器</translation>
    </message>
    <message>
        <source>Review as &amp;New Revision</source>
        <translation>作为新修订版本审阅(&amp;N)</translation>
    </message>
    <message>
        <source>Edit the %1 Instead</source>
        <translation>改为编辑 %1</translation>
    </message>
    <message>
        <source>As the helm on PATH</source>
        <translation>依 PATH 中的 helm 而定</translation>
    </message>
    <message>
        <source>Helm 4, on the server</source>
        <translation>Helm 4，在服务端</translation>
    </message>
    <message>
        <source>Helm 3, or Helm 4 with --server-side=false</source>
        <translation>Helm 3，或带 --server-side=false 的 Helm 4</translation>
    </message>
    <message>
        <source>&amp;Applied by:</source>
        <translation>应用方式(&amp;A)：</translation>
    </message>
    <message>
        <source>Applied by</source>
        <translation>应用方式</translation>
    </message>
    <message>
        <source>This takes back to an older version what %1 has left behind.</source>
        <translation>这会把 %1 留下的对象降回旧版本。</translation>
    </message>
    <message>
        <source>A loop does not change the version unasked. %1</source>
        <translation>循环不会擅自更改版本。%1</translation>
    </message>
    <message>
        <source>%1 has no object of its own in the cluster. Name one of its workloads.</source>
        <translation>%1 在集群中没有自己的对象。请指定它的某个工作负载。</translation>
    </message>
    <message>
        <source>istioctl has switched this injector off, and this Helm leaves it so. Keep the default tag, or nothing is injected.</source>
        <translation>istioctl 已关闭此注入器，而此 Helm 会保持原样。请保留 default 标签，否则不会再注入。</translation>
    </message>
    <message>
        <source>helm install turns this injector back on, and two will run until the default tag is removed.</source>
        <translation>helm install 会重新开启此注入器，在移除 default 标签之前会有两个注入器同时运行。</translation>
    </message>
    <message>
        <source>No operator runs this install, so only the IstioOperator goes, and Istio keeps running. Deleting the install once more then uninstalls it.</source>
        <translation>没有 Operator 运行此安装，因此只会删除 IstioOperator，Istio 将继续运行。再次删除该安装才会将其卸载。</translation>
    </message>
    <message>
        <source>By default each one&apos;s own</source>
        <translation>默认使用各自的来源</translation>
    </message>
    <message>
        <source>To make the edit there, pass --on-owner.</source>
        <translation>要在那里修改，请传入 --on-owner。</translation>
    </message>
    <message>
        <source>List the operators, with their versions, health and objects</source>
        <translation>列出各 Operator 及其版本、健康状况和对象</translation>
    </message>
    <message>
        <source>List the objects of one kind, in the server&apos;s own columns</source>
        <translation>按服务器自己的列列出某一类别的对象</translation>
    </message>
    <message>
        <source>Such as pods or prometheuses</source>
        <translation>例如 pods 或 prometheuses</translation>
    </message>
    <message>
        <source>Wait until the operator has confirmed it</source>
        <translation>等待 Operator 确认</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>There are no custom kinds, and so no operators.</source>
        <translation>没有自定义类别，因此没有 Operator。</translation>
    </message>
    <message>
        <source>A guess: %1 may come from %2 in %3, which has the same value.</source>
        <translation>猜测：%1 可能来自 %3 中的 %2，二者的值相同。</translation>
    </message>
    <message>
        <source>This is a guess: the value that was edited in %1 stands here too.</source>
        <translation>这只是猜测：在 %1 中修改的值也出现在这里。</translation>
    </message>
    <message>
        <source>No edited value that would not last stands in the spec of an owner of %1.</source>
        <translation>无法保留的已修改值均未出现在 %1 的属主的 spec 中。</translation>
    </message>
    <message>
        <source>%1: %2 will revert %3.</source>
        <translation>%1：%2 将还原 %3。</translation>
    </message>
    <message>
        <source>%1: the next upgrade of %2 will fail on a conflict over %3.</source>
        <translation>%1：%2 的下一次升级将因 %3 的冲突而失败。</translation>
    </message>
    <message>
        <source>%1: the next change to %2 will revert %3.</source>
        <translation>%1：下一次更改 %2 时将还原 %3。</translation>
    </message>
    <message>
        <source>%1: it is not known whether %2 will revert %3.</source>
        <translation>%1：无法确定 %2 是否会还原 %3。</translation>
    </message>
    <message>
        <source>Once resumed, the operator may revert what was changed by hand in %1.</source>
        <translation>恢复后，Operator 可能会还原 %1 中的手动修改。</translation>
    </message>
    <message>
        <source>There may be more hand edits. Not fully readable: %1</source>
        <translation>可能还有更多手动修改。无法完整读取：%1</translation>
    </message>
    <message>
        <source>It is done here, for all that this runs, since this controls %1.</source>
        <translation>由于此对象控制 %1，操作在这里进行，并作用于它运行的全部内容。</translation>
    </message>
    <message>
        <source>%1 is paused, so nothing follows until it is resumed.</source>
        <translation>%1 已暂停，恢复之前不会有任何效果。</translation>
    </message>
    <message>
        <source>%1 has no known switch for this, so the workload is changed directly. Its operator may revert that.</source>
        <translation>%1 没有已知的对应开关，因此将直接更改工作负载。其 Operator 可能会还原此更改。</translation>
    </message>
    <message>
        <source>Scaling %1 down may delete claims, and their data cannot be brought back.</source>
        <translation>缩容 %1 可能会删除存储声明，其数据无法恢复。</translation>
    </message>
    <message>
        <source>No operator in this cluster holds %1.</source>
        <translation>此集群中没有 Operator 持有 %1。</translation>
    </message>
    <message>
        <source>%1 has no known way to be asked to reconcile %2.</source>
        <translation>没有已知的方法让 %1 调谐 %2。</translation>
    </message>
    <message>
        <source>Refresh %1</source>
        <translation>刷新 %1</translation>
    </message>
    <message>
        <source>Restart %1</source>
        <translation>重启 %1</translation>
    </message>
    <message>
        <source>%1 has no switch to restart it, and holds no workload.</source>
        <translation>%1 没有重启开关，也不持有工作负载。</translation>
    </message>
    <message>
        <source>Scale %1 to %2</source>
        <translation>将 %1 扩缩到 %2</translation>
    </message>
    <message>
        <source>%1 has no known switch for its replicas. Name one of its workloads.</source>
        <translation>%1 没有已知的副本数开关。请指定它的某个工作负载。</translation>
    </message>
    <message>
        <source>%1 sets these replicas, and may change them again.</source>
        <translation>%1 负责设置这些副本数，可能会再次更改。</translation>
    </message>
    <message>
        <source>%1 reports that it is out of sync with its source.</source>
        <translation>%1 报告它与来源不同步。</translation>
    </message>
    <message>
        <source>%1 could not be read, and so is not paused.</source>
        <translation>无法读取 %1，因此不会暂停它。</translation>
    </message>
    <message>
        <source>%1 has no object in this cluster, and so cannot be paused.</source>
        <translation>%1 在此集群中没有对象，因此无法暂停。</translation>
    </message>
    <message>
        <source>%1 has no pause for %2.</source>
        <translation>%1 不支持暂停 %2。</translation>
    </message>
    <message>
        <source>No rule file gives %1 a pause for %2.</source>
        <translation>没有规则文件为 %1 定义暂停 %2 的方法。</translation>
    </message>
    <message>
        <source>%1 has no pause, and nothing that has one holds it.</source>
        <translation>%1 无法暂停，持有它的对象也都无法暂停。</translation>
    </message>
    <message>
        <source>This stops only its scaling.</source>
        <translation>这只会停止其扩缩。</translation>
    </message>
    <message>
        <source>This halts only its rollout.</source>
        <translation>这只会停止其发布。</translation>
    </message>
    <message>
        <source>This stops only its automatic sync.</source>
        <translation>这只会停止其自动同步。</translation>
    </message>
    <message>
        <source>Its operator will leave it alone.</source>
        <translation>其 Operator 将不再处理它。</translation>
    </message>
    <message>
        <source>The installed %1 is too old to pause %2.</source>
        <translation>已安装的 %1 版本过旧，无法暂停 %2。</translation>
    </message>
    <message>
        <source>It is paused already. %1</source>
        <translation>它已经暂停。%1</translation>
    </message>
    <message>
        <source>It is paused already, and will stay so for this too.</source>
        <translation>它已经暂停，并将为此继续保持暂停。</translation>
    </message>
    <message>
        <source>It changes nothing by itself, and so needs no pause.</source>
        <translation>它不会自行更改任何内容，因此无需暂停。</translation>
    </message>
    <message>
        <source>It is not paused.</source>
        <translation>它未暂停。</translation>
    </message>
    <message>
        <source>It was paused for another reason, and stays so.</source>
        <translation>它因其他原因而暂停，将保持暂停。</translation>
    </message>
    <message>
        <source>%1 is being deleted. Resumed, its operator deletes all that it has installed.</source>
        <translation>%1 正在被删除。恢复后，其 Operator 将删除它安装的全部内容。</translation>
    </message>
    <message>
        <source>It will go on working.</source>
        <translation>它将继续工作。</translation>
    </message>
    <message>
        <source>It may take the pause back.</source>
        <translation>它可能会撤销暂停。</translation>
    </message>
    <message>
        <source>will last</source>
        <translation>将保留</translation>
    </message>
    <message>
        <source>until the next change</source>
        <translation>保留到下次更改</translation>
    </message>
    <message>
        <source>blocks an upgrade</source>
        <translation>将阻止升级</translation>
    </message>
    <message>
        <source>will be reverted</source>
        <translation>将被还原</translation>
    </message>
    <message>
        <source>may not last</source>
        <translation>可能无法保留</translation>
    </message>
    <message>
        <source>Only {name}, {namespace}, {kind}, {group} and {id} can stand in braces, each once.</source>
        <translation>花括号中只能是 {name}、{namespace}、{kind}、{group} 和 {id}，且各限一次。</translation>
    </message>
    <message>
        <source>Paused by %1 %2 ago</source>
        <translation>由 %1 于 %2 前暂停</translation>
    </message>
    <message>
        <source>%1 does not say when it has taken note of this change to %2.</source>
        <translation>%1 不会报告它何时注意到对 %2 的此项更改。</translation>
    </message>
    <message>
        <source>%1 has not confirmed the change to %2 yet.</source>
        <translation>%1 尚未确认对 %2 的更改。</translation>
    </message>
    <message>
        <source>%1 has confirmed that %2 is paused.</source>
        <translation>%1 已确认 %2 已暂停。</translation>
    </message>
    <message>
        <source>%1 has confirmed that %2 is no longer paused.</source>
        <translation>%1 已确认 %2 不再暂停。</translation>
    </message>
    <message>
        <source>It is written, but the operator has not confirmed it. Is it running?</source>
        <translation>已写入，但 Operator 尚未确认。它是否在运行？</translation>
    </message>
    <message>
        <source>Hand-edited</source>
        <translation>已手动修改</translation>
    </message>
    <message>
        <source>Not yet applied</source>
        <translation>尚未应用</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>No reference ties it to its owner, so whether it goes is up to the operator.</source>
        <translation>没有引用将它与属主关联，因此是否删除由 Operator 决定。</translation>
    </message>
    <message>
        <source>its operator&apos;s marks</source>
        <translation>其 Operator 的标记</translation>
    </message>
    <message>
        <source>Installed by</source>
        <translation>安装者</translation>
    </message>
    <message>
        <source>No controller found</source>
        <translation>未找到控制器</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%1 must hold %2, and nothing else.</source>
        <translation>%1 必须只包含 %2。</translation>
    </message>
    <message>
        <source>%1 lacks the Secret&apos;s values.</source>
        <translation>%1 缺少该 Secret 的值。</translation>
    </message>
    <message>
        <source>%1 has changed since %2 was saved from it. The edit takes that back.</source>
        <translation>自保存 %2 以来，%1 已发生更改。此修改将撤销那些更改。</translation>
    </message>
    <message>
        <source>Change an object, saying of each field whether the edit will last</source>
        <translation>更改对象，并说明每个字段的修改能否保留</translation>
    </message>
    <message>
        <source>The edited object, or - for standard input</source>
        <translation>修改后的对象，或用 - 表示标准输入</translation>
    </message>
    <message>
        <source>Make the edit where the same value stands in the owner&apos;s spec</source>
        <translation>在属主 spec 中具有相同值的位置进行修改</translation>
    </message>
    <message>
        <source>Only the nearest owner, and not the tools above it</source>
        <translation>仅限最近的属主，不包括其上层工具</translation>
    </message>
    <message>
        <source>Have an object&apos;s operator, and each tool above that, leave it alone</source>
        <translation>让对象的 Operator 及其上层各工具不再处理它</translation>
    </message>
    <message>
        <source>Why it is paused</source>
        <translation>暂停的原因</translation>
    </message>
    <message>
        <source>End a pause, first showing the hand edits that may be reverted</source>
        <translation>结束暂停，并先显示可能被还原的手动修改</translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation>原因，用于日志</translation>
    </message>
    <message>
        <source>Sca&amp;le…</source>
        <translation>扩缩(&amp;L)…</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>扩缩 %1</translation>
    </message>
    <message>
        <source>&amp;Replicas:</source>
        <translation>副本数(&amp;R)：</translation>
    </message>
    <message>
        <source>Give the number of replicas.</source>
        <translation>请给出副本数。</translation>
    </message>
    <message>
        <source>Set a workload&apos;s replicas, through its operator</source>
        <translation>通过 Operator 设置工作负载的副本数</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Ask an object&apos;s operator to reconcile it now</source>
        <translation>让对象的 Operator 立即调谐它</translation>
    </message>
    <message>
        <source>Re&amp;fresh…</source>
        <translation>刷新(&amp;F)…</translation>
    </message>
    <message>
        <source>Restart a workload&apos;s Pods, through its operator</source>
        <translation>通过 Operator 重启工作负载的 Pod</translation>
    </message>
    <message>
        <source>Res&amp;tart…</source>
        <translation>重启(&amp;T)…</translation>
    </message>
    <message>
        <source>Revision %1 has failed.</source>
        <translation>修订版本 %1 失败。</translation>
    </message>
    <message>
        <source>Not yet applied: %1 lacks the scheduling that %2 asks for.</source>
        <translation>尚未应用：%1 缺少 %2 所要求的调度设置。</translation>
    </message>
    <message>
        <source>The owner must be one kind of one group. Write it as Kind.group.</source>
        <translation>属主必须是某个组中的一个类别。请写成 Kind.group。</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>缺少键 %1。</translation>
    </message>
    <message>
        <source>The labels or annotations must hold {name} or {id}.</source>
        <translation>标签或注解必须包含 {name} 或 {id}。</translation>
    </message>
    <message>
        <source>A switch must be one field in the spec, and in no list.</source>
        <translation>开关必须是 spec 中的单个字段，且不能位于列表中。</translation>
    </message>
    <message>
        <source>A switch has one of field, annotation and label.</source>
        <translation>开关必须恰有 field、annotation 和 label 之一。</translation>
    </message>
    <message>
        <source>It must be lower-case letters, digits and dashes, and no name that Mainstay uses itself.</source>
        <translation>只能包含小写字母、数字和短横线，且不能是 Mainstay 自身使用的名称。</translation>
    </message>
    <message>
        <source>This Mainstay reads format %1.</source>
        <translation>此版本的 Mainstay 读取格式 %1。</translation>
    </message>
    <message>
        <source>A rule file is left out. %1</source>
        <translation>已跳过一个规则文件。%1</translation>
    </message>
    <message>
        <source>%1 has the same name as %2.</source>
        <translation>%1 与 %2 同名。</translation>
    </message>
    <message>
        <source>A map is expected here.</source>
        <translation>此处应为映射。</translation>
    </message>
    <message>
        <source>This key is given twice.</source>
        <translation>此键出现了两次。</translation>
    </message>
    <message>
        <source>There is no such key. These are known here: %1.</source>
        <translation>没有此键。此处已知的键有：%1。</translation>
    </message>
    <message>
        <source>A list may have at most %1 items.</source>
        <translation>列表最多只能有 %1 项。</translation>
    </message>
    <message>
        <source>A single value is expected here. One that starts with a brace needs quotes.</source>
        <translation>此处应为单个值。以花括号开头的值需要加引号。</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>It cannot stand in itself.</source>
        <translation>它不能嵌套在自身之中。</translation>
    </message>
    <message>
        <source>A test has one of not, below and above.</source>
        <translation>测试必须恰有 not、below 和 above 之一。</translation>
    </message>
    <message>
        <source>It needs at least one test.</source>
        <translation>至少需要一个测试。</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>%1 标记</translation>
    </message>
    <message>
        <source>The desired state has it, but the cluster does not.</source>
        <translation>期望状态中有它，但集群中没有。</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Out of sync with its source</source>
        <translation>与来源不同步</translation>
    </message>
    <message>
        <source>Changed by hand</source>
        <translation>已手动更改</translation>
    </message>
    <message>
        <source>Its operator has confirmed it.</source>
        <translation>其 Operator 已确认。</translation>
    </message>
    <message>
        <source>Its operator has not confirmed it yet.</source>
        <translation>其 Operator 尚未确认。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>运行者</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>No operators</source>
        <translation>没有 Operator</translation>
    </message>
    <message>
        <source>No custom kind in view belongs to one.</source>
        <translation>当前视图中没有属于 Operator 的自定义类别。</translation>
    </message>
    <message>
        <source>%1 cannot be listed</source>
        <translation>无法列出 %1</translation>
    </message>
    <message>
        <source>There are no %1 in view.</source>
        <translation>当前视图中没有 %1。</translation>
    </message>
    <message>
        <source>To make the edit there, tick “Edit the owner instead”.</source>
        <translation>要在那里修改，请勾选“改为修改属主”。</translation>
    </message>
    <message>
        <source>Let the operator delete what it has installed</source>
        <translation>允许 Operator 删除它安装的内容</translation>
    </message>
    <message>
        <source>Pause only the tools above</source>
        <translation>仅暂停上层工具</translation>
    </message>
    <message>
        <source>Edit the &amp;owner instead</source>
        <translation>改为修改属主(&amp;O)</translation>
    </message>
    <message>
        <source>Ope&amp;rators</source>
        <translation>Operator(&amp;R)</translation>
    </message>
    <message>
        <source>List a &amp;Kind…</source>
        <translation>列出类别(&amp;K)…</translation>
    </message>
    <message>
        <source>List a kind</source>
        <translation>列出类别</translation>
    </message>
    <message>
        <source>Its objects show as a table, in the server&apos;s own columns.</source>
        <translation>其对象将按服务器自己的列显示为表格。</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列出</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>类别(&amp;K)：</translation>
    </message>
    <message>
        <source>Scaled to %1</source>
        <translation>已扩缩到 %1</translation>
    </message>
    <message>
        <source>%1 was also paused for the sake of %2.</source>
        <translation>%1 也曾因 %2 而暂停。</translation>
    </message>
    <message>
        <source>It belongs in the chart&apos;s values, like this:
%1</source>
        <translation>它应写入 chart 的 values，如下：
%1</translation>
    </message>
    <message>
        <source>It belongs in the IstioOperator, like this:
%1</source>
        <translation>它应写入 IstioOperator，如下：
%1</translation>
    </message>
    <message>
        <source>%1 of %2 degraded</source>
        <translation>%2 个中有 %1 个异常</translation>
    </message>
    <message>
        <source>Mainstay leaves these edits, but the operator may revert them.</source>
        <translation>Mainstay 会保留这些修改，但 Operator 可能会将其还原。</translation>
    </message>
    <message>
        <source>%1 or its status has changed since %2 was saved from it. Check that each change is yours.</source>
        <translation>自保存 %2 以来，%1 或其状态已发生变化。请确认每项更改都是您做的。</translation>
    </message>
    <message>
        <source>A kind is expected here, such as Deployment or Deployment.apps.</source>
        <translation>此处应为类别，例如 Deployment 或 Deployment.apps。</translation>
    </message>
    <message>
        <source>To stop that too, run pause on it.</source>
        <translation>要同时停止它，请对其运行 pause。</translation>
    </message>
    <message>
        <source>Put the owners of several contexts side by side, with version, health and drift</source>
        <translation>并排显示多个上下文的属主及其版本、健康状况和漂移</translation>
    </message>
    <message>
        <source>Read every context of the kubeconfig</source>
        <translation>读取 kubeconfig 中的每个上下文</translation>
    </message>
    <message>
        <source>Say why an object or an owner is unwell, and which change has brought that</source>
        <translation>说明对象或属主为何异常，以及是哪项变更导致的</translation>
    </message>
    <message>
        <source>List what an object uses, and what uses it</source>
        <translation>列出对象使用了什么，以及被什么使用</translation>
    </message>
    <message>
        <source>Print the logs of all Pods that an owner holds, merged by time</source>
        <translation>按时间合并输出属主所有 Pod 的日志</translation>
    </message>
    <message>
        <source>Its operator&apos;s lines about it, in place of its Pods&apos;</source>
        <translation>显示其 Operator 中与之相关的行，而非其 Pod 的日志</translation>
    </message>
    <message>
        <source>Go on, with new Pods too, until interrupted</source>
        <translation>持续输出（包括新的 Pod），直到被中断</translation>
    </message>
    <message>
        <source>Each container&apos;s run before its last restart</source>
        <translation>每个容器上次重启之前的运行</translation>
    </message>
    <message>
        <source>Only from this time, or from this long ago, such as 12h</source>
        <translation>仅从此时间或此时长之前开始，例如 12h</translation>
    </message>
    <message>
        <source>Only each container&apos;s last lines</source>
        <translation>仅每个容器的最后几行</translation>
    </message>
    <message>
        <source>Only the containers of this name</source>
        <translation>仅此名称的容器</translation>
    </message>
    <message>
        <source>To review the way back, run revert %1 with the same options.</source>
        <translation>要审查回退方案，请用相同选项运行 revert %1。</translation>
    </message>
    <message>
        <source>A previous run has ended, and cannot be followed.</source>
        <translation>之前的运行已结束，无法持续跟踪。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no time. Give one such as 2027-01-31T12:00:00Z, or how long ago, such as 90m or 12h.</source>
        <translation>“%1”不是时间。请给出如 2027-01-31T12:00:00Z 的时间，或如 90m、12h 的时长。</translation>
    </message>
    <message>
        <source>%1 is no object. Name one of its members.</source>
        <translation>%1 不是对象。请指定它的一个成员。</translation>
    </message>
    <message>
        <source>RELATION</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>OBJECT</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>HOW</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>No relations were found.</source>
        <translation>未找到任何关系。</translation>
    </message>
    <message>
        <source>A snapshot has no logs.</source>
        <translation>快照没有日志。</translation>
    </message>
    <message>
        <source>OWNER</source>
        <translation>属主</translation>
    </message>
    <message>
        <source>present</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>There are no installs, releases or operators&apos; objects.</source>
        <translation>没有安装、Release 或 Operator 的对象。</translation>
    </message>
    <message>
        <source>To take the write back, interrupt this and run undo.</source>
        <translation>要撤回此次写入，请中断并运行 undo。</translation>
    </message>
    <message>
        <source>Open on the tree of objects, in place of Home</source>
        <translation>打开时显示对象树，而非主页</translation>
    </message>
    <message>
        <source>A hold binds only Mainstay. %1 goes on reconciling %2.</source>
        <translation>冻结仅约束 Mainstay。%1 会继续调谐 %2。</translation>
    </message>
    <message>
        <source>%1 is in use by %2.</source>
        <translation>%1 正被 %2 使用。</translation>
    </message>
    <message>
        <source>Who uses what is removed is not fully known. Not fully readable: %1</source>
        <translation>无法完全确定谁在使用被移除的内容。未能完整读取：%1</translation>
    </message>
    <message>
        <source>Downgrade %1 from %2 to %3</source>
        <translation>将 %1 从 %2 降级到 %3</translation>
    </message>
    <message>
        <source>Upgrade %1 from %2 to %3</source>
        <translation>将 %1 从 %2 升级到 %3</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Its write: %1.</source>
        <translation>其写入：%1。</translation>
    </message>
    <message>
        <source>The Secret&apos;s values are not on record.</source>
        <translation>未记录该 Secret 的值。</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n 分钟前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n 小时前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n 天前</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone</source>
        <translation>有人</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>%1 set %2 to %3</source>
        <translation>%1 将 %2 设为 %3</translation>
    </message>
    <message>
        <source>%1 changed %2</source>
        <translation>%1 更改了 %2</translation>
    </message>
    <message>
        <source>%1 removed %2</source>
        <translation>%1 移除了 %2</translation>
    </message>
    <message>
        <source>%1 added %2</source>
        <translation>%1 添加了 %2</translation>
    </message>
    <message>
        <source>%1 changed its image from %2</source>
        <translation>%1 更改了其镜像（原为 %2）</translation>
    </message>
    <message>
        <source>%1 changed %2 from %3 to %4</source>
        <translation>%1 将 %2 从 %3 改为 %4</translation>
    </message>
    <message>
        <source>It is in the desired state of %1.</source>
        <translation>它在 %1 的期望状态中。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>This is possibly why: %1</source>
        <translation>可能的原因：%1</translation>
    </message>
    <message>
        <source>More has changed: %1.</source>
        <translation>还有其他变更：%1。</translation>
    </message>
    <message>
        <source>No cause was found.</source>
        <translation>未找到原因。</translation>
    </message>
    <message>
        <source>No cause was found in what could be read.</source>
        <translation>在可读取的内容中未找到原因。</translation>
    </message>
    <message>
        <source>Its template has changed since, but the Pod %1 may have to be deleted to get that.</source>
        <translation>其模板此后已更改，但可能需要删除 Pod %1 才能生效。</translation>
    </message>
    <message>
        <source>Kubernetes lifts that once these are gone: %1.</source>
        <translation>这些对象消失后 Kubernetes 会将其移除：%1。</translation>
    </message>
    <message>
        <source>That belongs to %1.</source>
        <translation>它属于 %1。</translation>
    </message>
    <message>
        <source>%1 added that.</source>
        <translation>它由 %1 添加。</translation>
    </message>
    <message>
        <source>Nothing says whose that is.</source>
        <translation>无法得知它属于谁。</translation>
    </message>
    <message>
        <source>%1 was deleted %2, and waits for the finalizer %3.</source>
        <translation>%1 已于%2被删除，正在等待 finalizer %3。</translation>
    </message>
    <message>
        <source>%1 was deleted %2, and is not empty yet.</source>
        <translation>%1 已于%2被删除，但尚未清空。</translation>
    </message>
    <message>
        <source>No Pod of %1 has a container %2. There are: %3</source>
        <translation>%1 的 Pod 都没有容器 %2。现有：%3</translation>
    </message>
    <message>
        <source>%1 has no Pods.</source>
        <translation>%1 没有 Pod。</translation>
    </message>
    <message>
        <source>No container of %1 has been restarted.</source>
        <translation>%1 的容器都未重启过。</translation>
    </message>
    <message>
        <source>No container of %1 has started yet.</source>
        <translation>%1 的容器都尚未启动。</translation>
    </message>
    <message>
        <source>Not readable: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>New Pods may go unnoticed: %1</source>
        <translation>可能无法发现新的 Pod：%1</translation>
    </message>
    <message>
        <source>The oldest lines are left out, since there are more than %1 MiB.</source>
        <translation>由于超过 %1 MiB，最早的行已省略。</translation>
    </message>
    <message>
        <source>Only %1 Pods are read: those that are unwell, and the newest.</source>
        <translation>仅读取 %1 个 Pod：异常的和最新的。</translation>
    </message>
    <message>
        <source>No operator&apos;s object holds %1.</source>
        <translation>没有 Operator 的对象持有 %1。</translation>
    </message>
    <message>
        <source>No workload was found that runs %1.</source>
        <translation>未找到运行 %1 的工作负载。</translation>
    </message>
    <message>
        <source>Your account may not list Pods, so those of %1 cannot be found.</source>
        <translation>你的账户无权列出 Pod，因此找不到 %1 的 Pod。</translation>
    </message>
    <message>
        <source>Some Pods may be left out. Not fully readable: %1</source>
        <translation>可能遗漏了部分 Pod。未能完整读取：%1</translation>
    </message>
    <message>
        <source>The operator of %1 is down: %2 is scaled to zero.</source>
        <translation>%1 的 Operator 未运行：%2 已缩容到零。</translation>
    </message>
    <message>
        <source>The operator of %1 is down: %2 has no Pod that is ready.</source>
        <translation>%1 的 Operator 未运行：%2 没有就绪的 Pod。</translation>
    </message>
    <message>
        <source>%1 is paused, so its operator leaves it alone.</source>
        <translation>%1 已暂停，因此其 Operator 不会处理它。</translation>
    </message>
    <message>
        <source>The operator of %1 has not seen its latest change yet.</source>
        <translation>%1 的 Operator 尚未看到其最新变更。</translation>
    </message>
    <message>
        <source>No operator has reported on %1 yet.</source>
        <translation>尚无 Operator 报告 %1 的状态。</translation>
    </message>
    <message>
        <source>%1 is degraded, and gives no reason.</source>
        <translation>%1 异常，且未给出原因。</translation>
    </message>
    <message>
        <source>%1 is not ready yet: %2</source>
        <translation>%1 尚未就绪：%2</translation>
    </message>
    <message>
        <source>%1 reports: %2</source>
        <translation>%1 报告：%2</translation>
    </message>
    <message>
        <source>%1 needs the %2 %3, which does not exist.</source>
        <translation>%1 需要 %2 %3，但它不存在。</translation>
    </message>
    <message>
        <source>%1 waits for a volume.</source>
        <translation>%1 正在等待卷。</translation>
    </message>
    <message>
        <source>%1 needs the key %2, which the %3 %4 lacks.</source>
        <translation>%1 需要键 %2，但 %3 %4 中没有。</translation>
    </message>
    <message>
        <source>each %1</source>
        <translation>每个都%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n node(s))</source>
        <translation>
            <numerusform>%1（%n 个节点）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 waits for its scheduling gate %2.</source>
        <translation>%1 正在等待其调度门控 %2。</translation>
    </message>
    <message>
        <source>%1 fits no node: %2.</source>
        <translation>%1 没有合适的节点：%2。</translation>
    </message>
    <message>
        <source>%1 fits no node: none has room for it.</source>
        <translation>%1 没有合适的节点：都没有足够的空间。</translation>
    </message>
    <message>
        <source>%1 fits no node.</source>
        <translation>%1 没有合适的节点。</translation>
    </message>
    <message>
        <source>%1 has no node: the scheduler %2 has not looked at it.</source>
        <translation>%1 没有节点：调度器 %2 尚未处理它。</translation>
    </message>
    <message>
        <source>The claim %1 is not bound.</source>
        <translation>卷申领 %1 未绑定。</translation>
    </message>
    <message>
        <source>The claim %1 has lost its volume.</source>
        <translation>卷申领 %1 已丢失其卷。</translation>
    </message>
    <message>
        <source>The claim %1 is not bound to its volume %2.</source>
        <translation>卷申领 %1 未绑定到其卷 %2。</translation>
    </message>
    <message>
        <source>It has no StorageClass, and no volume fits it.</source>
        <translation>它没有 StorageClass，也没有合适的卷。</translation>
    </message>
    <message>
        <source>Its StorageClass %1 does not exist.</source>
        <translation>其 StorageClass %1 不存在。</translation>
    </message>
    <message>
        <source>%1 cannot be set up on its node: %2.</source>
        <translation>%1 无法在其节点上完成准备：%2。</translation>
    </message>
    <message>
        <source>%1 cannot start its container %2.</source>
        <translation>%1 无法启动其容器 %2。</translation>
    </message>
    <message>
        <source>%1 cannot pull %2.</source>
        <translation>%1 无法拉取 %2。</translation>
    </message>
    <message>
        <source>Its pull Secret %1 does not exist.</source>
        <translation>其拉取 Secret %1 不存在。</translation>
    </message>
    <message>
        <source>%1 does not come up: its container %2 fails its startup probe.</source>
        <translation>%1 无法启动：其容器 %2 未通过启动探针。</translation>
    </message>
    <message>
        <source>%1 keeps being restarted: its container %2 fails its liveness probe.</source>
        <translation>%1 不断被重启：其容器 %2 未通过存活探针。</translation>
    </message>
    <message>
        <source>%1 is not ready: its container %2 fails its readiness probe.</source>
        <translation>%1 未就绪：其容器 %2 未通过就绪探针。</translation>
    </message>
    <message>
        <source>%1 runs out of memory: its container %2 is killed, and has no limit.</source>
        <translation>%1 内存不足：其容器 %2 被终止，且未设置限额。</translation>
    </message>
    <message>
        <source>%1 runs out of memory: its container %2 is killed at its limit of %3.</source>
        <translation>%1 内存不足：其容器 %2 在达到限额 %3 时被终止。</translation>
    </message>
    <message>
        <source>%1 keeps crashing in its container %2.</source>
        <translation>%1 的容器 %2 不断崩溃。</translation>
    </message>
    <message>
        <source>%1 cannot start: its init container %2 exits with code %3.</source>
        <translation>%1 无法启动：其 Init 容器 %2 以代码 %3 退出。</translation>
    </message>
    <message>
        <source>%1 keeps crashing: its container %2 exits with code %3.</source>
        <translation>%1 不断崩溃：其容器 %2 以代码 %3 退出。</translation>
    </message>
    <message>
        <source>%1 has failed: its container %2 exited with code %3.</source>
        <translation>%1 已失败：其容器 %2 以代码 %3 退出。</translation>
    </message>
    <message>
        <source>%1 has not started: its init container %2 began %3, and has not ended.</source>
        <translation>%1 尚未启动：其 Init 容器 %2 于%3开始，仍未结束。</translation>
    </message>
    <message>
        <source>%1 runs on the node %2, which is not ready.</source>
        <translation>%1 运行在未就绪的节点 %2 上。</translation>
    </message>
    <message>
        <source>%1 is not ready: it waits for its readiness gate %2.</source>
        <translation>%1 未就绪：正在等待其就绪门控 %2。</translation>
    </message>
    <message>
        <source>%1 was ended by its node: %2.</source>
        <translation>%1 被其节点终止：%2。</translation>
    </message>
    <message>
        <source>That does not exist.</source>
        <translation>它不存在。</translation>
    </message>
    <message>
        <source>That has no endpoints.</source>
        <translation>它没有端点。</translation>
    </message>
    <message>
        <source>The Service %1 selects no Pod: none has %2.</source>
        <translation>Service %1 未选中任何 Pod：没有 Pod 带有 %2。</translation>
    </message>
    <message>
        <source>The Service %1 selects no Pod: %2 has none.</source>
        <translation>Service %1 未选中任何 Pod：%2 没有 Pod。</translation>
    </message>
    <message>
        <source>The webhook %1 calls %2.</source>
        <translation>Webhook %1 调用 %2。</translation>
    </message>
    <message>
        <source>%1 cannot create Pods.</source>
        <translation>%1 无法创建 Pod。</translation>
    </message>
    <message>
        <source>%1 cannot create Pods: the quota %2 does not allow them.</source>
        <translation>%1 无法创建 Pod：配额 %2 不允许。</translation>
    </message>
    <message>
        <source>%1 cannot create Pods: they violate the Pod security level %2.</source>
        <translation>%1 无法创建 Pod：它们违反了 Pod 安全级别 %2。</translation>
    </message>
    <message>
        <source>%1 cannot create Pods: the webhook %2 does not answer.</source>
        <translation>%1 无法创建 Pod：Webhook %2 没有响应。</translation>
    </message>
    <message>
        <source>%1 cannot create Pods: the server refuses them.</source>
        <translation>%1 无法创建 Pod：服务器拒绝了它们。</translation>
    </message>
    <message>
        <source>%1 cannot create Pods: %2 refuses them.</source>
        <translation>%1 无法创建 Pod：%2 拒绝了它们。</translation>
    </message>
    <message>
        <source>The rollout of %1 is stuck, with %2 of %3 Pods updated.</source>
        <translation>%1 的发布已卡住，%3 个 Pod 中已更新 %2 个。</translation>
    </message>
    <message>
        <source>The rollout of %1 is paused, with %2 of %3 Pods updated.</source>
        <translation>%1 的发布已暂停，%3 个 Pod 中已更新 %2 个。</translation>
    </message>
    <message>
        <source>still rolling out</source>
        <translation>仍在发布</translation>
    </message>
    <message>
        <source>No source</source>
        <translation>无来源</translation>
    </message>
    <message>
        <source>No hand edits found, but there is no source to compare with</source>
        <translation>未发现手动修改，但没有可供比较的来源</translation>
    </message>
    <message numerus="yes">
        <source>%n Pod(s)</source>
        <translation>
            <numerusform>%n 个 Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>could not be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>missing, but optional</source>
        <translation>缺失，但为可选</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Undo in %1</source>
        <translation>在 %1 中撤销</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n object(s) in %1</source>
        <translation>
            <numerusform>在 %1 中删除 %n 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %1 and delete %n object(s) in %2</source>
        <translation>
            <numerusform>在 %2 中更改 %1 个并删除 %n 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Downgrade to %1 in %2</source>
        <translation>在 %2 中降级到 %1</translation>
    </message>
    <message>
        <source>Upgrade to %1 in %2</source>
        <translation>在 %2 中升级到 %1</translation>
    </message>
    <message>
        <source>Apply in %1</source>
        <translation>在 %1 中应用</translation>
    </message>
    <message numerus="yes">
        <source>Adopt %n object(s) in %1</source>
        <translation>
            <numerusform>在 %1 中接管 %n 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Release %n object(s) in %1</source>
        <translation>
            <numerusform>在 %1 中释放 %n 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Create %n object(s) in %1</source>
        <translation>
            <numerusform>在 %1 中创建 %n 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %n object(s) in %1</source>
        <translation>
            <numerusform>在 %1 中替换 %n 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n object(s) in %1</source>
        <translation>
            <numerusform>在 %1 中更改 %n 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same in %n object(s)</source>
        <translation>
            <numerusform>%n 个对象中相同的变更</numerusform>
        </translation>
    </message>
    <message>
        <source>server-side apply by %1</source>
        <translation>由 %1 进行的服务端应用</translation>
    </message>
    <message>
        <source>plain creation by %1</source>
        <translation>由 %1 直接创建</translation>
    </message>
    <message>
        <source>%2 patch by %1</source>
        <translation>由 %1 进行的 %2 补丁</translation>
    </message>
    <message>
        <source>The comments or the layout of %1 change too.</source>
        <translation>%1 的注释或排版也会改变。</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Earlier revisions</source>
        <translation>早期修订版本</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>has no object of its own</source>
        <translation>没有自己的对象</translation>
    </message>
    <message>
        <source>matched by name</source>
        <translation>按名称匹配</translation>
    </message>
    <message>
        <source>%1 has been changed since the comparison. Compare again.</source>
        <translation>%1 在比较之后已被更改。请重新比较。</translation>
    </message>
    <message>
        <source>Take %1 from %2</source>
        <translation>从 %2 取用 %1</translation>
    </message>
    <message>
        <source>An install or a release is deleted by itself, and not together with other objects.</source>
        <translation>安装或 Release 须单独删除，不能与其他对象一起删除。</translation>
    </message>
    <message>
        <source>Delete objects or an owner, listing all that goes with them</source>
        <translation>删除对象或属主，并列出随之删除的所有内容</translation>
    </message>
    <message>
        <source>Keep Mainstay&apos;s reconciles and loops away from an object or an owner; other tools go on</source>
        <translation>阻止 Mainstay 的调谐和循环处理某个对象或属主；其他工具不受影响</translation>
    </message>
    <message>
        <source>Taking this back in %1 would make its next upgrade fail. Roll back with the tool that installed it.</source>
        <translation>在 %1 中撤回此变更会使其下次升级失败。请用安装它的工具回滚。</translation>
    </message>
    <message>
        <source>%1 of %2 has been changed again since.</source>
        <translation>%2 的 %1 此后又被更改过。</translation>
    </message>
    <message>
        <source>Taking back %1 would change nothing in %2. Edit it instead.</source>
        <translation>撤回 %1 不会改变 %2。请改为编辑它。</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>To end the pause, run resume.</source>
        <translation>要结束暂停，请运行 resume。</translation>
    </message>
    <message>
        <source>No cause was found, so there is nothing to revert.</source>
        <translation>未找到原因，因此没有可回退的内容。</translation>
    </message>
    <message>
        <source>No earlier value is known to go back to.</source>
        <translation>没有已知的早先值可供回退。</translation>
    </message>
    <message>
        <source>Take back the change that has made an object unwell, as why names it</source>
        <translation>撤回 why 所指出的导致对象异常的变更</translation>
    </message>
    <message>
        <source>Re&amp;vert the Cause…</source>
        <translation>回退原因(&amp;V)…</translation>
    </message>
    <message>
        <source>It must have one of name, reference, host and selector.</source>
        <translation>必须具有 name、reference、host 和 selector 中的一个。</translation>
    </message>
    <message>
        <source>It differs from its source: %1.</source>
        <translation>它与其来源不同：%1。</translation>
    </message>
    <message>
        <source>The context %1 of %2 is left out, since another has that name.</source>
        <translation>已略过 %2 中的上下文 %1，因为已有同名上下文。</translation>
    </message>
    <message>
        <source>Use this source in %1 too</source>
        <translation>在 %1 中也使用此来源</translation>
    </message>
    <message>
        <source>Select an object to see who owns it, what it uses, and who set each field.</source>
        <translation>选择一个对象，查看它的属主、它使用的内容以及每个字段由谁设置。</translation>
    </message>
    <message>
        <source>Line %1: The server knows no field %2 here.</source>
        <translation>第 %1 行：服务器在此处没有字段 %2。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>init</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>%1 of %2 ready</source>
        <translation>%1/%2 就绪</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重启次数</translation>
    </message>
    <message>
        <source>Last end</source>
        <translation>上次结束</translation>
    </message>
    <message>
        <source>%1, exit code %2</source>
        <translation>%1，退出码 %2</translation>
    </message>
    <message>
        <source>Expired on %1</source>
        <translation>已于 %1 过期</translation>
    </message>
    <message>
        <source>Expires on %1</source>
        <translation>将于 %1 过期</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Counted in some of its %1 Pods, the unwell ones first.</source>
        <translation>统计自其 %1 个 Pod 中的一部分，异常的优先。</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>As the server lists it</source>
        <translation>服务器列出的内容</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>注解</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Cause %1 of %2 ›</source>
        <translation>原因 %1/%2 ›</translation>
    </message>
    <message>
        <source>The cause could not be looked for: %1</source>
        <translation>无法查找原因：%1</translation>
    </message>
    <message>
        <source>%1 has no recent Events.</source>
        <translation>%1 没有近期事件。</translation>
    </message>
    <message>
        <source>Search the logs</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>All containers</source>
        <translation>所有容器</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln line(s)</source>
        <translation>
            <numerusform>最后 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous run</source>
        <translation>上次运行</translation>
    </message>
    <message>
        <source>Operator&apos;s lines</source>
        <translation>Operator 的日志行</translation>
    </message>
    <message>
        <source>Review Drift…</source>
        <translation>审查漂移…</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>Not the version that most contexts have</source>
        <translation>与多数上下文的版本不同</translation>
    </message>
    <message>
        <source>Owners by context</source>
        <translation>各上下文中的属主</translation>
    </message>
    <message>
        <source>Roll Out…</source>
        <translation>推出…</translation>
    </message>
    <message>
        <source>No owners yet</source>
        <translation>尚无属主</translation>
    </message>
    <message>
        <source>Installs, releases, applications and what operators run will show here.</source>
        <translation>安装、Release、应用以及 Operator 运行的内容将显示在这里。</translation>
    </message>
    <message>
        <source>Nothing is wrong in what could be read.</source>
        <translation>可读取的内容中没有问题。</translation>
    </message>
    <message>
        <source>Nothing is wrong in the open contexts.</source>
        <translation>已打开的上下文中没有问题。</translation>
    </message>
    <message>
        <source>Select two cells of a row to compare them.</source>
        <translation>选择同一行的两个单元格进行比较。</translation>
    </message>
    <message>
        <source>It has no source to be checked against.</source>
        <translation>它没有可供核对的来源。</translation>
    </message>
    <message>
        <source>It matches its source.</source>
        <translation>它与其来源一致。</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>更多操作</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show the whole context</source>
        <translation>显示整个上下文</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>Desired State…</source>
        <translation>期望状态…</translation>
    </message>
    <message>
        <source>Upgrade…</source>
        <translation>升级…</translation>
    </message>
    <message>
        <source>Nothing found, but not all could be checked</source>
        <translation>未发现问题，但并非所有内容都能检查</translation>
    </message>
    <message>
        <source>Its desired state comes from: %1</source>
        <translation>其期望状态来自：%1</translation>
    </message>
    <message>
        <source>To stop that too, choose Pause Operator.</source>
        <translation>要同时停止它，请选择“暂停 Operator”。</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>Search the changes</source>
        <translation>搜索变更</translation>
    </message>
    <message>
        <source>Object, field or value</source>
        <translation>对象、字段或值</translation>
    </message>
    <message>
        <source>Class of change</source>
        <translation>变更类型</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>所有变更</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>only in %1</source>
        <translation>仅在 %1 中</translation>
    </message>
    <message>
        <source>not in source</source>
        <translation>不在来源中</translation>
    </message>
    <message>
        <source>restarts Pods</source>
        <translation>重启 Pod</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>&amp;Unified</source>
        <translation>合并视图(&amp;U)</translation>
    </message>
    <message>
        <source>Unified view</source>
        <translation>合并视图</translation>
    </message>
    <message>
        <source>‹ Take into %1…</source>
        <translation>‹ 取用到 %1…</translation>
    </message>
    <message>
        <source>Take into %1… ›</source>
        <translation>取用到 %1… ›</translation>
    </message>
    <message>
        <source>Sent as %1.</source>
        <translation>发送方式：%1。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>关系图</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>In a review: next and previous change</source>
        <translation>审查中：下一个和上一个变更</translation>
    </message>
    <message>
        <source>In a review: apply</source>
        <translation>审查中：应用</translation>
    </message>
    <message>
        <source>&amp;Add Kubeconfig…</source>
        <translation>添加 kubeconfig(&amp;A)…</translation>
    </message>
    <message>
        <source>Forget Added &amp;Kubeconfigs</source>
        <translation>忘记已添加的 kubeconfig(&amp;K)</translation>
    </message>
    <message>
        <source>No kubeconfig has been added.</source>
        <translation>尚未添加 kubeconfig。</translation>
    </message>
    <message>
        <source>Open an owner first.</source>
        <translation>请先打开一个属主。</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>主页(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Changes</source>
        <translation>变更(&amp;C)</translation>
    </message>
    <message>
        <source>So&amp;urce</source>
        <translation>来源(&amp;U)</translation>
    </message>
    <message>
        <source>E&amp;vents</source>
        <translation>事件(&amp;V)</translation>
    </message>
    <message>
        <source>Lo&amp;gs</source>
        <translation>日志(&amp;G)</translation>
    </message>
    <message>
        <source>Rela&amp;tions in the Graph</source>
        <translation>在关系图中显示关系(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>All objects</source>
        <translation>所有对象</translation>
    </message>
    <message>
        <source>Add Kubeconfig…</source>
        <translation>添加 kubeconfig…</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>报告的</translation>
    </message>
    <message>
        <source>An operator in the cluster manages it</source>
        <translation>集群中有 Operator 管理它</translation>
    </message>
    <message>
        <source>No operator in the cluster manages it</source>
        <translation>集群中没有 Operator 管理它</translation>
    </message>
    <message>
        <source>Reported status</source>
        <translation>报告的状态</translation>
    </message>
    <message>
        <source>Entry %1, by %2 in %3: %4</source>
        <translation>记录 %1，%2 在 %3 中：%4</translation>
    </message>
    <message>
        <source>Delete several objects</source>
        <translation>删除多个对象</translation>
    </message>
    <message>
        <source>The keys that you keep in %1 last only until its own tool next writes it.</source>
        <translation>你在 %1 中保留的键只会持续到它自己的工具下次写入为止。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be of the type %3.</source>
        <translation>第 %1 行：%2 必须是 %3 类型。</translation>
    </message>
    <message>
        <source>drift not checked</source>
        <translation>未检查漂移</translation>
    </message>
    <message>
        <source>Select a cell whose drift is not checked to check it.</source>
        <translation>选择未检查漂移的单元格即可进行检查。</translation>
    </message>
    <message>
        <source>Select several with Ctrl or Shift, or all with Ctrl+A.</source>
        <translation>按住 Ctrl 或 Shift 选择多个，或按 Ctrl+A 全选。</translation>
    </message>
</context>
</TS>
