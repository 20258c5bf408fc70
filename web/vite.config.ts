import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";

const api = process.env.KEEPLINE_URL ?? "http://127.0.0.1:8787";

export default defineConfig({
  plugins: [tailwindcss()],
  build: {
    // The content security policy allows no data: URLs for fonts.
    assetsInlineLimit: 0,
    // The libraries' "use client" lines mean nothing to a page without server components.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  server: {
    proxy: { "/api/": { target: api, headers: { origin: api } } },
  },
});
