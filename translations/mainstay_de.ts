<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Mainstay</name>
    <message>
        <source>The kubeconfig file, in place of KUBECONFIG or ~/.kube/config</source>
        <translation>Die kubeconfig-Datei, anstelle von KUBECONFIG oder ~/.kube/config</translation>
    </message>
    <message>
        <source>A context to use; repeat it for several</source>
        <translation>Ein zu verwendender Kontext; für mehrere wiederholen</translation>
    </message>
    <message>
        <source>Read a dump or a folder of manifests as a read-only context</source>
        <translation>Einen Dump oder einen Ordner mit Manifesten als schreibgeschützten Kontext lesen</translation>
    </message>
    <message>
        <source>The namespace, in place of the context&apos;s</source>
        <translation>Der Namespace, anstelle dessen aus dem Kontext</translation>
    </message>
    <message>
        <source>The revision of an Istio owner, where there are several</source>
        <translation>Die Revision eines Istio-Besitzers, wenn es mehrere gibt</translation>
    </message>
    <message>
        <source>Refuse every write</source>
        <translation>Jeden Schreibzugriff ablehnen</translation>
    </message>
    <message>
        <source>Log each request, without headers or bodies</source>
        <translation>Jede Anfrage protokollieren, ohne Header und Inhalt</translation>
    </message>
    <message>
        <source>Write without asking</source>
        <translation>Ohne Rückfrage schreiben</translation>
    </message>
    <message>
        <source>Stop after the server&apos;s dry run</source>
        <translation>Nach dem Probelauf des Servers aufhören</translation>
    </message>
    <message>
        <source>Follow changed workloads until they are Ready, istiod first</source>
        <translation>Geänderte Workloads verfolgen, bis sie Ready sind, istiod zuerst</translation>
    </message>
    <message>
        <source>How long to wait in each context (300)</source>
        <translation>Wie lange in jedem Kontext gewartet wird (300)</translation>
    </message>
    <message>
        <source>The desired state: a file, folder or kustomization, or - for standard input; {context} stands for each context&apos;s name</source>
        <translation>Der Sollzustand: Datei, Ordner oder Kustomization, oder - für die Standardeingabe; {context} steht für den Namen des jeweiligen Kontexts</translation>
    </message>
    <message>
        <source>What was last asked for</source>
        <translation>Was zuletzt verlangt wurde</translation>
    </message>
    <message>
        <source>auto, strategic, merge, json or apply</source>
        <translation>auto, strategic, merge, json oder apply</translation>
    </message>
    <message>
        <source>Compare only this field and what is below it</source>
        <translation>Nur dieses Feld und alles darunter vergleichen</translation>
    </message>
    <message>
        <source>Leave this field and what is below it alone</source>
        <translation>Dieses Feld und alles darunter unberührt lassen</translation>
    </message>
    <message>
        <source>Delete the owner&apos;s members that the desired state lacks</source>
        <translation>Mitglieder des Besitzers löschen, die im Sollzustand fehlen</translation>
    </message>
    <message>
        <source>Remove the fields that only the live objects have</source>
        <translation>Felder entfernen, die nur die Live-Objekte haben</translation>
    </message>
    <message>
        <source>Delete and create anew where an immutable field changes</source>
        <translation>Löschen und neu anlegen, wo sich ein unveränderliches Feld ändert</translation>
    </message>
    <message>
        <source>List the kubeconfig&apos;s contexts, or change what is remembered for one</source>
        <translation>Die Kontexte der kubeconfig auflisten oder die gespeicherten Angaben zu einem ändern</translation>
    </message>
    <message>
        <source>read-only or read-write</source>
        <translation>read-only oder read-write</translation>
    </message>
    <message>
        <source>Namespaces to read where a cluster-wide list is refused</source>
        <translation>Namespaces, die gelesen werden, wenn clusterweites Auflisten abgelehnt wird</translation>
    </message>
    <message>
        <source>Kinds that are never requested, such as secrets</source>
        <translation>Arten, die nie abgefragt werden, etwa secrets</translation>
    </message>
    <message>
        <source>Show who owns what</source>
        <translation>Zeigen, wem was gehört</translation>
    </message>
    <message>
        <source>Read the whole cluster</source>
        <translation>Den ganzen Cluster lesen</translation>
    </message>
    <message>
        <source>Also read health, as naming an OWNER does</source>
        <translation>Auch den Zustand lesen, wie bei Angabe eines OWNER</translation>
    </message>
    <message>
        <source>Compare the desired state with the cluster, field by field</source>
        <translation>Den Sollzustand Feld für Feld mit dem Cluster vergleichen</translation>
    </message>
    <message>
        <source>Put one owner in two contexts, or two sets of files, side by side</source>
        <translation>Einen Besitzer in zwei Kontexten oder zwei Dateisätze nebeneinanderstellen</translation>
    </message>
    <message>
        <source>One of two sets of files, the old one first</source>
        <translation>Einer von zwei Dateisätzen, der alte zuerst</translation>
    </message>
    <message>
        <source>List what has been written</source>
        <translation>Auflisten, was geschrieben wurde</translation>
    </message>
    <message>
        <source>Set how long entries are kept; 0 keeps them all (90)</source>
        <translation>Festlegen, wie lange Einträge aufbewahrt werden; 0 behält alle (90)</translation>
    </message>
    <message>
        <source>Save a context to a file, without Secret values</source>
        <translation>Einen Kontext ohne Secret-Werte in eine Datei speichern</translation>
    </message>
    <message>
        <source>Give objects to an owner</source>
        <translation>Objekte einem Besitzer zuordnen</translation>
    </message>
    <message>
        <source>The owner&apos;s namespace, if it is not the objects&apos;</source>
        <translation>Der Namespace des Besitzers, falls er nicht der der Objekte ist</translation>
    </message>
    <message>
        <source>Take objects from their owner</source>
        <translation>Objekte von ihrem Besitzer lösen</translation>
    </message>
    <message>
        <source>Which owner, where an object has several</source>
        <translation>Welcher Besitzer, wenn ein Objekt mehrere hat</translation>
    </message>
    <message>
        <source>Adopt matching orphans, and release what no longer matches</source>
        <translation>Passende Waisen übernehmen und freigeben, was nicht mehr passt</translation>
    </message>
    <message>
        <source>A label selector, in place of the owner&apos;s own</source>
        <translation>Ein Label-Selektor, anstelle dessen des Besitzers</translation>
    </message>
    <message>
        <source>The kinds to consider</source>
        <translation>Die zu berücksichtigenden Arten</translation>
    </message>
    <message>
        <source>background, foreground or orphan</source>
        <translation>background, foreground oder orphan</translation>
    </message>
    <message>
        <source>Only take this finalizer off the object</source>
        <translation>Nur diesen Finalizer vom Objekt entfernen</translation>
    </message>
    <message>
        <source>Give one chart&apos;s objects from an Istio install to a Helm release</source>
        <translation>Die Objekte eines Charts von einer Istio-Installation an ein Helm-Release übergeben</translation>
    </message>
    <message>
        <source>The name that helm install will be given</source>
        <translation>Der Name, den helm install erhalten wird</translation>
    </message>
    <message>
        <source>The output of helm template</source>
        <translation>Die Ausgabe von helm template</translation>
    </message>
    <message>
        <source>The release&apos;s namespace, if it is not the install&apos;s</source>
        <translation>Der Namespace des Release, falls er nicht der der Installation ist</translation>
    </message>
    <message>
        <source>Retire the IstioOperator although some members are in no chart</source>
        <translation>Den IstioOperator stilllegen, obwohl manche Mitglieder in keinem Chart sind</translation>
    </message>
    <message>
        <source>Write the desired state to the cluster</source>
        <translation>Den Sollzustand in den Cluster schreiben</translation>
    </message>
    <message>
        <source>Keep it reconciled until interrupted</source>
        <translation>Bis zum Abbruch fortlaufend abgleichen</translation>
    </message>
    <message>
        <source>With --watch, release the members if the owner is deleted</source>
        <translation>Mit --watch: die Mitglieder freigeben, wenn der Besitzer gelöscht wird</translation>
    </message>
    <message>
        <source>Show where a workload fits, or change where it runs</source>
        <translation>Zeigen, wohin ein Workload passt, oder ändern, wo er läuft</translation>
    </message>
    <message>
        <source>Add to the node selector; KEY- removes from it</source>
        <translation>Zum Node-Selektor hinzufügen; KEY- entfernt daraus</translation>
    </message>
    <message>
        <source>Add a toleration</source>
        <translation>Eine Toleration hinzufügen</translation>
    </message>
    <message>
        <source>Remove the tolerations of this key</source>
        <translation>Die Tolerations dieses Schlüssels entfernen</translation>
    </message>
    <message>
        <source>Why it is held</source>
        <translation>Der Grund der Sperre</translation>
    </message>
    <message>
        <source>End the hold after this long</source>
        <translation>Die Sperre nach dieser Dauer beenden</translation>
    </message>
    <message>
        <source>End the hold now</source>
        <translation>Die Sperre jetzt beenden</translation>
    </message>
    <message>
        <source>Take back a journal entry</source>
        <translation>Einen Journaleintrag zurücknehmen</translation>
    </message>
    <message>
        <source>By default the latest that is not yet undone</source>
        <translation>Standardmäßig der neueste, der noch nicht rückgängig gemacht ist</translation>
    </message>
    <message>
        <source>Write what an interrupted journal entry left unwritten</source>
        <translation>Schreiben, was ein unterbrochener Journaleintrag offen ließ</translation>
    </message>
    <message>
        <source>By default the latest that is not finished</source>
        <translation>Standardmäßig der neueste, der nicht abgeschlossen ist</translation>
    </message>
    <message>
        <source>Create and apply patches, without a cluster</source>
        <translation>Patches ohne Cluster erstellen und anwenden</translation>
    </message>
    <message>
        <source>Print the patch that turns one object into another</source>
        <translation>Den Patch ausgeben, der ein Objekt in ein anderes überführt</translation>
    </message>
    <message>
        <source>Print an object with a patch applied</source>
        <translation>Ein Objekt mit angewendetem Patch ausgeben</translation>
    </message>
    <message>
        <source>The object as it is</source>
        <translation>Das Objekt, wie es ist</translation>
    </message>
    <message>
        <source>Print a Secret&apos;s values, which are otherwise masked</source>
        <translation>Die sonst maskierten Werte eines Secrets ausgeben</translation>
    </message>
    <message>
        <source>The object as it should be</source>
        <translation>Das Objekt, wie es sein soll</translation>
    </message>
    <message>
        <source>What was last asked for; with it the patch is three-way</source>
        <translation>Was zuletzt verlangt wurde; damit wird es ein Drei-Wege-Patch</translation>
    </message>
    <message>
        <source>The patch</source>
        <translation>Der Patch</translation>
    </message>
    <message>
        <source>Run a local control plane with a sample mesh, until interrupted</source>
        <translation>Bis zum Abbruch eine lokale Control Plane mit einem Beispiel-Mesh betreiben</translation>
    </message>
    <message>
        <source>Leave the sample out</source>
        <translation>Das Beispiel weglassen</translation>
    </message>
    <message>
        <source>The Kubernetes version to install and run</source>
        <translation>Die zu installierende und auszuführende Kubernetes-Version</translation>
    </message>
    <message>
        <source>Print the completion script for bash, zsh or fish, or the man page</source>
        <translation>Das Vervollständigungsskript für bash, zsh oder fish oder die Handbuchseite ausgeben</translation>
    </message>
    <message>
        <source>bash, zsh, fish or man</source>
        <translation>bash, zsh, fish oder man</translation>
    </message>
    <message>
        <source>Who owns what in a Kubernetes cluster, what will change, and how to take it back.</source>
        <translation>Wem was in einem Kubernetes-Cluster gehört, was sich ändern wird und wie es sich zurücknehmen lässt.</translation>
    </message>
    <message>
        <source>Every command also takes the options that kubectl-mainstay --help lists.</source>
        <translation>Jeder Befehl nimmt auch die Optionen an, die kubectl-mainstay --help auflistet.</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>Weitere Informationen gibt --help.</translation>
    </message>
    <message>
        <source>%1 cannot print &quot;%2&quot;. Use -o with one of: %3</source>
        <translation>%1 kann „%2“ nicht ausgeben. Verwenden Sie -o mit einem von: %3</translation>
    </message>
    <message>
        <source>%1: %2 requests, %3 bytes</source>
        <translation>%1: %2 Anfragen, %3 Bytes</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
    <message>
        <source>CONTEXT</source>
        <translation>KONTEXT</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>BENUTZER</translation>
    </message>
    <message>
        <source>OUTCOME</source>
        <translation>ERGEBNIS</translation>
    </message>
    <message>
        <source>PLAN</source>
        <translation>PLAN</translation>
    </message>
    <message>
        <source>The journal has no entry %1.</source>
        <translation>Das Journal hat keinen Eintrag %1.</translation>
    </message>
    <message>
        <source>%1 works on one context at a time.</source>
        <translation>%1 arbeitet jeweils mit nur einem Kontext.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The Secret&apos;s values are masked. Pass --show-secrets to print them.</source>
        <translation>Die Werte des Secrets sind maskiert. Mit --show-secrets werden sie ausgegeben.</translation>
    </message>
    <message>
        <source>An apply cannot remove the fields of other managers. Use the type json to remove those too.</source>
        <translation>Ein Apply kann keine Felder anderer Manager entfernen. Mit dem Typ json werden auch diese entfernt.</translation>
    </message>
    <message>
        <source>The patch is of the type %1.</source>
        <translation>Der Patch ist vom Typ %1.</translation>
    </message>
    <message>
        <source>Blocked, and nothing was written. %1</source>
        <translation>Blockiert; es wurde nichts geschrieben. %1</translation>
    </message>
    <message>
        <source>Not permitted, and nothing was written. %1</source>
        <translation>Nicht erlaubt; es wurde nichts geschrieben. %1</translation>
    </message>
    <message>
        <source>Nothing was written: there is no terminal to ask on. Pass --yes to write.</source>
        <translation>Es wurde nichts geschrieben: Für die Rückfrage fehlt ein Terminal. Mit --yes wird geschrieben.</translation>
    </message>
    <message>
        <source>Keep this reconciled in %1?</source>
        <translation>Dies in %1 fortlaufend abgleichen?</translation>
    </message>
    <message>
        <source>Write this to %1?</source>
        <translation>Dies in %1 schreiben?</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Nothing was written in %1.</source>
        <translation>In %1 wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>CURRENT</source>
        <translation>AKTUELL</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>SERVER</source>
        <translation>SERVER</translation>
    </message>
    <message>
        <source>NAMESPACE</source>
        <translation>NAMESPACE</translation>
    </message>
    <message>
        <source>MODE</source>
        <translation>MODUS</translation>
    </message>
    <message>
        <source>No objects were found. Name a namespace with -n, or all of them with -A.</source>
        <translation>Keine Objekte gefunden. Nennen Sie mit -n einen Namespace oder mit -A alle.</translation>
    </message>
    <message>
        <source>--remember and --watch need an OWNER.</source>
        <translation>--remember und --watch brauchen einen OWNER.</translation>
    </message>
    <message>
        <source>Using the source remembered for %1: %2</source>
        <translation>Die für %1 gespeicherte Quelle wird verwendet: %2</translation>
    </message>
    <message>
        <source>Ignoring, as remembered for %1: %2</source>
        <translation>Ignoriert, wie für %1 gespeichert: %2</translation>
    </message>
    <message>
        <source>%1 has no object of its own to carry a finalizer.</source>
        <translation>%1 hat kein eigenes Objekt, das einen Finalizer tragen könnte.</translation>
    </message>
    <message>
        <source>--release-on-delete needs --watch.</source>
        <translation>--release-on-delete braucht --watch.</translation>
    </message>
    <message>
        <source>Name two things to compare, with --context, --snapshot or -f.</source>
        <translation>Nennen Sie mit --context, --snapshot oder -f zwei Seiten zum Vergleichen.</translation>
    </message>
    <message>
        <source>The sandbox runs until you interrupt it. In another terminal:
  export KUBECONFIG=%1</source>
        <translation>Die Sandbox läuft, bis Sie sie abbrechen. In einem anderen Terminal:
  export KUBECONFIG=%1</translation>
    </message>
    <message>
        <source>--select takes KEY=VALUE, or KEY- to remove, not &quot;%1&quot;.</source>
        <translation>--select erwartet KEY=VALUE oder KEY- zum Entfernen, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 has no IstioOperator in the cluster.</source>
        <translation>%1 hat keinen IstioOperator im Cluster.</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>NODE</translation>
    </message>
    <message>
        <source>FITS</source>
        <translation>PASST</translation>
    </message>
    <message>
        <source>REASONS</source>
        <translation>GRÜNDE</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>No keychain is available: %1</source>
        <translation>Kein Schlüsselbund verfügbar: %1</translation>
    </message>
    <message>
        <source>there is no desktop session.</source>
        <translation>Es gibt keine Desktop-Sitzung.</translation>
    </message>
    <message>
        <source>it did not answer.</source>
        <translation>Er hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>Show only this namespace</source>
        <translation>Nur diesen Namespace zeigen</translation>
    </message>
    <message>
        <source>Start the sandbox, and open it</source>
        <translation>Die Sandbox starten und öffnen</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>There is no display to open the window on. kubectl-mainstay works without one.</source>
        <translation>Es gibt kein Display, auf dem sich das Fenster öffnen ließe. kubectl-mainstay funktioniert auch ohne.</translation>
    </message>
    <message>
        <source>Name the owner to compare.</source>
        <translation>Nennen Sie den zu vergleichenden Besitzer.</translation>
    </message>
    <message>
        <source>Compare %1 with %2</source>
        <translation>%1 mit %2 vergleichen</translation>
    </message>
    <message>
        <source>Not fully readable: %1</source>
        <translation>Nicht vollständig lesbar: %1</translation>
    </message>
    <message>
        <source>Only %1 has it.</source>
        <translation>Nur in %1 vorhanden.</translation>
    </message>
    <message>
        <source>%1 would be left with a reference to %2 %3 that leads to no live owner, and the garbage collector would delete it.</source>
        <translation>%1 behielte einen Verweis auf %2 %3, der zu keinem vorhandenen Besitzer führt, und der Garbage Collector würde es löschen.</translation>
    </message>
    <message>
        <source>It goes once its finalizers have run: %1</source>
        <translation>Es verschwindet, sobald seine Finalizer gelaufen sind: %1</translation>
    </message>
    <message>
        <source>The list of what will be deleted is incomplete. Not fully readable: %1</source>
        <translation>Die Liste dessen, was gelöscht wird, ist unvollständig. Nicht vollständig lesbar: %1</translation>
    </message>
    <message>
        <source>The Istio revision %1 is still used by %2.</source>
        <translation>Die Istio-Revision %1 wird noch verwendet: %2.</translation>
    </message>
    <message>
        <source>Whether the Istio revision %1 is still in use cannot be read.</source>
        <translation>Ob die Istio-Revision %1 noch verwendet wird, lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>%1 %2 will make a new %3.</source>
        <translation>%1 %2 wird ein neues Objekt der Art %3 anlegen.</translation>
    </message>
    <message>
        <source>%1 manages %2 from its own source, and may revert this.</source>
        <translation>%1 verwaltet %2 aus einer eigenen Quelle und macht dies womöglich rückgängig.</translation>
    </message>
    <message>
        <source>%1 holds no Kubernetes objects.</source>
        <translation>%1 enthält keine Kubernetes-Objekte.</translation>
    </message>
    <message>
        <source>istioctl&apos;s output</source>
        <translation>die Ausgabe von istioctl</translation>
    </message>
    <message>
        <source>istioctl %1 on %2</source>
        <translation>istioctl %1 mit %2</translation>
    </message>
    <message>
        <source>Helm&apos;s stored manifest cannot be read: %1</source>
        <translation>Helms gespeichertes Manifest ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Helm&apos;s stored manifest stays as it is, so its next upgrade or rollback starts from that.</source>
        <translation>Helms gespeichertes Manifest bleibt, wie es ist; das nächste Upgrade oder Rollback geht also davon aus.</translation>
    </message>
    <message>
        <source>Helm&apos;s revision %1</source>
        <translation>Helm-Revision %1</translation>
    </message>
    <message>
        <source>The server does not serve %1 in %2, so it is read as %3.</source>
        <translation>Der Server bietet %1 nicht in %2 an, daher wird es als %3 gelesen.</translation>
    </message>
    <message>
        <source>%1 is given twice, differently: at %2 and at %3.</source>
        <translation>%1 ist zweimal unterschiedlich angegeben: in %2 und in %3.</translation>
    </message>
    <message>
        <source>Only the IstioOperator itself is previewed and changed, not its members. %1</source>
        <translation>Nur der IstioOperator selbst wird angezeigt und geändert, nicht seine Mitglieder. %1</translation>
    </message>
    <message>
        <source>This IstioOperator is paused, so its members change only once it is resumed.</source>
        <translation>Dieser IstioOperator ist pausiert; seine Mitglieder ändern sich erst, wenn er fortgesetzt wird.</translation>
    </message>
    <message>
        <source>The text must hold this one object. Its apiVersion, kind, name and namespace cannot be changed.</source>
        <translation>Der Text muss genau dieses eine Objekt enthalten. apiVersion, kind, name und namespace lassen sich nicht ändern.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>%1 belongs to %2, which will revert a direct edit.</source>
        <translation>%1 gehört zu %2; eine direkte Änderung wird von dort rückgängig gemacht.</translation>
    </message>
    <message>
        <source>It has been written.</source>
        <translation>Es wurde geschrieben.</translation>
    </message>
    <message>
        <source>%1 cannot be finished: %2. Plan the change again, or undo the entry.</source>
        <translation>%1 lässt sich nicht abschließen: %2. Planen Sie die Änderung neu oder machen Sie den Eintrag rückgängig.</translation>
    </message>
    <message>
        <source>Entry %1 is %2, so there is nothing to finish.</source>
        <translation>Eintrag %1 hat den Status „%2“; es gibt nichts abzuschließen.</translation>
    </message>
    <message>
        <source>Finish %1: %2</source>
        <translation>%1 abschließen: %2</translation>
    </message>
    <message>
        <source>Hand %1 over to %2</source>
        <translation>%1 an %2 übergeben</translation>
    </message>
    <message>
        <source>%1 belongs to %2.</source>
        <translation>%1 gehört zu %2.</translation>
    </message>
    <message>
        <source>No chart covers these yet, so they stay as they are: %1</source>
        <translation>Diese sind noch in keinem Chart enthalten und bleiben, wie sie sind: %1</translation>
    </message>
    <message>
        <source>The IstioOperator is not retired, because %1 would create it again. Remove it there.</source>
        <translation>Der IstioOperator wird nicht stillgelegt, weil %1 ihn neu anlegen würde. Entfernen Sie ihn dort.</translation>
    </message>
    <message>
        <source>Only an Istio install can be handed over.</source>
        <translation>Nur eine Istio-Installation lässt sich übergeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid name.</source>
        <translation>„%1“ ist kein gültiger Name.</translation>
    </message>
    <message>
        <source>%1 cannot be changed, so helm install will fail. Make the chart&apos;s values match it.</source>
        <translation>%1 lässt sich nicht ändern, daher wird helm install scheitern. Passen Sie die Werte des Charts daran an.</translation>
    </message>
    <message>
        <source>helm install drops or changes these mesh settings: %1</source>
        <translation>helm install verwirft oder ändert diese Mesh-Einstellungen: %1</translation>
    </message>
    <message>
        <source>helm install adds %1 (%2).</source>
        <translation>helm install fügt %1 hinzu (%2).</translation>
    </message>
    <message>
        <source>helm install removes %1 (%2).</source>
        <translation>helm install entfernt %1 (%2).</translation>
    </message>
    <message>
        <source>helm install changes %1 from %2 to %3.</source>
        <translation>helm install ändert %1 von %2 auf %3.</translation>
    </message>
    <message>
        <source>A hold needs a reason.</source>
        <translation>Eine Sperre braucht einen Grund.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <source>Lift the hold on %1</source>
        <translation>Die Sperre von %1 aufheben</translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation>%1 pausieren</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>%1 fortsetzen</translation>
    </message>
    <message>
        <source>A running operator will apply its manifest again, and prune what carries its labels but is not in it.</source>
        <translation>Ein laufender Operator wendet sein Manifest erneut an und entfernt, was seine Labels trägt, aber nicht darin steht.</translation>
    </message>
    <message>
        <source>It already belongs to %1.</source>
        <translation>Es gehört bereits zu %1.</translation>
    </message>
    <message>
        <source>%1 is being deleted.</source>
        <translation>%1 wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>Mainstay only shows %1. Change it with its own tool.</source>
        <translation>Mainstay zeigt %1 nur an. Ändern Sie es mit seinem eigenen Werkzeug.</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Try again.</source>
        <translation>%1 hat sich beim Lesen geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 still belongs to %2 as well, which may prune or delete it.</source>
        <translation>%1 gehört weiterhin auch zu %2 und kann von dort bereinigt oder gelöscht werden.</translation>
    </message>
    <message>
        <source>%1 would own itself: this makes a cycle.</source>
        <translation>%1 würde sich selbst besitzen: Das ergibt einen Zyklus.</translation>
    </message>
    <message>
        <source>It is being deleted.</source>
        <translation>Es wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>Adopt %1 into %2</source>
        <translation>%1 in %2 übernehmen</translation>
    </message>
    <message>
        <source>Release %1</source>
        <translation>%1 freigeben</translation>
    </message>
    <message>
        <source>It has no owner.</source>
        <translation>Es hat keinen Besitzer.</translation>
    </message>
    <message>
        <source>It belongs only to %1.</source>
        <translation>Es gehört nur zu %1.</translation>
    </message>
    <message>
        <source>Claim for %1</source>
        <translation>Für %1 beanspruchen</translation>
    </message>
    <message>
        <source>Reconcile %1</source>
        <translation>%1 abgleichen</translation>
    </message>
    <message>
        <source>Pruning needs an owner and its desired state.</source>
        <translation>Zum Bereinigen braucht es einen Besitzer und dessen Sollzustand.</translation>
    </message>
    <message>
        <source>These objects are shared with another install, and will pass to this one: %1</source>
        <translation>Diese Objekte werden mit einer anderen Installation geteilt und gehen an diese über: %1</translation>
    </message>
    <message>
        <source>%1 could not be read, and so was not compared: %2</source>
        <translation>%1 war nicht lesbar und wurde daher nicht verglichen: %2</translation>
    </message>
    <message>
        <source>It could not be read.</source>
        <translation>Es war nicht lesbar.</translation>
    </message>
    <message>
        <source>It is missing, but only some fields were asked for.</source>
        <translation>Es fehlt, doch es wurde nur nach einzelnen Feldern gefragt.</translation>
    </message>
    <message>
        <source>Helm&apos;s stored manifest does not list it.</source>
        <translation>Helms gespeichertes Manifest führt es nicht auf.</translation>
    </message>
    <message>
        <source>It has another owner too.</source>
        <translation>Es hat noch einen weiteren Besitzer.</translation>
    </message>
    <message>
        <source>There may be more stale objects. Not fully readable: %1</source>
        <translation>Es kann weitere veraltete Objekte geben. Nicht vollständig lesbar: %1</translation>
    </message>
    <message>
        <source>The desired state is for the revision %1, not %2.</source>
        <translation>Der Sollzustand gilt für die Revision %1, nicht für %2.</translation>
    </message>
    <message>
        <source>%1 belongs to %2, whose next run may create it again.</source>
        <translation>%1 gehört zu %2; dessen nächster Lauf legt es womöglich neu an.</translation>
    </message>
    <message>
        <source>It is paused and loses Istio&apos;s finalizer first, so that the operator deletes nothing.</source>
        <translation>Er wird zuerst pausiert und verliert Istios Finalizer, damit der Operator nichts löscht.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>This IstioOperator is paused, so it will stay terminating until its finalizer is removed. Resumed instead, its operator deletes its members.</source>
        <translation>Dieser IstioOperator ist pausiert und bleibt daher im Löschen hängen, bis sein Finalizer entfernt wird. Wird er stattdessen fortgesetzt, löscht sein Operator seine Mitglieder.</translation>
    </message>
    <message>
        <source>This shows what removing %1 would delete. Remove it with its own tool.</source>
        <translation>Dies zeigt, was beim Entfernen von %1 gelöscht würde. Entfernen Sie es mit seinem eigenen Werkzeug.</translation>
    </message>
    <message>
        <source>%1 has no object of its own, so orphaning its members would delete nothing. Release them instead.</source>
        <translation>%1 hat kein eigenes Objekt; seine Mitglieder verwaisen zu lassen würde nichts löschen. Geben Sie sie stattdessen frei.</translation>
    </message>
    <message>
        <source>%1 has no finalizer %2. It has: %3</source>
        <translation>%1 hat keinen Finalizer %2. Vorhanden sind: %3</translation>
    </message>
    <message>
        <source>Remove the finalizer %1 from %2</source>
        <translation>Den Finalizer %1 von %2 entfernen</translation>
    </message>
    <message>
        <source>A running Mainstay still holds this owner&apos;s Lease, and removes the finalizer itself.</source>
        <translation>Ein laufendes Mainstay hält noch die Lease dieses Besitzers und entfernt den Finalizer selbst.</translation>
    </message>
    <message>
        <source>Whatever %1 was to clean up will not be cleaned up.</source>
        <translation>Was %1 aufräumen sollte, wird nicht aufgeräumt.</translation>
    </message>
    <message>
        <source>This is its last finalizer, so it is deleted at once.</source>
        <translation>Dies ist sein letzter Finalizer; es wird also sofort gelöscht.</translation>
    </message>
    <message>
        <source>Schedule %1</source>
        <translation>%1 einplanen</translation>
    </message>
    <message>
        <source>Where it fits is unknown, because the nodes cannot be read: %1</source>
        <translation>Wohin es passt, ist unbekannt, weil die Nodes nicht lesbar sind: %1</translation>
    </message>
    <message>
        <source>No node fits, so new Pods would stay Pending.</source>
        <translation>Kein Node passt; neue Pods blieben Pending.</translation>
    </message>
    <message>
        <source>These running Pods would have to move: %1</source>
        <translation>Diese laufenden Pods müssten umziehen: %1</translation>
    </message>
    <message>
        <source>The journal has nothing to undo in %1.</source>
        <translation>Das Journal hat in %1 nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Undo %1: %2</source>
        <translation>%1 rückgängig machen: %2</translation>
    </message>
    <message>
        <source>%1 is left as it is. %2</source>
        <translation>%1 bleibt, wie es ist. %2</translation>
    </message>
    <message>
        <source>It has been deleted or replaced since.</source>
        <translation>Es wurde seither gelöscht oder ersetzt.</translation>
    </message>
    <message>
        <source>Its controller makes it again.</source>
        <translation>Sein Controller legt es neu an.</translation>
    </message>
    <message>
        <source>It has been created again since.</source>
        <translation>Es wurde seither neu angelegt.</translation>
    </message>
    <message>
        <source>%1 is still terminating, and can be brought back only once it is gone.</source>
        <translation>%1 wird noch gelöscht und lässt sich erst zurückholen, wenn es verschwunden ist.</translation>
    </message>
    <message>
        <source>It is still there.</source>
        <translation>Es ist noch vorhanden.</translation>
    </message>
    <message>
        <source>%1: %2 has changed since. Undoing it overwrites that change.</source>
        <translation>%1: %2 hat sich seither geändert. Das Rückgängigmachen überschreibt diese Änderung.</translation>
    </message>
    <message>
        <source>It is gone.</source>
        <translation>Es ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>%1 comes back without its owner %2 %3, which is gone.</source>
        <translation>%1 kommt ohne seinen Besitzer %2 %3 zurück, den es nicht mehr gibt.</translation>
    </message>
    <message>
        <source>%1 comes back, but the data on its volume does not.</source>
        <translation>%1 kommt zurück, die Daten auf seinem Volume jedoch nicht.</translation>
    </message>
    <message>
        <source>%1 has been filled since, with %2 for one. Removing it would delete that too.</source>
        <translation>%1 wurde seither gefüllt, etwa mit %2. Das Entfernen würde auch das löschen.</translation>
    </message>
    <message>
        <source>Entry %1 was written to another cluster (%2, at %3), not to %4.</source>
        <translation>Eintrag %1 wurde in einen anderen Cluster geschrieben (%2, unter %3), nicht in %4.</translation>
    </message>
    <message>
        <source>Entry %1 is still being written.</source>
        <translation>Eintrag %1 wird noch geschrieben.</translation>
    </message>
    <message>
        <source>Entry %1 has already been undone, by entry %2.</source>
        <translation>Eintrag %1 wurde bereits durch Eintrag %2 rückgängig gemacht.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 ist größer als die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>%1 lässt sich nicht ausführen: %2</translation>
    </message>
    <message>
        <source>%1 printed more than the limit of %2 MiB.</source>
        <translation>%1 hat mehr als die Grenze von %2 MiB ausgegeben.</translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation>%1 wurde nicht rechtzeitig fertig.</translation>
    </message>
    <message>
        <source>%1 failed with exit status %2. %3</source>
        <translation>%1 ist mit dem Exit-Status %2 gescheitert. %3</translation>
    </message>
    <message>
        <source>%1 is not a program that can be run.</source>
        <translation>%1 ist kein ausführbares Programm.</translation>
    </message>
    <message>
        <source>The program %1 was not found. Looked in: %2</source>
        <translation>Das Programm %1 wurde nicht gefunden. Gesucht in: %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Out of memory.</source>
        <translation>Nicht genug Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
    <message>
        <source>Your account lacks the right &quot;%1&quot; on %2.</source>
        <translation>Ihrem Konto fehlt das Recht „%1“ auf %2.</translation>
    </message>
    <message>
        <source>The server&apos;s answer cannot be decoded.</source>
        <translation>Die Antwort des Servers lässt sich nicht dekodieren.</translation>
    </message>
    <message>
        <source>Read only in %1, since it cannot be listed across the cluster.</source>
        <translation>Nur in %1 gelesen, da es sich nicht clusterweit auflisten lässt.</translation>
    </message>
    <message>
        <source>Whether the server has %1 is unknown, because %2 cannot be read: %3</source>
        <translation>Ob der Server %1 kennt, ist unbekannt, weil %2 nicht lesbar ist: %3</translation>
    </message>
    <message>
        <source>The server has no kind %1 in %2. Is its CRD installed?</source>
        <translation>Der Server kennt die Art %1 in %2 nicht. Ist ihre CRD installiert?</translation>
    </message>
    <message>
        <source>The server has no resource type &quot;%1&quot;.</source>
        <translation>Der Server kennt keinen Ressourcentyp „%1“.</translation>
    </message>
    <message>
        <source>The scope of this context leaves out %1.</source>
        <translation>Der Umfang dieses Kontexts lässt %1 aus.</translation>
    </message>
    <message>
        <source>%1 was not found in %2.</source>
        <translation>%1 wurde in %2 nicht gefunden.</translation>
    </message>
    <message>
        <source>%1: the proxy-url of &quot;%2&quot; must start with http://, https:// or socks5://.</source>
        <translation>%1: Die proxy-url von „%2“ muss mit http://, https:// oder socks5:// beginnen.</translation>
    </message>
    <message>
        <source>Sign-in to %1 failed: %2</source>
        <translation>Die Anmeldung bei %1 ist gescheitert: %2</translation>
    </message>
    <message>
        <source>The stored %1 token has expired, and Kubernetes no longer supports this auth-provider. In %2, replace the auth-provider of &quot;%3&quot; with:
%4</source>
        <translation>Das gespeicherte %1-Token ist abgelaufen, und Kubernetes unterstützt diesen auth-provider nicht mehr. Ersetzen Sie in %2 den auth-provider von „%3“ durch:
%4</translation>
    </message>
    <message>
        <source>The token file of &quot;%1&quot; is empty.</source>
        <translation>Die Token-Datei von „%1“ ist leer.</translation>
    </message>
    <message>
        <source>The auth-provider &quot;%1&quot; is not known. Use an exec plugin instead.</source>
        <translation>Der auth-provider „%1“ ist unbekannt. Verwenden Sie stattdessen ein Exec-Plugin.</translation>
    </message>
    <message>
        <source>%1: %2 must be a list.</source>
        <translation>%1: %2 muss eine Liste sein.</translation>
    </message>
    <message>
        <source>Its API service is not available.</source>
        <translation>Sein API-Dienst ist nicht verfügbar.</translation>
    </message>
    <message>
        <source>The server&apos;s answer to %1 is not that of a Kubernetes API server.</source>
        <translation>Die Antwort des Servers auf %1 ist nicht die eines Kubernetes-API-Servers.</translation>
    </message>
    <message>
        <source>The exec plugin&apos;s apiVersion &quot;%1&quot; is not supported. Use %2.</source>
        <translation>Die apiVersion „%1“ des Exec-Plugins wird nicht unterstützt. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>The exec plugin needs an interactiveMode of Never, IfAvailable or Always.</source>
        <translation>Das Exec-Plugin braucht als interactiveMode Never, IfAvailable oder Always.</translation>
    </message>
    <message>
        <source>The exec plugin has interactiveMode Always, and so needs a terminal. Use IfAvailable, or start Mainstay from a terminal.</source>
        <translation>Das Exec-Plugin hat den interactiveMode Always und braucht daher ein Terminal. Verwenden Sie IfAvailable oder starten Sie Mainstay aus einem Terminal.</translation>
    </message>
    <message>
        <source>It did not print an ExecCredential of %1.</source>
        <translation>Es hat kein ExecCredential in %1 ausgegeben.</translation>
    </message>
    <message>
        <source>It gave neither a token nor a certificate with its key.</source>
        <translation>Es hat weder ein Token noch ein Zertifikat mit Schlüssel geliefert.</translation>
    </message>
    <message>
        <source>The connection was dropped.</source>
        <translation>Die Verbindung wurde getrennt.</translation>
    </message>
    <message>
        <source>The server stopped answering.</source>
        <translation>Der Server antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>A token or user name holds a line break, so it cannot be sent.</source>
        <translation>Ein Token oder Benutzername enthält einen Zeilenumbruch und lässt sich daher nicht senden.</translation>
    </message>
    <message>
        <source>Not valid JSON: %1</source>
        <translation>Kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>%1: %2 lists the name &quot;%3&quot; twice.</source>
        <translation>%1: %2 führt den Namen „%3“ zweimal auf.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; sets both %3 and %4. Keep one of them.</source>
        <translation>%1: „%2“ setzt sowohl %3 als auch %4. Behalten Sie eines davon.</translation>
    </message>
    <message>
        <source>%1: %2 of &quot;%3&quot; is not valid base64.</source>
        <translation>%1: %2 von „%3“ ist kein gültiges Base64.</translation>
    </message>
    <message>
        <source>The context &quot;%1&quot; names the cluster &quot;%2&quot;, which no kubeconfig file defines.</source>
        <translation>Der Kontext „%1“ nennt den Cluster „%2“, den keine kubeconfig-Datei definiert.</translation>
    </message>
    <message>
        <source>The context &quot;%1&quot; names the user &quot;%2&quot;, which no kubeconfig file defines.</source>
        <translation>Der Kontext „%1“ nennt den Benutzer „%2“, den keine kubeconfig-Datei definiert.</translation>
    </message>
    <message>
        <source>%1: the cluster &quot;%2&quot; has no valid server address.</source>
        <translation>%1: Der Cluster „%2“ hat keine gültige Serveradresse.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; sets %3 without %4.</source>
        <translation>%1: „%2“ setzt %3 ohne %4.</translation>
    </message>
    <message>
        <source>%1 is not a kubeconfig file.</source>
        <translation>%1 ist keine kubeconfig-Datei.</translation>
    </message>
    <message>
        <source>No kubeconfig context was found. Set KUBECONFIG, pass --kubeconfig, or try the sandbox.</source>
        <translation>Kein kubeconfig-Kontext gefunden. Setzen Sie KUBECONFIG, geben Sie --kubeconfig an oder probieren Sie die Sandbox.</translation>
    </message>
    <message>
        <source>No context is current. Choose one with --context: %1</source>
        <translation>Kein Kontext ist aktuell. Wählen Sie einen mit --context: %1</translation>
    </message>
    <message>
        <source>There is no context &quot;%1&quot;. There are: %2</source>
        <translation>Es gibt keinen Kontext „%1“. Vorhanden sind: %2</translation>
    </message>
    <message>
        <source>The server&apos;s answer is larger than the limit of %1 MiB.</source>
        <translation>Die Antwort des Servers ist größer als die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>The user &quot;%1&quot; is no longer in the file.</source>
        <translation>Der Benutzer „%1“ steht nicht mehr in der Datei.</translation>
    </message>
    <message>
        <source>The new tokens cannot be saved without rewriting the file. Refresh them with kubectl.</source>
        <translation>Die neuen Token lassen sich nicht speichern, ohne die Datei umzuschreiben. Erneuern Sie sie mit kubectl.</translation>
    </message>
    <message>
        <source>%1 answered %2 %3. Sign in again to get a new refresh token.</source>
        <translation>%1 hat mit %2 %3 geantwortet. Melden Sie sich erneut an, um ein neues Refresh-Token zu erhalten.</translation>
    </message>
    <message>
        <source>The issuer %1 names no https token endpoint, so the refresh token was not sent.</source>
        <translation>Der Aussteller %1 nennt keinen https-Token-Endpunkt; das Refresh-Token wurde daher nicht gesendet.</translation>
    </message>
    <message>
        <source>The id-token of &quot;%1&quot; has expired, and it has no %2 to refresh it with.</source>
        <translation>Das id-token von „%1“ ist abgelaufen, und zum Erneuern fehlt %2.</translation>
    </message>
    <message>
        <source>The issuer&apos;s answer holds no id_token. Sign in again with the openid scope.</source>
        <translation>Die Antwort des Ausstellers enthält kein id_token. Melden Sie sich erneut mit dem Scope openid an.</translation>
    </message>
    <message>
        <source>The server sent an object larger than the limit of %1 MiB.</source>
        <translation>Der Server hat ein Objekt gesendet, das größer als die Grenze von %1 MiB ist.</translation>
    </message>
    <message>
        <source>The server sent a watch event of an unknown type.</source>
        <translation>Der Server hat ein Watch-Ereignis unbekannten Typs gesendet.</translation>
    </message>
    <message>
        <source>%1 needs a namespace.</source>
        <translation>%1 braucht einen Namespace.</translation>
    </message>
    <message>
        <source>The server refused the login (401 Unauthorized). Sign in again, or check this context&apos;s user in the kubeconfig.</source>
        <translation>Der Server hat die Anmeldung abgelehnt (401 Unauthorized). Melden Sie sich erneut an oder prüfen Sie den Benutzer dieses Kontexts in der kubeconfig.</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>Der Server hat mit dem Status %1 geantwortet.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted. Check certificate-authority and tls-server-name in the kubeconfig.</source>
        <translation>Das Zertifikat des Servers ist nicht vertrauenswürdig. Prüfen Sie certificate-authority und tls-server-name in der kubeconfig.</translation>
    </message>
    <message>
        <source>Check that the cluster is running, and your VPN or proxy.</source>
        <translation>Prüfen Sie, ob der Cluster läuft, sowie Ihr VPN oder Ihren Proxy.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation>%1 ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>It does not hold a readable Helm release.</source>
        <translation>Es enthält kein lesbares Helm-Release.</translation>
    </message>
    <message>
        <source>The release unpacks to more than the limit of %1 MiB.</source>
        <translation>Das Release ist entpackt größer als die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>%1 did not print its version. Is it istioctl?</source>
        <translation>%1 hat seine Version nicht ausgegeben. Ist es istioctl?</translation>
    </message>
    <message>
        <source>Cannot create a temporary folder: %1</source>
        <translation>Ein temporärer Ordner lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Gesund</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Progressing</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Wird gelöscht</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>Gestört</translation>
    </message>
    <message>
        <source>Nested deeper than the limit of %1 levels.</source>
        <translation>Tiefer verschachtelt als die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid key: use an optional DNS name and /, then up to 63 letters, digits, -, _ or ., with a letter or digit at each end.</source>
        <translation>„%1“ ist kein gültiger Schlüssel: optional ein DNS-Name und /, dann bis zu 63 Buchstaben, Ziffern, -, _ oder ., mit einem Buchstaben oder einer Ziffer an jedem Ende.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value: use up to 63 letters, digits, -, _ or ., with a letter or digit at each end.</source>
        <translation>„%1“ ist kein gültiger Wert: bis zu 63 Buchstaben, Ziffern, -, _ oder ., mit einem Buchstaben oder einer Ziffer an jedem Ende.</translation>
    </message>
    <message>
        <source>%1 must be a map.</source>
        <translation>%1 muss eine Map sein.</translation>
    </message>
    <message>
        <source>%1[&quot;%2&quot;] must be a string. Put its value in quotes.</source>
        <translation>%1[&quot;%2&quot;] muss eine Zeichenkette sein. Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This is not a Kubernetes object.</source>
        <translation>Dies ist kein Kubernetes-Objekt.</translation>
    </message>
    <message>
        <source>This object has no %1.</source>
        <translation>Diesem Objekt fehlt %1.</translation>
    </message>
    <message>
        <source>metadata.%1 must be a string. Put it in quotes.</source>
        <translation>metadata.%1 muss eine Zeichenkette sein. Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1, item %2</source>
        <translation>%1, Element %2</translation>
    </message>
    <message>
        <source>Cannot read the folder %1.</source>
        <translation>Der Ordner %1 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The folder %1 holds no .yaml, .yml or .json file.</source>
        <translation>Der Ordner %1 enthält keine .yaml-, .yml- oder .json-Datei.</translation>
    </message>
    <message>
        <source>%1 must be compared with one whole number.</source>
        <translation>%1 muss mit genau einer ganzen Zahl verglichen werden.</translation>
    </message>
    <message>
        <source>For %1, In and NotIn need values, and Exists and DoesNotExist take none.</source>
        <translation>Bei %1 brauchen In und NotIn Werte, Exists und DoesNotExist dagegen keine.</translation>
    </message>
    <message>
        <source>The selector ends too soon.</source>
        <translation>Der Selektor endet zu früh.</translation>
    </message>
    <message>
        <source>The selector cannot be read from &quot;%1&quot; on.</source>
        <translation>Der Selektor ist ab „%1“ nicht lesbar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a selector operator.</source>
        <translation>„%1“ ist kein Selektor-Operator.</translation>
    </message>
    <message>
        <source>There is no selector.</source>
        <translation>Es gibt keinen Selektor.</translation>
    </message>
    <message>
        <source>Not readable as text (%1). Save the file as UTF-8.</source>
        <translation>Nicht als Text lesbar (%1). Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Not valid YAML: %1</source>
        <translation>Kein gültiges YAML: %1</translation>
    </message>
    <message>
        <source> (%1 at line %2)</source>
        <translation> (%1 in Zeile %2)</translation>
    </message>
    <message>
        <source>This line holds a tab; YAML is indented with spaces.</source>
        <translation>Diese Zeile enthält einen Tabulator; YAML wird mit Leerzeichen eingerückt.</translation>
    </message>
    <message>
        <source>Aliases expand past the limit of %1 MiB.</source>
        <translation>Aliase expandieren über die Grenze von %1 MiB hinaus.</translation>
    </message>
    <message>
        <source>This alias has no finished anchor before it. Quote a value that starts with *.</source>
        <translation>Vor diesem Alias steht kein abgeschlossener Anker. Setzen Sie einen Wert, der mit * beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This value is not valid base64.</source>
        <translation>Dieser Wert ist kein gültiges Base64.</translation>
    </message>
    <message>
        <source>JSON has no form for .inf or .nan. Quote the value.</source>
        <translation>JSON kennt weder .inf noch .nan. Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A key must be plain text. Is this a template that was not rendered?</source>
        <translation>Ein Schlüssel muss einfacher Text sein. Ist dies eine nicht gerenderte Vorlage?</translation>
    </message>
    <message>
        <source>This line starts with a no-break space or an invisible character.</source>
        <translation>Diese Zeile beginnt mit einem geschützten Leerzeichen oder einem unsichtbaren Zeichen.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice. Is a --- line missing?</source>
        <translation>Der Schlüssel „%1“ kommt zweimal vor. Fehlt eine Zeile mit ---?</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; appears twice. As with kubectl, the last one counts.</source>
        <translation>Der Schlüssel „%1“ kommt zweimal vor. Wie bei kubectl gilt der letzte.</translation>
    </message>
    <message>
        <source>&lt;&lt; needs a map or a list of maps.</source>
        <translation>&lt;&lt; braucht eine Map oder eine Liste von Maps.</translation>
    </message>
    <message>
        <source>%1 must hold exactly one document, but holds %2.</source>
        <translation>%1 muss genau ein Dokument enthalten, enthält aber %2.</translation>
    </message>
    <message>
        <source>The journal %1 is damaged. Move it away to start a new one; its entries can then no longer be undone.</source>
        <translation>Das Journal %1 ist beschädigt. Verschieben Sie es, um ein neues zu beginnen; seine Einträge lassen sich dann nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>Cannot use the journal %1: %2</source>
        <translation>Das Journal %1 lässt sich nicht verwenden: %2</translation>
    </message>
    <message>
        <source>This Plan was made for %1, not for %2.</source>
        <translation>Dieser Plan wurde für %1 erstellt, nicht für %2.</translation>
    </message>
    <message>
        <source>%1: the server&apos;s dry run failed: %2</source>
        <translation>%1: Der Probelauf des Servers ist gescheitert: %2</translation>
    </message>
    <message>
        <source>%1 is a snapshot, and so read-only.</source>
        <translation>%1 ist ein Snapshot und daher schreibgeschützt.</translation>
    </message>
    <message>
        <source>The context %1 is read-only.</source>
        <translation>Der Kontext %1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>It depends on an earlier step, and is checked just before its write.</source>
        <translation>Es hängt von einem früheren Schritt ab und wird unmittelbar vor dem Schreiben geprüft.</translation>
    </message>
    <message>
        <source>it has been created</source>
        <translation>es wurde angelegt</translation>
    </message>
    <message>
        <source>it has been deleted</source>
        <translation>es wurde gelöscht</translation>
    </message>
    <message>
        <source>it has been deleted and created anew</source>
        <translation>es wurde gelöscht und neu angelegt</translation>
    </message>
    <message>
        <source>it is being deleted</source>
        <translation>es wird gerade gelöscht</translation>
    </message>
    <message>
        <source>%1 has changed %2</source>
        <translation>%1 hat %2 geändert</translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation>%1 hat sich geändert</translation>
    </message>
    <message>
        <source>its field managers have changed</source>
        <translation>seine Feldmanager haben sich geändert</translation>
    </message>
    <message>
        <source>%1 has moved since the review: %2. Review it again.</source>
        <translation>%1 hat sich seit der Prüfung verändert: %2. Prüfen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Mainstay. Upgrade to read it.</source>
        <translation>%1 wurde von einem neueren Mainstay geschrieben. Aktualisieren Sie, um es zu lesen.</translation>
    </message>
    <message>
        <source>undone by %1</source>
        <translation>zurückgenommen durch %1</translation>
    </message>
    <message>
        <source>finished by %1</source>
        <translation>abgeschlossen durch %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>There is no keychain.</source>
        <translation>Es gibt keinen Schlüsselbund.</translation>
    </message>
    <message>
        <source>Journal entry %1</source>
        <translation>Journaleintrag %1</translation>
    </message>
    <message>
        <source>may have been written</source>
        <translation>womöglich geschrieben</translation>
    </message>
    <message>
        <source>written</source>
        <translation>geschrieben</translation>
    </message>
    <message>
        <source>not written</source>
        <translation>nicht geschrieben</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>The old object is still terminating, so the new one was not created.</source>
        <translation>Das alte Objekt wird noch gelöscht; das neue wurde daher nicht angelegt.</translation>
    </message>
    <message>
        <source>The keychain does not hold a usable key.</source>
        <translation>Der Schlüsselbund enthält keinen brauchbaren Schlüssel.</translation>
    </message>
    <message>
        <source>Encryption failed.</source>
        <translation>Die Verschlüsselung ist gescheitert.</translation>
    </message>
    <message>
        <source>The key in the keychain does not open it.</source>
        <translation>Der Schlüssel im Schlüsselbund passt nicht dazu.</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Sauber</translation>
    </message>
    <message>
        <source>Extra fields</source>
        <translation>Zusatzfelder</translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation>Drift</translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) to change</source>
        <translation>
            <numerusform>%n zu änderndes Feld</numerusform>
            <numerusform>%n zu ändernde Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missing object(s)</source>
        <translation>
            <numerusform>%n fehlendes Objekt</numerusform>
            <numerusform>%n fehlende Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra field(s)</source>
        <translation>
            <numerusform>%n zusätzliches Feld</numerusform>
            <numerusform>%n zusätzliche Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stale object(s)</source>
        <translation>
            <numerusform>%n veraltetes Objekt</numerusform>
            <numerusform>%n veraltete Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Something keeps deleting %1, so it is no longer created.</source>
        <translation>Etwas löscht %1 immer wieder; es wird daher nicht mehr angelegt.</translation>
    </message>
    <message>
        <source>%1 keeps changing %2 of %3 back, so that field is no longer repaired.</source>
        <translation>%1 ändert %2 von %3 immer wieder zurück; dieses Feld wird daher nicht mehr repariert.</translation>
    </message>
    <message>
        <source>Another manager</source>
        <translation>Ein anderer Manager</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Abgeglichen</translation>
    </message>
    <message>
        <source>Standing by</source>
        <translation>In Bereitschaft</translation>
    </message>
    <message>
        <source>Waiting for review</source>
        <translation>Wartet auf Prüfung</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Scheitert</translation>
    </message>
    <message>
        <source>Owner deleted</source>
        <translation>Besitzer gelöscht</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Nothing is repaired any more.</source>
        <translation>Es wird nichts mehr repariert.</translation>
    </message>
    <message>
        <source>The desired state has changed since it was reviewed.</source>
        <translation>Der Sollzustand hat sich seit der Prüfung geändert.</translation>
    </message>
    <message>
        <source>The IstioOperator is paused.</source>
        <translation>Der IstioOperator ist pausiert.</translation>
    </message>
    <message>
        <source>The Lease cannot be taken: %1</source>
        <translation>Die Lease lässt sich nicht übernehmen: %1</translation>
    </message>
    <message>
        <source>%1 holds the Lease.</source>
        <translation>%1 hält die Lease.</translation>
    </message>
    <message>
        <source>The Lease was lost.</source>
        <translation>Die Lease ging verloren.</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>%1 reparieren</translation>
    </message>
    <message numerus="yes">
        <source>Released %n object(s), because their owner is being deleted.</source>
        <translation>
            <numerusform>%n Objekt freigegeben, weil sein Besitzer gelöscht wird.</numerusform>
            <numerusform>%n Objekte freigegeben, weil ihr Besitzer gelöscht wird.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still loading.</source>
        <translation>Wird noch geladen.</translation>
    </message>
    <message>
        <source>%1 has been deleted or replaced.</source>
        <translation>%1 wurde gelöscht oder ersetzt.</translation>
    </message>
    <message>
        <source>It stays, and loses its reference to the deleted owner.</source>
        <translation>Es bleibt und verliert seinen Verweis auf den gelöschten Besitzer.</translation>
    </message>
    <message>
        <source>It stays, because %1 owns it too.</source>
        <translation>Es bleibt, weil es auch %1 gehört.</translation>
    </message>
    <message>
        <source>It stays, because no controller deletes this owner&apos;s members.</source>
        <translation>Es bleibt, weil kein Controller die Mitglieder dieses Besitzers löscht.</translation>
    </message>
    <message>
        <source>It stays, because %1 does not delete it.</source>
        <translation>Es bleibt, weil %1 es nicht löscht.</translation>
    </message>
    <message>
        <source>There are several installs named %1. Choose one: %2</source>
        <translation>Es gibt mehrere Installationen namens %1. Wählen Sie eine: %2</translation>
    </message>
    <message>
        <source>Nothing in %1 belongs to %2.</source>
        <translation>Nichts in %1 gehört zu %2.</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Vorhanden sind: %1.</translation>
    </message>
    <message>
        <source>Helm manages %1 only once an install or upgrade of %2 includes it.</source>
        <translation>Helm verwaltet %1 erst, wenn eine Installation oder ein Upgrade von %2 es enthält.</translation>
    </message>
    <message>
        <source>%1 is Helm&apos;s own record of the release.</source>
        <translation>%1 ist Helms eigener Datensatz des Release.</translation>
    </message>
    <message>
        <source>While the stored manifest of %2 lists %1, helm uninstall deletes it anyway. To prevent that, upgrade the release with helm.sh/resource-policy: keep on it first.</source>
        <translation>Solange das gespeicherte Manifest von %2 %1 aufführt, löscht helm uninstall es trotzdem. Um das zu verhindern, aktualisieren Sie das Release zuerst mit helm.sh/resource-policy: keep an diesem Objekt.</translation>
    </message>
    <message>
        <source>%1: the label istio.io/rev would turn on sidecar injection there.</source>
        <translation>%1: Das Label istio.io/rev würde dort die Sidecar-Injektion einschalten.</translation>
    </message>
    <message>
        <source>%1 cannot be a member of an Istio install.</source>
        <translation>%1 kann kein Mitglied einer Istio-Installation sein.</translation>
    </message>
    <message>
        <source>%1: Istio %2 deletes whatever carries its labels and is not in its manifest, and nothing can prevent that before 1.19. Add the object to the install instead.</source>
        <translation>%1: Istio %2 löscht alles, was seine Labels trägt und nicht in seinem Manifest steht, und vor 1.19 lässt sich das nicht verhindern. Nehmen Sie das Objekt stattdessen in die Installation auf.</translation>
    </message>
    <message>
        <source>%1 is marked not-pruned, so Istio&apos;s installer keeps it. It is still deleted if the install is removed.</source>
        <translation>%1 wird als not-pruned markiert, damit Istios Installer es behält. Beim Entfernen der Installation wird es dennoch gelöscht.</translation>
    </message>
    <message>
        <source>%1 will be served only by the istiod of revision %2.</source>
        <translation>%1 wird nur vom istiod der Revision %2 bedient.</translation>
    </message>
    <message>
        <source>If %1 is still in the install&apos;s manifest, the installer labels it again at its next run.</source>
        <translation>Steht %1 noch im Manifest der Installation, versieht der Installer es beim nächsten Lauf wieder mit Labels.</translation>
    </message>
    <message>
        <source>owner reference</source>
        <translation>Owner-Referenz</translation>
    </message>
    <message>
        <source>Istio labels</source>
        <translation>Istio-Labels</translation>
    </message>
    <message>
        <source>Helm annotations</source>
        <translation>Helm-Annotationen</translation>
    </message>
    <message>
        <source>Argo CD tracking</source>
        <translation>Argo-CD-Tracking</translation>
    </message>
    <message>
        <source>same name (inferred)</source>
        <translation>gleicher Name (abgeleitet)</translation>
    </message>
    <message>
        <source>%1 (revision %2)</source>
        <translation>%1 (Revision %2)</translation>
    </message>
    <message>
        <source>On hold: %1</source>
        <translation>Gesperrt: %1</translation>
    </message>
    <message>
        <source>On hold until %1: %2</source>
        <translation>Gesperrt bis %1: %2</translation>
    </message>
    <message>
        <source>%1 %2 controls it.</source>
        <translation>%1 %2 steuert es.</translation>
    </message>
    <message>
        <source>It is already owned, and matches the selector.</source>
        <translation>Es gehört schon dazu und passt zum Selektor.</translation>
    </message>
    <message>
        <source>It does not match the selector.</source>
        <translation>Es passt nicht zum Selektor.</translation>
    </message>
    <message>
        <source>The owner is being deleted.</source>
        <translation>Der Besitzer wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>It is owned, but no longer matches the selector.</source>
        <translation>Es gehört dazu, passt aber nicht mehr zum Selektor.</translation>
    </message>
    <message>
        <source>This owner cannot own it.</source>
        <translation>Dieser Besitzer kann es nicht besitzen.</translation>
    </message>
    <message>
        <source>It has no controller, and matches the selector.</source>
        <translation>Es hat keinen Controller und passt zum Selektor.</translation>
    </message>
    <message>
        <source>%1 is cluster-scoped, and cannot be owned by the namespaced %2.</source>
        <translation>%1 ist clusterweit und kann nicht %2 gehören, das in einem Namespace liegt.</translation>
    </message>
    <message>
        <source>%1 is in another namespace than %2. The garbage collector would not find that owner, and would delete the object.</source>
        <translation>%1 liegt in einem anderen Namespace als %2. Der Garbage Collector fände diesen Besitzer nicht und würde das Objekt löschen.</translation>
    </message>
    <message>
        <source>%1 cannot own anything.</source>
        <translation>%1 kann nichts besitzen.</translation>
    </message>
    <message>
        <source>%1 is controlled by %2 %3, which may take it back or replace it.</source>
        <translation>%1 wird von %2 %3 gesteuert und kann von dort zurückgeholt oder ersetzt werden.</translation>
    </message>
    <message>
        <source>%2 will count %1 among its own, and may scale it away.</source>
        <translation>%2 wird %1 zu den eigenen zählen und es womöglich beim Skalieren entfernen.</translation>
    </message>
    <message>
        <source>%1 does not match the selector of %2, whose controller will release it again.</source>
        <translation>%1 passt nicht zum Selektor von %2, dessen Controller es wieder freigeben wird.</translation>
    </message>
    <message>
        <source>Deleting %2 will also delete %1.</source>
        <translation>Mit %2 wird auch %1 gelöscht.</translation>
    </message>
    <message>
        <source>%1 still matches the selector of %2, whose controller will take it back.</source>
        <translation>%1 passt weiterhin zum Selektor von %2, dessen Controller es zurückholen wird.</translation>
    </message>
    <message numerus="yes">
        <source>%n injected Pod(s)</source>
        <translation>
            <numerusform>%n injizierter Pod</numerusform>
            <numerusform>%n injizierte Pods</numerusform>
        </translation>
    </message>
    <message>
        <source>A CRD or a Namespace is never pruned.</source>
        <translation>Eine CRD oder ein Namespace wird nie bereinigt.</translation>
    </message>
    <message>
        <source>It is marked not-pruned.</source>
        <translation>Es ist als not-pruned markiert.</translation>
    </message>
    <message>
        <source>It is marked helm.sh/resource-policy: keep.</source>
        <translation>Es ist mit helm.sh/resource-policy: keep markiert.</translation>
    </message>
    <message>
        <source>update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>extra</source>
        <translation>Zusatz</translation>
    </message>
    <message>
        <source>controlled</source>
        <translation>gesteuert</translation>
    </message>
    <message>
        <source>The desired value moved; the live one did not.</source>
        <translation>Der Sollwert hat sich geändert, der Live-Wert nicht.</translation>
    </message>
    <message>
        <source>The live value moved; the desired one did not.</source>
        <translation>Der Live-Wert hat sich geändert, der Sollwert nicht.</translation>
    </message>
    <message>
        <source>The live and the desired value both moved, differently.</source>
        <translation>Live-Wert und Sollwert haben sich beide geändert, und zwar unterschiedlich.</translation>
    </message>
    <message>
        <source>Only the live object has it. It is kept unless you choose to remove it.</source>
        <translation>Nur das Live-Objekt hat es. Es bleibt, sofern Sie es nicht zum Entfernen auswählen.</translation>
    </message>
    <message>
        <source>Its rightful controller sets it. It is kept.</source>
        <translation>Sein zuständiger Controller setzt es. Es bleibt.</translation>
    </message>
    <message>
        <source>It has no path.</source>
        <translation>Sie hat keinen Pfad.</translation>
    </message>
    <message>
        <source>It has no &quot;from&quot;.</source>
        <translation>Sie hat kein „from“.</translation>
    </message>
    <message>
        <source>The test failed.</source>
        <translation>Der Test ist gescheitert.</translation>
    </message>
    <message>
        <source>The result grows past the limit of %1 MiB.</source>
        <translation>Das Ergebnis wächst über die Grenze von %1 MiB hinaus.</translation>
    </message>
    <message>
        <source>A value cannot move into itself.</source>
        <translation>Ein Wert lässt sich nicht in sich selbst verschieben.</translation>
    </message>
    <message>
        <source>Its path leads through a value that is neither a map nor a list.</source>
        <translation>Ihr Pfad führt durch einen Wert, der weder Map noch Liste ist.</translation>
    </message>
    <message>
        <source>A JSON Patch is a list of operations.</source>
        <translation>Ein JSON Patch ist eine Liste von Operationen.</translation>
    </message>
    <message>
        <source>A JSON Patch may hold at most %1 operations.</source>
        <translation>Ein JSON Patch darf höchstens %1 Operationen enthalten.</translation>
    </message>
    <message>
        <source>Operation %1 (%2 %3)</source>
        <translation>Operation %1 (%2 %3)</translation>
    </message>
    <message>
        <source>Only built-in kinds take strategic patches. Use the patch type auto, merge or json.</source>
        <translation>Nur eingebaute Arten nehmen Strategic-Patches an. Verwenden Sie den Patch-Typ auto, merge oder json.</translation>
    </message>
    <message>
        <source>A %1 patch cannot express this change. Use the patch type auto or json.</source>
        <translation>Ein Patch vom Typ %1 kann diese Änderung nicht ausdrücken. Verwenden Sie den Patch-Typ auto oder json.</translation>
    </message>
    <message>
        <source>A three-way patch needs three maps.</source>
        <translation>Ein Drei-Wege-Patch braucht drei Maps.</translation>
    </message>
    <message>
        <source>Server-side apply refuses a list that repeats a key. Use the patch type auto or json.</source>
        <translation>Server-Side Apply lehnt eine Liste mit doppeltem Schlüssel ab. Verwenden Sie den Patch-Typ auto oder json.</translation>
    </message>
    <message>
        <source>Name the type of the patch: strategic, merge, json or apply.</source>
        <translation>Nennen Sie den Typ des Patches: strategic, merge, json oder apply.</translation>
    </message>
    <message>
        <source>An apply and the object it changes must both be maps.</source>
        <translation>Ein Apply und das Objekt, das es ändert, müssen beide Maps sein.</translation>
    </message>
    <message>
        <source>$patch must be &quot;replace&quot; or &quot;delete&quot;, not %1.</source>
        <translation>$patch muss „replace“ oder „delete“ sein, nicht %1.</translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation>%1 muss eine Liste sein.</translation>
    </message>
    <message>
        <source>$retainKeys must list &quot;%1&quot;, which the patch sets.</source>
        <translation>$retainKeys muss „%1“ aufführen, das der Patch setzt.</translation>
    </message>
    <message>
        <source>The items of %1 do not follow its $setElementOrder.</source>
        <translation>Die Elemente von %1 folgen nicht seiner $setElementOrder.</translation>
    </message>
    <message>
        <source>A strategic patch and the object it changes must both be maps.</source>
        <translation>Ein Strategic-Patch und das Objekt, das er ändert, müssen beide Maps sein.</translation>
    </message>
    <message>
        <source>A strategic patch cannot change %1 safely, because it lists %2 more than once. Use the patch type auto or json.</source>
        <translation>Ein Strategic-Patch kann %1 nicht sicher ändern, weil dort %2 mehrfach vorkommt. Verwenden Sie den Patch-Typ auto oder json.</translation>
    </message>
    <message>
        <source>A list item lacks its merge key &quot;%1&quot;.</source>
        <translation>Einem Listenelement fehlt sein Merge-Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>create</source>
        <translation>anlegen</translation>
    </message>
    <message>
        <source>change</source>
        <translation>ändern</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>ersetzen</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>löschen</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>deferred</source>
        <translation>aufgeschoben</translation>
    </message>
    <message>
        <source>not permitted</source>
        <translation>nicht erlaubt</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>Conflict in %1: %2 was changed both in the cluster and in the desired state. The desired value overwrites the live one.</source>
        <translation>Konflikt in %1: %2 wurde sowohl im Cluster als auch im Sollzustand geändert. Der Sollwert überschreibt den Live-Wert.</translation>
    </message>
    <message>
        <source>The server warns about %1: %2</source>
        <translation>Der Server warnt zu %1: %2</translation>
    </message>
    <message>
        <source>%1 will be deleted and created anew.</source>
        <translation>%1 wird gelöscht und neu angelegt.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>This restarts the Pods of %1.</source>
        <translation>Dadurch starten die Pods von %1 neu.</translation>
    </message>
    <message>
        <source>A comparison cannot be applied.</source>
        <translation>Ein Vergleich lässt sich nicht anwenden.</translation>
    </message>
    <message>
        <source>order of the items</source>
        <translation>Reihenfolge der Elemente</translation>
    </message>
    <message>
        <source>immutable</source>
        <translation>unveränderlich</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>originally: %1</source>
        <translation>ursprünglich: %1</translation>
    </message>
    <message>
        <source>stale: not in the desired state</source>
        <translation>veraltet: nicht im Sollzustand</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, durch %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>What will follow</source>
        <translation>Was darauf folgt</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Blocker: %1</source>
        <translation>Blocker: %1</translation>
    </message>
    <message>
        <source>set by %1</source>
        <translation>gesetzt von %1</translation>
    </message>
    <message>
        <source>%1, %2 ago</source>
        <translation>%1, vor %2</translation>
    </message>
    <message>
        <source>field managers only</source>
        <translation>nur Feldmanager</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 als %2</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) differ.</source>
        <translation>
            <numerusform>%n Objekt unterscheidet sich.</numerusform>
            <numerusform>%n Objekte unterscheiden sich.</numerusform>
        </translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>Keine Unterschiede.</translation>
    </message>
    <message numerus="yes">
        <source>%n to create</source>
        <translation>
            <numerusform>%n anzulegen</numerusform>
            <numerusform>%n anzulegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to change</source>
        <translation>
            <numerusform>%n zu ändern</numerusform>
            <numerusform>%n zu ändern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to replace</source>
        <translation>
            <numerusform>%n zu ersetzen</numerusform>
            <numerusform>%n zu ersetzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to delete</source>
        <translation>
            <numerusform>%n zu löschen</numerusform>
            <numerusform>%n zu löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted in consequence</source>
        <translation>
            <numerusform>%n wird mitgelöscht</numerusform>
            <numerusform>%n werden mitgelöscht</numerusform>
        </translation>
    </message>
    <message>
        <source>Partly checked; nothing to write</source>
        <translation>Teils geprüft; nichts zu schreiben</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>Nichts zu ändern</translation>
    </message>
    <message numerus="yes">
        <source>%n stale</source>
        <translation>
            <numerusform>%n veraltet</numerusform>
            <numerusform>%n veraltet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left unchanged</source>
        <translation>
            <numerusform>%n unverändert</numerusform>
            <numerusform>%n unverändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked by the server, and not permitted: %1</source>
        <translation>Nicht vom Server geprüft und nicht erlaubt: %1</translation>
    </message>
    <message>
        <source>Not checked by the server.</source>
        <translation>Nicht vom Server geprüft.</translation>
    </message>
    <message>
        <source>Server dry run: %1.</source>
        <translation>Probelauf des Servers: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n object(s). Journal entry %1 can undo it.</source>
        <translation>
            <numerusform>%n Objekt geschrieben. Journaleintrag %1 kann es rückgängig machen.</numerusform>
            <numerusform>%n Objekte geschrieben. Journaleintrag %1 kann es rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped after writing %1 of %2. Run it again to finish, or undo journal entry %3.</source>
        <translation>Nach %1 von %2 Schreibvorgängen angehalten. Führen Sie es zum Abschließen erneut aus oder machen Sie Journaleintrag %3 rückgängig.</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>missing owner</source>
        <translation>fehlender Besitzer</translation>
    </message>
    <message>
        <source>owner not read</source>
        <translation>Besitzer nicht gelesen</translation>
    </message>
    <message>
        <source>in a cycle</source>
        <translation>in einem Zyklus</translation>
    </message>
    <message numerus="yes">
        <source>%n owner(s)</source>
        <translation>
            <numerusform>%n Besitzer</numerusform>
            <numerusform>%n Besitzer</numerusform>
        </translation>
    </message>
    <message>
        <source>shown in full elsewhere</source>
        <translation>anderswo vollständig gezeigt</translation>
    </message>
    <message>
        <source>on hold</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>Deleting (held by %1)</source>
        <translation>Wird gelöscht (aufgehalten von %1)</translation>
    </message>
    <message>
        <source>Your account may not list them.</source>
        <translation>Ihr Konto darf sie nicht auflisten.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>%1 war nicht lesbar: %2</translation>
    </message>
    <message>
        <source>The view of %1 is limited for %2. %3</source>
        <translation>Die Sicht auf %1 ist für %2 eingeschränkt. %3</translation>
    </message>
    <message>
        <source>Cannot create a certificate.</source>
        <translation>Ein Zertifikat lässt sich nicht erstellen.</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>Die Sandbox wird gestartet …</translation>
    </message>
    <message>
        <source>The sandbox&apos;s %1 did not start. Its log ends:
%2</source>
        <translation>%1 der Sandbox ist nicht gestartet. Sein Protokoll endet so:
%2</translation>
    </message>
    <message>
        <source>Cannot start the sandbox: %1</source>
        <translation>Die Sandbox lässt sich nicht starten: %1</translation>
    </message>
    <message>
        <source>Cannot download %1: the server answered %2.</source>
        <translation>%1 lässt sich nicht herunterladen: Der Server antwortete mit %2.</translation>
    </message>
    <message>
        <source>Installing %1 from conda-forge…</source>
        <translation>%1 wird von conda-forge installiert …</translation>
    </message>
    <message>
        <source>Downloading %1…</source>
        <translation>%1 wird heruntergeladen …</translation>
    </message>
    <message>
        <source>The download of %1 does not match its published SHA-256, and was discarded.</source>
        <translation>Der Download von %1 stimmt nicht mit dem veröffentlichten SHA-256 überein und wurde verworfen.</translation>
    </message>
    <message>
        <source>needs %1, but has %2</source>
        <translation>braucht %1, hat aber %2</translation>
    </message>
    <message>
        <source>lacks the label %1</source>
        <translation>hat das Label %1 nicht</translation>
    </message>
    <message>
        <source>does not meet the node affinity %1</source>
        <translation>erfüllt die Node-Affinität %1 nicht</translation>
    </message>
    <message>
        <source>has the taint %1, which is not tolerated</source>
        <translation>hat den Taint %1, der nicht toleriert wird</translation>
    </message>
    <message>
        <source>is cordoned</source>
        <translation>ist abgeriegelt (cordon)</translation>
    </message>
    <message>
        <source>is not the named node %1</source>
        <translation>ist nicht der genannte Node %1</translation>
    </message>
    <message>
        <source>the RuntimeClass selects another value for %1, so the Pod is refused</source>
        <translation>die RuntimeClass wählt für %1 einen anderen Wert, daher wird der Pod abgelehnt</translation>
    </message>
    <message>
        <source>the RuntimeClass %1 does not exist, so the Pod is refused</source>
        <translation>die RuntimeClass %1 existiert nicht, daher wird der Pod abgelehnt</translation>
    </message>
    <message>
        <source>Not judged: free resources, host ports, volumes, Pod affinity and topology spread.</source>
        <translation>Nicht beurteilt: freie Ressourcen, Host-Ports, Volumes, Pod-Affinität und Topologieverteilung.</translation>
    </message>
    <message>
        <source>%1 %2 has no Pod template, and so no scheduling.</source>
        <translation>%1 %2 hat keine Pod-Vorlage und daher kein Scheduling.</translation>
    </message>
    <message>
        <source>Node selector: %1</source>
        <translation>Node-Selektor: %1</translation>
    </message>
    <message>
        <source>Toleration %1: %2</source>
        <translation>Toleration %1: %2</translation>
    </message>
    <message>
        <source>There is no such toleration.</source>
        <translation>Diese Toleration gibt es nicht.</translation>
    </message>
    <message>
        <source>The operator must be Equal or Exists.</source>
        <translation>Der Operator muss Equal oder Exists sein.</translation>
    </message>
    <message>
        <source>Without a key, the operator must be Exists.</source>
        <translation>Ohne Schlüssel muss der Operator Exists sein.</translation>
    </message>
    <message>
        <source>Exists takes no value.</source>
        <translation>Exists nimmt keinen Wert an.</translation>
    </message>
    <message>
        <source>The effect must be NoSchedule, PreferNoSchedule or NoExecute.</source>
        <translation>Der Effekt muss NoSchedule, PreferNoSchedule oder NoExecute sein.</translation>
    </message>
    <message>
        <source>Seconds need the effect NoExecute.</source>
        <translation>Sekunden brauchen den Effekt NoExecute.</translation>
    </message>
    <message>
        <source>The settings in %1 are damaged. Repair the file, or move it away to start afresh. %2</source>
        <translation>Die Einstellungen in %1 sind beschädigt. Reparieren Sie die Datei oder verschieben Sie sie, um neu anzufangen. %2</translation>
    </message>
    <message>
        <source>Cannot lock %1. Is the disk full, or another Mainstay stuck?</source>
        <translation>%1 lässt sich nicht sperren. Ist der Datenträger voll oder hängt ein anderes Mainstay?</translation>
    </message>
    <message>
        <source>Standard input cannot be remembered as a source.</source>
        <translation>Die Standardeingabe lässt sich nicht als Quelle speichern.</translation>
    </message>
    <message>
        <source>%1 is not one valid JSON List, and so may be at most %2 MiB. Dump it with kubectl get -o json.</source>
        <translation>%1 ist keine einzelne gültige JSON-Liste und darf daher höchstens %2 MiB groß sein. Erzeugen Sie den Dump mit kubectl get -o json.</translation>
    </message>
    <message>
        <source>The server ended the watch at once.</source>
        <translation>Der Server hat den Watch sofort beendet.</translation>
    </message>
    <message>
        <source>Deletion began</source>
        <translation>Löschen begonnen</translation>
    </message>
    <message>
        <source>(absent)</source>
        <translation>(fehlt)</translation>
    </message>
    <message>
        <source>Status changed</source>
        <translation>Status geändert</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>Eingeschränkt</translation>
    </message>
    <message>
        <source>Stale since %1</source>
        <translation>Veraltet seit %1</translation>
    </message>
    <message>
        <source>Sign-in needed</source>
        <translation>Anmeldung nötig</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Snapshot</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindet</translation>
    </message>
    <message>
        <source>Owned by nobody</source>
        <translation>Ohne Besitzer</translation>
    </message>
    <message>
        <source>Owner missing</source>
        <translation>Besitzer fehlt</translation>
    </message>
    <message>
        <source>Claimed twice</source>
        <translation>Zwei Besitzer</translation>
    </message>
    <message>
        <source>Terminating</source>
        <translation>Im Löschen</translation>
    </message>
    <message>
        <source>There is no context &quot;%1&quot;.</source>
        <translation>Es gibt keinen Kontext „%1“.</translation>
    </message>
    <message>
        <source>Hand %1 over to Helm</source>
        <translation>%1 an Helm übergeben</translation>
    </message>
    <message>
        <source>&amp;Release:</source>
        <translation>&amp;Release:</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>&amp;Namespace:</source>
        <translation>&amp;Namespace:</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>&amp;Manifest:</source>
        <translation>&amp;Manifest:</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Review This Chart…</source>
        <translation>Dieses Chart prüfen …</translation>
    </message>
    <message>
        <source>For each chart in turn (base, istiod, then the gateways):
1. Render it with helm template, using the release name and values that you will install with.
2. Review it here. Mainstay pauses the operator, gives the chart&apos;s objects to Helm, and shows what Helm will change. It deletes none of them.
3. Run helm install.
After the last chart, the IstioOperator is retired.</source>
        <translation>Für jedes Chart der Reihe nach (base, istiod, dann die Gateways):
1. Rendern Sie es mit helm template, mit dem Release-Namen und den Werten der späteren Installation.
2. Prüfen Sie es hier. Mainstay pausiert den Operator, übergibt die Objekte des Charts an Helm und zeigt, was Helm ändern wird. Keines davon wird gelöscht.
3. Führen Sie helm install aus.
Nach dem letzten Chart wird der IstioOperator stillgelegt.</translation>
    </message>
    <message>
        <source>Choose the chart&apos;s rendered manifest.</source>
        <translation>Wählen Sie das gerenderte Manifest des Charts.</translation>
    </message>
    <message>
        <source>Now install it, with the same values:
%1</source>
        <translation>Installieren Sie es nun mit denselben Werten:
%1</translation>
    </message>
    <message>
        <source>Open the context %1 first.</source>
        <translation>Öffnen Sie zuerst den Kontext %1.</translation>
    </message>
    <message>
        <source>Adopt %1</source>
        <translation>%1 übernehmen</translation>
    </message>
    <message>
        <source>Choose an Istio install, a Helm release, or any object. For a release that is not installed yet, type helm/NAME.</source>
        <translation>Wählen Sie eine Istio-Installation, ein Helm-Release oder ein beliebiges Objekt. Für ein noch nicht installiertes Release geben Sie helm/NAME ein.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>&amp;Besitzer:</translation>
    </message>
    <message>
        <source>Search for the owner</source>
        <translation>Nach dem Besitzer suchen</translation>
    </message>
    <message>
        <source>Choose an owner.</source>
        <translation>Wählen Sie einen Besitzer.</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>&amp;Selector:</source>
        <translation>&amp;Selektor:</translation>
    </message>
    <message>
        <source>By default the owner&apos;s own</source>
        <translation>Standardmäßig der des Besitzers</translation>
    </message>
    <message>
        <source>&amp;Kinds:</source>
        <translation>&amp;Arten:</translation>
    </message>
    <message>
        <source>By default ConfigMaps, Secrets, Services and seven more</source>
        <translation>Standardmäßig ConfigMaps, Secrets, Services und sieben weitere</translation>
    </message>
    <message>
        <source>The review lists all that will go with it, and all that will stay. Nothing is deleted yet.</source>
        <translation>Die Prüfung listet alles auf, was mitgelöscht wird, und alles, was bleibt. Noch wird nichts gelöscht.</translation>
    </message>
    <message>
        <source>Delete it first, then what it owns (&amp;background)</source>
        <translation>Erst das Objekt löschen, dann, was ihm gehört (&amp;background)</translation>
    </message>
    <message>
        <source>Delete what it owns first, then it (&amp;foreground)</source>
        <translation>Erst löschen, was ihm gehört, dann das Objekt (&amp;foreground)</translation>
    </message>
    <message>
        <source>Delete only it, and keep what it owns (&amp;orphan)</source>
        <translation>Nur das Objekt löschen und behalten, was ihm gehört (&amp;orphan)</translation>
    </message>
    <message>
        <source>Remove a finalizer from %1</source>
        <translation>Einen Finalizer von %1 entfernen</translation>
    </message>
    <message>
        <source>&amp;Finalizer:</source>
        <translation>&amp;Finalizer:</translation>
    </message>
    <message>
        <source>&amp;Reason:</source>
        <translation>&amp;Grund:</translation>
    </message>
    <message>
        <source>Until it is lifted</source>
        <translation>Bis zur Aufhebung</translation>
    </message>
    <message>
        <source>&amp;Apply and Keep Reconciled</source>
        <translation>&amp;Anwenden und abgeglichen halten</translation>
    </message>
    <message>
        <source>Roll out %1</source>
        <translation>%1 ausrollen</translation>
    </message>
    <message>
        <source>&amp;Contexts:</source>
        <translation>&amp;Kontexte:</translation>
    </message>
    <message>
        <source>Choose at least one context.</source>
        <translation>Wählen Sie mindestens einen Kontext.</translation>
    </message>
    <message>
        <source>Compare %1</source>
        <translation>%1 vergleichen</translation>
    </message>
    <message>
        <source>Uids, addresses and the like, which differ between any two clusters, are left out.</source>
        <translation>UIDs, Adressen und Ähnliches, das sich zwischen zwei Clustern immer unterscheidet, bleiben außen vor.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>&amp;Mit:</translation>
    </message>
    <message>
        <source>Open a second context or a snapshot first.</source>
        <translation>Öffnen Sie zuerst einen zweiten Kontext oder einen Snapshot.</translation>
    </message>
    <message>
        <source>Compare two sets of files</source>
        <translation>Zwei Dateisätze vergleichen</translation>
    </message>
    <message>
        <source>For a pull request, say. No cluster is needed.</source>
        <translation>Etwa für einen Pull Request. Ein Cluster ist nicht nötig.</translation>
    </message>
    <message>
        <source>&amp;Old:</source>
        <translation>&amp;Alt:</translation>
    </message>
    <message>
        <source>&amp;New:</source>
        <translation>&amp;Neu:</translation>
    </message>
    <message>
        <source>Choose both.</source>
        <translation>Wählen Sie beide.</translation>
    </message>
    <message>
        <source>Give rendered manifests, or the IstioOperator file that istioctl is to render. With no file, istioctl renders the IstioOperator in the cluster.</source>
        <translation>Geben Sie gerenderte Manifeste an oder die IstioOperator-Datei, die istioctl rendern soll. Ohne Datei rendert istioctl den IstioOperator im Cluster.</translation>
    </message>
    <message>
        <source>With no file, the manifest that Helm stored for the release is used.</source>
        <translation>Ohne Datei wird das Manifest verwendet, das Helm für das Release gespeichert hat.</translation>
    </message>
    <message>
        <source>With no file, each object&apos;s last-applied configuration is used.</source>
        <translation>Ohne Datei wird die last-applied-Konfiguration jedes Objekts verwendet.</translation>
    </message>
    <message>
        <source>Desired state of %1</source>
        <translation>Sollzustand von %1</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>&amp;Manifests:</source>
        <translation>&amp;Manifeste:</translation>
    </message>
    <message>
        <source>A file, a folder or a kustomization</source>
        <translation>Eine Datei, ein Ordner oder eine Kustomization</translation>
    </message>
    <message>
        <source>&amp;Original:</source>
        <translation>&amp;Original:</translation>
    </message>
    <message>
        <source>Optional: what was last asked for</source>
        <translation>Optional: was zuletzt verlangt wurde</translation>
    </message>
    <message>
        <source>By default the one on PATH</source>
        <translation>Standardmäßig das aus dem PATH</translation>
    </message>
    <message>
        <source>I&amp;gnore:</source>
        <translation>I&amp;gnorieren:</translation>
    </message>
    <message>
        <source>The settings could not be saved</source>
        <translation>Die Einstellungen konnten nicht gespeichert werden</translation>
    </message>
    <message>
        <source>The settings could not be read</source>
        <translation>Die Einstellungen konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Field manager</source>
        <translation>Feldmanager</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>On drift</source>
        <translation>Bei Drift</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Last result</source>
        <translation>Letztes Ergebnis</translation>
    </message>
    <message>
        <source>Next retry</source>
        <translation>Neuversuch</translation>
    </message>
    <message>
        <source>Last repair</source>
        <translation>Letzte Reparatur</translation>
    </message>
    <message>
        <source>Loop log</source>
        <translation>Schleifenprotokoll</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig …</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>Abschließen …</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Select an owner in a live context to follow its changes.</source>
        <translation>Wählen Sie einen Besitzer in einem Live-Kontext, um seine Änderungen zu verfolgen.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Notify</source>
        <translation>Melden</translation>
    </message>
    <message>
        <source>Nothing has been written yet.</source>
        <translation>Bisher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei …</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner …</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>There is no such object in the cluster.</source>
        <translation>Dieses Objekt gibt es im Cluster nicht.</translation>
    </message>
    <message>
        <source>This Secret&apos;s values have not been fetched.</source>
        <translation>Die Werte dieses Secrets wurden nicht abgerufen.</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Autoscale from</source>
        <translation>Autoscale ab</translation>
    </message>
    <message>
        <source>Autoscale to</source>
        <translation>Autoscale bis</translation>
    </message>
    <message>
        <source>CPU request</source>
        <translation>CPU-Request</translation>
    </message>
    <message>
        <source>Memory request</source>
        <translation>Speicher-Request</translation>
    </message>
    <message>
        <source>CPU limit</source>
        <translation>CPU-Limit</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>Speicher-Limit</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1 must be a quantity, such as 500m or 2Gi.</source>
        <translation>%1 muss eine Mengenangabe sein, etwa 500m oder 2Gi.</translation>
    </message>
    <message>
        <source>Ways of editing</source>
        <translation>Bearbeitungsarten</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>&amp;Prüfen …</translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation>Der Cluster wird gelesen …</translation>
    </message>
    <message>
        <source>Values are masked. Leave a mask to keep its value, or add a new one under stringData.</source>
        <translation>Die Werte sind maskiert. Lassen Sie eine Maske stehen, um den Wert zu behalten, oder tragen Sie unter stringData einen neuen ein.</translation>
    </message>
    <message>
        <source>An empty field leaves the value to the profile.</source>
        <translation>Ein leeres Feld überlässt den Wert dem Profil.</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>Discard your edit?</source>
        <translation>Ihre Änderung verwerfen?</translation>
    </message>
    <message>
        <source>This owner does not exist, although objects name it.</source>
        <translation>Diesen Besitzer gibt es nicht, obwohl Objekte ihn nennen.</translation>
    </message>
    <message>
        <source>This owner could not be read, so whether it exists is unknown.</source>
        <translation>Dieser Besitzer war nicht lesbar; ob es ihn gibt, ist daher unbekannt.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>Lift…</source>
        <translation>Aufheben …</translation>
    </message>
    <message>
        <source>Your rights</source>
        <translation>Ihre Rechte</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen …</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>Desired state</source>
        <translation>Sollzustand</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen …</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Keep reconciled…</source>
        <translation>Abgeglichen halten …</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Ownership</source>
        <translation>Besitz</translation>
    </message>
    <message>
        <source>Owned by</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemandem</translation>
    </message>
    <message>
        <source>Owns</source>
        <translation>Besitzt</translation>
    </message>
    <message>
        <source>Istio install</source>
        <translation>Istio-Installation</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>Fortsetzen …</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>Pausieren …</translation>
    </message>
    <message>
        <source>The cluster holds no IstioOperator. This install is known by its members&apos; labels.</source>
        <translation>Der Cluster enthält keinen IstioOperator. Diese Installation ist an den Labels ihrer Mitglieder erkannt.</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>(not all could be read)</source>
        <translation>(nicht alles war lesbar)</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Edit components…</source>
        <translation>Komponenten bearbeiten …</translation>
    </message>
    <message>
        <source>Edit scheduling…</source>
        <translation>Scheduling bearbeiten …</translation>
    </message>
    <message>
        <source>Held by these finalizers</source>
        <translation>Von diesen Finalizern aufgehalten</translation>
    </message>
    <message>
        <source>Finalizers</source>
        <translation>Finalizer</translation>
    </message>
    <message>
        <source>Its loop&apos;s Lease has lapsed.</source>
        <translation>Die Lease seiner Schleife ist abgelaufen.</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen …</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Cluster-scoped</source>
        <translation>Clusterweit</translation>
    </message>
    <message>
        <source>Ownership graph</source>
        <translation>Besitzgraph</translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation>Export gescheitert</translation>
    </message>
    <message>
        <source>This field is immutable.</source>
        <translation>Dieses Feld ist unveränderlich.</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s)</source>
        <translation>
            <numerusform>%n weitere Zeile</numerusform>
            <numerusform>%n weitere Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Original, live and desired</source>
        <translation>Original, Live und Soll</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Blockers and warnings</source>
        <translation>Blocker und Warnungen</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Blocker</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation>Kontext %1</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 ist nicht verbunden.</translation>
    </message>
    <message>
        <source>Nothing could be planned</source>
        <translation>Es ließ sich nichts planen</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source> (context %1 of %2)</source>
        <translation> (Kontext %1 von %2)</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) compared.</source>
        <translation>
            <numerusform>%n Objekt verglichen.</numerusform>
            <numerusform>%n Objekte verglichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Asking the server for a dry run…</source>
        <translation>Der Server wird um einen Probelauf gebeten …</translation>
    </message>
    <message>
        <source>%1 is healthy. %2</source>
        <translation>%1 ist gesund. %2</translation>
    </message>
    <message>
        <source>Done. There was nothing to write.</source>
        <translation>Fertig. Es gab nichts zu schreiben.</translation>
    </message>
    <message>
        <source>Review Again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>&amp;Prune stale objects</source>
        <translation>Veraltete Objekte &amp;bereinigen</translation>
    </message>
    <message>
        <source>&amp;Replace where immutable</source>
        <translation>&amp;Ersetzen, wo unveränderlich</translation>
    </message>
    <message>
        <source>Allow another &amp;version</source>
        <translation>Andere &amp;Version zulassen</translation>
    </message>
    <message>
        <source>Desired &amp;State…</source>
        <translation>&amp;Sollzustand …</translation>
    </message>
    <message>
        <source>&amp;Wait until ready</source>
        <translation>&amp;Warten, bis bereit</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>kubectl Commands</source>
        <translation>kubectl-Befehle</translation>
    </message>
    <message>
        <source>Hand Edits as an IstioOperator Overlay</source>
        <translation>Handänderungen als IstioOperator-Overlay</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Dry run: %1</source>
        <translation>Probelauf: %1</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Patch type</source>
        <translation>Patch-Typ</translation>
    </message>
    <message>
        <source>Views of this object</source>
        <translation>Ansichten dieses Objekts</translation>
    </message>
    <message>
        <source>Scroll the panes sideways</source>
        <translation>Die Spalten seitwärts rollen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>Patch type: %1</source>
        <translation>Patch-Typ: %1</translation>
    </message>
    <message>
        <source>&amp;Fold unchanged</source>
        <translation>Unverändertes &amp;falten</translation>
    </message>
    <message>
        <source>Fold unchanged lines</source>
        <translation>Unveränderte Zeilen falten</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Vorige Änderung</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>Its owner holds it, but the desired state lacks it.</source>
        <translation>Es gehört seinem Besitzer, fehlt aber im Sollzustand.</translation>
    </message>
    <message>
        <source>This is done by %1, not by Mainstay.</source>
        <translation>Das erledigt %1, nicht Mainstay.</translation>
    </message>
    <message>
        <source>This restarts its Pods.</source>
        <translation>Dadurch starten seine Pods neu.</translation>
    </message>
    <message>
        <source>Values are masked; equal masks mean equal values. A changed one can be revealed from its context menu.</source>
        <translation>Die Werte sind maskiert; gleiche Masken bedeuten gleiche Werte. Ein geänderter lässt sich über sein Kontextmenü aufdecken.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Desired</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>The object will not exist.</source>
        <translation>Das Objekt wird nicht existieren.</translation>
    </message>
    <message>
        <source>Nothing is sent for this object.</source>
        <translation>Für dieses Objekt wird nichts gesendet.</translation>
    </message>
    <message>
        <source>Copy Field Path</source>
        <translation>Feldpfad kopieren</translation>
    </message>
    <message>
        <source>Reveal This Value</source>
        <translation>Diesen Wert aufdecken</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>Scheduling</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Copy the Snippet</source>
        <translation>Ausschnitt kopieren</translation>
    </message>
    <message>
        <source>Node selector</source>
        <translation>Node-Selektor</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>Tolerations</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>&amp;Tolerate This Taint</source>
        <translation>Diesen Taint &amp;tolerieren</translation>
    </message>
    <message>
        <source>Scheduling of %1</source>
        <translation>Scheduling von %1</translation>
    </message>
    <message>
        <source>Reading the nodes…</source>
        <translation>Die Nodes werden gelesen …</translation>
    </message>
    <message>
        <source>Scheduling cannot be edited here</source>
        <translation>Das Scheduling lässt sich hier nicht bearbeiten</translation>
    </message>
    <message>
        <source>This label is listed twice.</source>
        <translation>Dieses Label ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>Seconds must be a whole number.</source>
        <translation>Sekunden müssen eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>Nodes that fit: %1 of %2.</source>
        <translation>Passende Nodes: %1 von %2.</translation>
    </message>
    <message>
        <source>Waiting for the login plugin…</source>
        <translation>Warten auf das Anmelde-Plugin …</translation>
    </message>
    <message>
        <source>Still loading, so this tree is not complete.</source>
        <translation>Es wird noch geladen; dieser Baum ist daher unvollständig.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search by name, kind:pod, health:degraded or a label selector</source>
        <translation>Nach Name, kind:pod, health:degraded oder Label-Selektor suchen</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>Alle Namespaces</translation>
    </message>
    <message>
        <source>Cancel Login</source>
        <translation>Anmeldung abbrechen</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>%1 is not open</source>
        <translation>%1 ist nicht geöffnet</translation>
    </message>
    <message>
        <source>Mainstay connects, and signs in, only to the contexts that you open.</source>
        <translation>Mainstay verbindet sich nur mit Kontexten, die Sie öffnen, und meldet sich nur dort an.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation>Anmeldung läuft</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Try other words, another namespace, or all open contexts.</source>
        <translation>Versuchen Sie andere Wörter, einen anderen Namespace oder alle offenen Kontexte.</translation>
    </message>
    <message>
        <source>This owner is gone</source>
        <translation>Diesen Besitzer gibt es nicht mehr</translation>
    </message>
    <message>
        <source>Nothing here</source>
        <translation>Hier ist nichts</translation>
    </message>
    <message>
        <source>No object in the open contexts is on this list.</source>
        <translation>Kein Objekt der offenen Kontexte steht auf dieser Liste.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) watched</source>
        <translation>
            <numerusform>%Ln Objekt beobachtet</numerusform>
            <numerusform>%Ln Objekte beobachtet</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has drifted in %2</source>
        <translation>%1 ist in %2 abgewichen</translation>
    </message>
    <message>
        <source>A Plan is being written</source>
        <translation>Ein Plan wird gerade geschrieben</translation>
    </message>
    <message>
        <source>Wait for it, or stop it in its review, before you close the window.</source>
        <translation>Warten Sie darauf oder halten Sie ihn in seiner Prüfung an, bevor Sie das Fenster schließen.</translation>
    </message>
    <message>
        <source>Select a connected context first.</source>
        <translation>Wählen Sie zuerst einen verbundenen Kontext.</translation>
    </message>
    <message>
        <source>Select an object or an owner first.</source>
        <translation>Wählen Sie zuerst ein Objekt oder einen Besitzer.</translation>
    </message>
    <message>
        <source>Select an Istio install first.</source>
        <translation>Wählen Sie zuerst eine Istio-Installation.</translation>
    </message>
    <message>
        <source>Select a context first.</source>
        <translation>Wählen Sie zuerst einen Kontext.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open Snapshot…</source>
        <translation>Snapshot ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>Open &amp;Folder of Manifests…</source>
        <translation>&amp;Ordner mit Manifesten öffnen …</translation>
    </message>
    <message>
        <source>&amp;Save Snapshot…</source>
        <translation>Snapshot &amp;speichern …</translation>
    </message>
    <message>
        <source>&amp;Compare Files…</source>
        <translation>Dateien &amp;vergleichen …</translation>
    </message>
    <message>
        <source>Start the Sand&amp;box</source>
        <translation>S&amp;andbox starten</translation>
    </message>
    <message>
        <source>Open Context</source>
        <translation>Kontext öffnen</translation>
    </message>
    <message>
        <source>Close Context</source>
        <translation>Kontext schließen</translation>
    </message>
    <message>
        <source>&amp;Reconnect</source>
        <translation>&amp;Neu verbinden</translation>
    </message>
    <message>
        <source>Select an open context first.</source>
        <translation>Wählen Sie zuerst einen offenen Kontext.</translation>
    </message>
    <message>
        <source>Context Se&amp;ttings…</source>
        <translation>&amp;Kontexteinstellungen …</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen …</translation>
    </message>
    <message>
        <source>About Mainstay</source>
        <translation>Über Mainstay</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Switch to the graph first.</source>
        <translation>Wechseln Sie zuerst zum Graphen.</translation>
    </message>
    <message>
        <source>There is nowhere to go.</source>
        <translation>Dorthin führt kein Weg.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Command &amp;Palette…</source>
        <translation>Befehls&amp;palette …</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>Vor&amp;wärts</translation>
    </message>
    <message>
        <source>Show &amp;Only This Owner</source>
        <translation>&amp;Nur diesen Besitzer zeigen</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>&amp;Export Graph as SVG or PNG…</source>
        <translation>Graph als SVG oder PNG &amp;exportieren …</translation>
    </message>
    <message>
        <source>&amp;Activity</source>
        <translation>&amp;Aktivität</translation>
    </message>
    <message>
        <source>&amp;Loops</source>
        <translation>Sch&amp;leifen</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Owner</source>
        <translation>&amp;Besitzer</translation>
    </message>
    <message>
        <source>&amp;Review Drift…</source>
        <translation>&amp;Drift prüfen …</translation>
    </message>
    <message>
        <source>&amp;Keep Reconciled…</source>
        <translation>&amp;Abgeglichen halten …</translation>
    </message>
    <message>
        <source>Stop &amp;Keeping Reconciled</source>
        <translation>&amp;Nicht mehr abgeglichen halten</translation>
    </message>
    <message>
        <source>Roll &amp;Out to Contexts…</source>
        <translation>In Kontexte aus&amp;rollen …</translation>
    </message>
    <message>
        <source>&amp;Compare with Context…</source>
        <translation>Mit Kontext &amp;vergleichen …</translation>
    </message>
    <message>
        <source>&amp;Edit Components…</source>
        <translation>&amp;Komponenten bearbeiten …</translation>
    </message>
    <message>
        <source>&amp;Pause Operator…</source>
        <translation>Operator &amp;pausieren …</translation>
    </message>
    <message>
        <source>Resume O&amp;perator…</source>
        <translation>Operator &amp;fortsetzen …</translation>
    </message>
    <message>
        <source>&amp;Hand Over to Helm…</source>
        <translation>An &amp;Helm übergeben …</translation>
    </message>
    <message>
        <source>Select a workload, a RuntimeClass or an IstioOperator first.</source>
        <translation>Wählen Sie zuerst einen Workload, eine RuntimeClass oder einen IstioOperator.</translation>
    </message>
    <message>
        <source>O&amp;bject</source>
        <translation>&amp;Objekt</translation>
    </message>
    <message>
        <source>&amp;Edit YAML…</source>
        <translation>&amp;YAML bearbeiten …</translation>
    </message>
    <message>
        <source>&amp;Scheduling…</source>
        <translation>&amp;Scheduling …</translation>
    </message>
    <message>
        <source>&amp;Hold…</source>
        <translation>S&amp;perren …</translation>
    </message>
    <message>
        <source>Lift &amp;Hold…</source>
        <translation>Sperre &amp;aufheben …</translation>
    </message>
    <message>
        <source>&amp;Adopt…</source>
        <translation>Über&amp;nehmen …</translation>
    </message>
    <message>
        <source>&amp;Release…</source>
        <translation>&amp;Freigeben …</translation>
    </message>
    <message>
        <source>C&amp;laim Matching Objects…</source>
        <translation>Passende Objekte &amp;beanspruchen …</translation>
    </message>
    <message>
        <source>Remove &amp;Finalizer…</source>
        <translation>Finalizer &amp;entfernen …</translation>
    </message>
    <message>
        <source>It has no finalizer.</source>
        <translation>Es hat keinen Finalizer.</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen …</translation>
    </message>
    <message>
        <source>Select only one object.</source>
        <translation>Wählen Sie nur ein Objekt.</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>Na&amp;men kopieren</translation>
    </message>
    <message>
        <source>&amp;Copy as kubectl Command</source>
        <translation>Als &amp;kubectl-Befehl kopieren</translation>
    </message>
    <message>
        <source>&amp;Undo Last Plan…</source>
        <translation>Letzten Plan &amp;rückgängig machen …</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Show a desktop notification when drift appears</source>
        <translation>Bei Drift eine Desktop-Benachrichtigung zeigen</translation>
    </message>
    <message>
        <source>&amp;Days to keep the journal:</source>
        <translation>Journal aufbewahren (&amp;Tage):</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>Für immer</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>Befehlspalette</translation>
    </message>
    <message>
        <source>Type a command, or the name of any object</source>
        <translation>Geben Sie einen Befehl oder den Namen eines Objekts ein</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>Einstellungen von %1</translation>
    </message>
    <message>
        <source>&amp;Colour:</source>
        <translation>&amp;Farbe:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>&amp;Read-only, here and on the command line</source>
        <translation>&amp;Schreibgeschützt, hier und auf der Kommandozeile</translation>
    </message>
    <message>
        <source>&amp;Namespaces:</source>
        <translation>&amp;Namespaces:</translation>
    </message>
    <message>
        <source>&amp;Leave out:</source>
        <translation>&amp;Auslassen:</translation>
    </message>
    <message>
        <source>Under the Apache License 2.0. Built with Qt %1.</source>
        <translation>Unter der Apache License 2.0. Erstellt mit Qt %1.</translation>
    </message>
    <message>
        <source>Saving the snapshot…</source>
        <translation>Der Snapshot wird gespeichert …</translation>
    </message>
    <message>
        <source>The snapshot is incomplete</source>
        <translation>Der Snapshot ist unvollständig</translation>
    </message>
    <message>
        <source>Contexts and owners</source>
        <translation>Kontexte und Besitzer</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Nur lesen</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>Your clusters</source>
        <translation>Ihre Cluster</translation>
    </message>
    <message>
        <source>Try the sandbox</source>
        <translation>Die Sandbox ausprobieren</translation>
    </message>
    <message>
        <source>A real control plane on this computer, with a sample mesh that has drifted. Nothing in it can do harm. The first start downloads Kubernetes.</source>
        <translation>Eine echte Control Plane auf diesem Rechner, mit einem abgewichenen Beispiel-Mesh. Nichts darin kann Schaden anrichten. Der erste Start lädt Kubernetes herunter.</translation>
    </message>
    <message>
        <source>Start the Sandbox</source>
        <translation>Sandbox starten</translation>
    </message>
    <message>
        <source>Open a snapshot</source>
        <translation>Einen Snapshot öffnen</translation>
    </message>
    <message>
        <source>A dump from kubectl get -o json or yaml, or a folder of manifests.</source>
        <translation>Ein Dump von kubectl get -o json oder yaml oder ein Ordner mit Manifesten.</translation>
    </message>
    <message>
        <source>Open Snapshot…</source>
        <translation>Snapshot öffnen …</translation>
    </message>
    <message>
        <source>Ownership tree</source>
        <translation>Besitzbaum</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Not in source</source>
        <translation>Nicht im Soll</translation>
    </message>
    <message numerus="yes">
        <source>the tag(s) %1</source>
        <translation>
            <numerusform>Tag %1</numerusform>
            <numerusform>Tags %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the namespace(s) %1</source>
        <translation>
            <numerusform>Namespace %1</numerusform>
            <numerusform>Namespaces %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No context was found in KUBECONFIG or ~/.kube/config. Once one is there, it appears here.</source>
        <translation>In KUBECONFIG oder ~/.kube/config wurde kein Kontext gefunden. Sobald es einen gibt, erscheint er hier.</translation>
    </message>
    <message>
        <source>Its values are masked, so this cannot be run as it stands.</source>
        <translation>Seine Werte sind maskiert; so lässt sich dies nicht ausführen.</translation>
    </message>
    <message>
        <source>There is no hand edit to keep.</source>
        <translation>Es gibt keine Handänderung zu behalten.</translation>
    </message>
    <message>
        <source>The server has no kind &quot;%1&quot;. It is spelled %2.</source>
        <translation>Der Server kennt die Art „%1“ nicht. Sie schreibt sich %2.</translation>
    </message>
    <message>
        <source>This line is a Markdown fence; remove it.</source>
        <translation>Diese Zeile begrenzt einen Markdown-Codeblock; entfernen Sie sie.</translation>
    </message>
    <message>
        <source>JSON has no comments, and those of YAML start with #.</source>
        <translation>JSON kennt keine Kommentare, und die von YAML beginnen mit #.</translation>
    </message>
    <message>
        <source>A no-break space follows this key; type a plain space.</source>
        <translation>Auf diesen Schlüssel folgt ein geschütztes Leerzeichen; tippen Sie ein gewöhnliches.</translation>
    </message>
    <message>
        <source>None of the objects has the field %1.</source>
        <translation>Keines der Objekte hat das Feld %1.</translation>
    </message>
    <message>
        <source>The snapshot holds no Secret values, so they were not compared.</source>
        <translation>Der Snapshot enthält keine Secret-Werte; sie wurden daher nicht verglichen.</translation>
    </message>
    <message>
        <source>It had finished, and would run again if it came back.</source>
        <translation>Es war abgeschlossen und liefe erneut, wenn es zurückkäme.</translation>
    </message>
    <message>
        <source>%1 had finished, and will run again.</source>
        <translation>%1 war abgeschlossen und wird erneut laufen.</translation>
    </message>
    <message>
        <source>There was nothing to write. Journal entry %1 records that.</source>
        <translation>Es gab nichts zu schreiben. Journaleintrag %1 hält das fest.</translation>
    </message>
    <message>
        <source>%1 is a list of Secrets, whose values would be printed. Give one Secret, or pass --show-secrets.</source>
        <translation>%1 ist eine Liste von Secrets, deren Werte ausgegeben würden. Geben Sie ein einzelnes Secret oder --show-secrets an.</translation>
    </message>
    <message>
        <source>Members of these kinds cannot be listed, and so are not released: %1</source>
        <translation>Mitglieder dieser Arten lassen sich nicht auflisten und werden daher nicht freigegeben: %1</translation>
    </message>
    <message>
        <source>The autoscalers in %1 cannot be read, so replicas that one controls may show as drift.</source>
        <translation>Die Autoscaler in %1 sind nicht lesbar; von ihnen gesteuerte Replikate können daher als Drift erscheinen.</translation>
    </message>
    <message>
        <source>%1 could not be read, and may be held: %2</source>
        <translation>%1 war nicht lesbar und ist vielleicht gesperrt: %2</translation>
    </message>
    <message>
        <source>Only some fields were asked for.</source>
        <translation>Es wurden nur einige Felder verlangt.</translation>
    </message>
    <message>
        <source>%1 was recorded in %2, which the server no longer serves.</source>
        <translation>%1 wurde in %2 aufgezeichnet, das der Server nicht mehr anbietet.</translation>
    </message>
    <message>
        <source>Which Pods would have to move is unknown: %1</source>
        <translation>Welche Pods umziehen müssten, ist unbekannt: %1</translation>
    </message>
    <message>
        <source>%1 has been written to since, and its values cannot be compared or brought back.</source>
        <translation>%1 wurde seitdem beschrieben, und seine Werte lassen sich weder vergleichen noch wiederherstellen.</translation>
    </message>
    <message>
        <source>The schema of %1 cannot be read</source>
        <translation>Das Schema von %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>Check the proxy&apos;s address. Special characters in its password must be percent-encoded.</source>
        <translation>Prüfen Sie die Adresse des Proxys. Sonderzeichen im Passwort müssen prozentkodiert sein.</translation>
    </message>
    <message>
        <source>%1 would now be deleted too, which the review did not show. Review it again.</source>
        <translation>Jetzt würde auch %1 gelöscht, was die Prüfung nicht zeigte. Prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>%1 was left out, but would be deleted along with the rest.</source>
        <translation>%1 wurde ausgelassen, würde aber mit den übrigen gelöscht.</translation>
    </message>
    <message>
        <source>Still not ready: %1.</source>
        <translation>Noch nicht bereit: %1.</translation>
    </message>
    <message>
        <source>Something keeps creating %1, so it is no longer pruned.</source>
        <translation>Etwas erstellt %1 immer wieder, daher wird es nicht mehr bereinigt.</translation>
    </message>
    <message>
        <source>The owner is being deleted in the foreground, which deletes members before they can be released.</source>
        <translation>Der Besitzer wird im Vordergrund gelöscht; dabei werden Mitglieder gelöscht, bevor sie freigegeben werden können.</translation>
    </message>
    <message>
        <source>This also reverts what was changed by hand in %1.</source>
        <translation>Dies macht auch rückgängig, was in %1 von Hand geändert wurde.</translation>
    </message>
    <message>
        <source>This Plan is blocked. Read the blockers at the top of this script.</source>
        <translation>Dieser Plan ist blockiert. Lesen Sie die Blocker am Anfang dieses Skripts.</translation>
    </message>
    <message>
        <source>Nothing in %1 could be read, so %2 was not written.</source>
        <translation>In %1 war nichts lesbar, daher wurde %2 nicht geschrieben.</translation>
    </message>
    <message>
        <source>%1: %2 must be a whole number, without quotes.</source>
        <translation>%1: %2 muss eine ganze Zahl ohne Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>The snapshot lacks it: %1</source>
        <translation>Im Snapshot fehlt es: %1</translation>
    </message>
    <message>
        <source>Upgrade %1</source>
        <translation>Upgrade von %1</translation>
    </message>
    <message>
        <source>Choose the new manifests.</source>
        <translation>Wählen Sie die neuen Manifeste.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Es gibt keine Datei und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>Changes to %1 and all that it owns, from now on.</source>
        <translation>Änderungen an %1 und allem, was dazugehört, ab jetzt.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n ausgewählt</numerusform>
            <numerusform>%n ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .svg or .png.</source>
        <translation>Der Dateiname muss auf .svg oder .png enden.</translation>
    </message>
    <message>
        <source>Review &amp;Upgrade…</source>
        <translation>Up&amp;grade prüfen …</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>A loop overrides no blockers, so remove their causes first.</source>
        <translation>Eine Schleife übergeht keine Blocker; beseitigen Sie daher zuerst deren Ursachen.</translation>
    </message>
    <message>
        <source>Keep the live value with --ignore.</source>
        <translation>Behalten Sie den Istwert mit --ignore.</translation>
    </message>
    <message>
        <source>Keep the live value with --ignore, or replace the object with --replace.</source>
        <translation>Behalten Sie den Istwert mit --ignore, oder ersetzen Sie das Objekt mit --replace.</translation>
    </message>
    <message>
        <source>Give a source with -f or --istioctl.</source>
        <translation>Geben Sie mit -f oder --istioctl eine Quelle an.</translation>
    </message>
    <message>
        <source>Put istioctl on PATH, or give its path with --istioctl.</source>
        <translation>Legen Sie istioctl in den PATH, oder geben Sie den Pfad mit --istioctl an.</translation>
    </message>
    <message>
        <source>Use the install&apos;s istioctl, or allow another version with --upgrade.</source>
        <translation>Nehmen Sie das istioctl der Installation, oder lassen Sie mit --upgrade eine andere Version zu.</translation>
    </message>
    <message>
        <source>Name one with --owner.</source>
        <translation>Nennen Sie einen mit --owner.</translation>
    </message>
    <message>
        <source>Name the OWNER if this is its whole desired state, or keep the fields with --ignore.</source>
        <translation>Nennen Sie den OWNER, wenn dies sein ganzer Sollzustand ist, oder behalten Sie die Felder mit --ignore.</translation>
    </message>
    <message>
        <source>Name one with --component.</source>
        <translation>Nennen Sie eine mit --component.</translation>
    </message>
    <message>
        <source>Give a selector with -l.</source>
        <translation>Geben Sie mit -l einen Selektor an.</translation>
    </message>
    <message>
        <source>If their controllers are gone, take one off with --remove-finalizer.</source>
        <translation>Gibt es ihre Controller nicht mehr, entfernen Sie einen mit --remove-finalizer.</translation>
    </message>
    <message>
        <source>Clear it with: %1</source>
        <translation>Entfernen Sie ihn mit: %1</translation>
    </message>
    <message>
        <source>Retire it now with --retire.</source>
        <translation>Mit --retire wird er sofort stillgelegt.</translation>
    </message>
    <message>
        <source>To keep the data, set that policy to Retain first.</source>
        <translation>Um die Daten zu behalten, setzen Sie diese Richtlinie zuerst auf Retain.</translation>
    </message>
    <message>
        <source>Run this where a keychain is unlocked.</source>
        <translation>Führen Sie dies dort aus, wo ein Schlüsselbund entsperrt ist.</translation>
    </message>
    <message>
        <source>Remove the cause, and run undo again.</source>
        <translation>Beheben Sie die Ursache, und führen Sie undo erneut aus.</translation>
    </message>
    <message>
        <source>To go ahead anyway, pass --allow %1.</source>
        <translation>Um trotzdem fortzufahren, geben Sie --allow %1 an.</translation>
    </message>
    <message>
        <source>Lift the blockers of this code, such as volume-data</source>
        <translation>Die Blocker dieses Codes aufheben, etwa volume-data</translation>
    </message>
    <message>
        <source>Lift every blocker that can be lifted</source>
        <translation>Jeden Blocker aufheben, der sich aufheben lässt</translation>
    </message>
    <message>
        <source>Leave this field and what is below it alone; &quot;FIELD in TYPE/NAME&quot; for one object</source>
        <translation>Dieses Feld und alles darunter nicht anrühren; &quot;FIELD in TYPE/NAME&quot; für ein Objekt</translation>
    </message>
    <message>
        <source>Save this source for the owner, and add these ignored fields; with neither, forget both</source>
        <translation>Diese Quelle für den Eigentümer speichern und diese ignorierten Felder hinzufügen; ohne beides wird beides vergessen</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output</source>
        <translation>Die zu schreibende Datei, oder - für die Standardausgabe</translation>
    </message>
    <message>
        <source>There is no desired state to keep it at.</source>
        <translation>Es gibt keinen Sollzustand, der gehalten werden könnte.</translation>
    </message>
    <message>
        <source>There is no desired state to restore these fields from.</source>
        <translation>Es gibt keinen Sollzustand, aus dem sich diese Felder wiederherstellen ließen.</translation>
    </message>
    <message>
        <source>It stays while its owner is replaced.</source>
        <translation>Es bleibt, während sein Eigentümer ersetzt wird.</translation>
    </message>
    <message>
        <source>%1 may take along objects that cannot be listed, and that undo could not bring back: %2.</source>
        <translation>%1 nimmt womöglich Objekte mit, die sich nicht auflisten und nicht zurückholen lassen: %2.</translation>
    </message>
    <message>
        <source>Values for istioctl need an IstioOperator to render, but the files are already rendered.</source>
        <translation>Werte für istioctl brauchen einen IstioOperator zum Rendern, aber die Dateien sind schon gerendert.</translation>
    </message>
    <message>
        <source>The cluster holds no IstioOperator for %1, so the file that it was installed from is needed.</source>
        <translation>Der Cluster enthält keinen IstioOperator für %1, daher wird die Datei gebraucht, aus der installiert wurde.</translation>
    </message>
    <message>
        <source>The journal has nothing to finish in %1.</source>
        <translation>Das Journal hat in %1 nichts abzuschließen.</translation>
    </message>
    <message>
        <source>%1 cannot be finished, because the journal does not have its values. %2</source>
        <translation>%1 lässt sich nicht abschließen, weil das Journal seine Werte nicht hat. %2</translation>
    </message>
    <message>
        <source>The IstioOperator stays, paused, until charts cover all of its members.</source>
        <translation>Der IstioOperator bleibt pausiert, bis Charts alle seine Mitglieder abdecken.</translation>
    </message>
    <message>
        <source>%1 has several owners: %2.</source>
        <translation>%1 hat mehrere Eigentümer: %2.</translation>
    </message>
    <message>
        <source>%1 has no selector that narrows anything.</source>
        <translation>%1 hat keinen Selektor, der etwas eingrenzt.</translation>
    </message>
    <message>
        <source>The source is incomplete, so nothing is removed. %1</source>
        <translation>Die Quelle ist unvollständig, daher wird nichts entfernt. %1</translation>
    </message>
    <message>
        <source>The source is incomplete.</source>
        <translation>Die Quelle ist unvollständig.</translation>
    </message>
    <message>
        <source>The source has only just changed.</source>
        <translation>Die Quelle hat sich gerade erst geändert.</translation>
    </message>
    <message>
        <source>It is missing, but the source does not have its values.</source>
        <translation>Es fehlt, aber die Quelle hat seine Werte nicht.</translation>
    </message>
    <message>
        <source>It is missing, but is not run again. To run it, reconcile its manifest by itself.</source>
        <translation>Es fehlt, wird aber nicht erneut ausgeführt. Um es auszuführen, gleichen Sie sein Manifest allein ab.</translation>
    </message>
    <message>
        <source>What the source lacks is not removed.</source>
        <translation>Was der Quelle fehlt, wird nicht entfernt.</translation>
    </message>
    <message>
        <source>Partly checked: with no desired state, only fields that another manager took or added can be found, and none can be restored.</source>
        <translation>Teilweise geprüft: Ohne Sollzustand lassen sich nur Felder finden, die ein anderer Manager übernommen oder hinzugefügt hat, und keines lässt sich wiederherstellen.</translation>
    </message>
    <message>
        <source>There is neither an owner nor a desired state.</source>
        <translation>Es gibt weder einen Eigentümer noch einen Sollzustand.</translation>
    </message>
    <message>
        <source>%1 is already being deleted, and is held by: %2.</source>
        <translation>%1 wird bereits gelöscht und wird aufgehalten von: %2.</translation>
    </message>
    <message>
        <source>%1 comes back, but its %2 cannot be read, and may have to be freed for it by hand.</source>
        <translation>%1 kommt zurück, aber %2 lässt sich nicht lesen und muss womöglich von Hand dafür freigegeben werden.</translation>
    </message>
    <message>
        <source>It has kept the data of %1.</source>
        <translation>Es hat die Daten von %1 behalten.</translation>
    </message>
    <message>
        <source>Its installer does not prune it.</source>
        <translation>Sein Installer bereinigt es nicht.</translation>
    </message>
    <message>
        <source>%1: %2 cannot be read from the journal. %3</source>
        <translation>%1: %2 lässt sich nicht aus dem Journal lesen. %3</translation>
    </message>
    <message>
        <source>%1: %2 cannot be brought back, because there was no keychain to store it under.</source>
        <translation>%1: %2 lässt sich nicht zurückholen, weil es keinen Schlüsselbund gab, um es zu speichern.</translation>
    </message>
    <message>
        <source>Its values are not to be had.</source>
        <translation>Seine Werte sind nicht zu haben.</translation>
    </message>
    <message>
        <source>Its data has been deleted.</source>
        <translation>Seine Daten wurden gelöscht.</translation>
    </message>
    <message>
        <source>%1 comes back with a new token.</source>
        <translation>%1 kommt mit einem neuen Token zurück.</translation>
    </message>
    <message>
        <source>It is back already.</source>
        <translation>Es ist schon zurück.</translation>
    </message>
    <message>
        <source>%1
The istioctl of your Istio version is at https://istio.io/downloadIstio.</source>
        <translation>%1
Das istioctl Ihrer Istio-Version gibt es unter https://istio.io/downloadIstio.</translation>
    </message>
    <message>
        <source>Its Secrets were saved without their values.</source>
        <translation>Ihre Secrets wurden ohne Werte gespeichert.</translation>
    </message>
    <message>
        <source>%1 is a snapshot of a cluster that could not be read whole.</source>
        <translation>%1 ist ein Snapshot eines Clusters, der sich nicht ganz lesen ließ.</translation>
    </message>
    <message>
        <source>The link %1 leads nowhere.</source>
        <translation>Der Link %1 führt ins Leere.</translation>
    </message>
    <message>
        <source>Nothing is deleted, because %1 can no longer be listed: %2</source>
        <translation>Nichts wird gelöscht, weil sich %1 nicht mehr auflisten lässt: %2</translation>
    </message>
    <message>
        <source>Stopped by a blocker that the review did not show. %1</source>
        <translation>Angehalten durch einen Blocker, den die Prüfung nicht gezeigt hat. %1</translation>
    </message>
    <message>
        <source>Its owner was not brought back, and the garbage collector would delete it.</source>
        <translation>Sein Eigentümer wurde nicht zurückgeholt, und der Garbage Collector würde es löschen.</translation>
    </message>
    <message>
        <source>The undo is incomplete for %1.</source>
        <translation>Das Rückgängigmachen ist für %1 unvollständig.</translation>
    </message>
    <message>
        <source>%1 carries the finalizer of a Mainstay loop whose Lease has lapsed. It would block a deletion.</source>
        <translation>%1 trägt den Finalizer einer Mainstay-Schleife, deren Lease abgelaufen ist. Er würde ein Löschen blockieren.</translation>
    </message>
    <message>
        <source>The data of %1 may be deleted for good, since its %2 cannot be read.</source>
        <translation>Die Daten von %1 werden womöglich endgültig gelöscht, denn %2 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The data of %1 is deleted for good: its %2 has the policy %3.</source>
        <translation>Die Daten von %1 werden endgültig gelöscht: %2 hat die Richtlinie %3.</translation>
    </message>
    <message>
        <source>The data of %1 is deleted for good: it has the policy %2.</source>
        <translation>Die Daten von %1 werden endgültig gelöscht: Es hat die Richtlinie %2.</translation>
    </message>
    <message>
        <source>The values of %1 are lost for good, because the journal has no key to store them under. %2</source>
        <translation>Die Werte von %1 gehen endgültig verloren, weil das Journal keinen Schlüssel hat, um sie zu speichern. %2</translation>
    </message>
    <message>
        <source>%1: the change to %2 cannot be undone, because the journal has no key to store values under. %3</source>
        <translation>%1: Die Änderung an %2 lässt sich nicht rückgängig machen, weil das Journal keinen Schlüssel hat, um Werte zu speichern. %3</translation>
    </message>
    <message>
        <source>Undo does not bring %1 back: it has finished, and would run again.</source>
        <translation>Rückgängigmachen holt %1 nicht zurück: Es ist fertig und würde erneut laufen.</translation>
    </message>
    <message>
        <source>Undo does not bring back the history of %1, which has %2 revisions.</source>
        <translation>Rückgängigmachen holt den Verlauf von %1 mit seinen %2 Revisionen nicht zurück.</translation>
    </message>
    <message>
        <source>Undo does not bring back the status of %1.</source>
        <translation>Rückgängigmachen holt den Status von %1 nicht zurück.</translation>
    </message>
    <message>
        <source>Undo may not bring back the address of the load balancer of %1.</source>
        <translation>Rückgängigmachen holt die Adresse des Load Balancers von %1 womöglich nicht zurück.</translation>
    </message>
    <message>
        <source>The token in %1 stops working for good. Undo has a new one issued.</source>
        <translation>Das Token in %1 wird endgültig ungültig. Rückgängigmachen lässt ein neues ausstellen.</translation>
    </message>
    <message>
        <source>Undo cannot shrink %1 again.</source>
        <translation>Rückgängigmachen kann %1 nicht wieder verkleinern.</translation>
    </message>
    <message>
        <source>A loop leaves %1 as it is. Otherwise: %2</source>
        <translation>Eine Schleife lässt %1, wie es ist. Andernfalls: %2</translation>
    </message>
    <message>
        <source>A loop leaves it as it is.</source>
        <translation>Eine Schleife lässt es, wie es ist.</translation>
    </message>
    <message>
        <source>The journal&apos;s key has changed. Review it again.</source>
        <translation>Der Schlüssel des Journals hat sich geändert. Prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>This Plan does not fit into the journal&apos;s limit of %1 MiB. Split it.</source>
        <translation>Dieser Plan passt nicht in die Grenze des Journals von %1 MiB. Teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>Its record is damaged.</source>
        <translation>Sein Datensatz ist beschädigt.</translation>
    </message>
    <message>
        <source>The keychain is locked, or has lost the key that the journal&apos;s values are sealed with.</source>
        <translation>Der Schlüsselbund ist gesperrt oder hat den Schlüssel verloren, mit dem die Werte des Journals versiegelt sind.</translation>
    </message>
    <message numerus="yes">
        <source>%n differing field(s) ignored</source>
        <translation>
            <numerusform>%n abweichendes Feld ignoriert</numerusform>
            <numerusform>%n abweichende Felder ignoriert</numerusform>
        </translation>
    </message>
    <message>
        <source>The source has changed, so removals wait until it has stood for a minute.</source>
        <translation>Die Quelle hat sich geändert, daher wird erst entfernt, wenn sie eine Minute unverändert ist.</translation>
    </message>
    <message>
        <source>%1: this removes what %2 has applied: %3.</source>
        <translation>%1: Dies entfernt, was %2 angewendet hat: %3.</translation>
    </message>
    <message>
        <source>No finding has the code &quot;%1&quot;. These can be allowed: %2</source>
        <translation>Kein Befund hat den Code &quot;%1&quot;. Diese lassen sich zulassen: %2</translation>
    </message>
    <message>
        <source>%1: %2 cannot be changed, and replacing this object would lose its data.</source>
        <translation>%1: %2 lässt sich nicht ändern, und beim Ersetzen gingen die Daten dieses Objekts verloren.</translation>
    </message>
    <message>
        <source>%1: %2 cannot be changed.</source>
        <translation>%1: %2 lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>It is given back to %1 %2.</source>
        <translation>Es wird an %1 %2 zurückgegeben.</translation>
    </message>
    <message>
        <source>Its owner reference is left out, since the owner&apos;s new uid is not known yet.</source>
        <translation>Seine Eigentümerreferenz fehlt hier, denn die neue uid des Eigentümers ist noch nicht bekannt.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n object(s), as journal entry %1.</source>
        <translation>
            <numerusform>%n Objekt geschrieben, als Journaleintrag %1.</numerusform>
            <numerusform>%n Objekte geschrieben, als Journaleintrag %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it can be undone:</source>
        <translation>Nicht alles davon lässt sich rückgängig machen:</translation>
    </message>
    <message>
        <source>Not taken back:</source>
        <translation>Nicht zurückgenommen:</translation>
    </message>
    <message>
        <source>This IstioOperator has the components %1.</source>
        <translation>Dieser IstioOperator hat die Komponenten %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not end in TYPE/NAME or TYPE/NAMESPACE/NAME.</source>
        <translation>&quot;%1&quot; endet nicht auf TYPE/NAME oder TYPE/NAMESPACE/NAME.</translation>
    </message>
    <message>
        <source>%1 exists, and is not a snapshot that Mainstay saved. It was not replaced.</source>
        <translation>%1 existiert und ist kein von Mainstay gespeicherter Snapshot. Es wurde nicht ersetzt.</translation>
    </message>
    <message>
        <source>Clear the field&apos;s box to keep the live value.</source>
        <translation>Entfernen Sie das Häkchen des Feldes, um den Istwert zu behalten.</translation>
    </message>
    <message>
        <source>Clear the field&apos;s box to keep the live value, or tick “Replace where immutable”.</source>
        <translation>Entfernen Sie das Häkchen des Feldes, um den Istwert zu behalten, oder wählen Sie „Ersetzen, wo unveränderlich“.</translation>
    </message>
    <message>
        <source>Choose a source under Desired State.</source>
        <translation>Wählen Sie unter Sollzustand eine Quelle.</translation>
    </message>
    <message>
        <source>Choose an istioctl in the preferences.</source>
        <translation>Wählen Sie in den Einstellungen ein istioctl.</translation>
    </message>
    <message>
        <source>Choose the install&apos;s istioctl, or tick “Allow another version”.</source>
        <translation>Wählen Sie das istioctl der Installation oder „Andere Version zulassen“.</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Treffen Sie eine Auswahl.</translation>
    </message>
    <message>
        <source>Type a selector.</source>
        <translation>Geben Sie einen Selektor ein.</translation>
    </message>
    <message>
        <source>If their controllers are gone, take one off in the object&apos;s details.</source>
        <translation>Gibt es ihre Controller nicht mehr, entfernen Sie einen in den Details des Objekts.</translation>
    </message>
    <message>
        <source>Take it off in the object&apos;s details.</source>
        <translation>Entfernen Sie ihn in den Details des Objekts.</translation>
    </message>
    <message>
        <source>To retire it now, tick that box in the handover&apos;s form.</source>
        <translation>Um ihn sofort stillzulegen, setzen Sie das Häkchen im Formular der Übergabe.</translation>
    </message>
    <message>
        <source>Unlock the keychain, and review this again.</source>
        <translation>Entsperren Sie den Schlüsselbund, und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>Remove the cause, and undo the entry again.</source>
        <translation>Beheben Sie die Ursache, und machen Sie den Eintrag erneut rückgängig.</translation>
    </message>
    <message>
        <source>Lose the data on these volumes</source>
        <translation>Die Daten auf diesen Volumes verlieren</translation>
    </message>
    <message>
        <source>Lose these Secrets&apos; values</source>
        <translation>Die Werte dieser Secrets verlieren</translation>
    </message>
    <message>
        <source>Remove another tool&apos;s fields</source>
        <translation>Felder eines anderen Werkzeugs entfernen</translation>
    </message>
    <message>
        <source>Delete what could not be listed</source>
        <translation>Löschen, was sich nicht auflisten ließ</translation>
    </message>
    <message>
        <source>Remove a revision that is in use</source>
        <translation>Eine genutzte Revision entfernen</translation>
    </message>
    <message>
        <source>Accept what Helm will change</source>
        <translation>Hinnehmen, was Helm ändern wird</translation>
    </message>
    <message>
        <source>Leave new Pods Pending</source>
        <translation>Neue Pods in Pending lassen</translation>
    </message>
    <message>
        <source>Leave out what cannot be read</source>
        <translation>Auslassen, was sich nicht lesen lässt</translation>
    </message>
    <message>
        <source>Write below an owner that may be held</source>
        <translation>Unter einem womöglich gesperrten Eigentümer schreiben</translation>
    </message>
    <message>
        <source>Take the finalizer from a running loop</source>
        <translation>Einer laufenden Schleife den Finalizer nehmen</translation>
    </message>
    <message>
        <source>Overwrite later changes</source>
        <translation>Spätere Änderungen überschreiben</translation>
    </message>
    <message>
        <source>Undo it once more</source>
        <translation>Noch einmal rückgängig machen</translation>
    </message>
    <message>
        <source>Give up the rest of this entry</source>
        <translation>Den Rest dieses Eintrags aufgeben</translation>
    </message>
    <message>
        <source>Always Ignore This Field of This Object</source>
        <translation>Dieses Feld dieses Objekts immer ignorieren</translation>
    </message>
    <message>
        <source>Istio&apos;s operator deletes %1 at its next run, since its manifest lacks it.</source>
        <translation>Istios Operator löscht %1 bei seinem nächsten Lauf, da es in seinem Manifest fehlt.</translation>
    </message>
    <message>
        <source>The operator prunes it at its next run, which this may set off.</source>
        <translation>Der Operator entfernt es bei seinem nächsten Lauf, den dies auslösen kann.</translation>
    </message>
    <message>
        <source>Istio&apos;s operator follows %1, which differs from this source, and will take the difference back. Change that object, or pause it.</source>
        <translation>Istios Operator folgt %1, das von dieser Quelle abweicht, und wird den Unterschied zurücknehmen. Ändern oder pausieren Sie dieses Objekt.</translation>
    </message>
    <message>
        <source>Istio&apos;s operator follows %1, which stays as it is, and may revert this.</source>
        <translation>Istios Operator folgt %1, das unverändert bleibt, und kann dies zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 leaves no trace once it has run, so each reconcile from this source runs it again.</source>
        <translation>%1 hinterlässt nach dem Lauf keine Spur, daher führt jeder Abgleich aus dieser Quelle es erneut aus.</translation>
    </message>
    <message>
        <source>%1 has been created again without its data, which is on %2. It can be brought back once the new one is gone.</source>
        <translation>%1 wurde ohne seine Daten neu erstellt, die auf %2 liegen. Es lässt sich zurückholen, sobald das neue weg ist.</translation>
    </message>
    <message>
        <source>%1 would be deleted again at once, because its ServiceAccount is gone.</source>
        <translation>%1 würde sofort wieder gelöscht, weil sein ServiceAccount fehlt.</translation>
    </message>
    <message>
        <source>The link %1 leads to a folder above, which was not read.</source>
        <translation>Der Link %1 führt zu einem übergeordneten Ordner, der nicht gelesen wurde.</translation>
    </message>
    <message>
        <source>%1 goes with its values, which the journal has no key to store. %2</source>
        <translation>%1 geht mit seinen Werten, für die das Journal keinen Schlüssel hat. %2</translation>
    </message>
    <message>
        <source>%1 has finished and will expire, and undo does not bring it back.</source>
        <translation>%1 ist beendet und wird ablaufen; Rückgängig holt es nicht zurück.</translation>
    </message>
    <message>
        <source>It has been deleted, but not created again</source>
        <translation>Es wurde gelöscht, aber nicht neu erstellt</translation>
    </message>
    <message>
        <source>%1 is an ephemeral volume, and its data goes with its Pod.</source>
        <translation>%1 ist ein kurzlebiges Volume, dessen Daten mit seinem Pod gehen.</translation>
    </message>
    <message>
        <source>%1 stays terminating while %2 uses it. A deletion cannot be called off, so undo has to wait until it is gone.</source>
        <translation>%1 bleibt in Löschung, solange %2 es nutzt. Eine Löschung lässt sich nicht abbrechen, daher muss Rückgängig warten, bis es weg ist.</translation>
    </message>
    <message>
        <source>%1 looks half-written: %2. If that is meant, start the loop again.</source>
        <translation>%1 wirkt halb geschrieben: %2. Falls das so gemeint ist, starten Sie die Schleife neu.</translation>
    </message>
    <message>
        <source>it ends in the middle of a line</source>
        <translation>es endet mitten in einer Zeile</translation>
    </message>
    <message>
        <source>it has %1 of its %2 objects, or ends inside the last</source>
        <translation>es hat %1 seiner %2 Objekte oder endet im letzten</translation>
    </message>
    <message>
        <source>It is left as it is, because a controller would delete objects.</source>
        <translation>Es bleibt, wie es ist, weil ein Controller Objekte löschen würde.</translation>
    </message>
    <message>
        <source>Write what the operator will take back</source>
        <translation>Schreiben, was der Operator zurücknehmen wird</translation>
    </message>
    <message>
        <source>To install it beside this one, name that revision with --revision.</source>
        <translation>Um sie daneben zu installieren, nennen Sie diese Revision mit --revision.</translation>
    </message>
    <message>
        <source>Give one source for all with -f.</source>
        <translation>Geben Sie mit -f eine Quelle für alle an.</translation>
    </message>
    <message>
        <source>json; for tree also dot; for a Plan also %1</source>
        <translation>json; für tree auch dot; für einen Plan auch %1</translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation>Es liegt in %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 deletes %n object(s) in %2, and all that they own. Undo cannot bring those back.</source>
        <translation>
            <numerusform>%1 löscht %n Objekt in %2 und alles, was es besitzt. Das lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>%1 löscht %n Objekte in %2 und alles, was sie besitzen. Das lässt sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 is %2, but the install is %3.</source>
        <translation>Dieses %1 ist %2, die Installation aber %3.</translation>
    </message>
    <message>
        <source>This takes the install back from %1 to %2.</source>
        <translation>Damit geht die Installation von %1 auf %2 zurück.</translation>
    </message>
    <message>
        <source>This takes the install from %1 to %2.</source>
        <translation>Damit geht die Installation von %1 auf %2.</translation>
    </message>
    <message>
        <source>Not compared: %1</source>
        <translation>Nicht verglichen: %1</translation>
    </message>
    <message>
        <source>%1: the server does not know these fields, so they are left out: %2</source>
        <translation>%1: Der Server kennt diese Felder nicht, daher werden sie ausgelassen: %2</translation>
    </message>
    <message>
        <source>It is shared with %1, which is newer and decides its state.</source>
        <translation>Es wird mit %1 geteilt, das neuer ist und seinen Zustand bestimmt.</translation>
    </message>
    <message>
        <source>%1 describes no install, and so has no components.</source>
        <translation>%1 beschreibt keine Installation und hat daher keine Komponenten.</translation>
    </message>
    <message>
        <source>Each entry of credentialPluginAllowlist needs a command.</source>
        <translation>Jeder Eintrag in credentialPluginAllowlist braucht ein command.</translation>
    </message>
    <message>
        <source>credentialPluginPolicy must be AllowAll, DenyAll or Allowlist, not &quot;%1&quot;.</source>
        <translation>credentialPluginPolicy muss AllowAll, DenyAll oder Allowlist sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>A list of commands in credentialPluginAllowlist and credentialPluginPolicy: Allowlist go only together.</source>
        <translation>Eine Liste von Befehlen in credentialPluginAllowlist und credentialPluginPolicy: Allowlist gehen nur zusammen.</translation>
    </message>
    <message>
        <source>The credentialPluginPolicy in %1 does not let %2 run.</source>
        <translation>Die credentialPluginPolicy in %1 lässt %2 nicht laufen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field path. Write it like spec.containers[name=app].image or metadata.labels[&quot;app.kubernetes.io/name&quot;].</source>
        <translation>„%1“ ist kein Feldpfad. Schreiben Sie ihn wie spec.containers[name=app].image oder metadata.labels[&quot;app.kubernetes.io/name&quot;].</translation>
    </message>
    <message>
        <source>Another cluster now answers as %1, and nothing is written to it.</source>
        <translation>Als %1 antwortet jetzt ein anderer Cluster, in den nichts geschrieben wird.</translation>
    </message>
    <message>
        <source>The source is for version %1, but the install is %2.</source>
        <translation>Die Quelle ist für Version %1, die Installation aber ist %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form TYPE/NAME, such as deployment/web.</source>
        <translation>„%1“ hat nicht die Form TYP/NAME, etwa deployment/web.</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, Version %2</translation>
    </message>
    <message>
        <source>The source holds a %1, which is only for an install of that kind.</source>
        <translation>Die Quelle enthält ein Objekt der Art %1, das nur für eine solche Installation gilt.</translation>
    </message>
    <message>
        <source>Values are only for an install that %1 renders.</source>
        <translation>Werte gelten nur für eine Installation, die %1 rendert.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Only the cluster can tell whether it has the kind %1</source>
        <translation>Nur der Cluster weiß, ob er die Art %1 hat</translation>
    </message>
    <message>
        <source>Which part of an install, such as pilot or a gateway&apos;s name</source>
        <translation>Welcher Teil einer Installation, etwa pilot oder der Name eines Gateways</translation>
    </message>
    <message>
        <source>&amp;Minutes:</source>
        <translation>&amp;Minuten:</translation>
    </message>
    <message>
        <source>The remembered values are not used, because these files are already rendered: %1</source>
        <translation>Die gespeicherten Werte werden nicht verwendet, weil diese Dateien schon gerendert sind: %1</translation>
    </message>
    <message>
        <source>The remembered files are not used, because they are already rendered: %1</source>
        <translation>Die gespeicherten Dateien werden nicht verwendet, weil sie schon gerendert sind: %1</translation>
    </message>
    <message>
        <source>The %1 to render with</source>
        <translation>Das %1, mit dem gerendert wird</translation>
    </message>
    <message>
        <source>Allow another version of %1 than the install&apos;s</source>
        <translation>Eine andere Version von %1 als die der Installation zulassen</translation>
    </message>
    <message>
        <source>This becomes the desired state of %1: %2</source>
        <translation>Dies wird der Sollzustand von %1: %2</translation>
    </message>
    <message>
        <source>A running operator deletes the members itself when %1 is deleted, and may be quicker.</source>
        <translation>Ein laufender Operator löscht die Mitglieder selbst, wenn %1 gelöscht wird, und kann schneller sein.</translation>
    </message>
    <message>
        <source>A value to pass to %1</source>
        <translation>Ein Wert, der an %1 übergeben wird</translation>
    </message>
    <message>
        <source>The sources of this rollout:
%1</source>
        <translation>Die Quellen dieses Rollouts:
%1</translation>
    </message>
    <message>
        <source>This rollout would end on different versions: %1.</source>
        <translation>Dieser Rollout würde auf verschiedenen Versionen enden: %1.</translation>
    </message>
    <message>
        <source>Revision %1 of %2 is %3, so what runs may differ from any stored manifest.</source>
        <translation>Revision %1 von %2 ist %3, daher kann das, was läuft, von jedem gespeicherten Manifest abweichen.</translation>
    </message>
    <message>
        <source>The forecast is for Helm 4, applying on the server.</source>
        <translation>Die Vorhersage gilt für Helm 4, das auf dem Server anwendet.</translation>
    </message>
    <message>
        <source>The forecast is for Helm 3, or Helm 4 applying on the client.</source>
        <translation>Die Vorhersage gilt für Helm 3 oder für Helm 4, das auf dem Client anwendet.</translation>
    </message>
    <message>
        <source>false for Helm 3, or where helm install gets it too; by default as the helm on PATH</source>
        <translation>false für Helm 3 oder wenn auch helm install es erhält; sonst wie das helm im PATH</translation>
    </message>
    <message>
        <source>All revisions share these, and %1 still needs them: %2</source>
        <translation>Alle Revisionen teilen diese Objekte, und %1 braucht sie noch: %2</translation>
    </message>
    <message>
        <source>This deletes the only %1, and ambient mode is still used by %2.</source>
        <translation>Damit wird das einzige %1 gelöscht, und der Ambient-Modus wird noch genutzt: %2.</translation>
    </message>
    <message>
        <source>The Istio tag %1 is still used by %2.</source>
        <translation>Das Istio-Tag %1 wird noch genutzt: %2.</translation>
    </message>
    <message>
        <source>Whether the Istio tag %1 is still in use cannot be read.</source>
        <translation>Ob das Istio-Tag %1 noch genutzt wird, lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>%1 gives up its load balancer, and all traffic that comes in through it stops.</source>
        <translation>%1 gibt seinen Load Balancer auf, und aller Verkehr, der darüber ankommt, endet.</translation>
    </message>
    <message>
        <source>The remembered source %1 lacks this edit, and a reconcile from it takes the edit back.</source>
        <translation>Der gespeicherten Quelle %1 fehlt diese Änderung, und ein Abgleich mit ihr nimmt sie zurück.</translation>
    </message>
    <message>
        <source>Another install needs it.</source>
        <translation>Eine andere Installation braucht es.</translation>
    </message>
    <message>
        <source>Reviews another desired state. Once you apply it, it is the owner&apos;s.</source>
        <translation>Prüft einen anderen Sollzustand. Sobald Sie ihn anwenden, ist er der des Eigentümers.</translation>
    </message>
    <message>
        <source>Optional: the new version&apos;s</source>
        <translation>Optional: das der neuen Version</translation>
    </message>
    <message>
        <source>Each context is reviewed in turn, once the one before is healthy. Drag them into order, or move them with Alt+Up and Alt+Down.</source>
        <translation>Jeder Kontext wird der Reihe nach geprüft, sobald der vorige gesund ist. Ziehen Sie sie in die Reihenfolge, oder verschieben Sie sie mit Alt+Auf und Alt+Ab.</translation>
    </message>
    <message>
        <source>To install it beside this one, choose “Review as New Revision”.</source>
        <translation>Um sie daneben zu installieren, wählen Sie „Als neue Revision prüfen“.</translation>
    </message>
    <message>
        <source>Start the rollout again, and choose the manifests for all contexts.</source>
        <translation>Starten Sie den Rollout neu, und wählen Sie die Manifeste für alle Kontexte.</translation>
    </message>
    <message>
        <source>Write although the release is unsettled</source>
        <translation>Schreiben, obwohl das Release nicht abgeschlossen ist</translation>
    </message>
    <message>
        <source>Go back to the older version</source>
        <translation>Zur älteren Version zurückgehen</translation>
    </message>
    <message>
        <source>Roll out different versions</source>
        <translation>Verschiedene Versionen ausrollen</translation>
    </message>
    <message>
        <source>Delete what another install needs</source>
        <translation>Löschen, was eine andere Installation braucht</translation>
    </message>
    <message>
        <source>Give up the load balancers</source>
        <translation>Die Load Balancer aufgeben</translation>
    </message>
    <message>
        <source>Review as &amp;New Revision</source>
        <translation>Als &amp;neue Revision prüfen</translation>
    </message>
    <message>
        <source>Edit the %1 Instead</source>
        <translation>Stattdessen %1 bearbeiten</translation>
    </message>
    <message>
        <source>As the helm on PATH</source>
        <translation>Wie das helm im PATH</translation>
    </message>
    <message>
        <source>Helm 4, on the server</source>
        <translation>Helm 4, auf dem Server</translation>
    </message>
    <message>
        <source>Helm 3, or Helm 4 with --server-side=false</source>
        <translation>Helm 3 oder Helm 4 mit --server-side=false</translation>
    </message>
    <message>
        <source>&amp;Applied by:</source>
        <translation>&amp;Angewendet von:</translation>
    </message>
    <message>
        <source>Applied by</source>
        <translation>Angewendet von</translation>
    </message>
    <message>
        <source>This takes back to an older version what %1 has left behind.</source>
        <translation>Damit geht auf eine ältere Version zurück, was %1 hinterlassen hat.</translation>
    </message>
    <message>
        <source>A loop does not change the version unasked. %1</source>
        <translation>Eine Schleife ändert die Version nicht ungefragt. %1</translation>
    </message>
    <message>
        <source>%1 has no object of its own in the cluster. Name one of its workloads.</source>
        <translation>%1 hat kein eigenes Objekt im Cluster. Nennen Sie einen seiner Workloads.</translation>
    </message>
    <message>
        <source>istioctl has switched this injector off, and this Helm leaves it so. Keep the default tag, or nothing is injected.</source>
        <translation>istioctl hat diesen Injector abgeschaltet, und dieses Helm lässt ihn so. Behalten Sie das Tag default, sonst wird nichts injiziert.</translation>
    </message>
    <message>
        <source>helm install turns this injector back on, and two will run until the default tag is removed.</source>
        <translation>helm install schaltet diesen Injector wieder ein, und bis das Tag default entfernt ist, laufen zwei.</translation>
    </message>
    <message>
        <source>No operator runs this install, so only the IstioOperator goes, and Istio keeps running. Deleting the install once more then uninstalls it.</source>
        <translation>Kein Operator betreibt diese Installation, daher geht nur der IstioOperator, und Istio läuft weiter. Erneutes Löschen deinstalliert sie dann.</translation>
    </message>
    <message>
        <source>By default each one&apos;s own</source>
        <translation>Sonst die jeweils eigene</translation>
    </message>
    <message>
        <source>To make the edit there, pass --on-owner.</source>
        <translation>Um die Änderung dort vorzunehmen, geben Sie --on-owner an.</translation>
    </message>
    <message>
        <source>List the operators, with their versions, health and objects</source>
        <translation>Die Operatoren mit Version, Zustand und Objekten auflisten</translation>
    </message>
    <message>
        <source>List the objects of one kind, in the server&apos;s own columns</source>
        <translation>Die Objekte einer Art in den Spalten des Servers auflisten</translation>
    </message>
    <message>
        <source>Such as pods or prometheuses</source>
        <translation>Etwa pods oder prometheuses</translation>
    </message>
    <message>
        <source>Wait until the operator has confirmed it</source>
        <translation>Warten, bis der Operator es bestätigt hat</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>There are no custom kinds, and so no operators.</source>
        <translation>Es gibt keine eigenen Arten und damit keine Operatoren.</translation>
    </message>
    <message>
        <source>A guess: %1 may come from %2 in %3, which has the same value.</source>
        <translation>Eine Vermutung: %1 stammt vielleicht aus %2 in %3, wo derselbe Wert steht.</translation>
    </message>
    <message>
        <source>This is a guess: the value that was edited in %1 stands here too.</source>
        <translation>Dies ist eine Vermutung: Der in %1 geänderte Wert steht auch hier.</translation>
    </message>
    <message>
        <source>No edited value that would not last stands in the spec of an owner of %1.</source>
        <translation>Kein geänderter Wert, der nicht bliebe, steht in der Spec eines Besitzers von %1.</translation>
    </message>
    <message>
        <source>%1: %2 will revert %3.</source>
        <translation>%1: %2 wird %3 zurücksetzen.</translation>
    </message>
    <message>
        <source>%1: the next upgrade of %2 will fail on a conflict over %3.</source>
        <translation>%1: Das nächste Upgrade von %2 wird an einem Konflikt um %3 scheitern.</translation>
    </message>
    <message>
        <source>%1: the next change to %2 will revert %3.</source>
        <translation>%1: Die nächste Änderung an %2 wird %3 zurücksetzen.</translation>
    </message>
    <message>
        <source>%1: it is not known whether %2 will revert %3.</source>
        <translation>%1: Ob %2 %3 zurücksetzen wird, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Once resumed, the operator may revert what was changed by hand in %1.</source>
        <translation>Nach dem Fortsetzen kann der Operator zurücksetzen, was in %1 von Hand geändert wurde.</translation>
    </message>
    <message>
        <source>There may be more hand edits. Not fully readable: %1</source>
        <translation>Es kann weitere Änderungen von Hand geben. Nicht vollständig lesbar: %1</translation>
    </message>
    <message>
        <source>It is done here, for all that this runs, since this controls %1.</source>
        <translation>Es geschieht hier, für alles, was dieses Objekt betreibt, denn es steuert %1.</translation>
    </message>
    <message>
        <source>%1 is paused, so nothing follows until it is resumed.</source>
        <translation>%1 ist pausiert, daher geschieht bis zum Fortsetzen nichts.</translation>
    </message>
    <message>
        <source>%1 has no known switch for this, so the workload is changed directly. Its operator may revert that.</source>
        <translation>%1 hat dafür keinen bekannten Schalter, daher wird der Workload direkt geändert. Sein Operator kann das zurücksetzen.</translation>
    </message>
    <message>
        <source>Scaling %1 down may delete claims, and their data cannot be brought back.</source>
        <translation>Das Herunterskalieren von %1 kann Claims löschen, deren Daten sich nicht zurückholen lassen.</translation>
    </message>
    <message>
        <source>No operator in this cluster holds %1.</source>
        <translation>Kein Operator in diesem Cluster hält %1.</translation>
    </message>
    <message>
        <source>%1 has no known way to be asked to reconcile %2.</source>
        <translation>Es ist kein Weg bekannt, %1 zum Abgleich von %2 aufzufordern.</translation>
    </message>
    <message>
        <source>Refresh %1</source>
        <translation>%1 auffrischen</translation>
    </message>
    <message>
        <source>Restart %1</source>
        <translation>%1 neu starten</translation>
    </message>
    <message>
        <source>%1 has no switch to restart it, and holds no workload.</source>
        <translation>%1 hat keinen Schalter zum Neustart und hält keinen Workload.</translation>
    </message>
    <message>
        <source>Scale %1 to %2</source>
        <translation>%1 auf %2 skalieren</translation>
    </message>
    <message>
        <source>%1 has no known switch for its replicas. Name one of its workloads.</source>
        <translation>%1 hat keinen bekannten Schalter für seine Replikate. Nennen Sie einen seiner Workloads.</translation>
    </message>
    <message>
        <source>%1 sets these replicas, and may change them again.</source>
        <translation>%1 setzt diese Replikate und kann sie wieder ändern.</translation>
    </message>
    <message>
        <source>%1 reports that it is out of sync with its source.</source>
        <translation>%1 meldet, dass es von seiner Quelle abweicht.</translation>
    </message>
    <message>
        <source>%1 could not be read, and so is not paused.</source>
        <translation>%1 konnte nicht gelesen werden und wird daher nicht pausiert.</translation>
    </message>
    <message>
        <source>%1 has no object in this cluster, and so cannot be paused.</source>
        <translation>%1 hat in diesem Cluster kein Objekt und lässt sich daher nicht pausieren.</translation>
    </message>
    <message>
        <source>%1 has no pause for %2.</source>
        <translation>%1 hat keine Pause für %2.</translation>
    </message>
    <message>
        <source>No rule file gives %1 a pause for %2.</source>
        <translation>Keine Regeldatei gibt %1 eine Pause für %2.</translation>
    </message>
    <message>
        <source>%1 has no pause, and nothing that has one holds it.</source>
        <translation>%1 hat keine Pause, und nichts, was eine hat, hält es.</translation>
    </message>
    <message>
        <source>This stops only its scaling.</source>
        <translation>Dies hält nur seine Skalierung an.</translation>
    </message>
    <message>
        <source>This halts only its rollout.</source>
        <translation>Dies hält nur sein Rollout an.</translation>
    </message>
    <message>
        <source>This stops only its automatic sync.</source>
        <translation>Dies hält nur seine automatische Synchronisierung an.</translation>
    </message>
    <message>
        <source>Its operator will leave it alone.</source>
        <translation>Sein Operator wird es in Ruhe lassen.</translation>
    </message>
    <message>
        <source>The installed %1 is too old to pause %2.</source>
        <translation>Das installierte %1 ist zu alt, um %2 zu pausieren.</translation>
    </message>
    <message>
        <source>It is paused already. %1</source>
        <translation>Es ist bereits pausiert. %1</translation>
    </message>
    <message>
        <source>It is paused already, and will stay so for this too.</source>
        <translation>Es ist bereits pausiert und bleibt es auch hierfür.</translation>
    </message>
    <message>
        <source>It changes nothing by itself, and so needs no pause.</source>
        <translation>Es ändert von sich aus nichts und braucht daher keine Pause.</translation>
    </message>
    <message>
        <source>It is not paused.</source>
        <translation>Es ist nicht pausiert.</translation>
    </message>
    <message>
        <source>It was paused for another reason, and stays so.</source>
        <translation>Es wurde aus einem anderen Grund pausiert und bleibt es.</translation>
    </message>
    <message>
        <source>%1 is being deleted. Resumed, its operator deletes all that it has installed.</source>
        <translation>%1 wird gerade gelöscht. Nach dem Fortsetzen löscht sein Operator alles, was er installiert hat.</translation>
    </message>
    <message>
        <source>It will go on working.</source>
        <translation>Es wird weiterarbeiten.</translation>
    </message>
    <message>
        <source>It may take the pause back.</source>
        <translation>Es kann die Pause zurücknehmen.</translation>
    </message>
    <message>
        <source>will last</source>
        <translation>bleibt</translation>
    </message>
    <message>
        <source>until the next change</source>
        <translation>bis zur nächsten Änderung</translation>
    </message>
    <message>
        <source>blocks an upgrade</source>
        <translation>blockiert ein Upgrade</translation>
    </message>
    <message>
        <source>will be reverted</source>
        <translation>wird zurückgesetzt</translation>
    </message>
    <message>
        <source>may not last</source>
        <translation>bleibt vielleicht nicht</translation>
    </message>
    <message>
        <source>Only {name}, {namespace}, {kind}, {group} and {id} can stand in braces, each once.</source>
        <translation>In geschweiften Klammern können nur {name}, {namespace}, {kind}, {group} und {id} stehen, jedes einmal.</translation>
    </message>
    <message>
        <source>Paused by %1 %2 ago</source>
        <translation>Vor %2 von %1 pausiert</translation>
    </message>
    <message>
        <source>%1 does not say when it has taken note of this change to %2.</source>
        <translation>%1 meldet nicht, wann es diese Änderung an %2 bemerkt hat.</translation>
    </message>
    <message>
        <source>%1 has not confirmed the change to %2 yet.</source>
        <translation>%1 hat die Änderung an %2 noch nicht bestätigt.</translation>
    </message>
    <message>
        <source>%1 has confirmed that %2 is paused.</source>
        <translation>%1 hat bestätigt, dass %2 pausiert ist.</translation>
    </message>
    <message>
        <source>%1 has confirmed that %2 is no longer paused.</source>
        <translation>%1 hat bestätigt, dass %2 nicht mehr pausiert ist.</translation>
    </message>
    <message>
        <source>It is written, but the operator has not confirmed it. Is it running?</source>
        <translation>Es ist geschrieben, aber der Operator hat es nicht bestätigt. Läuft er?</translation>
    </message>
    <message>
        <source>Hand-edited</source>
        <translation>Von Hand geändert</translation>
    </message>
    <message>
        <source>Not yet applied</source>
        <translation>Noch nicht angewendet</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>No reference ties it to its owner, so whether it goes is up to the operator.</source>
        <translation>Keine Referenz bindet es an seinen Besitzer, daher entscheidet der Operator, ob es gelöscht wird.</translation>
    </message>
    <message>
        <source>its operator&apos;s marks</source>
        <translation>Kennzeichen seines Operators</translation>
    </message>
    <message>
        <source>Installed by</source>
        <translation>Installiert von</translation>
    </message>
    <message>
        <source>No controller found</source>
        <translation>Kein Controller gefunden</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>%1 must hold %2, and nothing else.</source>
        <translation>%1 muss %2 enthalten und sonst nichts.</translation>
    </message>
    <message>
        <source>%1 lacks the Secret&apos;s values.</source>
        <translation>In %1 fehlen die Werte des Secrets.</translation>
    </message>
    <message>
        <source>%1 has changed since %2 was saved from it. The edit takes that back.</source>
        <translation>%1 hat sich geändert, seit %2 daraus gespeichert wurde. Die Änderung nimmt das zurück.</translation>
    </message>
    <message>
        <source>Change an object, saying of each field whether the edit will last</source>
        <translation>Ein Objekt ändern und zu jedem Feld sagen, ob die Änderung bleibt</translation>
    </message>
    <message>
        <source>The edited object, or - for standard input</source>
        <translation>Das geänderte Objekt, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>Make the edit where the same value stands in the owner&apos;s spec</source>
        <translation>Die Änderung dort vornehmen, wo derselbe Wert in der Spec des Besitzers steht</translation>
    </message>
    <message>
        <source>Only the nearest owner, and not the tools above it</source>
        <translation>Nur den nächsten Besitzer, nicht die Werkzeuge darüber</translation>
    </message>
    <message>
        <source>Have an object&apos;s operator, and each tool above that, leave it alone</source>
        <translation>Den Operator eines Objekts und jedes Werkzeug darüber anweisen, es in Ruhe zu lassen</translation>
    </message>
    <message>
        <source>Why it is paused</source>
        <translation>Warum es pausiert wird</translation>
    </message>
    <message>
        <source>End a pause, first showing the hand edits that may be reverted</source>
        <translation>Eine Pause beenden und vorher zeigen, welche Änderungen von Hand zurückgesetzt werden können</translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation>Der Grund, für das Journal</translation>
    </message>
    <message>
        <source>Sca&amp;le…</source>
        <translation>Ska&amp;lieren …</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>%1 skalieren</translation>
    </message>
    <message>
        <source>&amp;Replicas:</source>
        <translation>&amp;Replikate:</translation>
    </message>
    <message>
        <source>Give the number of replicas.</source>
        <translation>Geben Sie die Zahl der Replikate an.</translation>
    </message>
    <message>
        <source>Set a workload&apos;s replicas, through its operator</source>
        <translation>Die Replikate eines Workloads über seinen Operator setzen</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Ask an object&apos;s operator to reconcile it now</source>
        <translation>Den Operator eines Objekts zum sofortigen Abgleich auffordern</translation>
    </message>
    <message>
        <source>Re&amp;fresh…</source>
        <translation>Au&amp;ffrischen …</translation>
    </message>
    <message>
        <source>Restart a workload&apos;s Pods, through its operator</source>
        <translation>Die Pods eines Workloads über seinen Operator neu starten</translation>
    </message>
    <message>
        <source>Res&amp;tart…</source>
        <translation>Neu s&amp;tarten …</translation>
    </message>
    <message>
        <source>Revision %1 has failed.</source>
        <translation>Revision %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Not yet applied: %1 lacks the scheduling that %2 asks for.</source>
        <translation>Noch nicht angewendet: %1 fehlt das Scheduling, das %2 verlangt.</translation>
    </message>
    <message>
        <source>The owner must be one kind of one group. Write it as Kind.group.</source>
        <translation>Der Besitzer muss eine Art einer Gruppe sein. Schreiben Sie ihn als Kind.group.</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>Der Schlüssel %1 fehlt.</translation>
    </message>
    <message>
        <source>The labels or annotations must hold {name} or {id}.</source>
        <translation>Die Labels oder Annotationen müssen {name} oder {id} enthalten.</translation>
    </message>
    <message>
        <source>A switch must be one field in the spec, and in no list.</source>
        <translation>Ein Schalter muss ein Feld der Spec sein und darf in keiner Liste stehen.</translation>
    </message>
    <message>
        <source>A switch has one of field, annotation and label.</source>
        <translation>Ein Schalter hat genau eines von field, annotation und label.</translation>
    </message>
    <message>
        <source>It must be lower-case letters, digits and dashes, and no name that Mainstay uses itself.</source>
        <translation>Erlaubt sind Kleinbuchstaben, Ziffern und Bindestriche, aber kein Name, den Mainstay selbst verwendet.</translation>
    </message>
    <message>
        <source>This Mainstay reads format %1.</source>
        <translation>Dieses Mainstay liest das Format %1.</translation>
    </message>
    <message>
        <source>A rule file is left out. %1</source>
        <translation>Eine Regeldatei wird ausgelassen. %1</translation>
    </message>
    <message>
        <source>%1 has the same name as %2.</source>
        <translation>%1 hat denselben Namen wie %2.</translation>
    </message>
    <message>
        <source>A map is expected here.</source>
        <translation>Hier wird eine Map erwartet.</translation>
    </message>
    <message>
        <source>This key is given twice.</source>
        <translation>Dieser Schlüssel kommt zweimal vor.</translation>
    </message>
    <message>
        <source>There is no such key. These are known here: %1.</source>
        <translation>Diesen Schlüssel gibt es nicht. Bekannt sind hier: %1.</translation>
    </message>
    <message>
        <source>A list may have at most %1 items.</source>
        <translation>Eine Liste darf höchstens %1 Einträge haben.</translation>
    </message>
    <message>
        <source>A single value is expected here. One that starts with a brace needs quotes.</source>
        <translation>Hier wird ein einzelner Wert erwartet. Beginnt er mit einer geschweiften Klammer, braucht er Anführungszeichen.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Erlaubt ist eines von: %1.</translation>
    </message>
    <message>
        <source>It cannot stand in itself.</source>
        <translation>Es kann nicht in sich selbst stehen.</translation>
    </message>
    <message>
        <source>A test has one of not, below and above.</source>
        <translation>Ein Test hat genau eines von not, below und above.</translation>
    </message>
    <message>
        <source>It needs at least one test.</source>
        <translation>Mindestens ein Test ist nötig.</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>Kennzeichen von %1</translation>
    </message>
    <message>
        <source>The desired state has it, but the cluster does not.</source>
        <translation>Der Sollzustand enthält es, der Cluster aber nicht.</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Out of sync with its source</source>
        <translation>Weicht von seiner Quelle ab</translation>
    </message>
    <message>
        <source>Changed by hand</source>
        <translation>Von Hand geändert</translation>
    </message>
    <message>
        <source>Its operator has confirmed it.</source>
        <translation>Sein Operator hat es bestätigt.</translation>
    </message>
    <message>
        <source>Its operator has not confirmed it yet.</source>
        <translation>Sein Operator hat es noch nicht bestätigt.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>Betrieben von</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>No operators</source>
        <translation>Keine Operatoren</translation>
    </message>
    <message>
        <source>No custom kind in view belongs to one.</source>
        <translation>Keine eigene Art in dieser Ansicht gehört zu einem.</translation>
    </message>
    <message>
        <source>%1 cannot be listed</source>
        <translation>%1 lässt sich nicht auflisten</translation>
    </message>
    <message>
        <source>There are no %1 in view.</source>
        <translation>In dieser Ansicht gibt es keine %1.</translation>
    </message>
    <message>
        <source>To make the edit there, tick “Edit the owner instead”.</source>
        <translation>Um die Änderung dort vorzunehmen, haken Sie „Stattdessen den Besitzer ändern“ an.</translation>
    </message>
    <message>
        <source>Let the operator delete what it has installed</source>
        <translation>Den Operator löschen lassen, was er installiert hat</translation>
    </message>
    <message>
        <source>Pause only the tools above</source>
        <translation>Nur die Werkzeuge darüber pausieren</translation>
    </message>
    <message>
        <source>Edit the &amp;owner instead</source>
        <translation>Stattdessen den &amp;Besitzer ändern</translation>
    </message>
    <message>
        <source>Ope&amp;rators</source>
        <translation>Ope&amp;ratoren</translation>
    </message>
    <message>
        <source>List a &amp;Kind…</source>
        <translation>&amp;Art auflisten …</translation>
    </message>
    <message>
        <source>List a kind</source>
        <translation>Eine Art auflisten</translation>
    </message>
    <message>
        <source>Its objects show as a table, in the server&apos;s own columns.</source>
        <translation>Ihre Objekte erscheinen als Tabelle, in den Spalten des Servers.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Auflisten</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Art:</translation>
    </message>
    <message>
        <source>Scaled to %1</source>
        <translation>Auf %1 skaliert</translation>
    </message>
    <message>
        <source>%1 was also paused for the sake of %2.</source>
        <translation>%1 war auch wegen %2 pausiert.</translation>
    </message>
    <message>
        <source>It belongs in the chart&apos;s values, like this:
%1</source>
        <translation>Es gehört in die Values des Charts, so:
%1</translation>
    </message>
    <message>
        <source>It belongs in the IstioOperator, like this:
%1</source>
        <translation>Es gehört in den IstioOperator, so:
%1</translation>
    </message>
    <message>
        <source>%1 of %2 degraded</source>
        <translation>%1 von %2 gestört</translation>
    </message>
    <message>
        <source>Mainstay leaves these edits, but the operator may revert them.</source>
        <translation>Mainstay lässt diese Änderungen stehen, aber der Operator kann sie zurücksetzen.</translation>
    </message>
    <message>
        <source>%1 or its status has changed since %2 was saved from it. Check that each change is yours.</source>
        <translation>%1 oder sein Status hat sich geändert, seit %2 daraus gespeichert wurde. Prüfen Sie, ob jede Änderung von Ihnen stammt.</translation>
    </message>
    <message>
        <source>A kind is expected here, such as Deployment or Deployment.apps.</source>
        <translation>Hier wird eine Art erwartet, etwa Deployment oder Deployment.apps.</translation>
    </message>
    <message>
        <source>To stop that too, run pause on it.</source>
        <translation>Um auch das anzuhalten, führen Sie dafür pause aus.</translation>
    </message>
    <message>
        <source>Put the owners of several contexts side by side, with version, health and drift</source>
        <translation>Die Besitzer mehrerer Kontexte nebeneinander zeigen, mit Version, Zustand und Drift</translation>
    </message>
    <message>
        <source>Read every context of the kubeconfig</source>
        <translation>Jeden Kontext der Kubeconfig lesen</translation>
    </message>
    <message>
        <source>Say why an object or an owner is unwell, and which change has brought that</source>
        <translation>Sagen, warum ein Objekt oder Besitzer gestört ist und welche Änderung dazu geführt hat</translation>
    </message>
    <message>
        <source>List what an object uses, and what uses it</source>
        <translation>Auflisten, was ein Objekt nutzt und wovon es genutzt wird</translation>
    </message>
    <message>
        <source>Print the logs of all Pods that an owner holds, merged by time</source>
        <translation>Die Logs aller Pods eines Besitzers nach Zeit zusammengeführt ausgeben</translation>
    </message>
    <message>
        <source>Its operator&apos;s lines about it, in place of its Pods&apos;</source>
        <translation>Die Zeilen seines Operators dazu, statt der seiner Pods</translation>
    </message>
    <message>
        <source>Go on, with new Pods too, until interrupted</source>
        <translation>Bis zum Abbruch fortfahren, auch mit neuen Pods</translation>
    </message>
    <message>
        <source>Each container&apos;s run before its last restart</source>
        <translation>Der Lauf jedes Containers vor seinem letzten Neustart</translation>
    </message>
    <message>
        <source>Only from this time, or from this long ago, such as 12h</source>
        <translation>Nur ab dieser Zeit oder seit dieser Dauer, etwa 12h</translation>
    </message>
    <message>
        <source>Only each container&apos;s last lines</source>
        <translation>Nur die letzten Zeilen jedes Containers</translation>
    </message>
    <message>
        <source>Only the containers of this name</source>
        <translation>Nur die Container dieses Namens</translation>
    </message>
    <message>
        <source>To review the way back, run revert %1 with the same options.</source>
        <translation>Um den Weg zurück zu prüfen, führen Sie revert %1 mit denselben Optionen aus.</translation>
    </message>
    <message>
        <source>A previous run has ended, and cannot be followed.</source>
        <translation>Ein früherer Lauf ist beendet und lässt sich nicht verfolgen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no time. Give one such as 2027-01-31T12:00:00Z, or how long ago, such as 90m or 12h.</source>
        <translation>„%1“ ist keine Zeit. Geben Sie eine wie 2027-01-31T12:00:00Z an, oder eine Dauer wie 90m oder 12h.</translation>
    </message>
    <message>
        <source>%1 is no object. Name one of its members.</source>
        <translation>%1 ist kein Objekt. Nennen Sie eines seiner Mitglieder.</translation>
    </message>
    <message>
        <source>RELATION</source>
        <translation>BEZIEHUNG</translation>
    </message>
    <message>
        <source>OBJECT</source>
        <translation>OBJEKT</translation>
    </message>
    <message>
        <source>HOW</source>
        <translation>WIE</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Nutzt</translation>
    </message>
    <message>
        <source>No relations were found.</source>
        <translation>Es wurden keine Beziehungen gefunden.</translation>
    </message>
    <message>
        <source>A snapshot has no logs.</source>
        <translation>Ein Snapshot hat keine Logs.</translation>
    </message>
    <message>
        <source>OWNER</source>
        <translation>BESITZER</translation>
    </message>
    <message>
        <source>present</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>There are no installs, releases or operators&apos; objects.</source>
        <translation>Es gibt keine Installationen, Releases oder Objekte von Operatoren.</translation>
    </message>
    <message>
        <source>To take the write back, interrupt this and run undo.</source>
        <translation>Um das Schreiben zurückzunehmen, brechen Sie ab und führen Sie undo aus.</translation>
    </message>
    <message>
        <source>Open on the tree of objects, in place of Home</source>
        <translation>Mit dem Baum der Objekte statt mit der Startseite öffnen</translation>
    </message>
    <message>
        <source>A hold binds only Mainstay. %1 goes on reconciling %2.</source>
        <translation>Eine Sperre bindet nur Mainstay. %1 gleicht %2 weiter ab.</translation>
    </message>
    <message>
        <source>%1 is in use by %2.</source>
        <translation>%1 wird von %2 genutzt.</translation>
    </message>
    <message>
        <source>Who uses what is removed is not fully known. Not fully readable: %1</source>
        <translation>Wer das Entfernte nutzt, ist nicht ganz bekannt. Nicht vollständig lesbar: %1</translation>
    </message>
    <message>
        <source>Downgrade %1 from %2 to %3</source>
        <translation>Downgrade von %1 von %2 auf %3</translation>
    </message>
    <message>
        <source>Upgrade %1 from %2 to %3</source>
        <translation>Upgrade von %1 von %2 auf %3</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Its write: %1.</source>
        <translation>Sein Schreibvorgang: %1.</translation>
    </message>
    <message>
        <source>The Secret&apos;s values are not on record.</source>
        <translation>Die Werte des Secrets sind nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>vor %n Minute</numerusform>
            <numerusform>vor %n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>vor %n Stunde</numerusform>
            <numerusform>vor %n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>vor %n Tag</numerusform>
            <numerusform>vor %n Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone</source>
        <translation>Jemand</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 set %2 to %3</source>
        <translation>%1 setzte %2 auf %3</translation>
    </message>
    <message>
        <source>%1 changed %2</source>
        <translation>%1 änderte %2</translation>
    </message>
    <message>
        <source>%1 removed %2</source>
        <translation>%1 entfernte %2</translation>
    </message>
    <message>
        <source>%1 added %2</source>
        <translation>%1 ergänzte %2</translation>
    </message>
    <message>
        <source>%1 changed its image from %2</source>
        <translation>%1 änderte das Image (vorher %2)</translation>
    </message>
    <message>
        <source>%1 changed %2 from %3 to %4</source>
        <translation>%1 änderte %2 von %3 auf %4</translation>
    </message>
    <message>
        <source>It is in the desired state of %1.</source>
        <translation>Es gehört zum Sollzustand von %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>This is possibly why: %1</source>
        <translation>Möglicher Grund: %1</translation>
    </message>
    <message>
        <source>More has changed: %1.</source>
        <translation>Außerdem geändert: %1.</translation>
    </message>
    <message>
        <source>No cause was found.</source>
        <translation>Es wurde keine Ursache gefunden.</translation>
    </message>
    <message>
        <source>No cause was found in what could be read.</source>
        <translation>Im Lesbaren wurde keine Ursache gefunden.</translation>
    </message>
    <message>
        <source>Its template has changed since, but the Pod %1 may have to be deleted to get that.</source>
        <translation>Die Vorlage hat sich seither geändert, aber der Pod %1 muss dafür vielleicht gelöscht werden.</translation>
    </message>
    <message>
        <source>Kubernetes lifts that once these are gone: %1.</source>
        <translation>Kubernetes entfernt ihn, sobald diese weg sind: %1.</translation>
    </message>
    <message>
        <source>That belongs to %1.</source>
        <translation>Er gehört zu %1.</translation>
    </message>
    <message>
        <source>%1 added that.</source>
        <translation>%1 hat ihn hinzugefügt.</translation>
    </message>
    <message>
        <source>Nothing says whose that is.</source>
        <translation>Nichts sagt, wem er gehört.</translation>
    </message>
    <message>
        <source>%1 was deleted %2, and waits for the finalizer %3.</source>
        <translation>%1 wurde %2 gelöscht und wartet auf den Finalizer %3.</translation>
    </message>
    <message>
        <source>%1 was deleted %2, and is not empty yet.</source>
        <translation>%1 wurde %2 gelöscht und ist noch nicht leer.</translation>
    </message>
    <message>
        <source>No Pod of %1 has a container %2. There are: %3</source>
        <translation>Kein Pod von %1 hat einen Container %2. Es gibt: %3</translation>
    </message>
    <message>
        <source>%1 has no Pods.</source>
        <translation>%1 hat keine Pods.</translation>
    </message>
    <message>
        <source>No container of %1 has been restarted.</source>
        <translation>Kein Container von %1 wurde neu gestartet.</translation>
    </message>
    <message>
        <source>No container of %1 has started yet.</source>
        <translation>Noch kein Container von %1 ist gestartet.</translation>
    </message>
    <message>
        <source>Not readable: %1</source>
        <translation>Nicht lesbar: %1</translation>
    </message>
    <message>
        <source>New Pods may go unnoticed: %1</source>
        <translation>Neue Pods bleiben vielleicht unbemerkt: %1</translation>
    </message>
    <message>
        <source>The oldest lines are left out, since there are more than %1 MiB.</source>
        <translation>Die ältesten Zeilen fehlen, da es mehr als %1 MiB sind.</translation>
    </message>
    <message>
        <source>Only %1 Pods are read: those that are unwell, and the newest.</source>
        <translation>Nur %1 Pods werden gelesen: die gestörten und die neuesten.</translation>
    </message>
    <message>
        <source>No operator&apos;s object holds %1.</source>
        <translation>%1 gehört zu keinem Objekt eines Operators.</translation>
    </message>
    <message>
        <source>No workload was found that runs %1.</source>
        <translation>Es wurde kein Workload gefunden, der %1 ausführt.</translation>
    </message>
    <message>
        <source>Your account may not list Pods, so those of %1 cannot be found.</source>
        <translation>Ihr Konto darf keine Pods auflisten, daher sind die von %1 nicht zu finden.</translation>
    </message>
    <message>
        <source>Some Pods may be left out. Not fully readable: %1</source>
        <translation>Einige Pods fehlen vielleicht. Nicht vollständig lesbar: %1</translation>
    </message>
    <message>
        <source>The operator of %1 is down: %2 is scaled to zero.</source>
        <translation>Der Operator von %1 läuft nicht: %2 ist auf null skaliert.</translation>
    </message>
    <message>
        <source>The operator of %1 is down: %2 has no Pod that is ready.</source>
        <translation>Der Operator von %1 läuft nicht: %2 hat keinen bereiten Pod.</translation>
    </message>
    <message>
        <source>%1 is paused, so its operator leaves it alone.</source>
        <translation>%1 ist pausiert, daher lässt sein Operator es in Ruhe.</translation>
    </message>
    <message>
        <source>The operator of %1 has not seen its latest change yet.</source>
        <translation>Der Operator von %1 hat die letzte Änderung noch nicht gesehen.</translation>
    </message>
    <message>
        <source>No operator has reported on %1 yet.</source>
        <translation>Noch kein Operator hat zu %1 berichtet.</translation>
    </message>
    <message>
        <source>%1 is degraded, and gives no reason.</source>
        <translation>%1 ist gestört und nennt keinen Grund.</translation>
    </message>
    <message>
        <source>%1 is not ready yet: %2</source>
        <translation>%1 ist noch nicht bereit: %2</translation>
    </message>
    <message>
        <source>%1 reports: %2</source>
        <translation>%1 meldet: %2</translation>
    </message>
    <message>
        <source>%1 needs the %2 %3, which does not exist.</source>
        <translation>%1 braucht %2 %3, aber das gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 waits for a volume.</source>
        <translation>%1 wartet auf ein Volume.</translation>
    </message>
    <message>
        <source>%1 needs the key %2, which the %3 %4 lacks.</source>
        <translation>%1 braucht den Schlüssel %2, der in %3 %4 fehlt.</translation>
    </message>
    <message>
        <source>each %1</source>
        <translation>jeder: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n node(s))</source>
        <translation>
            <numerusform>%1 (%n Knoten)</numerusform>
            <numerusform>%1 (%n Knoten)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 waits for its scheduling gate %2.</source>
        <translation>%1 wartet auf sein Scheduling-Gate %2.</translation>
    </message>
    <message>
        <source>%1 fits no node: %2.</source>
        <translation>%1 passt auf keinen Knoten: %2.</translation>
    </message>
    <message>
        <source>%1 fits no node: none has room for it.</source>
        <translation>%1 passt auf keinen Knoten: Keiner hat Platz.</translation>
    </message>
    <message>
        <source>%1 fits no node.</source>
        <translation>%1 passt auf keinen Knoten.</translation>
    </message>
    <message>
        <source>%1 has no node: the scheduler %2 has not looked at it.</source>
        <translation>%1 hat keinen Knoten: Der Scheduler %2 hat es nicht betrachtet.</translation>
    </message>
    <message>
        <source>The claim %1 is not bound.</source>
        <translation>Der Claim %1 ist nicht gebunden.</translation>
    </message>
    <message>
        <source>The claim %1 has lost its volume.</source>
        <translation>Der Claim %1 hat sein Volume verloren.</translation>
    </message>
    <message>
        <source>The claim %1 is not bound to its volume %2.</source>
        <translation>Der Claim %1 ist nicht an sein Volume %2 gebunden.</translation>
    </message>
    <message>
        <source>It has no StorageClass, and no volume fits it.</source>
        <translation>Er hat keine StorageClass, und kein Volume passt.</translation>
    </message>
    <message>
        <source>Its StorageClass %1 does not exist.</source>
        <translation>Seine StorageClass %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 cannot be set up on its node: %2.</source>
        <translation>%1 lässt sich auf seinem Knoten nicht einrichten: %2.</translation>
    </message>
    <message>
        <source>%1 cannot start its container %2.</source>
        <translation>%1 kann seinen Container %2 nicht starten.</translation>
    </message>
    <message>
        <source>%1 cannot pull %2.</source>
        <translation>%1 kann %2 nicht herunterladen.</translation>
    </message>
    <message>
        <source>Its pull Secret %1 does not exist.</source>
        <translation>Sein Pull-Secret %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 does not come up: its container %2 fails its startup probe.</source>
        <translation>%1 kommt nicht hoch: Sein Container %2 besteht die Startup-Probe nicht.</translation>
    </message>
    <message>
        <source>%1 keeps being restarted: its container %2 fails its liveness probe.</source>
        <translation>%1 wird immer wieder neu gestartet: Sein Container %2 besteht die Liveness-Probe nicht.</translation>
    </message>
    <message>
        <source>%1 is not ready: its container %2 fails its readiness probe.</source>
        <translation>%1 ist nicht bereit: Sein Container %2 besteht die Readiness-Probe nicht.</translation>
    </message>
    <message>
        <source>%1 runs out of memory: its container %2 is killed, and has no limit.</source>
        <translation>%1 geht der Speicher aus: Sein Container %2 wird beendet und hat kein Limit.</translation>
    </message>
    <message>
        <source>%1 runs out of memory: its container %2 is killed at its limit of %3.</source>
        <translation>%1 geht der Speicher aus: Sein Container %2 wird an seinem Limit von %3 beendet.</translation>
    </message>
    <message>
        <source>%1 keeps crashing in its container %2.</source>
        <translation>%1 stürzt in seinem Container %2 immer wieder ab.</translation>
    </message>
    <message>
        <source>%1 cannot start: its init container %2 exits with code %3.</source>
        <translation>%1 kann nicht starten: Sein Init-Container %2 endet mit Code %3.</translation>
    </message>
    <message>
        <source>%1 keeps crashing: its container %2 exits with code %3.</source>
        <translation>%1 stürzt immer wieder ab: Sein Container %2 endet mit Code %3.</translation>
    </message>
    <message>
        <source>%1 has failed: its container %2 exited with code %3.</source>
        <translation>%1 ist fehlgeschlagen: Sein Container %2 endete mit Code %3.</translation>
    </message>
    <message>
        <source>%1 has not started: its init container %2 began %3, and has not ended.</source>
        <translation>%1 ist nicht gestartet: Sein Init-Container %2 begann %3 und ist nicht fertig.</translation>
    </message>
    <message>
        <source>%1 runs on the node %2, which is not ready.</source>
        <translation>%1 läuft auf dem Knoten %2, der nicht bereit ist.</translation>
    </message>
    <message>
        <source>%1 is not ready: it waits for its readiness gate %2.</source>
        <translation>%1 ist nicht bereit: Es wartet auf sein Readiness-Gate %2.</translation>
    </message>
    <message>
        <source>%1 was ended by its node: %2.</source>
        <translation>%1 wurde von seinem Knoten beendet: %2.</translation>
    </message>
    <message>
        <source>That does not exist.</source>
        <translation>Den gibt es nicht.</translation>
    </message>
    <message>
        <source>That has no endpoints.</source>
        <translation>Der hat keine Endpunkte.</translation>
    </message>
    <message>
        <source>The Service %1 selects no Pod: none has %2.</source>
        <translation>Der Service %1 wählt keinen Pod aus: Keiner hat %2.</translation>
    </message>
    <message>
        <source>The Service %1 selects no Pod: %2 has none.</source>
        <translation>Der Service %1 wählt keinen Pod aus: %2 hat keinen.</translation>
    </message>
    <message>
        <source>The webhook %1 calls %2.</source>
        <translation>Der Webhook %1 ruft %2 auf.</translation>
    </message>
    <message>
        <source>%1 cannot create Pods.</source>
        <translation>%1 kann keine Pods erstellen.</translation>
    </message>
    <message>
        <source>%1 cannot create Pods: the quota %2 does not allow them.</source>
        <translation>%1 kann keine Pods erstellen: Das Kontingent %2 erlaubt sie nicht.</translation>
    </message>
    <message>
        <source>%1 cannot create Pods: they violate the Pod security level %2.</source>
        <translation>%1 kann keine Pods erstellen: Sie verletzen die Pod-Sicherheitsstufe %2.</translation>
    </message>
    <message>
        <source>%1 cannot create Pods: the webhook %2 does not answer.</source>
        <translation>%1 kann keine Pods erstellen: Der Webhook %2 antwortet nicht.</translation>
    </message>
    <message>
        <source>%1 cannot create Pods: the server refuses them.</source>
        <translation>%1 kann keine Pods erstellen: Der Server lehnt sie ab.</translation>
    </message>
    <message>
        <source>%1 cannot create Pods: %2 refuses them.</source>
        <translation>%1 kann keine Pods erstellen: %2 lehnt sie ab.</translation>
    </message>
    <message>
        <source>The rollout of %1 is stuck, with %2 of %3 Pods updated.</source>
        <translation>Der Rollout von %1 hängt; %2 von %3 Pods sind aktualisiert.</translation>
    </message>
    <message>
        <source>The rollout of %1 is paused, with %2 of %3 Pods updated.</source>
        <translation>Der Rollout von %1 ist pausiert; %2 von %3 Pods sind aktualisiert.</translation>
    </message>
    <message>
        <source>still rolling out</source>
        <translation>Rollout läuft noch</translation>
    </message>
    <message>
        <source>No source</source>
        <translation>Keine Quelle</translation>
    </message>
    <message>
        <source>No hand edits found, but there is no source to compare with</source>
        <translation>Keine Handänderungen gefunden, aber es gibt keine Quelle zum Vergleich</translation>
    </message>
    <message numerus="yes">
        <source>%n Pod(s)</source>
        <translation>
            <numerusform>%n Pod</numerusform>
            <numerusform>%n Pods</numerusform>
        </translation>
    </message>
    <message>
        <source>could not be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>missing, but optional</source>
        <translation>fehlt, ist aber optional</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Undo in %1</source>
        <translation>In %1 rückgängig machen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n object(s) in %1</source>
        <translation>
            <numerusform>%n Objekt in %1 löschen</numerusform>
            <numerusform>%n Objekte in %1 löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %1 and delete %n object(s) in %2</source>
        <translation>
            <numerusform>In %2 %1 ändern und %n Objekt löschen</numerusform>
            <numerusform>In %2 %1 ändern und %n Objekte löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Downgrade to %1 in %2</source>
        <translation>Downgrade auf %1 in %2</translation>
    </message>
    <message>
        <source>Upgrade to %1 in %2</source>
        <translation>Upgrade auf %1 in %2</translation>
    </message>
    <message>
        <source>Apply in %1</source>
        <translation>In %1 anwenden</translation>
    </message>
    <message numerus="yes">
        <source>Adopt %n object(s) in %1</source>
        <translation>
            <numerusform>%n Objekt in %1 übernehmen</numerusform>
            <numerusform>%n Objekte in %1 übernehmen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Release %n object(s) in %1</source>
        <translation>
            <numerusform>%n Objekt in %1 freigeben</numerusform>
            <numerusform>%n Objekte in %1 freigeben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Create %n object(s) in %1</source>
        <translation>
            <numerusform>%n Objekt in %1 erstellen</numerusform>
            <numerusform>%n Objekte in %1 erstellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %n object(s) in %1</source>
        <translation>
            <numerusform>%n Objekt in %1 ersetzen</numerusform>
            <numerusform>%n Objekte in %1 ersetzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n object(s) in %1</source>
        <translation>
            <numerusform>%n Objekt in %1 ändern</numerusform>
            <numerusform>%n Objekte in %1 ändern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same in %n object(s)</source>
        <translation>
            <numerusform>Dasselbe in %n Objekt</numerusform>
            <numerusform>Dasselbe in %n Objekten</numerusform>
        </translation>
    </message>
    <message>
        <source>server-side apply by %1</source>
        <translation>Server-Side Apply durch %1</translation>
    </message>
    <message>
        <source>plain creation by %1</source>
        <translation>einfaches Erstellen durch %1</translation>
    </message>
    <message>
        <source>%2 patch by %1</source>
        <translation>%2-Patch durch %1</translation>
    </message>
    <message>
        <source>The comments or the layout of %1 change too.</source>
        <translation>Auch die Kommentare oder die Formatierung von %1 ändern sich.</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Earlier revisions</source>
        <translation>Frühere Revisionen</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>Endpunkte</translation>
    </message>
    <message>
        <source>has no object of its own</source>
        <translation>hat kein eigenes Objekt</translation>
    </message>
    <message>
        <source>matched by name</source>
        <translation>über den Namen zugeordnet</translation>
    </message>
    <message>
        <source>%1 has been changed since the comparison. Compare again.</source>
        <translation>%1 wurde seit dem Vergleich geändert. Vergleichen Sie erneut.</translation>
    </message>
    <message>
        <source>Take %1 from %2</source>
        <translation>%1 aus %2 übertragen</translation>
    </message>
    <message>
        <source>An install or a release is deleted by itself, and not together with other objects.</source>
        <translation>Eine Installation oder ein Release wird einzeln gelöscht, nicht zusammen mit anderen Objekten.</translation>
    </message>
    <message>
        <source>Delete objects or an owner, listing all that goes with them</source>
        <translation>Objekte oder einen Besitzer löschen und alles auflisten, was mitgeht</translation>
    </message>
    <message>
        <source>Keep Mainstay&apos;s reconciles and loops away from an object or an owner; other tools go on</source>
        <translation>Abgleiche und Schleifen von Mainstay von einem Objekt oder Besitzer fernhalten; andere Werkzeuge machen weiter</translation>
    </message>
    <message>
        <source>Taking this back in %1 would make its next upgrade fail. Roll back with the tool that installed it.</source>
        <translation>Dies in %1 zurückzunehmen ließe das nächste Upgrade scheitern. Rollen Sie mit dem Werkzeug zurück, das es installiert hat.</translation>
    </message>
    <message>
        <source>%1 of %2 has been changed again since.</source>
        <translation>%1 von %2 wurde seither erneut geändert.</translation>
    </message>
    <message>
        <source>Taking back %1 would change nothing in %2. Edit it instead.</source>
        <translation>%1 zurückzunehmen würde in %2 nichts ändern. Bearbeiten Sie es stattdessen.</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 wiederherstellen</translation>
    </message>
    <message>
        <source>To end the pause, run resume.</source>
        <translation>Um die Pause zu beenden, führen Sie resume aus.</translation>
    </message>
    <message>
        <source>No cause was found, so there is nothing to revert.</source>
        <translation>Es wurde keine Ursache gefunden, daher gibt es nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>No earlier value is known to go back to.</source>
        <translation>Es ist kein früherer Wert bekannt.</translation>
    </message>
    <message>
        <source>Take back the change that has made an object unwell, as why names it</source>
        <translation>Die Änderung zurücknehmen, die laut why ein Objekt gestört hat</translation>
    </message>
    <message>
        <source>Re&amp;vert the Cause…</source>
        <translation>Ursache &amp;zurücknehmen …</translation>
    </message>
    <message>
        <source>It must have one of name, reference, host and selector.</source>
        <translation>Es muss eines von name, reference, host und selector haben.</translation>
    </message>
    <message>
        <source>It differs from its source: %1.</source>
        <translation>Es weicht von seiner Quelle ab: %1.</translation>
    </message>
    <message>
        <source>The context %1 of %2 is left out, since another has that name.</source>
        <translation>Der Kontext %1 aus %2 wird ausgelassen, da ein anderer so heißt.</translation>
    </message>
    <message>
        <source>Use this source in %1 too</source>
        <translation>Diese Quelle auch in %1 verwenden</translation>
    </message>
    <message>
        <source>Select an object to see who owns it, what it uses, and who set each field.</source>
        <translation>Wählen Sie ein Objekt, um zu sehen, wem es gehört, was es nutzt und wer jedes Feld gesetzt hat.</translation>
    </message>
    <message>
        <source>Line %1: The server knows no field %2 here.</source>
        <translation>Zeile %1: Der Server kennt hier kein Feld %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>init</source>
        <translation>Init</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>%1 of %2 ready</source>
        <translation>%1 von %2 bereit</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>nicht bereit</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Last end</source>
        <translation>Letztes Ende</translation>
    </message>
    <message>
        <source>%1, exit code %2</source>
        <translation>%1, Exit-Code %2</translation>
    </message>
    <message>
        <source>Expired on %1</source>
        <translation>Abgelaufen am %1</translation>
    </message>
    <message>
        <source>Expires on %1</source>
        <translation>Läuft ab am %1</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen …</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Counted in some of its %1 Pods, the unwell ones first.</source>
        <translation>Gezählt in einigen seiner %1 Pods, die gestörten zuerst.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Zertifikate</translation>
    </message>
    <message>
        <source>As the server lists it</source>
        <translation>Wie der Server es auflistet</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Cause %1 of %2 ›</source>
        <translation>Ursache %1 von %2 ›</translation>
    </message>
    <message>
        <source>The cause could not be looked for: %1</source>
        <translation>Die Ursache ließ sich nicht suchen: %1</translation>
    </message>
    <message>
        <source>%1 has no recent Events.</source>
        <translation>%1 hat keine aktuellen Ereignisse.</translation>
    </message>
    <message>
        <source>Search the logs</source>
        <translation>Logs durchsuchen</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>All containers</source>
        <translation>Alle Container</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Logs</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln line(s)</source>
        <translation>
            <numerusform>Die letzte %Ln Zeile</numerusform>
            <numerusform>Die letzten %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous run</source>
        <translation>Voriger Lauf</translation>
    </message>
    <message>
        <source>Operator&apos;s lines</source>
        <translation>Zeilen des Operators</translation>
    </message>
    <message>
        <source>Review Drift…</source>
        <translation>Drift prüfen …</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Braucht Aufmerksamkeit</translation>
    </message>
    <message>
        <source>Not the version that most contexts have</source>
        <translation>Nicht die Version der meisten Kontexte</translation>
    </message>
    <message>
        <source>Owners by context</source>
        <translation>Besitzer nach Kontext</translation>
    </message>
    <message>
        <source>Roll Out…</source>
        <translation>Ausrollen …</translation>
    </message>
    <message>
        <source>No owners yet</source>
        <translation>Noch keine Besitzer</translation>
    </message>
    <message>
        <source>Installs, releases, applications and what operators run will show here.</source>
        <translation>Hier erscheinen Installationen, Releases, Anwendungen und was Operatoren betreiben.</translation>
    </message>
    <message>
        <source>Nothing is wrong in what could be read.</source>
        <translation>Im Lesbaren ist alles in Ordnung.</translation>
    </message>
    <message>
        <source>Nothing is wrong in the open contexts.</source>
        <translation>In den offenen Kontexten ist alles in Ordnung.</translation>
    </message>
    <message>
        <source>Select two cells of a row to compare them.</source>
        <translation>Zum Vergleich zwei Zellen einer Zeile wählen.</translation>
    </message>
    <message>
        <source>It has no source to be checked against.</source>
        <translation>Es hat keine Quelle, gegen die es sich prüfen ließe.</translation>
    </message>
    <message>
        <source>It matches its source.</source>
        <translation>Es entspricht seiner Quelle.</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Weitere Aktionen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Show the whole context</source>
        <translation>Den ganzen Kontext zeigen</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>Manifeste</translation>
    </message>
    <message>
        <source>Desired State…</source>
        <translation>Sollzustand …</translation>
    </message>
    <message>
        <source>Upgrade…</source>
        <translation>Upgrade …</translation>
    </message>
    <message>
        <source>Nothing found, but not all could be checked</source>
        <translation>Nichts gefunden, aber nicht alles ließ sich prüfen</translation>
    </message>
    <message>
        <source>Its desired state comes from: %1</source>
        <translation>Sein Sollzustand stammt aus: %1</translation>
    </message>
    <message>
        <source>To stop that too, choose Pause Operator.</source>
        <translation>Um auch das anzuhalten, wählen Sie „Operator pausieren“.</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>Search the changes</source>
        <translation>Änderungen durchsuchen</translation>
    </message>
    <message>
        <source>Object, field or value</source>
        <translation>Objekt, Feld oder Wert</translation>
    </message>
    <message>
        <source>Class of change</source>
        <translation>Klasse der Änderung</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>Alle Änderungen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>only in %1</source>
        <translation>nur in %1</translation>
    </message>
    <message>
        <source>not in source</source>
        <translation>nicht in der Quelle</translation>
    </message>
    <message>
        <source>restarts Pods</source>
        <translation>startet Pods neu</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(nichts)</translation>
    </message>
    <message>
        <source>&amp;Unified</source>
        <translation>&amp;Einspaltig</translation>
    </message>
    <message>
        <source>Unified view</source>
        <translation>Einspaltige Ansicht</translation>
    </message>
    <message>
        <source>‹ Take into %1…</source>
        <translation>‹ Nach %1 übertragen …</translation>
    </message>
    <message>
        <source>Take into %1… ›</source>
        <translation>Nach %1 übertragen … ›</translation>
    </message>
    <message>
        <source>Sent as %1.</source>
        <translation>Gesendet als %1.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>In a review: next and previous change</source>
        <translation>In einer Prüfung: nächste und vorige Änderung</translation>
    </message>
    <message>
        <source>In a review: apply</source>
        <translation>In einer Prüfung: anwenden</translation>
    </message>
    <message>
        <source>&amp;Add Kubeconfig…</source>
        <translation>Kubeconfig &amp;hinzufügen …</translation>
    </message>
    <message>
        <source>Forget Added &amp;Kubeconfigs</source>
        <translation>Hinzugefügte Kubeconfigs ver&amp;gessen</translation>
    </message>
    <message>
        <source>No kubeconfig has been added.</source>
        <translation>Es wurde keine Kubeconfig hinzugefügt.</translation>
    </message>
    <message>
        <source>Open an owner first.</source>
        <translation>Öffnen Sie zuerst einen Besitzer.</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>S&amp;tartseite</translation>
    </message>
    <message>
        <source>&amp;Changes</source>
        <translation>Än&amp;derungen</translation>
    </message>
    <message>
        <source>So&amp;urce</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>E&amp;vents</source>
        <translation>Ere&amp;ignisse</translation>
    </message>
    <message>
        <source>Lo&amp;gs</source>
        <translation>&amp;Logs</translation>
    </message>
    <message>
        <source>Rela&amp;tions in the Graph</source>
        <translation>Be&amp;ziehungen im Graphen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>All objects</source>
        <translation>Alle Objekte</translation>
    </message>
    <message>
        <source>Add Kubeconfig…</source>
        <translation>Kubeconfig hinzufügen …</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>An operator in the cluster manages it</source>
        <translation>Ein Operator im Cluster verwaltet es</translation>
    </message>
    <message>
        <source>No operator in the cluster manages it</source>
        <translation>Kein Operator im Cluster verwaltet es</translation>
    </message>
    <message>
        <source>Reported status</source>
        <translation>Gemeldeter Status</translation>
    </message>
    <message>
        <source>Entry %1, by %2 in %3: %4</source>
        <translation>Eintrag %1, von %2 in %3: %4</translation>
    </message>
    <message>
        <source>Delete several objects</source>
        <translation>Mehrere Objekte löschen</translation>
    </message>
    <message>
        <source>The keys that you keep in %1 last only until its own tool next writes it.</source>
        <translation>Die Schlüssel, die Sie in %1 behalten, bleiben nur, bis sein eigenes Werkzeug es wieder schreibt.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be of the type %3.</source>
        <translation>Zeile %1: %2 muss vom Typ %3 sein.</translation>
    </message>
    <message>
        <source>drift not checked</source>
        <translation>Drift nicht geprüft</translation>
    </message>
    <message>
        <source>Select a cell whose drift is not checked to check it.</source>
        <translation>Wählen Sie eine Zelle, um ihre Drift zu prüfen.</translation>
    </message>
    <message>
        <source>Select several with Ctrl or Shift, or all with Ctrl+A.</source>
        <translation>Mehrere mit Strg oder Umschalt wählen, alle mit Strg+A.</translation>
    </message>
</context>
</TS>
