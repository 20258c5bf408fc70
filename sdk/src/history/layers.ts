export * from "@keepline/runtime/layers";
