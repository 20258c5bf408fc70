export * from "@keepline/runtime/compact";
