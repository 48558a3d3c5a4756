import "@fontsource-variable/inter/wght.css";
import "./theme.css";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { App } from "./App.tsx";
import { DataProvider } from "./data/DataProvider.tsx";
import { httpSource } from "./data/http-source.ts";

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <DataProvider source={httpSource}>
      <BrowserRouter useTransitions={false}>
        <App />
      </BrowserRouter>
    </DataProvider>,
  );
}
