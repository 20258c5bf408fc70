import { fileURLToPath } from "node:url";

const besideBundle = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** What the build puts beside the command. */
export const serverPaths = {
  migrations: besideBundle("migrations"),
  dashboard: besideBundle("web"),
  sdkTarball: besideBundle("sdk.tgz"),
  samples: besideBundle("samples"),
};
