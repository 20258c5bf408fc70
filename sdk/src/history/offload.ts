export * from "@keepline/runtime/offload";
