<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Mainstay</name>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) to change</source>
        <translation>
            <numerusform>%n field to change</numerusform>
            <numerusform>%n fields to change</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missing object(s)</source>
        <translation>
            <numerusform>%n missing object</numerusform>
            <numerusform>%n missing objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra field(s)</source>
        <translation>
            <numerusform>%n extra field</numerusform>
            <numerusform>%n extra fields</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stale object(s)</source>
        <translation>
            <numerusform>%n stale object</numerusform>
            <numerusform>%n stale objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Released %n object(s), because their owner is being deleted.</source>
        <translation>
            <numerusform>Released %n object, because its owner is being deleted.</numerusform>
            <numerusform>Released %n objects, because their owner is being deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n injected Pod(s)</source>
        <translation>
            <numerusform>%n injected Pod</numerusform>
            <numerusform>%n injected Pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) differ.</source>
        <translation>
            <numerusform>%n object differs.</numerusform>
            <numerusform>%n objects differ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to create</source>
        <translation>
            <numerusform>%n to create</numerusform>
            <numerusform>%n to create</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to change</source>
        <translation>
            <numerusform>%n to change</numerusform>
            <numerusform>%n to change</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to replace</source>
        <translation>
            <numerusform>%n to replace</numerusform>
            <numerusform>%n to replace</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to delete</source>
        <translation>
            <numerusform>%n to delete</numerusform>
            <numerusform>%n to delete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted in consequence</source>
        <translation>
            <numerusform>%n deleted in consequence</numerusform>
            <numerusform>%n deleted in consequence</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stale</source>
        <translation>
            <numerusform>%n stale</numerusform>
            <numerusform>%n stale</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left unchanged</source>
        <translation>
            <numerusform>%n left unchanged</numerusform>
            <numerusform>%n left unchanged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n object(s). Journal entry %1 can undo it.</source>
        <translation>
            <numerusform>Wrote %n object. Journal entry %1 can undo it.</numerusform>
            <numerusform>Wrote %n objects. Journal entry %1 can undo it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n owner(s)</source>
        <translation>
            <numerusform>%n owner</numerusform>
            <numerusform>%n owners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s)</source>
        <translation>
            <numerusform>%n more line</numerusform>
            <numerusform>%n more lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) compared.</source>
        <translation>
            <numerusform>%n object compared.</numerusform>
            <numerusform>%n objects compared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) watched</source>
        <translation>
            <numerusform>%Ln object watched</numerusform>
            <numerusform>%Ln objects watched</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the tag(s) %1</source>
        <translation>
            <numerusform>the tag %1</numerusform>
            <numerusform>the tags %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the namespace(s) %1</source>
        <translation>
            <numerusform>the namespace %1</numerusform>
            <numerusform>the namespaces %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n selected</numerusform>
            <numerusform>%n selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n differing field(s) ignored</source>
        <translation>
            <numerusform>%n differing field ignored</numerusform>
            <numerusform>%n differing fields ignored</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n object(s), as journal entry %1.</source>
        <translation>
            <numerusform>Wrote %n object, as journal entry %1.</numerusform>
            <numerusform>Wrote %n objects, as journal entry %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 deletes %n object(s) in %2, and all that they own. Undo cannot bring those back.</source>
        <translation>
            <numerusform>%1 deletes %n object in %2, and all that it owns. Undo cannot bring those back.</numerusform>
            <numerusform>%1 deletes %n objects in %2, and all that they own. Undo cannot bring those back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n minute ago</numerusform>
            <numerusform>%n minutes ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n hour ago</numerusform>
            <numerusform>%n hours ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n day ago</numerusform>
            <numerusform>%n days ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n node(s))</source>
        <translation>
            <numerusform>%1 (%n node)</numerusform>
            <numerusform>%1 (%n nodes)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Pod(s)</source>
        <translation>
            <numerusform>%n Pod</numerusform>
            <numerusform>%n Pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n object(s) in %1</source>
        <translation>
            <numerusform>Delete %n object in %1</numerusform>
            <numerusform>Delete %n objects in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %1 and delete %n object(s) in %2</source>
        <translation>
            <numerusform>Change %1 and delete %n object in %2</numerusform>
            <numerusform>Change %1 and delete %n objects in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adopt %n object(s) in %1</source>
        <translation>
            <numerusform>Adopt %n object in %1</numerusform>
            <numerusform>Adopt %n objects in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Release %n object(s) in %1</source>
        <translation>
            <numerusform>Release %n object in %1</numerusform>
            <numerusform>Release %n objects in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Create %n object(s) in %1</source>
        <translation>
            <numerusform>Create %n object in %1</numerusform>
            <numerusform>Create %n objects in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %n object(s) in %1</source>
        <translation>
            <numerusform>Replace %n object in %1</numerusform>
            <numerusform>Replace %n objects in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n object(s) in %1</source>
        <translation>
            <numerusform>Change %n object in %1</numerusform>
            <numerusform>Change %n objects in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same in %n object(s)</source>
        <translation>
            <numerusform>The same in %n object</numerusform>
            <numerusform>The same in %n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln line(s)</source>
        <translation>
            <numerusform>The last %Ln line</numerusform>
            <numerusform>The last %Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
</context>
</TS>
