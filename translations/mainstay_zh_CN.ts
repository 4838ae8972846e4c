<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Mainstay</name>
    <message>
        <source>The kubeconfig file, in place of KUBECONFIG or ~/.kube/config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A context to use; repeat it for several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a dump or a folder of manifests as a read-only context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The namespace, in place of the context&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The revision of an Istio owner, where there are several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>json; for tree also dot; for a Plan also markdown, html, patch, kubectl or overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse every write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log each request, without headers or bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write without asking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after the server&apos;s dry run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override the blockers that can be overridden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow changed workloads until they are Ready, istiod first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait in each context (300)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The istioctl that renders an IstioOperator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow an istioctl of another version than the install&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TYPE/NAME, istiooperator/NAME or helm/RELEASE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The desired state: a file, folder or kustomization, or - for standard input; {context} stands for each context&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was last asked for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto, strategic, merge, json or apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare only this field and what is below it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this field and what is below it alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the owner&apos;s members that the desired state lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the fields that only the live objects have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete and create anew where an immutable field changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value to pass to istioctl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this source and these ignored fields for the owner; with neither, forget them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the kubeconfig&apos;s contexts, or change what is remembered for one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read-only or read-write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespaces to read where a cluster-wide list is refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds that are never requested, such as secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show who owns what</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the whole cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also read health, as naming an OWNER does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the desired state with the cluster, field by field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put one owner in two contexts, or two sets of files, side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of two sets of files, the old one first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what has been written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set how long entries are kept; 0 keeps them all (90)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a context to a file, without Secret values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give objects to an owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner&apos;s namespace, if it is not the objects&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take objects from their owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which owner, where an object has several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt matching orphans, and release what no longer matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A label selector, in place of the owner&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kinds to consider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete an object or an owner, listing all that goes with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>background, foreground or orphan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only take this finalizer off the object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one chart&apos;s objects from an Istio install to a Helm release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name that helm install will be given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output of helm template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release&apos;s namespace, if it is not the install&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire the IstioOperator although some members are in no chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the desired state to the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it reconciled until interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --watch, release the members if the owner is deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show where a workload fits, or change where it runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the node selector; KEY- removes from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a toleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the tolerations of this key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of an IstioOperator: pilot, cni, ztunnel or a gateway&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep every reconcile away from an object or an owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it is held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the hold after this long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the hold now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Istio&apos;s operator leave an install alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the pause of an install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back a journal entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the latest that is not yet undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write what an interrupted journal entry left unwritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the latest that is not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create and apply patches, without a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the patch that turns one object into another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print an object with a patch applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a Secret&apos;s values, which are otherwise masked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object as it should be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was last asked for; with it the patch is three-way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a local control plane with a sample mesh, until interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the sample out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Kubernetes version to install and run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the completion script for bash, zsh or fish, or the man page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bash, zsh, fish or man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who owns what in a Kubernetes cluster, what will change, and how to take it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every command also takes the options that kubectl-mainstay --help lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot print &quot;%2&quot;. Use -o with one of: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 requests, %3 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TIME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CONTEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OUTCOME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PLAN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal has no entry %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works on one context at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal has nothing to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Secret&apos;s values are masked. Pass --show-secrets to print them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An apply cannot remove the fields of other managers. Use the type json to remove those too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patch is of the type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked, and nothing was written. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not permitted, and nothing was written. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written: there is no terminal to ask on. Pass --yes to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this reconciled in %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CURRENT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SERVER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAMESPACE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MODE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No objects were found. Name a namespace with -n, or all of them with -A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--remember and --watch need an OWNER.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using the source remembered for %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignoring, as remembered for %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no desired state to keep it at. Give a source with -f or --istioctl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no object of its own to carry a finalizer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A running Istio operator deletes the members itself when this IstioOperator is deleted, and may be quicker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--release-on-delete needs --watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no desired state to restore these fields from. Give a source with -f or --istioctl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name two things to compare, with --context, --snapshot or -f.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox runs until you interrupt it. In another terminal:
  export KUBECONFIG=%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--select takes KEY=VALUE, or KEY- to remove, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no IstioOperator in the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NODE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FITS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REASONS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No keychain is available: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no desktop session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it did not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only this namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the sandbox, and open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on. kubectl-mainstay works without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the owner to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare %1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not fully readable: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would be left with a reference to %2 %3 that leads to no live owner, and the garbage collector would delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes once its finalizers have run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of what will be deleted is incomplete. Not fully readable: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Istio revision %1 is still used by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the Istio revision %1 is still in use cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 will make a new %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 manages %2 from its own source, and may revert this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume data may be deleted with its claim, and undo does not bring it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set needs an IstioOperator to render, but the files are already rendered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster holds no IstioOperator for %1. Give the file that it was installed from with -f.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no Kubernetes objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>istioctl&apos;s output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>istioctl %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm&apos;s stored manifest cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm&apos;s stored manifest stays as it is, so its next upgrade or rollback starts from that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm&apos;s revision %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An IstioOperator file and --set are only for an Istio install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not serve %1 in %2, so it is read as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given twice, differently: at %2 and at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the IstioOperator itself is previewed and changed, not its members. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This IstioOperator is paused, so its members change only once it is resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text must hold this one object. Its apiVersion, kind, name and namespace cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to %2, which will revert a direct edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be finished: %2. Plan the change again, or undo the entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 is %2, so there is nothing to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand %1 over to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chart covers these yet, so they stay as they are: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The IstioOperator stays, paused. After the last chart, retire it with --retire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The IstioOperator is not retired, because %1 would create it again. Remove it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an Istio install can be handed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be changed, so helm install will fail. Make the chart&apos;s values match it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helm install turns %1 back on, and two injectors will run until the default tag is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helm install drops or changes these mesh settings: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helm install adds %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helm install removes %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>helm install changes %1 from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hold needs a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift the hold on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This IstioOperator is being deleted. Resumed, its operator deletes the whole install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A running operator will apply its manifest again, and prune what carries its labels but is not in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It already belongs to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is being deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainstay only shows %1. Change it with its own tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 still belongs to %2 as well, which may prune or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would own itself: this makes a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is being deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt %1 into %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has several owners. Name one with --owner: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs only to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no selector that narrows anything. Give one with -l.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconcile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pruning needs an owner and its desired state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These objects are shared with another install, and will pass to this one: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read, and so was not compared: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is missing, but only some fields were asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm&apos;s stored manifest does not list it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has another owner too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There may be more stale objects. Not fully readable: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partly checked: with no desired state, only fields that another manager took or added can be found, and none can be restored. Give a source with -f or --istioctl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This istioctl is %1, but the install is %2. Use istioctl %2, or ask for the change of version with --upgrade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes Istio from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The desired state is for the revision %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name an owner, or give a desired state with -f.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to %2, whose next run may create it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is paused and loses Istio&apos;s finalizer first, so that the operator deletes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already being deleted, and is held by: %2. If their controllers are gone, remove one with --remove-finalizer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This IstioOperator is paused, so it will stay terminating until its finalizer is removed. Resumed instead, its operator deletes its members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shows what removing %1 would delete. Remove it with its own tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no object of its own, so orphaning its members would delete nothing. Release them instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no finalizer %2. It has: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the finalizer %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A running Mainstay still holds this owner&apos;s Lease, and removes the finalizer itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever %1 was to clean up will not be cleaned up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is its last finalizer, so it is deleted at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it fits is unknown, because the nodes cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node fits, so new Pods would stay Pending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These running Pods would have to move: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To make it last, put this in the IstioOperator instead:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To make it last, put this in the chart&apos;s values instead:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal has nothing to undo in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left as it is. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been deleted or replaced since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its controller makes it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been created again since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still terminating, and can be brought back only once it is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is still there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 has changed since. Undoing it overwrites that change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes back without its owner %2 %3, which is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes back, but the data on its volume does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deleted objects own each other in a cycle, so none can come back first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been filled since, with %2 for one. Removing it would delete that too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 was written to another cluster (%2, at %3), not to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 is still being written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 has already been undone, by entry %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 printed more than the limit of %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed with exit status %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a program that can be run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program %1 was not found. Looked in: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your account lacks the right &quot;%1&quot; on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s answer cannot be decoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read only in %1, since it cannot be listed across the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the server has %1 is unknown, because %2 cannot be read: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no kind %1 in %2. Is its CRD installed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no resource type &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scope of this context leaves out %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not found in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the proxy-url of &quot;%2&quot; must start with http://, https:// or socks5://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign-in to %1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored %1 token has expired, and Kubernetes no longer supports this auth-provider. In %2, replace the auth-provider of &quot;%3&quot; with:
%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token file of &quot;%1&quot; is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The auth-provider &quot;%1&quot; is not known. Use an exec plugin instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its API service is not available.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s answer to %1 is not that of a Kubernetes API server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exec plugin&apos;s apiVersion &quot;%1&quot; is not supported. Use %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exec plugin needs an interactiveMode of Never, IfAvailable or Always.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exec plugin has interactiveMode Always, and so needs a terminal. Use IfAvailable, or start Mainstay from a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not print an ExecCredential of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gave neither a token nor a certificate with its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token or user name holds a line break, so it cannot be sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 lists the name &quot;%3&quot; twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; sets both %3 and %4. Keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of &quot;%3&quot; is not valid base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The context &quot;%1&quot; names the cluster &quot;%2&quot;, which no kubeconfig file defines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The context &quot;%1&quot; names the user &quot;%2&quot;, which no kubeconfig file defines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the cluster &quot;%2&quot; has no valid server address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; sets %3 without %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a kubeconfig file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No kubeconfig context was found. Set KUBECONFIG, pass --kubeconfig, or try the sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No context is current. Choose one with --context: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no context &quot;%1&quot;. There are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s answer is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user &quot;%1&quot; is no longer in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new tokens cannot be saved without rewriting the file. Refresh them with kubectl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered %2 %3. Sign in again to get a new refresh token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The issuer %1 names no https token endpoint, so the refresh token was not sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id-token of &quot;%1&quot; has expired, and it has no %2 to refresh it with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The issuer&apos;s answer holds no id_token. Sign in again with the openid scope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sent an object larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sent a watch event of an unknown type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused the login (401 Unauthorized). Sign in again, or check this context&apos;s user in the kubeconfig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted. Check certificate-authority and tls-server-name in the kubeconfig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the cluster is running, and your VPN or proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not hold a readable Helm release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release unpacks to more than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Get the istioctl of your Istio version from https://istio.io/downloadIstio, then put it on PATH or name it with --istioctl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not print its version. Is it istioctl?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot create a temporary folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field path. Write it like spec.containers[name=app].image or metadata.labels[&quot;istio.io/rev&quot;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progressing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid key: use an optional DNS name and /, then up to 63 letters, digits, -, _ or ., with a letter or digit at each end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value: use up to 63 letters, digits, -, _ or ., with a letter or digit at each end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[&quot;%2&quot;] must be a string. Put its value in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Kubernetes object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This object has no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>metadata.%1 must be a string. Put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, item %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 holds no .yaml, .yml or .json file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be compared with one whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1, In and NotIn need values, and Exists and DoesNotExist take none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selector ends too soon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selector cannot be read from &quot;%1&quot; on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a selector operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no selector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not readable as text (%1). Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not valid YAML: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (%1 at line %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line holds a tab; YAML is indented with spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aliases expand past the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This alias has no finished anchor before it. Quote a value that starts with *.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This value is not valid base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON has no form for .inf or .nan. Quote the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key must be plain text. Is this a template that was not rendered?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line starts with a no-break space or an invisible character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice. Is a --- line missing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice. As with kubectl, the last one counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;&lt; needs a map or a list of maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must hold exactly one document, but holds %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal %1 is damaged. Move it away to start a new one; its entries can then no longer be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the journal %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Plan was made for %1, not for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the server&apos;s dry run failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its owner %1 was not brought back, and the garbage collector would delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a snapshot, and so read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The context %1 is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It depends on an earlier step, and is checked just before its write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone for %1, because Secret values are stored only under a key in the system keychain. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has been created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has been deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has been deleted and created anew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is being deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its field managers have changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has moved since the review: %2. Review it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer Mainstay. Upgrade to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undone by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finished by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values were not stored, because there was no keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values cannot be read from the journal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Journal entry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may have been written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 carries the finalizer of a Mainstay loop whose Lease has lapsed. It would block a deletion. Clear it with: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written, but not ready: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old object is still terminating, so the new one was not created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keychain does not hold a usable key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encryption failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key in the keychain does not open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partly checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) to change</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missing object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra field(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stale object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Something keeps deleting %1, so it is no longer created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps changing %2 of %3 back, so that field is no longer repaired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is repaired any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The desired state has changed since it was reviewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source is for Istio %1, but the install is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm is changing this release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The IstioOperator is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lease cannot be taken: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the Lease.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lease was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Released %n object(s), because their owner is being deleted.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Still loading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been deleted or replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 looks half-written: it ends early, or has lost most of its objects. If that is meant, start the loop again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays, and loses its reference to the deleted owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays, because %1 owns it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays, because no controller deletes this owner&apos;s members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays, because %1 does not delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are several installs named %1. Choose one: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form TYPE/NAME, such as deployment/istiod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in %1 belongs to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm manages %1 only once an install or upgrade of %2 includes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is Helm&apos;s own record of the release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While the stored manifest of %2 lists %1, helm uninstall deletes it anyway. To prevent that, upgrade the release with helm.sh/resource-policy: keep on it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the label istio.io/rev would turn on sidecar injection there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be a member of an Istio install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Istio %2 deletes whatever carries its labels and is not in its manifest, and nothing can prevent that before 1.19. Add the object to the install instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is marked not-pruned, so Istio&apos;s installer keeps it. It is still deleted if the install is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will be served only by the istiod of revision %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1 is still in the install&apos;s manifest, the installer labels it again at its next run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>owner reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Istio labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helm annotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Argo CD tracking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flux labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ApplySet label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same name (inferred)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (revision %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On hold: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On hold until %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 controls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is already owned, and matches the selector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not match the selector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner is being deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is owned, but no longer matches the selector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This owner cannot own it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no controller, and matches the selector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cluster-scoped, and cannot be owned by the namespaced %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in another namespace than %2. The garbage collector would not find that owner, and would delete the object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot own anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is controlled by %2 %3, which may take it back or replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 will count %1 among its own, and may scale it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not match the selector of %2, whose controller will release it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting %2 will also delete %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 still matches the selector of %2, whose controller will take it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tags %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the namespaces %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n injected Pod(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A CRD or a Namespace is never pruned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is marked not-pruned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is marked helm.sh/resource-policy: keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>controlled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The desired value moved; the live one did not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The live value moved; the desired one did not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The live and the desired value both moved, differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the live object has it. It is kept unless you choose to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rightful controller sets it. It is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no &quot;from&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result grows past the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value cannot move into itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path leads through a value that is neither a map nor a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON Patch is a list of operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON Patch may hold at most %1 operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation %1 (%2 %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only built-in kinds take strategic patches. Use the patch type auto, merge or json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 patch cannot express this change. Use the patch type auto or json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A three-way patch needs three maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server-side apply refuses a list that repeats a key. Use the patch type auto or json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the type of the patch: strategic, merge, json or apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An apply and the object it changes must both be maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$patch must be &quot;replace&quot; or &quot;delete&quot;, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$retainKeys must list &quot;%1&quot;, which the patch sets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items of %1 do not follow its $setElementOrder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strategic patch and the object it changes must both be maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strategic patch cannot change %1 safely, because it lists %2 more than once. Use the patch type auto or json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list item lacks its merge key &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not permitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflict in %1: %2 was changed both in the cluster and in the desired state. The desired value overwrites the live one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server warns about %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will be deleted and created anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This restarts the Pods of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comparison cannot be applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be changed, and replacing this object would lose its data. Keep the live value (--ignore).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be changed. Keep the live value (--ignore), or replace the object (--replace).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>order of the items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>immutable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>originally: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stale: not in the desired state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocker (--force overrides it): %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocker: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>field managers only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) differ.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n to create</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to change</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to replace</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to delete</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted in consequence</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Partly checked; nothing to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n stale</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left unchanged</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked by the server, and not permitted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked by the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server dry run: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n object(s). Journal entry %1 can undo it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped after writing %1 of %2. Run it again to finish, or undo journal entry %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>owner not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by labels only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n owner(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>shown in full elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting (held by %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your account may not list them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view of %1 is limited for %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot create a certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s %1 did not start. Its log ends:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start the sandbox: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot download %1: the server answered %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing %1 from conda-forge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download of %1 does not match its published SHA-256, and was discarded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs %1, but has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lacks the label %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not meet the node affinity %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has the taint %1, which is not tolerated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is cordoned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not the named node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the RuntimeClass selects another value for %1, so the Pod is refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the RuntimeClass %1 does not exist, so the Pod is refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not judged: free resources, host ports, volumes, Pod affinity and topology spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an IstioOperator has components.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 has no Pod template, and so no scheduling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of this IstioOperator&apos;s components with --component: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node selector: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toleration %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such toleration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator must be Equal or Exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a key, the operator must be Exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exists takes no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The effect must be NoSchedule, PreferNoSchedule or NoExecute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds need the effect NoExecute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings in %1 are damaged. Repair the file, or move it away to start afresh. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot lock %1. Is the disk full, or another Mainstay stuck?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input cannot be remembered as a source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one valid JSON List, and so may be at most %2 MiB. Dump it with kubectl get -o json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server ended the watch at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deletion began</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(absent)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign-in needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owned by nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claimed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terminating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no context &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand %1 over to Helm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Release:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Namespace:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manifest:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review This Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each chart in turn (base, istiod, then the gateways):
1. Render it with helm template, using the release name and values that you will install with.
2. Review it here. Mainstay pauses the operator, gives the chart&apos;s objects to Helm, and shows what Helm will change. It deletes none of them.
3. Run helm install.
After the last chart, the IstioOperator is retired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the chart&apos;s rendered manifest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now install it, with the same values:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the context %1 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an Istio install, a Helm release, or any object. For a release that is not installed yet, type helm/NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for the owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Selector:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the owner&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kinds:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default ConfigMaps, Secrets, Services and seven more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The review lists all that will go with it, and all that will stay. Nothing is deleted yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it first, then what it owns (&amp;background)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete what it owns first, then it (&amp;foreground)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete only it, and keep what it owns (&amp;orphan)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a finalizer from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Finalizer:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reason:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hours:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until it is lifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply and Keep Reconciled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll out %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each context is reviewed in turn, from the source remembered for it, once the one before is healthy. Drag them into order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Contexts:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uids, addresses and the like, which differ between any two clusters, are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a second context or a snapshot first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare two sets of files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a pull request, say. No cluster is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Old:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give rendered manifests, or the IstioOperator file that istioctl is to render. With no file, istioctl renders the IstioOperator in the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no file, the manifest that Helm stored for the release is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no file, each object&apos;s last-applied configuration is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desired state of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remember</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manifests:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file, a folder or a kustomization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Original:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: what was last asked for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the one on PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I&amp;gnore:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to %1 and all that it owns, as they happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an owner in a live context to follow its changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been written yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an object to see who owns it, who set each field, and its events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such object in the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Secret&apos;s values have not been fetched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autoscale from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autoscale to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a quantity, such as 500m or 2Gi.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways of editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are masked. Leave a mask to keep its value, or add a new one under stringData.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty field leaves the value to the profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard your edit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This owner does not exist, although objects name it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This owner could not be read, so whether it exists is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desired state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep reconciled…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ownership</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owned by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Istio install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has taken it on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None has taken it on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claims to be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster holds no IstioOperator. This install is known by its members&apos; labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(not all could be read)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit components…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit scheduling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by these finalizers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finalizers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its loop&apos;s Lease has lapsed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster-scoped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ownership graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This field is immutable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Original, live and desired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blockers and warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing could be planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (context %1 of %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) compared.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the server for a dry run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is healthy. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done. There was nothing to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Prune stale objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace where immutable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow another &amp;version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desired &amp;State…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Override the blockers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wait until ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kubectl Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand Edits as an IstioOperator Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patch type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of this object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll the panes sideways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patch type: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fold unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold unchanged lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its owner holds it, but the desired state lacks it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is done by %1, not by Mainstay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This restarts its Pods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are masked; equal masks mean equal values. A changed one can be revealed from its context menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object will not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is sent for this object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Field Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always Ignore This Field for This Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal This Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the IstioOperator Instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Snippet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node selector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tolerate This Taint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduling of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the nodes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduling cannot be edited here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This label is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that fit: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the login plugin…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still loading, so this tree is not complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by name, kind:pod, health:degraded or a label selector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel Login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainstay connects, and signs in, only to the contexts that you open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try other words, another namespace, or all open contexts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This owner is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No object in the open contexts is on this list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) watched</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has drifted in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Plan is being written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for it, or stop it in its review, before you close the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a connected context first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an object or an owner first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an Istio install first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a context first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Folder of Manifests…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the Sand&amp;box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an open context first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context Se&amp;ttings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Mainstay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to the graph first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nowhere to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command &amp;Palette…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Only This Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Graph as SVG or PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review Drift…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep Reconciled…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop &amp;Keeping Reconciled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll &amp;Out to Contexts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare with Context…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Components…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause Operator…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume O&amp;perator…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hand Over to Helm…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a workload, a RuntimeClass or an IstioOperator first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O&amp;bject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit YAML…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scheduling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hold…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift &amp;Hold…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Adopt…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Release…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;laim Matching Objects…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &amp;Finalizer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no finalizer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select only one object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as kubectl Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo Last Plan…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new language takes effect at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a desktop notification when drift appears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Days to keep the journal:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For ever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command, or the name of any object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colour:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Read-only, here and on the command line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Namespaces:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave out:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under the Apache License 2.0. Built with Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot is incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contexts and owners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All open contexts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real control plane on this computer, with a sample mesh that has drifted. Nothing in it can do harm. The first start downloads Kubernetes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the Sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dump from kubectl get -o json or yaml, or a folder of manifests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ownership tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Its values are masked, so this cannot be run as it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no hand edit to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
