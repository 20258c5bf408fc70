import { brotliCompressSync } from "node:zlib";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig, type Plugin } from "vite";

const api = process.env.KEEPLINE_URL ?? "http://127.0.0.1:8787";

/** The server sends these to browsers that take Brotli, which is too slow to run for each request. */
const brotli: Plugin = {
  name: "brotli",
  async writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name))) {
      await this.fs.writeFile(
        `${dir}/${name}.br`,
        brotliCompressSync(await this.fs.readFile(`${dir}/${name}`)),
      );
    }
  },
};

export default defineConfig({
  plugins: [tailwindcss(), brotli],
  build: {
    // The content security policy allows no data: URLs for fonts.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
    modulePreload: { polyfill: false },
    // The libraries' "use client" lines mean nothing to a page without server components.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  server: {
    proxy: { "/api/": { target: api, headers: { origin: api } } },
  },
});
