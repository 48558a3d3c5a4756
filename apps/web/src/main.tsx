import "@fontsource-variable/inter/wght.css";
import "./theme.css";
import { createRoot } from "react-dom/client";
import { BrowserRouter, HashRouter } from "react-router";
import { App } from "./App.tsx";
import { DataProvider } from "./data/DataProvider.tsx";
import { apiSource } from "./data/api-source.ts";
import { httpTransport } from "./data/http-transport.ts";
import { REPORT, reportTransport } from "./data/report-transport.ts";

// A file on disk has one address, so a report keeps its place after the `#`.
const Router = REPORT ? HashRouter : BrowserRouter;
const source = apiSource(REPORT ? reportTransport(REPORT) : httpTransport);

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <DataProvider source={source}>
      <Router useTransitions={false}>
        <App />
      </Router>
    </DataProvider>,
  );
}
