<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>internal.mainstay.Mainstay</id>
  <name>Mainstay</name>
  <summary>Review ownership and patches in Kubernetes clusters</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Mainstay is for people who run operator-managed Kubernetes clusters, Istio first. It shows who owns what,
      previews three-way patches field by field, and adopts, releases and reconciles objects across many
      kubeconfig contexts. Each change is reviewed first, and recorded so that it can be undone.
    </p>
  </description>
  <launchable type="desktop-id">mainstay.desktop</launchable>
  <provides>
    <binary>mainstay</binary>
    <binary>kubectl-mainstay</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.4.0" date="2027-01-09"/>
    <release version="0.3.0" date="2027-01-04"/>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
