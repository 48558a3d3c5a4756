import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: {
    license: { fileName: "LICENCES.md" },
    outDir: "../../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 800,
  },
});
