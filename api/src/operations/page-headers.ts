import { secureHeaders } from "hono/secure-headers";

/** Pages show tool output, so they run no inline code and load nothing from another host. */
export const pageHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", "data:"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
  xFrameOptions: "DENY",
  // Whoever ends TLS knows which hosts that promise may cover.
  strictTransportSecurity: false,
});
